import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { scriptRules } from './browser-floor.js';
import { wordRules } from './words-only.js';

/** The folders of `src`. Each may import only from those before it. */
const LAYERS =
  'compat words api relay storage ui speech audio editor-kit table games daily lobby lab editor review replay online live puzzles site'.split(
    ' ',
  );
const GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function oneWay(folder, later, games) {
  const message = `Imports run one way: ${LAYERS.toReversed().join(' → ')}.`;
  const patterns = [
    ...later.map((layer) => ({ regex: `^(\\.\\./)+${layer}(/|$)`, message })),
    ...games.map((game) => ({ regex: `/${game}(/|$)`, message: 'Only src/games/index.ts names a game.' })),
  ];
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const syntaxRules = [
  ...scriptRules['no-restricted-syntax'],
  {
    selector: 'SvelteAttribute[key.name=/^(href|src)$/] > SvelteLiteral:first-child[value=/^\\u002f/]',
    message: 'The site with no server is in a folder: use the router’s `href`.',
  },
];

const after = (layer) => LAYERS.slice(LAYERS.indexOf(layer) + 1);

export default ts.config(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // svelte-check finds undefined names, and unlike this rule it knows the DOM's types.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', 'src/compat/lower-css.ts'],
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { ...scriptRules, 'no-restricted-syntax': syntaxRules },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    // The editor and the lab are in English.
    ignores: ['**/*.test.ts', '**/fake-*.ts', 'src/{compat,editor,editor-kit,lab}/**', 'src/games/*/editor/**'],
    rules: { 'no-restricted-syntax': [...syntaxRules, ...wordRules] },
  },
  LAYERS.map((layer) => oneWay(layer, after(layer), layer === 'games' ? [] : GAMES)),
  GAMES.map((game) =>
    oneWay(
      `games/${game}`,
      after('games'),
      GAMES.filter((other) => other !== game),
    ),
  ),
);

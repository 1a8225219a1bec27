// Gives the client each folder of `locales/` as a language: a file for the front page, and one for all else.

import { FluentBundle, FluentResource } from '@fluent/bundle';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const LOCALES = join(import.meta.dirname, '../locales');
const MODULE = 'virtual:languages';
export const FRONT = 'front.ftl';

export const TAGS = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** A language's files, by their paths in its folder. */
export function filesOf(tag: string): Map<string, string> {
  const paths = readdirSync(join(LOCALES, tag), { recursive: true, encoding: 'utf8' });
  const read = (path: string): [string, string] => [
    path.replaceAll('\\', '/'),
    readFileSync(join(LOCALES, tag, path), 'utf8')
      .replace(/^\uFEFF/, '')
      .replaceAll('\r\n', '\n'),
  ];
  return new Map(
    paths
      .filter((path) => path.endsWith('.ftl'))
      .sort()
      .map(read),
  );
}

/** With no comments, blank lines or needless indents. */
export function partOf(tag: string, part: 'front' | 'rest'): string {
  const files = [...filesOf(tag)].filter(([path]) => (path === FRONT) === (part === 'front'));
  const text = files.map(([, text]) => text).join('\n');
  return text.replace(/^(#.*)?\n/gm, '').replace(/^ +/gm, ' ');
}

function frontMessage(tag: string, id: string): string {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(partOf(tag, 'front')));
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`locales/${tag}/${FRONT} lacks the message ${id}.`);
  return bundle.formatPattern(pattern);
}

const idsIn = (text: string): string[] => text.match(/^\w+(?= =)/gm) ?? [];

export function languages(): Plugin {
  let isBuild = false;
  let base = '/';
  return {
    name: 'languages',
    configResolved(config) {
      isBuild = config.command === 'build';
      base = config.base;
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      // As `.txt`, which every host compresses.
      const url = (tag: string, part: 'front' | 'rest'): string =>
        isBuild
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `words-${tag}.${part}.txt`, source: partOf(tag, part) })}`
          : JSON.stringify(`data:text/plain;charset=utf-8,${encodeURIComponent(partOf(tag, part))}`);
      const entry = (tag: string): string =>
        `"${tag}": { name: ${JSON.stringify(frontMessage(tag, 'language_name'))}, front: ${url(tag, 'front')}, rest: ${url(tag, 'rest')} }`;
      return `export default { ${TAGS.map(entry).join()} };`;
    },
    transformIndexHtml(_, { bundle = {}, chunk }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const later = new Set(idsIn(partOf('en', 'rest')));
      const first = chunks.filter(({ fileName }) => fileName === chunk?.fileName || chunk?.imports.includes(fileName));
      const named = first.flatMap(({ code }) => code.match(/(?<=\.)\w+_\w+/g) ?? []).filter((id) => later.has(id));
      if (named.length > 0) throw new Error(`The front page's code shows ${named.join(', ')}: move them to ${FRONT}.`);

      const early = chunks.filter(({ name }) => name === 'early');
      const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return [
        ...early.map(({ fileName }) => ({
          tag: 'script',
          attrs: { type: 'module', async: true, src: base + fileName },
          injectTo: 'head' as const,
        })),
        // public/too-old.js shows one of them.
        ...TAGS.map((tag) => ({
          tag: 'p',
          attrs: { 'data-too-old': true, lang: tag, role: 'alert', hidden: true },
          children: escaped(frontMessage(tag, 'browser_too_old')),
          injectTo: 'body-prepend' as const,
        })),
      ];
    },
  };
}

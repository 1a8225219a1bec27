// What the oldest browsers of package.json's `browserslist` lack, by MDN's data, as rules for ESLint and Stylelint.
// eslint-plugin-compat is no substitute: it passes `AbortSignal.timeout`, and any method of an element.

import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');
const FLOOR = require('./package.json').browserslist.map((oldest) => oldest.replace('ios', 'safari_ios').split(' >= '));

/** What src/compat or Vite makes up for. */
const SUPPLIED = 'at container container-type backdrop user-select appearance backface-visibility mask'.split(' ');
/** What an older browser does well enough without. */
const OPTIONAL = [
  ...'accent-color anywhere clip contain cursor focus-visible forced-color-adjust initial-letter line-clamp overscroll-behavior'.split(
    ' ',
  ),
  ...'resize scrollbar-width start text-size-adjust text-wrap text-wrap-style'.split(' '),
  // These are called with `?.`.
  ...'showPopover storage userActivation vibrate'.split(' '),
];

const hasAt = (version) => (support) =>
  !support.flags &&
  !support.prefix &&
  !support.alternative_name &&
  parseFloat(String(support.version_added).replace('≤', '')) <= version &&
  !(parseFloat(support.version_removed) <= version);

const lacks = ({ __compat }) =>
  __compat && FLOOR.some(([browser, version]) => ![__compat.support[browser]].flat().some(hasAt(Number(version))));

const allowed = (name) => name.startsWith('-') || SUPPLIED.includes(name) || OPTIONAL.includes(name);

/** The names of a group's features that some browser lacks. */
const lacking = (group) => Object.keys(group).filter((name) => lacks(group[name]) && !allowed(name));

const message = 'Some browser in package.json’s browserslist lacks it.';
const classes = { ...api, ...javascript.builtins };
/** A method is known only by its name, so only these classes' are looked for. */
const COMMON = 'Array String Promise Set Map Node Element HTMLElement HTMLInputElement Document'.split(' ');
const GLOBALS = { navigator: 'Navigator', crypto: 'Crypto', window: 'Window' };

const members = Object.entries(classes).flatMap(([object, group]) =>
  lacking(group).map((name) => ({ object, property: name.replace(/_static$/, ''), message })),
);
const methods = COMMON.flatMap((name) => lacking(classes[name])).filter((name) =>
  COMMON.every((other) => !classes[other][name] || lacks(classes[other][name])),
);

/** Selectors that an old browser throws on. Styles may use `:focus-visible`, since there it is only skipped. */
const NOT_OF_A_LIST = ':not[(][^)]*,';
const SELECTORS = `/:(has|is|where)[(]|:modal|:focus-visible|${NOT_OF_A_LIST}/`;

export const scriptRules = {
  'no-restricted-syntax': ['error', { selector: `Literal[value=${SELECTORS}]`, message }],
  'no-restricted-globals': ['error', ...new Set([classes, api.Window].flatMap(lacking))],
  'no-restricted-properties': [
    'error',
    ...members,
    ...Object.entries(GLOBALS).flatMap(([object, name]) =>
      lacking(classes[name]).map((property) => ({ object, property, message })),
    ),
    ...[...new Set(methods)].map((property) => ({ property, message })),
  ],
};

const keywords = Object.entries(css.properties).map(([property, values]) => [
  property,
  allowed(property) ? [] : lacking(values),
]);

export const styleRules = {
  'property-disallowed-list': lacking(css.properties),
  'declaration-property-value-disallowed-list': Object.fromEntries(keywords.filter(([, values]) => values.length > 0)),
  'selector-pseudo-class-disallowed-list': lacking(css.selectors),
  'selector-pseudo-element-disallowed-list': lacking(css.selectors),
  'selector-disallowed-list': [`/${NOT_OF_A_LIST}/`],
  'at-rule-disallowed-list': lacking(css['at-rules']),
  'function-disallowed-list': [css.types, css.types.color, css.types.gradient].flatMap(lacking),
  // MDN's data names units by the family.
  'unit-disallowed-list': ['/^(cq(i|b|max)|[sl]v.+|dv(?!h$).+|r?lh)$/'],
};

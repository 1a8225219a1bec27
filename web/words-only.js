// What ESLint refuses in a player's screens: text that is not a message, and a message whose text is fixed too early.

const message = 'A player may see this. Make it a message in locales/en: see docs/languages.md.';
const TEXT = '/[A-Za-z]{2}/';
/** A capital and a small word, or three small words. Classes, keys and styles have neither. */
const PHRASE = '/(^| )[A-Z][a-z’]* [a-z]|[a-z]{2} [a-z]+ [a-z]{2}|^ [a-z]{2,}[ .]/';
const SPOKEN = '/^(aria-(label|description|valuetext|roledescription)|title|alt|placeholder|label|heading|message)$/';
/** A programmer's own errors and warnings. `messageOf` shows none of them. */
const UNSEEN =
  ':not(NewExpression[callee.name=/Error$/]:not([callee.name="ApiError"]) *, CallExpression[callee.object.name="console"] *)';

export const wordRules = [
  { selector: `:not(SvelteStyleElement) > SvelteText[value=${TEXT}]`, message },
  { selector: `SvelteAttribute[key.name=${SPOKEN}] > SvelteLiteral[value=${TEXT}]`, message },
  { selector: `Literal[value=${PHRASE}]${UNSEEN}`, message },
  { selector: `TemplateElement[value.raw=${PHRASE}]${UNSEEN}`, message },
  {
    selector:
      'CallExpression[callee.object.name="t"]:not(:function *, SvelteElement *, SvelteMustacheTag *, [type=/^Svelte.*Block$/] *, SvelteRenderTag *, CallExpression[callee.name="$derived"] *)',
    message: 'This would stay in the first language. Use `m`, or `$derived`.',
  },
];

// Finds effects by the words that a real card might use for them, which are seldom ours.

/** An effect's word in an edition, and our sentence for it. */
interface Described {
  word: string;
  text: unknown;
}

/** Each line's words are taken for its first. */
const ALIKE = [
  'lose lost discard remove return pay spend trim',
  'gain collect take get receive earn',
  'magic token thrillifying',
  'every everyone each all everybody',
  'current own active',
  'choice choose chosen pick',
  'largest biggest longest most',
  'smallest shortest fewest',
  'forward ahead advance',
  'back backward',
  'next left clockwise',
  'previous right counterclockwise anticlockwise',
  'swap exchange switch',
  'extra additional more',
  'pardon ignore cancel prevent',
  'city emerald',
  'wizard mover track',
  'early minimum fewer',
  'some two three four five six',
].map((line) => line.split(' '));

/** What says the same in several words, or in none. An amount of any size is "some". */
const PHRASES: [RegExp, string][] = [
  [/…|\d+/g, ' some '],
  [/spaces? on\b/gi, 'space forward'],
  [/\b(one|a) card/gi, 'some card'],
  [/(turn|cash) in\b/gi, 'trade'],
  [/empty|clear/gi, 'lose every card'],
];

const FILLER =
  'a an the of to on in as at is it its s and or for from their your you has have must may that this with character board'.split(
    ' ',
  );
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

function termsIn(text: string): string[] {
  const plain = PHRASES.reduce((text, [phrase, words]) => text.replace(phrase, words), text);
  const words = wordsIn(plain).filter((word) => !FILLER.includes(word));
  const singular = words.map((word) => word.replace(/([^s])s$/, '$1'));
  return [...new Set(singular.map((word) => ALIKE.find((line) => line.includes(word))?.[0] ?? word))];
}

/** What a word that is still being typed may turn out to be. */
const completions = (start: string, known: string[]): string[] =>
  [...known, ...ALIKE.flat()].filter((word) => word.startsWith(start)).flatMap(termsIn);

/** The effects that share a word with `query`, the likeliest first. A word counts for more the fewer effects have it. */
export function search<T extends Described>(effects: T[], query: string): T[] {
  const described = effects.map((effect) => ({ effect, terms: termsIn(`${effect.word} ${effect.text}`) }));
  const known = described.flatMap(({ terms }) => terms);
  const weight = (term: string): number => Math.log(1 + effects.length / known.filter((one) => one === term).length);
  const sum = (terms: string[]): number => terms.reduce((total, term) => total + weight(term), 0);
  const asked = termsIn(query).flatMap((term) => (known.includes(term) ? term : completions(term, known)));
  return described
    .map(({ effect, terms }) => ({
      effect,
      score: sum(terms.filter((term) => asked.includes(term))) / sum(terms) ** 0.4,
    }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ effect }) => effect);
}

/**
 * Whether `query` can mean only this effect, or is a few of its own words. A sentence that is merely like it may say
 * more, or be for other players.
 */
export function isSurely({ word, text }: Described, query: string): boolean {
  const [asked, all] = [termsIn(query), termsIn(`${word} ${text}`)];
  const has = (term: string): boolean => all.includes(term) || completions(term, all).some((one) => all.includes(one));
  return (
    asked.every(has) && (wordsIn(query).length <= 3 || termsIn(String(text)).every((term) => asked.includes(term)))
  );
}

/** The amount in a card's words: in figures, or else spelt out and not a count of sets or players. */
export function amountIn(query: string): number | undefined {
  const figures = /\d{1,3}/.exec(query);
  if (figures) return Number(figures[0]);
  const spelt = wordsIn(query.replace(/\w+ (set|player|of)/gi, '')).find((word) => NUMBERS.includes(word));
  return spelt ? NUMBERS.indexOf(spelt) + 1 : undefined;
}

import { expect, test } from 'vitest';
import { TAGS, partOf } from '../../languages';
import { LONGEST, pronounce, utterances } from './pronounce';

test.each([
  ['−$3', 'minus 3 dollars'],
  ['+2 bars · +$1', 'plus 2 bars, plus 1 dollar'],
  ['+12\u00a0$', 'plus 12 dollars'],
  ['Fudge Mallow ×2.', 'Fudge Mallow times 2.'],
  ['2× Fudge Mallow', 'times 2 Fudge Mallow'],
  ['Side 2 $3', 'Side 2 3 dollars'],
  ['Scrum\u00addidily\u00adumptious', 'Scrumdidilyumptious'],
  ['Tug-o-War Taffy', 'Tug-o-War Taffy'],
])('%s is said as “%s”', (written, said) => expect(pronounce(written)).toBe(said));

test.each(TAGS)('in %s icons are only in briefs, whose full text is read in their place', (tag) => {
  const messages = partOf(tag, 'rest').split(/^(?=\w)/m);
  expect(messages.filter((message) => message.includes('ICON(') && !/^\w+_brief =/.test(message))).toEqual([]);
});

test('a long text is cut at its sentences, and nothing is lost', () => {
  const sentence = 'The road to the city was long, and it was yellow all the way.';
  const text = Array(5).fill(sentence).join(' ');
  expect(utterances(text)).toEqual([`${sentence} ${sentence}`, `${sentence} ${sentence}`, sentence]);
});

test.each(['word '.repeat(99).trim(), 'w'.repeat(400)])('a text with no sentences is cut all the same', (text) => {
  const pieces = utterances(text);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(LONGEST);
  expect(pieces.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});

test('punctuation alone is not said', () => expect(utterances('…')).toEqual([]));

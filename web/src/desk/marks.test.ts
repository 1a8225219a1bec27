import { expect, test } from 'vitest';
import { confirm, doubt, unchecked, type Checklist } from './marks';

const list = (...stand_in: string[]): Checklist => ({ owner: { stand_in }, keys: ['deck.a', 'deck.b', 'bars.2'] });

test('a mark for a table covers its values, and `all` covers every one', () => {
  expect(unchecked(list('deck'))).toEqual(['deck.a', 'deck.b']);
  expect(unchecked(list('all'))).toEqual(['deck.a', 'deck.b', 'bars.2']);
  expect(unchecked(list('de'))).toEqual([]);
});

test('confirming one value leaves the others marked', () => {
  const marked = list('deck', 'bars');
  confirm(marked, ['deck.a']);
  expect(marked.owner.stand_in).toEqual(['deck.b', 'bars']);
});

test('the last confirmation takes every mark away, and a doubt brings one back', () => {
  const marked = list('deck.a', 'something else');
  confirm(marked, ['deck.a']);
  expect(marked.owner).toEqual({});
  doubt(marked, 'bars.2');
  doubt(marked, 'bars.2');
  expect(marked.owner.stand_in).toEqual(['bars.2']);
});

import { expect, test } from 'vitest';
import type { Markable } from '../api/edition';
import { isStandIn, mark, unmark } from './stand-ins';

const PATHS = ['deck.a', 'deck.b', 'bars.2', 'story[0].name', 'story[0].count'];
const standIns = (edition: Markable): string[] => PATHS.filter((path) => isStandIn(edition, path));

test('a mark for a table covers its values, and `all` covers every one outside the entries', () => {
  expect(standIns({ stand_in: ['deck'] })).toEqual(['deck.a', 'deck.b']);
  expect(standIns({ stand_in: ['all'] })).toEqual(['deck.a', 'deck.b', 'bars.2']);
  expect(standIns({ stand_in: ['de'] })).toEqual([]);
});

test('unmarking one value leaves the others marked', () => {
  const edition = { stand_in: ['deck', 'bars'], story: [{ stand_in: ['all'] }] };
  unmark(edition, 'deck.a', standIns(edition));
  unmark(edition, 'story[0].name', standIns(edition));
  expect(edition).toEqual({ stand_in: ['deck.b', 'bars'], story: [{ stand_in: ['count'] }] });
});

test('unmarking the last value takes every mark away, and marking brings one back', () => {
  const edition = { stand_in: ['deck.a', 'something else'] };
  unmark(edition, 'deck.a', standIns(edition));
  expect(edition).toEqual({});
  mark(edition, 'bars.2');
  mark(edition, 'bars.2');
  expect(edition.stand_in).toEqual(['bars.2']);
});

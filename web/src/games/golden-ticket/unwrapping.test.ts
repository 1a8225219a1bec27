// The theatre of the reveal.

import { expect, test } from 'vitest';
import { Unwrapping, stack } from './unwrapping.svelte';

test('a stack holds exactly the tickets that were found', () => {
  const { bars } = stack(0, 9, 2);
  expect([bars.length, bars.filter(Boolean).length]).toEqual([9, 2]);
});

test('the other players keep pace, so that nobody finishes early', () => {
  const [ours, theirs] = [stack(0, 4, 0), stack(1, 2, 1)];
  const unwrapping = new Unwrapping([ours, theirs], [0]);
  const opened = [];
  while (unwrapping.next) {
    unwrapping.open();
    opened.push([unwrapping.opened(ours), unwrapping.opened(theirs)].join());
  }
  expect(opened).toEqual(['1,0', '2,1', '3,1', '4,2']);
  expect([unwrapping.finished, unwrapping.found(theirs)]).toEqual([true, 1]);
});

test('someone with no bars opens everyone’s', () => {
  const unwrapping = new Unwrapping([stack(0, 0, 0), stack(1, 3, 1)], [0]);
  expect(unwrapping.next?.seat).toBe(1);
});

test('unwrapping them all finds every ticket, and none shows before', () => {
  const stacks = [stack(0, 5, 1), stack(1, 7, 2)];
  const unwrapping = new Unwrapping(stacks, [0, 1]);
  expect(stacks.map((pile) => unwrapping.found(pile))).toEqual([0, 0]);
  unwrapping.openAll();
  expect(stacks.map((pile) => unwrapping.found(pile))).toEqual([1, 2]);
});

import { expect, test } from 'vitest';
import { ladder } from './ladder';

test('a head start costs the star, unless it is of no bars', () => {
  const you = { character: 'mike', score: 9 };
  const beaten = (mike: number): unknown => {
    const game = { seats: [you, { bot: 'casual', score: 1 }], options: { head_start: { mike } } };
    return ladder.beaten(...([null, game, you] as unknown as Parameters<typeof ladder.beaten>));
  };
  expect([beaten(0), beaten(1)]).toEqual([['mike', 'casual'], null]);
});

// The prompts that only an owner's Wicked cards ask, each answered by tapping.

import type { Checked } from '../src/api/wire';
import { audit } from './harness/audit';
import { oz, set } from './harness/positions';
import type { Server } from './harness/server';
import type { Layout } from './harness/table';
import { expect, test } from './harness/test';

/** The first chapter has been paid for, and its one bonus chosen. */
async function bonus(server: Server, effects: string[], turn = 0): Promise<Layout> {
  const { edition } = await server.call<Checked<{ chapters: object[] }, unknown>>('games/wicked/edition');
  edition.chapters[0] = { players: [2], cost: 1, bonuses: [effects], bonus_texts: ['Hum a tune.'] };
  const boards = [
    [set('magic-lessons', 4), set('lion-cub', 1, 1)],
    [set('glinda-fied', 2), set('poppy-field', 1)],
  ];
  return { ...oz(boards, { magic: 1, turn }), edition, moves: ['complete', 'bonus 0'] };
}

test('cards and sets are moved from one area to another', async ({ sit, server }) => {
  const table = await sit(await bonus(server, ['move-cards 2', 'swap-sets', 'trade-extra 2']));
  await table.proceed();
  await table.asks('move');
  await table.tap('set:0:0');
  await table.refuses('set:1:0', /None of its cards fits/);
  await table.tap('set:0:2');
  await table.tells('That moved Magic Lessons');
  await table.tap('set:0:2', 'set:0:0');
  await table.asks('swap');
  await table.tap('set:0:1', 'set:1:1');
  await table.tells('That swapped your “The Lion Cub” set of 2 for Glinda’s “Poppy Field” set of 1');
  await table.asks('trade-extra');
  await table.tap('set:0:0', 'confirm');
  await table.tells('The group gained 2 magic');
});

test('cards are picked from the hand, and sets to lose or trim', async ({ sit, server }) => {
  const table = await sit(
    await bonus(server, ['discard-cards 1', 'hand-to-city 1', 'trim-one-set 1', 'discard-chosen']),
  );
  await table.proceed();
  await table.asks('discard');
  await table.tap('hand:wild', 'do:discard');
  await table.asks('send');
  await table.tap('hand:lion-cub', 'city');
  await table.asks('pick');
  await table.tap('set:1:0', 'confirm');
  await table.tells('Glinda lost You');
  await table.refuses('set:1:0', /one of your sets/);
  await table.tap('set:0:1', 'confirm');
  await table.tells('You lost your “The Lion Cub” set of 2');
});

test('a person plays a card by hand, on a bot’s turn too', async ({ sit, server, page }) => {
  const table = await sit({ ...(await bonus(server, ['by-hand'], 1)), players: ['here', 'casual'], pace: 600_000 });
  await table.proceed();
  await table.asks('by-hand');
  await expect(page.getByRole('region', { name: 'The card to play by hand' })).toContainText('Hum a tune.');
  await audit(page, 'a card to play by hand');
  await table.tap('apply');
  await expect(table.spot('effect:wizard-back')).toHaveCount(0);
  await audit(page, 'its effects');
  await table.tap('effect:discard-one-set', 'set:1:1', 'confirm');
  await table.tap('apply', 'effect:gain-magic');
  await table.tells('By hand: Gain 1 magic.');
  await table.tap('do:done');
  await table.tells('That was all that the card asked for.');
  await expect(table.hand).toHaveCount(4);
});

// A home-made Wicked edition, whose ids and colours the client has no art for, and whose names hold markup.

import { tapToTheEnd } from './harness/tapper';
import { BOTH_HOSTS, expect, test } from './harness/test';

const MARKUP = '<b data-injected>Tin</b> & "Co"';
const rewards = [
  { cards: 2, magic: 2 },
  { cards: 3, magic: 4 },
];

const HOME_MADE = {
  game: 'wicked',
  characters: ['constructor', 'boq'],
  players: ['here', 'casual'],
  edition: {
    game: 'wicked',
    name: MARKUP,
    wilds: 2,
    magic_supply: 9,
    track_end: 4,
    characters: [
      { id: 'constructor', name: MARKUP, color: 'teal' },
      { id: 'boq', name: 'Boq', color: 'red; display: none' },
    ],
    story: [
      { id: 'tin-man', name: MARKUP, count: 10, color: 'teal', rewards },
      { id: 'constructor', name: 'The Builder', count: 10, color: 'moonlit gold', stamp: true, rewards },
      { id: '7', name: 'Seven', count: 10, rewards },
      {
        id: 'long',
        name: 'W'.repeat(80),
        count: 10,
        color: 'constructor',
        rewards,
      },
    ],
    wizard: [{ id: 'constructor', name: MARKUP, count: 1, effects: ['trim-sets'] }],
    chapters: [
      { players: [2, 3, 4], cost: 2, bonuses: [['gain-magic 1']] },
      { players: [2, 3, 4], cost: 6 },
    ],
  },
};

const POSITION = {
  turn: 0,
  first: 0,
  track: 1,
  magic: 0,
  chapter: 0,
  hand: { 'tin-man': 1, constructor: 1, '7': 1, long: 1 },
  players: [{ sets: [null, null, null] }, { sets: [null, null, null] }],
};

test('every card has a picture, and its name is shown as it was typed', async ({ sit, page }) => {
  const table = await sit({ ...HOME_MADE, position: POSITION });
  await expect(table.hand).toHaveCount(4);
  await expect(table.spot('hand:tin-man')).toContainText(MARKUP);
  await table.shows('hand:constructor', /^The Builder, 1 in the hand/);
  const pictures = () =>
    table.hand.evaluateAll((cards) =>
      cards.flatMap((card) => {
        const picture = card.querySelector('img');
        return picture?.naturalWidth ? picture.src : [];
      }),
    );
  await expect.poll(async () => new Set(await pictures()).size).toBe(4);
  await table.tap('hand:tin-man', 'set:0:0');
  await table.tells(MARKUP);
  await table.button('Rules').click();
  await expect(table.scene('How to play')).toContainText(MARKUP);
  await expect(page.locator('[data-injected]')).toHaveCount(0);
});

test('it plays to its end, and the rematch keeps it', BOTH_HOSTS, async ({ sit, page }) => {
  const table = await sit(HOME_MADE);
  await tapToTheEnd(page, { seed: 5, fidgets: 0.2 });
  await expect(page.locator('[data-injected]')).toHaveCount(0);
  await table.button('Play again').click();
  await expect(table.scene('Introduction')).toBeVisible();
  await table.proceed();
  await table.shows('track', /space 1 of 4/);
});

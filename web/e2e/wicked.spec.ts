// Every kind of prompt in Wicked, reached and answered by tapping; and its warnings, pointing and cutscenes.

import { LAST_CHAPTER, oz, set } from './harness/positions';
import { overhear } from './harness/requests';
import type { Layout, Table } from './harness/table';
import { BOTH_HOSTS, expect, test } from './harness/test';

const WITH_BOT = { players: ['here', 'casual'] };
/** So slow that the bot never moves during a test. */
const STILL_BOT = { ...WITH_BOT, pace: 600_000 };
const NEARLY_FULL = { 'poppy-field': 2 };

test('play and city: two cards are laid, and the hand passes on', async ({ sit, page }) => {
  const table = await sit(oz([[set('magic-lessons', 2)], []]));
  await table.asks('play');
  await table.tap('hand:magic-lessons', 'set:0:0');
  await table.shows('set:0:0', /Magic Lessons, 3 cards/);
  await table.tap('hand:lion-cub', 'city');
  await table.shows('city', /holds 1 of 3/);
  await expect(page.getByRole('region', { name: 'The shared hand, held by Glinda' })).toBeVisible();
});

test('a selected card names only the places that will take it', async ({ sit }) => {
  const table = await sit(oz([[set('magic-lessons', 2), set('glinda-fied', 1), set('shiz-university', 1)], []]));
  await table.tap('hand:magic-lessons');
  await expect(table.prompt).toContainText('Tap a lit area, or the city');
  await table.button('Cancel').click();
  await table.tap('hand:lion-cub');
  await expect(table.prompt).toContainText('Tap the city');
});

for (const [when, turn] of [
  ['in', 0],
  ['out of', 1],
] as const) {
  test(`trade: ${when} turn, with the colour bonus`, async ({ sit }) => {
    const table = await sit(oz([[set('magic-lessons', 4)], [set('glinda-fied', 4)]], { turn }));
    await expect(table.spot('set:0:0')).toHaveAttribute('data-state', 'open');
    // Another person's set is theirs to trade.
    await expect(table.spot('set:1:0')).not.toHaveAttribute('data-state', 'open');
    await table.tap('set:0:0');
    await expect(table.spot('do:trade')).toContainText('+3 magic');
    await table.tap('do:trade');
    await table.shows('city', /3 magic/);
    await table.shows('set:0:0', /empty/);
  });
}

test('trade: a person trades a bot’s set, and its stamp moves the Wizard', async ({ sit }) => {
  const table = await sit({ ...oz([[], [set('lion-cub', 3)]]), ...WITH_BOT });
  await table.tap('set:1:0', 'do:trade');
  await table.shows('city', /2 magic/);
  await table.shows('track', /space 2 of/);
});

for (const [whose, turn] of [
  ['one’s own', 0],
  ['a bot’s', 1],
] as const) {
  test(`complete and bonus: the page turns on ${whose} turn`, async ({ sit }) => {
    const table = await sit({ ...oz([[], []], { magic: 5, turn }), ...STILL_BOT });
    await table.tap('book');
    await expect(table.scene('Chapter 1')).toBeVisible();
    await table.proceed();
    await table.asks('bonus');
    await table.shows('bonus:1', /the city is empty/);
    await table.tap('bonus:0', 'confirm');
    await table.shows('city', /3 magic/);
    await table.shows('book', /Chapter 2 of 5/);
  });
}

test('lose: of two largest sets, their owner picks one', async ({ sit }) => {
  const layout = oz([[set('glinda-fied', 3), set('lion-cub', 3), set('pointed-hat', 1)], []], { city: NEARLY_FULL });
  const table = await sit({ ...layout, moves: [{ move: 'city wild', chance: ['guards-at-the-door'] }] });
  await expect(table.scene(/Guards at the Door/)).toBeVisible();
  await table.proceed();
  await table.asks('lose');
  await table.refuses('set:0:2', /not one of the largest/);
  await table.tap('set:0:1', 'confirm');
  await table.shows('set:0:1', /empty/);
  await table.shows('set:0:0', /3 cards/);
});

for (const [kind, bonus, spot, effect] of [
  ['trade-early', 0, 'city', /2 magic/],
  ['grow', 1, 'set:1:0', /3 cards/],
] as const) {
  test(`${kind}: the group picks a set, on a bot’s turn too`, async ({ sit }) => {
    const table = { turn: 1, chapter: 1, magic: 8, discard: { 'shiz-university': 3 } };
    const seated = await sit({ ...oz([[], [set('shiz-university', 1)]], table), ...STILL_BOT });
    await seated.tap('book');
    await seated.proceed();
    await seated.tap(`bonus:${bonus}`, 'confirm');
    await seated.asks(kind);
    await seated.tap('set:1:0', ...(kind === 'grow' ? [] : ['confirm']));
    await expect(seated.page.locator('[data-prompt=play]')).toBeVisible();
    await seated.shows(spot, effect);
  });
}

for (const [danger, position, taps, warning, outcome] of [
  ['the third city card', { city: NEARLY_FULL }, ['hand:wild', 'city'], /fills the city/, /full city moved/],
  ['magic overflows', { magic: 19 }, ['set:0:0', 'do:trade'], /1 would be lost/, /would not fit/],
  ['a move loses the game', { track: 12 }, ['set:0:0', 'do:trade'], /loses the game/, /game is lost/],
] as const) {
  test(`a warning comes before ${danger}`, async ({ sit, page }) => {
    const table = await sit(oz([[set('lion-cub', 3)], []], position));
    await table.tap(...taps);
    await expect(page.getByRole('alert')).toContainText(warning);
    await table.button('Cancel').click();
    await table.asks('play');
    expect((await table.snapshot()).version).toBe(0);
    await table.tap(...taps, 'confirm');
    await table.tells(outcome);
  });
}

async function lastCall(sit: (layout: Layout) => Promise<Table>): Promise<Table> {
  const full = [set('shiz-university', 1), set('perfect-couple', 1), set('glinda-fied', 1)];
  // The bot has nowhere else to put a card.
  const layout = oz([[set('magic-lessons', 4)], full], { city: NEARLY_FULL, hand: { 'lion-cub': 6 }, turn: 1 });
  const table = await sit({ ...layout, ...STILL_BOT });
  await expect(table.spot('set:0:0')).toHaveAttribute('data-choice');
  // A tap on the table hurries it along.
  await table.page.locator('[data-prompt]').click();
  await expect(table.prompt).toContainText('about to fill the city');
  return table;
}

test('a last call lets a person trade before a bot fills the city', async ({ sit, page }) => {
  const table = await lastCall(sit);
  await expect(page.locator('[data-announce=prompt]')).toContainText('about to fill the city');
  await table.tap('set:0:0', 'do:trade');
  await table.shows('city', /holds 2 of 3 cards. You have 3 magic/);
});

test('only its own button ends a last call early', BOTH_HOSTS, async ({ sit, page }) => {
  const hurries: unknown[] = [];
  await overhear(page, (_, body) => body.includes('hurry') && hurries.push(JSON.parse(body)));
  const table = await lastCall(sit);
  // So that the call cannot run out on a busy machine.
  await table.server.call(`tables/${table.id}/signals`, { signal: 'hold' }, table.tokens[0]);
  await page.locator('[data-prompt]').click();
  await page.keyboard.press('Space');
  await table.spot('book').click();
  await table.button('Close').click();
  await table.tap('proceed');
  await table.server.call(`tables/${table.id}/signals`, { signal: 'release' }, table.tokens[0]);
  await expect(table.scene(/^Wizard card/)).toBeVisible();
  expect(hurries).toEqual([{ signal: 'hurry', keep_last_call: true }, { signal: 'hurry' }]);
});

test('a loss offers an easier game and a win a harder one', async ({ sit, page }) => {
  const offers = page.locator('[data-result] button');
  await sit({ ...oz([[set('lion-cub', 3)], []], { track: 12 }), moves: ['trade 0 0'] });
  await expect(offers).toHaveText(['Play again', 'Easier: Cosy']);
  await sit({ ...oz([[set('lion-cub', 3)], []], { track: 12 }), options: { wizard_start: 3 }, moves: ['trade 0 0'] });
  await expect(offers).toHaveText(['Play again', 'Easier: Gentle']);
  const won = await sit({ ...LAST_CHAPTER, options: { wizard_start: 3 }, moves: ['complete'] });
  await won.proceed();
  await expect(offers).toHaveText(['Play again', 'Harder: Daring']);
});

test('anyone can point at a card, and stop pointing', async ({ sit, anotherDevice }) => {
  const table = await sit(oz([[], []]));
  const friend = await table.on(await anotherDevice()).open([1]);
  await friend.spot('hand:wild').click();
  await table.shows('hand:wild', /Suggested by Glinda/);
  await friend.shows('hand:wild', /Suggested by Glinda/);
  await friend.spot('hand:wild').click();
  await expect(table.spot('hand:wild')).not.toHaveAttribute('aria-label', /Suggested/);
});

test('anyone can point at a bonus without taking it', async ({ sit, anotherDevice }) => {
  const table = await sit({ ...oz([[], []], { magic: 4 }), moves: ['complete'] });
  const friend = await table.on(await anotherDevice()).open([1]);
  await Promise.all([table.proceed(), friend.proceed()]);
  await friend.spot('bonus:1').click({ button: 'right' });
  await friend.page.locator('[data-point]').click();
  await table.shows('bonus:1', /Suggested by Glinda/);
  await table.asks('bonus');
});

test('a Wizard card waits to be read, and only then has its effect', async ({ sit, page }) => {
  await page.clock.install();
  const table = await sit(oz([[], []], { city: NEARLY_FULL }));
  await table.tap('hand:wild', 'city', 'confirm');
  const card = table.scene(/^Wizard card/);
  await expect(card).toBeVisible();
  await page.clock.fastForward('10:00');
  await expect(card).toBeVisible();
  await expect(table.log).not.toContainText('Wizard card');
  await page.reload();
  await expect(card).toBeVisible();
  await table.proceed();
  await table.tells('Wizard card');
  await table.shows('city', /holds 0 of 3/);
});

test('a bot leaves the winning page to the person who is watching', async ({ sit, page }) => {
  const layout = oz([[], []], { chapter: 4, magic: 17 });
  const table = await sit({ ...layout, ...WITH_BOT });
  await table.tap('hand:magic-lessons', 'set:0:0', 'hand:magic-lessons', 'set:0:0');
  await expect(table.prompt).toContainText('Glinda is waiting for you to turn the page');
  await expect(page).toHaveTitle(/Your move/);
  await table.tap('book');
  await expect(table.scene(/chapter 5/i)).toBeVisible();
  await table.proceed();
  await table.tells('You completed chapter 5');
});

test('the result says how a teammate lost the game', async ({ sit, page }) => {
  const table = await sit(oz([[], [set('lion-cub', 4)]], { turn: 1, track: 12 }));
  await table.play(1, 'trade 1 0');
  await expect(page.locator('[data-result]')).toContainText(/Glinda traded their .* Its stamp took the Wizard/);
});

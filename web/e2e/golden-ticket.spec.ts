// Every kind of prompt in Golden Ticket, reached and answered by tapping.

import type { Town } from '../src/api/wire';
import { town } from './harness/positions';
import { expect, test } from './harness/test';

const SPARE = { 'golden-egg': 1 };
const DEAL = { game: 'golden-ticket', characters: ['mike', 'charlie', 'violet'] };

test('opening: a tap skips the scene, and the first player discards two', async ({ sit, page }) => {
  await page.clock.install();
  const table = await sit({ ...DEAL, pace: 60_000 });
  await expect(table.scene('The game begins')).toBeVisible();
  await table.proceed();
  await table.asks('opening');
  const open = table.hand.and(page.locator('[data-choice]'));
  await open.first().click();
  await expect(table.prompt).toContainText('1 of 2');
  await open.first().click();
  await table.tap('confirm');
  await expect(table.hand).toHaveCount(4);
  await table.shows('discard', /2 cards/);
});

test('opening: a discard chosen while others choose is made when its turn comes', async ({ sit }) => {
  const table = await sit(DEAL, [2]);
  await table.asks('opening');
  const card = (await table.hand.first().getAttribute('data-spot')) ?? '';
  await table.tap(card);
  await table.play(0, /^discard/);
  await table.tap('confirm');
  await table.play(0, /^discard/);
  await table.play(1, /^discard/);
  await table.tells('You discarded');
  await expect(table.hand).toHaveCount(5);
  expect((await table.snapshot<Town>()).view.discard).toHaveProperty(card.replace('hand:', ''));
});

test('action: play a card, then a pair', async ({ sit }) => {
  const table = await sit(town([{ hand: { 'fudge-mallow': 1, 'scrumdidilyumptious-bar': 2, ...SPARE } }]));
  await table.asks('action');
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.shows('seat:0', /4 bars, \$8, 3 cards/);
  await table.tap('hand:scrumdidilyumptious-bar', 'do:pair');
  await table.shows('seat:0', /7 bars, \$8, 1 card;.* 1 Sweet, 0 Rowdy, 2 Mystery/);
  await table.tells('It is Charlie’s turn');
});

test('action and visit: walk to a place, use it, and refill', async ({ sit }) => {
  const table = await sit(town([{ hand: { 'fudge-mallow': 1, ...SPARE } }]));
  await table.tap('hand:fudge-mallow', 'space:2');
  await table.asks('visit');
  await table.tap('do:use');
  await table.tells('You paid $3');
  await table.shows('space:2', /Here: Mike/);
  await table.tap('do:refill');
  await expect(table.hand).toHaveCount(4);
});

test('third: two Rowdy cards earn Mike another action', async ({ sit }) => {
  const table = await sit(town([{ hand: { 'slugworth-sizzler': 2, 'fudge-mallow': 1, ...SPARE } }]));
  await table.tap('hand:slugworth-sizzler', 'do:play');
  await table.tells('You played Slugworth Sizzler');
  await table.tap('hand:slugworth-sizzler', 'do:play');
  await table.asks('third');
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('You took a third action');
  await table.shows('seat:0', /\$8/);
});

test('go: a Fizzy Lifting Drink floats to a corner', async ({ sit }) => {
  const table = await sit(town([{ hand: { 'fizzy-lifting-drink': 1, ...SPARE } }]));
  await table.tap('hand:fizzy-lifting-drink', 'do:play');
  await table.asks('go');
  await table.refuses('space:2', /not a corner/);
  await table.tap('space:9');
  await table.tells('You went to');
  await table.shows('space:9', /Here: Mike/);
});

test('sweep and wander: Charlie sweeps exactly two, and takes his free step', async ({ sit }) => {
  const mat = { 'lickable-wallpaper': 2, 'tug-o-war-taffy': 1, 'fudge-mallow': 1 };
  const hand = { 'honey-teacup': 1, ...SPARE };
  const layout = town([{ character: 'charlie', space: 2, money: 0, hand, mat }, { character: 'mike' }]);
  const table = await sit(layout);
  await table.tap('hand:honey-teacup', 'space:3', 'do:use');
  await table.asks('sweep');
  await table.refuses('mat:0:fudge-mallow', /2 Mystery/);
  await table.tap('mat:0:lickable-wallpaper');
  await expect(table.prompt).toContainText('1 of 2');
  await table.tap('mat:0:tug-o-war-taffy', 'confirm');
  await table.asks('wander');
  await table.tap('space:6');
  await table.tells('You took a free step');
  await table.shows('seat:0', /6 bars.* 1 Sweet, 0 Rowdy, 1 Mystery/);
  await table.shows('space:6', /Here: Charlie/);
});

test('sweep: an open-ended one stops when told, and a pick can be put back', async ({ sit, page }) => {
  const mat = { 'slingshot-gum': 2, 'exploding-candy': 1, 'invisible-gumdrop': 1 };
  const table = await sit(town([{ space: 8, hand: { 'honey-teacup': 1, ...SPARE }, mat }]));
  await table.tap('hand:honey-teacup', 'space:9', 'do:use', 'mat:0:exploding-candy', 'mat:0:slingshot-gum');
  await expect(table.prompt).toContainText('2 of up to 4');
  await expect(table.spot('do:done')).toHaveAttribute('data-choice');
  await page.locator('[data-spot="mat:0:exploding-candy"][data-state=picked]').click();
  await expect(table.prompt).toContainText('1 of up to 4');
  await table.tap('mat:0:slingshot-gum', 'do:done');
  await table.tells('You collected 2 bars');
  expect((await table.snapshot<Town>()).view.players[0]?.mat).toEqual({ 'exploding-candy': 1, 'invisible-gumdrop': 1 });
});

test('target: an Exploding Candy is aimed at someone else', async ({ sit }) => {
  const table = await sit(town([{ hand: { 'exploding-candy': 1, ...SPARE } }, {}, {}]));
  await table.tap('hand:exploding-candy', 'do:play');
  await table.asks('target');
  await table.refuses('seat:0', /someone else/);
  await table.tap('seat:2');
  await table.tells('Veruca put 2 bars back');
  await table.shows('seat:2', /: 2 bars/);
});

test('block: one tap keeps the bars', async ({ sit }) => {
  const hand = { 'exploding-candy': 1, ...SPARE };
  const table = await sit(town([{ hand }, { hand }], { turn: 1 }));
  await table.play(1, 'play exploding-candy');
  await table.asks('block');
  await table.tap('do:block');
  await table.tells('You blocked it');
  await table.shows('seat:0', /4 bars.* 1 Rowdy/);
});

test('join: one tap lays every Gumdrop', async ({ sit }) => {
  const hand = { 'invisible-gumdrop': 2, ...SPARE };
  const table = await sit(town([{ hand }, { hand }], { turn: 1 }));
  await table.play(1, 'play invisible-gumdrop');
  await table.asks('join');
  await table.tap('do:join');
  await table.shows('seat:0', /6 bars.* 2 Rowdy/);
});

test('give: a card is picked, and handed over for $2 once that is confirmed', async ({ sit }) => {
  const giver = { hand: { 'fudge-mallow': 1, ...SPARE } };
  const table = await sit(town([giver, { hand: { 'fickelgrubers-juicy-bar': 1, ...SPARE } }], { turn: 1 }));
  await table.play(1, 'play fickelgrubers-juicy-bar');
  await table.asks('give');
  await table.tap('hand:golden-egg');
  await table.spot('hand:fudge-mallow').click();
  await table.tap('confirm');
  await table.tells('You gave Fudge Mallow to Charlie');
  await table.shows('seat:0', /\$7, 1 card/);
});

test('steal: a card comes from under either mat, even of two players with one name', async ({ sit }) => {
  const thief = { hand: { 'fickelgrubers-fudge': 1, ...SPARE } };
  const layout = town([thief, { mat: { 'fudge-mallow': 1 } }, { mat: { 'licorice-loop': 1 } }]);
  const table = await sit({ ...layout, names: ['Ada', 'Sam', 'Sam'] });
  await table.tap('hand:fickelgrubers-fudge', 'do:play');
  await table.asks('steal');
  await expect(table.spot('mat:1:fudge-mallow')).toBeVisible();
  await table.tap('mat:2:licorice-loop');
  await table.tells('You pinched Licorice Loop');
  await expect(table.spot('hand:licorice-loop')).toBeVisible();
});

test('buy: a stepper picks how many bars', async ({ sit }) => {
  const layout = town([{ money: 9, hand: { 'honey-teacup': 1, ...SPARE } }]);
  const table = await sit({ ...layout, options: { side_b: [2, 5] } });
  await table.tap('hand:honey-teacup', 'space:2');
  await table.asks('buy');
  await expect(table.spot('do:buy:4')).toBeVisible();
  await table.button('Fewer').click();
  await table.tap('do:buy:3');
  await table.tells('You paid $6');
  await table.shows('seat:0', /7 bars, \$3/);
});

test('discard: a Sizzler cuts a hand of six to three', async ({ sit }) => {
  const full = { hand: { 'fudge-mallow': 3, 'triple-cream-cup': 2, 'licorice-loop': 1 } };
  const table = await sit(town([full, { hand: { 'slugworth-sizzler': 1, ...SPARE } }], { turn: 1 }));
  await table.play(1, 'play slugworth-sizzler');
  await table.asks('discard');
  await table.tap('hand:fudge-mallow', 'hand:fudge-mallow', 'hand:triple-cream-cup');
  // The last pick can be swapped for another before it is confirmed.
  await expect(table.spot('confirm')).toBeVisible();
  await table.spot('hand:licorice-loop').click();
  await table.tap('confirm');
  await table.tells('You discarded Licorice Loop');
  expect((await table.snapshot<Town>(0)).view.hand).toEqual({ 'fudge-mallow': 1, 'triple-cream-cup': 2 });
});

for (const [kind, side_b, result] of [
  ['discard', [], /0 Sweet, 0 Rowdy, 0 Mystery/],
  ['tuck', [5], /1 Sweet, 0 Rowdy, 1 Mystery/],
] as const) {
  test(`${kind}: City Square draws cards, and takes two back`, async ({ sit }) => {
    const layout = town([{ space: 4, hand: { 'honey-teacup': 1, 'fudge-mallow': 1, ...SPARE } }]);
    const table = await sit({ ...layout, options: { side_b } });
    await table.tap('hand:honey-teacup', 'space:5', 'do:use');
    await table.asks(kind);
    await table.tap('hand:fudge-mallow', 'hand:golden-egg', 'confirm');
    await table.tells(new RegExp(`You ${kind}ed Golden Egg`));
    await table.shows('seat:0', result);
  });
}

test('take: two discards come into the hand', async ({ sit }) => {
  const layout = town([{ hand: { 'honey-teacup': 1, ...SPARE } }], {
    discard: { 'fudge-mallow': 3, 'licorice-loop': 1 },
  });
  const table = await sit({ ...layout, options: { side_b: [5, 6] } });
  await table.tap('hand:honey-teacup', 'space:6', 'do:use');
  await table.asks('take');
  await table.tap('discard:fudge-mallow', 'discard:fudge-mallow', 'confirm');
  await table.tells('You took Fudge Mallow');
  await expect(table.spot('hand:fudge-mallow')).toHaveCount(2);
  await table.shows('discard', /0 cards/);
});

for (const [character, hand, taps, cards] of [
  ['augustus', { 'fudge-mallow': 1 }, ['hand:fudge-mallow', 'do:play'], 4],
  ['violet', { 'scrumdidilyumptious-bar': 2 }, ['hand:scrumdidilyumptious-bar', 'do:pair'], 1],
  ['veruca', SPARE, ['do:refill'], 5],
] as const) {
  test(`ability: ${character} is asked, and draws`, async ({ sit }) => {
    const table = await sit(town([{ character, hand }]));
    await table.tap(...taps);
    await table.asks('ability');
    await table.tap('do:draw');
    await table.asks('action');
    await expect(table.hand).toHaveCount(cards);
  });
}

test('visit: free money is taken with the walk, and once undone is left alone', async ({ sit }) => {
  const table = await sit(town([{ character: 'augustus', space: 8, hand: { 'honey-teacup': 1 } }]));
  await table.tap('hand:honey-teacup', 'space:7', 'do:skip');
  await table.tells('You collected $4');
  await table.button('Undo').click();
  await table.tap('hand:honey-teacup', 'space:7', 'do:draw', 'do:use');
  await table.shows('seat:0', /\$9, 4 cards/);
  await table.button('Undo').click();
  await table.asks('visit');
  await table.shows('seat:0', /\$5, 4 cards/);
});

test('action and go: the places that a card walks to do not look like those that it is played to', async ({
  sit,
  page,
}) => {
  const table = await sit(town([{ hand: { 'honey-teacup': 1, ...SPARE } }]));
  const lit = page.locator('[data-spot^="space:"][data-state=open]');
  await table.tap('hand:honey-teacup');
  await expect(lit.filter({ hasText: 'Walk' })).toHaveCount(4);
  await table.tap('do:play');
  await table.asks('go');
  await expect(lit.filter({ hasNotText: 'Walk' })).toHaveCount(5);
});

test('share: a spare ticket makes another winner', async ({ sit, page }) => {
  const everyBar = { bars: 42, hand: { 'scrumdidilyumptious-bar': 1, ...SPARE } };
  const table = await sit(town([everyBar, { bars: 0 }, { bars: 0 }]));
  await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
  await table.button('Unwrap them all').click();
  await table.button('Continue').click();
  await table.asks('share');
  await table.tap('seat:2', 'confirm');
  await expect(page.locator('[data-result]')).toContainText('You and Veruca win');
});

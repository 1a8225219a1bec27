// A tap answers the question that was on screen when the finger set off. Each test stops the page's clock for its taps.

import { LAST_BAR, oz, set, town } from './harness/positions';
import { expect, test } from './harness/test';

test.beforeEach(({ page }) => page.clock.install());

test('a second tap on Play does not answer the question that follows', async ({ sit, page }) => {
  const layout = town([{ hand: { 'lickable-wallpaper': 1, 'golden-egg': 1 } }], { wonka: 6 });
  const table = await sit(layout);
  await table.tap('hand:lickable-wallpaper');
  await table.frozen(async () => {
    await table.poke(table.spot('do:play'));
    await table.spot('do:use').waitFor();
    await expect(page.locator('[data-choice]')).toHaveCount(0);
    for (const next of [table.spot('do:use'), table.button('Cancel')]) await table.poke(next);
  });
  await table.asks('visit');
  expect((await table.snapshot()).version).toBe(0);
});

test('a press that began before a spot changed its meaning does not count, nor does a key that is held', async ({
  sit,
  page,
}) => {
  const table = await sit(oz([[], [set('glinda-fied', 4)]], { magic: 2 }));
  await table.asks('play');
  await table.spot('book').hover();
  await page.mouse.down();
  await table.play(1, 'trade 1 0');
  await expect(table.spot('book')).toHaveAttribute('data-choice');
  await page.mouse.up();
  await table.button('Rules').click();
  await table.button('Close').click();
  expect((await table.snapshot()).version).toBe(1);

  await expect(table.spot('book')).toHaveAttribute('data-choice');
  await table.spot('book').focus();
  await page.keyboard.down('Enter');
  await expect(table.button('Read on')).toHaveAttribute('data-choice');
  await page.keyboard.down('Enter');
  await expect(table.scene('Chapter 1')).toBeVisible();
});

test('a second tap on Read on picks no bonus', async ({ sit, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const table = await sit(oz([[], []], { magic: 5 }));
  await table.tap('book');
  await table.frozen(async () => {
    await table.button('Read on').waitFor();
    await page.clock.runFor(1000);
    await table.poke(table.button('Read on'));
    await table.poke(table.spot('bonus:0'));
  });
  await expect(table.spot('bonus:0')).toHaveAttribute('data-choice');
});

test('a second tap skips neither who struck gold nor the result', async ({ sit, page }) => {
  const table = await sit(LAST_BAR);
  await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
  await table.button('Unwrap them all').click({ trial: true });
  await table.frozen(async () => {
    await table.poke(table.button('Unwrap them all'));
    await table.poke(table.button('Continue'));
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await expect(table.scene('The reveal')).toContainText('struck gold');
    await page.clock.runFor(1000);
    await table.poke(table.button('Continue'));
    await table.poke(page.getByRole('link', { name: 'Games' }));
  });
  await table.button('Play again').click({ trial: true });
  await expect(page).toHaveURL(new RegExp(`/t/${table.id}$`));
});

test('a second tap neither puts a card down, nor closes a closer look, nor reaches what Cancel uncovers', async ({
  sit,
}) => {
  const table = await sit(town([{ hand: { 'fudge-mallow': 1, 'golden-egg': 1 } }]));
  await table.asks('action');
  await table.frozen(async () => {
    const pause = (): Promise<void> => table.page.clock.runFor(1000);
    for (let taps = 0; taps < 2; taps += 1) await table.poke(table.spot('hand:golden-egg'));
    await expect(table.spot('hand:golden-egg')).toHaveAttribute('data-state', 'selected');
    await pause();
    await table.poke(table.button('Cancel'));
    await table.poke(table.spot('do:refill'));
    await pause();
    for (let taps = 0; taps < 2; taps += 1) await table.poke(table.spot('draw'));
  });
  await table.button('Close').click();
  await expect(table.hand).toHaveCount(2);
  expect((await table.snapshot()).version).toBe(0);
});

test('a stepper, two cards, and a card and its place can all be tapped in quick succession', async ({ sit, page }) => {
  const hand = { 'honey-teacup': 1, 'fudge-mallow': 1, 'golden-egg': 1 };
  const shop = await sit({ ...town([{ money: 9, hand }]), options: { side_b: [2, 5] } });
  await shop.asks('action');
  await shop.frozen(async () => {
    for (const spot of ['hand:golden-egg', 'hand:honey-teacup', 'space:2']) await shop.poke(shop.spot(spot));
    await shop.spot('do:buy:4').waitFor();
    await page.clock.runFor(1000);
    for (let taps = 0; taps < 2; taps += 1) await shop.poke(shop.button('Fewer'));
    await expect(shop.spot('do:buy:2')).toBeVisible();
  });

  const full = { hand: { 'fudge-mallow': 2, 'golden-egg': 1, 'triple-cream-cup': 3 } };
  const layout = town([full, { hand: { 'slugworth-sizzler': 1, 'golden-egg': 1 } }], { turn: 1 });
  const table = await sit({ ...layout, moves: ['play slugworth-sizzler'] });
  await table.asks('discard');
  await table.frozen(async () => {
    for (const spot of ['hand:fudge-mallow', 'hand:golden-egg']) await table.poke(table.spot(spot).first());
    await expect(table.prompt).toContainText('2 of 3');
  });
});

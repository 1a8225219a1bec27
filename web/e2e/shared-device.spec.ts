// One device for a whole family: cover screens, and questions asked in the open.

import type { Page } from '@playwright/test';
import { oz, set, shortGame, town } from './harness/positions';
import { tapToTheEnd } from './harness/tapper';
import { expect, test } from './harness/test';

const BOTH = [0, 1];
const uncover = (page: Page): Promise<void> => page.locator('[data-uncover]').click();

test('a cover comes before each hand, and no card is in the page behind it', async ({ sit, page }) => {
  const layout = town([{ hand: { 'fudge-mallow': 2, 'golden-egg': 1 } }, { hand: { 'licorice-loop': 1 } }]);
  const table = await sit(layout, BOTH);
  const secrets = /golden.egg|licorice/i;
  await expect(table.scene('Pass the device to Mike')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  expect(await page.content()).not.toMatch(secrets);
  await uncover(page);
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('Mike collected $3');
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect(table.scene('Pass the device to Charlie')).toBeVisible();
  expect(await page.content()).not.toMatch(secrets);
  await uncover(page);
  await expect(table.spot('hand:licorice-loop')).toBeVisible();
  expect(await page.content()).not.toMatch(/golden.egg/i);
  await page.reload();
  await expect(table.scene('Pass the device to Charlie')).toBeVisible();
  expect(await page.content()).not.toMatch(secrets);
});

test('a card drawn on a shared device stays out of its log', async ({ sit, page }) => {
  const table = await sit(town([{}]), BOTH);
  await uncover(page);
  await table.tap('do:refill');
  await table.tells('Mike drew 3 cards');
  await expect(table.hand).toHaveCount(4);
});

for (const [kind, card, done] of [
  ['block', 'exploding-candy', 'Charlie blocked it'],
  ['join', 'invisible-gumdrop', 'Charlie joined in'],
] as const) {
  test(`${kind} is asked in the open, and looks the same with or without the card`, async ({ sit, page }) => {
    const ask = async (held: string) => {
      // With no bars to lose, a block "does nothing", which is one more thing that must not show.
      const layout = town([{ hand: { [card]: 1, 'golden-egg': 1 } }, { bars: 0, hand: { [held]: 1 } }]);
      const table = await sit({ ...layout, pace: 1 }, BOTH);
      await uncover(page);
      await table.tap(`hand:${card}`);
      await table.spot('do:play').press('Enter');
      await table.asks(kind);
      await expect(page.locator('dialog')).toHaveCount(0);
      await expect(table.hand).toHaveCount(0);
      await expect(table.spot(`do:${kind}`)).toBeFocused();
      const markup = await table.prompt.innerHTML();
      return { table, looks: markup.replace(/ data-choice=""|<!--.*?-->/g, '') };
    };
    const without = await ask('fudge-mallow');
    await without.table.tap('do:skip');
    await without.table.asks('action');
    const { table, looks } = await ask(card);
    expect(looks).toBe(without.looks);
    await table.tap(`do:${kind}`);
    await table.tells(done);
    // The device never left Mike's hands.
    await expect(table.spot('hand:golden-egg')).toBeVisible();
  });
}

test('declining an ability in the open leads to a cover, where a hand is needed next', async ({ sit, page }) => {
  const layout = town([{ character: 'veruca', space: 4, hand: { 'honey-teacup': 1, 'golden-egg': 1 } }]);
  const table = await sit(layout, BOTH);
  await uncover(page);
  await table.tap('hand:honey-teacup', 'space:5', 'do:use');
  await table.asks('ability');
  await page.reload();
  await table.tap('do:skip');
  await uncover(page);
  await table.asks('discard');
});

test('Wicked needs no cover, and anyone at the device can trade', async ({ sit, page }) => {
  const table = await sit(oz([[], [set('glinda-fied', 4)]]), BOTH);
  await table.tap('set:1:0', 'do:trade');
  await table.tells('Glinda’s');
  await table.tap('hand:wild', 'set:0:0');
  await table.tells('Elphaba started a set');
  await table.tap('hand:lion-cub', 'city');
  await table.tells('It is Glinda’s turn');
  await table.tap('hand:glinda-fied', 'set:1:0');
  await table.tells('Glinda started a set');
  await expect(page.locator('[data-uncover]')).toHaveCount(0);
});

test('a seat can move to a device of its own', async ({ sit, page, anotherDevice }) => {
  const table = await sit(town([{}, { hand: { 'golden-egg': 1 } }]), BOTH);
  await uncover(page);
  await table.button('Log and menu').click();
  await table.button('Play Charlie on another device').click();
  const phone = table.on(await anotherDevice());
  await phone.page.goto(await page.getByLabel('The seat’s link').inputValue());
  await expect(phone.spot('hand:golden-egg')).toBeVisible();
  await table.button(/stop playing it here/).click();
  await table.shows('seat:0', /Mike, you/);
});

for (const game of ['golden-ticket', 'wicked']) {
  test(`two people and a bot finish ${game} on one device`, async ({ sit, page }) => {
    const table = await sit(shortGame(game, ['here', 'here', 'casual']), BOTH);
    await page.evaluate(() => {
      const peeked = (): boolean => !!document.querySelector('body:has([data-uncover]) [data-spot^="hand:"]');
      const watcher = new MutationObserver(() => peeked() && console.error('A hand is in the page behind its cover.'));
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    await tapToTheEnd(page, { seed: 6, fidgets: 0.05 });
    expect((await table.snapshot()).winners).not.toBeNull();
  });
}

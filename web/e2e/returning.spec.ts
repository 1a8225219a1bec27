// Leaving and coming back: a reload, the Back button, an absence, a server restart and a dead connection.

import { oz, town } from './harness/positions';
import { overhear } from './harness/requests';
import { Table } from './harness/table';
import { expect, test } from './harness/test';

const HAND = { 'fudge-mallow': 2, 'golden-egg': 1 };
const TOWN = town([{ hand: HAND }, { hand: HAND }]);
const MALLOW = ['hand:fudge-mallow', 'do:play'];

test('a reload and the Back button lose nothing', async ({ sit, page }) => {
  const table = await sit(TOWN);
  await expect(page).toHaveURL(new RegExp(`/t/${table.id}$`));
  await expect(page).toHaveTitle(/Your move/);
  await table.tap(...MALLOW);
  await table.tells('You collected $3');
  await page.reload();
  await table.tells('You collected $3');
  await table.button('Log and menu').click();
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await page.getByRole('link', { name: /Carry on with Golden Ticket.*Mike and Charlie/ }).click();
  await table.asks('action');
  await page.goBack();
  await expect(page.locator('[data-quick-start]')).toHaveCount(2);
  await page.goForward();
  await table.tap(...MALLOW);
  await table.shows('seat:0', /\$11/);
  await expect(page).not.toHaveTitle(/Your move/);
});

const SHOPPER = {
  money: 9,
  hand: { 'honey-teacup': 1, 'exploding-candy': 1, 'triple-cream-cup': 1 },
  mat: { 'slingshot-gum': 3 },
};

for (const [kind, space, taps, finish, outcome] of [
  ['visit', 4, ['hand:honey-teacup', 'space:5'], ['do:use'], 'You drew'],
  [
    'sweep',
    8,
    ['hand:triple-cream-cup', 'do:play', 'mat:0:slingshot-gum', 'mat:0:slingshot-gum'],
    ['mat:0:triple-cream-cup', 'confirm'],
    /\$5/,
  ],
  ['target', 4, ['hand:exploding-candy', 'do:play'], ['seat:2'], 'Veruca put 2 bars back'],
] as const) {
  test(`a reload keeps a draft that has reached ${kind}`, async ({ sit, page }) => {
    const table = await sit(town([{ ...SHOPPER, space }, {}, {}]));
    await table.tap(...taps);
    await table.asks(kind);
    await page.reload();
    await table.asks(kind);
    await table.tap(...finish);
    await table.tells(outcome);
  });
}

test('a reload keeps a purchase and its number, but not one that was cancelled', async ({ sit, page }) => {
  const table = await sit({ ...town([SHOPPER]), options: { side_b: [2, 5] } });
  await table.tap('hand:honey-teacup', 'space:2');
  await table.button('Fewer').click();
  await page.reload();
  await expect(table.spot('do:buy:3')).toBeVisible();
  await table.button('Cancel').click();
  await page.reload();
  await table.asks('action');
});

test('Back closes whatever is on top, and leaves the table only when nothing is', async ({ server, page }) => {
  await page.goto('/');
  const table = await (await Table.lay(server, page, TOWN)).open([0]);
  const dialogs = page.locator('dialog');
  await table.button('Log and menu').click();
  await page.locator('[data-new-link]').click();
  for (const left of [1, 0]) {
    await expect(dialogs).toHaveCount(left + 1);
    await page.goBack();
    await expect(dialogs).toHaveCount(left);
  }
  // One that was closed by its button, or lost to a reload, costs no press of Back.
  await table.button('Rules').click();
  await table.button('Close').click();
  await table.spot('draw').click();
  await page.reload();
  await table.asks('action');
  await page.evaluate(() => history.back());
  await expect(page.locator('[data-quick-start]')).toHaveCount(2);
});

test('the bots wait behind a log that was opened from the news', async ({ sit, page }) => {
  const table = await sit({
    ...TOWN,
    players: ['here', 'casual'],
    pace: 600_000,
    moves: ['play fudge-mallow', 'play fudge-mallow'],
  });
  const signals: unknown[] = [];
  await overhear(page, (path, body) => path.endsWith('signals') && signals.push(JSON.parse(body).signal));
  await page.getByTitle('Open the log').click();
  await expect.poll(() => signals).toEqual(['hold']);
  await table.button('Close').click();
  await expect.poll(() => signals).toEqual(['hold', 'release']);
});

for (const [when, before] of [
  ['after playing', ['play fudge-mallow']],
  ['before anything had happened', []],
] as const) {
  test(`coming back shows what was missed by someone who left ${when}`, async ({ sit, page }) => {
    const table = await sit({ ...TOWN, moves: [...before] }, [1]);
    await table.shows('seat:1', /you/);
    await page.goto('/');
    await table.play(0, 'play golden-egg');
    await page.goBack();
    await table.button('Log and menu').click();
    await expect(page.getByRole('dialog')).toContainText(/While you were away.*Mike played Golden Egg/s);
  });
}

test('play goes on after the server restarts', async ({ sit, server, watch }) => {
  watch.allow(/ERR_CONNECTION_(REFUSED|RESET)|WebSocket connection/);
  const table = await sit(TOWN);
  await table.tap(...MALLOW);
  await table.asks('action');
  await table.tap('hand:fudge-mallow');
  await server.stop();
  try {
    await table.tap('do:play');
    await expect(table.toast).toContainText('cannot be reached');
    await expect(table.page.locator('[data-offline]')).toBeVisible();
  } finally {
    await server.start();
  }
  await expect(table.page.locator('[data-offline]')).toBeHidden();
  await table.tap(...MALLOW);
  await table.tells('It is Charlie’s turn');
  await table.shows('seat:0', /\$11/);
});

test('a connection that died silently is noticed at the next tap', async ({ sit, page, watch }) => {
  watch.allow(/status of 409/);
  let sockets = 0;
  await page.routeWebSocket(/\/live$/, (socket) => {
    // The first passes on one snapshot, and then nothing.
    let left = sockets++ === 0 ? 1 : Infinity;
    socket.connectToServer().onMessage((message) => left-- > 0 && socket.send(message));
  });
  const table = await sit(oz([[], []]));
  await table.asks('play');
  await table.play(0, 'city wild');
  await table.tap('hand:lion-cub', 'set:0:0');
  await expect(table.toast).toContainText('Someone moved just before you');
  await table.shows('city', /holds 1 of 3/);
  await table.tap('hand:lion-cub', 'set:0:0');
  await table.shows('set:0:0', /Lion Cub/);
});

test('a link to no table, or with a wrong token, says so', async ({ sit, page, watch }) => {
  watch.allow(/status of 40[14]/);
  const table = await sit(TOWN, []);
  await expect(table.hand).toHaveCount(0);
  await page.goto(`/t/${table.id}#wrong`);
  await expect(table.toast).toContainText('That link no longer works');
  await page.goto('/t/nowhere');
  await expect(page.getByRole('alert')).toContainText(/table/);
});

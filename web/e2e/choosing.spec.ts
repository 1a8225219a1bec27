// Making up one's mind: previews, reasons, drafts, undo, closer looks and tips.

import { oz, set, town } from './harness/positions';
import { overhear } from './harness/requests';
import { expect, test } from './harness/test';

const HAND = { 'fudge-mallow': 1, 'golden-egg': 1, 'extra-hard-rock-candy': 1, 'honey-teacup': 1 };
const TOWN = town([{ hand: HAND }]);

test('a selected card shows what each way of using it would do', async ({ sit }) => {
  const table = await sit(TOWN);
  await table.tap('hand:fudge-mallow');
  await expect(table.spot('do:play')).toContainText('+$3');
  await expect(table.spot('space:2')).toContainText(/\+\d bars?, −\$3/);
  await table.spot('hand:golden-egg').click();
  await expect(table.spot('do:play')).toContainText('does nothing');
});

test('what cannot be done says why', async ({ sit }) => {
  const table = await sit(TOWN);
  await table.refuses('do:refill', /fewer than 4 cards/);
  await table.tap('hand:fudge-mallow');
  await table.refuses('space:9', /too far/);
  expect((await table.snapshot()).version).toBe(0);
});

test('Wicked shows a set’s progress, and why a card or a chapter will not do', async ({ sit }) => {
  const table = await sit(oz([[set('magic-lessons', 2), set('pointed-hat', 1)], []]));
  await table.asks('play');
  await table.spot('book').click();
  await expect(table.scene('A closer look')).toContainText('costs 4 magic, and you have 0');
  await table.button('Close').click();
  await table.tap('hand:magic-lessons');
  await expect(table.spot('set:0:0')).toContainText('3 of 4');
  await table.refuses('set:0:1', /Only .*Pointed Hat/);
});

test('a draft can be cancelled, and nobody else saw it', async ({ sit, anotherDevice }) => {
  const table = await sit(TOWN);
  const rival = await table.on(await anotherDevice()).open([1]);
  await table.tap('hand:golden-egg', 'space:2');
  await table.asks('visit');
  await table.shows('space:2', /Here: Mike/);
  await rival.shows('space:5', /Here: Mike and Charlie/);
  await table.button('Cancel').click();
  await table.asks('action');
  await expect(table.hand).toHaveCount(4);
  expect((await table.snapshot()).version).toBe(0);
  await table.tap('hand:fudge-mallow', 'do:play');
  await rival.tells('Mike played Fudge Mallow');
  await expect(rival.log).not.toContainText('Golden Egg');
});

test('undo takes back a whole action, and the others are told', async ({ sit, anotherDevice }) => {
  const table = await sit(TOWN);
  const rival = await table.on(await anotherDevice()).open([1]);
  await table.tap('hand:golden-egg', 'space:2', 'do:use');
  await table.tells('You paid $3');
  await table.button('Undo').click();
  await expect(rival.toast).toContainText('Mike took a move back');
  await table.shows('seat:0', /4 bars, \$5, 4 cards/);
  await expect(table.log).not.toContainText('paid');
  await table.tap('hand:fudge-mallow', 'do:play');
  await rival.shows('seat:0', /\$8/);
});

test('undo is refused once luck has come into a move', async ({ sit }) => {
  const table = await sit(TOWN);
  await table.tap('hand:extra-hard-rock-candy', 'do:play');
  await table.tells('You drew');
  await table.asks('action');
  await expect(table.button('Undo')).toBeDisabled();
  await table.button('Undo').click({ force: true });
  await expect(table.toast).toContainText('Nothing to undo');
  await expect(table.hand).toHaveCount(5);
});

test('a bot’s move leaves a selected set in hand', async ({ sit }) => {
  const table = await sit(oz([[set('magic-lessons', 4)], []], { turn: 1 }));
  await table.tap('set:0:0');
  await table.play(1, 'play wild 0');
  await table.tells('Glinda started a set');
  await table.tap('do:trade');
  await table.tells('You traded your');
});

for (const [device, seats] of [
  ['a device of its own', [0]],
  ['a shared device', [0, 1]],
] as const) {
  test(`a plain move on ${device} is one request, and is told once`, async ({ sit, page }) => {
    const table = await sit(oz([[], []]), [...seats]);
    await table.asks('play');
    const requests: string[] = [];
    await overhear(page, (path) => requests.push(path.replace(/.*\//, '')));
    await table.tap('hand:lion-cub', 'city', 'hand:wild');
    await expect(table.spot('hand:wild')).toHaveAttribute('data-state', 'selected');
    expect(requests).toEqual(['moves']);
    await table.play(0, 'play wild 0');
    await table.tells('started a set');
    await expect(table.log.getByText(/to the Emerald City/)).toHaveCount(1);
  });
}

test('a move shows from its own answer, before the socket tells of it', async ({ sit, page }) => {
  await page.routeWebSocket(/\/live$/, (socket) => {
    socket.connectToServer().onMessage((message) => /"version":0\b|pong/.test(`${message}`) && socket.send(message));
  });
  const table = await sit(TOWN);
  await table.tap('hand:fudge-mallow', 'do:play', 'hand:golden-egg', 'do:play');
  await table.tells('It is Charlie’s turn');
});

test('anything can be looked at closely, by tap, hover or key', async ({ sit, page }) => {
  const table = await sit(TOWN);
  const look = table.scene('A closer look');
  await table.asks('action');
  await table.spot('seat:1').click();
  await expect(look).toContainText('Every sweep earns a free step');
  // It is gone before the next key can come, however slow the device.
  await look.evaluate((dialog) =>
    dialog.addEventListener('cancel', () => (document.body.dataset.lingered = String(dialog.isConnected))),
  );
  await page.keyboard.press('Escape');
  await expect(page.locator('body')).toHaveAttribute('data-lingered', 'false');
  await expect(table.spot('seat:1')).toBeFocused();
  await table.spot('hand:golden-egg').focus();
  await page.keyboard.press('i');
  await expect(look).toContainText('Mystery card');
  await table.button('Close').click();
  await table.spot('draw').hover();
  await expect(page.getByText('When it runs out')).toBeVisible();
});

test('tips can be turned on, and each is given once', async ({ sit, page }) => {
  const table = await sit(TOWN);
  const tip = page.locator('[data-coach]');
  await table.asks('action');
  await expect(tip).toHaveCount(0);
  await table.button('Log and menu').click();
  await page.getByRole('switch', { name: 'First-time tips' }).check();
  await table.button('Close').click();
  await tip.getByRole('button').click();
  await page.reload();
  await table.asks('action');
  await expect(tip).toHaveCount(0);
  await table.tap('hand:golden-egg', 'space:2');
  await expect(tip).toBeVisible();
});

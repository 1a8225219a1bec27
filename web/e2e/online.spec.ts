// Several people on devices of their own: joining, going offline, stand-ins, new links, emotes and a rematch.

import type { Page } from '@playwright/test';
import { oz, shortGame, town } from './harness/positions';
import { Server } from './harness/server';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { test as base, expect, withoutPauses } from './harness/test';

/** A server at which a second's absence counts as a minute's. */
const test = base.extend<object, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server({ STORYTABLE_ABSENCE_MS: '1000' });
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
});

async function join(page: Page, link: string, name: string, character: string): Promise<void> {
  if (page.url() !== link) await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.locator(`[data-character=${character}]`).click();
  await page.locator('[data-join]').click();
}

/** Cuts a page off without a word to either end, as a phone leaving the Wi-Fi does, and gives the way to do so. */
async function flaky(page: Page): Promise<(online: boolean) => void> {
  let online = true;
  await page.route('**/api/**', (route) => (online ? route.continue() : route.abort('internetdisconnected')));
  await page.routeWebSocket(/\/live$/, (socket) => {
    if (!online) return void socket.close();
    const server = socket.connectToServer();
    let dead = false;
    server.onMessage((message) => (dead ||= !online) || socket.send(message));
    socket.onMessage((message) => (dead ||= !online) || server.send(message));
  });
  return (now) => void (online = now);
}

test('three people join by one link, the ritual picks who starts, and they finish a game', async ({
  page,
  server,
  anotherDevice,
  watch,
}) => {
  // Each may tap at a table that another has just changed.
  watch.allow(/status of 409/);
  await withoutPauses(page);
  await page.goto('/new/wicked');
  await page.getByLabel('Name of who plays Elphaba').fill('Ana');
  for (const character of ['glinda', 'fiyero']) {
    await page
      .locator(`[data-character=${character}]`)
      .getByRole('radio', { name: /Invite/ })
      .check();
  }
  await page.getByRole('radio', { name: /^Wicked/ }).check();
  await page.getByRole('button', { name: 'Open the table' }).click();
  const table = await Table.shownOn(server, page);
  const link = await page.locator('[data-link]').inputValue();
  expect(link).toBe(`${server.url}/t/${table.id}`);

  const [ben, cleo] = [await anotherDevice(), await anotherDevice()];
  await join(ben, link, '<b>Ben</b>', 'nessarose');
  await expect(page.locator('[data-seat]').filter({ hasText: '<b>Ben</b>' })).toContainText('Ready');
  await join(cleo, link, 'Cleo', 'glinda');
  await cleo.getByRole('button', { name: /Cleo: .*Welcome to Oz/ }).click();

  for (const device of [page, ben, cleo]) await table.on(device).proceed();
  await table.on(cleo).asks('play');
  await table.on(cleo).shows('seat:0', /Cleo, you, pink/);
  await expect(table.prompt).toContainText('Cleo is playing');
  await Promise.all([page, ben, cleo].map((device, seed) => tapToTheEnd(device, { seed })));
});

test('of three players, one goes offline in the middle of a prompt and loses nothing', async ({
  sit,
  anotherDevice,
  watch,
}) => {
  watch.allow(/ERR_INTERNET_DISCONNECTED/);
  const [juicy, mallow] = [{ 'fickelgrubers-juicy-bar': 1, 'golden-egg': 1 }, { 'fudge-mallow': 2 }];
  const mike = await sit(town([{ hand: juicy }, { hand: mallow }, { hand: { 'honey-teacup': 2 } }]));
  const charlie = await mike.on(await anotherDevice()).open([1]);
  const phone = await anotherDevice();
  const setOnline = await flaky(phone);
  const veruca = await mike.on(phone).open([2]);

  await mike.tap('hand:fickelgrubers-juicy-bar', 'do:play');
  await charlie.tap('hand:fudge-mallow', 'confirm');
  await veruca.asks('give');
  setOnline(false);
  await veruca.tap('hand:honey-teacup', 'confirm');
  await expect(veruca.toast).toContainText('cannot be reached');
  await expect(phone.locator('[data-offline]')).toBeVisible();
  await expect(mike.prompt).toContainText('Veruca may give');
  await expect(mike.prompt.locator('[data-absent="2"]')).toBeVisible();

  setOnline(true);
  await expect(phone.locator('[data-offline]')).toBeHidden();
  await veruca.tap('hand:honey-teacup', 'confirm');
  await mike.tells('Veruca gave Honey Teacup to you');
  await charlie.tells('Veruca gave a card to Mike');
  await veruca.shows('seat:2', /\$7, 1 card/);
  await expect(mike.page.locator('[data-absent]')).toHaveCount(0);
});

test('one device takes two seats, a bot the last, and a latecomer can only watch', async ({
  sit,
  page,
  anotherDevice,
}) => {
  const host = await sit(shortGame('wicked', ['here', 'invited', 'invited', 'invited']));
  const [sofa, late] = [await anotherDevice(), await anotherDevice()];
  await late.goto(page.url());
  await join(sofa, page.url(), 'Ben', 'glinda');
  await sofa.locator('[data-join-here]').click();
  await join(sofa, page.url(), 'Cleo', 'fiyero');
  await expect(sofa.getByRole('listitem').filter({ hasText: 'On this device' })).toHaveCount(2);
  await host.button('Add a bot').first().click();
  await host.button(/^Silly/).click();
  await expect(page.locator('[data-seat="3"]')).toContainText('Silly bot');
  await expect(late.getByRole('heading', { name: 'The table is full' })).toBeVisible();
  await page.locator('[data-start]').click();
  await host.on(late).proceed();
  await host.on(late).shows('seat:2', /^Cleo/);
  await expect(late.locator('[data-state=open]')).toHaveCount(0);
});

test('a guest who is too late for the last seat is told so', async ({ sit, page, server, anotherDevice, watch }) => {
  watch.allow(/status of 409/);
  const table = await sit(shortGame('wicked', ['here', 'invited']));
  const guest = await anotherDevice();
  await guest.route(
    '**/seats',
    async (route) => {
      await server.call(`tables/${table.id}/seats/1`, { name: 'Quick' });
      await route.continue();
    },
    { times: 1 },
  );
  await join(guest, page.url(), 'Slow', 'glinda');
  await expect(guest.getByRole('status')).toContainText(/full|taken/);
  await expect(guest.getByRole('heading', { name: 'The table is full' })).toBeVisible();
});

test('a bot stands in for someone who has gone, until they open their link again', async ({ sit, anotherDevice }) => {
  const hand = { 'fudge-mallow': 4 };
  const table = await sit(town([{ hand }, { hand }], { turn: 1 }));
  await table.page.locator('[data-stand-in]').click();
  await table.asks('action');
  await expect(table.spot('seat:1').locator('[data-absent]')).toHaveAttribute('aria-label', 'a bot is standing in');
  await expect(table.hand).toHaveCount(4);

  await table.on(await anotherDevice()).open([1]);
  await expect(table.spot('seat:1').locator('[data-absent]')).toHaveCount(0);
  expect((await table.snapshot()).seats[1]).toMatchObject({ bot: null, standing_in: false });
});

test('the host issues a new link, which cancels the old and is announced', async ({ sit, anotherDevice, watch }) => {
  watch.allow(/status of 401/);
  const host = await sit(oz([[], [], []], { turn: 1 }));
  const third = await host.on(await anotherDevice()).open([2]);
  await host.button('Log and menu').click();
  await host.page.locator('[data-seat="1"] [data-new-link]').click();
  await host.button('Keep the old one').click();
  expect((await host.snapshot(1)).seat).toBe(1);
  await host.page.locator('[data-seat="1"] [data-new-link]').click();
  await host.button('Make a new link').click();
  await expect(third.toast).toContainText('new link for Glinda');

  const [found, lost] = [await anotherDevice(), await anotherDevice()];
  await found.goto(await host.page.locator('[data-link]').inputValue());
  await host.on(found).asks('play');
  await lost.goto(`/t/${host.id}#${host.tokens[1]}`);
  await expect(lost.getByText(/no longer works/)).toBeVisible();
  await expect(host.on(lost).prompt).toContainText('Glinda is playing');
  await expect(lost.locator('[data-state=open]')).toHaveCount(0);
});

test('a seat works in two tabs', async ({ sit, context }) => {
  const one = await sit(oz([[], []]));
  const two = await one.on(await context.newPage()).open([]);
  await one.tap('hand:lion-cub', 'set:0:0');
  await two.tells('You started a set');
  await two.tap('hand:wild', 'set:0:0');
  await one.shows('set:0:0', /Lion Cub, 2 cards/);
});

test('an emote reaches the other players and a television', async ({ sit, anotherDevice }) => {
  const elphaba = await sit(oz([[], []]));
  const glinda = await elphaba.on(await anotherDevice()).open([1]);
  const television = await elphaba.on(await anotherDevice()).open([]);
  const seen = [elphaba, television].map(({ page }) =>
    expect(page.locator('[data-bubble]')).toHaveText(/Glinda:\s*Thanks!/),
  );
  await glinda.button('Emotes').click();
  await glinda.button('Thanks!').click();
  await Promise.all(seen);
});

test('someone who walks off with the page open is replaced, and comes back with a tap', async ({
  sit,
  anotherDevice,
}) => {
  const hand = { 'fudge-mallow': 4 };
  const table = await sit(town([{ hand }, { hand }], { turn: 1 }));
  const gone = await table.on(await anotherDevice()).open([1]);
  await expect(table.page.getByText('Charlie has not moved for a while')).toBeVisible();
  await expect(gone.page.locator('[data-stand-in]')).toHaveCount(0);
  await table.page.locator('[data-stand-in]').click();
  await table.asks('action');
  await expect(gone.page.getByText('A bot is playing for you')).toBeVisible();
  await gone.page.locator('[data-reclaim]').click();
  await expect(table.spot('seat:1').locator('[data-absent]')).toHaveCount(0);
  expect((await table.snapshot()).seats[1]).toMatchObject({ bot: null, standing_in: false });
});

test('a seat that is handed to a bot stays so through a reload, until it is taken back', async ({ sit, page }) => {
  const table = await sit(town([{ hand: { 'fudge-mallow': 4 } }]));
  await table.button('Log and menu').click();
  await table.button('Give to a bot: Mike').click();
  await table.tells('It is Charlie’s turn');
  await page.reload();
  await page.locator('[data-reclaim]').click({ trial: true });
  expect((await table.snapshot()).seats[0]?.standing_in).toBe(true);
  await page.locator('[data-reclaim]').click();
  await expect(page.locator('[data-reclaim]')).toHaveCount(0);
  expect((await table.snapshot()).seats[0]?.bot).toBeNull();
});

test('two players of one name are told apart', async ({ sit, page }) => {
  const table = await sit({ ...town([{}, {}, {}]), names: ['Ada', 'Sam', 'Sam'] });
  const names = (await table.snapshot()).seats.map(({ shown_as }) => shown_as);
  expect(new Set(names).size).toBe(3);
  await table.button('Log and menu').click();
  await expect(page.locator('[data-seat] b')).toHaveText(names);
  expect(await table.spot('seat:2').getAttribute('aria-label')).toContain(`${names[2]}:`);
});

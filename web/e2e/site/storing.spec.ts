// The site's store: closing the tab, two tabs, storage that fails, and what an earlier release stored.

import type { Page } from '@playwright/test';
import { fillStorage, headlines } from '../harness/front';
import { oz, town } from '../harness/positions';
import type { SitePage } from '../harness/site';
import { fixture, restore } from '../harness/stored';
import { Table } from '../harness/table';
import { tapToTheEnd } from '../harness/tapper';
import { expect, test, withoutPauses } from '../harness/test';

const FUDGE = town([{ hand: { 'fudge-mallow': 2, 'golden-egg': 1 } }]);

/** The versions of a table's stored rows. */
const stored = ({ page, id }: Table): Promise<number[]> =>
  page.evaluate(async (id) => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const keys = await result(
      (await result(indexedDB.open('storytable'))).transaction('log').objectStore('log').getAllKeys(),
    );
    return (keys as [string, number][]).flatMap(([table, version]) => (table === id ? version : []));
  }, id);

test('a move is not shown until it is stored, and then outlasts its tab', async ({ sit, page, context }) => {
  const table = await sit(FUDGE);
  await table.asks('action');
  // Another transaction holds the store up, for as long as it goes on asking.
  const blocker = await page.evaluateHandle(async () => {
    const opening = indexedDB.open('storytable');
    await new Promise((done) => (opening.onsuccess = done));
    const [log, blocker] = [opening.result.transaction('log', 'readwrite').objectStore('log'), { on: true }];
    const ask = (): void => void (blocker.on && (log.count().onsuccess = ask));
    ask();
    return blocker;
  });
  await table.tap('hand:fudge-mallow', 'do:play');
  await page.waitForTimeout(1000);
  await expect(table.log).not.toContainText('Fudge');
  await blocker.evaluate((blocker) => (blocker.on = false));
  await table.tells('Fudge');
  await page.close();

  const later = table.on(await context.newPage());
  await later.page.goto('/');
  await later.page.getByRole('link', { name: /Carry on/ }).click();
  await later.asks('action');
  await expect(later.hand).toHaveCount(2);
});

test('two tabs show each other’s moves, and of two at once only one is made', async ({ sit, page, context }) => {
  const table = await sit(FUDGE);
  const other = await table.on(await context.newPage()).open([0]);
  await other.tap('hand:fudge-mallow', 'do:play');
  await table.tells('Fudge');

  // The third is deaf to the others, as in Safari 15.0, so that it answers a question that has gone.
  const deaf = table.on(await context.newPage());
  await deaf.page.addInitScript(() => Object.assign(globalThis, { BroadcastChannel: undefined }));
  await (await deaf.open([0])).asks('action');
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect(other.hand).toHaveCount(1);
  await deaf.tap('do:refill');
  await expect(deaf.toast).toContainText('Someone moved just before you');
  await expect(deaf.hand).toHaveCount(1);
  expect(await stored(table)).toEqual([0, 1, 2]);
  await expect(page.locator('[data-spot="hand:golden-egg"]')).toBeVisible();
});

test('two tabs that both make the bots’ moves end in one game', async ({ page, context, server }) => {
  const table = await Table.lay(server, page, { ...oz([[], []], { track: 9 }), players: ['random', 'random'] });
  const other = await context.newPage();
  await other.goto('/');
  const play = (tab: Page): Promise<string> =>
    tab.evaluate(async (id) => {
      const { watch, request } = (globalThis as SitePage).storytable;
      await new Promise<void>((done) =>
        watch(id, undefined, [], { snapshot: ({ winners }) => winners && done(), cancelled: done }),
      );
      return (await request('GET', `tables/${id}/record`)).text();
    }, table.id);
  await table.on(other).page.waitForFunction(() => 'storytable' in globalThis);
  const [first, second] = await Promise.all([play(page), play(other)]);
  expect(first.split('\n').length).toBeGreaterThan(5);
  expect(second).toBe(first);
  await page.reload();
  expect(await play(page)).toBe(first);
});

test('full storage is said, the game is saved as a file, and no gap is left once there is room', async ({
  sit,
  page,
}) => {
  const table = await sit(FUDGE);
  const makeRoom = await fillStorage(page);
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect(table.scene('This game is not being saved')).toContainText('storage is full');
  await table.button('Play on').click();
  await table.button('Log and menu').click();
  const [file] = await Promise.all([page.waitForEvent('download'), table.button('Save it as a file').click()]);
  await table.button('Close').click();
  expect(await stored(table)).toEqual([0]);

  await makeRoom();
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect.poll(() => stored(table)).toEqual([0, 1, 2]);
  await table.button('Log and menu').click();
  await expect(page.getByRole('dialog')).not.toContainText('storage is full');

  await page.goto('/past');
  await page.getByLabel('Open a file').setInputFiles(await file.path());
  await expect(page.getByRole('slider')).toHaveAttribute('max', '1');
});

test('a passing failure of the store is tried again unseen, and the browser is asked to keep it', async ({
  sit,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, 'persisted', true);
  });
  const table = await sit(FUDGE);
  await table.asks('action');
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      IDBObjectStore.prototype.add = add;
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('Fudge');
  expect(await stored(table)).toEqual([0, 1]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate('window.persisted')).toBe(true);
});

test('a log that the browser clears in mid-game is stored again whole', async ({ sit, page, server, context }) => {
  const table = await sit(FUDGE);
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('Fudge');
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: server.url, storageTypes: 'indexeddb' });
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect(table.hand).toHaveCount(1);
  expect(await stored(table)).toEqual([0, 1, 2]);
});

test('blocked storage is said, and a game is played to its end through a crash', async ({ page, server, watch }) => {
  watch.allow(/crash/);
  await page.addInitScript(() => {
    const refuse = (): never => {
      throw new DOMException('Storage is turned off.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: refuse });
  });
  await withoutPauses(page);
  await page.goto('/');
  await page.locator('[data-lesson=wicked]').click();
  const table = await Table.shownOn(server, page);
  await expect(page.getByText('This browser is blocking storage')).toBeAttached();
  await page.workers()[0]?.evaluate(() => void setTimeout(() => reportError(new Error('A crash.'))));
  await expect(table.toast).toContainText('crashed');
  await tapToTheEnd(page, { seed: 1 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('earlier games cannot be opened');
});

test('all that the release with past games stored opens', async ({ page, server }) => {
  await restore(page, 'site-2.json');
  await page.goto('/');
  await expect
    .poll(async () => Object.values(await headlines(page)))
    .toEqual(['Carry on with Golden Ticket', 'Carry on with Wicked']);
  await expect(page.locator('html')).toHaveClass(/large-text/);
  await expect(page.locator('[data-quick-start=golden-ticket]')).toContainText('Zoë as Charlie');
  await page.getByRole('link', { name: /Carry on with Golden Ticket.*Zoë/ }).click();
  await (await Table.shownOn(server, page)).asks('opening');
  await page.goto('/editions/wicked');
  await expect(page.getByRole('listitem')).toHaveText([/Zoë’s box.*Your box/s]);
  await page.goto('/past');
  await expect(page.locator('[data-past-game]')).toHaveText([/daily deal, aim 4/]);
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('the store of format 1 opens, and its games go on', async ({ page, server }) => {
  await restore(page, 'site-1.json');
  // By table: its version, and the hand on show.
  const { expected } = JSON.parse(fixture('site-1.json')) as {
    expected: Record<string, { version: number; cards: string[] }>;
  };
  expect(Object.keys(expected)).toHaveLength(2);
  for (const [id, { version, cards }] of Object.entries(expected)) {
    await page.goto('/');
    await page.getByRole('button', { name: '1 more' }).click();
    await page.locator(`a[href$="/t/${id}"]`).click();
    const table = await Table.shownOn(server, page);
    const hand = () => table.hand.evaluateAll((spots) => spots.map((spot) => spot.getAttribute('data-spot')).sort());
    await expect.poll(hand).toEqual(cards);
    await table.button('Undo').click();
    await expect.poll(async () => (await table.snapshot()).version).toBe(version + 1);
  }
});

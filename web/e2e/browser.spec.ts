// What the browser loads and keeps: the first page's weight, and stored data, sound or not.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Request } from '@playwright/test';
import { begin, box, button, exported } from './harness/editor';
import { fillStorage, headlines, openFile } from './harness/front';
import { town } from './harness/positions';
import { ROOT } from './harness/server';
import { fixture } from './harness/stored';
import { Table } from './harness/table';
import { expect, test } from './harness/test';

async function store(page: Page, entries: [key: string, text: string][]): Promise<void> {
  await page.goto('/favicon.svg');
  await page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
}

test('the first page is under 300 kB, and of the games it loads only the lids', async ({ page }) => {
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.locator('[data-quick-start]')).toHaveCount(2);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
  console.log(`The first page is ${Math.round(bytes / 1000)} kB.`);
  expect(bytes).toBeLessThan(300_000);

  const ofType = (...types: string[]): Request[] =>
    requests.filter((request) => types.includes(request.resourceType()));
  const pictures = ofType('image').filter((request) => !request.url().endsWith('/favicon.svg'));
  expect(pictures.map((request) => request.url())).toEqual(Array(2).fill(expect.stringContaining('/cover-')));
  for (const request of ofType('script', 'stylesheet')) {
    const text = (await (await request.response())?.text()) ?? '';
    expect(/scrumdidilyumptious|winged-monkeys|data-spot|crackle/.test(text), request.url()).toBe(false);
  }
});

test('a table loads nothing of the other game', async ({ sit, page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await (await sit(town([]))).asks('action');
  const code = (await Promise.all(scripts)).join();
  expect([code.includes('scrumdidilyumptious'), code.includes('winged-monkeys')]).toEqual([true, false]);
});

test('a page that is left while it loads does not go on with the next page’s address', async ({ server, page }) => {
  const table = await Table.lay(server, page, town([]));
  let release: (() => void) | undefined;
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('winged-monkeys')) await new Promise<void>((done) => (release = done));
    await route.fulfill({ response });
  });
  await page.goto('/rules/wicked');
  await expect.poll(() => release).toBeDefined();
  await page.evaluate((path) => {
    history.pushState({}, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `/t/${table.id}`);
  await page.locator('[data-spot]').first().waitFor();
  const catalog = page.waitForRequest('**/api/games/*');
  release?.();
  expect((await catalog).url()).toMatch(/\/wicked$/);
});

test('garbage in storage does no harm', async ({ page, server, watch }) => {
  watch.allow(/status of 40[14]/);
  const table = await Table.lay(server, page, town([]));
  const odd = { game: 'wicked', tokens: ['x', 7, {}], names: [1, null], seen: -3.5, visited: 1e99 };
  await store(page, [
    ['storytable.1.settings', '{"sound": "loud", "tipsRead": 4, "tips": tr'],
    ['storytable.1.table.a', '[1, 2'],
    ['storytable.1.table.b', '"text"'],
    ['storytable.1.table.c', JSON.stringify(odd)],
    ['storytable.1.table.d', JSON.stringify({ ...odd, game: 'chess' })],
    [`storytable.1.table.${table.id}`, JSON.stringify({ ...odd, tokens: [[], 'é\n'] })],
  ]);
  await page.goto('/');
  await expect.poll(() => headlines(page)).toEqual({ c: 'This game of Wicked has gone' });
  await table.open([0]);
  await table.tap('do:refill');
  await table.tells('You drew');
});

test('with storage turned off, the seats stay in the address, with a warning', async ({ page, server }) => {
  await page.addInitScript(() => {
    const refuse = (): never => {
      throw new DOMException('Storage is turned off.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto('/');
  await page.locator('[data-quick-start=wicked]').click();
  const table = await Table.shownOn(server, page);
  await page.reload();
  await table.proceed();
  await expect(page.locator('[data-unsaved]')).toContainText('your seat is kept in this page’s address');
  await table.asks('play');

  const shared = await Table.lay(server, page, town([]));
  await page.goto(`/t/${shared.id}#${shared.tokens.join()}`);
  await shared.scene('Pass the device to Mike').waitFor();
  await page.reload();
  await expect(shared.scene('Pass the device to Mike')).toBeVisible();
});

test('one button opens any of our files, and says what is wrong with any other', async ({ page }) => {
  await page.goto('/editions/wicked');
  await openFile(page, fixture('keepsake-2.json'));
  await expect(page.getByRole('listitem')).toHaveText([/Zoë’s box.*Your box/s]);
  await expect(page.locator('html')).toHaveClass(/large-text/);
  await openFile(page, Buffer.from(fixture('keepsake-2.json'), 'latin1'));
  await expect(page.getByRole('alert')).toContainText('mine.json could not be opened. It is not UTF-8 text.');
  await openFile(page, '{"shopping": ["fudge"]}');
  await expect(page.getByRole('alert')).toContainText('It is not a file from “Save to a file”');
  await openFile(page, readFileSync(join(ROOT, 'tests/fixtures/wicked.jsonl')));
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goto('/past');
  await openFile(page, readFileSync(join(ROOT, 'editions/wicked.toml')));
  await expect(page).toHaveURL(/\/edit\//);
});

test('an edition that is exported and opened again is the one that was here', async ({ page }) => {
  await begin(page, 'wicked');
  await button(page, 'Magic Lessons: 5 to check').click();
  await box(page, 'Title').fill('Tea Time');
  await button(page, 'Close').click();
  const [address, file] = [page.url(), await exported(page)];
  await page.goto('/editions/wicked');
  await openFile(page, file);
  await expect(page).toHaveURL(address);
  await page.goBack();
  await openFile(page, file.replace('Tea Time', 'Supper'));
  await expect(box(page, 'The edition’s name')).toHaveValue('My box 2');
});

test('a past game at no level that has a name is told in a sentence', async ({ page }) => {
  const seats = [{ name: 'Ana', character: 'elphaba', bot: null, here: true, won: false, score: 0 }];
  const past = { game: 'wicked', when: 1, seats, options: { wizard_start: 12 }, daily: null, whole: true };
  await store(page, [['storytable.1.past.a', JSON.stringify(past)]]);
  await page.goto('/past');
  await expect(page.locator('[data-past-game] b')).toHaveText('Lost at a custom level');
});

test('once a page has loaded whole, earlier reloads no longer lengthen its wait', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => sessionStorage.setItem('storytable.1.reloads', '6'));
  await page.goto('/');
  await page.locator('[data-quick-start=wicked]').waitFor();
  await page.clock.runFor(10_000);
  expect(await page.evaluate(() => sessionStorage.getItem('storytable.1.reloads'))).toBe('0');
});

test('a seat leaves the address once storage has taken it', async ({ page, server }) => {
  await page.goto('/');
  const makeRoom = await fillStorage(page);
  await page.locator('[data-lesson=golden-ticket]').click();
  const table = await Table.shownOn(server, page);
  await expect(page.locator('[data-unsaved]')).toBeVisible();
  await expect(page).toHaveURL(/#/);
  await table.button('Log and menu').click();
  await makeRoom();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await expect(page).not.toHaveURL(/#/);
  await expect(page.locator('[data-unsaved]')).toHaveCount(0);
});

test('Past games turns to the game that a file brought, and a name has one record however it is typed', async ({
  page,
}) => {
  await page.goto('/past');
  await openFile(page, fixture('keepsake-1.json').replace('"Gran"', '"gran"'));
  await expect(page.locator('[data-past-game]')).toHaveCount(2);
  await expect(page.locator('[data-standing]')).toHaveText([/Gran.*2 games · 1 win/s]);
});

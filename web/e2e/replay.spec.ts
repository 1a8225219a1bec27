// Replays: of a finished table, of a record opened from a file, and of one in a link, as the lab's report has.

import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { Town } from '../src/api/wire';
import { LAST_CHAPTER, oz, set, town } from './harness/positions';
import { ROOT } from './harness/server';
import { Table, recordOf } from './harness/table';
import { expect, test } from './harness/test';

const scrubber = (page: Page) => page.getByRole('region', { name: 'Replay' });
const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();

async function openFile(page: Page, text: string | Buffer): Promise<void> {
  await page.goto('/past');
  const file = { name: 'game.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.getByLabel('Open a file').setInputFiles(file);
}

async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path(), 'utf8');
}

const SHORT = recordOf({
  ...town([{ hand: { 'fudge-mallow': 2, 'golden-egg': 1 } }]),
  moves: ['play fudge-mallow', 'play fudge-mallow'],
});

test('a finished game is stepped through and downloaded', async ({ sit, page }) => {
  const table = await sit(LAST_CHAPTER);
  await table.tap('hand:wild', 'city');
  await table.tells('You sent a Wild');
  await table.tap('book');
  await table.proceed();
  await page.getByRole('link', { name: 'Review' }).click();
  const record = await download(page, 'Record');
  expect(
    record
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line).move),
  ).toEqual(['city wild', 'complete']);

  await press(page, 'Replay');
  await expect(scrubber(page)).toContainText('0/2');
  await press(page, 'Forward one move');
  await table.shows('city', /holds 1 of 3/);
  await table.tells('Elphaba sent a Wild');
  await page.keyboard.press('ArrowLeft');
  await table.shows('city', /holds 0 of 3/);
  await press(page, 'Play');
  await expect(scrubber(page)).toContainText('2/2');
  await expect(table.button('Play on')).toBeDisabled();
  expect(await download(page, 'Download the record')).toBe(record);
  // Play at the end starts again.
  await expect(table.button('Play')).toBeVisible();
  await press(page, 'Play');
  await expect(scrubber(page)).toContainText(/[01]\/2/);
});

for (const game of ['golden-ticket', 'wicked']) {
  test(`a ${game} file is scrubbed to its end, and survives a reload`, async ({ page }) => {
    const record = await readFile(join(ROOT, 'tests/fixtures', `${game}.jsonl`), 'utf8');
    const moves = record.trim().split('\n').length - 1;
    await openFile(page, record);
    await page.getByRole('slider', { name: 'Move' }).fill(`${moves}`);
    await expect(scrubber(page)).toContainText(`${moves}/${moves}`);
    await press(page, 'Back one move');
    await expect(scrubber(page)).toContainText(`${moves - 1}/${moves}`);
    await page.reload();
    await expect(scrubber(page)).toContainText(`${moves - 1}/${moves}`);
  });
}

test('a broken file is refused, with its line', async ({ page, watch }) => {
  watch.allow(/status of 4\d\d.*\/api\/(replays|records)/);
  await openFile(page, `${SHORT}\n{"move": "play golden-egg"}`);
  await expect(page.getByText(/line 4/)).toBeVisible();
  await openFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2]));
  await expect(page.getByText(/not UTF-8/)).toBeVisible();
  await openFile(page, SHORT.padEnd(5_000_000));
  await expect(page.getByRole('alert')).toContainText('4 MB');
});

for (const [saved, file] of [
  ['plainly', SHORT],
  ['in UTF-16 with CRLFs', Buffer.from(`\ufeff${SHORT.replaceAll('\n', '\r\n')}`, 'utf16le')],
] as const) {
  test(`play goes on from the middle of a record saved ${saved}`, async ({ page, server }) => {
    await openFile(page, file);
    await press(page, 'Forward one move');
    await expect(scrubber(page)).toContainText('1/2');
    await press(page, 'Play on');
    await press(page, 'Start');
    const table = await Table.shownOn(server, page);
    await expect(table.toast).toContainText('began from a saved record');
    const [toast, undo] = [await table.toast.locator('p').boundingBox(), await table.button('Undo').boundingBox()];
    expect(toast?.y).toBeGreaterThan((undo?.y ?? 0) + (undo?.height ?? 0));
    expect((await table.snapshot<Town>()).view.players[0]?.money).toBe(8);
    await table.tap('hand:golden-egg', 'do:play');
    await table.tells('You played Golden Egg');
  });
}

const WIZARD = {
  ...oz([[set('glinda-fied', 3)], [set('lion-cub', 2)]], { city: { 'poppy-field': 2 } }),
  moves: [{ move: 'city wild', chance: ['guards-at-the-door'] }],
};

test('a replay shows a Wizard card, with no sentence cut off, and Play on does not show it again', async ({
  page,
  server,
}) => {
  await openFile(page, recordOf(WIZARD));
  await press(page, 'Forward one move');
  await expect(page.getByRole('heading', { name: 'Guards at the Door' })).toBeVisible();
  const caption = page.locator('[data-caption]');
  await expect(caption).toBeInViewport({ ratio: 1 });
  await expect(caption).toHaveText(/\.\s+And \d+ more…\s*$/);
  await expect(page.getByRole('button', { name: 'Play on' })).toBeInViewport({ ratio: 1 });
  await caption.getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText('Glinda lost their “The Lion Cub” set');
  await press(page, 'Close');
  await press(page, 'Play on');
  await press(page, 'Start');
  await (await Table.shownOn(server, page)).asks('play');
});

test('Play on keeps a person in their own seat, whoever is to move', async ({ sit, page, server }) => {
  const table = await sit({ ...LAST_CHAPTER, moves: ['complete'] }, [1]);
  await page.goto(`/replay/${table.id}`);
  await press(page, 'Play on');
  await press(page, 'Start');
  const { seats } = await (await Table.shownOn(server, page)).snapshot();
  expect(seats.map(({ bot }) => bot)).toEqual(['casual', null]);
});

test('Play on from a file seats people and bots as its record says', async ({ page, server }) => {
  await openFile(page, SHORT.replace('{', '{"players": ["strong", "person"],'));
  await press(page, 'Play on');
  await press(page, 'Start');
  const { seats } = await (await Table.shownOn(server, page)).snapshot();
  expect(seats.map(({ bot }) => bot)).toEqual(['strong', null]);
});

const linkTo = (record: string | Buffer): string => `/replay#record=${gzipSync(record).toString('base64url')}`;

test('a link carries its record, and a damaged or swollen one is refused', async ({ page }) => {
  await page.goto(linkTo(SHORT));
  await expect(scrubber(page)).toContainText('0/2');
  await page.reload();
  await expect(scrubber(page)).toContainText('0/2');
  // These change only the fragment, so the page is not loaded again.
  await page.goto(linkTo(SHORT).slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.goto(linkTo(Buffer.alloc(5_000_000, ' ')));
  await expect(page.getByRole('alert')).toContainText('4 MB');
  await page.goto('/replay#record=%%%');
  await expect(page.getByRole('alert')).toContainText('damaged');
});

for (const words of ['simulate golden-ticket --players 2,3', 'compare wicked --option-b wizard_start=5']) {
  test(`the report of ${words} fits a phone, and its games open in the viewer`, async ({ page, server }, info) => {
    const binary = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/storytable');
    const file = info.outputPath('report.html');
    execFileSync(binary, [...words.split(' '), '--games', '40', '--report', file, '--viewer', server.url]);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.setContent(await readFile(file, 'utf8'));
    await page.getByText('All the numbers').first().click();
    await expect(page.getByRole('table').first()).toContainText(/Turns.* ± /);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

    const typical = (verb: string) => page.getByRole('link', { name: `${verb} a typical game` }).last();
    const [saved] = await Promise.all([page.waitForEvent('download'), typical('Download').click()]);
    const record = await readFile(await saved.path(), 'utf8');
    const [viewer] = await Promise.all([page.context().waitForEvent('page'), typical('Watch').click()]);
    await expect(scrubber(viewer)).toContainText(`0/${record.trim().split('\n').length - 1}`);
    expect(await download(viewer, 'Download the record')).toBe(record);
  });
}

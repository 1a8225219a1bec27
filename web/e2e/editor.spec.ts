// The edition editor, the lab behind it, and the way from an edition to a table.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Catalog, OzPieces } from '../src/api/wire';
import { audit } from './harness/audit';
import { addEffect, askingFor, begin, box, button, exported, field, left, turnTo } from './harness/editor';
import { overhear } from './harness/requests';
import { ROOT } from './harness/server';
import { restore } from './harness/stored';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { BOTH_HOSTS, expect, test, withoutPauses } from './harness/test';

test('a Wicked story is edited, tried in the lab, and played', BOTH_HOSTS, async ({ page, server }) => {
  await withoutPauses(page);
  await askingFor(page, { games: 60 });
  await page.goto('/');
  await page.locator('[data-more=wicked]').click();
  await page.getByRole('link', { name: /Own the box/ }).click();
  await button(page, 'Start from our cards').click();
  await button(page, 'Magic Lessons: 5 to check').click();
  const before = await left(page);

  await box(page, 'Title').fill('Tea <b>Time</b>');
  await box(page, 'Copies').fill('61');
  await expect(field(page, 'story[3].count').getByRole('alert')).toHaveText(
    'The number of copies must be from 1 to 60, not 61.',
  );
  await audit(page, 'a story with a fault');
  await button(page, 'Copies: one fewer').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await box(page, 'Cards in box 1').fill('2');
  await page.getByRole('radio', { name: 'clock' }).check();
  const card = page.getByRole('dialog').locator('.preview');
  await expect(card).toContainText(/60 in deck\s*Tea <b>Time<\/b>\s*2\s*2/);
  await expect(card.locator('img').first()).toHaveAttribute('src', /clock/);
  expect(await left(page)).toBe(before - 3);
  await button(page, 'It matches my box').click();
  await expect(box(page, 'Title')).toHaveValue('Ballroom Night');
  await button(page, 'Close').click();
  await expect(button(page, 'Tea <b>Time</b>: Checked')).toBeVisible();
  await expect(page.getByText('210 Story cards; the published total is 170')).toBeVisible();
  await turnTo(page, 'Other');
  await box(page, 'Track spaces').fill('4');
  await audit(page, 'the editor');

  await button(page, 'Run the lab').click();
  const report = page.frameLocator('iframe');
  await expect(report.getByRole('heading', { name: 'Findings' })).toBeVisible();
  await expect(report.locator('body')).toContainText('Tea <b>Time</b>');
  await expect(report.locator('header')).toHaveCSS('color', 'rgb(255, 244, 220)');
  await report.getByRole('link', { name: 'Games to watch' }).click();
  await expect(report.getByRole('heading', { name: 'Games to watch' })).toBeInViewport();
  const [replay] = await Promise.all([page.waitForEvent('popup'), report.locator('a.watch').first().click()]);
  await replay.locator('[data-spot]').first().waitFor();
  await replay.close();
  await audit(page, 'the report');
  await button(page, 'Close').click();

  await button(page, 'Play with it').click();
  await expect(page.getByLabel('Cards', { exact: true }).locator(':checked')).toHaveText('My box');
  await audit(page, 'setting up with an edition');
  await button(page, /^Start with/).click();
  const table = await Table.shownOn(server, page);
  const { pieces } = await server.call<Catalog<OzPieces>>(`tables/${table.id}/catalog`);
  expect(pieces.stories[3]).toMatchObject({ name: 'Tea <b>Time</b>', count: 60, picture: 'clock', stand_in: [] });
  await tapToTheEnd(page, { seed: 2 });
});

test('Wizard cards, chapters and characters are added from menus, and exported', async ({ page }) => {
  await begin(page, 'wicked');
  await turnTo(page, 'Wizard');
  await button(page, 'Add a Wizard card').click();
  await box(page, 'Title').fill('Flying Post');
  await addEffect(page, 'Add an effect', 'Draw … cards into the hand.');
  await box(page, 'Amount of effect 1').fill('3');
  await addEffect(page, 'Add an effect', 'The Wizard moves … spaces on.');
  const card = page.getByRole('dialog').locator('.preview');
  await expect(card).toContainText('Draw 3 cards into the hand. The Wizard moves 1 space on.');
  await audit(page, 'a Wizard card');
  await button(page, 'It matches my box').click();

  await turnTo(page, 'Book');
  await box(page, 'The introduction').fill('Once upon a time.');
  await audit(page, 'the book');
  await button(page, /^One Room, Two Trunks/).click();
  await box(page, 'Title').fill('Arrival');
  await button(page, 'Remove bonus 1').click();
  await addEffect(page, 'Add an effect to bonus 2', /by hand/);
  await box(page, 'Printed text of bonus 2').fill('Sing a song.');
  await expect(card).toContainText(/Empty the Emerald City\.\s*Or: Sing a song\./);
  await audit(page, 'a chapter');
  await expect(button(page, 'Move earlier')).toBeDisabled();
  await button(page, 'Move later').click();
  await expect(card).toContainText(/chapter 2 of \d\s*Arrival/);
  await button(page, 'Close').click();
  await expect(page.locator('.entry').nth(1)).toHaveAccessibleName(/^Arrival/);

  await turnTo(page, 'Cast');
  await button(page, 'Add a character').click();
  await box(page, 'Name').fill('Glinda');
  await page.getByRole('radio', { name: 'other…' }).check();
  await box(page, 'The colour’s name').pressSequentially('Sea Green');
  await audit(page, 'a character');
  await button(page, 'Done').click();
  await button(page, /^Fiyero/).click();
  await button(page, 'Remove this character').click();
  await button(page, 'Undo').click();

  await page.reload();
  const file = await exported(page);
  for (const part of [
    'introduction = "Once upon a time."',
    'id = "flying-post"\nname = "Flying Post"\ncount = 1\neffects = ["draw-cards 3", "wizard-forward 1"]',
    'bonuses = [["clear-city"], ["by-hand"]]\nbonus_texts = ["", "Sing a song."]\ntitle = "Arrival"',
    'id = "glinda-2"\nname = "Glinda"\ncolor = "sea green"',
    'name = "Fiyero"',
  ]) {
    expect(file).toContain(part);
  }
});

test('Golden Ticket’s counts are ticked off one by one, and a fault keeps it from the table', async ({ page }) => {
  await begin(page, 'golden-ticket');
  expect(await left(page)).toBe(19);
  await page.getByRole('checkbox', { name: 'Golden Egg matches my box' }).check();
  await box(page, 'Copies of Honey Teacup').fill('9');
  await expect(page.getByText('87 cards; the published total is 86')).toBeVisible();
  expect(await left(page)).toBe(17);
  await audit(page, 'the deck');
  await turnTo(page, 'Bars');
  await box(page, 'Tickets for 3 players').fill('0');
  await turnTo(page, 'Allowances');
  await button(page, 'Mike’s allowance: one more').click();
  await page.getByRole('switch', { name: /This is my box/ }).check();
  await button(page, 'Play with it').click();
  await expect(field(page, 'bars.3').getByRole('alert')).toHaveText(
    'The number of tickets must be from 1 to 5, not 0.',
  );
  // A file with a fault would not open again, so Export turns to the fault too.
  await turnTo(page, 'Cards');
  await button(page, 'Export').click();
  await box(page, 'Tickets for 3 players').fill('2');
  expect(await exported(page)).toMatch(/honey-teacup = 9\n[^]*mike = 6\n/);
  await box(page, 'Tickets for 3 players').fill('0');
  await page.goto('/');
  await page.locator('[data-quick-start=golden-ticket]').click();
  await expect(page.getByRole('status')).toContainText('“My box” needs fixing');
  await page.getByLabel('Cards', { exact: true }).selectOption('The usual cards');
  await expect(button(page, /^Start with/)).toBeVisible();
});

test(
  'a file opens however it was saved, and a broken one is refused with its line',
  BOTH_HOSTS,
  async ({ page, watch }) => {
    watch.allow(/422/);
    const text = readFileSync(join(ROOT, 'editions/golden-ticket.toml'), 'utf8');
    const open = (text: string): Promise<void> => {
      const buffer = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
      return page.getByLabel('Open a file').setInputFiles({ name: 'mine.toml', mimeType: 'text/plain', buffer });
    };
    await page.goto('/editions/golden-ticket');
    await open(text.replace('honey-teacup', 'hony-teacup'));
    await expect(page.getByRole('alert')).toContainText(/line 10: .*did you mean “honey-teacup”/);
    await open(text.replace('honey-teacup = 8', '"Honey Teacup" = 7'));
    await expect(box(page, 'Copies of Honey Teacup')).toHaveValue('7');
    await page.getByRole('link', { name: 'Back' }).click();
    await button(page, 'Copy Standard').click();
    await expect(box(page, 'The edition’s name')).toHaveValue('Standard 2');
    await page.goBack();
    await button(page, 'Delete Standard').waitFor();
    await audit(page, 'the list of editions');
    await button(page, 'Delete Standard').click();
    await button(page, 'Delete it').click();
    await page.reload();
    await expect(page.getByRole('listitem')).toHaveText([/Standard 2/]);
  },
);

test('a box stored by version 1 is the quick start’s, and its game keeps it through changes', async ({
  page,
  server,
}) => {
  await restore(page, 'editions-1.json');
  await page.goto('/');
  await page.locator('[data-quick-start=wicked]').click();
  const table = await Table.shownOn(server, page);
  await expect(table.scene('Introduction')).toContainText('It began at Gran’s.');
  await page.goto('/');
  await page.locator('[data-more=wicked]').click();
  await page.getByRole('link', { name: 'Your box: Gran’s box' }).click();
  await button(page, 'Tea Time: 1 to check').click();
  await box(page, 'Title').fill('Supper');
  await page.goto(`/t/${table.id}`);
  await table.proceed();
  await expect(table.spot('hand:tea-time')).toContainText('Tea Time');
  await expect(table.spot('hand:tea-time').locator('img').first()).toHaveAttribute('src', /clock/);
});

test('two tabs on one edition keep each other’s changes', async ({ page, context }) => {
  await begin(page, 'golden-ticket');
  const other = await context.newPage();
  await other.goto(page.url());
  await box(other, 'Copies of Golden Egg').fill('5');
  await expect(box(page, 'Copies of Golden Egg')).toHaveValue('5');
  await box(page, 'The edition’s name').fill('Ours');
  await expect(box(other, 'The edition’s name')).toHaveValue('Ours');
  expect([await left(page), await left(other)]).toEqual([18, 18]);
});

test('when storage is full it says so, and the draft can still be saved as a file', async ({ page }) => {
  await begin(page, 'golden-ticket');
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await box(page, 'The edition’s name').fill('A name far longer than the last');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await audit(page, 'full storage');
  expect(await exported(page)).toContain('name = "A name far longer than the last"');
});

test('a damaged edition in storage harms nothing else', async ({ page, watch }) => {
  watch.allow(/422/);
  await restore(page, 'editions-1.json');
  await page.evaluate(() => {
    localStorage.setItem('storytable.1.edition.a', '[1, 2');
    localStorage.setItem('storytable.1.edition.b', '{"edition": {"game": "wicked", "name": "Torn"}, "changed": 1e99}');
    localStorage.setItem('storytable.1.box.golden-ticket', '"17qc3p1ro7i0m"');
  });
  await page.goto('/editions/wicked');
  await expect(page.getByRole('listitem')).toHaveText([/Gran’s box/, /Torn/]);
  await page.getByRole('link', { name: /Torn/ }).click();
  await expect(page.getByRole('alert')).toContainText('is missing');
  await page.goto('/');
  await page.locator('[data-more=wicked]').click();
  await expect(page.getByRole('link', { name: /Your box/ })).toHaveCount(1);
});

test('the lab shows its progress, is cancelled, and then compares with our cards', async ({ page }) => {
  await begin(page, 'golden-ticket');
  await box(page, 'Copies of Golden Egg').fill('9');
  // Bots that think keep it at work until it is cancelled.
  await askingFor(page, { bot: 'strong' });
  await button(page, 'Run the lab').click();
  await expect(page.getByText(/^[1-9][\d,]* of 10,000 games/)).toBeVisible();
  await audit(page, 'the lab at work');
  await button(page, 'Cancel').click();
  await page.getByRole('radio', { name: /What changed/ }).check();
  await audit(page, 'the lab’s questions');
  await askingFor(page, { games: 20 });
  await page.getByRole('dialog').getByRole('button', { name: 'Run the lab' }).click();
  await expect(page.frameLocator('iframe').locator('.changes')).toContainText(/golden.egg.*2.*9/i);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download Report').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^<!DOCTYPE html>.*<style>/);
});

test('a place’s price is changed, shown against the box, played with and put back', async ({ page, server }) => {
  await begin(page, 'golden-ticket');
  const plain = await exported(page);
  await turnTo(page, 'Places');
  await box(page, 'Market, Side A: Price').fill('0');
  await expect(field(page, 'places.market.a.price')).toContainText('from 1 to 99');
  await box(page, 'Market, Side A: Price').fill('7');
  await expect(page.getByRole('region', { name: 'Market' })).toContainText('Buy 2 bars for $7');
  await expect(page.getByRole('radio', { name: /Places.*1 changed/ })).toBeChecked();
  await audit(page, 'the places');
  expect(await exported(page)).toContain('market = { a = { price = 7 } }');
  const editor = page.url();
  await button(page, 'Play with it').click();
  await button(page, /^Start with/).click();
  const table = await Table.shownOn(server, page);
  await table.proceed();
  await expect(table.spot('space:2')).toContainText('$7');
  await page.goto(editor);
  await turnTo(page, 'Places');
  await button(page, 'The box has 3: put it back').click();
  expect(await exported(page)).toBe(plain);
});

/** Runs the lab once, so that it knows its speed, and then asks it to tune. */
async function tune(page: Page, game: string, question: string, asking = {}): Promise<void> {
  await begin(page, game);
  await askingFor(page, { games: 150, ...asking });
  await button(page, 'Run the lab').click();
  await button(page, 'Ask again').click();
  const fit = async (): Promise<number> => Number(await page.locator('[data-fit]').getAttribute('data-fit'));
  const alone = await fit();
  await page.getByRole('radio', { name: question }).check();
  expect(await fit()).toBeLessThan(alone / 4);
  await page.getByRole('radio', { name: '4', exact: true }).first().check();
  await page.getByRole('dialog').getByRole('button', { name: 'Run the lab' }).click();
  await page.locator('[data-answer]').waitFor({ timeout: 60_000 });
}

test('the lab evens out the characters, and its answer is applied and, after a reload, taken back', async ({
  page,
}) => {
  // With fewer games, the gain could be luck and is not offered.
  await tune(page, 'golden-ticket', 'Even out the characters', { games: 800 });
  await button(page, 'Apply').click();
  await expect(page.frameLocator('iframe').locator('#findings')).toContainText('the search did not use');
  await expect(page.frameLocator('iframe').locator('.sides p')).toHaveText([/Before: My box/, /After: My box/]);
  await audit(page, 'the lab’s answer');
  await button(page, 'Close').click();
  await turnTo(page, 'Allowances');
  const tick = field(page, 'allowance.veruca').getByRole('checkbox');
  await expect(box(page, 'Veruca’s allowance')).not.toHaveValue('8');
  await expect(tick).not.toBeChecked();
  await page.reload();
  await turnTo(page, 'Allowances');
  await button(page, 'Run the lab').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Apply')).toBeVisible();
  await button(page, 'Close').click();
  await expect(box(page, 'Veruca’s allowance')).toHaveValue('8');
  await expect(tick).toBeChecked();
});

test('the lab offers no change that does not help, says that the aim is missed, and tunes only when asked', async ({
  page,
}) => {
  const asked: string[] = [];
  await overhear(page, (path, body) => path === 'lab' && asked.push(body));
  const vary = { 'places.market.b.price': [3, 4] };
  await tune(page, 'golden-ticket', 'Even out the characters', { games: 800, tune: { aim: 'even', vary } });
  await expect(page.locator('[data-answer]')).toContainText(/Keep what you have.*out of reach/s);
  await expect(button(page, 'Apply')).toHaveCount(0);
  await button(page, 'Close').click();
  await box(page, 'Copies of Golden Egg').fill('3');
  await askingFor(page, { games: 2 });
  await button(page, 'Run the lab').click();
  await expect(button(page, 'Ask again')).toBeVisible();
  await expect(page.locator('[data-answer]')).toHaveCount(0);
  expect(JSON.parse(asked.at(-1) ?? '')).not.toHaveProperty('tune');
});

test('the Wizard’s start is tuned from the next table’s, and Undo outlasts the lab', async ({ page }) => {
  const next = (): Promise<unknown> =>
    page.evaluate(
      () => (JSON.parse(localStorage.getItem('storytable.1.setup.wicked') ?? '') as { options: object }).options,
    );
  const options = { wizard_start: 8, city: 'last-resort' };
  await page.goto('/');
  await page.evaluate((text) => localStorage.setItem('storytable.1.setup.wicked', text), JSON.stringify({ options }));
  await tune(page, 'wicked', 'Make us win about this often');
  await expect(page.frameLocator('iframe').locator('.changes li')).toHaveText(/wizard_start: 8 → \d/);
  await button(page, 'Apply').click();
  await button(page, 'Close').click();
  await button(page, 'Run the lab').click();
  await button(page, 'Undo').click();
  expect(await next()).toEqual(options);
  await button(page, 'Apply').click();
  expect(await next()).toMatchObject({ city: 'last-resort' });
  await button(page, 'Ask again').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Run the lab' }).click();
  await expect(page.locator('[data-answer]')).toContainText('Keep the Wizard', { timeout: 60_000 });
  await expect(button(page, 'Apply')).toHaveCount(0);
});

test('the lab finds where the Wizard should start, and the next table has him there', async ({ page, server }) => {
  await page.goto('/new/wicked');
  await page.getByRole('radio', { name: /Cosy/ }).check();
  await tune(page, 'wicked', 'Make us win about this often');
  await button(page, 'Apply').click();
  const space = Number(/space (\d+)/.exec((await page.locator('[data-answer]').textContent()) ?? '')?.[1]);
  expect(Math.abs(space - 4)).toBeLessThanOrEqual(1);
  await page.goto('/new/wicked');
  await expect(page.getByLabel('The Wizard starts on')).toHaveValue(`${space}`);
  await page.goto('/');
  await expect(page.locator('[data-quick-start=wicked]')).toContainText('“My box”');
  await page.locator('[data-quick-start=wicked]').click();
  expect((await (await Table.shownOn(server, page)).snapshot()).options).toEqual({ wizard_start: space });
});

test('the evenly matched edition is offered at set-up, marked, and repeated by the quick start', async ({
  page,
  server,
}) => {
  await page.goto('/new/golden-ticket');
  await page.getByLabel('Cards', { exact: true }).selectOption({ label: 'Evenly matched' });
  await expect(page.getByText('not the printed game’s')).toBeVisible();
  await button(page, /^Start with/).click();
  await Table.shownOn(server, page);
  await page.goto('/');
  await expect(page.locator('[data-quick-start=golden-ticket]')).toContainText('“Evenly matched”');
  await page.locator('[data-quick-start=golden-ticket]').click();
  const table = await Table.shownOn(server, page);
  await table.proceed();
  await expect(table.spot('seat:0')).toBeVisible();
  await expect(page.getByLabel(/^Veruca/).first()).not.toHaveAccessibleName(/\$8/);
});

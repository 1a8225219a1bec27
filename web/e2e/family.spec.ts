// What brings a family back: the recap, the last set-up, past games, the daily deal and a fair start.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Oz, Town } from '../src/api/wire';
import { audit } from './harness/audit';
import { oz, set, town } from './harness/positions';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { BOTH_HOSTS, expect, test, withoutPauses } from './harness/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('the recap says what was done to you, and stays until you act', async ({ sit, page }) => {
  const hands: { hand: Record<string, number> }[] = [
    { hand: { 'fudge-mallow': 4 } },
    { hand: { 'exploding-candy': 1, 'fudge-mallow': 1 } },
  ];
  const table = await sit({ ...town(hands), moves: ['play fudge-mallow', 'play fudge-mallow'] });
  await table.play(1, 'play fudge-mallow', 'play exploding-candy');
  const recap = page.locator('[data-recap]');
  await expect(recap).toHaveText(['Charlie blew up 2 of your bars. Charlie got $3.']);
  await page.reload();
  await table.tap('hand:fudge-mallow');
  await expect(recap).toHaveCount(1);
  await table.tap('do:play');
  await expect(recap).toHaveCount(0);
  await table.button('Log and menu').click();
  const turns = page.getByRole('dialog').locator('summary');
  await expect(turns).toHaveText(['You put 2 bars back.', 'It is your turn.']);
  await expect(page.getByRole('dialog').getByText('Charlie played Fudge Mallow.')).toBeHidden();
  await turns.first().click();
  await expect(page.getByRole('dialog').getByText('Charlie played Fudge Mallow.')).toBeVisible();
});

test('the menu changes the bots’ speed', async ({ sit, page }) => {
  const table = await sit({ ...town([]), players: ['here', 'casual'], pace: 550 });
  await table.button('Log and menu').click();
  await page.getByRole('radio', { name: 'Brisk' }).check();
  await expect.poll(async () => (await table.snapshot()).pace).toBe(250);
});

test(
  'a bot leaves the card that is asked for, and says why it fills the city',
  BOTH_HOSTS,
  async ({ sit, page, server }) => {
    // Some Wizard cards would stop to ask something.
    const { edition } = await server.call<{ edition: object }>('games/wicked/edition');
    const wizard = [{ id: 'hurry', name: 'Hurry', count: 15, effects: ['wizard-forward 1'] }];
    const full = [set('magic-lessons', 1), set('ballroom-night', 1), set('winged-monkeys', 1)];
    const layout = oz([[], full], { hand: { 'pointed-hat': 1, 'lion-cub': 6 }, city: { 'poppy-field': 2 } });
    const table = await sit({ ...layout, edition: { ...edition, wizard }, players: ['here', 'casual'], pace: 1 });
    await table.spot('hand:pointed-hat').click({ button: 'right' });
    await table.button('Leave me this one').click();
    await table.tap('hand:lion-cub', 'set:0:0', 'hand:lion-cub', 'set:0:0');
    await expect(page.locator('[data-bubble]').filter({ hasText: 'filling the city' })).toBeAttached();
    await tapUntil(page, '[data-recap]');
    await expect(table.log).not.toContainText('Glinda sent Pointed Hat');
  },
);

/** Goes on from whatever scenes and choices come, until something shows. */
async function tapUntil(page: Page, selector: string): Promise<void> {
  await expect(async () => {
    if (!(await page.locator(selector).count()))
      await page.locator('dialog [data-choice]').first().click({ timeout: 500 });
    expect(await page.locator(selector).count()).toBeGreaterThan(0);
  }).toPass({ timeout: 15_000 });
}

test('the quick start shows and repeats the last set-up, with the next player first', async ({ page, server }) => {
  await page.goto('/new/golden-ticket');
  await page.getByLabel('Name of who plays Charlie').fill('Gran');
  await page.locator('[data-character=veruca]').getByText('Strong').click();
  await page.getByText('House rules').click();
  await page.getByLabel('Charlie starts with').selectOption('3');
  await button(page, 'Start with 3 players').click();
  const first = await Table.shownOn(server, page);
  await page.goto('/');
  for (const start of await page.locator('[data-quick-start]').all()) await expect(start).toBeInViewport({ ratio: 1 });
  const start = page.locator('[data-quick-start=golden-ticket]');
  await expect(start).toContainText('Gran as Charlie · 1 Casual bot · 1 Strong bot');
  await start.click();
  const second = await Table.shownOn(server, page);
  const [before, after] = [await first.snapshot<Town>(), await second.snapshot<Town>()];
  expect(after.seats).toEqual([...before.seats.slice(1), before.seats[0]]);
  expect([after.view.players[2]?.bars, after.pace]).toEqual([3, 550]);
});

test('set-up warns of a Silly teammate, has a level below Gentle, and hints for some seats', async ({
  page,
  server,
}) => {
  await page.goto('/new/wicked');
  const glinda = page.locator('[data-character=glinda]');
  await glinda.getByText('Silly').click();
  await expect(page.getByRole('alert')).toContainText('will lose you the game');
  await glinda.getByText('Here').click();
  await page.getByRole('switch', { name: 'Hints for Elphaba' }).uncheck();
  await page.getByRole('radio', { name: /Cosy/ }).check();
  await button(page, 'Start with 2 players').click();
  await button(page, /^Elphaba/).click();
  const table = await Table.shownOn(server, page);
  await table.proceed();
  await table.asks('play');
  await expect(table.button('Hint')).toHaveCount(0);
  expect((await table.snapshot<Oz>()).view.magic).toBe(6);
});

test(
  'a daily deal has one go, a par and a line to share, and goes to another device in a file',
  BOTH_HOSTS,
  async ({ page, server, context }) => {
    await withoutPauses(page);
    await page.addInitScript(() =>
      Object.assign(navigator, {
        share: async ({ text }: ShareData) => void (document.title = `${text}`.replaceAll('\n', ' ')),
      }),
    );
    const begin = async (): Promise<Table> => {
      await page.goto('/');
      await page.locator('[data-more=golden-ticket]').click();
      await page.locator('[data-daily-deal=golden-ticket]').click();
      return Table.shownOn(server, page);
    };
    const table = await begin();
    expect((await begin()).id).toBe(table.id);
    await tapToTheEnd(page, { seed: 1 });
    const { daily, scores } = await table.snapshot();
    await button(page, 'Share').click();
    await expect(page).toHaveTitle(
      RegExp(
        `^storytable daily deal, ${daily?.date}.* ${scores?.[0]} bars?, to the Strong bot’s ${daily?.par} bars?\\. [⬜🟨🍫]+$`,
        'u',
      ),
    );

    await page.goto('/past');
    await expect(page.locator('[data-past-game]')).toContainText(`aim ${daily?.par}`);
    await expect(page.locator('[data-standing=You]')).toContainText(/1 game · \d wins?/);
    await audit(page, 'past games');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
    const saved = readFileSync(await file.path(), 'utf8');
    const token = await page.evaluate(
      (id) => JSON.parse(localStorage[`storytable.1.table.${id}`]).tokens[0] as string,
      table.id,
    );
    expect(saved).not.toContain(token);

    // Under another id, so that no table can stand in for the file's own record.
    await page.evaluate(() => localStorage.clear());
    const other = await context.newPage();
    await other.goto('/past');
    const bring = (text: string) =>
      other
        .getByLabel('Open a file')
        .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await bring(saved.slice(0, -9));
    await expect(other.getByRole('alert')).toContainText('not a whole file');
    await bring(`\ufeff${saved.replaceAll(table.id, 'elsewhere')}`);
    await expect(other.getByRole('status')).toContainText('added 1 game');
    await other.locator('[data-past-game]').getByRole('link', { name: 'Replay' }).click();
    await expect(other.getByRole('slider')).toBeVisible();
  },
);

// Every later version must open this fixture too, so never change it to suit the code.
test('a file of format 1 fills the chart, which suggests the next level', async ({ page, server }) => {
  await page.goto('/past');
  await page.getByLabel('Open a file').setInputFiles(`${import.meta.dirname}/fixtures/keepsake-1.json`);
  await page.getByRole('radio', { name: 'Wicked' }).check();
  const standing = page.locator('[data-standing=Gran]');
  await expect(standing).toContainText('2 games · 1 win');
  await expect(standing.getByRole('img', { name: 'Beaten' })).toHaveCount(1);
  await button(page, 'Try next: 2 players, Daring').click();
  const { options, seats } = await (await Table.shownOn(server, page)).snapshot();
  expect([options, seats[0]?.name]).toEqual([{ wizard_start: 5 }, 'Gran']);
});

test('a Wizard card says what it takes, and not that it is a stand-in', async ({ server, page }) => {
  const { edition } = await server.call<{ edition: object }>('games/wicked/edition');
  const wizard = [{ id: 'raid', name: 'Raid', count: 15, effects: ['discard-largest'], stand_in: ['all'] }];
  const layout = { ...oz([[set('lion-cub', 2)], []], { city: { 'poppy-field': 2 } }), edition: { ...edition, wizard } };
  const table = await (await Table.lay(server, page, layout)).open([0]);
  await table.tap('hand:wild', 'city', 'confirm');
  await expect(page.locator('[data-taken]')).toHaveText('You lost your “The Lion Cub” set of 2.');
  await expect(table.scene(/^Wizard card/).locator('small')).toHaveCount(0);
  await table.proceed();
  await expect(page.getByTitle('Open the log')).toContainText('You lost your');
});

test('the deal is no news', async ({ sit }) => {
  const table = await sit({ game: 'golden-ticket', characters: ['violet', 'mike'] }, [1]);
  await table.tells('drew');
  await table.page.locator('[data-coach] button').click();
  await expect(table.prompt).toContainText('is hidden among');
  await expect(table.prompt).not.toContainText('drew');
  const shared = await sit({ game: 'golden-ticket', characters: ['violet', 'mike'] }, [0, 1]);
  await expect(shared.scene(/^Pass the device/)).not.toContainText('drew');
});

// The front page's Play deals what it says, whatever was stored.

import type { Page } from '@playwright/test';
import type { Oz } from '../src/api/wire';
import { begin, box, button } from './harness/editor';
import { LAST_CHAPTER, oz } from './harness/positions';
import { Table } from './harness/table';
import { expect, test } from './harness/test';

const play = (page: Page, game: string) => page.locator(`[data-quick-start=${game}]`);

/** As any release, or a file, may have left it. */
async function storeSetup(page: Page, game: string, setup: object): Promise<void> {
  await page.goto('/');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [
    `storytable.1.setup.${game}`,
    JSON.stringify(setup),
  ] as const);
  await page.reload();
}

test('Play and the table name the edition, and a box marked later takes its place', async ({
  page,
  server,
  context,
}) => {
  await begin(page, 'wicked');
  await box(page, 'The edition’s name').fill('Experiment');
  await button(page, 'Play with it').click();
  await button(page, /^Start with/).click();
  await Table.shownOn(server, page);
  await page.goto('/');
  await expect(play(page, 'wicked')).toContainText('“Experiment”');

  const other = await context.newPage();
  await begin(other, 'wicked');
  await other.getByRole('switch', { name: /This is my box/ }).check();
  await expect(play(page, 'wicked')).toContainText('“My box”');
  await play(page, 'wicked').click();
  const table = await Table.shownOn(server, page);
  expect(await server.call(`tables/${table.id}/catalog`)).toMatchObject({ edition: 'My box' });
});

test('the menu names the edition and the house rules, but not the built-in cards', async ({ sit, page, server }) => {
  const { edition } = await server.call<{ edition: object }>('games/wicked/edition');
  const layout = { ...LAST_CHAPTER, options: { wizard_start: 5, city: 'last-resort' } };
  const played = page.getByRole('dialog').locator('p', { hasText: 'This game:' });
  await (await sit(layout)).button('Log and menu').click();
  await expect(played).toHaveText('This game: Daring · City as a last resort');
  await (await sit({ ...layout, edition: { ...edition, name: 'Experiment' } })).button('Log and menu').click();
  await expect(played).toContainText('“Experiment”');
});

test('Play announces every option that it carries over', async ({ page, server }) => {
  const seats = [
    { character: 'charlie', player: 'strong' },
    { character: 'violet', player: 'here', name: 'Gran' },
  ];
  const options = {
    side_b: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    head_start: { violet: 10 },
    tickets: 1,
    wonka_moves: 'every-turn',
  };
  await storeSetup(page, 'golden-ticket', { seats, options, hints: false });
  await expect(play(page, 'golden-ticket')).toContainText(
    'Gran as Violet · 1 Strong bot · Side B · Violet +10 bars · 1 ticket · Restless Wonka · No hints',
  );
  await play(page, 'golden-ticket').click();
  expect((await (await Table.shownOn(server, page)).snapshot()).options).toEqual(options);
});

test('a set-up that the cards refuse is mended, on the button and at the table', async ({ page, server }) => {
  const seats = [
    { character: 'toto', player: 'genius' },
    { character: 'glinda', player: 'here' },
  ];
  const options = { wizard_start: 15, head_start: -1, flying: true };
  await storeSetup(page, 'wicked', { seats, options, pace: -5, edition: 'gone', level: 'Wizard on space 15' });
  await expect(play(page, 'wicked')).toContainText('You as Glinda · 1 Casual bot · Gentle');
  await play(page, 'wicked').click();
  const { view, pace } = await (await Table.shownOn(server, page)).snapshot<Oz>();
  expect([view.track, pace]).toEqual([1, 550]);
});

test('any other refusal leads to set-up', async ({ page, watch }) => {
  watch.allow(/422/);
  const seats = ['elphaba', 'glinda'].map((character) => ({ character, player: 'here', name: 'x'.repeat(200) }));
  await storeSetup(page, 'wicked', { seats });
  await play(page, 'wicked').click();
  await expect(page.getByLabel('Name of who plays Elphaba')).toBeVisible();
});

test('Harder after the lesson deals the level that it names', async ({ page, server }) => {
  const { position } = oz([[], []], { chapter: 4, magic: 17, hand: { 'lion-cub': 6 } });
  await page.route('**/api/tables', (route) => {
    const plan = route.request().postDataJSON() as { record?: string };
    // The lesson begins at its last move.
    const record = plan.record && JSON.stringify({ ...JSON.parse(plan.record), position });
    return route.continue({ postData: { ...plan, record } });
  });
  await page.goto('/');
  await page.locator('[data-lesson=wicked]').click();
  const lesson = await Table.shownOn(server, page);
  await lesson.tap('book');
  await lesson.proceed();
  await lesson.button('Harder: Tricky').click();
  await expect(page).not.toHaveURL(RegExp(lesson.id));
  expect((await (await Table.shownOn(server, page)).snapshot()).options).toEqual({ wizard_start: 3 });
});

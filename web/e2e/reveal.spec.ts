// The reveal: the server sends the outcome at once, and the page keeps it back until the bars are unwrapped.

import { LAST_BAR, town } from './harness/positions';
import type { Table } from './harness/table';
import { expect, test } from './harness/test';

const TAKE_IT = ['hand:scrumdidilyumptious-bar', 'do:play'];

async function expectNoSpoiler(table: Table): Promise<void> {
  await expect(table.button('Unwrap them all')).toBeVisible();
  const page = await table.page.content();
  expect(page).not.toMatch(/found a Golden|won a tour|game is over|spare ticket|struck gold|data-result|; \d Golden/);
  expect(await table.page.title()).not.toContain('Your move');
}

test('nothing tells who won until the unwrapping ends, even after a reload', async ({ sit, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const table = await sit(LAST_BAR);
  await table.tap(...TAKE_IT);
  await expect(table.scene('The reveal')).toContainText('18 bars · 51% chance');
  expect((await table.snapshot()).winners).toHaveLength(1);
  await expectNoSpoiler(table);
  await page.reload();
  await expectNoSpoiler(table);
  await page.goto('/');
  await page.getByRole('link', { name: /See how/ }).click();
  await expectNoSpoiler(table);
  await table.button('Unwrap them all').click();
  await table.button('Continue').click();
  await table.tells('won a tour');
  await expect(page.locator('[data-result]')).toContainText('You collected the most: 18 bars');
  await page.reload();
  await expect(page.locator('[data-result]')).toBeVisible();
});

test('the prompt to share is kept back too', async ({ sit }) => {
  const table = await sit(town([{ bars: 42, hand: { 'scrumdidilyumptious-bar': 1 } }, { bars: 0 }, { bars: 0 }]));
  await table.tap(...TAKE_IT);
  await expectNoSpoiler(table);
  await table.button('Unwrap them all').click();
  await table.button('Continue').click();
  await table.asks('share');
});

test('after a countdown on every device, the bars open one by one', async ({ sit, page, anotherDevice }) => {
  const table = await sit({ ...LAST_BAR, pace: 1 });
  const rival = await table.on(await anotherDevice()).open([1]);
  await table.tap(...TAKE_IT);
  await Promise.all([table, rival].map(({ page }) => page.getByRole('timer').waitFor()));
  const unwrap = table.button(/^Unwrap one/).and(page.locator(':not([data-guarded])'));
  await unwrap.waitFor();
  while (await table.button(/^Unwrap one/).isVisible()) await unwrap.press('Enter', { timeout: 1000 }).catch(() => {});
  await expect(table.scene('The reveal')).toContainText('struck gold');
  await expectNoSpoiler(rival);
  await table.button('Continue').click();
  await expect(page.locator('[data-result]')).toBeVisible();
});

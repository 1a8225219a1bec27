// Who is given tips without asking for them. A table's first seat is its host's, and the others are guests.

import type { Page } from '@playwright/test';
import { expect, test } from './harness/test';

const DEAL = { game: 'golden-ticket', characters: ['mike', 'charlie', 'violet'] };
const OPENING = /Keep cards that give bars or money/;

const tipOn = (page: Page) => page.locator('[data-coach]');

test('a first-time guest has the opening’s tip while picking ahead, and when asked', async ({ sit, page }) => {
  // Earlier releases stored this for everyone.
  await page.goto('/favicon.svg');
  await page.evaluate(() => localStorage.setItem('storytable.1.settings', '{"tips": false, "tipsRead": []}'));
  const table = await sit(DEAL, [1]);
  await expect(table.prompt).toContainText('Choose 1 card to discard');
  await expect(tipOn(page)).toContainText(OPENING);

  await table.play(0, /^discard/, /^discard/);
  await page.reload();
  await expect(table.prompt).toContainText('0 of 1');
  await expect(tipOn(page)).toContainText(OPENING);
  await table.button('OK').click();
  await expect(tipOn(page)).toHaveCount(0);
});

test('a guest can turn tips off for good', async ({ sit, page }) => {
  const table = await sit(DEAL, [1]);
  await expect(tipOn(page)).toBeVisible();
  await table.button('Log and menu').click();
  const tips = page.getByRole('switch', { name: 'First-time tips' });
  await expect(tips).toBeChecked();
  await tips.uncheck();
  await table.button('Close').click();
  await expect(tipOn(page)).toHaveCount(0);
  await page.reload();
  await table.asks('opening');
  await expect(tipOn(page)).toHaveCount(0);
});

test('a host has no tips, and nor has a guest who has played that game', async ({ sit, page }) => {
  for (const seat of [0, 1]) {
    const table = await sit(DEAL, [seat]);
    await table.asks('opening');
    await expect(tipOn(page)).toHaveCount(0);
  }
});

test('to have watched the game, or played the other, is not to have played it', async ({ sit, page }) => {
  await (await sit(DEAL, [])).tells('drew');
  const other = await sit({ game: 'wicked', characters: ['elphaba', 'glinda'] });
  await other.proceed();
  await other.asks('play');
  await sit(DEAL, [1]);
  await expect(tipOn(page)).toContainText(OPENING);
});

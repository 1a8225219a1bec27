// Whole games: from the front page, at random on a phone, guided, by keyboard, and over plain HTTP.

import { HOME_NETWORK_HOST } from './harness/chromium';
import { shortGame } from './harness/positions';
import { Table } from './harness/table';
import { seeded, tapToTheEnd, withShortMoments } from './harness/tapper';
import { BOTH_HOSTS, expect, test, withoutPauses } from './harness/test';

for (const game of ['golden-ticket', 'wicked']) {
  test(`${game} plays from one click on the front page to its result`, BOTH_HOSTS, async ({ page, server }) => {
    await withoutPauses(page);
    await page.goto('/');
    await page.locator(`[data-quick-start="${game}"]`).click();
    const table = await Table.shownOn(server, page);
    await page.unrouteAll();
    await tapToTheEnd(page, { seed: 1 });
    expect((await table.snapshot()).winners).not.toBeNull();
    await page.getByRole('link', { name: 'Games' }).click();
    await expect(page.locator('[data-quick-start]')).toHaveCount(2);
    await expect(page.getByRole('region', { name: 'Your unfinished games' })).toHaveCount(0);
  });

  test(`the guided game of ${game} gives its advice and reaches its end`, async ({ page, server }) => {
    await withoutPauses(page);
    await page.goto('/');
    await page.locator(`[data-lesson="${game}"]`).click();
    await expect(page.locator('[data-coach]')).toBeVisible();
    await page.unrouteAll();
    // The guide leaves one way open.
    await expect(page.locator('[data-spot^="hand:"][data-choice]')).toHaveCount(game === 'wicked' ? 1 : 2);
    const { id } = await Table.shownOn(server, page);
    const advice = new Set<string>();
    const check = async (): Promise<void> => {
      for (const text of await page.locator('[data-coach]').allTextContents()) advice.add(text);
    };
    await tapToTheEnd(page, { seed: 2, check });
    expect(advice.size).toBeGreaterThanOrEqual(5);

    // The review, opened afresh as from Past games, leaves alone the moves that the guide forced.
    await page.goto(`/review/${id}`);
    await expect(page.getByRole('group', { name: 'Whose game' })).toBeVisible();
    await expect(page.locator('[data-review]')).not.toContainText(
      game === 'wicked' ? /move [1-6](?!\d)/i : /move [1-3](?!\d)/i,
    );
  });
}

const TABLES: [game: string, bots: number, options: object][] = [
  ['golden-ticket', 1, {}],
  ['golden-ticket', 2, { side_b: [1, 2, 3, 4, 5, 6, 7, 8, 9], tickets: 5 }],
  ['golden-ticket', 4, { side_b: [3, 5, 6], wonka_moves: 'every-turn' }],
  ['wicked', 1, {}],
  ['wicked', 2, { city: 'last-resort' }],
  ['wicked', 3, { wizard_start: 8 }],
];

for (const [seed, [game, bots, options]] of TABLES.entries()) {
  test(`a fidgety tapper finishes ${game} for ${bots + 1} with ${JSON.stringify(options)}`, async ({ sit, page }) => {
    const players = ['here', ...Array.from({ length: bots }, (_, bot) => (bot % 2 ? 'random' : 'casual'))];
    const table = await sit(shortGame(game, players, options));
    await tapToTheEnd(page, { seed, fidgets: 0.15 });
    expect((await table.snapshot()).winners).not.toBeNull();
  });
}

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  for (const game of ['golden-ticket', 'wicked']) {
    test(`${game} plays over plain HTTP, as on home Wi-Fi`, async ({ page, server }) => {
      const { id, tokens } = await Table.lay(server, page, shortGame(game, ['here', 'casual']));
      await page.goto(`${server.url.replace('127.0.0.1', HOME_NETWORK_HOST)}/t/${id}#${tokens[0]}`);
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      await tapToTheEnd(page, { seed: 3 });
      await page.getByRole('button', { name: 'Play again' }).click();
      await expect(page).not.toHaveURL(new RegExp(id));
      await expect(page.locator('[data-choice]').first()).toBeVisible();
    });
  }
});

for (const game of ['golden-ticket', 'wicked']) {
  test(`${game} can be played by keyboard alone`, async ({ sit, page }) => {
    const table = await sit(shortGame(game, ['here', 'casual']));
    await withShortMoments(page);
    const random = seeded(4);
    const result = page.locator('[data-result]');
    // Tab is never needed: after each step the focus has to land on a choice by itself.
    const ready = page.locator(':is([data-choice], [data-state=picked]):focus, [data-result]').first();
    await page.locator('[data-choice]').first().waitFor();
    await page.keyboard.press('ArrowRight');
    for (await ready.waitFor(); !(await result.isVisible()); await ready.waitFor()) {
      for (let steps = Math.floor(random() * 4); steps > 0; steps -= 1) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
    }
    expect((await table.snapshot()).winners).not.toBeNull();
  });
}

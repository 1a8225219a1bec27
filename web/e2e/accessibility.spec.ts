// axe looks at every screen, dialog and cutscene. The live regions are checked wherever a test expects a prompt or a move.

import { audit } from './harness/audit';
import { CROWDED_OZ, CROWDED_TOWN, LAST_BAR, LAST_CHAPTER, shortGame, town } from './harness/positions';
import type { Table } from './harness/table';
import { expect, test, withoutPauses } from './harness/test';

async function auditDialog(table: Table, opener: () => Promise<void>, name: string): Promise<void> {
  await opener();
  await table.button('Close').waitFor();
  await audit(table.page, name);
  await table.button('Close').click();
}

async function auditLooks(table: Table, spots: string[]): Promise<void> {
  for (const spot of spots) await auditDialog(table, () => table.spot(spot).first().click({ button: 'right' }), spot);
}

test('the front page, with a game to carry on, and a page that is not there', async ({ sit, page }) => {
  await sit(town([]));
  await page.goto('/');
  await page.getByRole('link', { name: /Carry on/ }).waitFor();
  await audit(page, 'the front page');
  await page.goto('/nowhere');
  await page.getByRole('alert').waitFor();
  await audit(page, 'a problem');
});

test('the waiting room, for its host and for a guest', async ({ sit, page, anotherDevice }) => {
  const table = await sit(shortGame('wicked', ['here', 'invited']));
  await page.locator('[data-open-lan], [data-link]').first().waitFor();
  await audit(page, 'inviting');
  const guest = await table.on(await anotherDevice()).open([]);
  await audit(guest.page, 'joining');
  await guest.page.locator('[data-join]').click();
  await page.locator('[data-start]').click();
  await table.proceed();
  await guest.proceed();
  await guest.button('Emotes').click();
  await audit(guest.page, 'the emotes');
});

for (const game of ['golden-ticket', 'wicked']) {
  test(`${game}: the rules, setting up, the ritual and the guide`, async ({ page }) => {
    await page.goto(`/rules/${game}`);
    await page.getByRole('heading', { name: 'Our rulings' }).waitFor();
    // The pictures go by the titles that the server gives.
    await expect(page.locator('h3 img:not([src$=".svg"])')).toHaveCount(0);
    await expect(page.getByRole('listitem')).toHaveCount(0);
    await page.locator('details').evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
    await audit(page, 'the rules');
    await page.goto(`/new/${game}`);
    await page.getByRole('radio', { name: /Here/ }).nth(1).check();
    await page.getByRole('switch').first().check();
    await audit(page, 'setting up');
    await page.getByRole('button', { name: /^Start with/ }).click();
    await page.getByRole('dialog').waitFor();
    await audit(page, 'the ritual');
    await withoutPauses(page);
    await page.goto('/');
    await page.locator(`[data-lesson="${game}"]`).click();
    await page.locator('[data-choice]').first().waitFor();
    await audit(page, 'the guide');
  });
}

test('Golden Ticket: the table, its dialogs and its closer looks', async ({ sit, page }) => {
  const table = await sit(CROWDED_TOWN);
  await table.asks('action');
  await audit(page, 'the table');
  await auditLooks(table, ['hand:fudge-mallow', 'space:5', 'seat:0', 'pile', 'draw', 'discard']);
  await auditDialog(table, () => table.button('Rules').click(), 'the rules');
  await table.button('Log and menu').click();
  await auditDialog(table, () => table.button(/on another device/).click(), 'the menu');
  await table.button('Hint').click();
  await page.locator('[data-hint]').waitFor();
  await audit(page, 'a hint');
  await table.tap('hand:triple-cream-cup');
  await audit(page, 'a card selected');
  await table.tap('do:play', 'mat:0:fudge-mallow');
  await audit(page, 'a sweep');
});

test('Golden Ticket: the opening, a cover, and a question out of turn', async ({ sit, page }) => {
  await page.clock.install();
  const table = await sit({ ...shortGame('golden-ticket', ['here', 'here']), pace: 1 }, [0, 1]);
  await audit(page, 'the opening');
  await page.clock.fastForward('00:10');
  await table.scene(/^Pass the device/).waitFor();
  await audit(page, 'a cover');
  const hand = { 'invisible-gumdrop': 1 };
  const joining = await sit({ ...town([{ hand }, { hand }], { turn: 1 }), moves: ['play invisible-gumdrop'] });
  await joining.asks('join');
  await audit(page, 'joining in');
});

test('Golden Ticket on a laptop: the reveal, the result and the replay', async ({ sit, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const table = await sit(LAST_BAR);
  await table.tap('hand:scrumdidilyumptious-bar');
  await audit(page, 'the table');
  await table.tap('do:play');
  await table.button('Unwrap them all').waitFor();
  await audit(page, 'the reveal');
  await table.button('Unwrap them all').click();
  await audit(page, 'the gold');
  await table.button('Continue').click();
  await audit(page, 'the result');
  await page.getByRole('link', { name: 'Review' }).click();
  await table.button('Replay').click();
  await table.button('Play on').waitFor();
  await audit(page, 'the replay');
  await auditDialog(table, () => table.button('Play on').click(), 'playing on');
  await table.button('Review').click();
  await page.locator('[data-review]').waitFor();
  await audit(page, 'the review');
});

test('Wicked: the table, its closer looks and its cutscenes', async ({ sit, page }) => {
  const table = await sit(CROWDED_OZ);
  await table.asks('play');
  await audit(page, 'the table');
  await auditLooks(table, ['hand:lion-cub', 'set:1:0', 'seat:0', 'book', 'city', 'deck', 'track']);
  await table.tap('book');
  await table.scene('Chapter 1').waitFor();
  await audit(page, 'a chapter');
  await table.proceed();
  await table.asks('bonus');
  await audit(page, 'the bonuses');
  await table.tap('bonus:0', 'confirm', 'hand:wild', 'city');
  await audit(page, 'a warning');
  await table.tap('confirm');
  await table.scene(/^Wizard card/).waitFor();
  await audit(page, 'a Wizard card');
});

test('Wicked on a laptop: the Introduction, what was missed, and the result', async ({ sit, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await sit(shortGame('wicked', ['here', 'here']));
  await audit(page, 'the Introduction');
  const table = await sit({ ...LAST_CHAPTER, moves: ['city wild'] }, [1]);
  await page.goto('/');
  await table.play(0, 'trade 0 0');
  await page.goBack();
  await table.tells('traded');
  await audit(page, 'the table');
  await table.tap('book');
  await table.proceed();
  await audit(page, 'the result');
});

test('a refusal that comes while a dialog is open is announced from inside it', async ({ sit, page, watch }) => {
  watch.allow(/ERR_FAILED/);
  const table = await sit(CROWDED_OZ);
  await page.route('**/api/lan', (route) => route.abort());
  await table.button('Log and menu').click();
  await table.button(/Invite a television/).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be reached');
});

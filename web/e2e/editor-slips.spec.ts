// The editor under real hands: renaming, rearranging, mistyping, tapping twice, and leaving.

import type { Page } from '@playwright/test';
import { audit } from './harness/audit';
import { addEffect, askingFor, begin, box, button, exported, field, left, turnTo } from './harness/editor';
import { overhear } from './harness/requests';
import { Table } from './harness/table';
import { expect, test } from './harness/test';

const chapters = async (page: Page): Promise<string[]> =>
  (await page.locator('.entry b').allTextContents()).map((title) => title.replace(/^\d\. /, ''));

test('a renamed card and an inserted chapter are two changes, in the names that people see', async ({ page }) => {
  await askingFor(page, { games: 2, bot: 'random' });
  await begin(page, 'wicked');
  await button(page, /^Magic Lessons/).click();
  await box(page, 'Title').pressSequentially('!');
  await box(page, 'Title').fill('Tea Time');
  await button(page, 'Close').click();
  await turnTo(page, 'Book');
  await button(page, 'Add a chapter').click();
  await button(page, 'Move earlier').click();
  await button(page, 'Move earlier').click();
  await button(page, 'Close').click();
  expect(await exported(page)).toContain('id = "magic-lessons"\nname = "Tea Time"');

  await button(page, 'Run the lab').click();
  await button(page, 'Ask again').click();
  await page.getByRole('radio', { name: /What changed/ }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Run the lab' }).click();
  await expect(page.frameLocator('iframe').locator('.changes li')).toHaveText([
    'Story card “Magic Lessons” is renamed “Tea Time”',
    'For 2 players, chapter 4 “New Chapter” is added',
  ]);
});

test('a chapter keeps its title as others move, come and go, and leaves one book at a time', async ({ page }) => {
  await begin(page, 'wicked');
  await turnTo(page, 'Book');
  await turnTo(page, '4 players');
  const [one, two, ...rest] = await chapters(page);
  await button(page, /^One Room/).click();
  await expect(page.getByRole('dialog')).toContainText('changes in the books for 3 and 4 players');
  await button(page, 'Move later').click();
  await button(page, 'Close').click();
  await button(page, 'Add a chapter').click();
  await button(page, 'Close').click();
  await button(page, /^One Room/).click();
  await button(page, 'Remove this chapter').click();
  await expect(page.getByText('has left the book for 4 players, and stays in the book for 3')).toBeVisible();

  await page.reload();
  await turnTo(page, 'Book');
  expect(await chapters(page)).toEqual([one, two, ...rest]);
  await turnTo(page, '3 players');
  expect(await chapters(page)).toEqual([two, one, ...rest]);
  await turnTo(page, '4 players');
  expect(await chapters(page)).toEqual([two, ...rest, 'New Chapter']);
});

test('a fault that stops play is brought into view, wherever it is', async ({ page }) => {
  await begin(page, 'wicked');
  await button(page, /^Winged Monkeys/).click();
  await box(page, 'Magic from box 3').fill('1');
  await button(page, 'Close').click();
  await turnTo(page, 'Other');
  await button(page, 'Play with it').click();
  await expect(field(page, 'story[9].rewards').getByRole('alert')).toBeInViewport({ ratio: 1 });

  // One that belongs to no field.
  await box(page, 'Magic from box 3').fill('6');
  await box(page, 'Copies').fill('60');
  await button(page, 'Previous Story card').click();
  await box(page, 'Copies').fill('60');
  await expect(page.getByRole('dialog').locator('[data-fault=story]')).toBeInViewport({ ratio: 1 });
  await button(page, 'Close').click();
  await button(page, 'Export').click();
  await expect(page.locator('[data-fault=story]')).toBeInViewport({ ratio: 1 });
});

test('what is no whole number is never saved as another number', async ({ page }) => {
  await begin(page, 'golden-ticket');
  const [copies, before] = [box(page, 'Copies of Golden Egg'), await left(page)];
  for (const typed of ['1.5', '1,5', '3e1']) {
    await copies.focus();
    await copies.pressSequentially(typed);
    await expect(page.getByRole('status')).toContainText(`“${typed}” will not do`);
    await copies.blur();
    await expect(copies).toHaveValue('2');
    expect(await left(page)).toBe(before);
  }
  for (const [typed, read] of Object.entries({ '−3': '-3', '1000': '1000' })) {
    await copies.focus();
    await copies.pressSequentially(typed);
    await expect(field(page, 'deck.golden-egg').getByRole('alert')).toHaveText(
      `The number of copies must be from 0 to 15, not ${read}.`,
    );
    await copies.blur();
  }
});

test('five two-digit rewards show whole, in their fields and on the card', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await begin(page, 'wicked');
  await button(page, /^Shiz/).click();
  while (!(await box(page, 'Cards in box 5').count())) await button(page, 'Add a box').click();
  for (const number of [1, 2, 3, 4, 5]) {
    await box(page, `Cards in box ${number}`).fill(`2${number}`);
    await box(page, `Magic from box ${number}`).fill(`${number}8`);
  }
  const cut = await page
    .locator('dialog .box, dialog .box *, .entry .box')
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth && one.clientWidth > 0).map(({ outerHTML }) => outerHTML),
    );
  expect(cut).toEqual([]);
});

test('arrow keys add no effect, and a second tap checks no second card', async ({ page, server }) => {
  await page.clock.install();
  await begin(page, 'wicked');
  await turnTo(page, 'Wizard');
  await button(page, /^Guards/).click();
  await button(page, 'Add an effect').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'g']) await page.keyboard.press(key);
  await expect(button(page, /^Remove effect/)).toHaveCount(1);
  await addEffect(page, 'Add an effect', 'Gain … magic.');
  await expect(button(page, /^Remove effect/)).toHaveCount(2);

  const hands = new Table(server, page, '', []);
  for (const name of ['Remove effect 1', 'It matches my box']) {
    await button(page, name).click({ trial: true });
    await expect(page.locator('[data-guarded]')).toHaveCount(0);
    await hands.frozen(async () => {
      await hands.poke(button(page, name));
      await hands.poke(button(page, name));
    });
  }
  await button(page, 'Close').click();
  await expect(button(page, 'Guards at the Door: Checked')).toContainText('Gain 1 magic.');
  await expect(button(page, 'Whispers in the Hall: 3 to check')).toBeVisible();
});

test('removals are undone one by one, to exactly what was there', async ({ page }) => {
  await begin(page, 'wicked');
  const before = await exported(page);
  for (const name of [/^Poppy Field/, /^Shiz/]) {
    await button(page, name).click();
    await button(page, 'Remove this Story card').click();
    await expect(button(page, name)).toHaveCount(0);
  }
  await expect(page.locator('.entry')).toHaveCount(8);
  await audit(page, 'a removal that can be undone');
  await turnTo(page, 'Book');
  await button(page, /^One Room/).click();
  await button(page, 'Remove bonus 1').click();
  for (const what of ['Bonus 1', '“Shiz University”', '“Poppy Field”']) {
    await expect(page.getByRole('alert')).toHaveText(`${what} is removed.`);
    await button(page, 'Undo').click();
  }
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(page, 'Close').click();
  expect(await exported(page)).toBe(before);
});

test('Back closes what is on top, and a new card that is left blank goes', async ({ page }) => {
  await begin(page, 'wicked');
  await turnTo(page, 'Wizard');
  await button(page, 'Add a Wizard card').click();
  await button(page, 'Add an effect').click();
  await audit(page, 'the list of effects');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('New card');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.entry')).toHaveCount(11);
});

test('the second tap of a double tap reaches no control that has moved under it', async ({ page, server }) => {
  await page.clock.install();
  await begin(page, 'golden-ticket');
  const plain = await exported(page);
  await turnTo(page, 'Places');
  const hands = new Table(server, page, '', []);
  const twice = (x: number, y: number): Promise<void> =>
    hands.frozen(async () => {
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x, y);
    });
  await box(page, 'Market, Side A: Price').fill('7');
  const { x, width } = (await button(page, 'Market, Side A: Bars: one fewer').boundingBox())!;
  const back = button(page, 'The box has 3: put it back');
  await back.click({ trial: true });
  const { y, height } = (await back.boundingBox())!;
  await twice(x + width / 2, y + height / 2);
  expect(await exported(page)).toBe(plain);

  // A stepper that stays where it is takes both.
  const more = button(page, 'Market, Side A: Price: one more');
  await more.click({ trial: true });
  const place = (await more.boundingBox())!;
  await twice(place.x + place.width / 2, place.y + place.height / 2);
  await expect(box(page, 'Market, Side A: Price')).toHaveValue('5');
});

test('faults and warnings are sentences, in the names that an owner sees', async ({ page }) => {
  await begin(page, 'wicked');
  await button(page, /^Winged Monkeys/).click();
  await box(page, 'Cards in box 3').fill('40');
  await page.getByRole('radio', { name: 'other…' }).check();
  await box(page, 'The colour’s name').fill('pinc');
  await button(page, 'Close').click();
  await expect(page.locator('[data-warning]')).toHaveText([
    'Is this meant? No character has the colour of “Winged Monkeys”; did you mean “pink”?',
    'Is this meant? No set of “Winged Monkeys” can reach box 3: even with every Wild it has only 16 cards.',
  ]);
  await turnTo(page, 'Wizard');
  await button(page, /^Smoke/).click();
  await box(page, 'Amount of effect 1').fill('-3');
  await expect(page.getByRole('alert')).toHaveText('The amount must be from 1 to 255, not -3.');
  await button(page, 'Close').click();
  await turnTo(page, 'Book');
  await button(page, /^One Room/).click();
  await box(page, 'Magic to pay').fill('21');
  await expect(page.getByRole('alert')).toHaveText(
    'The cost must be from 1 to 20, not 21: a chapter costs some magic, and no more than the box holds.',
  );
});

test('the lab’s report outlasts a stray tap, Ask again and a reload, until the cards change', async ({ page }) => {
  let runs = 0;
  await overhear(page, (path) => (runs += Number(path === 'lab')));
  await askingFor(page, { games: 2, bot: 'random' });
  await begin(page, 'golden-ticket');
  const findings = page.frameLocator('iframe').getByRole('heading', { name: 'Findings' });
  const open = async (): Promise<void> => {
    await button(page, 'Run the lab').click();
    await expect(findings).toBeVisible();
  };
  await open();
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await page.mouse.click(2, 300);
  await open();
  await button(page, 'Ask again').click();
  await button(page, 'Back to the last report').click();
  await expect(findings).toBeVisible();
  await page.reload();
  await open();
  expect(runs).toBe(1);
  await button(page, 'Close').click();
  await box(page, 'Copies of Golden Egg').fill('3');
  await open();
  expect(runs).toBe(2);
});

test('a change asks the browser to keep its storage, and is flagged until it is exported', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.persisted = 'yes'));
  });
  const warning = page.getByText(/only in this browser|not exported/);
  await begin(page, 'golden-ticket');
  await expect(warning).toHaveCount(0);
  await box(page, 'Copies of Golden Egg').fill('3');
  await expect(page.locator('body')).toHaveAttribute('data-persisted', 'yes');
  await page.goBack();
  await expect(warning).toHaveText('Changes not exported');
  await page.goForward();
  await expect(warning).toContainText('only in this browser');
  await exported(page);
  await page.reload();
  await button(page, 'Export').waitFor();
  await expect(warning).toHaveCount(0);
});

test('an edition that another tab deleted is never swapped for a different one', async ({ page, context }) => {
  await begin(page, 'golden-ticket');
  await page.getByRole('switch', { name: /This is my box/ }).check();
  await begin(page, 'golden-ticket');
  const other = await context.newPage();
  const remove = async (): Promise<void> => {
    await other.goto('/editions/golden-ticket');
    await button(other, 'Delete My box 2').click();
    await button(other, 'Delete it').click();
  };
  await remove();
  await expect(page.getByRole('alert')).toContainText('deleted in another tab');
  await button(page, 'Play with it').click();
  await expect(page.getByLabel('Cards', { exact: true }).locator(':checked')).toHaveText('My box 2');
  await remove();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('no longer in this browser');
  await expect(button(page, /^Start with/)).toHaveCount(0);
  await page.getByLabel('Cards', { exact: true }).selectOption('The usual cards');
  await expect(button(page, /^Start with/)).toBeVisible();
});

// Puzzles: the path, solving on the real table, help, and whose progress it is.

import { readFileSync } from 'node:fs';
import { audit } from './harness/audit';
import { button } from './harness/editor';
import { openFile } from './harness/front';
import { followGuide, puzzlesOf, solve } from './harness/puzzles';
import { Table } from './harness/table';
import { BOTH_HOSTS, expect, test, type Page } from './harness/test';

const stones = (page: Page) => page.locator('[data-puzzle]');
const verdict = (page: Page) => page.locator('[data-solved]');

for (const game of ['golden-ticket', 'wicked']) {
  const puzzles = puzzlesOf(game);

  test(`${game}’s first puzzle earns a star, and leads to the next`, BOTH_HOSTS, async ({ server, page }) => {
    await page.goto('/');
    await page.locator(`[data-puzzles=${game}]`).click();
    await expect(stones(page)).toHaveCount(puzzles.length);
    await audit(page, 'the path');
    await page.getByRole('link', { name: 'Play puzzle 1' }).click();
    await button(page, 'Let me try').click();
    await expect(page.locator('[data-goal]')).toContainText(`0 of ${puzzles[0]?.goal}`);
    await audit(page, 'a puzzle');
    await solve(server, page, game, 1);
    await expect(verdict(page)).toHaveText('Solved!');
    await button(page, 'Next puzzle').dblclick();
    await expect(page).toHaveTitle(/^Puzzle 2 /);
    await page.goto(`/puzzles/${game}`);
    await expect(stones(page).first()).toHaveAttribute('data-puzzle', 'solved');
    await expect(page.getByRole('link', { name: 'Play puzzle 2' })).toBeVisible();
  });

  // `PUZZLES=all` plays every one.
  const numbers = puzzles.flatMap(({ idea }, index) =>
    process.env.PUZZLES || idea !== puzzles[index + 1]?.idea ? index + 1 : [],
  );
  test(`in ${game}, a nudge and then the answer lead through each stretch’s last puzzle`, async ({ page }) => {
    test.setTimeout(numbers.length * 30_000);
    for (const number of numbers) {
      await page.goto(`/puzzles/${game}/${number}`);
      if (puzzles[number - 1]?.idea !== puzzles[number - 2]?.idea) await button(page, 'Let me try').click();
      await button(page, 'Help').click();
      await expect(button(page, 'Show the answer')).toHaveCount(0);
      await button(page, 'Point at my next move').click();
      await expect(page.locator('.guide, .hinted')).toHaveCount(1);
      await button(page, 'Help').click();
      await button(page, 'Show the answer').click();
      await expect(page.locator('[data-answer] li').last()).toContainText('+');
      await expect(page.getByRole('dialog')).toContainText(/in step \d+, the most that you could get is \d+/);
      await button(page, 'Guide me through it').click();
      await followGuide(page);
      await expect(verdict(page), `puzzle ${number}`).toHaveText('Solved, with help!');
    }
  });
}

test('a wrong turn can be undone, is kept through a reload, and is said to be out of reach', async ({
  server,
  page,
}) => {
  const table = new Table(server, page, '', []);
  await page.goto('/puzzles/golden-ticket/5');
  await button(page, 'Let me try').click();
  const cards = page.locator('[data-spot^="hand:"]');
  await expect(cards).toHaveCount(2);
  await table.tap('hand:tug-o-war-taffy', 'do:play');
  await page.reload();
  await expect(cards).toHaveCount(1);
  await button(page, 'Help').click();
  await button(page, 'Point at my next move').click();
  await expect(page.getByRole('alert')).toContainText('out of reach');
  await button(page, 'Start again').click();
  await expect(cards).toHaveCount(2);
  await solve(server, page, 'golden-ticket', 5);
  // A reload does not wash the help away.
  await page.reload();
  await expect(verdict(page)).toHaveText('Solved, with help!');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(verdict(page)).toHaveCount(0);
  await page.goto('/puzzles/golden-ticket/599');
  await expect(page.getByRole('alert')).toBeVisible();
});

test('the count keeps up with a move that is half made', async ({ server, page }) => {
  await page.goto('/puzzles/golden-ticket/8');
  await new Table(server, page, '', []).tap('hand:fizzy-lifting-drink', 'do:play', 'space:1', 'do:use');
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await expect(page.locator('[data-goal]')).toContainText('6 of 9');
});

test('Wicked’s outline stays with the solver once both cards are played', async ({ server, page }) => {
  await page.goto('/puzzles/wicked/4');
  await solve(server, page, 'wicked', 4, 2);
  await expect(page.locator('[data-prompt]')).toContainText('Both cards are played');
  await expect(page.locator('.student.active')).toContainText('You');
});

test('the chapters can be read, with no help marked, when a tap on the book would turn its page', async ({ page }) => {
  await page.goto('/puzzles/wicked/20');
  await expect(page.locator('[data-spot=book][data-choice]')).toBeVisible();
  await button(page, 'Help').click();
  await button(page, 'Read the chapters').click();
  await expect(page.getByRole('dialog').getByRole('listitem').last()).toContainText('Wins');
  await page.goto('/puzzles/wicked');
  await expect(stones(page).nth(19)).toHaveAttribute('data-puzzle', '');
});

test('a named owner stays the solver, and picking a name takes nobody’s progress', async ({ page }) => {
  await page.goto('/favicon.svg');
  await page.evaluate((id) => {
    localStorage['storytable.1.settings'] = JSON.stringify({ name: 'Ben' });
    localStorage[`storytable.1.puzzle.${id}`] = JSON.stringify(['Ana', ''].map((name) => ({ name, mark: 'solved' })));
  }, puzzlesOf('wicked')[0]?.id);
  await page.goto('/puzzles/wicked');
  await expect(page.locator('[data-solver]')).toHaveText('Ben');
  for (const [name, count] of Object.entries({ 'No name': '1', Ben: '0' })) {
    await page.locator('[data-solver]').click();
    await button(page, name).click();
    await expect(page.locator('[data-solved-count]')).toHaveAttribute('data-solved-count', count);
  }
});

test('each name has its own progress, which goes to another device in the file', async ({
  server,
  page,
  anotherDevice,
}) => {
  const become = async (name: string): Promise<void> => {
    await page.goto('/puzzles/wicked');
    await page.locator('[data-solver]').click();
    await page.getByLabel('Another name').fill(name);
    await button(page, 'OK').click();
  };
  await page.goto('/puzzles/wicked/2');
  await solve(server, page, 'wicked', 2);
  await expect(verdict(page)).toHaveText('Solved!');
  await become('<b>Ana</b>');
  await expect(page.locator('[data-solved-count]')).toHaveAttribute('data-solved-count', '1');
  await become('Ben');
  await expect(page.locator('[data-solved-count]')).toHaveAttribute('data-solved-count', '0');
  await page.goto('/past');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);

  const other = await anotherDevice();
  await other.goto(`${server.url}/past`);
  await openFile(other, readFileSync(await file.path(), 'utf8'));
  await expect(other.getByText('That added 1 puzzle')).toBeVisible();
  await other.goto(`${server.url}/puzzles/wicked`);
  await expect(other.locator('[data-solver]')).toHaveText('<b>Ana</b>');
  await expect(stones(other).nth(1)).toHaveAttribute('data-puzzle', 'solved');
});

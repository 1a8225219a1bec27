// The Hint button, the bots' levels, and the review after a game.

import { BLUNDER, LAST_BARS, town } from './harness/positions';
import { Table } from './harness/table';
import { BOTH_HOSTS, expect, test } from './harness/test';

test('a hint says why, points at what to tap, and goes once the move is made', BOTH_HOSTS, async ({ sit, page }) => {
  const table = await sit(LAST_BARS);
  await table.asks('action');
  const place = await table.spot('space:9').boundingBox();
  await table.button('Hint').click();
  const hint = page.locator('[data-hint]');
  await expect(hint).toContainText('Play Scrumdidilyumptious Bar ×2. This way you can take the last 3 bars');
  expect(await table.spot('space:9').boundingBox()).toEqual(place);
  await table.asks('action');
  await table.shows('hand:scrumdidilyumptious-bar', /The coach’s pick/);
  await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
  await table.tells('collected 1 bar');
  await expect(hint).toBeHidden();
});

test('a purchase’s stepper moves to the number that the hint advises', async ({ sit, page }) => {
  const layout = town([{ money: 10, hand: { 'honey-teacup': 1, 'golden-egg': 1 } }]);
  const table = await sit({ ...layout, options: { side_b: [2, 5] } });
  await table.tap('hand:honey-teacup', 'space:2');
  for (let bars = 5; bars > 1; bars -= 1) await table.button('Fewer').click();
  await table.button('Hint').click();
  const advised = /Buy (\d) bars/.exec((await page.locator('[data-hint]').textContent()) ?? '')?.[1];
  await expect(table.spot(`do:buy:${advised}`)).toBeVisible();
});

test('a table is set up with a strong bot and no hints', async ({ page, server }) => {
  await page.goto('/new/wicked');
  await page.getByRole('radiogroup', { name: 'How well Glinda plays' }).getByLabel('Strong').check();
  await page.getByRole('switch', { name: 'Hints' }).click();
  await page.getByRole('button', { name: /^Start with/ }).click();
  const table = await Table.shownOn(server, page);
  await table.proceed();
  await table.asks('play');
  await expect(table.button('Hint')).toBeHidden();
  expect((await table.snapshot()).seats[1]?.bot).toBe('strong');
});

test('the review finds the blunder, and shows it on the table', BOTH_HOSTS, async ({ sit, page }) => {
  const table = await sit(BLUNDER);
  await page.goto(`/review/${table.id}`);
  const review = table.scene('How it went');
  await review.getByText('The charts').click();
  await expect(
    review.getByRole('img', { name: /Mike: the chance of a Golden Ticket was 54% at first, and 46% at the end/ }),
  ).toBeVisible();
  await review.getByRole('button', { name: 'Charlie', exact: true }).click();
  await expect(review).toContainText('Charlie’s chance of a Golden Ticket ended at 54%');
  await review.getByRole('button', { name: 'Mike', exact: true }).click();
  await review.getByRole('button', { name: /^Try move 1 again/ }).click();
  await table.tap('hand:scrumdidilyumptious-bar', 'do:pair');
  await expect(page.locator('[data-verdict=true]')).toContainText(/That is the coach’s move\. .*This way/);
  await table.tap('hand:scrumdidilyumptious-bar', 'space:9');
  await expect(page.locator('[data-verdict=false]')).toContainText('the move from the game');
  await table.button('Show me').click();
  for (const again of [false, true]) {
    if (again) await page.reload();
    await expect(page.locator('[data-caption]')).toContainText(
      /Played:.*walk.*Better: Play Scrumdidilyumptious Bar ×2/s,
    );
    await expect(table.spot('space:9')).toHaveAttribute('data-mark', 'played');
  }
  await page.goBack();
  await expect(review).toBeVisible();
  await page.goBack();
  await expect(review).toBeHidden();
  await table.button('Review').click();
  await expect(review).toBeVisible();
});

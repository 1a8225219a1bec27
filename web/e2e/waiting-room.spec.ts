// Before the deal, people come, go and make mistakes.

import type { Locator, Page } from '@playwright/test';
import { audit } from './harness/audit';
import { shortGame } from './harness/positions';
import { Table } from './harness/table';
import { expect, test } from './harness/test';

const room = (guests: number) => shortGame('wicked', ['here', ...Array<string>(guests).fill('invited')]);
const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });
const names = (page: Page): Locator => page.locator('[data-seat] b');

async function join(page: Page, link: string, name: string): Promise<void> {
  if (page.url() !== link) await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.locator('[data-join]').click();
}

test('the host opens a bot’s seat at once, and a guest’s after a question', async ({
  sit,
  page,
  anotherDevice,
  watch,
}) => {
  watch.allow(/status of 401/);
  await sit(room(1));
  const guest = await anotherDevice();
  await button(page, 'Add a bot').click();
  await button(page, /^Silly/).click();
  await guest.goto(page.url());
  await expect(guest.getByRole('heading', { name: 'The table is full' })).toBeVisible();
  await button(page, 'Remove Glinda').click();
  await join(guest, page.url(), 'Sam');
  await expect(button(guest, /^Remove/)).toHaveCount(0);
  await button(page, 'Remove Sam').click();
  await button(page, 'Open the seat').click();
  await expect(guest.getByRole('status')).toContainText('no longer yours');
  await join(guest, page.url(), 'Samuel');
  await expect(names(page)).toHaveText(['Elphaba', 'Samuel']);
});

test('a guest corrects their name and character, and then leaves', async ({ sit, page, anotherDevice }) => {
  await sit(room(1));
  const guest = await anotherDevice();
  await join(guest, page.url(), 'Grna');
  await button(guest, 'Change Grna').click();
  await expect(guest.getByLabel('Your name')).toHaveValue('Grna');
  await audit(guest, 'a seat being corrected');
  await guest.getByLabel('Your name').fill('Gran');
  await guest.locator('[data-character=fiyero]').click();
  await button(guest, 'Save').click();
  await expect(names(page)).toHaveText(['Elphaba', 'Gran']);
  await expect(page.locator('[data-seat="1"] > img')).toHaveAttribute('src', /fiyero/);
  await button(guest, 'Change Gran').click();
  await button(guest, 'Give up this seat').click();
  await expect(names(page)).toHaveText(['Elphaba', 'Empty seat']);
  await expect(guest.locator('[data-join]')).toBeVisible();
  await expect(guest.getByRole('status')).toBeEmpty();
  await guest.goto('/');
  await expect(guest.getByRole('link', { name: /Carry on/ })).toHaveCount(0);
});

test('a join whose answer is lost takes one seat, and the page finds it', async ({
  sit,
  page,
  anotherDevice,
  watch,
}) => {
  watch.allow(/ERR_FAILED/);
  await sit(room(2));
  const guest = await anotherDevice();
  await guest.route('**/seats', (route) => route.fetch().then(() => route.abort()));
  await join(guest, page.url(), 'Sam');
  await expect(button(guest, 'Change Sam')).toBeVisible();
  await expect(names(page).filter({ hasText: 'Sam' })).toHaveCount(1);
});

test('two guests who ask for one character at one moment both sit', async ({ sit, page, anotherDevice, watch }) => {
  watch.allow(/status of 409/);
  await sit(room(2));
  const guests = [await anotherDevice(), await anotherDevice()];
  const held: (() => void)[] = [];
  for (const guest of guests) {
    await guest.route('**/seats', (route) => void held.push(() => void route.continue()), { times: 1 });
    await guest.goto(page.url());
    await guest.locator('[data-character=glinda]').click();
    await join(guest, page.url(), 'Sam');
  }
  await expect.poll(() => held.length).toBe(2);
  held.forEach((release) => release());
  for (const guest of guests) await expect(guest.locator('[data-start]')).toBeVisible();
  expect(new Set(await names(page).allTextContents()).size).toBe(3);
});

test('guests do not all begin on the same character', async ({ sit, page, anotherDevice }) => {
  await sit(room(2));
  const guest = await anotherDevice();
  for (const [luck, character] of [
    [0.1, 'Glinda'],
    [0.9, 'Fiyero'],
  ] as const) {
    await guest.addInitScript((luck) => (Math.random = () => luck), luck);
    await guest.goto(page.url());
    await expect(guest.getByRole('radio', { name: character })).toBeChecked();
  }
});

test('a second tab knows of the seat taken in the first', async ({ server, page, context }) => {
  const { id } = await Table.lay(server, page, room(1));
  const second = await context.newPage();
  await second.goto(`/t/${id}`);
  await second.locator('[data-join]').waitFor();
  await join(page, `/t/${id}`, 'Sam');
  await expect(button(second, 'Change Sam')).toBeVisible();
  await expect(second.getByText('The table is full')).toHaveCount(0);
});

test('the rules open over the waiting room, and Back returns to what was typed', async ({ server, page }) => {
  await page.goto(`/t/${(await Table.lay(server, page, room(1))).id}`);
  await page.getByLabel('Your name').fill('Sam');
  await button(page, 'Read the rules meanwhile').click();
  await expect(page.getByRole('dialog')).toContainText('One hand for everyone');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByLabel('Your name')).toHaveValue('Sam');
});

test('a seat’s link to a waiting table is listed under today, and is put away only when asked twice', async ({
  sit,
  page,
}) => {
  await page.clock.setFixedTime('2030-06-15T12:00:00');
  await sit(room(1));
  await page.goto('/');
  const listed = page.getByRole('link', { name: /Carry on/ });
  await expect(listed).toContainText('Jun 15');
  await button(page, /^Put this game/).click();
  await button(page, 'Keep it').click();
  await expect(listed).toBeVisible();
  await button(page, /^Put this game/).click();
  await button(page, 'Put it away').click();
  await expect(listed).toHaveCount(0);
});

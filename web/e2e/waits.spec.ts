// Nobody's hidden page, open menu or setting gives a card away, or takes anything from another player.

import { LAST_CHAPTER, oz, town } from './harness/positions';
import { Table } from './harness/table';
import { BOTH_HOSTS, expect, setHidden, test } from './harness/test';

/** Longer than the table ever waits before it answers for someone. */
const SECRET_PAUSE = 4000;

test('a hidden page takes no hit by itself, and does a moment after it is back', BOTH_HOSTS, async ({ sit, page }) => {
  const layout = town([{ hand: { 'golden-egg': 1 } }, { hand: { 'exploding-candy': 1, 'golden-egg': 1 } }], {
    turn: 1,
  });
  const table = await sit({ ...layout, pace: 1 });
  await setHidden(page, true);
  await table.play(1, 'play exploding-candy');
  await table.asks('block');
  await page.waitForTimeout(SECRET_PAUSE);
  expect((await table.snapshot()).prompt.kind).toBe('block');
  await setHidden(page, false);
  await expect.poll(async () => (await table.snapshot()).prompt.kind).toBe('action');
});

for (const [where, seats] of [
  ['a phone', [0]],
  ['a shared device', [0, 2]],
] as const) {
  test(`half-chosen discards on ${where} outlast another player’s settings, and are made`, async ({
    sit,
    page,
    server,
  }) => {
    const table = await sit({ game: 'golden-ticket', characters: ['violet', 'mike', 'charlie'] }, [...seats]);
    if (seats.length > 1) await page.locator('[data-uncover]').click();
    await table.asks('opening');
    const open = page.locator('[data-spot^="hand:"][data-choice][data-state=open]');
    await open.first().click();
    await expect(table.prompt).toContainText('1 of 2');

    const changes = { standing: { standing: ['join'] }, 'seats/1/bot': {}, 'seats/1/reclaim': {}, pace: { pace: 550 } };
    for (const [route, body] of Object.entries(changes))
      await server.call(`tables/${table.id}/${route}`, body, table.tokens[1]);
    await expect(table.toast).toContainText('The bots now play');
    await expect(table.prompt).toContainText('1 of 2');
    await open.first().click();
    await table.tap('confirm');
    await expect.poll(async () => (await table.snapshot()).to_act).toBe(1);
  });
}

test(
  'giving a seat to a bot closes the menu, and an open menu then holds nothing',
  BOTH_HOSTS,
  async ({ sit, page }) => {
    const table = await sit({ ...oz([[], []]), pace: 800 });
    await table.button('Log and menu').click();
    await table.button('Give to a bot: Elphaba').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await table.button('Log and menu').click();
    await expect.poll(async () => (await table.snapshot()).to_act).toBe(1);
  },
);

test('a page that follows a rematch by itself leaves its seat with the bot', async ({ sit, page, server }) => {
  const table = await sit(LAST_CHAPTER, [1]);
  await server.call(`tables/${table.id}/seats/1/bot`, {}, table.tokens[1]);
  await table.play(0, 'complete');
  await table.proceed();
  await server.call(`tables/${table.id}/rematch`, {}, table.tokens[0]);
  await expect(page).not.toHaveURL(`/t/${table.id}`);
  const next = await Table.shownOn(server, page);
  await next.proceed();
  await page.locator('[data-reclaim]').click({ trial: true });
  expect(await next.snapshot()).toMatchObject({ notices: [], seats: [{ bot: null }, { standing_in: true }] });
});

test('a seat that was handed to a bot stays with it through Play again', async ({ sit, page, server }) => {
  const table = await sit(LAST_CHAPTER, [1]);
  await table.button('Log and menu').click();
  await table.button('Give to a bot: Glinda').click();
  await page.locator('[data-reclaim]').waitFor();
  await table.play(0, 'complete');
  await table.proceed();
  await table.button('Play again').click();
  await expect(page).not.toHaveURL(`/t/${table.id}`);
  const next = await Table.shownOn(server, page);
  await next.proceed();
  await page.locator('[data-reclaim]').click({ trial: true });
  expect(await next.snapshot()).toMatchObject({ notices: [], seats: [{ bot: null }, { standing_in: true }] });
});

test('a standing answer is named on its own seat’s screen as it is given', async ({ sit, server }) => {
  const layout = town([{}, { hand: { 'exploding-candy': 1, 'golden-egg': 1 } }], { turn: 1 });
  const table = await sit({ ...layout, pace: 1 });
  await server.call(`tables/${table.id}/standing`, { standing: [], declines: ['block'] }, table.tokens[0]);
  await server.call(`tables/${table.id}/signals`, { signal: 'hold' }, table.tokens[0]);
  await table.play(1, 'play exploding-candy', 'target 0');
  await expect(table.prompt).toContainText('Your answer is “Never”.');
});

// The board: a large screen with no seat, which is read from a sofa and never touched.

import type { Page } from '@playwright/test';
import { runUntil, stopClock } from './harness/clock';
import { CROWDED_OZ, CROWDED_TOWN, oz, set, town } from './harness/positions';
import { Table, type Layout } from './harness/table';
import { expect, test } from './harness/test';

const SCREENS = [
  [960, 540],
  [1024, 768],
  [820, 1180],
  [1920, 1080],
] as const;
const LONGEST = ['Alexandra', 'Bartholomew', 'Christabel', 'Dominique', 'Evangeline'].map((name) =>
  `${name} Wolfeschlegelsteinhausen-Montgomery`.slice(0, 40),
);

test.use({ viewport: { width: 1920, height: 1080 } });

/** Runs in the page. Lists words that are too small, cut off, or on top of others, and whatever is only for tapping. */
function measure(): string[] {
  const scene = document.querySelector('dialog[open]') ?? document.querySelector('main');
  if (!scene) return ['nothing is shown'];
  const least =
    28 * Math.min(Math.max(innerWidth, innerHeight) / 1920, Math.min(innerWidth, innerHeight) / 1080) - 0.01;
  const faults: string[] = [];
  const lines: { words: string; box: DOMRect }[] = [];
  const leaves = (inner: DOMRect, { left, top, right, bottom }: DOMRect): boolean =>
    inner.left < left - 1 || inner.top < top - 1 || inner.right > right + 1 || inner.bottom > bottom + 1;
  const passing = document.querySelectorAll('[popover], [data-bubble]');
  for (const element of [...scene.querySelectorAll('*'), ...passing]) {
    if (element.closest('.unseen, svg')) continue;
    const { fontSize, textOverflow, whiteSpace } = getComputedStyle(element);
    const size = parseFloat(fontSize);
    for (const node of element.childNodes) {
      const words = node instanceof Text ? node.data.trim() : '';
      const range = document.createRange();
      range.selectNode(node);
      // A player's name may end in an ellipsis.
      const mayEnd = textOverflow === 'ellipsis' && whiteSpace === 'nowrap';
      for (const line of words ? [...range.getClientRects()].slice(0, mayEnd ? 1 : undefined) : []) {
        const right = mayEnd ? Math.min(line.right, element.getBoundingClientRect().right) : line.right;
        // The letters themselves are less tall than their line.
        const box = new DOMRect(line.left, line.top + line.height / 2 - size * 0.35, right - line.left, size * 0.7);
        if (size < least) faults.push(`“${words}” has ${size} px`);
        if (leaves(box, new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`“${words}” is out of view`);
        for (let around: Element | null = element; around; around = around.parentElement) {
          const holds = around.matches('[data-spot], li, .panel') || getComputedStyle(around).overflow !== 'visible';
          if (holds && !words.startsWith('×') && leaves(box, around.getBoundingClientRect()))
            faults.push(`“${words}” is cut off`);
        }
        if (scene.contains(element)) lines.push({ words, box });
      }
    }
  }
  const pawns = [...scene.querySelectorAll('.pawn')].map((pawn) => ({
    words: 'a pawn',
    box: pawn.getBoundingClientRect(),
  }));
  for (const [index, { words, box }] of lines.entries()) {
    for (const {
      words: other,
      box: { left, top, right, bottom },
    } of [...lines.slice(index + 1), ...pawns]) {
      if (box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1)
        faults.push(`“${words}” meets “${other}”`);
    }
  }
  const shown = (selector: string) => [...scene.querySelectorAll(selector)].filter((one) => one.clientWidth > 0);
  if (lines.length === 0) faults.push('there are no words');
  const scrolls = (one: Element) => getComputedStyle(one).overflowY === 'auto' && one.scrollHeight > one.clientHeight;
  if ([scene, ...shown('*')].some(scrolls)) faults.push('something scrolls');
  if (shown('a, button:enabled').length > 1) faults.push('there is more than the menu to tap');
  if (shown('img[src*=card-back], img[src*=story-back], [data-watching]').length > 0) faults.push('there is clutter');
  return [...new Set(faults)];
}

async function expectLegible(page: Page, moment: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const message = `${moment}, at ${width}×${height}`;
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(measure), { message, timeout: 5000 })
      .toEqual([]);
  }
}

test.beforeEach(({ page }) => stopClock(page));

const named = (layout: Layout): Layout => ({ ...layout, names: LONGEST });
async function watchAt(table: Table): Promise<Table> {
  await table.page.goto(`/t/${table.id}`);
  await runUntil(table.page, '[data-spot], dialog');
  return table;
}

test('Golden Ticket is legible with five players on Side B, with an emote and a toast', async ({ server, page }) => {
  const layout = { ...named(CROWDED_TOWN), options: { side_b: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, pace: 1000 };
  const table = await watchAt(await Table.lay(server, page, layout));
  await page.clock.runFor(5000);
  await table.play(0, 'play fudge-mallow', /^play exploding-candy/, 'target 1');
  await runUntil(page, '[data-prompt=block]');
  await expect(page.locator('[data-news]')).toContainText('threw it at');
  await expectLegible(page, 'a town of five');
  await server.call(`tables/${table.id}/signals`, { signal: 'emote', id: 'cheer' }, table.tokens[4]);
  await server.call(`tables/${table.id}/seats/3/bot`, {}, table.tokens[3]);
  await expect(page.locator('[data-bubble], [popover]')).toHaveCount(2);
  await expect.poll(() => page.evaluate(measure)).toEqual([]);
});

test('Golden Ticket opens by itself for two, and a remote reaches the menu', async ({ server, page }) => {
  await watchAt(
    await Table.lay(server, page, named({ game: 'golden-ticket', characters: ['violet', 'augustus'], pace: 1000 })),
  );
  await expectLegible(page, 'the opening');
  await runUntil(page, '[data-spot]');
  await expect(page.getByText(`${LONGEST[0]} is not connected`)).toBeVisible();
  await expectLegible(page, 'a town of two');
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(1000);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Close' })).toBeFocused();
  await page.clock.runFor(1000);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('[data-language]')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});

test('the reveal and the result are legible, and come by themselves', async ({ server, page }) => {
  const children = [
    { bars: 11, hand: { 'scrumdidilyumptious-bar': 1 } },
    ...[12, 12, 12, 11].map((bars) => ({ bars })),
  ];
  const table = await watchAt(await Table.lay(server, page, { ...named(town(children)), pace: 1 }));
  await table.play(0, 'play scrumdidilyumptious-bar');
  await runUntil(page, 'dialog [data-bar]');
  await expectLegible(page, 'the countdown');
  await runUntil(page, '[data-bar=bar-open]');
  await expectLegible(page, 'the unwrapping');
  await runUntil(page, 'h2:has-text("struck gold")');
  await expectLegible(page, 'the gold');
  for (let now = await table.snapshot(); now.to_act !== null; now = await table.snapshot())
    await table.play(now.to_act, /^share/);
  await runUntil(page, '[data-result]');
  await expectLegible(page, 'the winners');
});

test('Wicked is legible with four players, and its scenes keep up with them', async ({ server, page }) => {
  const table = await watchAt(await Table.lay(server, page, named(CROWDED_OZ)));
  await expectLegible(page, 'an Oz of four');
  await table.play(0, 'complete');
  await expect(table.scene('Chapter 1')).toBeVisible();
  await expectLegible(page, 'a chapter');
  await runUntil(page, 'main:not(:has(~ dialog)) [data-spot="bonus:0"]');
  await expectLegible(page, 'the bonuses');
});

test('a Wizard card is legible, and goes soon after the players have gone on', async ({ server, page }) => {
  const boards = [
    [set('magic-lessons', 3), set('winged-monkeys', 2)],
    [set('glinda-fied', 2), set('shiz-university', 4), set('emerald-express', 1)],
  ];
  const table = await watchAt(
    await Table.lay(server, page, named(oz(boards, { magic: 3, city: { 'poppy-field': 2 } }))),
  );
  await expectLegible(page, 'an Oz of two');
  await table.play(0, /^city lion-cub/);
  await expect(page.getByRole('dialog')).toContainText('The Wizard takes a step');
  await expectLegible(page, 'a Wizard card');
  await server.call(`tables/${table.id}/seats/1/bot`, {}, table.tokens[1]);
  await expect(table.toast).toContainText(/bot/);
  await page.clock.runFor(2000);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Wicked’s first page and its result are legible, and a lost connection is told', async ({
  server,
  page,
  watch,
}) => {
  watch.allow(/WebSocket|ERR_/);
  await watchAt(await Table.lay(server, page, named({ game: 'wicked', characters: ['elphaba', 'glinda', 'fiyero'] })));
  await expectLegible(page, 'the introduction');
  await runUntil(page, '[data-spot]');
  await server.stop();
  await expect(page.locator('[data-offline]')).toBeVisible();
  await server.start();
  await expectLegible(page, 'no connection');

  const lost = oz([[set('magic-lessons', 4)], []], { track: 12, city: { 'poppy-field': 2 } });
  const table = await watchAt(await Table.lay(server, page, named(lost)));
  await table.play(0, /^trade/, /^city lion-cub/);
  await runUntil(page, '[data-result]');
  await expectLegible(page, 'a loss');
  await page.clock.runFor(1000);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Games' })).toBeVisible();
});

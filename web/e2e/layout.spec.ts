// The fullest tables on every size of screen: all in view, and big enough for a finger.

import type { Page } from '@playwright/test';
import { CROWDED_OZ, CROWDED_TOWN } from './harness/positions';
import { Table } from './harness/table';
import { withShortMoments } from './harness/tapper';
import { expect, test, withoutPauses } from './harness/test';
import { listenTo } from './harness/voices';

// Nearly every phone has a voice, and so a loudspeaker in its prompt.
test.beforeEach(({ page }) => listenTo(page));

const SCREENS = [
  [360, 640],
  [375, 553],
  [750, 342],
  [768, 1024],
  [1366, 768],
] as const;

/** Runs in the page. Lists everything that is out of view, under something else, or too small. */
function measure(): string[] {
  const faults: string[] = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push(`the page is ${scrollWidth}×${scrollHeight}`);
  const things = document.querySelectorAll<HTMLElement>('[data-spot], [data-choice], .prompt');
  if (document.querySelector('[data-guarded]')) faults.push('something has only just appeared');
  if (!document.querySelector('[data-choice]')) faults.push('there is no choice to measure');
  for (const thing of things) {
    const name = thing.dataset.spot ?? thing.dataset.do ?? thing.ariaLabel;
    const { left, top, right, bottom, width, height } = thing.getBoundingClientRect();
    const choice = thing.hasAttribute('data-choice');
    if (choice && Math.min(width, height) < 43.5) faults.push(`${name} is ${Math.round(width)}×${Math.round(height)}`);
    // Cards spread out to choose from may scroll within the town.
    if (/^(mat|discard):/.test(name ?? '')) continue;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      faults.push(`${name} is out of view`);
    } else if (choice && !thing.contains(document.elementFromPoint(left + width / 2, top + height / 2))) {
      faults.push(`${name} is covered`);
    }
  }
  return faults;
}

async function expectToFit(page: Page, moment: string): Promise<void> {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const message = `${moment}, at ${width}×${height}`;
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(measure), { message, timeout: 5000 })
      .toEqual([]);
  }
}

test('Golden Ticket fits with five players and a hand of twelve', async ({ sit, page, say }) => {
  const table = await sit(CROWDED_TOWN);
  await table.asks('action');
  await expect(table.hand).toHaveCount(12);
  await expectToFit(page, 'choosing a card');
  await table.tap('hand:scrumdidilyumptious-bar');
  await expectToFit(page, 'a card selected');
  await table.button(say.table_cancel_move()).click();
  for (const [card, kind] of [
    ['exploding-candy', 'target'],
    ['fickelgrubers-fudge', 'steal'],
    ['triple-cream-cup', 'sweep'],
    ['slugworth-sizzler', 'discard'],
  ] as const) {
    await table.tap(`hand:${card}`, 'do:play');
    await table.asks(kind);
    await expectToFit(page, kind);
    await table.button(say.table_cancel_move()).click();
  }
});

test('Wicked fits with four players and a hand of twelve', async ({ sit, page, say }) => {
  const table = await sit({ ...CROWDED_OZ, players: ['here', 'casual', 'casual', 'casual'] });
  await table.asks('play');
  await expectToFit(page, 'choosing a card');
  await table.tap('hand:wild');
  await expectToFit(page, 'a card selected');
  await table.tap('city');
  await expectToFit(page, 'a warning');
  await table.button(say.table_cancel_move()).click();
  await table.tap('book');
  await table.proceed();
  await table.asks('bonus');
  await expectToFit(page, 'a bonus');
});

/** Runs in the page. Lists words that leave the thing they are on, or lie under a pawn. */
function hiddenWords(): string[] {
  const pawns = [...document.querySelectorAll('.pawn')].map((pawn) => pawn.getBoundingClientRect());
  const things = '[data-spot=pile], [data-spot^="seat:"], [data-spot^="space:"]';
  return [...document.querySelectorAll(things)].flatMap((thing) => {
    const box = thing.getBoundingClientRect();
    const lines = [...thing.querySelectorAll('.left, .count, .purse b, .bars b, .sign > *, .brief, .now')];
    return lines.flatMap((line) => {
      const range = document.createRange();
      range.selectNodeContents(line);
      const { left, right } = range.getBoundingClientRect();
      const { top, bottom, width } = line.getBoundingClientRect();
      const spills = left < box.left || right > box.right;
      const covered = pawns.some(
        (pawn) => pawn.left < right && pawn.right > left && pawn.top < bottom - 1 && pawn.bottom > top + 1,
      );
      return width > 0 && (spills || covered) ? `“${line.textContent}” ${spills ? 'spills' : 'is under a pawn'}` : [];
    });
  });
}

test('with five players, no words spill over or lie under a pawn', async ({ sit, page }) => {
  for (const side_b of [[], [1, 2, 3, 4, 5, 6, 7, 8, 9]]) {
    await (await sit({ ...CROWDED_TOWN, options: { side_b } })).asks('action');
    await expect(page.locator('.pawn')).toHaveCount(6);
    for (const [width, height] of [[320, 568], ...SCREENS] as const) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(hiddenWords), { message: `at ${width}×${height}` }).toEqual([]);
    }
  }
});

test('the longest names leave every control in reach', async ({ sit, page }) => {
  const names = [...'ABCDE'].map((letter) => letter.padEnd(40, 'W'));
  // At a pace of 0 the table would answer the block at once.
  const table = await sit({ ...CROWDED_TOWN, names, pace: 1000 }, [0, 1]);
  await table.proceed();
  await table.asks('action');
  await expectToFit(page, 'choosing a card');
  await table.tap('hand:exploding-candy', 'do:play', 'seat:1');
  await table.asks('block');
  await expectToFit(page, 'a question that names two players');
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => page.evaluate(measure)).toEqual([]);
});

test('the log beside the board keeps to its end, unless the reader has scrolled back', async ({ sit, page, say }) => {
  await page.setViewportSize({ width: 1000, height: 560 });
  const table = await sit({ game: 'golden-ticket', characters: ['charlie', 'veruca'] });
  const log = page.getByRole('group', { name: say.table_log_contents() });
  const unread = (): Promise<number> => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  async function play(moves: number): Promise<void> {
    for (let made = 0; made < moves; made += 1) await table.play((await table.snapshot()).to_act ?? 0, /./);
  }
  // As when a scroll is reported late: the list has grown since.
  await log.evaluate((box) => {
    box.querySelector('ol')?.style.setProperty('padding-top', '900px');
    box.dispatchEvent(new Event('scroll'));
  });
  await play(3);
  await expect.poll(unread).toBeLessThan(2);

  await log.evaluate((box) => new Promise((told) => (box.addEventListener('scroll', told), box.scrollTo(0, 0))));
  const lines = await log.getByRole('listitem').count();
  await play(3);
  await expect.poll(() => log.getByRole('listitem').count()).toBeGreaterThan(lines);
  expect(await unread()).toBeGreaterThan(500);

  // Or after the log has gone, which must raise no error.
  const gone = await log.elementHandle();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => gone?.evaluate((box) => box.isConnected)).toBe(false);
  await gone?.evaluate((box) => box.dispatchEvent(new Event('scroll')));
});

/** Runs in the page. Lists lines of the recap that are cut, and names and pawns that cannot be made out. */
function illegible(): string[] {
  const boxOf = (thing: Element | null): DOMRect => thing?.getBoundingClientRect() ?? new DOMRect();
  const lines = [...document.querySelectorAll('[data-recap]:not([hidden])')];
  const cut = lines.filter((line) => boxOf(line).bottom > boxOf(line.parentElement).bottom);
  const unnamed = [...document.querySelectorAll('[data-spot^="seat:"] .name')].filter((name) => !boxOf(name).width);
  const specks = [...document.querySelectorAll('.pawn')].filter((pawn) => boxOf(pawn).width < 24);
  return [...cut, ...unnamed, ...specks].map(({ outerHTML }) => outerHTML);
}

const OZ_ROUND = [
  ['play magic-lessons 0', 'play magic-lessons 0'],
  ['play glinda-fied 0', 'play winged-monkeys 1'],
  ['play shiz-university 0', 'play lion-cub 1'],
  ['play perfect-couple 0', 'play wild 0'],
];
const TOWN_ROUND = [['play fudge-mallow', 'play fudge-mallow'], ...Array<string[]>(4).fill(['walk honey-teacup 8'])];

for (const [crowded, round] of [
  [CROWDED_OZ, OZ_ROUND],
  [CROWDED_TOWN, TOWN_ROUND],
] as const) {
  const seats = round.length;
  test(`a tip, a recap and large text leave all in view at a table of ${seats}`, async ({ sit, page, say }) => {
    await page.addInitScript(() => localStorage.setItem('storytable.1.settings', '{"largeText": true, "tips": true}'));
    const table = await sit({ ...crowded, players: Array<string>(seats).fill('here') });
    await expect(page.locator('html')).toHaveClass(/large-text/);
    for (const [seat, moves] of round.entries()) {
      await table.play(seat, ...moves);
      while ((await table.snapshot()).to_act === seat) await table.play(seat, /^(skip|refill)$/);
    }
    await expectToFit(page, 'a tip');
    await page.locator('.banner button').click();
    await expect(page.locator('[data-recap]').first()).toBeAttached();
    await expectToFit(page, 'a recap');
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(illegible), { message: `at ${width}×${height}` }).toEqual([]);
    }
    await page.setViewportSize({ width: 375, height: 553 });
    await page.getByTitle(say.table_recap_title()).click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(seats - 1);
  });
}

test('sideways, the words of a card that is picked are all in view', async ({ sit, page }) => {
  await page.setViewportSize({ width: 750, height: 342 });
  await (await sit({ game: 'golden-ticket', characters: ['violet', 'mike'] })).asks('opening');
  await page.locator('[data-spot^="hand:"][data-choice]').first().click();
  await expect(page.locator('.caption')).toBeInViewport({ ratio: 1 });
});

async function lessonInLargeText(page: Page, game: string, width: number, height: number): Promise<void> {
  await page.addInitScript(() => localStorage.setItem('storytable.1.settings', '{"largeText": true}'));
  await page.setViewportSize({ width, height });
  await withoutPauses(page);
  await page.goto('/');
  await withShortMoments(page);
  await page.locator(`[data-lesson=${game}]`).click();
}

test('on the smallest phone, the guide leaves the pawns room to be made out', async ({ page, server }) => {
  await lessonInLargeText(page, 'golden-ticket', 375, 553);
  const table = await Table.shownOn(server, page);
  const first = ['hand:scrumdidilyumptious-bar', 'do:pair', 'hand:slugworth-sizzler', 'space:2', 'do:use'];
  for (const spot of [...first, 'hand:fickelgrubers-fudge', 'space:3', 'do:use', 'do:skip', 'do:refill']) {
    await expect(table.spot(spot).and(page.locator('[data-choice]')).first()).toBeVisible();
    await expect.poll(() => page.evaluate(measure), { message: spot }).toEqual([]);
    const pawn = page.locator('.pawn').first();
    await expect.poll(async () => (await pawn.boundingBox())?.height, { message: spot }).toBeGreaterThan(24);
    await table.tap(spot);
  }
});

test('sideways, the cards in Wicked’s lesson keep their names', async ({ page, server, say }) => {
  await lessonInLargeText(page, 'wicked', 750, 342);
  const table = await Table.shownOn(server, page);
  await table.tap('hand:magic-lessons');
  await expect(table.button(say.table_cancel_move())).toBeVisible();
  await expect.poll(() => page.evaluate(measure)).toEqual([]);
  await expect(table.hand.locator('.name:visible')).toHaveCount(6);
});

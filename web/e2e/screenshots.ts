// Takes the README's pictures, at prepared positions a few turns into a game. `scripts/screenshots` runs it.

import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { oz, set, town } from './harness/positions';
import { ROOT } from './harness/server';
import { Table, type Layout } from './harness/table';
import { expect, test } from './harness/test';
import { TELEVISION } from './harness/together';

/** The bots are named as bots, but never get to move. */
const STILL = { players: ['here', 'casual', 'casual', 'casual'], pace: 600_000 };

const TOWN: Layout = {
  ...town(
    [
      {
        character: 'charlie',
        space: 6,
        money: 7,
        bars: 7,
        hand: { 'scrumdidilyumptious-bar': 2, 'fizzy-lifting-drink': 1, 'exploding-candy': 1, 'golden-egg': 1 },
        mat: { 'honey-teacup': 1, 'fudge-mallow': 1, 'slingshot-gum': 1, 'lickable-wallpaper': 2 },
      },
      {
        character: 'veruca',
        space: 3,
        money: 8,
        bars: 6,
        hand: { 'fudge-mallow': 2, 'honey-teacup': 1, 'invisible-gumdrop': 2 },
        mat: { 'three-course-chewing-gum': 1 },
      },
      {
        character: 'augustus',
        space: 4,
        bars: 5,
        hand: { 'scrumdidilyumptious-bar': 1, 'triple-cream-cup': 2, 'licorice-loop': 1 },
        mat: { 'invisible-gumdrop': 2, 'extra-hard-rock-candy': 1 },
      },
      {
        character: 'violet',
        space: 9,
        money: 2,
        bars: 8,
        hand: { 'fudge-mallow': 1, 'slingshot-gum': 1 },
        mat: { 'exploding-candy': 1, 'tug-o-war-taffy': 1 },
      },
    ],
    { turn: 1, wonka: 3, discard: { 'honey-teacup': 2, 'wonkavision-bar': 1 } },
  ),
  ...STILL,
  moves: [
    'pair fudge-mallow',
    'walk honey-teacup 2',
    'use',
    'play scrumdidilyumptious-bar',
    'walk triple-cream-cup 7',
    'use',
    'play fudge-mallow',
    { move: 'refill', chance: ['honey-teacup', 'golden-egg', 'lickable-wallpaper'] },
  ],
};

const OZ: Layout = {
  ...oz(
    [
      [set('magic-lessons', 4, 1)],
      [set('glinda-fied', 5), set('emerald-express', 1)],
      [set('shiz-university', 2), set('lion-cub', 2)],
      [set('perfect-couple', 4)],
    ],
    {
      turn: 1,
      track: 5,
      magic: 6,
      chapter: 2,
      discard: { 'ballroom-night': 6, 'poppy-field': 5 },
      hand: {
        'glinda-fied': 2,
        'emerald-express': 1,
        'lion-cub': 1,
        'poppy-field': 1,
        'perfect-couple': 1,
        'winged-monkeys': 1,
        'magic-lessons': 1,
        wild: 1,
      },
    },
  ),
  ...STILL,
  moves: [
    'play glinda-fied 0',
    { move: 'play emerald-express 1', chance: ['ballroom-night'] },
    'play lion-cub 1',
    { move: 'city poppy-field', chance: ['pointed-hat'] },
    'play perfect-couple 0',
    { move: 'play winged-monkeys 1', chance: ['shiz-university'] },
  ],
};

const LAST_BAR: Layout = {
  ...town([
    { character: 'charlie', bars: 16, hand: { 'scrumdidilyumptious-bar': 1, 'golden-egg': 1 } },
    { character: 'veruca', bars: 14 },
    { character: 'augustus', bars: 12 },
  ]),
  players: STILL.players,
};

/** Waits until the page has nothing left to load or to say. */
async function settle(page: Page): Promise<void> {
  await page.mouse.move(0, 0);
  await expect(page.getByRole('status')).toBeEmpty();
  await page.waitForFunction(
    () => document.fonts.status === 'loaded' && [...document.images].every((it) => it.complete),
  );
}

async function selecting(seating: Promise<Table>, card: string): Promise<Page> {
  const table = await seating;
  await table.tap(`hand:${card}`);
  await settle(table.page);
  return table.page;
}

const save = (page: Page, name: string): Promise<Buffer> =>
  page.screenshot({ path: join(ROOT, 'docs/screenshots', `${name}.jpg`), quality: 86 });

const picture = (png: Buffer): string => `<img src="data:image/png;base64,${png.toString('base64')}">`;

async function sideBySide(page: Page, phones: Buffer[], across: number): Promise<Page> {
  await page.goto('about:blank');
  await page.setViewportSize({ width: across * 384 + 24, height: (phones.length / across) * 664 + 24 });
  await page.setContent(`
    <style>
      body { margin: 0; padding: 24px; display: flex; flex-wrap: wrap; gap: 24px; background: #0f0a1a }
      img { width: 360px; height: 640px; border-radius: 20px; outline: 3px solid #4a4060 }
    </style>
    ${phones.map(picture).join('')}`);
  return page;
}

test('together.jpg', async ({ server, page, anotherDevice }) => {
  const layout = { ...TOWN, players: ['here', 'here', 'here', 'casual'], names: ['Gran', 'Mia', 'Dad'] };
  const table = await Table.lay(server, page, layout);
  await page.setViewportSize(TELEVISION);
  const devices = [await table.open([])];
  for (const seat of [0, 1, 2]) devices.push(await table.on(await anotherDevice()).open([seat]));
  await devices[1]?.tap('hand:scrumdidilyumptious-bar');
  const screens: Buffer[] = [];
  for (const device of devices) {
    await settle(device.page);
    screens.push(await device.page.screenshot());
  }

  await page.goto('about:blank');
  await page.setViewportSize({ width: 1200, height: 1376 });
  await page.setContent(`
    <style>
      body { margin: 0; padding: 24px; display: flex; flex-wrap: wrap; justify-content: space-between; gap: 36px; background: #0f0a1a }
      img { width: 360px; border-radius: 20px; outline: 3px solid #4a4060 }
      img:first-of-type { width: 1152px; border-radius: 6px; outline-width: 8px }
    </style>
    ${screens.map(picture).join('')}`);
  await save(page, 'together');
});

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1366, height: 768 }, hasTouch: false });

  test('golden-ticket.jpg', async ({ sit }) => {
    await save(await selecting(sit(TOWN), 'scrumdidilyumptious-bar'), 'golden-ticket');
  });

  test('wicked.jpg', async ({ sit }) => {
    await save(await selecting(sit(OZ), 'magic-lessons'), 'wicked');
  });
});

test.describe('on phones', () => {
  test.use({ deviceScaleFactor: 1.5 });

  test('phones.jpg', async ({ sit, page }) => {
    await page.goto('/');
    await page.locator('[data-quick-start]').first().waitFor();
    await settle(page);
    const screens = [await page.screenshot()];
    screens.push(await (await selecting(sit(TOWN), 'scrumdidilyumptious-bar')).screenshot());
    screens.push(await (await selecting(sit(OZ), 'magic-lessons')).screenshot());
    const table = await sit(LAST_BAR);
    await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
    await table.button('Unwrap them all').click();
    await settle(page);
    screens.push(await page.screenshot());

    await save(await sideBySide(page, screens, 4), 'phones');
  });

  test('languages.jpg', async ({ server, page, anotherDevice }) => {
    const screens: Buffer[] = [];
    for (const [layout, card] of [
      [TOWN, 'scrumdidilyumptious-bar'],
      [OZ, 'magic-lessons'],
    ] as const) {
      const table = await Table.lay(server, page, layout);
      for (const locale of ['en', 'es', 'fr', 'de', 'pt-BR']) {
        const phone = await anotherDevice({ locale, deviceScaleFactor: 1 });
        screens.push(await (await selecting(table.on(phone).open([0]), card)).screenshot());
        await phone.close();
      }
    }
    await save(await sideBySide(page, screens, 5), 'languages');
  });
});

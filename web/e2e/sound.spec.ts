// When a table makes a sound, and when it plays music. `sound-levels.spec.ts` measures what they are like.

import type { Page } from '@playwright/test';
import { LAST_BAR, oz, town } from './harness/positions';
import { Table } from './harness/table';
import { expect, setHidden, test } from './harness/test';
import { listenTo } from './harness/voices';

interface Heard {
  /** Each tone's frequency, and each noise as 0. */
  sources: number[];
  /** The gain that the music was last sent towards. */
  music: number;
}
declare const heard: Heard;

/** Runs in the page. */
function record(): void {
  const heard: Heard = { sources: [], music: 0 };
  Object.assign(window, { heard });
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    heard.sources.push(this instanceof OscillatorNode ? Math.round(this.frequency.value) : 0);
    stop.call(this, when);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (...args) {
    [heard.music] = args;
    return setTargetAtTime.apply(this, args);
  };
}

test.beforeEach(({ page }) => page.addInitScript(record));

const gain = (page: Page) => () => page.evaluate(() => heard.music);
const sources = (page: Page) => () => page.evaluate(() => heard.sources);
const forget = (page: Page) => page.evaluate(() => void (heard.sources = []));
const music = (page: Page) => page.getByRole('switch', { name: 'Music' });
const volume = (page: Page) => page.getByRole('slider', { name: 'Music volume' });

test('a phone plays music once asked, at its own volume, and not out of sight or off the table', async ({
  sit,
  page,
}) => {
  const table = await sit(town([]));
  await table.button('Log and menu').click();
  await expect(music(page)).not.toBeChecked();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  expect(await gain(page)()).toBe(0);
  await forget(page);
  await music(page).check();
  await expect.poll(sources(page)).not.toEqual([]);
  const usual = await gain(page)();
  await volume(page).fill('1');
  await expect.poll(gain(page)).toBeGreaterThan(1.5 * usual);

  await setHidden(page, true);
  await expect.poll(gain(page)).toBe(0);
  await setHidden(page, false);
  await expect.poll(gain(page)).toBeGreaterThan(0);

  await page.reload();
  await table.button('Log and menu').click();
  await expect.poll(gain(page)).toBeGreaterThan(1.5 * usual);
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await expect.poll(gain(page)).toBe(0);
});

test('music gives way to the voice', async ({ sit, page }) => {
  await listenTo(page, { length: 600_000 });
  await page.addInitScript(() => localStorage.setItem('storytable.1.music', '{"on": true, "volume": 99}'));
  const table = await sit(town([]));
  await table.asks('action');
  await expect.poll(gain(page)).toBeGreaterThan(0);
  const usual = await gain(page)();
  expect(usual).toBeLessThan(0.1);
  await page.locator('[data-read-aloud]').last().click();
  await expect.poll(gain(page)).toBeLessThan(usual / 5);
  await page.locator('[data-read-aloud]').last().click();
  await expect.poll(gain(page)).toBe(usual);
});

test('the board plays music unasked, unless it is silenced, and a remote sets the volume', async ({ sit, page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  const table = await sit(oz([[], []]), []);
  await table.button('Log and menu').click();
  await expect.poll(gain(page)).toBeGreaterThan(0);
  await music(page).focus();
  for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  await expect(volume(page)).toHaveValue('0.6');
  await expect(music(page)).toBeFocused();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await expect.poll(gain(page)).toBe(0);
});

test('a bar is unwrapped with a tearing noise', async ({ sit, page }) => {
  const table = await sit(LAST_BAR);
  await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
  await page.locator('dialog button.bar[data-choice]').waitFor();
  await forget(page);
  await page.locator('dialog button.bar').click();
  await expect.poll(async () => (await sources(page)()).slice(0, 4)).toEqual([0, 0, 0, 0]);
});

for (const [kind, card, moves] of [
  ['block', 'exploding-candy', ['play exploding-candy', 'target 1']],
  ['join', 'invisible-gumdrop', ['play invisible-gumdrop']],
] as const)
  test(`being asked to ${kind} makes the same sounds with the card and without it`, async ({ server, page }) => {
    const all: number[][] = [];
    for (const held of [card, 'golden-egg']) {
      const layout = town([{ hand: { [card]: 1, 'fudge-mallow': 1 } }, { hand: { [held]: 1, 'fudge-mallow': 1 } }]);
      const table = await Table.lay(server, page, { ...layout, pace: 1000 });
      await table.open([1]);
      await table.play(0, ...moves);
      // Taken in the page as the question appears, since the table may soon answer it.
      const asked = await page.waitForFunction((kind) => {
        if (!document.querySelector(`[data-prompt=${kind}]`)) return null;
        document.querySelector<HTMLElement>('[data-do][aria-disabled]')?.click();
        return [...new Set(heard.sources)];
      }, kind);
      all.push(((await asked.jsonValue()) ?? []).sort());
    }
    expect(all[0]).not.toEqual([]);
    expect(all[1]).toEqual(all[0]);
  });

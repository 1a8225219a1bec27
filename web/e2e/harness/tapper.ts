// A player who knows no rules: it taps whatever is on offer, at random, until the result shows.

import { expect, type Page } from '@playwright/test';
import { LONG_MOMENT, MOMENT } from '../../src/ui/moments';

/** No game here takes nearly so many. */
const MOST_TAPS = 3000;
/** How long a table may offer nothing before that is a dead end. */
const PATIENCE = 20_000;

/** Numbers from 0 up to 1, the same for the same seed (Park and Miller's generator). */
export function seeded(seed: number): () => number {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

interface Aim {
  /** Something to try in place of a choice, if it is there. */
  whim: string | null;
  luck: number;
}

/** Runs in the page. Finds a point where a finger would really land on a choice. */
export function aim({ whim, luck }: Aim): { x: number; y: number; whim: boolean } | 'over' | null {
  if (document.querySelector('[data-result]')) return 'over';
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const all = (selector: string): Element[] => [...(dialog ?? document).querySelectorAll(selector)];
  const choices = all('[data-choice], dialog .close');
  const whims = whim && !dialog && choices.length > 0 ? all(whim) : [];
  const targets = whims.length > 0 ? whims : choices;
  const target = targets[Math.floor(luck * targets.length)];
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (target.contains(document.elementFromPoint(x, y))) return { x, y, whim: whims.length > 0 };
  // Only a choice has to be within reach: the town, for one, lies under the cards spread over it.
  return whims.length > 0 ? { x: -1, y: -1, whim: true } : null;
}

async function waitForAChoice(page: Page, wish: Aim, timeout: number): Promise<ReturnType<typeof aim>> {
  const found = await page.waitForFunction(aim, wish, { timeout }).catch((cause: unknown) => {
    throw new Error('A dead end: there is no choice, or one that a finger cannot reach.', { cause });
  });
  return found.jsonValue();
}

const INSPECT = '[data-spot]';
const WHIMS = ['[aria-label=Cancel]', '[aria-label=Undo]', INSPECT];

interface Habits {
  seed: number;
  /** How often it cancels, undoes or inspects in place of playing. */
  fidgets?: number;
  /** How often a tap comes twice. */
  doubles?: number;
  /** How long it may have to wait for a choice. */
  patience?: number;
  /** Checked before every tap. */
  check?: () => Promise<void>;
}

/** Runs in the page. Cuts short every wait of one of these lengths. */
export function shorten(moments: number[]): void {
  const set = setTimeout;
  const short = (run: (...given: unknown[]) => void, delay = 0, ...given: unknown[]) =>
    set(run, moments.includes(delay) ? 20 : delay, ...given);
  Object.assign(window, { setTimeout: short });
}

/** Shortens the moment for which a new control ignores taps, which over a whole game would come to a minute. */
export const withShortMoments = (page: Page): Promise<void> => page.evaluate(shorten, [MOMENT, LONG_MOMENT]);

export async function tapToTheEnd(
  page: Page,
  { seed, fidgets = 0, doubles = 0, patience = PATIENCE, check }: Habits,
): Promise<void> {
  await withShortMoments(page);
  const random = seeded(seed);
  for (let taps = 0; taps < MOST_TAPS; taps += 1) {
    const whim = random() < fidgets ? (WHIMS[Math.floor(random() * WHIMS.length)] ?? null) : null;
    const wish = { whim, luck: random() };
    const found = (await page.evaluate(aim, wish)) ?? (await waitForAChoice(page, wish, patience));
    if (found === 'over') break;
    await check?.();
    if (!found || found.x < 0) continue;
    if (found.whim && whim === INSPECT) await page.mouse.click(found.x, found.y, { button: 'right' });
    else await page.touchscreen.tap(found.x, found.y);
    if (doubles > 0 && random() < doubles && !(await page.locator('dialog [data-bar], [data-result]').count()))
      await page.touchscreen.tap(found.x, found.y);
  }
  await expect(page.locator('[data-result]')).toBeVisible();
}

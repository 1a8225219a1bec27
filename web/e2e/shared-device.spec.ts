// One device for a whole family: cover screens, and questions asked in the open.

import type { Page } from '@playwright/test';
import type { Replay, Town } from '../src/api/wire';
import { oz, set, shortGame, town } from './harness/positions';
import { tapToTheEnd } from './harness/tapper';
import { BOTH_HOSTS, expect, setHidden, test } from './harness/test';

const BOTH = [0, 1];
const uncover = (page: Page): Promise<void> => page.locator('[data-uncover]').click();

test('a cover comes before each hand, and no card is in the page behind it', async ({ sit, page }) => {
  const layout = town([{ hand: { 'fudge-mallow': 2, 'golden-egg': 1 } }, { hand: { 'licorice-loop': 1 } }]);
  const table = await sit(layout, BOTH);
  const secrets = /golden.egg|licorice/i;
  await expect(table.scene('Pass the device to Mike')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  expect(await page.content()).not.toMatch(secrets);
  await uncover(page);
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('Mike collected $3');
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect(table.scene('Pass the device to Charlie')).toBeVisible();
  expect(await page.content()).not.toMatch(secrets);
  await uncover(page);
  await expect(table.spot('hand:licorice-loop')).toBeVisible();
  expect(await page.content()).not.toMatch(/golden.egg/i);
  await page.reload();
  await expect(table.scene('Pass the device to Charlie')).toBeVisible();
  expect(await page.content()).not.toMatch(secrets);
});

test('a card drawn on a shared device stays out of its log', async ({ sit, page }) => {
  const table = await sit(town([{}]), BOTH);
  await uncover(page);
  await table.tap('do:refill');
  await table.tells('Mike drew 3 cards');
  await expect(table.hand).toHaveCount(4);
});

for (const [kind, card, done] of [
  ['block', 'exploding-candy', 'Charlie blocked it'],
  ['join', 'invisible-gumdrop', 'Charlie joined in'],
] as const) {
  test(`${kind} is asked in the open, looks the same with or without the card, and ends in a cover`, async ({
    sit,
    page,
  }) => {
    const ask = async (held: string) => {
      // With no bars to lose, a block "does nothing", which is one more thing that must not show.
      const rival = { bars: 0, hand: { [held]: 1, 'licorice-loop': 2 } };
      const table = await sit({ ...town([{ hand: { [card]: 1, 'golden-egg': 1 } }, rival]), pace: 1 }, BOTH);
      await uncover(page);
      await table.tap(`hand:${card}`, 'do:play');
      await table.asks(kind);
      await expect(page.locator('dialog, [data-guarded], [data-spot^="hand:"]')).toHaveCount(0);
      await expect(page.getByRole('region', { name: 'Charlie’s hand' }).locator('img')).toHaveCount(3);
      await expect(table.prompt.locator('[aria-disabled]')).toHaveCount(0);
      return { table, looks: (await table.prompt.innerHTML()).replace(/<!--.*?-->/g, '') };
    };
    const without = await ask('fudge-mallow');
    await without.table.tap('do:skip');
    await expect(without.table.scene('Pass the device to Mike')).toBeVisible();
    await expect(without.table.hand).toHaveCount(0);

    const { table, looks } = await ask(card);
    expect(looks).toBe(without.looks);
    await table.tap('look');
    await expect(table.scene('Pass the device to Charlie')).toBeVisible();
    await uncover(page);
    await expect(table.spot('hand:licorice-loop')).toHaveCount(2);
    await table.tap(`do:${kind}`);
    await table.tells(done);
    await expect(table.scene('Pass the device to Mike')).toBeVisible();
    expect(await page.content()).not.toMatch(/golden.egg|licorice/i);
  });
}

/** Longer than the table ever waits before it answers for someone. */
const SECRET_PAUSE = 4000;

test(
  'someone with no card to block with is never answered for, nor told so aloud',
  BOTH_HOSTS,
  async ({ sit, page }) => {
    const table = await sit({ ...town([{ hand: { 'exploding-candy': 1, 'golden-egg': 1 } }]), pace: 1 }, BOTH);
    await uncover(page);
    await table.tap('hand:exploding-candy', 'do:play');
    await table.asks('block');
    await page.waitForTimeout(SECRET_PAUSE);
    await setHidden(page, true);
    await setHidden(page, false);
    await table.tap('look');
    await uncover(page);
    await table.asks('block');
    await expect(table.prompt.locator('[data-do]')).toHaveText([/Take the hit/]);
  },
);

test('after Augustus refills out of turn, the hand that was in play is covered', async ({ sit, page }) => {
  const augustus = { character: 'augustus', hand: { 'fudge-mallow': 1 } };
  const table = await sit(town([{ hand: { 'fickelgrubers-juicy-bar': 1, 'golden-egg': 1 } }, augustus]), BOTH);
  await uncover(page);
  await table.tap('hand:fickelgrubers-juicy-bar', 'do:play');
  await uncover(page);
  await table.tap('hand:fudge-mallow', 'confirm', 'do:draw');
  await expect(table.scene('Pass the device to Mike')).toBeVisible();
  await expect(table.hand).toHaveCount(0);
});

for (const key of [undefined, 'Enter']) {
  test(`${key ?? 'a tap'} twice on a turn’s last action stops at the cover`, async ({ sit, page }) => {
    await page.clock.install();
    const layout = town([{ hand: { 'fudge-mallow': 2, 'golden-egg': 1 } }]);
    const table = await sit({ ...layout, moves: ['play fudge-mallow'] }, BOTH);
    await uncover(page);
    await table.tap('hand:fudge-mallow');
    const cover = page.locator('[data-uncover]');
    await table.frozen(async () => {
      await (key ? table.spot('do:play').press(key) : table.poke(table.spot('do:play')));
      await cover.waitFor();
      await (key ? page.keyboard.press(key) : table.poke(cover));
    });
    await expect(cover).toHaveAttribute('data-choice');
    await expect(table.hand).toHaveCount(0);
  });
}

test('a close-up and a reason go away with the hand that they were about', async ({ sit, page }) => {
  await page.clock.install();
  const layout = town([{ hand: { 'fudge-mallow': 4, 'golden-egg': 1 } }]);
  const table = await sit({ ...layout, moves: ['play fudge-mallow'] }, BOTH);
  await uncover(page);
  await table.refuses('do:refill', /fewer than 4/);
  await table.spot('hand:golden-egg').first().hover();
  await page.getByText('Mystery card', { exact: true }).waitFor();
  await table.frozen(async () => {
    await table.play(0, 'play fudge-mallow');
    await table.scene('Pass the device to Charlie').waitFor();
    expect(await page.content()).not.toMatch(/golden.egg|fewer than 4/i);
  });
});

test('declining an ability in the open leads to a cover, where a hand is needed next', async ({ sit, page }) => {
  const hand = { 'scrumdidilyumptious-bar': 2, 'golden-egg': 1 };
  const layout = town([{ character: 'violet', hand }]);
  const table = await sit({ ...layout, moves: ['pair scrumdidilyumptious-bar'] }, BOTH);
  await table.asks('ability');
  await page.reload();
  await table.tap('do:skip');
  await uncover(page);
  await table.asks('action');
});

test('a spare ticket is given with no look at anyone’s cards', async ({ sit, page }) => {
  const table = await sit(town([{ bars: 42, hand: { 'scrumdidilyumptious-bar': 1 } }, { bars: 0 }, { bars: 0 }]), BOTH);
  await uncover(page);
  await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
  await table.button('Unwrap them all').click();
  await table.button('Continue').click();
  await table.asks('share');
  await expect(table.prompt.locator('[data-do]')).toHaveText(['Keep them all']);
});

test('Wicked needs no cover, and anyone at the device can trade', async ({ sit, page }) => {
  const table = await sit(oz([[], [set('glinda-fied', 4)]]), BOTH);
  await table.tap('set:1:0', 'do:trade');
  await table.tells('Glinda traded their');
  await table.tap('hand:wild', 'set:0:0');
  await table.tells('Elphaba started a set');
  await table.tap('hand:lion-cub', 'city');
  await table.tells('It is Glinda’s turn');
  await table.tap('hand:glinda-fied', 'set:1:0');
  await table.tells('Glinda started a set');
  await expect(page.locator('[data-uncover]')).toHaveCount(0);
});

test('a seat can move to a device of its own', async ({ sit, page, anotherDevice }) => {
  const table = await sit(town([{}, { hand: { 'golden-egg': 1 } }]), BOTH);
  await uncover(page);
  await table.button('Log and menu').click();
  await table.button('Play Charlie on another device').click();
  await expect(page.getByLabel('The seat’s link')).toBeInViewport({ ratio: 1 });
  const phone = table.on(await anotherDevice());
  await phone.page.goto(await page.getByLabel('The seat’s link').inputValue());
  await expect(phone.spot('hand:golden-egg')).toBeVisible();
  await table.button(/stop playing it here/).click();
  await table.shows('seat:0', /Mike, you/);
});

/**
 * Runs in the page. At every change to it, a hand may be there only if its owner was the last to uncover, and nobody
 * else has been addressed since. It lists each hand that it sees, to be checked against what the server dealt.
 */
function watchHands(): void {
  const seen = new Set<string>();
  let holder: string | undefined;
  Object.assign(window, { seen });
  const named = (selector: string, pattern: RegExp): string | undefined =>
    pattern.exec(document.querySelector(selector)?.getAttribute('aria-label') ?? '')?.[1];
  const covered = (): string | undefined => named('[aria-label^="Pass the device"]', /^Pass the device to (.*)/);
  const onclick = ({ target }: Event): unknown => (target as Element).closest('[data-uncover]') && (holder = covered());
  document.addEventListener('click', onclick, true);
  new MutationObserver(() => {
    const addressed = document.querySelector('[data-prompt] .name')?.textContent;
    if (covered() || (addressed && addressed !== holder)) holder = undefined;
    const cards = [...document.querySelectorAll<HTMLElement>('[data-spot^="hand:"]')];
    const owner = named('section[data-place^="cards:"]', /(.*)’s hand$/);
    if (cards.length > 0 && owner !== holder)
      console.error(`${owner}’s hand is in the page, and ${holder} last uncovered.`);
    if (!holder && document.querySelector('.caption, .detail'))
      console.error('A card is described with no hand uncovered.');
    for (const card of cards) seen.add(`${owner} ${card.dataset.spot?.slice('hand:'.length)}`);
  }).observe(document.body, { childList: true, subtree: true, characterData: true, attributes: true });
}

test('through a whole game with double taps, a hand shows only to whoever last uncovered', async ({
  sit,
  page,
  server,
}) => {
  const [players, people] = [
    ['here', 'casual', 'here', 'here'],
    [0, 2, 3],
  ];
  // With no pause, the table would answer most blocks and joins by itself.
  const table = await sit({ ...shortGame('golden-ticket', players), pace: 1 }, people);
  await page.evaluate(watchHands);
  await tapToTheEnd(page, { seed: 5, fidgets: 0.05, doubles: 0.4 });

  const record = await server.text(`tables/${table.id}/record`);
  const { names, frames } = await server.call<Replay<Town, unknown>>('replays', { record });
  // A card that was pinched from a mat, and put back by Undo, was in a hand that the record does not show.
  const held = frames.flatMap(({ seat, view }) =>
    [view.hand ?? {}, ...view.players.map(({ mat }) => mat)].flatMap(Object.keys).map((id) => `${names[seat]} ${id}`),
  );
  const seen = await page.evaluate(() => [...(window as unknown as { seen: Set<string> }).seen]);
  expect(seen.length).toBeGreaterThan(people.length * 3);
  expect(held).toEqual(expect.arrayContaining(seen));
});

test('two people and a bot finish Wicked on one device, with double taps', async ({ sit, page, watch }) => {
  watch.allow(/status of 409/);
  const table = await sit(shortGame('wicked', ['here', 'here', 'casual']), BOTH);
  await tapToTheEnd(page, { seed: 6, fidgets: 0.05, doubles: 0.4 });
  expect((await table.snapshot()).winners).not.toBeNull();
});

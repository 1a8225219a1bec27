// Reading aloud: what a tap reads, what is said with none, and that the room never hears a secret.

import type { Page } from '@playwright/test';
import type { Catalog, TownPieces } from '../src/api/wire';
import { audit } from './harness/audit';
import { BLUNDER, LAST_CHAPTER, oz, shortGame, town } from './harness/positions';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { expect, setHidden, test, withoutPauses } from './harness/test';
import { listenTo } from './harness/voices';

const HAND = town([{ hand: { 'fudge-mallow': 2, 'fizzy-lifting-drink': 1, 'golden-egg': 1 } }]);
const SLOWLY = 3000;

const loudspeakers = (page: Page) => page.getByRole('button', { name: 'Read aloud', exact: true });
const read = (page: Page): Promise<void> => loudspeakers(page).last().click();
/** Long enough for anything that was going to be said to have begun. */
const silence = (page: Page): Promise<void> => page.waitForTimeout(500);

for (const [which, voices] of Object.entries({
  'no voice': [],
  'only a remote voice': [{ lang: 'en-US', localService: false }],
  'only another language’s voice': [{ lang: 'de-DE', localService: true }],
})) {
  test(`with ${which} nothing is offered or said, until a voice arrives`, async ({ sit, page }) => {
    const ear = await listenTo(page, { voices, unasked: true });
    const table = await sit(HAND);
    await table.asks('action');
    await table.button('Log and menu').click();
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeVisible();
    await expect(page.getByRole('switch', { name: /Read aloud/ })).toHaveCount(0);
    await table.button('Close').click();
    await expect(loudspeakers(page)).toHaveCount(0);
    expect(await ear.all()).toEqual([]);

    await ear.install([...voices, { lang: 'en_GB', localService: true }]);
    await expect(loudspeakers(page)).toBeVisible();
    await expect.poll(ear.all).toEqual([{ text: 'Your turn: choose a card', lang: 'en_GB' }]);
  });
}

test('a tap reads the question, a card, its buttons, a place and a hint, and costs no move', async ({ sit, page }) => {
  const ear = await listenTo(page);
  const table = await sit(HAND);
  await table.asks('action');
  const { version } = await table.snapshot();
  expect(await ear.said()).toBe('');
  await read(page);
  await expect.poll(ear.said).toBe('Your turn: choose a card');
  await audit(page, 'a table with a voice');

  await table.tap('hand:fudge-mallow');
  await read(page);
  await expect.poll(ear.said).toMatch(/Fudge Mallow\. Collect 3 dollars.*Play, plus 3 dollars \| Play both, plus/);
  await expect(table.spot('hand:fudge-mallow').first()).toHaveAttribute('data-state', 'selected');
  await table.button('Cancel').click();

  await table.spot('space:2').click({ button: 'right' });
  await read(page);
  await expect.poll(ear.said).toMatch(/Market.*Buy \d bars for 3 dollars/);
  await table.button('Close').click();

  await table.button('Hint').click();
  await expect(page.locator('[data-hint]')).toBeVisible();
  await ear.forget();
  await read(page);
  await expect.poll(ear.said).toMatch(/Play|Discard/);
  expect((await table.snapshot()).version).toBe(version);
});

test('Try again reads its question and its buttons, and then the verdict', async ({ sit, page }) => {
  const ear = await listenTo(page);
  const table = await sit(BLUNDER);
  await page.goto(`/review/${table.id}`);
  await page.getByRole('button', { name: /^Try move 1 again/ }).click();
  await read(page);
  await expect.poll(ear.said).toMatch(/In the game.*walk.* \| Show me \| Review$/);
  await table.tap('hand:scrumdidilyumptious-bar', 'do:pair');
  await expect(page.locator('[data-verdict=true]')).toBeVisible();
  await ear.forget();
  await read(page);
  await expect.poll(ear.said).toMatch(/\| Yes! That is the coach’s move.*This way/);
  await table.tap('hand:scrumdidilyumptious-bar', 'space:9');
  await table.button('Show me').click();
  await expect(page.locator('[data-caption]')).toBeVisible();
  await ear.forget();
  await read(page);
  await expect.poll(ear.said).toMatch(/walk.*Better.*This way/);
});

test('the switch is kept, and an earlier release’s settings are left alone', async ({ sit, page }) => {
  const ear = await listenTo(page);
  await page.goto('/favicon.svg');
  await page.evaluate(() => localStorage.setItem('storytable.1.settings', '{"sound": false, "tips": true}'));
  const table = await sit(HAND);
  await table.button('Log and menu').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await page.getByRole('switch', { name: /Read aloud by itself/ }).check();
  await expect.poll(ear.said).toBe('I will read to you.');
  await page.reload();
  await expect.poll(ear.said).toMatch(/^Your turn: choose a card \| Tap a card\./);
});

test('a change of language changes the voice, or takes the loudspeaker away', async ({ sit, page }) => {
  const voices = ['en_US', 'pt_PT', 'pt_BR'].map((lang) => ({ lang, localService: true }));
  const ear = await listenTo(page, { voices, unasked: true });
  const table = await sit(HAND);
  const choose = async (tag: string): Promise<void> => {
    await page.locator('.toolbar button').first().click();
    await page.locator('[data-language]').selectOption(tag);
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    await page.keyboard.press('Escape');
  };
  await table.asks('action');
  await choose('pt-BR');
  const text = (await page.locator('[data-prompt]').innerText()).trim();
  await expect.poll(async () => (await ear.all()).at(-1)).toEqual({ text, lang: 'pt_BR' });
  await choose('de');
  await expect(page.locator('[data-read-aloud]')).toHaveCount(0);
});

test('a hand, a hint and a card that is only being tried are not given away', async ({ sit, page }) => {
  const ear = await listenTo(page, { unasked: true });
  const table = await sit(HAND);
  await expect.poll(ear.said).toBe('Your turn: choose a card');
  await ear.forget();
  await table.button('Hint').click();
  await expect(page.locator('[data-hint]')).toBeVisible();
  await silence(page);
  await table.button('Hint').click();
  await table.spot('hand:golden-egg').click({ button: 'right' });
  await silence(page);
  await table.button('Close').click();
  await table.tap('hand:fizzy-lifting-drink');
  await table.refuses('space:1', /press Play first/);
  await table.tap('do:play');
  await table.asks('go');
  await table.refuses('space:2', /not a corner/);
  await silence(page);
  expect(new Set((await ear.said()).split(' | '))).toEqual(new Set(['Not that one. Try one that is lit.']));

  // Any card pays for a walk.
  await table.button('Cancel').click();
  await table.refuses('do:refill', /fewer than/);
  await expect.poll(ear.said).toMatch(/You can refill only/);
  await table.tap('hand:golden-egg', 'space:2');
  await expect.poll(ear.said).toMatch(/Use the .*Market\?$/);
});

for (const [kind, card, moves] of [
  ['block', 'exploding-candy', ['play exploding-candy', 'target 1']],
  ['join', 'invisible-gumdrop', ['play invisible-gumdrop']],
] as const) {
  test(`${kind} sounds the same with the card, without it, and with a standing answer`, async ({ server, page }) => {
    const ear = await listenTo(page, { unasked: true });
    await page.addInitScript(() => localStorage.setItem('storytable.1.settings', '{"tips": true}'));
    const heard: string[] = [];
    for (const [held, standing] of [
      [card, []],
      ['golden-egg', []],
      [card, [kind]],
    ] as const) {
      const layout = town([{ hand: { [card]: 1, 'fudge-mallow': 1 } }, { hand: { [held]: 1, 'fudge-mallow': 1 } }]);
      const table = await Table.lay(server, page, { ...layout, pace: 1000 });
      await server.call(`tables/${table.id}/standing`, { standing, declines: [] }, table.tokens[1]);
      await table.open([1]);
      await table.play(0, ...moves);
      await expect.poll(ear.said).not.toBe('');
      await page.evaluate(() => document.querySelector<HTMLElement>('[data-do][aria-disabled]')?.click());
      await silence(page);
      heard.push(await ear.said());
    }
    expect(heard).toEqual(Array(3).fill(heard[0]));
  });
}

test('a recap does not say which card was snatched', async ({ sit, page }) => {
  const ear = await listenTo(page, { unasked: true });
  const thief = { hand: { 'slingshot-gum': 1, 'fudge-mallow': 1 }, money: 0 };
  const table = await sit(town([thief, { space: 2, hand: { 'golden-egg': 2 } }]), [1]);
  await table.play(0, 'play slingshot-gum', 'go 2', 'play fudge-mallow');
  await page.locator('[data-coach] button').click();
  await expect(page.locator('[data-recap]')).toContainText('snatched your Golden Egg');
  await expect.poll(ear.said).toMatch(/^Mike snatched from your hand\..* \| Your turn: choose a card/);
});

test('speech stops at a second tap, out of sight, behind the cover and on leaving', async ({ sit, page }) => {
  const ear = await listenTo(page, { length: SLOWLY });
  const table = await sit(HAND, [0, 1]);
  await table.proceed();
  const stopsAt = async (act: () => Promise<unknown>): Promise<void> => {
    await read(page);
    await expect.poll(ear.saying).toHaveLength(1);
    await act();
    await expect.poll(ear.saying, { timeout: SLOWLY / 2 }).toEqual([]);
  };
  await stopsAt(() => read(page));
  await stopsAt(() => setHidden(page, true));
  await setHidden(page, false);
  await table.tap('hand:fudge-mallow', 'do:play');
  await table.tells('collected');
  await table.tap('hand:fudge-mallow');
  await stopsAt(async () => {
    await table.tap('do:play');
    await expect(table.scene('Pass the device to Charlie')).toBeVisible();
  });
  await table.proceed();
  await table.button('Log and menu').click();
  await page.getByRole('switch', { name: /Read aloud/ }).check();
  await expect.poll(ear.saying).toContain('I will read to you.');
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await expect.poll(ear.saying, { timeout: SLOWLY / 2 }).toEqual([]);
});

test('Wicked’s open cards, story and result are read with no tap', async ({ sit, page }) => {
  const ear = await listenTo(page, { unasked: true });
  const table = await sit(LAST_CHAPTER);
  await table.tap('hand:lion-cub');
  await expect.poll(ear.said).toMatch(/Lion Cub/i);
  await table.button('Cancel').click();
  await table.tap('book');
  const story = await page.locator('dialog .text p').innerText();
  await expect.poll(async () => (await ear.said()).replaceAll(' | ', ' ')).toContain(story);
  await table.proceed();
  await expect.poll(ear.said).toContain(await page.locator('[data-result] h2').innerText());
});

test('the lesson’s steps are read', async ({ page }) => {
  const ear = await listenTo(page, { unasked: true });
  await withoutPauses(page);
  await page.goto('/');
  await page.locator('[data-lesson="golden-ticket"]').click();
  await expect.poll(ear.said).toMatch(/then Play both/);
  await tapToTheEnd(page, { seed: 2 });
  expect(await ear.said()).toMatch(/You get two actions.*Spend your 3 dollars.*Played cards stay/);
});

test.describe('the board', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('asks for a touch, narrates, and skips what it has no time for', async ({ sit, page }) => {
    const ear = await listenTo(page, { unasked: true, strict: true, length: SLOWLY });
    const table = await sit(oz([[], []]), []);
    await table.play(0, 'play magic-lessons 0');
    await expect(page.getByText('to hear the game')).toBeVisible();
    await page.mouse.click(600, 300);
    await expect(page.getByText('to hear the game')).toBeHidden();
    await table.play(0, 'play magic-lessons 0');
    await expect.poll(ear.said).toMatch(/^Elphaba/);
    await table.play(1, 'play glinda-fied 0', 'play lion-cub 1');
    expect((await ear.saying()).length).toBeLessThanOrEqual(1);
    await expect.poll(ear.said).toMatch(/Lion Cub/i);
    expect(await ear.said()).not.toMatch(/Glinda-fied/i);
    await expect(loudspeakers(page)).toHaveCount(0);
  });
});

/** What may name a card, because everyone saw that card. */
const IN_THE_OPEN = [
  /\S+ (pinched|played) [^.]*\./g,
  /(threw an|blocked \S+’s) Exploding Candy|(played|with) Gumdrops|lose to the Sizzler/g,
];
/** What is asked or refused only after a certain card has been played. */
const TELLING =
  /corner|two steps|next door|any other place|puts \d bars back|free bar\b|to pinch|press Play first|It takes an/;

for (const [seed, [device, players, seats]] of (
  [
    ['a phone', ['here', 'casual', 'random'], [0]],
    ['a shared device', ['here', 'here', 'random'], [0, 1]],
  ] as const
).entries()) {
  test(`in a whole game ${device} says nothing secret`, async ({ sit, page, server }) => {
    const ear = await listenTo(page, { unasked: true });
    const table = await sit(shortGame('golden-ticket', [...players]), [...seats]);
    const { pieces } = await server.call<Catalog<TownPieces>>(`tables/${table.id}/catalog`);
    const cards = new RegExp(pieces.cards.map(({ name }) => String(name).replaceAll('\u00ad', '')).join('|'));
    expect('Golden Egg').toMatch(cards);
    // A question that follows a card is no secret once that card is on the table, so what counts is when it is said.
    const check = async (): Promise<void> => {
      const isTrying = await page.evaluate(() => {
        const drafts = Object.entries(sessionStorage).filter(([key]) => key.includes('draft'));
        return drafts.some(([, draft]) => /"(play|pair) /.test(String(draft)));
      });
      const said = (await ear.forget()).join(' | ');
      heard.push(said);
      if (isTrying && (await table.button('Cancel').count())) expect(said).not.toMatch(TELLING);
    };
    const heard: string[] = [];
    await tapToTheEnd(page, { seed, check });
    await expect.poll(ear.said).toMatch(/collected the most/);
    const all = IN_THE_OPEN.reduce((text, open) => text.replace(open, ''), heard.join(' | '));
    expect(all).toMatch(/Your turn/);
    expect(all).not.toMatch(cards);
    expect(all).not.toMatch(/[$+−×{}\u00ad]/);
  });
}

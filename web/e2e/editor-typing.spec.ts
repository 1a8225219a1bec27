// Typing in a Wicked box from empty, on a phone.

import type { Page } from '@playwright/test';
import type { Checked, OzPieces } from '../src/api/wire';
import { amountIn, isSurely, search } from '../src/games/wicked/editor/search';
import { audit } from './harness/audit';
import { begin, box, button, exported, left, turnTo } from './harness/editor';
import { BOX, Thumb, typeStory, typeWholeBox } from './harness/invented-box';
import type { Server } from './harness/server';
import { tapToTheEnd } from './harness/tapper';
import { expect, test, withoutPauses } from './harness/test';

test.use({ viewport: { width: 375, height: 667 } });

type Lists = Record<'story' | 'wizard' | 'chapters' | 'characters', { id?: string; stand_in?: string[] }[]>;

const ours = (server: Server) => server.call<Checked<Lists, OzPieces>>('games/wicked/edition');

/** The edition as the engine reads it from the exported file. */
async function read(page: Page): Promise<Lists> {
  const response = await page.request.post('/api/editions/read', { data: Buffer.from(await exported(page)) });
  return ((await response.json()) as Checked<Lists, unknown>).edition;
}

async function beginEmpty(page: Page): Promise<Thumb> {
  await page.goto('/editions/wicked');
  await button(page, 'Type in my box').click();
  return new Thumb(page);
}

test('a whole box is typed in with few taps, exactly, and is played from its link', async ({ page, anotherDevice }) => {
  test.slow();
  const count = await typeWholeBox(page);
  expect(count).toEqual({ taps: 47, enters: 184, characters: 546 });
  expect(await left(page)).toBe(0);
  await expect(page.getByText(/as published/)).toHaveCount(2);

  const named = <T extends { name: string }>(card: T) => ({
    ...card,
    id: card.name.toLowerCase().replaceAll(' ', '-'),
  });
  const written = (effects: string[][]) => effects.map(([effect]) => effect);
  expect(await read(page)).toEqual({
    game: 'wicked',
    name: 'My box',
    wilds: BOX.wilds,
    magic_supply: 20,
    track_end: 13,
    characters: BOX.characters.map(named),
    story: BOX.story.map((story) => ({ ...named(story), stamp: story.stamp || undefined })),
    wizard: BOX.wizard.map((card) => ({ ...named(card), effects: written(card.effects) })),
    chapters: BOX.books.flatMap((book, place) =>
      book.map(({ cost, bonuses }) => ({
        players: place === 0 ? [2] : [3, 4],
        cost,
        bonuses: bonuses.length > 0 ? bonuses.map(written) : undefined,
      })),
    ),
  });

  await button(page, 'Share').click();
  const friend = await anotherDevice();
  await withoutPauses(friend);
  await friend.goto(await page.locator('[data-link]').inputValue());
  await button(friend, 'Play with them').click();
  await friend.waitForURL(/\/t\//);
  await tapToTheEnd(friend, { seed: 1 });
  await expect(friend.locator('[data-result]')).toBeVisible();
  const table = friend.url().replace(/.*\/t\//, '');
  const record = await (await friend.request.get(new URL(`/api/tables/${table}/record`, friend.url()).href)).text();
  await page.keyboard.press('Escape');
  expect((JSON.parse(record.split('\n')[0]!) as { edition: Lists }).edition).toEqual(await read(page));
});

test('an owner who stops half way carries on at the same field, and sees nothing red', async ({ page }) => {
  const thumb = await beginEmpty(page);
  await typeStory(thumb, BOX.story[0]!);
  await thumb.enter('Title');
  await thumb.enter('Title', 'Half');
  await thumb.enter('Copies', 12);
  await thumb.enter('Cards in box 1', 3);
  await audit(page, 'a card being typed in');
  await page.reload();
  await thumb.enter('Magic from box 1', 2);
  await page.goBack();
  await expect(page.locator('.status')).toHaveText(['Checked', 'Unfinished']);
  await audit(page, 'an unfinished box');
  await page.goto('/editions/wicked');
  await page.getByRole('link', { name: /Unfinished/ }).click();
  await thumb.enter('Cards in box 2', 4);
  await button(page, 'Close').click();
  await button(page, 'Play with it').click();
  await expect(page.getByRole('status')).toContainText('Something has still to be entered');
  await expect(page.getByText(/to fix|Needs fixing/).or(page.locator('[data-fault]'))).toHaveCount(0);
  await expect(box(page, 'Title')).toHaveValue('Half');
  await button(page, 'No more').click();
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('Wizard card 1');
});

test('what an owner passes over, or takes from us, stays a stand-in', async ({ page, server }) => {
  const thumb = await beginEmpty(page);
  await button(page, 'Use ours').click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('dialog')).toContainText('Story card 1 New card');
  await button(page, 'Use ours').click();
  await thumb.enter('Title', 'Song');
  await thumb.enter('Find an effect', 'Do nothing this turn');
  await thumb.enter('Find an effect');
  await thumb.enter('Copies');
  await thumb.enter('Title', 'Toll');
  await thumb.enter('Find an effect', 'lose magic');
  await thumb.enter('Amount of effect 1', 3);
  await button(page, 'No more').click();
  for (const name of ['Use ours', 'Use ours', 'Same as for 3', 'Use ours']) await button(page, name).click();
  await thumb.enter('Wild cards', '1.55');
  await expect(page.locator(':focus')).toHaveAccessibleName('Wild cards');
  await button(page, 'Finish').click();

  const { edition } = await ours(server);
  expect(await read(page)).toEqual({
    ...edition,
    name: 'My box',
    wizard: [
      { id: 'song', name: 'Song', count: 1, effects: ['by-hand'], text: 'Do nothing this turn', stand_in: ['count'] },
      { id: 'toll', name: 'Toll', count: 1, effects: ['lose-magic 3'], stand_in: ['count'] },
    ],
  });
});

test('a keyboard that covers half the screen hides neither the field, the best effect nor the buttons', async ({
  page,
}) => {
  const thumb = await beginEmpty(page);
  await button(page, 'Use ours').click();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 350 });
    visualViewport?.dispatchEvent(new Event('resize'));
  });
  await thumb.enter('Title', 'Toll');
  await page.keyboard.type('largest');
  for (const shown of [page.locator(':focus'), page.locator('[aria-current=true]'), button(page, 'Next card')]) {
    await expect(shown).toBeInViewport({ ratio: 0.9 });
    const { y, height } = (await shown.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(350);
  }
});

test('a tap on a title selects it, and Enter moves on', async ({ page }) => {
  await page.goto('/editions/wicked');
  await button(page, 'Start from our cards').click();
  await button(page, /^Magic Lessons/).click();
  await box(page, 'Title').tap();
  await page.keyboard.type('Tea\n');
  await expect(box(page, 'Title')).toHaveValue('Tea');
  await expect(box(page, 'Copies')).toBeFocused();
});

test('every effect is found by our words for it, and by words that a real card might use', async ({ server }) => {
  const effects = (await ours(server)).catalog!.pieces.effects;
  const best = (words: string): string => [search(effects, words)[0]?.word, amountIn(words)].join(' ').trim();
  expect(effects.map(({ text }) => search(effects, String(text))[0]?.word)).toEqual(effects.map(({ word }) => word));
  const printed = {
    'Each player has to discard the largest set of cards on their Character Board': 'discard-largest',
    'Collect two Thrillifying Magic Tokens': 'gain-magic 2',
    'Remove all of the cards from the Emerald City Spaces': 'clear-city',
    'Move the Wizard Track Mover forward one space': 'wizard-forward 1',
    'Move the Wizard back 2 spaces': 'wizard-back 2',
    'Return 3 tokens': 'lose-magic 3',
    'Pass your sets to the player on your right': 'pass-sets-back',
    'Draw another Wizard Card': 'next-wizard-card',
    'Discard all Wild Cards': 'discard-wilds',
    'Remove one card from the Emerald City': 'free-city 1',
    'Turn in a set with fewer cards than the minimum': 'trade-early',
    bigg: 'discard-largest',
  };
  expect(Object.fromEntries(Object.keys(printed).map((words) => [words, best(words)]))).toEqual(printed);
  const shown = search(effects, 'Discard one card from each set').slice(0, 3);
  expect(shown.map(({ word }) => word)).toContain('trim-sets');

  // Enter takes our own words, and never a sentence that is only like them.
  const isTaken = (words: string): boolean => isSurely(search(effects, words)[0]!, words);
  expect(effects.filter(({ text }) => !isTaken(String(text)))).toEqual([]);
  const unlike = [
    'Each player discards 2 cards from their largest set',
    'Everyone sings a song',
    'Lose all magic',
    'Each player discards a card from each set',
    'Discard your smallest set',
    'Collect 2 tokens and draw 1 card',
  ];
  expect(unlike.filter(isTaken)).toEqual([]);
});

test('Enter in an empty reward box ends them, and a bad count is said at once', async ({ page }) => {
  const thumb = await beginEmpty(page);
  await thumb.enter('Title', 'Garden');
  await thumb.enter('Copies', -3);
  await expect(page.locator('[data-fault]')).toContainText('from 1 to 60, not -3');
  await thumb.enter('Cards in box 1', 3);
  await thumb.enter('Magic from box 1', 2);
  await thumb.enter('Cards in box 2', 5);
  await thumb.enter('Magic from box 2', 4);
  await thumb.enter('Cards in box 3');
  await expect(page.getByLabel(/^Cards in box/)).toHaveCount(2);
  await expect(page.getByRole('radio', { name: 'None', exact: true })).toBeFocused();
});

test('a chapter that was there is not taken for a blank one when its cost is 0', async ({ page }) => {
  await begin(page, 'wicked');
  await turnTo(page, 'Book');
  await turnTo(page, '3 players');
  const chapters = page.locator('button.entry');
  await chapters.last().click();
  await page.getByLabel('Magic to pay', { exact: true }).fill('0');
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(chapters).toHaveCount(5);
});

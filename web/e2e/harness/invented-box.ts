// A Wicked box of the real size whose cards are all invented, and an owner who types it in on a phone.

import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './editor';

/** An effect as an edition holds it, and as much of its card's wording as brings it to the top of the search. */
type Printed = [effect: string, words: string];

const story = (name: string, count: number, boxes: number[][], color: string | undefined, stamp: boolean) => ({
  name,
  count,
  color,
  stamp,
  rewards: boxes.map(([cards = 0, magic = 0]) => ({ cards, magic })),
});
const wizard = (name: string, count: number, ...effects: Printed[]) => ({ name, count, effects });
const chapter = (cost: number, ...bonuses: Printed[][]) => ({ cost, bonuses });

// prettier-ignore
export const BOX = {
  story: [
    story('Tea at Dawn', 24, [[4, 2], [7, 3], [10, 4]], 'pink', false),
    story('Green Ink', 22, [[4, 2], [7, 3], [9, 4]], 'green', false),
    story('The Long Stair', 20, [[4, 2], [6, 3], [8, 4]], 'blue', false),
    story('Paper Boats', 18, [[4, 1], [6, 3], [8, 5]], 'red', false),
    story('Night Train', 16, [[3, 1], [6, 4], [7, 5]], undefined, false),
    story('Old Maps', 16, [[3, 2], [5, 4], [7, 5]], 'red', true),
    story('A Lost Shoe', 14, [[3, 2], [5, 4], [6, 5]], 'blue', true),
    story('Bell Tower', 12, [[3, 2], [4, 4], [6, 5]], 'green', true),
    story('First Frost', 10, [[3, 3], [4, 4], [5, 5]], 'pink', true),
    story('Crow Song', 8, [[2, 2], [3, 4], [4, 6]], undefined, true),
  ],
  wizard: [
    wizard('Tax Day', 2, ['discard-largest', 'largest']),
    wizard('Small Print', 1, ['discard-smallest', 'smallest']),
    wizard('Fog', 2, ['lose-magic 2', 'lose 2 magic']),
    wizard('Moths', 1, ['discard-wilds', 'wilds']),
    wizard('Parade', 1, ['wizard-forward 1', 'forward 1'], ['gain-magic 2', 'gain 2']),
    wizard('Musical Chairs', 1, ['pass-sets', 'pass left']),
    wizard('Gust', 2, ['new-hand', 'new hand']),
    wizard('Lucky Penny', 2, ['gain-magic 1', 'gain 1']),
    wizard('Bargain', 1, ['trade-early', 'trade small']),
    wizard('Post', 1, ['draw-cards 3', 'draw 3']),
    wizard('Blind Eye', 1, ['pardon-stamp', 'pardon']),
  ],
  /** The second is for three players and for four, as the box has 12 Chapter cards with the two introductions. */
  books: [[5, 8, 11, 14, 16], [4, 6, 9, 11, 13]].map(([one = 0, two = 0, three = 0, four = 0, five = 0]) => [
    chapter(one, [['gain-magic 2', 'gain 2']], [['clear-city', 'all city']]),
    chapter(two, [['draw-cards 2', 'draw 2']], [['grow-set 2', 'one matching 2']]),
    chapter(three, [['wizard-back 1', 'back 1']], [['gain-magic 3', 'gain 3']]),
    chapter(four, [['pardon-stamp', 'pardon'], ['clear-city', 'all city']], [['swap-sets', 'swap set']]),
    chapter(five),
  ]),
  characters: [
    { name: 'Elphaba', color: 'green' },
    { name: 'Glinda', color: 'pink' },
    { name: 'Boq', color: 'red' },
    { name: 'Pfannee', color: 'blue' },
  ],
  wilds: 10,
};

/** Counts what a thumb does. It has no Tab, and types only where the page has put the focus. */
export class Thumb {
  readonly count = { taps: 0, enters: 0, characters: 0 };

  constructor(readonly page: Page) {}

  async tap(target: Locator): Promise<void> {
    this.count.taps += 1;
    await target.click();
  }

  /** Types into the field that must have the focus, and presses Enter, which an iPhone's numeric keypad lacks. */
  async enter(label: string, text: string | number = ''): Promise<void> {
    const focused = this.page.locator('input:focus:not([inputmode=numeric])');
    await expect(focused).toHaveAccessibleName(label);
    await expect(focused).toBeInViewport({ ratio: 0.9 });
    await this.page.keyboard.type(String(text));
    await this.page.keyboard.press('Enter');
    this.count.characters += String(text).length;
    this.count.enters += 1;
  }

  async choose(name: string): Promise<void> {
    await this.tap(this.page.getByRole('radio', { name, exact: true }));
  }

  async effects(label: string, effects: Printed[]): Promise<void> {
    for (const [, words] of effects) await this.enter(label, words);
    await this.enter(label);
  }
}

export async function typeStory(thumb: Thumb, story: (typeof BOX.story)[number]): Promise<void> {
  await thumb.enter('Title', story.name);
  await thumb.enter('Copies', story.count);
  for (const [index, { cards, magic }] of story.rewards.entries()) {
    await thumb.enter(`Cards in box ${index + 1}`, cards);
    await thumb.enter(`Magic from box ${index + 1}`, magic);
  }
  await thumb.choose(story.stamp ? 'Stamp' : 'None');
  await thumb.choose(story.color ?? 'none');
  await thumb.tap(button(thumb.page, 'Next card'));
}

/** Types in all of `BOX`, from the page of editions to the end of the walk, and says what that took. */
export async function typeWholeBox(page: Page): Promise<Thumb['count']> {
  const thumb = new Thumb(page);
  const noMore = (): Promise<void> => thumb.tap(button(page, 'No more'));
  await page.goto('/editions/wicked');
  await thumb.tap(button(page, 'Type in my box'));
  // A phone raises its keyboard only for a tap, and this page has had none.
  await thumb.tap(page.getByRole('textbox', { name: 'Title' }));
  for (const story of BOX.story) await typeStory(thumb, story);
  await noMore();

  for (const { name, count, effects } of BOX.wizard) {
    await thumb.enter('Title', name);
    await thumb.effects('Find an effect', effects);
    await thumb.enter('Copies', count);
  }
  await noMore();

  for (const book of BOX.books) {
    for (const { cost, bonuses } of book) {
      await thumb.enter('Magic to pay', cost);
      for (const [index, effects] of [...bonuses, []].entries())
        await thumb.effects(`Find an effect for bonus ${index + 1}`, effects);
    }
    await noMore();
  }
  await thumb.tap(button(page, 'Same as for 3'));

  for (const { name, color } of BOX.characters) {
    await thumb.enter('Name', name);
    await thumb.choose(color);
    await thumb.tap(button(page, 'Next card'));
  }
  await noMore();

  await thumb.enter('Wild cards', BOX.wilds);
  await thumb.tap(button(page, 'Finish'));
  return thumb.count;
}

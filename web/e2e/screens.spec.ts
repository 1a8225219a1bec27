// Every screen that a player meets, on a small phone in each language: all of it in that language, and none cut off.

import { TAGS } from '../languages';
import { cutOff } from './harness/cut';
import { CROWDED_OZ, CROWDED_TOWN, LAST_BAR, LAST_CHAPTER, shortGame, town } from './harness/positions';
import { solve } from './harness/puzzles';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { expect, test as base, withoutPauses, type Page } from './harness/test';
import { gather } from './harness/together';
import { listenTo } from './harness/voices';
import { PSEUDO, strangersTo } from './harness/words';

type Look = (screen: string, on?: Page) => Promise<void>;

const test = base.extend<{ look: Look }>({
  look: async ({ page, speaks }, use, { title }) => {
    const strangers = strangersTo(speaks);
    await use(async (screen, on = page) => {
      await on.evaluate(() => document.fonts.ready);
      expect.soft(await strangers(on), `${screen} has words of another language`).toEqual([]);
      await expect
        .configure({ soft: true })
        .poll(() => on.evaluate(cutOff), { message: `${screen} has words cut off`, timeout: 1500 })
        .toEqual([]);
      if (!process.env.SHOTS) return;
      // A notice of the prepared position would lie over the picture.
      await on.getByRole('status').evaluateAll((toasts) => toasts.forEach(({ style }) => (style.opacity = '0')));
      await on.screenshot({ path: `${process.env.SHOTS}/${speaks}/${title} - ${screen}.png` });
    });
  },
});

test.use({ viewport: { width: 320, height: 568 } });
test.beforeEach(({ page, speaks }) =>
  listenTo(page, { voices: [{ localService: true, lang: speaks === PSEUDO ? 'en' : speaks }] }),
);

const unfold = (page: Page): Promise<void> =>
  page.locator('details').evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));

async function lookInto(page: Page, look: Look, screen: string): Promise<void> {
  const close = page.locator('dialog .close').last();
  await close.waitFor();
  await unfold(page);
  await look(screen);
  await close.click();
}

async function lookAt(table: Table, look: Look, spots: string[]): Promise<void> {
  for (const spot of spots) {
    await table.spot(spot).first().click({ button: 'right' });
    await lookInto(table.page, look, spot);
  }
}

for (const speaks of [...TAGS, PSEUDO]) {
  test.describe(speaks, () => {
    test.use({ speaks });

    test('before a game', async ({ page, look, say, sit, anotherDevice }) => {
      await page.goto('/');
      await page.locator('[data-more=wicked]').waitFor();
      await look('the front page');
      await page.locator('[data-more=wicked]').click();
      await lookInto(page, look, 'more');
      await page.goto('/nowhere');
      await page.getByRole('alert').waitFor();
      await look('a problem');
      for (const game of ['golden-ticket', 'wicked']) {
        await page.goto(`/rules/${game}`);
        await page.locator('details').first().waitFor();
        await unfold(page);
        await look(`the rules of ${game}`);
        await page.goto(`/new/${game}`);
        await page.getByRole('switch').first().check();
        await unfold(page);
        await look(`setting up ${game}`);
      }
      const link = await gather(page, '/', 'golden-ticket');
      const guest = await anotherDevice();
      await guest.goto(link);
      await guest.locator('[data-join]').waitFor();
      await look('an invitation', guest);
      await guest.locator('[data-join]').click();
      await guest.locator('[data-seat="1"]').waitFor();
      await look('a guest waits', guest);
      await page.getByRole('button', { name: say.waiting_add_bot() }).click();
      await lookInto(page, look, 'the bots');
      await page.locator('[data-start]').waitFor();
      await look('the waiting room');
      await page.locator('[data-options]').click();
      await lookInto(page, look, 'the options');
      await sit(town([]));
      await page.goto('/');
      await page.locator('a[href*="/t/"]').first().waitFor();
      await look('unfinished games');
    });

    test('Golden Ticket', async ({ sit, page, look, say }) => {
      await sit({ ...shortGame('golden-ticket', ['here', 'here']), pace: 1000 });
      await look('the opening');
      const table = await sit({ ...CROWDED_TOWN, options: { side_b: [1, 2, 3, 4, 5, 6, 7, 8, 9] } });
      await table.asks('action');
      await look('Side B');
      await lookAt(table, look, ['hand:fudge-mallow', 'space:5', 'seat:0', 'pile', 'draw', 'discard']);
      await table.button(say.table_log_and_menu()).click();
      await lookInto(page, look, 'the menu');
      await table.button(say.table_hint_button()).click();
      await page.locator('[data-hint]').waitFor();
      await look('a hint');
      const hand = { 'fickelgrubers-juicy-bar': 1, 'honey-teacup': 1, 'scrumdidilyumptious-bar': 1 };
      await sit(town([{ money: 9, space: 8, hand }, {}, {}, {}]));
      await table.button(say.table_hint_button()).click();
      await page.locator('.spread [data-hint]').waitFor();
      await table.spot('do:refill').waitFor();
      await look('a long hint and a button');
      await sit(CROWDED_TOWN);
      await table.tap('hand:scrumdidilyumptious-bar');
      await look('a card selected');
      for (const [card, kind] of [
        ['exploding-candy', 'target'],
        ['fickelgrubers-fudge', 'steal'],
        ['triple-cream-cup', 'sweep'],
      ] as const) {
        await table.button(say.table_cancel_move()).click();
        await table.tap(`hand:${card}`, 'do:play');
        await table.asks(kind);
        await look(kind);
      }
    });

    test('the end of Golden Ticket', async ({ sit, page, look, say }) => {
      const table = await sit(LAST_BAR);
      await table.tap('hand:scrumdidilyumptious-bar', 'do:play');
      await table.button(say.gt_ui_unwrap_all()).waitFor();
      await look('the reveal');
      await table.button(say.gt_ui_unwrap_all()).click();
      await look('the gold');
      await table.button(say.gt_ui_continue()).click();
      await look('the result');
      await page.getByRole('link', { name: say.table_result_review() }).click();
      await table.button(say.replay_title()).click();
      await table.button(say.replay_play_on()).waitFor();
      await look('the replay');
      await page.goto('/');
      await page.getByRole('link', { name: say.front_past_games() }).click();
      await page.locator('[data-past-game]').waitFor();
      await look('past games');
    });

    test('Wicked', async ({ sit, page, look, say }) => {
      await sit(shortGame('wicked', ['here', 'here']));
      await look('the Introduction');
      const table = await sit(CROWDED_OZ);
      await table.asks('play');
      await look('the table');
      await lookAt(table, look, ['hand:lion-cub', 'set:1:0', 'seat:0', 'book', 'city', 'deck', 'track']);
      await table.button(say.table_hint_button()).click();
      await page.locator('[data-hint]').waitFor();
      await look('a hint');
      await table.tap('book');
      await page.locator('dialog [data-choice]').waitFor();
      await look('a chapter');
      await table.proceed();
      await table.asks('bonus');
      await look('the bonuses');
      await table.tap('bonus:0', 'confirm', 'hand:wild');
      await look('a card selected');
      await table.tap('city');
      await look('a warning');
      await (await sit(LAST_CHAPTER)).tap('book');
      await table.proceed();
      await page.locator('[data-result]').waitFor();
      await look('the result');
    });

    test('puzzles', async ({ page, look, say, server }) => {
      for (const game of ['golden-ticket', 'wicked']) {
        await page.goto(`/puzzles/${game}`);
        await page.locator('[data-solver]').waitFor();
        await look(`the path of ${game}`);
        await page.locator('[data-puzzle]').first().click();
        await lookInto(page, look, `an idea in ${game}`);
        await look(`a puzzle in ${game}`);
        await solve(server, page, game, 1);
        await page.locator('[data-solved]').waitFor();
        await look(`solved in ${game}`);
        await page.goto(`/puzzles/${game}/60`);
        for (const choice of [say.puzzle_nudge(), say.puzzle_show_answer()]) {
          await page.getByRole('button', { name: say.puzzle_help() }).click();
          await look(`help in ${game}`);
          await page.getByRole('button', { name: choice }).click();
        }
        await page.locator('[data-answer]').waitFor();
        await look(`an answer in ${game}`);
      }
    });

    // A whole game takes too long to play in each language.
    for (const game of speaks === PSEUDO || process.env.SHOTS ? ['golden-ticket', 'wicked'] : []) {
      test(`the lesson of ${game}`, async ({ page, look, server }) => {
        await withoutPauses(page);
        await page.goto('/');
        await page.locator(`[data-lesson=${game}]`).click();
        const { id } = await Table.shownOn(server, page);
        let taps = 0;
        await tapToTheEnd(page, {
          seed: 2,
          check: async () => void ((taps += 1) <= 40 && (await look(`tap ${taps}`))),
        });
        await page.goto(`/review/${id}`);
        await page.locator('[data-review] h3').first().waitFor({ timeout: 90_000 });
        await look('the review');
      });
    }
  });
}

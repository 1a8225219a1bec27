// A language for each device: how it is chosen and changed, what it costs, and a table that has five.

import type { Snapshot } from '../src/api/wire';
import { parse } from '../src/api/parse';
import { Message } from '../src/words/message';
import { CROWDED_TOWN, oz, shortGame } from './harness/positions';
import { Table } from './harness/table';
import { seeded, tapToTheEnd } from './harness/tapper';
import { BOTH_HOSTS, expect, type Page } from './harness/test';
import { gather, shorten, test } from './harness/together';
import { bookOf, sayings, strangersTo } from './harness/words';

const picker = (page: Page) => page.locator('[data-language]').last();
const isIn = (page: Page, tag: string): Promise<void> => expect(page.locator('html')).toHaveAttribute('lang', tag);

const GUESTS = [
  ['Bo', 'es', 'es-MX'],
  ['Cy', 'fr', 'fr-CA'],
  ['Di', 'de', 'de-AT'],
  ['Ed', 'pt-BR', 'pt-BR'],
] as const;

for (const game of ['golden-ticket', 'wicked'] as const) {
  test(`${game} is played to its end in five languages`, BOTH_HOSTS, async ({ page, front, anotherDevice }) => {
    test.slow();
    const link = await gather(page, front, game);
    // Wicked has four seats, so English is on the board.
    if (game === 'wicked') {
      await page.setViewportSize({ width: 1024, height: 768 });
      await page.getByRole('button', { name: 'Make this screen the board' }).click();
    }
    const guests = [];
    for (const [name, tag, locale] of GUESTS) {
      const phone = await anotherDevice({ locale });
      await phone.goto(link);
      await phone.getByLabel(sayings(tag).join_your_name()).fill(name);
      await phone.locator('[data-join]').click();
      await phone.locator('[data-seat]', { hasText: name }).waitFor();
      guests.push({ phone, strangers: strangersTo(tag) });
    }
    if (game !== 'wicked') await shorten(page, game);
    await (game === 'wicked' ? guests[0]?.phone : page)?.locator('[data-start]').click();

    const english = new Set<string>();
    const patience = 150_000;
    await Promise.all([
      game === 'wicked'
        ? expect(page.locator('[data-result]')).toBeVisible({ timeout: 400_000 })
        : tapToTheEnd(page, { seed: 9, patience }),
      ...guests.map(async ({ phone, strangers }, seed) => {
        const check = async (): Promise<void> => (await strangers(phone)).forEach((line) => english.add(line));
        await tapToTheEnd(phone, { seed, patience, check });
        await check();
      }),
    ]);
    expect([...english]).toEqual([]);
    // The check does know English when it sees it.
    expect(await guests[0]?.strangers(page)).not.toEqual([]);
  });
}

for (const [locale, tag] of [
  ['es-419', 'es'],
  ['pt-PT', 'pt-BR'],
  ['DE-ch', 'de'],
  ['it-IT', 'en'],
] as const) {
  test(`a browser in ${locale} gets ${tag}, and fetches no other`, BOTH_HOSTS, async ({ anotherDevice, server }) => {
    const page = await anotherDevice({ locale, serviceWorkers: 'block' });
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(...(/(?<=words-)[\w-]+\.\w+/.exec(request.url())?.slice(0, 1) ?? [])));
    await page.goto(server.url);
    await expect(page.locator('[data-quick-start=wicked] b')).toHaveText(sayings(tag).front_play());
    await isIn(page, tag);
    await page.locator('[data-quick-start=wicked]').click();
    await page.locator('dialog [data-choice]').first().waitFor();
    expect(fetched).toEqual([`${tag}.front`, `${tag}.rest`]);
  });
}

test('a language is chosen on the front page or an invitation, and is kept', async ({
  page,
  anotherDevice,
  server,
}) => {
  await page.goto('/');
  await picker(page).selectOption('fr');
  await isIn(page, 'fr');
  await page.reload();
  await expect(page.locator('[data-together=wicked]')).toHaveText(sayings('fr').front_play_together());

  const guest = await anotherDevice();
  await guest.goto(await gather(page, server.url, 'wicked'));
  await guest.getByLabel('Your name').fill('Bo');
  await picker(guest).selectOption('de');
  await expect(guest.getByLabel(sayings('de').join_your_name())).toHaveValue('Bo');
  await isIn(page, 'fr');
});

test('a change of language in mid-move keeps the move, and changes the log too', BOTH_HOSTS, async ({ sit, page }) => {
  const table = await sit({ ...CROWDED_TOWN, moves: ['play fudge-mallow'] });
  await table.tap('hand:triple-cream-cup', 'do:play', 'mat:0:fudge-mallow');
  await table.button('Log and menu').click();
  await picker(page).selectOption('es');
  await isIn(page, 'es');
  expect(await strangersTo('es')(page)).toEqual([]);
  await table.button(sayings('es').front_close()).click();
  await table.asks('sweep');
  expect(await strangersTo('es')(page)).toEqual([]);
});

test('a language that cannot be fetched says so, and leaves the last in place', async ({ page, watch }) => {
  watch.allow(/ERR_FAILED/);
  await page.goto('/');
  await page.route('**/words-de.*', (route) => route.abort(), { times: 2 });
  await picker(page).selectOption('de');
  await expect(page.getByText('The words for this language could not be fetched.')).toBeVisible();
  await expect(picker(page)).toHaveValue('en');
  await picker(page).selectOption('de');
  await isIn(page, 'de');
});

test.describe('in German', () => {
  test.use({ speaks: 'de' });

  test('with no German to be had, a game is played in English until there is', async ({ page, context, watch }) => {
    watch.allow(/ERR_FAILED/);
    await page.route('**/words-de.*', (route) => route.abort());
    await page.goto('/');
    await page.locator('[data-quick-start=wicked]').click();
    await expect(page.getByRole('button', { name: 'Begin the story' })).toBeVisible();
    await isIn(page, 'en');
    await page.unroute('**/words-de.*');
    await context.setOffline(true);
    await context.setOffline(false);
    await isIn(page, 'de');
  });

  test('an owner’s card stays as typed, beside ours, and the editor is in English', async ({ sit, page, server }) => {
    const { edition } = await server.call<{ edition: { story: { id: string; name: string }[] } }>(
      'games/wicked/edition',
    );
    Object.assign(edition.story.find(({ id }) => id === 'lion-cub') ?? {}, { name: 'My { $own } cub' });
    const table = await sit({ ...oz([[], []]), edition });
    await table.shows('hand:lion-cub', /My \{ \$own \} cub/);
    await expect(table.spot('hand:magic-lessons').first()).not.toContainText('Magic Lessons');
    await page.goto('/editions/wicked');
    await expect(page.getByRole('button', { name: 'Start from our cards' })).toBeVisible();
    await isIn(page, 'en');
    await page.goBack();
    await isIn(page, 'de');
  });
});

for (const game of ['golden-ticket', 'wicked']) {
  test(`the API’s English for ${game} is what the page makes of the same messages`, async ({ server, page }) => {
    const { id, tokens } = await Table.lay(server, page, shortGame(game, ['here', 'here', 'here']));
    const book = bookOf('en');
    const worded = (value: unknown): unknown =>
      value instanceof Message
        ? book.text(value)
        : Array.isArray(value)
          ? value.map(worded)
          : value && typeof value === 'object'
            ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, worded(inner)]))
            : value;
    async function both<T>(path: string, token?: string | null, body?: object): Promise<T> {
      const english = await server.call<T>(`tables/${id}${path}`, body, token);
      const messages = await server.text(`tables/${id}${path}`, body, token, { 'storytable-words': 'messages' });
      expect(messages).toContain('"$":');
      expect(worded(parse(messages))).toEqual(english);
      return english;
    }
    await both('/catalog');
    const random = seeded(5);
    for (let seen = await both<Snapshot<unknown>>(''); seen.to_act !== null; seen = await both('', tokens[0])) {
      const token = tokens[seen.to_act];
      const { legal, version } = await both<Snapshot<unknown>>('', token);
      if (version % 8 === 0) await both('/hint', token, {});
      await server.call(`tables/${id}/moves`, { version, move: legal[Math.floor(random() * legal.length)] }, token);
    }
  });
}

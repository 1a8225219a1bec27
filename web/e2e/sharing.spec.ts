// An edition on its way to someone else: as a link, from a table, and to and from a spreadsheet.

import { readFileSync } from 'node:fs';
import { audit } from './harness/audit';
import { begin, box, button, exported } from './harness/editor';
import { openFile } from './harness/front';
import { BOTH_HOSTS, expect, test, type Page } from './harness/test';

const NAME = '<b data-injected>Zoë’s</b> box';
const ROWS = `Name\tCopies\tColour\tStamp\tCards 1\tMagic 1\n=Tea <i>Time</i>\t30\tpink\t\t3\t2\nLion Cub\t12\tblue\tyes\t2\t1`;

async function paste(page: Page, rows: string): Promise<void> {
  await button(page, 'Spreadsheet').click();
  await box(page, 'Pasted rows').fill(rows);
}

/** Makes a box of two stories, and gives the link to it. */
async function shared(page: Page): Promise<string> {
  await begin(page, 'wicked');
  await paste(page, ROWS);
  await button(page, 'Use these 2 rows').click();
  await button(page, 'Share').click();
  const link = page.locator('[data-link]');
  const unnamed = await link.inputValue();
  await box(page, 'The name that they will see').fill(NAME);
  await expect(link).not.toHaveValue(unnamed);
  return link.inputValue();
}

test(
  'a link shows how a box differs, and one tap keeps it or plays it',
  BOTH_HOSTS,
  async ({ page, anotherDevice }) => {
    const [link, friend] = [await shared(page), await anotherDevice()];
    await audit(page, 'sharing an edition');
    await friend.goto(link);
    await expect(friend.getByRole('heading', { level: 1 })).toContainText(NAME);
    await friend.getByText('Story cards (differences: 11)').click();
    await expect(friend.locator('[data-kind=added]')).toContainText('=Tea <i>Time</i> new 30 in the deck.');
    await expect(friend.locator('[data-kind=changed]')).toContainText(/The Lion Cub.*12 in the deck.*Ours: 14 in/s);
    await expect(friend.locator('[data-kind=removed]')).toHaveCount(9);
    await expect(friend.locator('[data-injected]')).toHaveCount(0);
    await audit(friend, 'an edition from a link');

    await button(friend, 'Keep as my box').dblclick();
    await friend.reload();
    await expect(friend.getByText('This is your box.')).toBeVisible();
    await button(friend, 'Play with them').click();
    await button(friend, 'Begin the story').click();
    await expect(friend.locator('[data-cards]')).toHaveText(NAME);
    const front = link.replace(/(\/|\?\/)box#.*/, (_, start) => String(start));
    await friend.goto(`${front}editions/wicked`);
    await expect(friend.getByRole('listitem')).toHaveText([/Zoë’s.*Your box/s]);
    await friend.goto(`${front}rules/wicked`);
    await expect(friend.locator('[data-edition]')).toContainText(NAME);
    await friend.getByText('Story cards', { exact: true }).click();
    await expect(friend.locator('.entries > li > p > b', { hasText: /Tea|Poppy Field/ })).toHaveText([
      '=Tea <i>Time</i>',
    ]);
  },
);

test('a link that is cut or changed says so, and the whole one then opens in the same tab', async ({ page, watch }) => {
  watch.allow(/422/);
  const link = await shared(page);
  for (const damaged of [link.slice(0, -40), link.replace(/(#.{50})./, '$1$1'), link.replace(/#.*/, '')]) {
    await page.goto('/');
    await page.goto(damaged);
    await expect(page.getByRole('alert')).toContainText('cut short or changed');
  }
  await page.goto(link);
  await expect(button(page, 'Play with them')).toBeVisible();
});

test('every number of Golden Ticket that differs is shown, in the reader’s language', async ({
  server,
  anotherDevice,
}) => {
  const { edition } = await server.call<{ edition: Record<string, object> }>('games/golden-ticket/edition');
  const changes = {
    deck: { ...edition.deck, 'golden-egg': 7 },
    allowance: { ...edition.allowance, mike: 17 },
    bars: { ...edition.bars, 3: { blank: 77, tickets: 2 } },
    places: { market: { a: { price: 88 } } },
    wonka_gift: 9,
  };
  const page = await anotherDevice({ locale: 'es' });
  for (const [key, number] of Object.entries({ deck: 7, allowance: 17, bars: 79, places: 88, wonka_gift: 9 })) {
    const changed = { ...edition, [key]: changes[key as keyof typeof changes] };
    const { catalog } = await server.call<{ catalog: { link: string } }>('editions/check', { edition: changed });
    await page.goto(`${server.url}/box#${catalog.link}`);
    await expect(page.locator('[data-kind=changed] p').first()).toContainText(String(number));
    await expect(page.locator('[data-kind=changed] i').first()).toHaveText('con cambios');
  }
});

test('a guest keeps the cards of the table that they sit at', async ({ server, page, anotherDevice }) => {
  const { edition } = await server.call<{ edition: object }>('games/wicked/edition');
  const seats = ['elphaba', 'glinda'].map((character) => ({ character, player: 'here' }));
  const plan = { game: 'wicked', seats, edition: { ...edition, name: NAME, wilds: 3 } };
  const { id, tokens } = await server.call<{ id: string; tokens: string[] }>('tables', plan);
  const guest = await anotherDevice();
  await guest.goto(`${server.url}/t/${id}#${tokens[1]}`);
  await button(guest, 'Begin the story').click();
  await button(guest, 'Log and menu').click();
  await button(guest, 'Keep or share these cards').click();
  await expect(guest.locator('[data-kind]')).toHaveText([/Wild.*3 in the deck/s]);
  await button(guest, 'Keep as my box').click();
  await guest.goBack();
  await expect(guest.locator('[data-cards]')).toHaveText(NAME);
  await guest.goto(server.url);
  await expect(guest.locator('[data-quick-start=wicked]')).toContainText(NAME);

  await page.goto('/rules/wicked');
  await expect(page.getByText('Story cards', { exact: true })).toBeVisible();
  await expect(page.locator('[data-edition]')).toHaveCount(0);
});

test('a sheet changes nothing until it is understood and accepted', BOTH_HOSTS, async ({ page, watch }) => {
  watch.allow(/422/);
  await page.goto('/editions/golden-ticket');
  await openFile(page, Buffer.from('PK\x03\x04\0\0'), 'deck.xlsx');
  await expect(page.getByRole('alert')).toContainText('save a sheet as CSV');
  await expect(page.getByRole('listitem')).toHaveCount(0);
  const deck = 'Name;Quantity\r\nHoney Teacup;15\r\nGolden Egg;2\r\nFudge Mallow;15\r\n';
  await openFile(page, `\ufeff${deck}Hony Teacup;3\r\n`, 'deck.csv');
  await expect(page.getByRole('alert')).toContainText(/Row 5, “Hony Teacup”: there is no card/);
  await expect(button(page, /^Use/)).toHaveCount(0);
  await box(page, 'Pasted rows').fill(deck);
  await expect(page.locator('[data-understood] li')).toHaveText([
    /Teacup 15 copies\s*$/,
    /2 copies \(as it is now\)/,
    /Mallow/,
  ]);
  await expect(page.getByRole('dialog')).toContainText(/left out of the game: “Fizzy Lifting Drink”/);
  await audit(page, 'a sheet');
  await page.keyboard.press('Escape');
  expect(await exported(page)).toContain('honey-teacup = 8');

  await paste(page, deck);
  await button(page, 'Use these 3 rows').click();
  await button(page, 'Undo').click();
  expect(await exported(page)).toContain('honey-teacup = 8');
  await paste(page, deck);
  await button(page, 'Use these 3 rows').click();
  await box(page, 'The edition’s name').fill('Changed afterwards');
  await page.reload();
  await expect(box(page, 'The edition’s name')).toHaveValue('Changed afterwards');
  expect(await exported(page)).toContain('honey-teacup = 15');
  await button(page, 'Spreadsheet').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a sheet').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\ufeffName,Copies,Stand-in\n.*\nHoney Teacup,15,\n/);
});

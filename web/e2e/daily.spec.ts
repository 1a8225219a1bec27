// The daily deal around its table: the aim, the one go that counts, the calendar and the line to share; and the stars.

import type { Daily } from '../src/api/wire';
import { audit } from './harness/audit';
import { HOME_NETWORK_HOST } from './harness/chromium';
import { LAST_CHAPTER } from './harness/positions';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { expect, test, withoutPauses, type Page } from './harness/test';

const TODAY = '2027-03-02';
const NOON = new Date(`${TODAY}T12:00`);
test.use({ viewport: { width: 360, height: 640 } });

const button = (page: Page) => page.locator('[data-daily-deal=wicked]');

/** A win at Wicked with three players at Tricky, as an earlier release kept it. */
function won(date: string, score: number): object {
  const seats = ['elphaba', 'glinda', 'fiyero'].map((character, seat) => {
    return { name: '', character, bot: seat ? 'casual' : null, here: seat === 0, won: true, score };
  });
  const options = { wizard_start: 3 };
  return { game: 'wicked', when: Date.parse(date), seats, options, daily: { date, par: 4 }, whole: true };
}

/** The front page of someone who played on the two days before, and so is no newcomer. */
async function arrive(page: Page, origin = ''): Promise<void> {
  await page.clock.install({ time: NOON });
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async ({ text }: ShareData) => void (document.body.dataset.shared = text) }),
  );
  await page.goto(`${origin}/favicon.svg`);
  const kept = {
    'setup.wicked': { seats: ['elphaba', 'glinda'].map((character) => ({ character, player: 'here' })) },
    'past.one': won('2027-02-28', 5),
    'past.two': won('2027-03-01', 2),
  };
  await page.evaluate((kept) => {
    for (const [key, value] of Object.entries(kept)) localStorage[`storytable.1.${key}`] = JSON.stringify(value);
  }, kept);
  await page.goto(`${origin}/`);
}

async function shared(page: Page): Promise<string | null> {
  await page.getByRole('button', { name: 'Share' }).click();
  return page.locator('body').getAttribute('data-shared');
}

for (const speaks of ['de', 'fr']) {
  test.describe(speaks, () => {
    test.use({ speaks });
    test('the aim moves nothing as it comes, and is asked for once a day', async ({ page }) => {
      const asked: string[] = [];
      let answer = (): void => {};
      const wanted = new Promise<void>((resolve) => (answer = resolve));
      await page.route('**/daily/*', async (route) => {
        asked.push(route.request().url().slice(-10));
        await wanted;
        await route.continue();
      });
      await arrive(page);
      await expect.poll(() => asked).toEqual([TODAY]);
      await page.evaluate(() => document.fonts.ready);
      const before = await button(page).boundingBox();
      answer();
      await expect(button(page)).toHaveText(/\d/);
      expect(await button(page).boundingBox()).toEqual(before);

      await page.reload();
      await expect(button(page)).toHaveText(/\d/);
      await page.clock.setSystemTime(new Date('2027-03-03T08:00'));
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
      await expect.poll(() => asked).toEqual([TODAY, '2027-03-03']);
    });
  });
}

test('a deal that was put away is still the go that counts, its hint is marked, and the next is practice', async ({
  page,
  server,
}) => {
  await withoutPauses(page);
  await arrive(page);
  const { par } = await server.call<Daily>(`games/wicked/daily/${TODAY}`);
  await expect(button(page)).toHaveText(`Today: beat ${par}`);
  await button(page).dblclick();
  const table = await Table.shownOn(server, page);
  await table.proceed();
  await expect(page.locator('[data-aim]')).toHaveText(`Today: beat ${par}`);
  await table.button('Hint').click();
  await expect(page.locator('[data-hint]')).toBeVisible();

  await page.goBack();
  await page.getByRole('button', { name: /^Put this game/ }).click();
  await page.getByRole('button', { name: 'Put it away' }).click();
  await button(page).click();
  expect((await Table.shownOn(server, page)).id).toBe(table.id);
  await tapToTheEnd(page, { seed: 1 });
  await expect(page.locator('[data-daily]')).toContainText(/With hints\..*3 days in a row/s);
  await audit(page, 'a daily result');
  const line = await shared(page);
  // This server's only address is its own computer's.
  expect(line).toMatch(/^storytable daily deal, 2027-03-02\. Wicked\. .* With hints\.\n[📗🎈]+$/u);

  await page.goto('/');
  await expect(button(page)).toHaveText('Today: played');
  await button(page).click();
  expect(await shared(page)).toBe(line);
  await audit(page, 'today’s deal, played');
  await page.locator('[data-practise]:not([data-guarded])').click();
  const again = await Table.shownOn(server, page);
  expect(again.id).not.toBe(table.id);
  await again.proceed();
  await expect(page.locator('[data-aim]')).toHaveText(`Practice: beat ${par}`);
  await tapToTheEnd(page, { seed: 2 });
  await expect(page.locator('[data-daily]')).toContainText('This is practice');
  await expect(page.locator('[data-stars]')).toHaveCount(0);

  await page.goto('/past');
  await expect(page.locator('[data-standing=You]')).toContainText('3 games');
  await expect(page.locator('[data-past-game]')).toContainText([/practice/, /with hints/]);
  expect(await shared(page)).toBe(line);
});

test('an earlier day is shared from the calendar, with an address that others can reach', async ({ page, server }) => {
  const origin = `http://${HOME_NETWORK_HOST}:${new URL(server.url).port}`;
  await arrive(page, origin);
  await page.getByRole('link', { name: 'Past games' }).click();
  await expect(page.locator('[data-calendar]')).toContainText('2 days in a row');
  await page.getByRole('button', { name: 'Previous month' }).click();
  await page.locator('[data-day="2027-02-28"]').click();
  expect(await shared(page)).toBe(
    `storytable daily deal, 2027-02-28. Wicked. Better than the aim: 5 steps to spare, to the Strong bot’s 4 steps to spare.\n${origin}/`,
  );
  await audit(page, 'the calendar');
});

test('the result tells of a star only the first time that it is won, and of the next', async ({ sit, page }) => {
  const table = await sit(LAST_CHAPTER);
  await table.tap('book');
  await table.proceed();
  await expect(page.locator('[data-result]')).toBeVisible();
  const stars = page.locator('[data-stars]');
  await expect(stars).toHaveCount(0);

  /** Keeps the win under an id, as if it had been played from the deal. */
  const keep = async (as: string, when: number): Promise<void> => {
    await page.evaluate(
      ({ id, as, when }) => {
        const past = JSON.parse(localStorage[`storytable.1.past.${id}`]) as object;
        localStorage[`storytable.1.past.${as}`] = JSON.stringify({ ...past, whole: true, when });
      },
      { id: table.id, as, when },
    );
    await page.reload();
  };
  await keep(table.id, 2);
  await expect(stars).toContainText('New star: 2 players, Gentle! Next star: 2 players, Tricky.');
  await keep('earlier', 1);
  await expect(stars).toHaveText('A star for each level won Next star: 2 players, Tricky.');
});

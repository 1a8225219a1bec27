// Family far away: games over days, a passphrase, the home screen, and the files in deploy/.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import type { Created, Snapshot } from '../src/api/wire';
import { shortGame } from './harness/positions';
import { findProgram } from './harness/programs';
import { BINARY, ROOT, Server } from './harness/server';
import { Table } from './harness/table';
import { aim, seeded, tapToTheEnd, withShortMoments } from './harness/tapper';
import { bare, expect, test, withoutPauses } from './harness/test';

async function laySlow(server: Server, page: Page, game: string): Promise<Table> {
  const { characters, edition, options } = shortGame(game, ['here', 'here', 'here']);
  const seats = characters.map((character) => ({ character, player: 'here' }));
  const { id, tokens } = await server.call<Created>('tables', { game, seats, edition, options, slow: true, pace: 0 });
  return new Table(server, page, id, tokens);
}

for (const game of ['golden-ticket', 'wicked']) {
  test(`three browsers that are never open together finish a slow ${game}, across a restart`, async ({
    server,
    page,
    anotherDevice,
  }) => {
    const table = await laySlow(server, page, game);
    const phones = [page, await anotherDevice(), await anotherDevice()];
    for (const [seat, phone] of phones.entries()) {
      await table.on(phone).open([seat]);
      await phone.goto('about:blank');
    }
    const random = seeded(1);
    const look = (): Promise<Snapshot<unknown>> => table.snapshot();
    let [visits, recaps] = [0, 0];
    for (let { awaited } = await look(); awaited !== null; { awaited } = await look()) {
      if ((visits += 1) === 4) await server.stop().then(() => server.start());
      const phone = phones[awaited] ?? page;
      await phone.goto('/');
      await expect(phone).toHaveTitle(/Your turn \(1\)/);
      await withShortMoments(phone);
      await phone.locator('[data-your-turn] a').click();
      let recapped = false;
      while ((await look()).awaited === awaited) {
        recapped ||= (await phone.locator('[data-recap]').count()) > 0;
        const found = await phone.evaluate(aim, { whim: null, luck: random() });
        if (found && found !== 'over') await phone.touchscreen.tap(found.x, found.y);
        else await phone.waitForTimeout(30);
      }
      recaps += Number(recapped);
      await phone.goto('about:blank');
    }
    expect([(await look()).winners !== null, visits > 4, recaps > 0]).toEqual([true, true, true]);
  });
}

test('one tap shares “Your turn” with no secret, and standing answers are the seat’s own', async ({ server, page }) => {
  await page.addInitScript(() => {
    const note = async (what: unknown): Promise<void> => void sessionStorage.setItem(typeof what, JSON.stringify(what));
    Object.assign(navigator, { share: note, setAppBadge: note });
  });
  const noted = (kind: string) => page.evaluate((kind) => JSON.parse(sessionStorage[kind] ?? 'null') as unknown, kind);
  const table = await (await laySlow(server, page, 'golden-ticket')).open([1]);
  // A guest's first tip comes before it.
  await table.button('OK').click();
  // An address that leads only to this computer is left out.
  await page.locator('[data-nudge]').click();
  expect(await noted('object')).toEqual({ text: 'Your turn in The Golden Ticket Game, Veruca!' });
  await page.route('**/api/lan', (route) => route.fulfill({ json: { chosen: 'http://192.0.2.7:4747' } }));
  await page.reload();
  await page.locator('[data-nudge]').click();
  expect(await noted('object')).toEqual({
    text: `Your turn in The Golden Ticket Game, Veruca! http://192.0.2.7:4747/t/${table.id}`,
  });
  await table.play(0, /^discard/, /^discard/);
  await expect.poll(() => noted('number')).toBe(1);

  await table.button('Log and menu').click();
  await page.getByRole('radiogroup', { name: 'Join in with Gumdrops' }).getByText('Ask me').click();
  await page.getByRole('radiogroup', { name: 'Block an Exploding Candy' }).getByText('Never').click();
  await expect.poll(() => table.snapshot(1)).toMatchObject({ standing: ['ability'], declines: ['block'] });
  await expect(page.getByText('Not connected')).toHaveCount(0);
});

bare('a game is played through Caddy over TLS, after the passphrase is asked for once', async ({ browser }, info) => {
  const address = `127.0.0.1:${await findFreePort('127.0.0.1')}`;
  const server = new Server({ STORYTABLE_PASSPHRASE: 'süße Träume', STORYTABLE_CLIENT_IP_HEADER: 'X-Forwarded-For' });
  await server.start();
  const home = info.outputPath();
  const alone =
    '{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}';
  writeFileSync(join(home, 'Caddyfile'), `${alone}\nimport ${join(ROOT, 'deploy/Caddyfile')}\n`);
  const env = { HOME: home, STORYTABLE_DOMAIN: address, STORYTABLE_UPSTREAM: new URL(server.url).host };
  const caddy = spawn(findProgram('CADDY', ['caddy']), ['run'], { cwd: home, env, stdio: 'ignore' });
  const context = await browser.newContext({ ignoreHTTPSErrors: true, baseURL: `https://${address}` });
  try {
    await expect(async () => expect((await context.request.get('/metrics')).status()).toBe(404)).toPass({
      timeout: 30_000,
    });
    const page = await context.newPage();
    await withoutPauses(page);
    await page.goto('/');
    await page.locator('[data-lesson=golden-ticket]').click();
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('status')).toHaveText(/^That needs this server’s passphrase/);
    await page.locator('[data-lesson=golden-ticket]').click();
    for (const words of ['sweet dreams', 'süße Träume ']) {
      await page.getByRole('textbox', { name: 'Passphrase' }).fill(words);
      await page.getByRole('button', { name: 'Go on' }).click();
      if (!words.endsWith(' ')) await expect(page.getByRole('alert')).toContainText('not this server’s');
    }
    await page.waitForURL(/\/t\//);
    await tapToTheEnd(page, { seed: 1 });
    // Strangers behind the same proxy use up every guess, and this device is still let in.
    for (const status of [...Array<number>(9).fill(401), 429]) {
      const headers = { 'storytable-passphrase': 'wrong', cookie: 'none=none' };
      expect((await context.request.post('/api/tables', { headers })).status()).toBe(status);
    }
    await page.goto('/');
    await page.locator('[data-quick-start=wicked]').click();
    await page.waitForURL(/\/t\//);
  } finally {
    await context.close();
    if (caddy.kill()) await once(caddy, 'exit');
    await server.remove();
  }
});

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern
bare('systemd accepts the unit', ({}, info) => {
  mkdirSync(info.outputPath(), { recursive: true });
  const unit = info.outputPath('storytable.service');
  writeFileSync(
    unit,
    readFileSync(join(ROOT, 'deploy/storytable.service'), 'utf8').replace('/usr/local/bin/storytable', BINARY),
  );
  const verify = 'systemd-analyze verify --recursive-errors=no "$0" 2>&1';
  expect(execFileSync('sh', ['-c', verify, unit], { encoding: 'utf8' })).not.toContain('storytable');
});

// The site as files on a host: any folder, no signal, the home screen, and a new version.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { shortGame, town } from '../harness/positions';
import { BUILDS, FOLDER, Site } from '../harness/site';
import { Table } from '../harness/table';
import { tapToTheEnd } from '../harness/tapper';
import { expect, test } from '../harness/test';
import { strangersTo } from '../harness/words';

/** How many versions have been fetched to their last file. */
const versionsKept = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map((cacheName) => caches.match('offline.json', { cacheName }));
    return (await Promise.all(lists)).filter(Boolean).length;
  });

const kept = (page: Page, versions = 1): Promise<void> =>
  expect.poll(() => versionsKept(page), { timeout: 90_000 }).toBe(versions);

const WORKS = 'Both games now work with no signal.';
const says = (page: Page, words: string): Promise<void> =>
  expect(page.getByRole('contentinfo')).toContainText(words, { timeout: 90_000 });

async function startsWicked(page: Page): Promise<void> {
  await page.locator('[data-quick-start=wicked]').click();
  await expect(page.locator('dialog [data-choice]').first()).toBeVisible();
}

async function withoutHost(site: Site, work: () => Promise<void>): Promise<void> {
  await site.stop();
  await work().finally(() => site.start());
}

/** What that release did, in brief: its worker has the page in a cache, and its page tells a later worker to take over. */
const WITH_WORKBOX: Record<string, string> = {
  'sw.js': `
    const cache = () => caches.open('workbox-precache-v2-' + registration.scope);
    const PAGE = 'index.html?__WB_REVISION__=1';
    oninstall = (event) => event.waitUntil(cache().then((kept) => kept.add(PAGE)));
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.request.mode === 'navigate' &&
      event.respondWith(cache().then(async (kept) => (await kept.match(PAGE)) ?? fetch(event.request)));`,
  'index.html': `<!doctype html><link rel="icon" href="favicon.svg"><script type="module">
    const registration = await navigator.serviceWorker.register('./sw.js');
    if (registration.active) {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      setInterval(() => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }), 100);
      await registration.update();
    }
  </script>`,
};

test.afterEach(({ server }) => void ((server as Site).mishap = undefined));

test('a host with no rewrites serves links, deep links and reloads from a folder', async ({ browser }) => {
  const args = ['-u', '-m', 'http.server', '0', '--bind', '127.0.0.1', '--directory', dirname(BUILDS.plain)];
  const host = spawn(process.env.PYTHON ?? 'python3', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const page = await browser.newPage();
  try {
    const [said] = (await once(host.stdout, 'data')) as [Buffer];
    const site = `http://127.0.0.1:${/port (\d+)/.exec(said.toString())?.[1]}/site/`;
    await page.goto(site);
    await page.locator('[data-more=wicked]').click();
    const rules = await page.getByRole('link', { name: 'Rules' }).evaluate((link: HTMLAnchorElement) => link.href);
    expect(rules).toBe(`${site}?/rules/wicked`);
    // As a messaging app passes it on.
    await page.goto(`${site}index.html?%2Frules%2Fwicked=&from=chat`);
    await page.getByRole('link', { name: 'Back to the games' }).click();
    await page.locator('[data-quick-start=wicked]').click();
    await page.waitForURL(/\?\/t\/\w+$/);
    await page.reload();
    await expect(page.locator('dialog [data-choice], main [data-choice]').first()).toBeVisible();
  } finally {
    await page.close();
    host.kill();
  }
});

test('a host that shows 404.html takes a server’s address for a seat', async ({ page, server, watch }) => {
  watch.allow(/404/);
  const table = await Table.lay(server, page, town([]));
  await page.goto(`${FOLDER}t/${table.id}#${table.tokens[0]}`);
  await table.asks('action');
  await expect(page).toHaveURL(`${FOLDER}?/t/${table.id}`);
});

test('it can be put on a home screen, and carries its libraries’ licences', async ({ page }) => {
  await page.goto('/phones');
  const icons = await page.evaluate(async () => {
    const address = (rel: string): string => document.querySelector<HTMLLinkElement>(`link[rel=${rel}]`)?.href ?? '';
    const manifest = (await (await fetch(address('manifest'))).json()) as {
      start_url: string;
      icons: { src: string; purpose?: string }[];
    };
    const measure = async ({ src, purpose = 'any' }: { src: string; purpose?: string }): Promise<string> =>
      `${purpose} ${(await createImageBitmap(await (await fetch(src)).blob())).width}`;
    const all = [...manifest.icons, { src: address('apple-touch-icon'), purpose: 'apple' }];
    return [new URL(manifest.start_url, address('manifest')).pathname, ...(await Promise.all(all.map(measure)))];
  });
  expect(icons).toEqual([FOLDER, 'any 192', 'any 512', 'maskable 512', 'apple 180']);
  await page.getByRole('link', { name: 'Licences' }).click();
  for (const name of ['serde_json v', 'wasm-bindgen v', 'svelte v', 'comlink v', 'idb v', 'nunito v'])
    await expect(page.locator('pre')).toContainText(name);
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, both games are played and reviewed with the host gone', async ({
    page,
    context,
    server,
    watch,
  }) => {
    // The browser still looks for a new version.
    watch.allow(/sw\.js|offline\.json|fetching the script/);
    await page.goto('/');
    await says(page, WORKS);
    await page.close();
    await server.stop();
    try {
      const later = ((server as Site).page = await context.newPage());
      const failed: string[] = [];
      later.on(
        'requestfailed',
        (request) => /CONNECTION|FAILED/.test(request.failure()?.errorText ?? '') && failed.push(request.url()),
      );
      for (const game of ['golden-ticket', 'wicked']) {
        const { id, tokens } = await Table.lay(server, later, shortGame(game, ['here', 'strong']));
        await later.goto(`${FOLDER}?/t/${id}#${tokens[0]}`);
        await tapToTheEnd(later, { seed: 1 });
        await later.getByRole('link', { name: 'Review' }).click();
        await expect(later.getByRole('dialog').getByRole('heading', { level: 3 }).first()).toBeVisible({
          timeout: 90_000,
        });
        await later.goto(`${FOLDER}?/rules/${game}`);
        await expect(later.getByRole('heading', { level: 1 })).toBeVisible();
      }
      const fonts = await later.evaluate(() =>
        Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
      );
      expect(fonts).toEqual(Array(4).fill('loaded'));
      expect(failed.filter((url) => !url.endsWith('offline.json'))).toEqual([]);
    } finally {
      await server.start();
    }
  });

  test('with the host gone, it is in the device’s language, and after a first game in any', async ({
    page,
    server,
    watch,
  }) => {
    watch.allow(/offline\.json|sw\.js|fetching the script/);
    const languagesKept = (): Promise<number> =>
      page.evaluate(async () => {
        const list = await (await caches.match('offline.json'))?.text();
        return new Set(list?.match(/words-[\w-]+/g)).size;
      });
    const speaks = async (tag: string): Promise<void> => {
      await page.locator('[data-language]').last().selectOption(tag);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
    };
    await page.goto('/');
    await says(page, WORKS);
    expect(await languagesKept()).toBe(1);
    await speaks('fr');
    await expect
      .poll(() => page.evaluate(async () => (await caches.match('offline.json'))?.text()))
      .toMatch(/words-fr/);
    await withoutHost(server as Site, async () => {
      await page.reload();
      await startsWicked(page);
      expect(await strangersTo('fr')(page)).toEqual([]);
    });

    await page.goto('/');
    await expect.poll(languagesKept, { timeout: 90_000 }).toBe(5);
    await withoutHost(server as Site, async () => {
      await page.reload();
      await speaks('de');
      await page.locator('a[href*="/t/"]').click();
      await expect(page.locator('dialog [data-choice]').first()).toBeVisible();
      expect(await strangersTo('de')(page)).toEqual([]);
    });
  });

  test('a wrong or refused file is never kept, and the copy is made once the host is mended', async ({
    page,
    server,
    watch,
  }) => {
    watch.allow(/503|offline\.json|sw\.js|fetching the script/);
    const site = server as Site;
    site.mishap = (name, response) => {
      if (/wicked-.*\.js$/.test(name))
        response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' }).end('<!doctype html>');
      if (/wicked-.*\.css$/.test(name)) response.writeHead(503).end();
      return response.headersSent;
    };
    await page.goto('/');
    await says(page, 'The games still need a signal');
    site.mishap = undefined;
    await says(page, WORKS);
    await withoutHost(site, () => page.reload().then(() => startsWicked(page)));
  });

  test('a copy that was cleared, or has lost a file, is restored', async ({ page, server, watch }) => {
    watch.allow(/offline\.json|sw\.js|fetching the script/);
    await page.goto('/');
    await says(page, WORKS);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await says(page, WORKS);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).join());
      for (const file of await cache.keys()) if (file.url.includes('/wicked-')) await cache.delete(file);
    });
    await page.reload();
    await says(page, WORKS);
    await withoutHost(server as Site, () => page.reload().then(() => startsWicked(page)));
  });

  test('a copy that the release with Workbox kept gives way to this one', async ({ page, server, watch }) => {
    watch.allow(/offline\.json|sw\.js|fetching the script/);
    const site = server as Site;
    site.mishap = (name, response) => {
      const type = name === 'sw.js' ? 'text/javascript' : 'text/html';
      if (name in WITH_WORKBOX) response.writeHead(200, { 'content-type': type }).end(WITH_WORKBOX[name]);
      return response.headersSent;
    };
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.mishap = undefined;
    await page.reload({ waitUntil: 'commit' });
    await says(page, WORKS);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/^storytable /)]);
    await withoutHost(site, () => page.reload().then(() => startsWicked(page)));
  });

  test('an invitation that a kept version cannot open brings the next', async ({ page, server }) => {
    const site = server as Site;
    await page.goto('/');
    await says(page, WORKS);
    await page.goto('about:blank');
    site.build = BUILDS.relayed;
    try {
      await page.goto(`${FOLDER}?/t/${'a'.repeat(20)}#join-only-a-site-with-a-relay-reads-this`);
      await expect(page.getByRole('alert')).toContainText('invitation has been cut short', { timeout: 90_000 });
    } finally {
      site.build = BUILDS.plain;
    }
  });

  test('a new version waits until no tab is in a game', async ({ sit, page, context, server }) => {
    const site = server as Site;
    const table = await sit(town([{ hand: { 'fudge-mallow': 2 } }]));
    await kept(page);
    const code = (tab: Page) => tab.locator('script[type=module]:not([async])').getAttribute('src');
    const old = await code(page);
    site.build = BUILDS.linked;
    try {
      const front = await context.newPage();
      await front.goto('/');
      await kept(front, 2);

      // The old version's files are gone from the host, and it still has them all.
      await page.reload();
      await table.tap('hand:fudge-mallow', 'do:play');
      await table.tells('Fudge');
      await front.reload();
      expect([await code(page), await code(front), await versionsKept(front)]).toEqual([old, old, 2]);

      await table.button('Log and menu').click();
      await page.getByRole('link', { name: 'Back to the games' }).click();
      for (const tab of [page, front])
        await expect(tab.locator('script[type=module]:not([async])')).not.toHaveAttribute('src', old ?? '');
      await kept(page);
      await page.getByRole('link', { name: /Carry on/ }).click();
      await table.asks('action');
      await expect(table.hand).toHaveCount(1);
    } finally {
      site.build = BUILDS.plain;
    }
  });
});

test('a game whose code was lost with the signal opens when that returns', async ({ page, server, watch }) => {
  watch.allow(/Failed to load|ERR_/);
  await page.goto('/');
  await says(page, 'this browser cannot save them');
  await withoutHost(server as Site, async () => {
    await page.locator('[data-quick-start=wicked]').click();
    await expect(page.getByRole('alert')).toContainText('It will load by itself once there is a connection');
  });
  await expect(page.locator('dialog [data-choice]').first()).toBeVisible();
});

test('an engine that comes damaged is said to have, and is fetched afresh', async ({ page, server }) => {
  const site = server as Site;
  site.mishap = (name, response) =>
    name.endsWith('.wasm') &&
    Boolean(response.writeHead(200, { 'cache-control': 'max-age=600' }).end('\0asm, cut short'));
  await page.goto('/');
  await page.locator('[data-quick-start=wicked]').click();
  await expect(page.getByRole('status')).toContainText('did not arrive whole');
  site.mishap = undefined;
  await startsWicked(page);
});

test('a browser with no WebAssembly is told so', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'WebAssembly'));
  await page.goto('/');
  await expect(page.getByRole('dialog')).toContainText('WebAssembly is turned off');
  await page.keyboard.press('Escape');
  await page.locator('[data-quick-start=wicked]').click();
  await expect(page.getByRole('status')).toContainText('WebAssembly is turned off');
});

test('with no relay the site says that it is for one device, offers no more, and leads to what does', async ({
  page,
  sit,
  server,
}) => {
  await page.goto('/');
  await expect(page.locator('[data-needs-server]')).toContainText('for one device');
  await expect(page.locator('[data-needs-server]')).toBeInViewport();
  await page.locator('[data-more=wicked]').click();
  await expect(page.locator('[data-together], [data-board]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'A phone each?' }).click();
  await expect(page.getByRole('listitem').first()).toContainText('Get storytable');
  await page.goto('/new/wicked');
  await expect(page.getByRole('radiogroup', { name: 'Who plays Glinda' })).toHaveText(
    /^\s*Here\s*in person\s*Bot\s*Nobody\s*$/,
  );

  const table = await sit(town([]));
  await table.button('Log and menu').click();
  await expect(page.getByRole('heading', { name: 'At the table' })).toBeVisible();
  await expect(table.button(/television|another device/)).toHaveCount(0);

  const site = server as Site;
  site.build = BUILDS.linked;
  try {
    await page.goto('/');
    const link = page.getByRole('link', { name: 'Play at games.example' });
    await expect(link).toHaveAttribute('href', 'https://games.example');
    await page.goto('/phones');
    await expect(page.getByRole('link', { name: 'Download storytable' })).toHaveAttribute(
      'href',
      'https://downloads.example',
    );
  } finally {
    site.build = BUILDS.plain;
  }
});

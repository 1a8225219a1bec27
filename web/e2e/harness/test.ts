// What every browser test gets: a server, ways to sit at a table, and a watch for errors and for other hosts.

import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import type { Calls } from '../../src/words/message';
import { HOME_NETWORK_HOST } from './chromium';
import { amend } from './requests';
import { Server } from './server';
import { Site } from './site';
import { Table, type Layout } from './table';
import { PSEUDO, inPseudo, sayings } from './words';

export { base as bare, expect };
export type { Browser, Page } from '@playwright/test';

/** Collects what must never happen on a page. */
class Watch {
  #faults: string[] = [];
  /** The lab's report runs no script, not even one that a test puts in every frame. */
  #allowed = [/Blocked script execution in 'about:srcdoc'/];
  #ports: string[];

  constructor(server: Server) {
    this.#ports = [new URL(server.url).port];
  }

  /** Lets pages reach another of the test's own servers. */
  expect(url: string): void {
    this.#ports.push(new URL(url).port);
  }

  /** Lets through the console's note of a refusal that the test provokes on purpose. */
  allow(fault: RegExp): void {
    this.#allowed.push(fault);
  }

  over(context: BrowserContext): void {
    context.on('console', (message) => {
      if (message.type() === 'error') this.#faults.push(`console: ${message.text()} at ${message.location().url}`);
    });
    context.on('weberror', (error) => this.#faults.push(`page error: ${error.error().stack}`));
    context.on('request', (request) => this.#check(request.url()));
    const overPage = (page: Page) => page.on('websocket', (socket) => this.#check(socket.url()));
    context.on('page', overPage).pages().forEach(overPage);
  }

  get faults(): string[] {
    return this.#faults.filter((fault) => !this.#allowed.some((allowed) => allowed.test(fault)));
  }

  #check(url: string): void {
    const { hostname, port, protocol } = new URL(url);
    const ours = ['127.0.0.1', HOME_NETWORK_HOST].includes(hostname) && this.#ports.includes(port);
    if (!ours && !['data:', 'blob:'].includes(protocol)) this.#faults.push(`another host: ${url}`);
  }
}

export interface Options {
  /** The browser's language, or the pseudo-language. */
  speaks: string;
}

interface Fixtures extends Options {
  say: Calls<string>;
  watch: Watch;
  /** Lays a table and opens it with these seats on the page: the first, unless told. */
  sit: (layout: Layout, seats?: number[]) => Promise<Table>;
  /** A second phone, with storage of its own. */
  anotherDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const server = project.name === 'site' ? new Site() : new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  speaks: ['en-US', { option: true }],
  locale: ({ speaks }, use) => use(speaks === PSEUDO ? 'en-US' : speaks),
  say: ({ speaks }, use) => use(sayings(speaks.replace('-US', ''))),
  watch: [
    async ({ context, page, server, speaks }, use) => {
      if (speaks === PSEUDO) await inPseudo(context);
      if (server instanceof Site) server.page = page;
      const watch = new Watch(server);
      watch.over(context);
      await use(watch);
      expect(watch.faults).toEqual([]);
    },
    { auto: true },
  ],
  sit: ({ page, server }, use) =>
    use(async (layout, seats = [0]) => (await Table.lay(server, page, layout)).open(seats)),
  anotherDevice: async ({ browser, watch, speaks }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      if (speaks === PSEUDO) await inPseudo(context);
      contexts.push(context);
      watch.over(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Takes the pauses out of the tables that the page itself creates. */
export const withoutPauses = (page: Page): Promise<void> => amend(page, 'tables', { pace: 0 });

/** For a test of what a host does around the room, which is run against the site as well as the server. */
export const BOTH_HOSTS = { tag: '@both' };

/** Puts a page out of sight, or back in it, as far as its own code can tell. */
export const setHidden = (page: Page, hidden: boolean): Promise<unknown> =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

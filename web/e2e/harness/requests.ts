// Changes and overhears what a page asks of its table, whether that goes to a server or stays in the page.

import type { Page } from '@playwright/test';
import type { SitePage } from './site';

/** Runs in the page. On the site, it does what a route and a listener do for a server. */
function intercept({ path, changes, once }: { path?: string; changes?: object; once?: boolean }): void {
  const wrap = (): void => {
    const { storytable, overheard } = globalThis as Partial<SitePage & { overheard: Hearer }>;
    if (!storytable) return;
    const { request } = storytable;
    storytable.request = (method, to, body, ...rest) => {
      if (!path) overheard?.(to, String(body));
      const sent = to === path ? JSON.stringify({ ...(JSON.parse(String(body)) as object), ...changes }) : body;
      if (once && to === path) storytable.request = request;
      return request(method, to, sent, ...rest);
    };
  };
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', wrap);
  else wrap();
}

/** Changes the body of each request for `path`, which is what follows `/api/`, or only of this page's next. */
export async function amend(page: Page, path: string, changes: object, once = false): Promise<void> {
  await page.route(
    `**/api/${path}`,
    (route) => route.continue({ postData: { ...(route.request().postDataJSON() as object), ...changes } }),
    once ? { times: 1 } : {},
  );
  if (!once) await page.addInitScript(intercept, { path, changes });
  await page.evaluate(intercept, { path, changes, once });
}

type Hearer = (path: string, body: string) => unknown;

/** Tells of each request. */
export async function overhear(page: Page, hear: Hearer): Promise<void> {
  page.on('request', (request) => {
    const path = request.url().split('/api/')[1];
    if (path) hear(path, request.postData() ?? '');
  });
  await page.exposeFunction('overheard', (...heard: Parameters<Hearer>) => void hear(...heard));
  await page.addInitScript(intercept, {});
  await page.evaluate(intercept, {});
}

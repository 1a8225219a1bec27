// A whole game of each, and a join, in Firefox and in WebKit.

import { chownSync, mkdirSync } from 'node:fs';
import { BROWSERS } from './harness/browsers';
import { shortGame } from './harness/positions';
import { BOTH_HOSTS, bare, expect, test as base } from './harness/test';
import { Visitor } from './harness/visitor';

for (const [name, open] of Object.entries(BROWSERS)) {
  const test = base.extend<{ visitor: Visitor }>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    visitor: async ({}, use) => {
      const visitor = new Visitor(await open());
      await use(visitor);
      expect(await visitor.errors().finally(() => visitor.browser.close())).toEqual([]);
    },
  });

  for (const game of ['golden-ticket', 'wicked'] as const) {
    const hosts = game === 'wicked' ? BOTH_HOSTS : {};
    test(`${game} is edited, set up and played to its result in ${name}`, hosts, async ({ visitor, server }) => {
      await visitor.open(server.url);
      await visitor.startShortGame(game);
      await visitor.playToTheEnd(1);
      await visitor.sees('button', 'Play again');
    });
  }

  test(`a guest joins from ${name}, and each side sees the other`, async ({ visitor, sit, page }) => {
    const host = await sit(shortGame('wicked', ['here', 'invited']));
    await visitor.open(page.url());
    await visitor.fill('[autocomplete=given-name]', 'Gran');
    await visitor.tap('[data-join]');
    await expect(page.locator('[data-seat="1"]')).toContainText(/Gran\s*Ready/);
    await visitor.tap('[data-start]');
    await host.proceed();
    await expect(host.prompt).toContainText('Gran is playing');
    await visitor.tap('dialog [data-choice]');
    await visitor.sees('[data-spot^="hand:"][data-choice]');
  });
}

bare('Firefox starts as root in another user’s session', async () => {
  bare.skip(process.getuid?.() !== 0, 'Only root is refused.');
  const NOBODY = 65534;
  const theirs = bare.info().outputPath('home');
  mkdirSync(theirs);
  chownSync(theirs, NOBODY, NOBODY);
  const ours = process.env;
  process.env = { ...ours, HOME: theirs, XAUTHORITY: theirs, XDG_RUNTIME_DIR: theirs };
  const browser = await BROWSERS.Firefox().finally(() => (process.env = ours));
  expect(await browser.run(() => navigator.userAgent, null).finally(() => browser.close())).toContain('Firefox');
});

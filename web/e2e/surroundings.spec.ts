// What comes between the page and a player: a translator, Caps Lock, forced colours, a locked screen and a proxy.

import type { Locator, Page } from '@playwright/test';
import { shortGame, town } from './harness/positions';
import { Table } from './harness/table';
import { tapToTheEnd } from './harness/tapper';
import { expect, test } from './harness/test';

const HAND = { 'fudge-mallow': 2, 'golden-egg': 1 };
const TOWN = town([{ hand: HAND }, { hand: HAND }]);

/** Goes on translating the page into capitals. Chrome puts `<font>`s in place of text nodes, and Safari new text nodes. */
const translate = (page: Page, way: 'fonts' | 'text'): Promise<void> =>
  page.evaluate((way) => {
    setInterval(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes: Node[] = [];
      while (walker.nextNode()) if (/[a-z]/.test(walker.currentNode.nodeValue ?? '')) nodes.push(walker.currentNode);
      for (const node of nodes) {
        const words = new Text(node.nodeValue?.toUpperCase());
        const font = document.createElement('font');
        font.append(words);
        node.parentNode?.insertBefore(way === 'fonts' ? font : words, node);
        node.parentNode?.removeChild(node);
      }
    }, 30);
  }, way);

for (const way of ['fonts', 'text'] as const) {
  test(`a page translated into ${way} keeps up with the game`, async ({ sit, page, anotherDevice }) => {
    const table = await sit(TOWN);
    const plain = await table.on(await anotherDevice()).open([0]);
    await translate(page, way);
    const agree = (): Promise<void> =>
      expect(async () => {
        const words = await plain.page.locator('main').textContent();
        expect(await page.locator('main').textContent()).toBe(words?.toUpperCase());
      }).toPass({ timeout: 15_000 });
    await agree();
    await table.play(0, 'play fudge-mallow', 'play fudge-mallow');
    await expect(table.prompt).toContainText('CHARLIE');
    await agree();
    await table.play(1, 'play fudge-mallow', 'play fudge-mallow');
    await expect(table.prompt).toContainText('YOUR TURN');
    await agree();
  });
}

test('a translated game can be played to its end', async ({ sit, page }) => {
  await sit(shortGame('wicked', ['here', 'casual']));
  await translate(page, 'fonts');
  await tapToTheEnd(page, { seed: 1 });
});

test('I looks closely with Caps Lock on', async ({ sit, page }) => {
  const table = await sit(TOWN);
  await table.spot('hand:golden-egg').focus();
  await page.keyboard.press('I');
  await expect(page.getByRole('dialog')).toContainText('Golden Egg');
});

test('with forced colours, a switch and the chosen option can be seen', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('/new/wicked');
  const changesLook = async (control: Locator): Promise<void> => {
    const look = async (): Promise<Buffer> => {
      await control.blur();
      await page.mouse.move(0, 0);
      return control.screenshot();
    };
    const before = await look();
    await control.click();
    expect((await look()).equals(before)).toBe(false);
  };
  await changesLook(page.getByRole('switch', { name: 'Hints' }));
  await changesLook(page.getByRole('radio', { name: 'Brisk' }));
});

test('sound that a locked screen interrupted is resumed', async ({ sit, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'interrupted' });
    AudioContext.prototype.resume = async () => void (document.body.dataset.resumed = 'yes');
  });
  const table = await sit(TOWN);
  await table.tap('hand:fudge-mallow', 'do:play');
  await expect(page.locator('body')).toHaveAttribute('data-resumed', 'yes');
});

for (const [place, other] of [
  ['a game', 'casual'],
  ['a waiting room', 'invited'],
] as const) {
  test(`${place} behind a proxy that drops WebSockets names the cause`, async ({ page, server }) => {
    let dropping = true;
    await page.routeWebSocket(/\/live$/, (socket) => void (dropping ? socket.close() : socket.connectToServer()));
    const { id } = await Table.lay(server, page, shortGame('wicked', ['here', other]));
    await page.goto(`/t/${id}`);
    await expect(page.getByRole('alert')).toContainText(/blocks its live connection \(a WebSocket\).*proxy/);
    dropping = false;
    await expect(page.locator('[data-waiting], dialog')).toBeVisible();
  });
}

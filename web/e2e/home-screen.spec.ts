// An iPhone's Home Screen icon, which shares no storage with the browser that made it.

import type { Page } from '@playwright/test';
import { audit } from './harness/audit';
import { Table } from './harness/table';
import { BOTH_HOSTS, expect, test } from './harness/test';

const asIPhone = (page: Page, standalone: boolean): Promise<unknown> =>
  page.addInitScript((value) => {
    Object.defineProperties(navigator, { standalone: { value }, maxTouchPoints: { value: 5 } });
  }, standalone);

test(
  'a game and a set-up are brought from the browser to the icon',
  BOTH_HOSTS,
  async ({ page, server, anotherDevice }) => {
    await asIPhone(page, false);
    await page.goto('/new/wicked');
    await page.getByLabel('Name of who plays Elphaba').fill('Zoë');
    await page.getByRole('button', { name: /^Start with/ }).click();
    const table = await Table.shownOn(server, page);
    await table.proceed();
    await table.asks('play');
    await page.goto('/');
    await page.getByRole('link', { name: 'Put it on your Home Screen' }).click();
    await page.getByRole('button', { name: 'Copy my things' }).click();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    await audit(page, 'the steps to an icon');

    const icon = await anotherDevice();
    await asIPhone(icon, true);
    await icon.goto('/');
    await icon.getByRole('link', { name: /^Bring your things/ }).click();
    await icon.getByRole('textbox').press('ControlOrMeta+v');
    await expect(icon.locator('[data-quick-start=wicked]')).toContainText('Zoë as Elphaba');
    await icon.locator(`a[href$="/t/${table.id}"]`).click();
    await table.on(icon).asks('play');
  },
);

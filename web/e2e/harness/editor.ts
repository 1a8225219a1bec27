// The edition editor as a test sees it.

import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { amend } from './requests';

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });
export const box = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });
export const field = (page: Page, path: string): Locator => page.locator(`[data-field="${path}"]`);
export const turnTo = (page: Page, tab: string): Promise<void> => page.getByRole('radio', { name: tab }).check();
export const left = async (page: Page): Promise<number> =>
  Number(await page.locator('[data-left]').getAttribute('data-left'));

export async function begin(page: Page, game: string): Promise<void> {
  await page.goto(`/editions/${game}`);
  await button(page, 'Start from our cards').click();
  await box(page, 'The edition’s name').waitFor();
}

export async function exported(page: Page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Changes what the page asks of the lab: mostly to fewer games, since the test's binary is slow. */
export const askingFor = (page: Page, changes: object): Promise<void> => amend(page, 'lab', changes);

export async function addEffect(page: Page, adder: string, effect: string | RegExp): Promise<void> {
  await button(page, adder).click();
  await page.getByRole('dialog', { name: 'Choose an effect' }).getByRole('button', { name: effect }).click();
}

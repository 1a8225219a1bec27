// axe's look at whatever is on screen.

import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function audit(page: Page, screen: string): Promise<void> {
  // The one frame, the lab's report, runs no script. So axe can skip the second page that it opens to gather frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'], iframes: false });
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(found, screen).toEqual([]);
}

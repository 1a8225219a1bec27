// The browser tests: real Chromium against the real binary, which `cargo build` must have made first.

import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/harness/chromium';
import type { Options } from './e2e/harness/test';

export default defineConfig<Options>({
  forbidOnly: true,
  fullyParallel: true,
  // More than a small machine has cores, since many tests wait.
  workers: 3,
  // Patient, because a busy machine is no failure. Nothing waits this long when it passes.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'tests', testDir: 'e2e', testMatch: '*.spec.ts', testIgnore: '**/e2e/site/*' },
    { name: 'pseudo', testDir: 'e2e', testMatch: 'layout.spec.ts', use: { speaks: 'pseudo' } },
    // Against what `scripts/site` builds: its own tests, and a few of the others. Few need all of it fetched for later.
    {
      name: 'site',
      testDir: 'e2e',
      testMatch: '*.spec.ts',
      grep: /@both|\bsite[\\/]\S+\.spec\.ts/,
      use: { serviceWorkers: 'block' },
    },
    { name: 'site-benchmark', testDir: '../benches', testMatch: 'site.mts' },
    { name: 'relay-benchmark', testDir: '../benches', testMatch: 'relay.mts' },
    { name: 'screenshots', testDir: 'e2e', testMatch: 'screenshots.ts' },
  ],
});

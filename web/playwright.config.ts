// The browser tests: real Chromium against the real binary, which `cargo build` must have made first.

import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/harness/chromium';

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // A test that needs another go is listed as flaky.
  retries: process.env.CI ? 2 : 0,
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
    // The same tests against what `scripts/site` builds, and its own. Few need all of it fetched for later.
    {
      name: 'site',
      testDir: 'e2e',
      testMatch: '*.spec.ts',
      // The first three need a server. The others test how the page looks and takes taps, which no transport changes.
      testIgnore: [
        'far-away.spec.ts',
        'online.spec.ts',
        'waiting-room.spec.ts',
        'accessibility.spec.ts',
        'editor-slips.spec.ts',
        'layout.spec.ts',
      ],
      grepInvert: /@server/,
      use: { serviceWorkers: 'block' },
    },
    { name: 'site-benchmark', testDir: '../benches', testMatch: 'site.mts' },
    { name: 'screenshots', testDir: 'e2e', testMatch: 'screenshots.ts' },
  ],
});

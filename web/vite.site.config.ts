// The site that needs no server: the same client, with src/site ahead of it. `scripts/site` builds the engine and runs this.

import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import client from './vite.config.ts';

const ENGINE = join(import.meta.dirname, 'dist/engine');
const OUT = join(import.meta.dirname, 'dist/staged');
const NOTICES = 'THIRD-PARTY-LICENSES.txt';

const site: Plugin = {
  name: 'site',
  transformIndexHtml: {
    order: 'pre',
    handler: () => [{ tag: 'script', attrs: { type: 'module', src: '/src/site/main.ts' }, injectTo: 'head' }],
  },
  writeBundle() {
    cpSync(join(import.meta.dirname, 'src/site/public'), OUT, { recursive: true });
    cpSync(join(import.meta.dirname, 'dist', NOTICES), join(OUT, NOTICES));
  },
};

const integrityOf = (file: string): string =>
  `sha256-${createHash('sha256')
    .update(readFileSync(join(OUT, file)))
    .digest('base64')}`;

const installable = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['icon*', '404.html'],
    maximumFileSizeToCacheInBytes: 8_000_000,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    // Every page is index.html with a query, and any other path belongs to whatever else the host has.
    ignoreURLParametersMatching: [/^/],
    navigateFallback: null,
    // It would delete the files of another copy of the site, in a folder below this one.
    cleanupOutdatedCaches: false,
    // Assets have their hash in their names. With its own, a host's stale page is never kept among newer files.
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) =>
          entry.url === 'index.html' ? { ...entry, integrity: integrityOf(entry.url) } : entry,
        ),
      }),
    ],
  },
});

export default mergeConfig(
  client,
  defineConfig({
    mode: 'site',
    base: './',
    envPrefix: 'STORYTABLE_SITE_',
    plugins: [site, installable],
    resolve: {
      alias: [
        { find: /^storytable-engine$/, replacement: join(ENGINE, 'engine.js') },
        { find: /^storytable-engine\.wasm/, replacement: join(ENGINE, 'engine_bg.wasm') },
      ],
    },
    build: { outDir: OUT, reportCompressedSize: false },
  }),
);

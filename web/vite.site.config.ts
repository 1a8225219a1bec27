// The site that needs no server: the same client, with src/site ahead of it. `scripts/site` builds the engine and runs this.

import { createHash } from 'node:crypto';
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import client from './vite.config.ts';

const ENGINE = join(import.meta.dirname, 'dist/engine');
const OUT = join(import.meta.dirname, 'dist/staged');
const NOTICES = 'THIRD-PARTY-LICENSES.txt';

const sha256 = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');

/** What src/site/copy.ts keeps for offline use. The browser fetches the rest by itself, or has no need of it. */
function version(): { id: string; files: Record<string, string> } {
  const paths = readdirSync(OUT, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(OUT, path)).isFile() && !/^(icon|404\.html|sw\.js)/.test(path))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  const files = Object.fromEntries(paths.map((path) => [path, sha256(readFileSync(join(OUT, path)))]));
  return { id: sha256(JSON.stringify(files)).slice(0, 16), files };
}

const site: Plugin = {
  name: 'site',
  transformIndexHtml: {
    order: 'pre',
    handler: () => [{ tag: 'script', attrs: { type: 'module', src: '/src/site/main.ts' }, injectTo: 'head' }],
  },
  writeBundle() {
    cpSync(join(import.meta.dirname, 'src/site/public'), OUT, { recursive: true });
    cpSync(join(import.meta.dirname, 'dist', NOTICES), join(OUT, NOTICES));
    writeFileSync(join(OUT, 'offline.json'), JSON.stringify(version()));
  },
};

export default mergeConfig(
  client,
  defineConfig({
    mode: 'site',
    base: './',
    envPrefix: 'STORYTABLE_SITE_',
    plugins: [site],
    resolve: {
      alias: [
        { find: /^storytable-engine$/, replacement: join(ENGINE, 'engine.js') },
        { find: /^storytable-engine\.wasm/, replacement: join(ENGINE, 'engine_bg.wasm') },
      ],
    },
    build: { outDir: OUT, reportCompressedSize: false },
  }),
);

import { svelte } from '@sveltejs/vite-plugin-svelte';
import Icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';
import { languages } from './languages.ts';
import manifest from './package.json' with { type: 'json' };
import { lowerCss } from './src/compat/lower-css.ts';

export default defineConfig({
  plugins: [
    svelte({ configFile: false, compilerOptions: { runes: true } }),
    Icons({ compiler: 'svelte' }),
    languages(),
  ],
  css: { postcss: { plugins: [lowerCss] } },
  build: {
    // For styles too.
    target: manifest.browserslist.map((oldest) => oldest.replace(' >= ', '')),
    // Pictures stay files of their own, so that each loads only when it is shown.
    assetsInlineLimit: 0,
    // A browser that cannot preload a module only takes a little longer.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Svelte does not say that its classes do nothing until they are used, so the front page would bring them all.
      treeshake: { moduleSideEffects: [{ test: /svelte[\\/]src[\\/]reactivity/, sideEffects: false }] },
      output: {
        // The small parts that later pages share come as one file, in place of a round trip for every six.
        codeSplitting: {
          groups: [
            { name: 'early', test: /words[\\/](early|files)|virtual:languages/, priority: 2 },
            { name: 'front', tags: ['$initial'], priority: 1 },
            { name: 'parts', test: /src[\\/](ui|audio|table|lobby|storage)[\\/]|~icons/, minShareCount: 2 },
          ],
        },
      },
    },
  },
  // `npm run dev` serves the client alone, and passes the API on to a running `storytable`.
  server: { proxy: { '/api': { target: process.env.STORYTABLE_URL ?? 'http://127.0.0.1:4747', ws: true } } },
});

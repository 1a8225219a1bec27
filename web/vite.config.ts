import { svelte } from '@sveltejs/vite-plugin-svelte';
import Icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } }), Icons({ compiler: 'svelte' })],
  // Pictures stay files of their own, so that each loads only when it is shown.
  build: { assetsInlineLimit: 0 },
  // `npm run dev` serves the client alone, and passes the API on to a running `storytable`.
  server: { proxy: { '/api': { target: process.env.STORYTABLE_URL ?? 'http://127.0.0.1:4747', ws: true } } },
});

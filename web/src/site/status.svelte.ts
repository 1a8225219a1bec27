// What the site has to tell its user about itself.

import { SvelteMap } from 'svelte/reactivity';
import type { Copy } from './offline';

export const status = $state({
  /** Whether the engine has arrived. */
  fetched: false,
  /** How many requests are under way. */
  requests: 0,
  /** How it stands with the copy for offline use, once that has been looked at. */
  copy: null as Copy | null,
});

/** The tables that have moves which could not be stored, and why not. */
export const unsaved = new SvelteMap<string, 'full' | 'blocked'>();

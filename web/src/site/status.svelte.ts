// What the site has to tell its user about itself.

import { SvelteMap } from 'svelte/reactivity';

export const status = $state({
  /** Whether the engine has arrived. */
  fetched: false,
  /** How many requests are under way. */
  requests: 0,
});

/** The tables that have moves which could not be stored, and why not. */
export const unsaved = new SvelteMap<string, 'full' | 'blocked'>();

// The address bar and the history as state, so that Back, Forward and a reload all work.

import { tick } from 'svelte';

/** A static host has one file for every page, so the site with no server keeps the path in the query: `…/?/t/ID`. */
const IN_QUERY = import.meta.env.MODE === 'site';

/** The address of one of our paths, for a link. */
export const href = (path: string): string => (IN_QUERY ? location.pathname + (path === '/' ? '' : `?${path}`) : path);

/** The path at an address. Apps that pass a link on may escape its query, and add to it. */
const pathAt = ({ pathname, search }: Location | HTMLAnchorElement): string =>
  IN_QUERY ? ([...new URLSearchParams(search).keys()].find((key) => key.startsWith('/')) ?? '/') : pathname;

export const route = $state({ path: pathAt(location) });

/** What Back would close, the topmost last. Each has an entry in the history, whose `depth` counts them. */
const layers: (() => void)[] = [];

interface Entry {
  page: string;
  state: { depth?: number; kept?: unknown };
}

const here = (): Entry => ({ page: pathAt(location) + location.hash, state: { ...history.state } });
let entry = here();

function write(method: 'pushState' | 'replaceState', state: Entry['state'], address?: string): void {
  try {
    history[method](state, '', address);
  } catch {
    // Safari refuses after a hundred in quick succession, as when a replay is scrubbed.
  }
  entry = here();
}

export function go(path: string, replace = false): void {
  write(replace || entry.state.depth ? 'replaceState' : 'pushState', {}, href(path));
  route.path = pathAt(location);
  scrollTo(0, 0);
}

/** Changes what follows the `#`, without opening the page again. */
export const setFragment = (fragment: string): void =>
  write('replaceState', entry.state, href(pathAt(location)) + (fragment && `#${fragment}`));

/** Keeps where a page has got to, for a reload or a return to this visit. */
export const keepPlace = (kept: unknown): void => write('replaceState', { ...entry.state, kept });

export const keptPlace = (): unknown => entry.state.kept;

/**
 * Makes Back call `close`, until the function returned is called. The entry then stays, to be used again or skipped:
 * going back over it at once could cancel a navigation that had just begun.
 */
export function closeOnBack(close: () => void): () => void {
  layers.push(close);
  addEntries();
  return () => void layers.splice(layers.indexOf(close), 1);
}

function addEntries(): void {
  for (let depth = (entry.state.depth ?? 0) + 1; depth <= layers.length; depth += 1)
    write('pushState', { ...entry.state, depth });
}

export function onpopstate(): void {
  const left = entry;
  entry = here();
  route.path = pathAt(location);
  const depth = entry.state.depth ?? 0;
  if (left.page !== entry.page || depth >= (left.state.depth ?? 0)) return;
  keepPlace(left.state.kept);
  if (layers.length <= depth) return history.back();
  for (const close of layers.slice(depth).reverse()) close();
  // One that asks a question in place of closing is still there.
  void tick().then(addEntries);
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.button !== 0;
  if (!link || modified || link.origin !== location.origin || link.hasAttribute('download') || link.hash) return;
  if (IN_QUERY && link.pathname !== location.pathname) return;
  event.preventDefault();
  go(pathAt(link));
}

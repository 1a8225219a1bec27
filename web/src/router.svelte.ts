// The address bar as state, so that Back, Forward and a reload all work.

export const route = $state({ path: location.pathname });

export function go(path: string, replace = false): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  route.path = location.pathname;
  scrollTo(0, 0);
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.button !== 0;
  if (!link || modified || link.origin !== location.origin || link.hasAttribute('download') || link.hash) return;
  event.preventDefault();
  go(link.pathname);
}

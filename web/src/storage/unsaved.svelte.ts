// What the browser's storage would not take, for the pages to tell of.

export const unsaved = $state({
  /** Whether anything that should outlast the tab is held only by this page. */
  any: false,
  /** The key of the latest write that failed. */
  latest: '',
});

/** By table: the tokens that the browser's storage would not take, for the table's page to keep in its address. */
export const unsavedTokens: Record<string, string> = $state({});

export const UNSAVED =
  'This browser’s storage is off or full, so your seat is kept in this page’s address. Keep it to yourself.';

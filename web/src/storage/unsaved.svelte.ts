// What the browser's storage would not take, for the pages to tell of.

import { m } from '../words/message';

export const unsaved = $state({
  /** The keys of what should outlast the tab, and is held only by this page. */
  keys: [] as string[],
  /** The key of the latest write that failed. */
  latest: '',
});

export const UNSAVED = m.front_unsaved_seat();

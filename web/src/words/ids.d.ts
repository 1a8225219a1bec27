// Generated from locales/en by `npm run messages`.

import type { Words } from './message';

export interface Messages {
  language_name: void;
  language_label: void;
  browser_too_old: void;
  words_unfetched: void;
}

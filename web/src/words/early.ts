// A script of its own, which sends for the front page's words while the page's code is still on its way.

import { download, suited } from './files';

/** Only a guess is needed, which is not worth waiting for src/storage. */
function chosen(): unknown {
  try {
    return JSON.parse(localStorage.getItem('storytable.1.settings') ?? '').language;
  } catch {
    return undefined;
  }
}

const tag = suited(chosen());
void download(tag, 'front');
// A browser takes a while over its first number, and now it has nothing else to do.
new Intl.PluralRules(tag).select(1);
new Intl.NumberFormat(tag).format(1);

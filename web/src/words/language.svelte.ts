// The language in use. Whatever shows a message is drawn again when it changes.

import { download, type Part } from './files';
import { Failure, m, reader } from './message';
import { Phrasebook } from './phrasebook';

let book = $state.raw(new Phrasebook('en', []));
let isWhole = false;
/** The latest to be asked for. Another that is still on its way is dropped. */
let wanted = 'en';

reader.read = (message, form) => book.read(message, form);

export const language = {
  get tag(): string {
    return book.tag;
  },
  /** For dates and numbers: the browser's own region, where it asks for this language. */
  get locale(): string {
    const [base] = book.tag.split('-');
    // Only the region: some browsers add what `Intl` refuses, as in `en-US@posix`.
    const regional = navigator.languages.map((tag) => /^([a-z]+)-(?:[A-Z]{2}|\d{3})\b/.exec(tag));
    return regional.find((found) => found?.[1] === base)?.[0] ?? book.tag;
  },
};

export function install(phrasebook: Phrasebook, whole: boolean): void {
  book = phrasebook;
  isWhole = whole;
  wanted = phrasebook.tag;
}

/** If its files cannot be fetched, the language stays as it was. */
export async function useLanguage(tag: string, parts: Part[] = ['front', 'rest']): Promise<void> {
  wanted = tag;
  const files = await Promise.all(parts.map((part) => download(tag, part))).catch(() => {
    if (wanted === tag) wanted = book.tag;
    throw new Failure(m.words_unfetched());
  });
  if (wanted !== tag || (isWhole && book.tag === tag)) return;
  install(new Phrasebook(tag, files), parts.includes('rest'));
  document.documentElement.lang = tag;
}

/** Settles once there are words for more than the front page. */
export const allWords = async (): Promise<void> => (isWhole ? undefined : useLanguage(wanted));

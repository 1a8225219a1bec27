// The languages that there are, which of them suits this browser, and the way to their files.

import languages from 'virtual:languages';

/** What the front page needs, and all else. */
export type Part = 'front' | 'rest';

export const LANGUAGES = languages;

const baseOf = (tag: string): string => tag.toLowerCase().replace(/-.*/, '');

/** The one that was chosen, or else the first of the browser's that we have in any region's form, or else English. */
export function suited(chosen: unknown, asked: readonly string[] = navigator.languages): string {
  const tags = Object.keys(LANGUAGES);
  const ours = (tag: string): string | undefined =>
    tags.find((it) => it.toLowerCase() === tag.toLowerCase()) ?? tags.find((it) => baseOf(it) === baseOf(tag));
  return tags.find((tag) => tag === chosen) ?? asked.map(ours).find(Boolean) ?? 'en';
}

const downloads = new Map<string, Promise<string>>();

/** Each file is fetched once, unless that fails. */
export function download(tag: string, part: Part): Promise<string> {
  const url = LANGUAGES[tag]?.[part] ?? '';
  const text =
    downloads.get(url) ??
    fetch(url).then((answer) => (answer.ok ? answer.text() : Promise.reject(new Error(String(answer.status)))));
  downloads.set(url, text);
  text.catch(() => downloads.delete(url));
  return text;
}

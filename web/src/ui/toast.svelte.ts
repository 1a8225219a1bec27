// The one passing message: a reason, a refusal or a piece of news.

import { messageOf } from '../api/http';
import type { Words } from '../words/message';

export const toast = $state({ text: '' as Words, english: '', count: 0 });

let timer: ReturnType<typeof setTimeout> | undefined;

/** In milliseconds. */
export const timeToRead = (text: Words): number => 2500 + 45 * String(text).length;

export const hush = (): void => void (toast.text = '');

/** `english` is a detail that exists in no other language. */
export function say(text: Words, english = ''): void {
  toast.text = text;
  toast.english = english;
  toast.count += 1;
  clearTimeout(timer);
  timer = setTimeout(hush, timeToRead(`${text}${english}`));
}

/** Does something that the server may refuse, and says why if it does. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    say(messageOf(error));
  }
}

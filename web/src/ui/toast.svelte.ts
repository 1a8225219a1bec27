// The one passing message: a reason, a refusal or a piece of news.

import { messageOf } from '../api/http';
import type { Words } from '../words/message';

export const toast = $state({ text: '' as Words, count: 0 });

let timer: ReturnType<typeof setTimeout> | undefined;

export const hush = (): void => void (toast.text = '');

export function say(text: Words): void {
  toast.text = text;
  toast.count += 1;
  clearTimeout(timer);
  timer = setTimeout(hush, 2500 + 45 * String(text).length);
}

/** Does something that the server may refuse, and says why if it does. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    say(messageOf(error));
  }
}

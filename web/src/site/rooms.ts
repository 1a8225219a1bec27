// This page's rooms, as the guests of one invitation may use them.

import { parse } from '../api/parse';
import type { Rooms } from '../relay/serving';
import { watch } from './host';
import { answer } from './transport';

/** `first` are the tables that the invitation is known to be for. It is also good for whatever games follow them. */
export function roomsFor(first: string[]): Rooms {
  const admitted = new Set(first);
  /** Those whose next game is not known. */
  const latest = new Set(first);
  let looking = Promise.resolve();

  async function lookFor(wanted: string): Promise<void> {
    for (const table of latest) {
      if (admitted.has(wanted)) return;
      const { rematch } = parse<{ rematch?: string | null }>(await (await answer('GET', `tables/${table}`)).text());
      if (!rematch) continue;
      latest.delete(table);
      if (!admitted.has(rematch)) latest.add(rematch);
      admitted.add(rematch);
    }
  }

  return {
    async admits(table) {
      if (!admitted.has(table)) await (looking = looking.then(() => lookFor(table)));
      return admitted.has(table);
    },
    request: ({ method, table, rest, body, token, messages }) =>
      answer(method, `tables/${table}${rest}`, body, token, undefined, messages),
    watch: ({ table, token, also }, isHidden, watcher) => watch(table, token, also, isHidden, watcher),
  };
}

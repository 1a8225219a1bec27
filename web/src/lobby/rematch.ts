// Rematches. Each table leads to at most one, so they form a chain, and the same tokens work all along it.

import { ApiError, api, type Options } from '../api/http';
import type { Snapshot, Waiting } from '../api/wire';
import { go } from '../router.svelte';
import { loadTable, saveTable } from '../storage/tables';

const POLL = 3000;

export interface Found {
  id: string;
  snapshot: Snapshot<unknown> | Waiting;
}

/** The last table of the chain that `id` is in. */
export async function newest(id: string): Promise<Found> {
  const snapshot = await api.snapshot(id);
  return snapshot.rematch ? newest(snapshot.rematch) : { id, snapshot };
}

/** Lets this device sit at `to` as it did at `from`. */
function carrySeats(from: string, to: string): void {
  const { game, tokens, host, names, others, handedOver } = loadTable(from);
  if (!loadTable(to).game)
    saveTable(to, { game, tokens, host, names, others, handedOver, rematch: true, visited: Date.now() });
}

/** The rematches that a page went to by itself, which is no sign that anyone is at it. Opening one takes it off. */
export const followedUnasked = new Set<string>();

export function followRematch(from: string, to: string): void {
  carrySeats(from, to);
  go(`/t/${to}`);
}

/** The game that is being played after the finished table `id`. It is dealt with `options` if there is none. */
export async function playAgain(id: string, token: string, options?: Options): Promise<Found> {
  const { id: last, snapshot } = await newest(id);
  if (snapshot.winners === null) return { id: last, snapshot };
  const next = (await api.rematch(last, token, options)).id;
  return { id: next, snapshot: await api.snapshot(next) };
}

/** Keeps looking for a game in progress that follows the table `id`, seats this device at it, and gives the way to stop. */
export function watchForRematch(id: string, onfound: (rematch: string | null) => void): () => void {
  const look = async (): Promise<void> => {
    try {
      const found = document.hidden ? null : await newest(id);
      if (!found) return;
      const over = found.snapshot.winners !== null;
      // A rematch that went by without this device is no longer worth announcing.
      if ((over || found.id !== id) && !loadTable(id).shown) saveTable(id, { finished: true });
      const rematch = over || found.id === id ? null : found.id;
      if (rematch) carrySeats(id, rematch);
      onfound(rematch);
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) stop();
    }
  };
  const timer = setInterval(look, POLL);
  const stop = (): void => clearInterval(timer);
  void look();
  return stop;
}

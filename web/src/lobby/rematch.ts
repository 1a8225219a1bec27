// Rematches. Each table leads to at most one, so they form a chain, and the same tokens work all along it.

import { ApiError, api, hasStatus, type NextGame } from '../api/http';
import type { SeatInfo, Snapshot, Waiting } from '../api/wire';
import { go } from '../router.svelte';
import { pastGame } from '../storage/past';
import { hostOf, isSettled, loadTable, saveTable, savedTables, type SavedTable } from '../storage/tables';
import { say } from '../ui/toast.svelte';
import { m } from '../words/message';

const POLL = 3000;

export interface Found {
  id: string;
  snapshot: Snapshot<unknown> | Waiting;
}

/** Whether there is anyone but one person and bots, who could move or ask for a rematch from elsewhere. */
export const hasCompany = ({ seats }: Found['snapshot']): boolean =>
  seats.filter(({ bot, standing_in }) => !bot || standing_in).length > 1;

/** Gives the table that follows `from`, and notes that it has the same host, whatever a link has said. */
function next(from: string, to: string): string {
  const before = loadTable(from);
  if (hostOf(loadTable(to)) === hostOf(before)) return to;
  if (isSettled(to)) throw new ApiError(409, m.front_rematch_false_link());
  saveTable(to, { invitation: before.invitation, hostKey: before.hostKey });
  return to;
}

/** The last table of the chain that `id` is in. */
export async function newest(id: string): Promise<Found> {
  const snapshot = await api.snapshot(id);
  return snapshot.rematch ? newest(next(id, snapshot.rematch)) : { id, snapshot };
}

/** Lets this device sit at `to` as it did at `from`, unless it sits there already. Its tokens keep to their host. */
export function carrySeats(from: string, to: string): void {
  if (isSettled(to)) return;
  const { game, tokens, handedOver, invitation, hostKey, hostName, board } = loadTable(from);
  saveTable(to, { game, tokens, handedOver, invitation, hostKey, hostName, board, visited: Date.now() });
}

/** If a table is a rematch of one of this device's, however many games on, seats this device at it. */
export async function inheritSeats(id: string, snapshot: Found['snapshot']): Promise<void> {
  // No other waiting room follows a game.
  if (snapshot.waiting && !snapshot.gathering) return;
  const { game, seats } = snapshot;
  const { invitation } = loadTable(id);
  const castOf = (seats: Pick<SeatInfo, 'character'>[]): string => seats.map(({ character }) => character).join();
  const isAlike = (table: SavedTable): boolean =>
    !snapshot.waiting && table.game === game && castOf(pastGame(table.id)?.seats ?? seats) === castOf(seats);
  const mayLeadHere = savedTables().filter(
    (table) => table.invitation === invitation && (invitation || !table.hidden || isAlike(table)),
  );
  const asked = new Set<string>();
  for (const { id: first } of mayLeadHere) {
    let at: string | null = first;
    while (at !== null && at !== id && !asked.has(at)) {
      asked.add(at);
      at = await rematchOf(at);
    }
    if (at === id) return carrySeats(first, id);
  }
}

/** A table that has gone or is damaged leads nowhere. Any other failure must not make a spectator of a player. */
const rematchOf = (id: string): Promise<string | null> =>
  api.snapshot(id).then(
    ({ rematch }) => rematch && next(id, rematch),
    (error: unknown) => (hasStatus(error, 404, 500) ? null : Promise.reject(error)),
  );

/** The rematches that a page went to by itself, which is no sign that anyone is at it. Opening one takes it off. */
export const followedUnasked = new Set<string>();

export function followRematch(from: string, to: string): void {
  carrySeats(from, to);
  go(`/t/${to}`);
}

/** The game that is being played after the finished table `id`. If there is none, it is `wanted`. */
export async function playAgain(id: string, token: string, wanted: NextGame): Promise<Found> {
  let found = await newest(id);
  if (found.snapshot.winners) found = await newest(next(found.id, (await api.rematch(found.id, token, wanted)).id));
  if (found.snapshot.game !== (wanted.game ?? loadTable(id).game)) say(m.front_rematch_quicker());
  return found;
}

/** Keeps looking for a game in progress that follows the table `id`, seats this device at it, and gives the way to stop. */
export function watchForRematch(id: string, onfound: (rematch: string | null) => void): () => void {
  const look = async (): Promise<void> => {
    try {
      const found = document.hidden ? null : await newest(id);
      if (!found) return;
      if (!hasCompany(found.snapshot)) return stop();
      const rematch = found.snapshot.winners !== null || found.id === id ? null : found.id;
      if (rematch) carrySeats(id, rematch);
      onfound(rematch);
    } catch (error) {
      if (hasStatus(error, 404)) stop();
    }
  };
  const timer = setInterval(look, POLL);
  const stop = (): void => clearInterval(timer);
  void look();
  return stop;
}

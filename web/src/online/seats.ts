// Which seats this device holds at a table. A token follows its occupant, so only the server can say which seat it is.

import { ApiError, api } from '../api/http';
import type { Seat } from '../api/wire';
import { drop, load, save } from '../storage/local';
import { loadTable, saveTable } from '../storage/tables';
import { say } from '../ui/toast.svelte';

const hasStatus = (error: unknown, status: number): boolean => error instanceof ApiError && error.status === status;

/** The token of a join that has had no answer, and so may or may not have taken a seat. */
export function unansweredJoin(id: string): string | null {
  const token = load(`joining.${id}`);
  return typeof token === 'string' && /^[0-9a-z]{32}$/.test(token) ? token : null;
}

/** Sorts the stored tokens, and any that a link has brought, into their seats. It says whether the table is waiting. */
export async function findSeats(id: string, brought: string[] = []): Promise<{ waiting: boolean }> {
  const [saved, joining] = [loadTable(id), unansweredJoin(id)];
  const held = [...new Set([...saved.tokens, saved.host, ...brought, joining].flatMap((token) => token || []))];
  const look = (token: string) =>
    api.snapshot(id, token).catch((error: unknown) => {
      if (!hasStatus(error, 401)) throw error;
      return null;
    });
  const answers = await Promise.all(held.map(look));
  const shown = answers.find(Boolean) ?? (await api.snapshot(id));
  const { seats, waiting, game } = shown;
  // A seat that was taken meanwhile, in another tab say, must not be written over.
  if (loadTable(id).tokens.some((token) => token && !saved.tokens.includes(token))) return findSeats(id, brought);

  const tokens = seats.map((_, seat) => held[answers.findIndex((answer) => answer?.seat === seat)] ?? null);
  const host = held[answers.findIndex((answer) => answer?.host)] ?? '';
  saveTable(id, { game, tokens, host, slow: shown.slow, visited: saved.visited || Date.now() });
  if (joining && tokens.includes(joining)) drop(`joining.${id}`);

  const dead = held.find((token, index) => !answers[index] && token !== joining);
  if (dead && brought.includes(dead)) say('That link no longer works. The host can make a new one.');
  else if (dead && waiting) say('Your seat is no longer yours. You can take any that is open.');
  else if (dead) say('Your seat’s link no longer works. The host can make a new one.');
  return { waiting };
}

const newToken = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * Takes an open seat, with another character if someone has just taken that one. The token is made here and stored
 * first, so that a join which is sent again, even after a reload or from another tab, takes one seat.
 */
export async function takeSeat(id: string, name: string, character: string): Promise<void> {
  const token = unansweredJoin(id) ?? newToken();
  save(`joining.${id}`, token);
  try {
    const { seat } = await api.takeSeat(id, { name, character, token }).catch(async (error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
      const answer = await api.takeSeat(id, { name, token });
      say('Someone was just ahead of you for that character, so you have another. You can change it.');
      return answer;
    });
    const tokens = [...loadTable(id).tokens];
    tokens[seat] = token;
    saveTable(id, { tokens: Array.from(tokens, (held) => held ?? null), visited: Date.now(), hidden: false });
    drop(`joining.${id}`);
  } catch (error) {
    // A proxy's 502 is no more an answer than silence is.
    if (error instanceof ApiError && error.status >= 400 && error.status < 500) drop(`joining.${id}`);
    throw error;
  }
}

/** Opens one of this device's seats again. Its token is put aside first, so that its end does not come as news. */
export async function leaveSeat(id: string, seat: Seat): Promise<void> {
  const { tokens } = loadTable(id);
  saveTable(id, { tokens: tokens.map((token, at) => (at === seat ? null : token)) });
  await api.openSeat(id, tokens[seat] ?? '', seat).catch((error: unknown) => {
    saveTable(id, { tokens });
    throw error;
  });
}

/** A token that may act for the table as a whole, if this device has one. */
export function memberToken(id: string): string | undefined {
  const { host, tokens } = loadTable(id);
  return host || (tokens.find(Boolean) ?? undefined);
}

// Taking, finding and leaving this device's seats at a table.

import { identify, type Held } from '../api/held';
import { ApiError, api, hasStatus } from '../api/http';
import { INVITATION } from '../api/transport';
import type { Catalog, Seat, SeatInfo } from '../api/wire';
import { inheritSeats } from '../lobby/rematch';
import { noteFirstGo } from '../storage/daily';
import { drop, save } from '../storage/local';
import { changeTokens, isSettled, loadTable, saveTable, unansweredJoin } from '../storage/tables';
import { slots } from '../ui/slots';
import { say } from '../ui/toast.svelte';
import { m } from '../words/message';

/** Takes note of the invitation in a link's fragment, and gives its tokens. */
export function readFragment(id: string, fragment: string): string[] {
  const parts = fragment.split(',');
  const invitation = parts.find((part) => part.startsWith(INVITATION));
  if (invitation && slots.relay && !isSettled(id)) saveTable(id, { invitation, hostKey: '' });
  return parts.filter((part) => part !== invitation);
}

/** Someone who gave no name is called after their character. */
export const isNamed = ({ characters }: Catalog<unknown>, { name, character }: SeatInfo): boolean =>
  name !== characters.find(({ id }) => id === character)?.name;

/** The seats of the stored tokens, of any that a link has brought, or else of the game that this is a rematch of. */
export async function findSeats(id: string, brought: string[] = []): Promise<Held> {
  const saved = loadTable(id);
  const joining = unansweredJoin(id);
  const fresh = [...brought, joining].flatMap((token) => token || []);
  const tried = [...new Set([...saved.tokens, ...fresh])];
  const held = await identify(id, tried);
  const { snapshot, dead } = held;
  // Someone who has been in a waiting room before, and has no seat there, has given it up.
  if (tried.length === 0 && !(snapshot.waiting && saved.visited)) await inheritSeats(id, snapshot);
  // Another tab may have taken a seat meanwhile, too.
  if (loadTable(id).tokens.some((token) => !tried.includes(token))) return findSeats(id, brought);

  // A join that is still under way has a token that does not work yet, and its own tab may have stored it since.
  const lost = dead.filter((token) => token !== joining);
  const gained = fresh.filter((token) => !dead.includes(token));
  changeTokens(id, gained, lost);
  saveTable(id, { game: snapshot.game, daily: snapshot.daily?.date ?? '', visited: saved.visited || Date.now() });
  if (snapshot.daily && gained.length > 0) noteFirstGo(snapshot.game, snapshot.daily.date);
  if (joining && !dead.includes(joining)) drop(`joining.${id}`);

  const hasRoom = snapshot.seats.some(({ open }) => open);
  if (lost.some((token) => brought.includes(token))) say(m.join_link_dead());
  else if (lost[0] && snapshot.waiting) say(hasRoom ? m.join_seat_lost_take_another() : m.join_seat_lost_watch());
  else if (lost[0]) say(m.join_seat_link_dead());
  return held;
}

const newToken = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * Takes an open seat, with another character if someone has just taken that one. The token is made here and stored
 * first, so that a join which is sent again, even after a reload or from another tab, takes one seat. A host brings their `own`.
 */
export async function takeSeat(
  id: string,
  name: string,
  character: string,
  own: string,
): Promise<{ token: string; seat: Seat }> {
  const token = unansweredJoin(id) ?? (own || newToken());
  save(`joining.${id}`, token);
  try {
    const taken = await api.takeSeat(id, { name, character, token }).catch(async (error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
      const other = await api.takeSeat(id, { name, token });
      say(m.join_character_taken());
      return other;
    });
    changeTokens(id, [token]);
    saveTable(id, { visited: Date.now(), hidden: false });
    drop(`joining.${id}`);
    return taken;
  } catch (error) {
    // A proxy's 502 is no more an answer than silence is.
    if (error instanceof ApiError && error.status >= 400 && error.status < 500) drop(`joining.${id}`);
    throw error;
  }
}

/** Opens one of this device's seats again. Its token is put aside first, so that its end does not come as news. */
export async function leaveSeat(id: string, { tokens, host }: Held, seat: Seat): Promise<void> {
  const token = tokens[seat] ?? '';
  // A host who gives up their seat is still the host.
  if (token !== host) changeTokens(id, [], [token]);
  await api.openSeat(id, token, seat).catch((error: unknown) => {
    changeTokens(id, [token]);
    throw error;
  });
}

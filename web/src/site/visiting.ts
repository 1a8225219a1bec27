// This page as a guest at a table in another. It is loaded only to join.

import { parse } from '../api/parse';
import { INVITATION, type Transport } from '../api/transport';
import type { Snapshot, Waiting } from '../api/wire';
import { loadGame } from '../games';
import { through } from '../relay/brokers';
import type { Trouble } from '../relay/calling';
import { Guest } from '../relay/guest';
import { readInvitation } from '../relay/invitation';
import { route } from '../router.svelte';
import { loadTable, saveTable } from '../storage/tables';
import { m, type Words } from '../words/message';
import { RELAYS } from './relays';

function explain(trouble: Trouble, hostName: string | null): Words {
  if (trouble === 'full') return m.site_table_full();
  if (trouble === 'no-relay') return m.site_no_relay();
  if (hostName === null) return m.site_waiting_for_inviter();
  return hostName ? m.site_waiting_for_host({ name: hostName }) : m.site_waiting_for_board();
}

function visit(invitation: string, first: string): Transport {
  let { hostName } = loadTable(first);
  const dial = through(RELAYS);
  const guest = new Guest(readInvitation(invitation), dial, (trouble) => explain(trouble, hostName));
  guest.setHidden(document.hidden);
  document.addEventListener('visibilitychange', () => guest.setHidden(document.hidden));

  function note(id: string, { seats, host_seat }: Snapshot<unknown> | Waiting): void {
    hostName = seats[host_seat ?? -1]?.shown_as ?? '';
    const saved = loadTable(id);
    if (saved.invitation === invitation && saved.hostName !== hostName) saveTable(id, { hostName });
  }

  return {
    async request(method, path, ...rest) {
      const response = await guest.request(method, path, ...rest);
      const [, id = '', route] = path.split('/');
      if (response.ok && !route) note(id, parse(await response.clone().text()));
      return response;
    },
    watch: (id, token, also, listener) =>
      guest.watch(id, token, also, {
        ...listener,
        snapshot(snapshot: Parameters<typeof listener.snapshot>[0]) {
          note(id, snapshot);
          listener.snapshot(snapshot);
        },
      }),
  };
}

const visits = new Map<string, Transport>();

/** One for all the games of an evening, which share their invitation. */
export function transportTo(invitation: string, table: string): Transport {
  const transport = visits.get(invitation) ?? visit(invitation, table);
  visits.set(invitation, transport);
  return transport;
}

/** Asks which game the link in the address is for, with no token, and fetches that game's code. */
export async function callAhead(): Promise<void> {
  const id = route.path.split('/')[2] ?? '';
  const invitation = location.hash.split(/[#,]/).find((part) => part.startsWith(INVITATION));
  if (!invitation || loadTable(id).hostKey) return;
  const response = await transportTo(invitation, id).request('GET', `tables/${id}`);
  await loadGame(parse<{ game: string }>(await response.text()).game);
}

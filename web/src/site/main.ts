// Makes the client into the site that needs no server. Only that build loads it, ahead of src/main.ts.

import { useTransport } from '../api/http';
import { INVITATION } from '../api/transport';
import { hostOf, loadTable } from '../storage/tables';
import { slots } from '../ui/slots';
import NeedsServer from './NeedsServer.svelte';
import OfflineCopy from './OfflineCopy.svelte';
import type { StoredRow } from './orders';
import { RELAYS, unrelayed } from './relays';
import { routed } from './routing';
import Site from './Site.svelte';
import { unsaved } from './status.svelte';
import Unsaved from './Unsaved.svelte';

useTransport(routed);
slots.Host = Site;
slots.OfflineCopy = OfflineCopy;
slots.logs = {
  read: async (id) => (await import('./store')).readLog(id),
  write: async (id, rows) => (await import('./store')).extendLog(id, rows as StoredRow[], 0),
};
slots.hasUnsavedMoves = () => unsaved.size > 0;
slots.NeedsServer = NeedsServer;
slots.TableMenu = Unsaved;
slots.pages.phones = () => import('./PhonesPage.svelte');
if (RELAYS.length > 0) {
  slots.relay = {
    invite: async (id) => hostOf(loadTable(id)) || (await import('./hosting')).host(id, true),
    isDown: (invitation) => unrelayed.has(invitation),
  };
}

// A guest reaches the host while the table's code comes, and not after it. Whoever needs the host reports a failure.
if (location.hash.includes(INVITATION)) import('./visiting').then(({ callAhead }) => callAhead()).catch(() => {});

// What `/api/` is to a server, for the tests and for the browser's console. Neither asks for messages.
Object.assign(globalThis, { storytable: routed });

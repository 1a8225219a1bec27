// Makes the client into the site that needs no server. Only that build loads it, ahead of src/main.ts.

import { useTransport } from '../api/http';
import { slots } from '../ui/slots';
import NeedsServer from './NeedsServer.svelte';
import OfflineCopy from './OfflineCopy.svelte';
import type { StoredRow } from './orders';
import Site from './Site.svelte';
import { unsaved } from './status.svelte';
import { extendLog, readLog } from './store';
import { inThePage } from './transport';
import Unsaved from './Unsaved.svelte';

useTransport(inThePage);
slots.Host = Site;
slots.OfflineCopy = OfflineCopy;
slots.logs = { read: readLog, write: (id, rows) => extendLog(id, rows as StoredRow[], 0) };
slots.hasUnsavedMoves = () => unsaved.size > 0;
slots.NoInvitations = NeedsServer;
slots.TableMenu = Unsaved;
slots.pages.phones = () => import('./PhonesPage.svelte');

// What `/api/` is to a server, for the tests and for the browser's console.
Object.assign(globalThis, { storytable: inThePage });

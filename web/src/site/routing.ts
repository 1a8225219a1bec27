// The site's transport. A table in another page is reached through the relay, and all else is this page's own.
// The front page waits for the code of neither.

import type { Stream, Transport } from '../api/transport';
import { hostOf, loadTable } from '../storage/tables';

// To import a module again would make a move wait until the page had drawn its tap.
let visiting: typeof import('./visiting') | undefined;
let own: typeof import('./transport') | undefined;

export const ownTransport = async (): Promise<typeof import('./transport')> => (own ??= await import('./transport'));

async function transportTo(table?: string): Promise<Transport> {
  const invitation = table && hostOf(loadTable(table));
  if (!invitation) return (await ownTransport()).inThePage;
  return (visiting ??= await import('./visiting')).transportTo(invitation, table);
}

export const routed: Transport = {
  async request(method, path, ...rest) {
    const [section, id] = path.split('/');
    return (await transportTo(section === 'tables' ? id : undefined)).request(method, path, ...rest);
  },

  watch(id, token, also, listener) {
    const opening: Promise<Stream> = transportTo(id).then((host) => host.watch(id, token, also, listener));
    return {
      reconnect: () => void opening.then((stream) => stream.reconnect()),
      close: () => void opening.then((stream) => stream.close()),
    };
  },
};

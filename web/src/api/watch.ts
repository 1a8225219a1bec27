// A table's snapshots as they come: from a server, on a WebSocket. The front page needs none of this.

import { m, type Words } from '../words/message';
import { transport } from './http';
import { parse } from './parse';
import { keepOpen } from './socket';
import { hello, type Listener, type Stream, type Transport } from './transport';
import type { Snapshot, Waiting } from './wire';

const UNAUTHORISED = 4401;
/** How often a socket that has never brought anything may fail before the player is told why. */
const TRIES = 3;

export const watch: Transport['watch'] = (...args) =>
  'watch' in transport ? transport.watch(...args) : onServer(...args);

function onServer<S>(id: string, token: string | undefined, also: string[], listener: Listener<S>): Stream {
  const url = `${location.origin.replace(/^http/, 'ws')}/api/tables/${encodeURIComponent(id)}/live`;
  /** Whether there is no silence to explain. */
  let heard = false;
  let failures = 0;
  const socket = keepOpen<string, string>(url, {
    ping: () => JSON.stringify({ ping: Date.now() }),
    onopen: () => socket.send(hello(token, also)),
    onvisibilitychange: () => socket.send(JSON.stringify({ hidden: document.hidden })),
    onmessage(data) {
      heard = true;
      const message = parse<Snapshot<S> | Waiting | { error: Words } | { pong: number }>(data);
      if ('pong' in message) return;
      if ('error' in message) return listener.refused?.(message.error);
      listener.connected?.(true);
      listener.snapshot(message);
    },
    onclose(code) {
      if (code === UNAUTHORISED) return listener.cancelled();
      listener.connected?.(false);
      failures += 1;
      if (!heard && failures === TRIES) void explainSilence();
    },
  });

  async function explainSilence(): Promise<void> {
    const answer = await transport.request('GET', `tables/${encodeURIComponent(id)}`).catch(() => null);
    if (!heard) listener.refused?.(answer?.ok ? m.front_no_websockets() : m.front_unreachable_retrying());
  }

  return {
    reconnect: socket.reconnect,
    close: () => {
      heard = true;
      socket.close();
    },
  };
}

// A table's stream of snapshots, which comes back by itself when the connection drops.

import ReconnectingWebSocket from 'partysocket/ws';
import { parse } from './parse';
import type { Snapshot } from './wire';

export interface Listener<S> {
  snapshot(snapshot: Snapshot<S>): void;
  connected(connected: boolean): void;
  /** The server will not stream this table to this token. */
  refused(message: string): void;
}

export interface Stream {
  reconnect(): void;
  close(): void;
}

export function watch<S>(id: string, token: string | undefined, listener: Listener<S>): Stream {
  const url = `${location.origin.replace(/^http/, 'ws')}/api/tables/${encodeURIComponent(id)}/live`;
  const socket = new ReconnectingWebSocket(url, [], { minReconnectionDelay: 400, maxReconnectionDelay: 3000 });
  socket.onopen = () => socket.send(JSON.stringify({ token, log: true }));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const message = parse<Snapshot<S> | { error: string }>(data);
    if ('error' in message) return listener.refused(message.error);
    listener.connected(true);
    listener.snapshot(message);
  };
  socket.onclose = () => listener.connected(false);
  return {
    reconnect: () => socket.reconnect(),
    close: () => {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

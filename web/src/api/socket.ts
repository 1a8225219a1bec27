// A table's stream of snapshots. It notices a dead connection by heartbeat, and comes back by itself.

import ReconnectingWebSocket from 'partysocket/ws';
import { parse } from './parse';
import type { Snapshot, Waiting } from './wire';

export interface Listener<S> {
  snapshot(snapshot: Snapshot<S> | Waiting): void;
  connected(connected: boolean): void;
  /** The server will not stream this table now. */
  refused(message: string): void;
  /** One of the tokens is no longer a seat's. */
  cancelled(): void;
}

export interface Stream {
  reconnect(): void;
  close(): void;
}

/** A ping goes out this often, and one that has no answer by the next means that the connection is dead. */
const HEARTBEAT = 4000;
/** After this long out of sight, a page does not wait for the heartbeat: phones drop connections in their sleep. */
const ASLEEP = 5000;
const UNAUTHORISED = 4401;

/** Streams what `token` may see. The seats of the tokens in `also` count as connected too. */
export function watch<S>(id: string, token: string | undefined, also: string[], listener: Listener<S>): Stream {
  const url = `${location.origin.replace(/^http/, 'ws')}/api/tables/${encodeURIComponent(id)}/live`;
  const socket = new ReconnectingWebSocket(url, [], {
    minReconnectionDelay: 400,
    maxReconnectionDelay: 3000,
    maxEnqueuedMessages: 0,
  });
  let unanswered = false;
  const reconnect = (): void => {
    unanswered = false;
    socket.reconnect();
  };

  socket.onopen = () => {
    unanswered = false;
    socket.send(JSON.stringify({ token, also, log: true, asides: true }));
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    unanswered = false;
    const message = parse<Snapshot<S> | Waiting | { error: string } | { pong: number }>(data);
    if ('pong' in message) return;
    if ('error' in message) return listener.refused(message.error);
    listener.connected(true);
    listener.snapshot(message);
  };
  socket.onclose = ({ code }) => (code === UNAUTHORISED ? listener.cancelled() : listener.connected(false));

  const heartbeat = setInterval(() => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (unanswered) return reconnect();
    unanswered = true;
    socket.send(JSON.stringify({ ping: Date.now() }));
  }, HEARTBEAT);

  const listening = new AbortController();
  let hiddenAt = 0;
  const wake = (): void => {
    if (document.hidden) hiddenAt = Date.now();
    else if (hiddenAt > 0 && Date.now() - hiddenAt > ASLEEP) reconnect();
  };
  document.addEventListener('visibilitychange', wake, listening);
  addEventListener('online', reconnect, listening);

  return {
    reconnect,
    close: () => {
      clearInterval(heartbeat);
      listening.abort();
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

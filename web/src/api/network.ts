// The transport to a server: HTTP, and a WebSocket that notices a dead connection and comes back by itself.

import ReconnectingWebSocket from 'partysocket/ws';
import { parse } from './parse';
import { passphraseHeader } from './passphrase';
import { hello, type Listener, type Stream, type Transport } from './transport';
import type { Snapshot, Waiting } from './wire';

/** A ping goes out this often, and one that has no answer by the next means that the connection is dead. */
const HEARTBEAT = 4000;
/** After this long out of sight, a page does not wait for the heartbeat: phones drop connections in their sleep. */
const ASLEEP = 5000;
const UNAUTHORISED = 4401;
/** How often a socket that has never brought anything may fail before the player is told why. */
const TRIES = 3;
const NO_WEBSOCKETS =
  'The server answers, but something on the way blocks its live connection (a WebSocket). That may be a proxy in ' +
  'front of the server, or this network. Try another network, or tell whoever runs the server.';
const UNREACHABLE = 'The table cannot be reached. Trying again…';

export const network: Transport = {
  request: (method, path, body, token, signal) =>
    fetch(`/api/${path}`, {
      method,
      headers: {
        'content-type': 'application/json',
        ...passphraseHeader(),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body,
      signal,
    }),
  watch,
};

function watch<S>(id: string, token: string | undefined, also: string[], listener: Listener<S>): Stream {
  const url = `${location.origin.replace(/^http/, 'ws')}/api/tables/${encodeURIComponent(id)}/live`;
  const socket = new ReconnectingWebSocket(url, [], {
    minReconnectionDelay: 400,
    maxReconnectionDelay: 3000,
    maxEnqueuedMessages: 0,
  });
  let unanswered = false;
  /** Whether there is no silence to explain. */
  let heard = false;
  let failures = 0;
  const reconnect = (): void => {
    unanswered = false;
    socket.reconnect();
  };

  socket.onopen = () => {
    unanswered = false;
    socket.send(hello(token, also));
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    unanswered = false;
    heard = true;
    const message = parse<Snapshot<S> | Waiting | { error: string } | { pong: number }>(data);
    if ('pong' in message) return;
    if ('error' in message) return listener.refused?.(message.error);
    listener.connected?.(true);
    listener.snapshot(message);
  };
  socket.onclose = ({ code }) => {
    if (code === UNAUTHORISED) return listener.cancelled();
    listener.connected?.(false);
    failures += 1;
    if (!heard && failures === TRIES) void explainSilence();
  };

  async function explainSilence(): Promise<void> {
    const answer = await network.request('GET', `tables/${encodeURIComponent(id)}`).catch(() => null);
    if (!heard) listener.refused?.(answer?.ok ? NO_WEBSOCKETS : UNREACHABLE);
  }

  const heartbeat = setInterval(() => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (unanswered) return reconnect();
    unanswered = true;
    socket.send(JSON.stringify({ ping: Date.now() }));
  }, HEARTBEAT);

  let hiddenAt = 0;
  const wake = (): void => {
    socket.send(JSON.stringify({ hidden: document.hidden }));
    if (document.hidden) hiddenAt = Date.now();
    else if (hiddenAt > 0 && Date.now() - hiddenAt > ASLEEP) reconnect();
  };
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', reconnect);

  return {
    reconnect,
    close: () => {
      clearInterval(heartbeat);
      heard = true;
      document.removeEventListener('visibilitychange', wake);
      removeEventListener('online', reconnect);
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

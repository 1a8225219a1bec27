// The one way out of the page. Whatever answers the routes of docs/api.md can stand behind it.

import type { Words } from '../words/message';
import type { Snapshot, Waiting } from './wire';

export type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

export interface Transport {
  /**
   * `path` is what follows `/api/`. With `messages`, the answer has those in place of English sentences.
   * It rejects only if there is no answer at all, and may say why in an `ApiError`.
   */
  request(
    method: Method,
    path: string,
    body?: string | Blob,
    token?: string,
    signal?: AbortSignal,
    messages?: boolean,
  ): Promise<Response>;
  /** Streams what `token` may see, starting with the whole log. `also` are all the seats of a shared device. */
  watch<S>(id: string, token: string | undefined, also: string[], listener: Listener<S>): Stream;
}

export interface Listener<S> {
  snapshot(snapshot: Snapshot<S> | Waiting): void;
  connected?(connected: boolean): void;
  /** The table will not be streamed now. */
  refused?(words: Words): void;
  /** One of the tokens is no longer a seat's. */
  cancelled(): void;
}

export interface Stream {
  reconnect(): void;
  close(): void;
}

/** What the page says first on each stream, as JSON. */
export const hello = (token: string | undefined, also: string[], hidden = document.hidden): string =>
  JSON.stringify({ token, also, log: true, asides: true, person: true, messages: true, hidden });

/** How the part of a link's fragment begins that leads to a table in another page. Any other part is a token. */
export const INVITATION = 'join-';

// The transport to a table in another page. Whatever has had no answer is said again in each new session: the room takes
// a repeated move, undo or join as one.

import * as v from 'valibot';
import { ApiError } from '../api/http';
import { parse } from '../api/parse';
import type { Listener, Method, Stream, Transport } from '../api/transport';
import { m, type Words } from '../words/message';
import { Calling, type Trouble } from './calling';
import type { Invitation } from './invitation';
import { PATIENCE, type Dial } from './link';
import { FromGuest, FromHost, type Said } from './messages';

/** In milliseconds: how long the link is kept with nothing to do, and how soon a stream that was refused is asked for again. */
const LINGER = 20_000;
const RETRY = 3000;

interface Asked {
  said: Said<'request'>;
  at: number;
  done(response: Response | Promise<never>): void;
}

interface Watched {
  said: Said<'watch'>;
  listener: Listener<unknown>;
  /** The trouble that its listener was last told of. */
  told: Trouble | null;
  retryAt?: number;
}

export class Guest implements Transport {
  #calling: Calling | null = null;
  #lastId = 0;
  #asked = new Map<number, Asked>();
  #watched = new Map<number, Watched>();
  #busyAt = 0;
  #isHidden = false;

  constructor(
    private readonly invitation: Invitation,
    private readonly dial: Dial,
    private readonly explain: (trouble: Trouble) => Words,
  ) {}

  async request(
    method: Method,
    path: string,
    body: string | Blob = '',
    token?: string,
    signal?: AbortSignal,
    messages?: boolean,
  ): Promise<Response> {
    const [, table = '', rest = ''] = /^tables\/([^/]*)(.*)/.exec(path) ?? [];
    const asked = {
      is: 'request',
      id: (this.#lastId += 1),
      method,
      table,
      rest,
      token: token || undefined,
      body,
      messages,
    };
    // The host would end the session at each try.
    if (!v.is(FromGuest, asked)) throw new ApiError(400, m.site_cannot_send());
    const said = asked as Said<'request'>;
    return new Promise<Response>((done, fail) => {
      signal?.addEventListener('abort', () => fail(this.#failure('no-host')));
      this.#asked.set(said.id, { said, at: Date.now(), done });
      this.#send(said);
    }).finally(() => this.#asked.delete(said.id));
  }

  watch<S>(table: string, token: string | undefined, also: string[], listener: Listener<S>): Stream {
    const said = { is: 'watch', id: (this.#lastId += 1), table, token, also } as const;
    this.#watched.set(said.id, { said, listener: listener as Listener<unknown>, told: null });
    this.#send(said);
    return {
      // A session loses nothing, and one that has died is noticed without being told.
      reconnect: () => {},
      close: () => void (this.#watched.delete(said.id) && this.#send({ is: 'unwatch', id: said.id })),
    };
  }

  setHidden(hidden: boolean): void {
    this.#isHidden = hidden;
    this.#calling?.send({ is: 'hidden', hidden });
    if (!hidden) this.#calling?.wake();
  }

  close(): void {
    this.#calling?.close();
    this.#calling = null;
  }

  #send(said: FromGuest): void {
    this.#busyAt = Date.now();
    this.#calling ??= new Calling(this.invitation, this.dial, {
      onsession: () => this.#sayAgain(),
      onmessage: (message) => this.#take(v.parse(FromHost, message)),
      onreview: () => this.#review(),
    });
    this.#calling.send(said);
  }

  #sayAgain(): void {
    this.#calling?.send({ is: 'hidden', hidden: this.#isHidden });
    for (const { said } of [...this.#watched.values(), ...this.#asked.values()]) this.#calling?.send(said);
  }

  #take(message: FromHost): void {
    if (message.is === 'reply') return this.#asked.get(message.id)?.done(new Response(message.body, message));
    const watched = this.#watched.get(message.id);
    if (!watched) return;
    const { listener } = watched;
    if (message.is === 'show') {
      listener.connected?.(true);
      listener.snapshot(parse(message.snapshot));
    } else if (message.status === 401) {
      this.#watched.delete(message.id);
      listener.cancelled();
    } else {
      watched.retryAt = Date.now() + RETRY;
      listener.connected?.(false);
      listener.refused?.(message.error);
    }
  }

  #failure(trouble: Trouble): ApiError {
    return new ApiError(0, this.explain(trouble));
  }

  #review(): void {
    const now = Date.now();
    if (this.#asked.size + this.#watched.size > 0) this.#busyAt = now;
    else if (now - this.#busyAt > LINGER) return this.close();

    const trouble = this.#calling?.trouble ?? null;
    for (const { at, done } of this.#asked.values())
      if (trouble === 'full' || (trouble && now - at > PATIENCE)) done(Promise.reject(this.#failure(trouble)));

    for (const watched of this.#watched.values()) {
      if (trouble !== watched.told) watched.listener.connected?.(!trouble);
      if (trouble !== watched.told && trouble) watched.listener.refused?.(this.explain(trouble));
      watched.told = trouble;
      if (now < (watched.retryAt ?? Infinity)) continue;
      watched.retryAt = undefined;
      this.#send(watched.said);
    }
  }
}

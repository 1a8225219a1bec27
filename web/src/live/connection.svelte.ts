// This device's connection to one table: snapshots in, each version once, and requests out with the right token.

import { ApiError, api } from '../api/http';
import type { Stream } from '../api/transport';
import { watch } from '../api/watch';
import type { Choices, Seat, Signal, Snapshot, Version } from '../api/wire';
import type { Requests } from '../table/controls.svelte';
import type { Words } from '../words/message';

/** How long a stored move may take to come over the stream too, before the stream is taken for dead. */
const ECHO = 2500;
/** More seats' snapshots than a cutscene can hold back. */
const KEPT = 300;

export class Connection<S> implements Requests<S> {
  /** The seats that are played on this device. */
  readonly local: Seat[];
  connected = $state(true);
  error = $state<Words | null>(null);
  latest = $state.raw<Snapshot<S> | null>(null);
  /** On a shared device, the recent snapshots of each of its seats, the latest first. */
  #own = $state.raw<Snapshot<S>[]>([]);
  /** The version that the stream has reached. It is behind `latest` when a move's answer came first. */
  #streamed: Version = Infinity;
  #streams: Stream[] = [];

  constructor(
    readonly id: string,
    readonly tokens: (string | null)[],
    private readonly onsnapshot: (snapshot: Snapshot<S>) => void,
  ) {
    this.local = tokens.flatMap((token, seat) => (token ? seat : []));
  }

  /** Starts listening, and gives the way to stop. A shared device follows a spectator's stream, whose log has no secret. */
  open(cancelled: () => void): () => void {
    const held = this.local.map(this.token);
    const shared = held.length > 1;
    const also = shared ? held : [];
    const main = watch<S>(this.id, shared ? undefined : held[0], also, {
      snapshot: (snapshot) => (snapshot.waiting ? cancelled() : this.#stream(snapshot)),
      connected: (connected) => {
        this.connected = connected;
        if (connected) this.error = null;
        else this.#streamed = Infinity;
      },
      refused: (message) => (this.error = message),
      cancelled,
    });
    const own = (token: string): Stream =>
      watch<S>(this.id, token, also, { snapshot: (one) => one.waiting || this.#keep(one), cancelled });
    this.#streams = [main, ...also.map(own)];
    return () => this.#streams.splice(0).forEach((stream) => stream.close());
  }

  /** What each of `seats` saw when the table was as `shown`, or else just before. */
  seenBy(seats: Seat[], shown: Snapshot<S>): (Snapshot<S> & { seat: Seat })[] {
    return seats.flatMap((seat) => {
      const own = [shown, ...this.#own].find((own) => own.seat === seat && own.version <= shown.version);
      return own ? { ...own, seat } : [];
    });
  }

  token = (seat: Seat): string => this.tokens[seat] ?? '';

  preview(seat: Seat, version: Version, moves: string[]): Promise<Choices<S>> {
    return api.preview<S>(this.id, this.token(seat), version, moves).catch(this.#refused(version));
  }

  play(seat: Seat, version: Version, moves: string[]): Promise<void> {
    return this.#change(version, () => api.play(this.id, this.token(seat), version, moves));
  }

  undo(seat: Seat, version: Version): Promise<void> {
    return this.#change(version, () => api.undo(this.id, this.token(seat), version));
  }

  /** Signals are a courtesy, so one that is lost is let go. */
  signal(signal: Signal, seat = this.local[0]): void {
    if (seat !== undefined) api.signal(this.id, this.token(seat), signal).catch(() => {});
  }

  /** The table takes a repeated change as one, so a lost answer is asked for again. */
  async #change(version: Version, send: () => Promise<Snapshot<S>>): Promise<void> {
    const answer = await send()
      .catch((error: unknown) => (error instanceof ApiError && error.status === 0 ? send() : Promise.reject(error)))
      .catch(this.#refused(version));
    this.#expectPast(version);
    if (this.local.length > 1) this.#keep(answer);
    // After a gap, only the stream has all the events.
    else if (answer.version - 1 === this.latest?.version) this.onsnapshot((this.latest = answer));
  }

  #refused =
    (version: Version) =>
    (error: unknown): never => {
      if (error instanceof ApiError && error.status === 409) this.#expectPast(version);
      throw error;
    };

  /** The table is known to have left `version` behind. A stream that does not say so soon is dead. */
  #expectPast(version: Version): void {
    setTimeout(() => this.#streamed <= version && this.#streams.forEach((stream) => stream.reconnect()), ECHO);
  }

  #stream(snapshot: Snapshot<S>): void {
    const known = this.latest?.version ?? 0;
    const stale = this.#streamed < known && snapshot.version <= known;
    this.#streamed = snapshot.version;
    if (!stale) this.onsnapshot((this.latest = snapshot));
  }

  #keep(own: Snapshot<S>): void {
    const others = this.#own.filter(({ seat, version }) => seat !== own.seat || version !== own.version);
    this.#own = [own, ...others.slice(0, KEPT)].sort((a, b) => b.version - a.version);
  }
}

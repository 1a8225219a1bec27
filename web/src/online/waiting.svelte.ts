// A waiting room as this device knows it: the seats, the cards, and which of the seats are its own.

import { memberOf, type Held } from '../api/held';
import { api } from '../api/http';
import { watch } from '../api/watch';
import type { Catalog, Seat, Snapshot, Waiting } from '../api/wire';
import { change } from '../storage/settings.svelte';
import { loadTable, unansweredJoin } from '../storage/tables';
import { attempt, hush } from '../ui/toast.svelte';
import type { Words } from '../words/message';
import { findSeats, leaveSeat, takeSeat } from './seats';

export class WaitingTable {
  room: Waiting;
  catalog: Catalog<unknown>;
  held: Held;
  connected = $state(true);
  error = $state.raw<Words | null>(null);
  #taking = false;
  /** The latest snapshot, which is ahead of `room` while its cards are being fetched. */
  #latest: Waiting;

  /** `onleave` is called once the game has begun, or this device's seats are not what they were. */
  constructor(
    readonly id: string,
    room: Waiting,
    catalog: Catalog<unknown>,
    held: Held,
    private readonly onleave: () => void,
  ) {
    this.room = $state.raw((this.#latest = room));
    this.catalog = $state.raw(catalog);
    this.held = $state.raw(held);
  }

  /** A token that may act for the table as a whole. */
  readonly member = $derived.by(() => memberOf(this.held));
  readonly seated = $derived.by(() => this.held.tokens.some(Boolean));
  readonly people = $derived.by(() =>
    this.room.seats.flatMap((sitter, seat) => (sitter.bot || sitter.open ? [] : { ...sitter, seat })),
  );
  /** A token that has the host's controls, if this device has one. */
  readonly controls = $derived.by(() => this.held.host || (this.held.tokens[this.room.in_charge ?? -1] ?? ''));

  /** Starts listening, and gives the way to stop. */
  watch(): () => void {
    const own = this.held.tokens.flatMap((token) => token ?? []);
    const stream = watch(this.id, undefined, own, {
      snapshot: (snapshot) => this.#take(snapshot),
      connected: (connected) => {
        this.connected = connected;
        if (connected) this.error = null;
      },
      refused: (words) => (this.error = words),
      cancelled: this.onleave,
    });
    return () => stream.close();
  }

  #take(snapshot: Snapshot<unknown> | Waiting): void {
    if (!snapshot.waiting) return this.onleave();
    const { edition_changes, version } = this.#latest;
    this.#latest = snapshot;
    if (snapshot.edition_changes !== edition_changes) void this.#fetchCards().catch(this.onleave);
    if (snapshot.edition_changes !== this.room.edition_changes) return;
    if (snapshot.seats.some(({ open }, seat) => open && this.held.tokens[seat])) return this.onleave();
    this.room = snapshot;
    // A join whose answer was lost may have taken a seat all the same, and one of ours may have changed hands unseen.
    if (!this.#taking) void this.reload(snapshot.version > version + 1);
  }

  /** Other cards may have fewer seats, and so move this device's. */
  async #fetchCards(): Promise<void> {
    const { edition_changes } = this.#latest;
    const [catalog, held] = await Promise.all([api.catalog(this.id), findSeats(this.id)]);
    if (this.#latest.edition_changes !== edition_changes) return;
    this.catalog = catalog;
    this.room = this.#latest;
    this.#hold(held);
  }

  #hold(held: Held): void {
    if (String([held.tokens, held.host]) !== String([this.held.tokens, this.held.host])) this.held = held;
  }

  /** Asks whose the stored tokens are, if they are not those that are known. Another tab may have changed them. */
  async reload(hasMissedChanges = false): Promise<void> {
    const known = [...this.held.tokens, this.held.host].flatMap((token) => token || []);
    const stored = loadTable(this.id).tokens;
    const isSame = stored.every((token) => known.includes(token)) && known.every((token) => stored.includes(token));
    // If the host is away, the room's next change asks again.
    if (!isSame || hasMissedChanges || unansweredJoin(this.id)) await this.#identify();
  }

  async #identify(): Promise<void> {
    this.#hold(await findSeats(this.id).catch(() => this.held));
  }

  /** True if it took a seat. */
  async join(name: string, character: string): Promise<boolean> {
    if (this.#taking) return false;
    this.#taking = true;
    hush();
    if (!this.seated) change({ name });
    const before = this.held;
    // A host who sits down is then known by name, to the guests who have to wait for this device.
    const own = this.room.host_seat === null ? before.host : '';
    await attempt(async () => {
      const { token, seat } = await takeSeat(this.id, name, character, own);
      this.held = {
        ...this.held,
        tokens: this.room.seats.map((_, at) => (at === seat ? token : (this.held.tokens[at] ?? null))),
      };
    });
    await this.reload();
    this.#taking = false;
    return this.held !== before;
  }

  async leave(seat: Seat): Promise<void> {
    await attempt(() => leaveSeat(this.id, this.held, seat));
    await this.#identify();
  }
}

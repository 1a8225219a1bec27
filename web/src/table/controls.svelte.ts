// Turns taps into moves. It knows no rules: each legal move comes from the server with the spots to tap for it.

import { ApiError, messageOf } from '../api/http';
import type { Choice, Choices, Obstacle, Seat, Version } from '../api/wire';

/** A choice, and the seat at this device that would make it. */
export type Option = Choice & { seat: Seat };

/** A spot, and which of several alike. */
export interface Tap {
  spot: string;
  copy: number;
}

export interface SpotState {
  /** `open` advances play. `spare` could take the place of what is selected or picked. */
  state: 'idle' | 'open' | 'spare' | 'blocked' | 'selected' | 'picked';
  /** The move that a tap would complete. */
  option?: Option;
  reason?: string;
}

export interface Early {
  /** How the names of the spots to pick from begin. */
  spots: string;
  text: string;
}

/** The way to the table. */
export interface Line<S> {
  preview(seat: Seat, version: Version, draft: string[]): Promise<Choices<S>>;
  play(seat: Seat, version: Version, moves: string[]): Promise<void>;
  undo(seat: Seat, version: Version): Promise<void>;
  refused(reason: string): void;
  /** Answers a tap that had to wait, and then turned out not to be a move. */
  touch(spot: string): void;
  /** Of the legal choices, those that a guide leaves open. */
  permitted(options: Option[]): Option[];
}

interface Picked extends Tap {
  option: Option;
  /** What could have been picked in its place. */
  among: Option[];
}

const RETRY = 1000;
const same = (a: Tap | null, b: Tap): boolean => a?.spot === b.spot && a.copy === b.copy;

export class Controls<S> {
  /** The table as the draft would leave it, from the side of the first seat that is acting. */
  ahead = $state.raw<(Choices<S> & { seat: Seat }) | null>(null);
  /** The steps taken so far in a choice of several. Nobody else sees them until the last. */
  draft = $state.raw<string[]>([]);
  picks = $state.raw<Picked[]>([]);
  selected = $state.raw<Tap | null>(null);
  /** A move that waits to be confirmed: it has a warning, or it completes a pick. */
  pending = $state.raw<Option | null>(null);
  /** One pick that can be made ahead, while others make theirs. Once confirmed, it is sent when its turn comes. */
  early = $state.raw<(Early & { tap: Tap | null; confirmed: boolean }) | null>(null);
  undoBy = $state<Seat | null>(null);
  busy = $state(false);

  #legal = $state.raw<Option[]>([]);
  #obstacles = $state.raw<Obstacle[]>([]);
  #options = $derived.by(() => this.#line?.permitted(this.#legal) ?? []);
  #line: Line<S> | undefined;
  #version: Version = 0;
  #seats: Seat[] = [];
  /** Counts requests, so that a late answer to an old one is dropped. */
  #request = 0;
  /** Taps that came while an answer was on its way. */
  #held: Tap[] = [];
  /** Whether that answer is to a tap here. The same finger landing twice is then no request for a closer look. */
  #tapped = false;

  constructor(line?: Line<S>) {
    this.#line = line;
  }

  /** Offers the choices of `seats` at a version of the table. */
  async open(version: Version, seats: Seat[], early: Early | null = null): Promise<void> {
    const [selected, ready] = [this.selected, this.early];
    this.early = early && { tap: null, confirmed: false, ...ready, ...early };
    if (ready?.tap && !early) this.#held.unshift(ready.tap);
    if (this.ahead?.seat !== seats[0]) this.ahead = null;
    this.#version = version;
    this.#seats = seats;
    this.#reset();
    if (!(await this.#load([], true))) return;
    // A bot's move should not knock a card out of a person's fingers.
    if (selected && this.#starts(selected.spot).length > 0) this.selected ??= selected;
    await this.#settle();
    if (ready?.confirmed && !early) this.confirm();
  }

  close(): void {
    this.#request += 1;
    this.#seats = [];
    this.#legal = this.#obstacles = this.#held = [];
    this.undoBy = null;
    this.busy = this.#tapped = false;
    this.#reset();
  }

  get cancellable(): boolean {
    return this.selected !== null || this.confirmable || this.draft.length + this.picks.length > 0;
  }

  get confirmable(): boolean {
    return this.pending !== null || (this.early?.confirmed === false && this.early.tap !== null);
  }

  /** The buttons on offer, blocked ones included. */
  get buttons(): string[] {
    if (this.pending) return [];
    const paths = [...this.#options, ...this.#obstacles].map(({ path }) => this.#nextIn(path));
    return paths.flatMap((spot, index) => (spot?.startsWith('do:') && paths.indexOf(spot) === index ? spot : []));
  }

  /** What can be tapped next, other than buttons. */
  get spots(): string[] {
    return this.#options.flatMap(({ path }) => this.#nextIn(path) ?? []).filter((spot) => !spot.startsWith('do:'));
  }

  /** Whether a guide has narrowed the choices. */
  get guided(): boolean {
    return this.#options.length < this.#legal.length;
  }

  stateOf(spot: string, copy = 0): SpotState {
    if (this.early && spot.startsWith(this.early.spots)) {
      return { state: same(this.early.tap, { spot, copy }) ? 'picked' : this.early.tap ? 'spare' : 'open' };
    }
    if (this.picks.some((pick) => same(pick, { spot, copy }))) return { state: 'picked' };
    if (same(this.selected, { spot, copy })) return { state: 'selected' };
    if (this.pending) {
      if (this.picks.length === 0) return { state: this.pending.path.at(-1) === spot ? 'selected' : 'idle' };
      return { state: this.picks.at(-1)?.among.some(({ path }) => path[0] === spot) ? 'spare' : 'idle' };
    }
    const option = this.#options.find(({ path }) => this.#nextIn(path) === spot);
    if (option) return option.path.at(-1) === spot ? { state: 'open', option } : { state: 'open' };
    const obstacle = this.#obstacles.find(({ path }) => this.#nextIn(path) === spot && path.at(-1) === spot);
    if (obstacle) return { state: 'blocked', reason: obstacle.reason };
    if (this.selected && this.#starts(spot).length > 0) return { state: 'spare' };
    const waiting = this.#legal.some(({ path }) => this.#nextIn(path) === spot);
    return waiting ? { state: 'blocked', reason: 'Not just yet: follow the guide for this move.' } : { state: 'idle' };
  }

  /** Acts on a tap; false if the spot has nothing to do with a move. */
  tap(tap: Tap): boolean {
    if (this.early && tap.spot.startsWith(this.early.spots)) {
      this.early = { ...this.early, tap: same(this.early.tap, tap) ? null : tap, confirmed: false };
      return true;
    }
    if (this.busy) return this.#held.push(tap) > 0;
    const { state, option, reason } = this.stateOf(tap.spot, tap.copy);
    if (state === 'idle') return false;
    if (state === 'blocked') this.#line?.refused(reason ?? '');
    else if (state === 'picked') void this.#unpick(tap);
    else if (state === 'selected') this.selected = this.pending = null;
    else if (state === 'spare' && this.pending) this.#swapLastPick(tap);
    else if (!option) this.selected = tap;
    else if (this.ahead?.prompt.pick && !tap.spot.startsWith('do:')) void this.#pick(tap, option);
    else if (option.forecast.warning) this.pending = option;
    else void this.#take(option);
    this.#tapped = this.busy;
    return true;
  }

  confirm(): void {
    if (this.early) this.early = { ...this.early, confirmed: true };
    else if (this.pending && !this.busy) void this.#take(this.pending);
  }

  /** Drops everything that has not been sent. */
  cancel(): void {
    if (this.busy || !this.cancellable) return;
    this.early &&= { ...this.early, tap: null };
    const drafted = this.draft.length + this.picks.length > 0;
    this.#reset();
    if (drafted) void this.open(this.#version, this.#seats);
  }

  async undo(): Promise<void> {
    const seat = this.undoBy;
    if (seat !== null && !this.busy) await this.#send((line) => line.undo(seat, this.#version));
  }

  #reset(): void {
    this.draft = [];
    this.picks = [];
    this.selected = this.pending = null;
  }

  /** The spot that comes next on a path, given what is selected. */
  #nextIn(path: string[]): string | undefined {
    if (!this.selected) return path[0];
    return path[0] === this.selected.spot ? path[1] : undefined;
  }

  /** The options that begin by selecting `spot`. */
  #starts(spot: string): Option[] {
    return this.#options.filter(({ path }) => path[0] === spot && path.length > 1);
  }

  /** The draft and the picks, short of one that completes them. */
  get moves(): string[] {
    return [
      ...this.draft,
      ...this.picks.filter(({ option }) => option !== this.pending).map(({ option }) => option.move),
    ];
  }

  async #take(option: Option): Promise<void> {
    const moves = [...this.moves, option.move];
    if (option.then === 'submit') return this.#send((line) => line.play(option.seat, this.#version, moves));
    if (!(await this.#load(moves, true))) return;
    this.#reset();
    this.draft = moves;
    // A step with one answer takes itself.
    const [only, other] = this.#legal;
    await (only && !other && !this.ahead?.prompt.pick ? this.#take(only) : this.#settle());
  }

  async #pick(tap: Tap, option: Option): Promise<void> {
    this.picks = [...this.picks, { ...tap, option, among: this.#options }];
    if (option.then !== 'pick') this.pending = option;
    else if (await this.#load(this.moves, false)) await this.#settle();
  }

  async #unpick(tap: Tap): Promise<void> {
    this.picks = this.picks.filter((pick) => !same(pick, tap));
    this.pending = null;
    if (await this.#load(this.moves, false)) await this.#settle();
  }

  #swapLastPick(tap: Tap): void {
    const among = this.picks.at(-1)?.among ?? [];
    const option = among.find(({ path }) => path[0] === tap.spot);
    if (!option) return;
    this.picks = [...this.picks.slice(0, -1), { ...tap, option, among }];
    this.pending = option;
  }

  /** Acts on the taps that came early, where they only select or pick. Nothing is sent on a tap at an older table. */
  async #settle(): Promise<void> {
    const tapped = this.#tapped;
    this.#tapped = false;
    while (!this.busy) {
      const tap = this.#held.shift();
      if (!tap) return;
      const { state, option } = this.stateOf(tap.spot, tap.copy);
      if (tap.spot.startsWith('do:')) continue;
      if (state === 'idle' && !tapped) this.#line?.touch(tap.spot);
      if (state !== 'open') continue;
      if (!option) this.selected = tap;
      else if (this.ahead?.prompt.pick) await this.#pick(tap, option);
    }
  }

  /** Fetches the choices that follow `moves`, and with `show` the table too; false if they are no longer wanted. */
  async #load(moves: string[], show: boolean): Promise<boolean> {
    const [line, request] = [this.#line, ++this.#request];
    const seats = moves.length > 0 ? this.#seats.slice(0, 1) : this.#seats;
    if (!line || seats[0] === undefined) return false;
    this.busy = true;
    while (request === this.#request) {
      try {
        const answers = await Promise.all(seats.map((seat) => line.preview(seat, this.#version, moves)));
        if (request !== this.#request) break;
        this.#accept(seats, answers, show);
        return true;
      } catch (error) {
        // A newer snapshot is on its way, and will open the controls afresh.
        if (error instanceof ApiError && error.status === 409) break;
        // Asking again would never help, so the draft is dropped.
        if (error instanceof ApiError && error.status === 422 && moves.length > 0 && request === this.#request) {
          line.refused(error.message);
          void this.open(this.#version, this.#seats);
          break;
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
    return false;
  }

  #accept(seats: Seat[], answers: Choices<S>[], show: boolean): void {
    const options = answers.flatMap(({ choices }, index) =>
      choices.map((choice) => ({ ...choice, seat: seats[index] ?? 0 })),
    );
    this.#legal = options.filter((option, index) => options.findIndex(({ move }) => move === option.move) === index);
    this.#obstacles = answers[0]?.obstacles ?? [];
    this.undoBy = seats[answers.findIndex(({ can_undo }) => can_undo)] ?? null;
    if (show && answers[0]) this.ahead = { ...answers[0], seat: seats[0] ?? 0 };
    this.busy = false;
  }

  /** Sends a change. The controls stay busy until its snapshot opens them again. */
  async #send(change: (line: Line<S>) => Promise<void>): Promise<void> {
    if (!this.#line) return;
    const request = ++this.#request;
    this.busy = this.#tapped = true;
    this.#legal = this.#obstacles = [];
    this.selected = this.pending = this.undoBy = null;
    try {
      await change(this.#line);
    } catch (error) {
      const stale = error instanceof ApiError && error.status === 409;
      this.#line.refused(stale ? 'Someone moved just before you. Have another look.' : messageOf(error));
      if (request === this.#request) void this.open(this.#version, this.#seats);
    }
  }
}

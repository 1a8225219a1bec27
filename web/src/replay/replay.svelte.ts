// A record being stepped through. The server works out its frames, a stretch at a time.

import { api, messageOf } from '../api/http';
import type { Catalog, Frame, Replay, Review, Seat, SeatInfo, Told, Try } from '../api/wire';
import type { Tap } from '../table/choosing';
import { Controls } from '../table/controls.svelte';
import { Flights } from '../table/flights.svelte';
import type { GameModule } from '../table/game';
import { Inspector } from '../table/inspector.svelte';
import { perform, type TableModel } from '../table/model';
import { play } from '../table/sound';
import { say } from '../ui/toast.svelte';
import { forcedMoves } from '../review/forced';
import type { Moment } from '../review/moment';

export class ReplayTable<S, P> implements TableModel<S, P> {
  readonly catalog: Catalog<P>;
  readonly seats: SeatInfo[];
  /** Who played each seat, if the record says: `person`, or a bot's name. */
  readonly players: string[] | null;
  readonly moves: number;
  readonly local = [];
  readonly points = [];
  readonly presence = [];
  readonly missedFrom = null;
  /** They are open only while a move is being tried again, and send it nowhere. */
  readonly controls = new Controls<S>({ play: async (_seat, _version, [move]) => this.#judge(move) });
  /** The move that was last tried. */
  tried = $state.raw<Try | null>(null);
  readonly flights = new Flights();
  readonly inspector = new Inspector();
  /** The step shown: 0 is the deal. */
  step = $state(0);
  recent = $state.raw<Told[]>([]);
  /** Whether the review is open, and at whose game. */
  reviewing = $state(false);
  reviewed = $state<Seat>(0);
  /** By seat: whether it was played on this device. */
  here: boolean[] = [];
  /** The move that the review has put on the table. It is the one to come at its `step`. */
  moment = $state.raw<Moment | null>(null);
  /** A game in progress that follows this one, with a seat for this device. */
  rematch = $state<string | null>(null);
  #review: Review | undefined;
  /** By step, with gaps where a stretch has not been fetched. */
  #frames: Frame<S>[];
  #stretch: number;
  #wanted = 0;
  #fetching = false;

  constructor(
    /** The table that it was played at; empty for a file or a link. */
    readonly id: string,
    private readonly token: string | undefined,
    readonly record: string,
    readonly game: GameModule<S, P>,
    first: Replay<S, P>,
  ) {
    this.catalog = first.catalog;
    this.seats = first.characters.map((character, seat) => ({
      character,
      name: first.names[seat] ?? '',
      shown_as: first.names[seat] ?? '',
      bot: null,
      open: false,
      standing_in: false,
    }));
    this.players = first.players;
    this.moves = first.moves;
    this.#frames = first.frames;
    this.#stretch = first.frames.length;
  }

  /** Shows a step. A single step forward is acted out. */
  async seek(step: number): Promise<void> {
    this.#wanted = Math.max(0, Math.min(step, this.moves));
    if (this.#fetching) return;
    try {
      this.#fetching = true;
      while (!this.#frames[this.#wanted]) {
        const { from, frames } = await api.replay<S, P>(
          this.record,
          this.#wanted - (this.#wanted % this.#stretch),
          this.token,
        );
        frames.forEach((frame, index) => (this.#frames[from + index] = frame));
      }
    } catch (error) {
      return say(messageOf(error));
    } finally {
      this.#fetching = false;
    }
    const next = this.#wanted === this.step + 1;
    this.step = this.#wanted;
    this.recent = next ? this.frame.events : [];
    perform(this, this.recent);
  }

  async review(): Promise<Review> {
    const forced = forcedMoves(this.game.lesson, this.record, this.#frames.slice(0, this.#stretch));
    return (this.#review ??= await api.review(this.record, forced, this.token));
  }

  /** The record, cut off at the step shown. */
  get recordSoFar(): string {
    const lines = this.record.split('\n').filter((line) => line.trim());
    return lines.slice(0, this.step + 1).join('\n');
  }

  get frame(): Frame<S> {
    const frame = this.#frames[this.step];
    if (!frame) throw new Error('The step shown has no frame.');
    return frame;
  }

  readonly shownMoment = $derived(this.moment?.step === this.step ? this.moment : null);
  /** While a move is being tried again, nothing gives the answer away. */
  readonly trying = $derived(this.reviewing ? undefined : this.shownMoment?.tries);
  readonly marks = $derived((!this.trying && this.shownMoment) || undefined);
  readonly you = $derived(this.frame.seat);
  readonly view = $derived(this.frame.view);
  readonly prompt = $derived(this.frame.prompt);
  readonly toAct = $derived(this.frame.to_act);
  readonly winners = $derived(this.frame.winners);
  readonly log = $derived.by(() => this.#frames.slice(0, this.step + 1).flatMap(({ events }) => events));

  tap(tap: Tap): void {
    if (!this.controls.tap(tap)) this.inspector.open(tap.spot);
  }

  /** Offers the moves that can be tried, each of which one tap or two completes. */
  openControls(): void {
    const { seat, view, prompt } = this.frame;
    const tries = this.trying;
    if (!tries) return this.controls.send({ tag: 'close' });
    const choices = tries.map((one) => ({ ...one, seat, forecast: { ...one.forecast, warning: null } }));
    const question = {
      seat,
      version: 0,
      view,
      prompt: { ...prompt, pick: null },
      choices,
      withheld: [],
      obstacles: [],
      careful: false,
    };
    this.controls.send({ tag: 'open', question });
  }

  #judge(move: string | undefined): void {
    this.tried = this.trying?.find((one) => one.move === move) ?? null;
    play(this.tried?.good ? 'sparkle' : 'card');
    this.openControls();
  }
}

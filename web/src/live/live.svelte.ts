// A table being played on this device: its connection, and which of the device's seats is acting.

import { ApiError, api } from '../api/http';
import type { Stream } from '../api/transport';
import type {
  Catalog,
  Choices,
  Emote,
  Emoted,
  Presence,
  Prompt,
  Seat,
  Signal,
  SeatInfo,
  Snapshot,
  Told,
  Version,
} from '../api/wire';
import { memberToken } from '../online/seats';
import { loadTable, saveTable } from '../storage/tables';
import { Controls, type Option } from '../table/controls.svelte';
import { Flights } from '../table/flights.svelte';
import type { Advice, GameModule } from '../table/game';
import { Inspector } from '../table/inspector.svelte';
import { perform } from '../table/perform';
import { play } from '../table/sound';
import type { TableModel } from '../table/model';
import { attempt, say } from '../ui/toast.svelte';
import { AnimationQueue } from './animations.svelte';
import { Hints } from './hints.svelte';

/** How long a stored move may take to come back over the socket, before the socket is taken for dead. */
const ECHO = 2500;
const EMOTE_SHOWN = 3500;

export class LiveTable<S, P> implements TableModel<S, P> {
  readonly id: string;
  readonly game: GameModule<S, P>;
  readonly catalog: Catalog<P>;
  readonly tokens: (string | null)[];
  readonly local: Seat[];
  readonly lesson: boolean;
  /** Whether this device has not shown the game before. */
  readonly firstVisit: boolean;
  /** A token that may act for the table as a whole: a seat's, or the host's. */
  readonly member: string | undefined;
  /** Opens the table afresh, because this device's seats have changed. */
  readonly reseat: () => void;
  readonly animations: AnimationQueue<S>;
  readonly controls: Controls<S>;
  readonly flights = new Flights();
  readonly inspector = new Inspector();
  readonly hints = new Hints(
    () => JSON.stringify([this.snapshot.version, this.actors, this.controls.moves]),
    () => api.hint(this.id, this.#token(this.actors[0] ?? 0), this.snapshot.version, this.controls.moves),
  );
  connected = $state(true);
  emotes = $state.raw<Emoted[]>([]);
  refusal = $state<string | null>(null);
  /** On a shared device, the seat that has uncovered its hand. It lasts until the next turn begins. */
  holder = $state<Seat | null>(null);
  #stream: Stream | undefined;

  constructor(id: string, game: GameModule<S, P>, catalog: Catalog<P>, reseat: () => void) {
    const saved = loadTable(id);
    this.id = id;
    this.game = game;
    this.catalog = catalog;
    this.tokens = saved.tokens;
    this.local = saved.tokens.flatMap((token, seat) => (token ? seat : []));
    this.lesson = saved.lesson;
    this.firstVisit = !saved.shown && saved.seen === 0;
    this.member = memberToken(id);
    this.reseat = reseat;
    this.animations = new AnimationQueue(
      {
        isCutscene: ({ kind }) => kind in game.cutscenes,
        perform: (events) => this.#perform(events),
        saw: (seen) => this.#save(seen),
      },
      this.firstVisit ? null : saved.seen,
    );
    this.controls = new Controls({
      preview: (seat, version, draft) => this.#preview(seat, version, draft),
      play: (seat, version, moves) => this.#change(() => api.play(id, this.#token(seat), version, moves)),
      undo: (seat, version) => this.#change(() => api.undo(id, this.#token(seat), version)),
      refused: (reason) => {
        play('no');
        say(reason);
      },
      touch: (spot) => this.touch(spot),
      permitted: (options) => this.#permitted(options),
    });
  }

  /** Starts listening, and gives the way to stop. A shared device listens as a spectator, so its log holds no secret. */
  connect(): () => void {
    const held = this.tokens.flatMap((token) => token ?? []);
    const stream = (this.#stream = api.watch<S>(this.id, this.shared ? undefined : held[0], this.shared ? held : [], {
      snapshot: (snapshot) => {
        if (snapshot.waiting) return this.reseat();
        this.refusal = null;
        if (snapshot.emote) this.#showEmote(snapshot.emote);
        this.animations.receive(snapshot);
      },
      cancelled: this.reseat,
      connected: (connected) => (this.connected = connected),
      refused: (message) => (this.refusal = message),
    }));
    return () => {
      stream.close();
      this.#stream = undefined;
      this.controls.close();
    };
  }

  /** What is shown; during an opening cutscene, when nothing is yet, the latest. */
  get snapshot(): Snapshot<S> {
    const snapshot = this.animations.shown ?? this.animations.latest;
    if (!snapshot) throw new Error('The table has not arrived yet.');
    return snapshot;
  }

  get shared(): boolean {
    return this.local.length > 1;
  }

  /** The seat at this device that is to act, where several with secret hands share it. */
  get #secretSeat(): Seat | null {
    const seat = this.toAct;
    return this.shared && this.game.askedInTheOpen && seat !== null && this.local.includes(seat) ? seat : null;
  }

  /** The seat that is asked aloud, with every hand out of sight. */
  get askedInTheOpen(): Seat | null {
    const seat = this.#secretSeat;
    return seat !== this.holder && this.game.askedInTheOpen?.includes(this.snapshot.prompt.kind) ? seat : null;
  }

  /** The seat that the device has to be passed to. */
  get covered(): Seat | null {
    return this.#secretSeat !== this.holder && this.askedInTheOpen === null ? this.#secretSeat : null;
  }

  /** The seats whose choices are on offer, the one that is asked first. */
  get actors(): Seat[] {
    if (this.winners) return [];
    // A bot with no pause would always get in first.
    const overtaken = this.instant && !this.snapshot.asked && this.seats[this.toAct ?? 0]?.bot;
    if (!this.shared) return overtaken ? [] : this.local;
    if (this.game.askedInTheOpen) return this.#secretSeat === null || this.covered !== null ? [] : [this.#secretSeat];
    return this.local.toSorted((a, b) => Number(b === this.toAct) - Number(a === this.toAct));
  }

  get you(): Seat | null {
    if (!this.shared) return this.local[0] ?? null;
    return this.toAct !== null && this.actors[0] === this.toAct && this.askedInTheOpen === null ? this.toAct : null;
  }

  /** The acting seat's own sight of the table, where that differs from the socket's. */
  get #ahead(): Choices<S> | null {
    const ahead = this.controls.ahead;
    if (this.shared) return ahead?.seat === this.actors[0] ? ahead : null;
    return ahead?.version === this.snapshot.version ? ahead : null;
  }

  get view(): S {
    return (this.you === null ? undefined : this.#ahead?.view) ?? this.snapshot.view;
  }

  get prompt(): Prompt {
    return this.#ahead?.prompt ?? this.snapshot.prompt;
  }

  /** The prompt's text, or what takes its place: a bot's last call, a hint, or a pick that can be made ahead. */
  get instruction(): string {
    const early = this.controls.early;
    return (
      this.snapshot.last_call ?? this.hints.shown?.text ?? (early?.confirmed === false ? early.text : this.prompt.text)
    );
  }

  /** Whether the table is waiting for someone at this device. */
  get asked(): boolean {
    if (!this.shared) return this.snapshot.asked;
    const forTheGroup = this.#ahead?.version === this.snapshot.version && this.#ahead.asked;
    return (this.toAct !== null && this.local.includes(this.toAct)) || forTheGroup;
  }

  /** A question asked in the open has no hint, which would give a hand away. */
  get offersHints(): boolean {
    const choosing = this.asked && this.actors.length > 0 && this.askedInTheOpen === null;
    return this.snapshot.hints && choosing && !this.advice && !this.controls.pending;
  }

  get hinted(): string[] {
    return this.hints.shown?.path ?? [];
  }

  get advice(): Advice | null {
    return this.lesson && !this.winners ? this.game.lesson.advise(this.view, this.prompt, this.asked, this.log) : null;
  }

  get seats(): SeatInfo[] {
    return this.snapshot.seats;
  }

  get toAct(): Seat | null {
    return this.snapshot.to_act;
  }

  get winners(): Seat[] | null {
    return this.snapshot.winners;
  }

  get log(): Told[] {
    return this.animations.log;
  }

  get recent(): Told[] {
    return this.animations.recent;
  }

  get missedFrom(): number | null {
    return this.animations.missedFrom;
  }

  get presence(): Presence[] {
    return (this.animations.latest ?? this.snapshot).presence;
  }

  /** Whether there are people at other devices. */
  get others(): boolean {
    return this.seats.some(({ bot, standing_in }, seat) => (!bot || standing_in) && !this.local.includes(seat));
  }

  get points(): [Seat, string][] {
    return this.snapshot.points;
  }

  get instant(): boolean {
    return this.snapshot.pace === 0;
  }

  touch(spot: string): void {
    if (this.asked || !this.canPoint(spot)) this.inspector.open(spot);
    else this.point(spot);
  }

  canPoint(spot: string): boolean {
    return this.local.length > 0 && this.others && !this.winners && (this.game.pointable?.(spot) ?? false);
  }

  point(spot: string): void {
    const already = this.points.some(([pointer, at]) => pointer === this.local[0] && at === spot);
    this.signal({ signal: 'point', spot: already ? null : spot });
  }

  emote(id: Emote): void {
    const seat = this.you ?? this.local[0] ?? 0;
    void attempt(() => api.signal(this.id, this.#token(seat), { signal: 'emote', id }));
  }

  giveToBot(seat: Seat): void {
    void attempt(() => api.giveToBot(this.id, this.member ?? '', seat));
  }

  hurry(): void {
    this.animations.hurry();
    if (!this.asked && !this.winners) this.signal({ signal: 'hurry' });
  }

  /** Signals are a courtesy, so one that is lost is let go. */
  signal(signal: Signal, seat = this.local[0]): void {
    if (seat !== undefined) api.signal(this.id, this.#token(seat), signal).catch(() => {});
  }

  #token(seat: Seat): string {
    return this.tokens[seat] ?? '';
  }

  /**
   * Bots often move on while their table's choices are being fetched. A browser logs every refusal as an error, so
   * with no draft the server is asked about whatever version it has, and the answer is checked here.
   */
  async #preview(seat: Seat, version: Version, draft: string[]): Promise<Choices<S>> {
    try {
      const choices = await api.preview<S>(this.id, this.#token(seat), draft.length > 0 ? version : undefined, draft);
      if (choices.version !== version) throw new ApiError(409, 'The table has moved on.');
      return choices;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) this.#expect(version + 1);
      throw error;
    }
  }

  /** Sends a change. The server takes a repeat as one, so a lost answer is safe to ask for again. */
  async #change(send: () => Promise<{ version: Version }>): Promise<void> {
    const { version } = await send().catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 0) return send();
      throw error;
    });
    this.animations.missedFrom = null;
    this.#expect(version);
  }

  /** The table is known to have reached `version`. A socket that does not say so soon is dead. */
  #expect(version: Version): void {
    setTimeout(() => (this.animations.latest?.version ?? 0) < version && this.#stream?.reconnect(), ECHO);
  }

  #permitted(options: Option[]): Option[] {
    // What follows an answer given in the open may need a hand, and so a cover: it cannot be part of a draft.
    if (this.askedInTheOpen !== null) return options.map((option) => ({ ...option, then: 'submit' }));
    const wanted = options.filter(this.advice?.wants ?? (() => true));
    return wanted.length > 0 ? wanted : options;
  }

  #showEmote(emote: Emoted): void {
    play('treat');
    this.emotes = [...this.emotes.filter(({ seat }) => seat !== emote.seat), emote];
    setTimeout(() => (this.emotes = this.emotes.filter((other) => other !== emote)), EMOTE_SHOWN);
  }

  #perform(events: Told[]): number {
    if (events.some(({ kind, seat }) => kind === 'turn' && seat !== this.holder)) this.holder = null;
    return perform(this, events);
  }

  #save(seen: number): void {
    const { game, seats, winners } = this.snapshot;
    const names = seats.map(({ name }) => name);
    saveTable(this.id, {
      game,
      names,
      seen,
      shown: true,
      visited: Date.now(),
      finished: winners !== null,
      hidden: false,
    });
  }
}

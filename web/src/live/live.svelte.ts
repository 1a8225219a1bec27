// A table being played on this device. It joins the parts: the connection, the animations, the device and the controls.

import { memberOf, type Held } from '../api/held';
import { api } from '../api/http';
import type { Catalog, Recap, Seat, Snapshot } from '../api/wire';
import { loadDraft, saveDraft } from '../storage/drafts';
import { pastGames } from '../storage/past';
import { settings } from '../storage/settings.svelte';
import { loadTable, savedTables, saveTable } from '../storage/tables';
import { toSave, type Question, type Tap } from '../table/choosing';
import { Controls } from '../table/controls.svelte';
import { Flights } from '../table/flights.svelte';
import type { Advice, GameModule } from '../table/game';
import { Inspector } from '../table/inspector.svelte';
import { perform, showsTips, type TableModel } from '../table/model';
import { largeScreen } from '../ui/large-screen';
import { attempt } from '../ui/toast.svelte';
import { m, type Words } from '../words/message';
import { AnimationQueue } from './animations.svelte';
import { Connection } from './connection.svelte';
import { Device } from './device.svelte';
import { Emotes } from './emotes.svelte';
import { Hints } from './hints.svelte';
import { aloud, guided, questionFor } from './question';

/** Whether this device has finished a game of this kind, or has sat down to one at another table. */
const hasPlayed = (game: string, besides: string): boolean =>
  pastGames().some((past) => past.game === game && past.id !== besides) ||
  savedTables().some((table) => table.game === game && table.seen !== null && table.id !== besides);

export class LiveTable<S, P> implements TableModel<S, P> {
  readonly local: Seat[];
  readonly lesson: boolean;
  /** Whether this device has not shown the game before. */
  readonly firstVisit: boolean;
  readonly newcomer: boolean;
  /** A token that may act for the table as a whole: a seat's, or the host's. */
  readonly member: string | undefined;
  readonly connection: Connection<S>;
  readonly animations: AnimationQueue<S>;
  readonly device: Device;
  readonly controls: Controls<S>;
  readonly hints: Hints<S>;
  readonly flights = new Flights();
  readonly inspector = new Inspector();
  readonly emotes = new Emotes();

  /** `reseat` opens the table afresh, because this device's seats have changed. */
  constructor(
    readonly id: string,
    readonly game: GameModule<S, P>,
    readonly catalog: Catalog<P>,
    readonly held: Held,
    readonly reseat: () => void,
  ) {
    const { lesson, seen } = loadTable(id);
    this.connection = new Connection(id, held.tokens, (snapshot) => {
      if (snapshot.emote) this.emotes.show(snapshot.emote);
      if (snapshot.said) this.emotes.show({ seat: snapshot.said[0], words: snapshot.said[1] });
      this.animations.receive(snapshot);
    });
    this.local = this.connection.local;
    this.lesson = lesson;
    this.firstVisit = seen === null;
    this.newcomer = !held.host && this.local.length > 0 && !hasPlayed(catalog.game, id);
    this.member = memberOf(held);
    this.device = new Device(this.local, game.secrets?.askedInTheOpen, () => this.snapshot);
    this.controls = new Controls(this.connection, (sent) => guided(questionFor(game, sent), this.advice(sent)));
    this.hints = new Hints(this.connection, this.controls);
    this.animations = new AnimationQueue(seen, {
      isCutscene: ({ kind }) => kind in game.cutscenes,
      midMove: ({ view, prompt }) => game.pips(view, prompt) === null,
      perform: (events) => perform(this, events),
      logged: (events, count) => {
        this.device.follow(events);
        saveTable(id, { seen: count, visited: Date.now(), hidden: false });
      },
    });
  }

  /** What is shown; during an opening cutscene, when nothing is yet, the latest. */
  get snapshot(): Snapshot<S> {
    const snapshot = this.animations.shown ?? this.connection.latest;
    if (!snapshot) throw new Error('The table has not arrived yet.');
    return snapshot;
  }

  readonly seats = $derived(this.snapshot.seats);
  readonly toAct = $derived(this.snapshot.to_act);
  readonly winners = $derived(this.snapshot.winners);
  readonly points = $derived(this.snapshot.points);
  readonly presence = $derived.by(() => (this.connection.latest ?? this.snapshot).presence);
  readonly slow = $derived(this.snapshot.slow);
  readonly log = $derived.by(() => this.animations.log);
  readonly recent = $derived.by(() => this.animations.recent);
  readonly missedFrom = $derived.by(() => this.animations.missedFrom);
  readonly overtakenAt = $derived.by(() => this.animations.overtakenAt);
  readonly sofa = $derived.by(() => this.local.length === 0 && largeScreen.current);
  readonly hinted = $derived.by(() => this.hints.shown?.path);
  readonly you = $derived.by(() => this.device.viewer);
  /** The acting seats' own snapshots. */
  readonly #own = $derived.by(() => this.connection.seenBy(this.device.actors, this.snapshot));
  /** The first of them, as its draft would leave it. Only `view` may give its cards out. */
  readonly #acting = $derived.by(() => {
    const { draft } = this.controls;
    const [own = this.snapshot] = this.#own;
    return draft && draft.steps.length > 0 && draft.start.seat === own.seat ? draft.stepped : own;
  });
  /** The snapshot of the seat whose side is shown, which has its recap and its own settings. */
  readonly mine = $derived(this.you === null ? undefined : this.#own[0]);
  readonly view: S = $derived((this.you === null ? this.snapshot : this.#acting).view);
  readonly prompt = $derived(this.#acting.prompt);
  /** Whether the table is waiting for someone at this device. */
  readonly asked = $derived.by(() => this.device.waitedFor || this.#own.some(({ asked }) => asked));
  readonly undoBy = $derived(this.#own.find((own) => own.can_undo)?.seat);

  get caughtUp(): boolean {
    return this.animations.shown?.version === this.connection.latest?.version && !this.animations.cutscene;
  }

  /** Whether there are people at other devices. */
  get others(): boolean {
    return this.seats.some(({ bot, standing_in }, seat) => (!bot || standing_in) && !this.local.includes(seat));
  }

  /** Whether a bot is giving this device a moment to trade. */
  get lastCall(): boolean {
    return this.snapshot.last_call !== null && this.controls.spots.length > 0 && (!this.slow || this.asked);
  }

  /** What a bot says as it leaves its move to the people here. */
  get cue(): Words | undefined {
    return this.device.actors.length > 0 ? this.snapshot.cue : undefined;
  }

  /** The prompt's text, or what takes its place: a bot's last call or cue, a hint, or a pick that can be made ahead. */
  get instruction(): Words {
    if (this.snapshot.last_call !== null)
      return this.#isOthersLastCall ? m.table_others_last_call() : this.snapshot.last_call;
    return this.cue ?? this.#answered ?? this.hints.shown?.text ?? this.controls.early ?? this.prompt.text;
  }

  get #isOthersLastCall(): boolean {
    return this.others && this.#own.every(({ legal }) => legal.length === 0);
  }

  /** What is said in place of a question that a standing answer is about to settle. It is the seat's own secret. */
  get #answered(): Words | undefined {
    const { standing, declines, prompt } = this.snapshot;
    if (!this.asked || this.local.length > 1) return undefined;
    if (standing.includes(prompt.kind)) return m.table_answered_always({ question: prompt.text });
    return declines.includes(prompt.kind) ? m.table_answered_never({ question: prompt.text }) : undefined;
  }

  /** It comes with a seat's turn, or with a return to the table. */
  get recap(): Recap[] {
    const isDue = this.missedFrom !== null || (this.asked && this.game.pips(this.view, this.prompt));
    return isDue && !this.winners && !this.advice() ? (this.mine?.recap ?? []) : [];
  }

  /** What the tip for this prompt is stored as, once it has been read. */
  get tipKey(): string {
    return `${this.catalog.game}/${this.prompt.kind}`;
  }

  get tip(): Words | undefined {
    const choosing = this.asked || this.controls.early !== null;
    const isDue = showsTips(this) && choosing && !settings.tipsRead.includes(this.tipKey);
    return isDue ? this.catalog.tips[this.prompt.kind] : undefined;
  }

  /** Names what the controls should offer now; null while that is nothing, or has yet to arrive. */
  get offered(): string | null {
    const { asked_at, pace } = this.snapshot;
    const { actors } = this.device;
    const arrived = this.#own.filter((own) => own.asked_at === asked_at).length === actors.length;
    // A bot with no pause would always get in first.
    const overtaken = pace === 0 && !this.asked && !this.cue && this.seats[this.toAct ?? 0]?.bot;
    // A move that has been sent stays on the table, for as long as a cutscene holds its outcome back.
    const current = this.caughtUp || this.controls.state.tag === 'sending';
    // Someone else's setting is a new version of the same question. Their seat change may bring more moves, or fewer.
    const moves = this.#own.map(({ legal }) => legal.length);
    return current && arrived && !this.winners && !overtaken ? `${asked_at} ${actors} ${moves} ${this.you}` : null;
  }

  /** Brings the controls into step with `offered`. */
  openControls(): void {
    const [own, ...others] = this.offered === null ? [] : this.#own;
    if (!own) return this.controls.send({ tag: 'close' });
    const pick = own.asked ? null : this.game.early?.(own.view);
    const all = guided(questionFor(this.game, own, ...others), this.advice(own));
    const question = this.device.aloud ? aloud(this.game, all, this.you === null) : all;
    const closed = this.controls.state.tag === 'closed';
    this.controls.send(pick ? { tag: 'early', pick } : { tag: 'open', question });
    const saved = closed && loadDraft(this.id, this.#drafting);
    if (saved) this.controls.send({ tag: 'restore', saved });
  }

  /** Names the question that a draft answers. A pick made ahead outlasts the others' moves. */
  get #drafting(): string {
    return this.controls.state.tag === 'early'
      ? 'early'
      : `${this.snapshot.asked_at} ${this.device.actors} ${this.you}`;
  }

  saveDraft(): void {
    const draft = toSave(this.controls.state);
    if (draft) saveDraft(this.id, this.#drafting, draft);
  }

  advice({ view, prompt }: Pick<Question<S>, 'view' | 'prompt'> = this): Advice | null {
    return this.lesson && !this.winners ? this.game.lesson.advise(view, prompt, this.asked, this.log) : null;
  }

  tap(tap: Tap): void {
    if (this.controls.tap(tap)) return;
    if (this.asked || !this.canPoint(tap.spot)) this.inspector.open(tap.spot);
    else this.point(tap.spot);
  }

  canPoint(spot: string): boolean {
    const heard = this.others || (spot.startsWith('hand:') && this.seats.some(({ bot }) => bot));
    return this.local.length > 0 && heard && !this.winners && (this.game.pointable?.(spot) ?? false);
  }

  point(spot: string): void {
    const already = this.points.some(([pointer, at]) => pointer === this.local[0] && at === spot);
    this.connection.signal({ signal: 'point', spot: already ? null : spot });
  }

  /** Lets a bot stand in, for someone who is away or for a seat at this device. */
  giveToBot(seat: Seat): void {
    void attempt(async () => {
      await api.giveToBot(this.id, this.connection.token(seat) || (this.member ?? ''), seat);
      if (this.local.includes(seat)) saveTable(this.id, { handedOver: [...loadTable(this.id).handedOver, seat] });
    });
  }

  reclaim(seat: Seat): void {
    void attempt(async () => {
      await api.reclaim(this.id, this.connection.token(seat), seat);
      saveTable(this.id, { handedOver: loadTable(this.id).handedOver.filter((other) => other !== seat) });
    });
  }

  hurry(): void {
    this.animations.hurry();
    const waiting = !this.asked && !this.winners && !this.connection.latest?.last_call;
    if (waiting) this.connection.signal({ signal: 'hurry', keep_last_call: true });
  }

  endLastCall(): void {
    // A quick game's last call is not stored, and only a signal reaches every server.
    if (!this.slow) return this.connection.signal({ signal: 'hurry' });
    void attempt(() => api.goAhead(this.id, this.connection.token(this.snapshot.awaited ?? 0)));
  }
}

// A puzzle being solved. The engine keeps nothing of it, so each request brings all the moves so far.

import { api } from '../api/http';
import type { Catalog, PuzzleEntry, PuzzleFrame, PuzzleHelp, SeatInfo, Told } from '../api/wire';
import { questionFor } from '../live/question';
import { keepPlace } from '../router.svelte';
import { markOf, note, solver } from '../storage/puzzles';
import type { Question, Tap } from '../table/choosing';
import { Controls } from '../table/controls.svelte';
import { Flights } from '../table/flights.svelte';
import type { GameModule } from '../table/game';
import { Inspector } from '../table/inspector.svelte';
import { perform, type TableModel } from '../table/model';
import { play } from '../table/sound';

/** The moves so far, as they were sent. Undo takes back those that were sent together. */
export type Sent = string[][];

export class PuzzleTable<S, P> implements TableModel<S, P> {
  readonly seats: SeatInfo[];
  readonly points = [];
  readonly presence = [];
  readonly missedFrom = null;
  readonly winners = null;
  readonly flights = new Flights();
  readonly inspector = new Inspector();
  readonly solver = solver();
  readonly controls = new Controls<S>(
    {
      preview: async (_seat, version, moves) => {
        const frame = await this.#fetch([...this.#sent, moves]);
        // The goal can be reached in the middle of a move.
        if (frame.choices.length === 0) this.#show([...this.#sent, moves], frame);
        return { ...frame, version, asked: true, can_undo: false };
      },
      play: (_seat, _version, moves) => this.#goTo([...this.#sent, moves]),
      undo: () => this.undo(),
    },
    (preview) => questionFor(this.game, preview),
  );
  recent = $state.raw<Told[]>([]);
  /** Whether its page is on screen. */
  isShown = true;
  #frame: PuzzleFrame<S>;
  #sent: Sent;
  /** The way on from each point that help was sent for, by the moves that lead there. */
  #help = $state.raw<Record<string, PuzzleHelp | null>>({});
  /** Whether every move is pointed at. */
  #isGuided = false;

  constructor(
    readonly game: GameModule<S, P>,
    readonly catalog: Catalog<P>,
    readonly puzzle: PuzzleEntry,
    sent: Sent,
    frame: PuzzleFrame<S>,
  ) {
    this.seats = puzzle.characters.map((character) => {
      const name = catalog.characters.find(({ id }) => id === character)?.name ?? '';
      return { character, name, shown_as: name, bot: null, open: false, standing_in: false };
    });
    this.#frame = $state.raw(frame);
    this.#sent = $state.raw(sent);
    this.#openControls();
  }

  readonly #shown = $derived.by(
    (): Pick<Question<S>, 'view' | 'prompt'> & { gained?: number } => this.controls.draft?.stepped ?? this.#frame,
  );
  readonly view = $derived(this.#shown.view);
  readonly prompt = $derived(this.#shown.prompt);
  readonly you = $derived.by(() => this.#frame.seat);
  readonly local = $derived([this.you]);
  readonly log = $derived.by(() => this.#frame.events);
  readonly gained = $derived.by(() => this.#shown.gained ?? this.#frame.gained);
  readonly isOver = $derived.by(() => this.#frame.choices.length === 0);
  readonly isSolved = $derived.by(() => this.#frame.gained >= this.puzzle.goal);
  readonly toAct = $derived(this.isOver ? null : this.you);
  readonly undoBy = $derived.by(() => (this.#sent.length > 0 ? this.you : undefined));
  readonly help = $derived.by(() => this.#help[String([...this.#sent.flat(), ...this.controls.moves])]);
  readonly hinted = $derived.by(
    () => this.controls.draft?.question.choices.find(({ move }) => move === this.help?.next)?.path,
  );

  tap(tap: Tap): void {
    if (!this.controls.tap(tap)) this.inspector.open(tap.spot);
  }

  undo(): Promise<void> {
    return this.#goTo(this.#sent.slice(0, -1));
  }

  /** With a guide, if told. */
  restart(isGuided = false): Promise<void> {
    this.#isGuided = isGuided;
    return this.#goTo([]);
  }

  /** Points at the next move, or finds that the goal is out of reach. */
  async nudge(): Promise<void> {
    await this.#fetch([...this.#sent, this.controls.moves], true);
  }

  /** The whole solution. */
  async answer(): Promise<PuzzleHelp | null> {
    return (await this.#fetch([], true)).help;
  }

  async #fetch(sent: Sent, help = this.#isGuided): Promise<PuzzleFrame<S>> {
    const moves = sent.flat();
    const frame = await api.puzzle<S>(this.catalog.game, this.puzzle.id, moves, help);
    if (frame.help) {
      note(this.puzzle.id, this.solver, 'helped');
      this.#help = { ...this.#help, [String(moves)]: frame.help };
    }
    return frame;
  }

  async #goTo(sent: Sent): Promise<void> {
    this.#show(sent, await this.#fetch(sent));
  }

  #show(sent: Sent, frame: PuzzleFrame<S>): void {
    this.recent = frame.events.slice(this.log.length);
    [this.#sent, this.#frame] = [sent, frame];
    this.#openControls();
    // An answer may come after the page has been left.
    if (this.isShown) keepPlace(sent);
    const length = this.isShown ? perform(this, this.recent) : 0;
    if (!this.isSolved) return;
    const before = markOf(this.puzzle.id, this.solver);
    note(this.puzzle.id, this.solver, before === undefined ? 'solved' : 'solved-with-help');
    play('fanfare', length / 1000);
  }

  #openControls(): void {
    this.controls.send({ tag: 'close' });
    // Even with nothing left to choose, since Undo needs them open.
    this.controls.send({ tag: 'open', question: questionFor(this.game, { ...this.#frame, version: 0 }) });
  }
}

// Holds the state of choosing.ts for the screen, and makes the request that a state waits for.

import { ApiError, messageOf } from '../api/http';
import type { Choices, Seat, Version } from '../api/wire';
import { say } from '../ui/toast.svelte';
import { m, type Words } from '../words/message';
import { isButton, meaningOf, movesOf, nextIn, same, stateOf, step, tapToward } from './choosing';
import type { Input, Question, SpotState, State, Tap } from './choosing';
import { play } from './sound';

export interface Requests<S> {
  preview(seat: Seat, version: Version, moves: string[]): Promise<Choices<S>>;
  play(seat: Seat, version: Version, moves: string[]): Promise<void>;
  undo(seat: Seat, version: Version): Promise<void>;
}

export class Controls<S> {
  state = $state.raw<State<S>>({ tag: 'closed' });
  /** The latest tap to have been refused. */
  refusal = $state.raw<{ reason: Words } | null>(null);
  readonly draft = $derived('draft' in this.state ? this.state.draft : null);
  readonly moves = $derived(this.draft ? movesOf(this.draft) : []);
  readonly selected = $derived(this.draft?.selected ?? null);
  /** The move that waits to be confirmed. */
  readonly pending = $derived(this.state.tag === 'confirming' ? this.state.choice : null);
  /** The tap that waits with it, or that was made ahead. */
  readonly #last = $derived('tap' in this.state && this.state.tap ? [this.state.tap] : []);
  readonly picks = $derived([...(this.draft?.picks ?? []), ...this.#last]);
  /** The words of a pick that can be made ahead, until it is confirmed. */
  readonly early = $derived(this.state.tag === 'early' && !this.state.confirmed ? this.state.pick.text : null);
  /** Whether an answer from the table is on its way. */
  readonly busy = $derived(['previewing', 'sending', 'undoing'].includes(this.state.tag));
  readonly confirmable = $derived(this.pending !== null || (this.early !== null && this.picks.length > 0));
  readonly cancellable = $derived(this.selected !== null || this.confirmable || this.moves.length > 0);
  /** The buttons on offer, blocked ones included. */
  readonly buttons = $derived(this.#next(({ choices, obstacles }) => [...choices, ...obstacles]).filter(isButton));
  /** What can be tapped next, other than buttons. */
  readonly spots = $derived(this.#next(({ choices }) => choices).filter((spot) => !isButton(spot)));

  /** A replay has nothing to preview or undo. */
  constructor(
    private readonly requests: Pick<Requests<S>, 'play'> & Partial<Requests<S>>,
    private readonly read?: (preview: Choices<S> & { seat: Seat }) => Question<S>,
  ) {}

  /** Acts on a tap; false if the spot has nothing to do with a move. */
  tap(tap: Tap): boolean {
    const [{ state, reason }, { busy }] = [stateOf(this.state, tap), this];
    if (reason && !busy) {
      refuse(reason);
      this.refusal = { reason };
    } else this.send({ tag: 'tap', tap });
    return busy || state !== 'idle';
  }

  send(input: Input<S>): void {
    const before = this.state;
    this.state = step(before, input);
    const { state, draft, moves, requests, read } = this;
    const asked = before.tag === state.tag && 'draft' in before && before.draft === draft;
    if (!draft || asked) return;
    const { seat, version } = draft.start;
    // An answer counts only if the draft is still the one that asked.
    const answer = (input: Input<S>): void => void (this.draft === draft && this.send(input));
    const previewed = (preview: Choices<S>): void =>
      read && answer({ tag: 'previewed', question: read({ ...preview, seat }) });
    const failed = (error: unknown): void => {
      const stale = error instanceof ApiError && error.status === 409;
      refuse(stale ? m.table_move_overtaken() : messageOf(error));
      answer({ tag: 'failed' });
    };
    if (state.tag === 'previewing') requests.preview?.(seat, version, moves).then(previewed, failed);
    if (state.tag === 'sending') requests.play(state.choice.seat, version, [...moves, state.choice.move]).catch(failed);
    if (state.tag === 'undoing') requests.undo?.(state.seat, version).catch(failed);
  }

  stateOf(spot: string, copy = 0): SpotState {
    return stateOf(this.state, { spot, copy });
  }

  /** Whether a spot is the one to tap next for the move with this path. */
  leadsTo(path: string[] | undefined, spot: string, copy = 0): boolean {
    return path !== undefined && same(tapToward(this.state, path), { spot, copy });
  }

  meaningOf(spot: string, copy = 0): string {
    return meaningOf(this.state, { spot, copy });
  }

  #next(paths: (question: Question<S>) => { path: string[] }[]): string[] {
    const { state } = this;
    if (state.tag !== 'choosing' && state.tag !== 'previewing') return [];
    const spots = paths(state.draft.question).flatMap(({ path }) => nextIn(state.draft, path) ?? []);
    return spots.filter((spot, index) => spots.indexOf(spot) === index);
  }
}

function refuse(reason: Words): void {
  play('no');
  say(reason);
}

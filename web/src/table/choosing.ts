// What a tap means, as a pure step from one state to the next. It knows no rules: each move comes with its spots to tap.

import type { Choice, Obstacle, Prompt, Seat, Version } from '../api/wire';
import type { SavedDraft } from '../storage/drafts';
import { m, type Words } from '../words/message';

/** A choice, and the seat at this device that would make it. */
export type SeatChoice = Choice & { seat: Seat };

/** A spot, and which of several alike. */
export interface Tap {
  spot: string;
  copy: number;
}

/** A question to a seat, with the table as that seat sees it. */
export interface Question<S> {
  seat: Seat;
  version: Version;
  view: S;
  prompt: Prompt;
  choices: SeatChoice[];
  /** Legal, but kept back by the guide. */
  withheld: Choice[];
  obstacles: Obstacle[];
  /** Whether a choice of one tap may be for good, and so is first picked and then confirmed. */
  careful: boolean;
}

/** A move of several parts, which nobody else sees until its last. A step leads to a new question, and a pick does not. */
export interface Draft<S> {
  steps: string[];
  picks: (Tap & { move: string })[];
  /** The first spot of a path of two. */
  selected: Tap | null;
  /** Of buttons that differ only in a number, the one that their stepper has been moved to. */
  amount: string | null;
  /** What is on offer at first, after the steps, and after the picks too. */
  start: Question<S>;
  stepped: Question<S>;
  question: Question<S>;
}

/** One pick that can be made ahead, while others make theirs. */
export interface EarlyPick {
  /** How the names of the spots to pick from begin. */
  spots: string;
  text: Words;
}

export type State<S> =
  | { tag: 'closed' }
  | { tag: 'early'; pick: EarlyPick; tap: Tap | null; confirmed: boolean }
  | { tag: 'choosing'; draft: Draft<S> }
  | { tag: 'confirming'; draft: Draft<S>; tap: Tap; choice: SeatChoice }
  | { tag: 'previewing'; draft: Draft<S>; before: Draft<S>; queued: Tap[] }
  | { tag: 'sending'; draft: Draft<S>; choice: SeatChoice }
  | { tag: 'undoing'; draft: Draft<S>; seat: Seat };

export type Input<S> =
  | { tag: 'open' | 'previewed'; question: Question<S> }
  | { tag: 'early'; pick: EarlyPick }
  | { tag: 'tap'; tap: Tap }
  | { tag: 'undo'; seat: Seat }
  | { tag: 'amount'; spot: string }
  | { tag: 'restore'; saved: SavedDraft }
  | { tag: 'close' | 'confirm' | 'cancel' | 'failed' };

export interface SpotState {
  /** `open` advances play. `spare` could take the place of what is selected or picked. */
  state: 'idle' | 'open' | 'spare' | 'blocked' | 'selected' | 'picked';
  /** The move that a tap would complete. */
  choice?: SeatChoice;
  reason?: Words;
}

export const same = (a: Tap | null, b: Tap): boolean => a?.spot === b.spot && a.copy === b.copy;

export const isButton = (spot: string): boolean => spot.startsWith('do:');

export const movesOf = <S>({ steps, picks }: Draft<S>): string[] => [...steps, ...picks.map(({ move }) => move)];

/** The spot that comes next on a path, given what is selected. */
export const nextIn = <S>({ selected }: Draft<S>, path: string[]): string | undefined =>
  selected ? (path[0] === selected.spot ? path[1] : undefined) : path[0];

const selectable = <S>({ choices }: Question<S>, { spot }: Tap): boolean =>
  choices.some(({ path }) => path[0] === spot && path.length > 1);

/** Whether a tap on a choice's spot picks it, to be confirmed or followed by another pick. */
const isPick = <S>({ prompt, careful }: Question<S>, { path: [spot = '', second] }: SeatChoice): boolean =>
  (careful || prompt.pick !== null) && !isButton(spot) && !second;

export function stateOf<S>(state: State<S>, tap: Tap): SpotState {
  if (state.tag === 'early' && tap.spot.startsWith(state.pick.spots))
    return { state: same(state.tap, tap) ? 'picked' : state.tap ? 'spare' : 'open' };
  if (!('draft' in state)) return { state: 'idle' };
  const { draft } = state;
  const { question, selected } = draft;
  if (draft.picks.some((pick) => same(pick, tap))) return { state: 'picked' };
  if (state.tag === 'sending' || state.tag === 'undoing') return { state: 'idle' };
  if (same(selected, tap)) return { state: 'selected' };
  const leadsHere = ({ path }: { path: string[] }): boolean => nextIn(draft, path) === tap.spot;
  const choice = question.choices.find(leadsHere);
  if (state.tag === 'confirming') {
    if (same(state.tap, tap)) return { state: isPick(question, state.choice) ? 'picked' : 'selected' };
    return choice && isPick(question, choice) ? { state: 'spare', choice } : { state: 'idle' };
  }
  if (choice) return choice.path.length === (selected ? 2 : 1) ? { state: 'open', choice } : { state: 'open' };
  const obstacle = question.obstacles.find((one) => leadsHere(one) && one.path.length === (selected ? 2 : 1));
  if (obstacle) return { state: 'blocked', reason: obstacle.reason };
  if (selected && selectable(question, tap)) return { state: 'spare' };
  const reason = m.table_follow_guide();
  return question.withheld.some(leadsHere) ? { state: 'blocked', reason } : { state: 'idle' };
}

/** The tap that leads on toward a move: the next on its path, at the first copy that has not been picked. */
export function tapToward<S>(state: State<S>, path: string[]): Tap | null {
  if (state.tag !== 'choosing') return null;
  const { picks } = state.draft;
  const tap = { spot: nextIn(state.draft, path) ?? path[0] ?? '', copy: 0 };
  while (picks.some((pick) => same(pick, tap))) tap.copy += 1;
  return tap;
}

/** Changes whenever a tap on the spot comes to answer another question. Selecting some other spot does not change it. */
export function meaningOf<S>(state: State<S>, tap: Tap): string {
  const now = stateOf(state, tap).state;
  if (now === 'picked' || now === 'selected') return 'chosen';
  if (!('draft' in state)) return now === 'idle' ? '' : 'early';
  if (state.tag === 'sending' || state.tag === 'undoing' || isStepping(state)) return 'waiting';
  const { steps, stepped } = state.draft;
  const parts = stepped.choices.flatMap(({ path, move }) =>
    path.includes(tap.spot) ? (path.length > 1 ? path.indexOf(tap.spot) : move) : [],
  );
  return parts.length > 0 ? `${steps.length} ${[...new Set(parts)].sort()}` : '';
}

/** What a `restore` needs to come back to this state; null while a request is on its way. */
export function toSave<S>(state: State<S>): SavedDraft | null {
  if (state.tag === 'early') return { steps: [], taps: state.tap ? [state.tap] : [], amount: null };
  if (state.tag !== 'choosing' && state.tag !== 'confirming') return null;
  const { steps, picks, selected, amount } = state.draft;
  const taps = [...picks, selected, state.tag === 'confirming' ? state.tap : null];
  return { steps, taps: taps.flatMap((tap) => (tap ? { spot: tap.spot, copy: tap.copy } : [])), amount };
}

export function step<S>(state: State<S>, input: Input<S>): State<S> {
  switch (input.tag) {
    case 'open':
      return open(state, input.question);
    case 'early':
      return state.tag === 'early' ? state : { tag: 'early', pick: input.pick, tap: null, confirmed: false };
    case 'close':
      return state.tag === 'early' ? state : { tag: 'closed' };
    case 'tap':
      return tapped(state, input.tap);
    case 'confirm':
      if (state.tag === 'early') return { ...state, confirmed: state.tap !== null };
      return state.tag === 'confirming' ? take(state.draft, state.choice) : state;
    case 'cancel':
      if (state.tag === 'early') return { ...state, tap: null, confirmed: false };
      return state.tag === 'choosing' || state.tag === 'confirming' ? begin(state.draft.start) : state;
    case 'undo':
      return state.tag === 'choosing' ? { tag: 'undoing', draft: state.draft, seat: input.seat } : state;
    case 'amount':
      return state.tag === 'choosing' ? { ...state, draft: { ...state.draft, amount: input.spot } } : state;
    case 'restore': {
      const { steps, taps, amount } = input.saved;
      if (state.tag !== 'choosing') return replay(state, taps);
      const draft = { ...state.draft, amount };
      return steps.length > 0 ? preview(draft, { steps }, taps) : replay(choosing(draft, null), taps);
    }
    case 'previewed':
      return state.tag === 'previewing' ? previewed(state.draft, input.question, state.queued) : state;
    case 'failed':
      if (!('draft' in state)) return state;
      return choosing(state.tag === 'previewing' ? state.before : state.draft, null);
  }
}

const isStepping = <S>(state: State<S>): boolean =>
  state.tag === 'previewing' && state.draft.steps !== state.before.steps;

const choosing = <S>(draft: Draft<S>, selected: Tap | null): State<S> => ({
  tag: 'choosing',
  draft: { ...draft, selected },
});

const isTaken = ({ ready }: Choice): boolean => ready === 'taken';

const begin = <S>(question: Question<S>, selected: Tap | null = null): State<S> => ({
  tag: 'choosing',
  draft: { steps: [], picks: [], selected, amount: null, start: question, stepped: question, question },
});

const preview = <S>(before: Draft<S>, changes: Partial<Draft<S>>, queued: Tap[] = []): State<S> => ({
  tag: 'previewing',
  draft: { ...before, ...changes },
  before,
  queued,
});

function open<S>(state: State<S>, question: Question<S>): State<S> {
  if (state.tag === 'early' && state.tap) {
    const picked = replay(begin(question), [state.tap]);
    return state.confirmed ? step(picked, { tag: 'confirm' }) : picked;
  }
  // A bot's move should not knock a card out of a person's fingers.
  const selected = state.tag === 'choosing' || state.tag === 'confirming' ? state.draft.selected : null;
  return begin(question, selected && selectable(question, selected) ? selected : null);
}

function tapped<S>(state: State<S>, tap: Tap): State<S> {
  // A tap that comes while the next question is on its way is no answer to it. One between picks is.
  if (state.tag === 'previewing') return isStepping(state) ? state : { ...state, queued: [...state.queued, tap] };
  const { state: now, choice } = stateOf(state, tap);
  if (now === 'idle' || now === 'blocked') return state;
  if (state.tag === 'early') return { ...state, tap: now === 'picked' ? null : tap, confirmed: false };
  if (state.tag !== 'choosing' && state.tag !== 'confirming') return state;
  const { draft } = state;
  const kept = draft.picks.filter((pick) => !same(pick, tap));
  if (kept.length < draft.picks.length)
    return preview(draft, { picks: kept }, state.tag === 'confirming' ? [state.tap] : []);
  if (!choice) return choosing(draft, now === 'picked' || now === 'selected' ? null : tap);
  const picking = isPick(draft.question, choice);
  if (picking && choice.then === 'pick') return preview(draft, { picks: [...kept, { ...tap, move: choice.move }] });
  return picking || choice.forecast.warning ? { tag: 'confirming', draft, tap, choice } : take(draft, choice);
}

const take = <S>(draft: Draft<S>, choice: SeatChoice): State<S> =>
  choice.then === 'submit'
    ? { tag: 'sending', draft: { ...draft, selected: null }, choice }
    : preview(draft, { steps: [...movesOf(draft), choice.move], picks: [], amount: null });

function previewed<S>(before: Draft<S>, question: Question<S>, queued: Tap[]): State<S> {
  const draft = { ...before, question, stepped: before.picks.length > 0 ? before.stepped : question };
  // A step with one answer, or one that cannot be the worse, takes itself. Someone who has begun to pick is left to it.
  // This happens only within a move of the player's own, so Undo takes both back and nothing is taken again.
  const [only, other] = [...question.choices, ...question.withheld];
  const sure =
    only && !other && !question.prompt.pick ? only : draft.picks.length === 0 && question.choices.find(isTaken);
  if (sure) return take(draft, { ...sure, seat: question.seat });
  return replay(choosing(draft, null), queued);
}

/** Acts on taps that had to wait, where they only select or pick. Nothing is sent unseen. */
const replay = <S>(state: State<S>, taps: Tap[]): State<S> =>
  taps.reduce((now, tap) => {
    const next = isButton(tap.spot) ? now : tapped(now, tap);
    return next.tag === 'sending' ? now : next;
  }, state);

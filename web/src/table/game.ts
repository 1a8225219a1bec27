// What a game gives the shared table. `S` is its view and `P` its pieces, as the server sends them.

import type { Component, Snippet } from 'svelte';
import type { Shipped } from '../api/edition';
import type { Options } from '../api/http';
import type { Catalog, Choice, NewSeat, Prompt, Signal, Snapshot, Told } from '../api/wire';
import type { Tune } from '../audio/tune';
import type { AnyGameEditor } from '../editor-kit/game-editor';
import type { PastGame, PastSeat } from '../storage/past';
import type { Look } from '../ui/look';
import type { Message, Words } from '../words/message';
import type { EarlyPick } from './choosing';
import type { AnySound } from './sound';

export interface GameModule<S, P> {
  /** Lays out the whole table around the shared parts that it is handed. */
  Board: Component<BoardProps>;
  /** A close look at a spot. */
  Inspect: Component<{ spot: string }>;
  /** A line on a selected spot, for the prompt bar. */
  Detail: Component<{ spot: string }>;
  /** A thing in flight. */
  Sprite: Component<{ thing: string; id: string | null }>;
  /** The top of the result screen. A spectator cannot ask for a rematch. */
  Result: Component<{ options: Options; rematch?: (options?: Options) => void }>;
  /** The options, when setting up a table. */
  Options: Component<OptionsProps<P>>;
  /** A word on a table with these players, by bot's name, that is sure to disappoint. */
  caution?(players: string[]): Words | null;
  /** Every card and space, for the rules page. */
  Gallery: Component<{ catalog: Catalog<P> }>;
  /** The same lists for every edition, so that two can be compared. */
  listings(pieces: P): Listing[];
  second?: Shipped;
  /** A picture for each part of the rules, by its id. */
  illustrations: Record<string, string>;
  /** Scenes that take over the screen, by the kind of event that starts them. */
  cutscenes: Record<string, Component<CutsceneProps<S>>>;
  look(catalog: Catalog<P>, character: string): Look;
  /** By the kind of event alone, which is the same for every viewer, so that none can tell a secret. */
  sounds: Record<string, AnySound>;
  tune: Tune;
  /** The kinds of event whose card is held up for the others to see. */
  spotlit: string[];
  /** The kinds of event that are no news or would crowd out their cause, and those that can sum a turn up, the most telling first. */
  quiet: string[];
  notable: string[];
  /** Short names for buttons, by spot. */
  buttons: Record<string, Words>;
  /** Of the turn's actions, how many are left and how many there are; none outside a turn. */
  pips(view: S, prompt: Prompt): [left: number, total: number] | null;
  /** What else can be done with a selected spot, besides any buttons, given the spots that are lit for it. */
  nudge(lit: string[], prompt: Prompt, hasButtons: boolean): Words | null;
  /** Whether a choice spends its card on a step, and so must not look like playing it. */
  walks?(choice: Choice): boolean;
  /** Present if hands are secret. */
  secrets?: {
    /** The kinds of prompt that a shared device asks in the open. */
    askedInTheOpen: string[];
    /** Of those, the kinds that only someone with a certain card can accept, and what they would look at their cards for. */
    answers: Record<string, Words>;
    /** Of those, the kinds that come when cards no longer matter. */
    afterPlay: string[];
    /** Whether a move plays a card for its effect, so that what is asked next tells which card it is. */
    plays(move: string): boolean;
    /** By id, the sentences of a recap that name a hidden card, as they can be said to the room. */
    retold: Record<string, (args: Message['args']) => Words>;
  };
  /** The kinds of prompt whose answer of one tap may be for good, and so is confirmed. */
  confirmed: string[];
  /** The name of a table's level of difficulty, if the game has levels. */
  level?(catalog: Catalog<P>, options: Options): Words;
  /** A seat's score in words. */
  scored(score: number): Words;
  /** A finished daily deal in a row of emoji, which gives nothing away. */
  picture(log: Told[]): string;
  /** What those emoji mean. */
  pictureKey: Words;
  ladder: Ladder<P>;
  /** What a move turned up, to be shown with it in a replay. */
  Exhibit?: Component<{ events: Told[] }>;
  /** A pick that the viewer can make ahead, while others make theirs. */
  early?(view: S): EarlyPick | null;
  /** The kinds of prompt that come on another player's turn, and must be hard to miss. */
  outOfTurn?: string[];
  /** Whether a spot can be pointed at, to suggest it. */
  pointable?(spot: string): boolean;
  /** What a person says to win the ritual that picks who starts. */
  claim: Words;
  lesson: Lesson<S>;
  puzzles: Puzzles;
  /** Its part of the edition editor, which a table has no need to load. */
  loadEditor(): Promise<{ default: AnyGameEditor }>;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the shared table never looks inside a view or the pieces
export type AnyGame = GameModule<any, any>;

export interface OptionsProps<P> {
  catalog: Catalog<P>;
  options: Options;
  /** The characters in play, where they are known. */
  cast?: string[];
  onchange: (options: Options) => void;
}

/** The chart of what someone has beaten. Its columns get harder. */
export interface Ladder<P> {
  title: Words;
  rows(catalog: Catalog<P>): { id: string; name: Words }[];
  columns(catalog: Catalog<P>): { id: string; name: Words }[];
  /** The ids of the row and the column that a seat beat in a game, if any. */
  beaten(catalog: Catalog<P>, game: PastGame, seat: PastSeat): [string, string] | null;
  /** A table for them, with the person first. */
  table(catalog: Catalog<P>, row: string, column: string): { seats: NewSeat[]; options: Options };
}

export interface BoardProps {
  /** The toolbar, around whatever the game puts in its middle. */
  toolbar: Snippet<[Snippet]>;
  prompt: Snippet;
}

export interface Cutscene<S> {
  /** The event that starts it, and those that follow. */
  events: Told[];
  /** The table once they have all happened. */
  snapshot: Snapshot<S>;
  done: () => void;
}

export interface CutsceneProps<S> extends Cutscene<S> {
  /** The table as it is now, for a scene that every device shares. */
  link: { id: string; latest: Snapshot<S> | null; connected: boolean; signal(signal: Signal): void };
}

/** A guided first game. */
export interface Lesson<S> {
  seats: NewSeat[];
  options?: Options;
  /** A record's `position`. */
  position: unknown;
  /** What the guide says now. It rests on the table alone, so undo and reload keep it in step. */
  advise(view: S, prompt: Prompt, asked: boolean, log: Told[]): Advice | null;
}

/** Pieces of one sort, each with all that an edition says of it. */
export interface Listing {
  title: Words;
  entries: { id: string; name: Words; about: string }[];
}

/** The words and pictures of a game's puzzles. */
export interface Puzzles {
  goal(args: { goal: number }): Words;
  /** What is allowed in one. */
  rules: Words;
  /** A spot that a solver must read, and on which a tap may make a move instead. */
  reading?: { spot: string; label: Words };
  /** What each stretch of the path teaches, in order, by the engine's name for it. */
  ideas: Record<string, { title: Words; about: Words; picture: string }>;
}

export interface Advice {
  text: Words;
  /** The choices that the guide asks for. The rest wait, unless none of these is legal. */
  wants?: (choice: Pick<Choice, 'move'>) => boolean;
}

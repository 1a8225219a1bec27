// What a board draws from, whether the game is live or a replay.

import { createContext } from 'svelte';
import type { Catalog, Presence, Prompt, Seat, SeatInfo, Told } from '../api/wire';
import { settings } from '../storage/settings.svelte';
import type { Look } from '../ui/look';
import { Message, m, type Words } from '../words/message';
import type { Tap } from './choosing';
import type { Controls } from './controls.svelte';
import type { Flights } from './flights.svelte';
import type { GameModule } from './game';
import type { Inspector } from './inspector.svelte';
import { play } from './sound';

export interface TableModel<S = unknown, P = unknown> {
  readonly game: GameModule<S, P>;
  readonly catalog: Catalog<P>;
  readonly seats: SeatInfo[];
  /** The seats that are played on this device. */
  readonly local: Seat[];
  /** Whether this is the board: a large screen with no seat at a live table, which is read from afar and not touched. */
  readonly sofa?: boolean;
  /** Whether this device joined someone else's table, for a game that it has not played before. */
  readonly newcomer?: boolean;
  /** When the table moved on from what is being shown, by `performance.now()`, if it has. */
  readonly overtakenAt?: number;
  /** Whose side of the table is shown. */
  readonly you: Seat | null;
  readonly view: S;
  readonly prompt: Prompt;
  readonly toAct: Seat | null;
  readonly winners: Seat[] | null;
  readonly log: Told[];
  /** The events being acted out now. */
  readonly recent: Told[];
  /** Where the events that were missed begin in the log. */
  readonly missedFrom: number | null;
  /** By seat; empty in a replay. */
  readonly presence: Presence[];
  /** Whether it is a game over days, at which nobody is missed for being away. */
  readonly slow?: boolean;
  readonly points: [Seat, string][];
  /** The spots of the move that the coach has suggested. */
  readonly hinted?: string[];
  /** In a review: the spots of a costly move, and of a better one. */
  readonly marks?: { played: string[]; better: string[] };
  /** The seat that can take its move back. */
  readonly undoBy?: Seat;
  readonly controls: Controls<S>;
  readonly flights: Flights;
  readonly inspector: Inspector;
  /** Makes part of a move, says why not, or else shows the spot. */
  tap(tap: Tap): void;
  /** Whether there is anyone to suggest a spot to. */
  canPoint?(spot: string): boolean;
  /** Suggests a spot to the others, or stops doing so. */
  point?(spot: string): void;
}

const [get, set] = createContext<unknown>();

export const setTable = <S, P>(table: TableModel<S, P>): void => void set(table);

export const getTable = <S = unknown, P = unknown>(): TableModel<S, P> => get() as TableModel<S, P>;

export const nameOf = (table: Pick<TableModel, 'seats'>, seat: Seat): string => table.seats[seat]?.shown_as ?? '';

export const lookOf = <S, P>(table: TableModel<S, P>, seat: Seat): Look =>
  table.game.look(table.catalog, table.seats[seat]?.character ?? '');

/** Whether `seat` is the one person at this device, and so can be called "you". */
export const isYou = (table: Pick<TableModel, 'local'>, seat: Seat): boolean =>
  table.local.length === 1 && table.local[0] === seat;

export const showsTips = ({ newcomer = false }: Pick<TableModel, 'newcomer'>): boolean =>
  settings.tips || (newcomer && settings.guestTips);

/** Why a seat's player is not at the table, if they are not. */
export function absenceOf(
  { seats, presence, local, slow }: Pick<TableModel, 'seats' | 'presence' | 'local' | 'slow'>,
  seat: Seat,
): Words | null {
  if (seats[seat]?.standing_in) return m.table_mark_stand_in();
  return !slow && presence[seat]?.connected === false && !seats[seat]?.bot && !local.includes(seat)
    ? m.table_mark_not_connected()
    : null;
}

/** Acts events out in motion and sound, and gives the milliseconds that this takes. */
export function perform<S, P>({ game, flights, local }: TableModel<S, P>, events: Told[]): number {
  const sounds = new Set(events.map(({ kind }) => game.sounds[kind]).filter((sound) => sound !== undefined));
  [...sounds].slice(0, 4).forEach((sound, index) => play(sound, index * 0.22));
  return flights.launch(
    events,
    ({ kind, seat }) => game.spotlit.includes(kind) && seat !== null && !local.includes(seat),
  );
}

/** The latest sentences that are worth telling unasked. The deal is no news. */
export function newsOf({ game, log, prompt }: TableModel<unknown, unknown>): Words[] {
  const quiet = ['turn', ...game.quiet, ...(prompt.kind === 'opening' ? ['drew'] : [])];
  return log.slice(-8).flatMap(({ kind, text }) => (quiet.includes(kind) ? [] : text));
}

/** As many of them as come to `room` letters in the language in use, and at least the last, without its asides. */
export function newsWithin(table: TableModel<unknown, unknown>, room: number): string[] {
  const news = newsOf(table);
  const sentences = news.map(String);
  const first = sentences.findIndex((_, from) => sentences.slice(from).join(' ').length <= room);
  const last = news.at(-1);
  const hasAsides = first < 0 && last instanceof Message && last.id === 'sentences';
  return hasAsides ? (last.args.items as Words[]).slice(0, 1).map(String) : sentences.slice(first);
}

// The tables that this browser has sat at. Each has a key of its own, so that two tabs cannot overwrite each other's.

import type { Seat, Snapshot } from '../api/wire';
import { keys, loadOver, save } from './local';
import { unsavedTokens } from './unsaved.svelte';

export interface SavedTable {
  game: string;
  /** By seat; null where the seat is not played on this device. */
  tokens: (string | null)[];
  /** The host's token, if this device has it. */
  host: string;
  names: string[];
  /** Whether the game has been on screen here, which it can be before its first event. */
  shown: boolean;
  /** How many of the game's events have been shown here. */
  seen: number;
  /** When it was last shown, in milliseconds since 1970. */
  visited: number;
  finished: boolean;
  /** Whether it is a guided first game. */
  lesson: boolean;
  /** Whether people at other devices sit at it, who may start a rematch. */
  others: boolean;
  /** Whether it is the rematch of another. */
  rematch: boolean;
  /** Whether it is a game over days, and whether it was last seen waiting for this device. */
  slow: boolean;
  yourTurn: boolean;
  /** The date, if it is a daily deal. */
  daily: string;
  /** The seats that were handed to a bot from here, which opening the table does not take back. */
  handedOver: number[];
  /** Taken off the front page. Its tokens stay, so its link still works. */
  hidden: boolean;
}

const BLANK: SavedTable = {
  game: '',
  tokens: [],
  host: '',
  names: [],
  shown: false,
  seen: 0,
  visited: 0,
  finished: false,
  lesson: false,
  others: false,
  rematch: false,
  slow: false,
  yourTurn: false,
  daily: '',
  handedOver: [],
  hidden: false,
};

/** What can go in a request's header. */
const TOKEN = /^[!-~]+$/;
const LAST_DATE = 8.64e15;
const whole = (value: number, most: number): number =>
  Number.isInteger(value) && value >= 0 && value <= most ? value : 0;

/** What is known of a table. Any part that makes no sense is as if it had never been stored. */
export function loadTable(id: string): SavedTable {
  const saved = loadOver(`table.${id}`, BLANK);
  return {
    ...saved,
    tokens: saved.tokens.map((token) => (typeof token === 'string' && TOKEN.test(token) ? token : null)),
    host: TOKEN.test(saved.host) ? saved.host : '',
    names: saved.names.filter((name) => typeof name === 'string'),
    seen: whole(saved.seen, Infinity),
    visited: whole(saved.visited, LAST_DATE),
  };
}

export function saveTable(id: string, changes: Partial<SavedTable>): void {
  const table = { ...loadTable(id), ...changes };
  const tokens = new Set([...table.tokens, table.host].filter(Boolean));
  unsavedTokens[id] = save(`table.${id}`, table) ? '' : [...tokens].join();
}

/** Notes that a table is on screen, with `seen` of its events. */
export function saveProgress(
  id: string,
  { game, seats, winners, slow, awaited }: Snapshot<unknown>,
  seen: number,
): void {
  const { tokens } = loadTable(id);
  const names = seats.map(({ shown_as }) => shown_as);
  const others = seats.some(({ bot, standing_in }, seat) => (!bot || standing_in) && !tokens[seat]);
  const finished = winners !== null;
  saveTable(id, { game, names, others, seen, shown: true, visited: Date.now(), finished, slow, hidden: false });
  if (slow) noteTurn(id, awaited);
}

/** Notes whom a slow game is waiting for, and counts on the icon's badge those that wait for this device. */
export function noteTurn(id: string, awaited: Seat | null): void {
  saveTable(id, { yourTurn: awaited !== null && Boolean(loadTable(id).tokens[awaited]) });
  // eslint-disable-next-line no-restricted-properties -- not every browser has a badge
  navigator.setAppBadge?.(savedTables().filter(({ yourTurn }) => yourTurn).length).catch(() => {});
}

/** The tables for the front page, those that wait for this device first, and then the latest. */
export function savedTables(): (SavedTable & { id: string })[] {
  return keys('table.')
    .map((key) => key.slice('table.'.length))
    .map((id) => ({ ...loadTable(id), id }))
    .filter((table) => !table.hidden && (table.host || table.tokens.some(Boolean)))
    .sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn) || b.visited - a.visited);
}

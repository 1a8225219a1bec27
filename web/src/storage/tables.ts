// The tables that this browser has sat at. Each has a key of its own, so that two tabs cannot overwrite each other's.

import { keys, loadOver, save } from './shelf';

export interface SavedTable {
  game: string;
  /** By seat; null where the seat is not played on this device. */
  tokens: (string | null)[];
  names: string[];
  /** How many of the game's events have been shown here. */
  seen: number;
  /** When it was last shown, in milliseconds since 1970. */
  visited: number;
  finished: boolean;
  /** Whether it is a guided first game. */
  lesson: boolean;
  /** Taken off the front page. Its tokens stay, so its link still works. */
  hidden: boolean;
}

const BLANK: SavedTable = {
  game: '',
  tokens: [],
  names: [],
  seen: 0,
  visited: 0,
  finished: false,
  lesson: false,
  hidden: false,
};

export const recall = (id: string): SavedTable => loadOver(`table.${id}`, BLANK);

export function remember(id: string, changes: Partial<SavedTable>): void {
  save(`table.${id}`, { ...recall(id), ...changes });
}

/** The tables for the front page, latest first. */
export function listed(): (SavedTable & { id: string })[] {
  return keys('table.')
    .map((key) => key.slice('table.'.length))
    .map((id) => ({ ...recall(id), id }))
    .filter((table) => !table.hidden && table.tokens.some(Boolean))
    .sort((a, b) => b.visited - a.visited);
}

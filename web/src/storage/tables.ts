// The tables that this browser has sat at. Each has a key of its own, so that two tabs cannot overwrite each other's.
// Nothing is kept here that can change at the table: that is read from a snapshot.

import * as v from 'valibot';
import { Time, idsOf, load, save } from './local';
import { Help } from './past';
import { unsaved } from './unsaved.svelte';

/** How long a sitting may last, in milliseconds. After that, a page's table is not hosted or asked after unless it is opened. */
export const EVENING = 12 * 3600 * 1000;

/** What can go in a request's header. */
const Token = v.fallback(v.nullable(v.pipe(v.string(), v.regex(/^[!-~]+$/))), null);
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Flag = v.fallback(v.boolean(), false);

/** Any part that makes no sense is as if it had never been stored. */
const Stored = v.object({
  game: v.fallback(v.string(), ''),
  /** The date, if it is a daily deal. */
  daily: v.fallback(v.string(), ''),
  help: Help,
  /** Whether it is a guided first game. */
  lesson: Flag,
  /** In no order. Only the table can say whose they are, since its seats turn when it starts. */
  tokens: v.fallback(v.array(Token), () => []),
  /** One more token, as the table's creator is given it. It is kept among the others. */
  host: Token,
  /** How many of the game's events have been shown here; null until the game has been on screen. */
  seen: v.fallback(v.nullable(Count), null),
  /** When it was last shown. */
  visited: v.fallback(Time, 0),
  /** The seats that were handed to a bot from here, which opening the table does not take back. */
  handedOver: v.fallback(v.array(Count), () => []),
  /** Off the front page, which no longer asks about it. Its tokens stay, so its link still works. */
  hidden: Flag,
  /** For a table that a page hosts for others, what its link ends in. The tokens are sent to that host and no other. */
  invitation: v.fallback(v.string(), ''),
  /** The host's private key, if that page is this browser's. */
  hostKey: v.fallback(v.pipe(v.string(), v.regex(/^([\w-]{43})?$/)), ''),
  /** Whose device it is otherwise, for when it does not answer: empty for a board, and null until it has said. */
  hostName: v.fallback(v.nullable(v.string()), null),
  /** Whether this device chose to be the board. */
  board: Flag,
  /** Only earlier releases set these. The last two may be all that is left of a game whose table has gone. */
  shown: v.fallback(v.optional(v.boolean()), undefined),
  finished: v.fallback(v.optional(v.literal(true)), undefined),
  names: v.fallback(v.optional(v.array(v.string())), undefined),
});
type Stored = v.InferOutput<typeof Stored>;

function tidy({ tokens, host, shown, seen, names, ...rest }: Stored) {
  return {
    ...rest,
    tokens: [...new Set([...tokens, host].flatMap((token) => token ?? []))],
    seen: shown === false && seen === 0 ? null : seen,
    names: rest.finished && names,
  };
}

export type SavedTable = ReturnType<typeof tidy> & { id: string };

const read = (id: string): ReturnType<typeof tidy> => tidy(load(`table.${id}`, Stored) ?? v.parse(Stored, {}));

export const loadTable = (id: string): SavedTable => ({ ...read(id), id });

/** False if it could not be stored. */
export function saveTable(id: string, changes: Partial<Stored>): boolean {
  return save(`table.${id}`, tidy(v.parse(Stored, { ...read(id), ...changes })));
}

/** Marks a daily deal's result. Other games keep no note of help. */
export function noteHelp(id: string, help: 'hints' | 'bot'): void {
  const table = read(id);
  if (table.daily && table.help !== 'bot') saveTable(id, { help });
}

/** A table's tokens while the browser's storage will not take them, for its page to keep in its address. */
export const unsavedTokens = (id: string): string =>
  unsaved.keys.includes(`table.${id}`) ? read(id).tokens.join() : '';

/** The invitation of the other page that hosts a table; empty if none does. */
export const hostOf = ({ invitation, hostKey }: SavedTable): string => (hostKey ? '' : invitation);

/** The token of a join that has had no answer, and so may or may not have taken a seat. */
export const unansweredJoin = (id: string): string | null =>
  load(`joining.${id}`, v.pipe(v.string(), v.regex(/^[0-9a-z]{32}$/)));

/** Whether this device has a token for a table. Its host must then never change: the token would go to the new one. */
export const isSettled = (id: string): boolean => read(id).tokens.length > 0 || unansweredJoin(id) !== null;

/** Adds some tokens and lets go of others, leaving any that another tab has stored meanwhile. */
export function changeTokens(id: string, gained: string[], lost: string[] = []): void {
  saveTable(id, { tokens: [...read(id).tokens, ...gained].filter((token) => !lost.includes(token)) });
}

/** The tables at which this device holds a token, the latest first. */
export const savedTables = (): SavedTable[] =>
  idsOf('table')
    .map(loadTable)
    .filter(({ tokens }) => tokens.length > 0)
    .sort((a, b) => b.visited - a.visited);

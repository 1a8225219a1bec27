// One name's chart of stars: the games that count toward it, what they have beaten, and what is next.

import type { Catalog } from '../api/wire';
import { isPractice } from '../storage/daily';
import { isSameName, type PastGame } from '../storage/past';
import type { Ladder } from '../table/game';

/** `games` are the latest first. */
export function starsOf<P>(ladder: Ladder<P>, catalog: Catalog<P>, games: (PastGame & { id: string })[], name: string) {
  const played = games
    .filter((past) => past.whole && !isPractice(past))
    .flatMap((past) => past.seats.flatMap((seat) => (seat.here && isSameName(seat.name, name) ? { past, seat } : [])));
  const rows = ladder.rows(catalog);
  const columns = ladder.columns(catalog);
  const cells = columns.flatMap((column) => rows.map((row) => ({ row, column })));
  const beaten = played.flatMap(({ past, seat }) => {
    const [row, column] = ladder.beaten(catalog, past, seat) ?? [];
    return cells.filter((cell) => cell.row.id === row && cell.column.id === column).map((cell) => ({ ...cell, past }));
  });
  const winsAt = (row: string, column: string) =>
    beaten.filter((cell) => cell.row.id === row && cell.column.id === column);
  const isBeaten = (row: string, column: string): boolean => winsAt(row, column).length > 0;

  // The first column is too easy to suggest.
  const left = cells.filter(({ row, column }) => column !== columns[0] && !isBeaten(row.id, column.id));
  const [latest] = beaten;
  const harder = latest && columns[columns.indexOf(latest.column) + 1];
  return {
    played,
    rows,
    columns,
    isBeaten,
    /** The star that a game was the first to win, if any. */
    earnedBy: (id: string) =>
      beaten.find((cell) => cell.past.id === id && winsAt(cell.row.id, cell.column.id).at(-1) === cell),
    /** One harder than the latest that was beaten, or else the easiest that is left. */
    next: left.find(({ row, column }) => row === latest?.row && column === harder) ?? left[0],
  };
}

// What the front page says of each table.

import { boxOf } from '../games';
import type { SavedTable } from '../storage/tables';
import { shortDate, today } from '../ui/dates';
import { listed, t, type Words } from '../words/message';
import { hasCompany } from './rematch';
import { isEndUnseen, isPast, type Report } from './survey';

/** How long people may take to get to a new table, in milliseconds. After that, one with nobody at it has been left. */
const GATHERING = 10 * 60_000;

interface Line {
  headline: string;
  detail: string;
}

/** Null for a game that is over and done with. With no report, it says only what this device knows by itself. */
export function lineFor(table: SavedTable, report: Report | undefined, isRematch: boolean): Line | null {
  const game = boxOf(report?.state === 'found' ? report.snapshot.game : table.game)?.name ?? '';
  const daily = table.daily === today() ? 'today' : 'earlier';
  const kind = table.lesson ? 'lesson' : table.daily ? daily : 'game';
  const date = table.visited > 0 && shortDate(table.visited);
  const line = (headline: string, ...details: (Words | false | undefined)[]): Line => ({
    headline,
    detail: details.filter(Boolean).join(' · '),
  });
  const carryOn = t.front_line_carry_on({ kind, game });

  if (report?.state !== 'found') {
    if (isPast(table)) return null;
    if (report?.state === 'gone') return line(t.front_line_gone({ game }), t.front_line_not_kept(), date);
    return line(carryOn, report && t.front_line_unreachable(), date);
  }
  const { snapshot, yourTurn } = report;
  if (snapshot.waiting) {
    const open = snapshot.seats.filter(({ open }) => open).length;
    if (snapshot.gathering) return line(carryOn, t.front_line_so_far({ count: snapshot.seats.length - open }), date);
    return line(carryOn, open > 0 ? t.front_line_to_fill({ count: open }) : t.front_line_ready(), date);
  }
  const names = listed(snapshot.seats.map(({ shown_as }) => shown_as));
  if (snapshot.winners)
    return isEndUnseen(table, snapshot) ? line(t.front_line_ended({ kind, game }), date, names) : null;
  if (yourTurn) return line(t.front_line_your_turn({ game }), date, names);
  const isOn = snapshot.slow || snapshot.seats.some(({ bot }, seat) => !bot && snapshot.presence[seat]?.connected);
  if (isRematch && table.seen === null && hasCompany(snapshot) && (isOn || Date.now() - table.visited < GATHERING))
    return line(t.front_line_again({ game }), date, names);
  const name = snapshot.seats[snapshot.awaited ?? -1]?.shown_as;
  if (name && snapshot.slow) return line(t.front_line_turn_in({ name, game }), date, names);
  return line(carryOn, isOn && hasCompany(snapshot) && name && t.front_line_turn({ name }), date, names);
}

// A daily deal in emoji: the bars that the first seat took in each round. It tells of no card, roll or ticket.

import type { Told } from '../../api/wire';

function square(round: Told[]): string {
  const taken = round.flatMap(({ motions }) => motions).filter(({ thing, to }) => thing === 'bar' && to === 'bars:0');
  const bars = taken.reduce((sum, { count }) => sum + count, 0);
  return bars > 2 ? '🍫' : bars > 0 ? '🟨' : '⬜';
}

export function picture(log: Told[]): string {
  const starts = log.flatMap(({ kind, seat }, index) => (kind === 'turn' && seat === 0 ? index : []));
  return starts.map((start, round) => square(log.slice(start, starts[round + 1]))).join('');
}

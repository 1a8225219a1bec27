// What the set-up form holds, and a set-up in a few words.

import type { Catalog } from '../api/wire';
import { boxOf } from '../games';
import { loadSession } from '../storage/session';
import { loadSetup, type LastSetup } from '../storage/setups';
import { LEVELS } from '../ui/bots';
import { counted, listed } from '../ui/words';
import { SECOND, castFor } from './editions';

/** The player of a character who is left out. */
export const NOBODY = 'out';

export interface Setup extends Pick<LastSetup, 'options' | 'pace' | 'hints' | 'slow'> {
  /** One for each character. */
  rows: { character: string; player: string; name: string; hints: boolean }[];
}

/** The form as this tab left it, or else the last table, or the usual cast. The edition's characters may have changed. */
export function openSetup(key: string, catalog: Catalog<unknown>): Setup {
  const left = loadSession(key) as Setup | null;
  const { seats, options, pace, hints, slow } = loadSetup(catalog.game);
  const wanted = seats.length > 0 ? seats.map(({ character }) => character ?? '') : (boxOf(catalog.game)?.cast ?? []);
  const cast = castFor(catalog, wanted);
  const row = (character: string): Setup['rows'][number] => {
    const seat = cast.indexOf(character);
    const usual = { character, player: ['here'][seat] ?? (seat < 0 ? NOBODY : 'casual'), name: '', hints: true };
    return { ...usual, ...seats[seat], ...left?.rows.find((row) => row.character === character), character };
  };
  const rows = catalog.characters.map(({ id }) => row(id));
  return {
    options,
    pace,
    hints,
    slow,
    ...left,
    rows: rows.sort((a, b) => Number(b.player === 'here') - Number(a.player === 'here')),
  };
}

/** Such as "Gran as Violet · 2 Strong bots · Tricky". */
export function summaryOf(game: string): string {
  const { seats, cast, level, edition } = loadSetup(game);
  if (seats.length === 0) return `with ${counted((boxOf(game)?.cast.length ?? 1) - 1, 'Casual bot')}`;
  const count = (player: string): number => seats.filter((seat) => seat.player === player).length;
  const people = seats.flatMap(({ player, name, character = '' }) => {
    const part = cast[character] ?? character.replace(/^./, (letter) => letter.toUpperCase());
    if (player !== 'here') return [];
    return count('here') > 1 ? name || part : `${name || 'You'} as ${part}`;
  });
  const others = [
    { value: 'invited', noun: 'guest' },
    ...LEVELS.map(({ value, label }) => ({ value, noun: `${label} bot` })),
  ];
  const rest = others.flatMap(({ value, noun }) => (count(value) > 0 ? counted(count(value), noun) : []));
  return [listed(people), ...rest, level, edition === SECOND && 'evenly matched'].filter(Boolean).join(' · ');
}

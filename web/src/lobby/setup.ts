// What the set-up form holds.

import type { Options } from '../api/http';
import type { Catalog } from '../api/wire';
import { boxOf } from '../games';
import { loadSession } from '../storage/session';
import { STEADY } from './begin';
import { castFor } from './editions';

/** The player of a character who is left out. */
export const NOBODY = 'out';

export interface Setup {
  /** One for each character. */
  rows: { character: string; player: string; name: string }[];
  options: Options;
  pace: number;
  hints: boolean;
}

/** The form as this tab left it, or else the usual cast. The edition's characters may have changed since. */
export function openSetup(key: string, catalog: Catalog<unknown>): Setup {
  const left = loadSession(key) as Setup | null;
  const [you, ...bots] = castFor(catalog, boxOf(catalog.game)?.cast ?? []);
  const usual = (id: string): string => (id === you ? 'here' : bots.includes(id) ? 'casual' : NOBODY);
  const ids = catalog.characters.map(({ id }) => id).sort((a, b) => Number(b === you) - Number(a === you));
  const row = (character: string) =>
    left?.rows.find((row) => row.character === character) ?? { character, player: usual(character), name: '' };
  return { options: {}, pace: STEADY, hints: true, ...left, rows: ids.map(row) };
}

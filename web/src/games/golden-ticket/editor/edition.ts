// A Golden Ticket edition as JSON, and its checklist.

import type { Edition } from '../../../api/edition';
import type { Catalog, TownPieces } from '../../../api/wire';
import { getDraft, type Draft } from '../../../desk/draft.svelte';
import type { Checklist } from '../../../desk/marks';

export interface TownEdition extends Edition {
  /** A card that is left out has no copies. */
  deck: Record<string, number>;
  allowance: Record<string, number>;
  /** By the number of players. */
  bars: Record<string, { blank: number; tickets: number }>;
}

export const getTownDraft = (): Draft<TownEdition, TownPieces> => getDraft();

export const checklistOf = (edition: TownEdition, { pieces, characters }: Catalog<TownPieces>): Checklist => ({
  owner: edition,
  keys: [
    ...pieces.cards.map(({ id }) => `deck.${id}`),
    ...characters.map(({ id }) => `allowance.${id}`),
    ...Object.keys(edition.bars).map((players) => `bars.${players}`),
  ],
});

// A Golden Ticket edition as JSON.

import type { Edition } from '../../../api/edition';
import type { TownPieces } from '../../../api/wire';
import { getDraft, type Draft } from '../../../editor-kit/draft.svelte';

export interface GoldenTicketEdition extends Edition {
  /** A card that is left out has no copies. */
  deck: Record<string, number>;
  allowance: Record<string, number>;
  /** By the number of players. */
  bars: Record<string, { blank: number; tickets: number }>;
  /** By place, side and term. These and the gift are left out while they are as printed. */
  places?: Record<string, Record<string, Record<string, number>>>;
  wonka_gift?: number;
}

export const getGoldenTicketDraft = (): Draft<GoldenTicketEdition, TownPieces> => getDraft();

// The Golden Ticket Game, as the shared editor sees it.

import type { TownPieces } from '../../../api/wire';
import type { GameEditor } from '../../../editor-kit/game-editor';
import Allowances from './Allowances.svelte';
import Bars from './Bars.svelte';
import Deck from './Deck.svelte';
import type { GoldenTicketEdition } from './edition';

export default {
  tabs: [
    { label: 'Cards', paths: ['deck'], Contents: Deck },
    { label: 'Allowances', paths: ['allowance'], Contents: Allowances },
    { label: 'Bars', paths: ['bars'], Contents: Bars },
  ],
  printed: (edition, { pieces, characters }) => [
    ...pieces.cards.map(({ id }) => `deck.${id}`),
    ...characters.map(({ id }) => `allowance.${id}`),
    ...Object.keys(edition.bars).map((players) => `bars.${players}`),
  ],
} satisfies GameEditor<GoldenTicketEdition, TownPieces>;

// The Golden Ticket Game, as the shared editor sees it.

import type { TownPieces } from '../../../api/wire';
import type { GameEditor } from '../../../editor-kit/game-editor';
import { range } from '../../../ui/range';
import Allowances from './Allowances.svelte';
import Bars from './Bars.svelte';
import Deck from './Deck.svelte';
import type { GoldenTicketEdition } from './edition';
import Places from './Places.svelte';
import { changedTerms } from './terms';

export default {
  tabs: [
    { label: 'Cards', paths: ['deck'], Contents: Deck },
    { label: 'Allowances', paths: ['allowance'], Contents: Allowances },
    { label: 'Bars', paths: ['bars'], Contents: Bars },
    { label: 'Places', paths: ['places', 'wonka_gift'], Contents: Places, changed: changedTerms },
  ],
  subjects: {
    name: 'the name',
    deck: 'the number of copies',
    allowance: 'the allowance',
    blank: 'the number of plain bars',
    tickets: 'the number of tickets',
    price: 'the price',
    bars: 'the number of bars',
    cards: 'the number of cards',
    money: 'the number of dollars',
    wonka_gift: 'the number of bars',
  },
  tuning: {
    label: 'Even out the characters',
    note: 'by their allowances',
    wins: false,
    vary: ({ characters }) => Object.fromEntries(characters.map(({ id }) => [`allowance.${id}`, range(2, 9)])),
  },
  strongCost: 110,
  sheet: 'Give each card a row, under Name and Copies.',
  printed: (edition, { pieces, characters }) => [
    ...pieces.cards.map(({ id }) => `deck.${id}`),
    ...characters.map(({ id }) => `allowance.${id}`),
    ...Object.keys(edition.bars).map((players) => `bars.${players}`),
  ],
} satisfies GameEditor<GoldenTicketEdition, TownPieces>;

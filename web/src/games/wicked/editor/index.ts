// Wicked The Game, as the shared editor sees it.

import type { OzPieces } from '../../../api/wire';
import type { GameEditor } from '../../../editor-kit/game-editor';
import { range } from '../../../ui/range';
import { isBlank } from './blanks';
import Book from './Book.svelte';
import Characters from './Characters.svelte';
import { pathsOf, type List, type WickedEdition } from './edition';
import { PARTS } from './parts';
import StoryCards from './StoryCards.svelte';
import Supplies from './Supplies.svelte';
import WizardCards from './WizardCards.svelte';

const SUPPLIES = ['wilds', 'magic_supply', 'track_end'];

const pathsIn = (edition: WickedEdition, list: List, keys: string[]) =>
  pathsOf(edition, list).flatMap((path) => keys.map((key) => `${path}.${key}`));

export default {
  tabs: [
    { label: 'Stories', paths: ['story'], Contents: StoryCards },
    { label: 'Wizard', paths: ['wizard'], Contents: WizardCards },
    { label: 'Book', paths: ['chapters', 'introduction'], Contents: Book },
    { label: 'Cast', paths: ['characters'], Contents: Characters },
    { label: 'Other', paths: SUPPLIES, Contents: Supplies },
  ],
  parts: PARTS,
  isBlank,
  subjects: {
    name: 'the name',
    count: 'the number of copies',
    color: 'the colour',
    cards: 'the number of cards in a box',
    magic: 'the magic from a box',
    cost: 'the cost',
    wilds: 'the number of Wild cards',
    magic_supply: 'the number of magic tokens',
    track_end: 'the number of spaces',
  },
  tuning: {
    label: 'Make us win about this often',
    note: 'by where the Wizard starts',
    wins: true,
    vary: ({ pieces }) => ({ wizard_start: range(1, pieces.track_end - 1) }),
  },
  strongCost: 12,
  sheet: 'Give each story a row, under Name, Copies, Colour, Stamp, Cards 1, Magic 1, Cards 2 and so on.',
  printed: (edition) => [
    ...pathsIn(edition, 'story', ['name', 'count', 'color', 'stamp', 'rewards']),
    ...pathsIn(edition, 'wizard', ['name', 'count', 'effects']),
    ...pathsIn(edition, 'chapters', ['players', 'cost', 'bonuses']),
    ...pathsIn(edition, 'characters', ['name', 'color']),
    ...SUPPLIES,
  ],
} satisfies GameEditor<WickedEdition, OzPieces>;

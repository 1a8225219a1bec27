// Wicked The Game, as the shared editor sees it.

import type { OzPieces } from '../../../api/wire';
import type { GameEditor } from '../../../editor-kit/game-editor';
import { range } from '../../../ui/range';
import Book from './Book.svelte';
import Characters from './Characters.svelte';
import type { WickedEdition } from './edition';
import StoryCards from './StoryCards.svelte';
import Supplies from './Supplies.svelte';
import WizardCards from './WizardCards.svelte';

const SUPPLIES = ['wilds', 'magic_supply', 'track_end'];

const pathsIn = (edition: WickedEdition, list: 'story' | 'wizard' | 'chapters' | 'characters', keys: string[]) =>
  edition[list].flatMap((_, index) => keys.map((key) => `${list}[${index}].${key}`));

export default {
  tabs: [
    { label: 'Stories', paths: ['story'], Contents: StoryCards },
    { label: 'Wizard', paths: ['wizard'], Contents: WizardCards },
    { label: 'Book', paths: ['chapters', 'introduction'], Contents: Book },
    { label: 'Cast', paths: ['characters'], Contents: Characters },
    { label: 'Other', paths: SUPPLIES, Contents: Supplies },
  ],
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

// Wicked The Game, as the shared editor sees it.

import type { Component } from 'svelte';
import type { OzPieces } from '../../../api/wire';
import type { Desk, Drawer } from '../../../desk/desk';
import { countUnchecked, type Checklist } from '../../../desk/marks';
import Book from './Book.svelte';
import Characters from './Characters.svelte';
import { KEYS, type OzEdition } from './edition';
import Rest from './Rest.svelte';
import Stories from './Stories.svelte';
import Tricks from './Tricks.svelte';

type Part = keyof typeof KEYS;

const listsOf = (edition: OzEdition, part: Part): Checklist[] =>
  (part === 'edition' ? [edition] : edition[part]).map((owner) => ({ owner, keys: KEYS[part] }));

const drawer = (label: string, part: Part, paths: string[], Contents: Component): Drawer<OzEdition, OzPieces> => ({
  label,
  paths,
  unchecked: (edition) => countUnchecked(listsOf(edition, part)),
  Contents,
});

const desk: Desk<OzEdition, OzPieces> = {
  drawers: [
    drawer('Stories', 'story', ['story'], Stories),
    drawer('Wizard', 'wizard', ['wizard'], Tricks),
    drawer('Book', 'chapters', ['chapters', 'introduction'], Book),
    drawer('Cast', 'characters', ['characters'], Characters),
    drawer('Other', 'edition', KEYS.edition, Rest),
  ],
  checklists: (edition) => (Object.keys(KEYS) as Part[]).flatMap((part) => listsOf(edition, part)),
};

export default desk;

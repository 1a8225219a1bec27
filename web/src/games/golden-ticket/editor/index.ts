// The Golden Ticket Game, as the shared editor sees it.

import type { Component } from 'svelte';
import type { TownPieces } from '../../../api/wire';
import type { Desk, Drawer } from '../../../desk/desk';
import { unchecked } from '../../../desk/marks';
import Allowances from './Allowances.svelte';
import Bars from './Bars.svelte';
import Deck from './Deck.svelte';
import { checklistOf, type TownEdition } from './edition';

const drawer = (label: string, table: string, Contents: Component): Drawer<TownEdition, TownPieces> => ({
  label,
  paths: [table],
  unchecked: (edition, catalog) =>
    unchecked(checklistOf(edition, catalog)).filter((key) => key.startsWith(`${table}.`)).length,
  Contents,
});

const desk: Desk<TownEdition, TownPieces> = {
  drawers: [drawer('Cards', 'deck', Deck), drawer('Allowances', 'allowance', Allowances), drawer('Bars', 'bars', Bars)],
  checklists: (edition, catalog) => [checklistOf(edition, catalog)],
};

export default desk;

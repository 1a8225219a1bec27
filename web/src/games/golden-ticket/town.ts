// The table with this game's types, and ways to look its pieces up.

import type { Catalog, Family, Place, PlaceSide, Seat, SweetFace, Town, TownPieces } from '../../api/wire';
import type { Counts } from '../../table/counts';
import { getTable, isYou, nameOf, type TableModel } from '../../table/model';
import { m, t, type Words } from '../../words/message';

export const getTown = (): TableModel<Town, TownPieces> => getTable();

export const FAMILIES: Record<Family, Words> = {
  sweet: m.gt_family_sweet(),
  rowdy: m.gt_family_rowdy(),
  mystery: m.gt_family_mystery(),
};

export const faceOf = ({ pieces }: Catalog<TownPieces>, id: string): SweetFace | undefined =>
  pieces.cards.find((card) => card.id === id);

/** The side of a place that is up. */
export function sideOf(place: Place, view: Town): PlaceSide & { letter: 'A' | 'B' } {
  return view.side_b.includes(place.number) ? { ...place.sides[1], letter: 'B' } : { ...place.sides[0], letter: 'A' };
}

export function byFamily(
  catalog: Catalog<TownPieces>,
  cards: Counts,
): { family: Family; name: Words; cards: Counts }[] {
  return (Object.entries(FAMILIES) as [Family, Words][]).map(([family, name]) => ({
    family,
    name,
    cards: Object.fromEntries(Object.entries(cards).filter(([id]) => faceOf(catalog, id)?.family === family)),
  }));
}

export const describe = ({ name, family, text }: SweetFace): string =>
  t.gt_ui_card_label({ card: name, family: FAMILIES[family], text });

/** Some players as the subject of a sentence: their names, with "You" first, and what its verb has to agree with. */
export function partyOf(table: TableModel<Town, TownPieces>, seats: Seat[]): { party: string; names: Words[] } {
  const names = seats.filter((seat) => !isYou(table, seat)).map((seat) => nameOf(table, seat));
  if (names.length === seats.length) return { party: names.length === 1 ? 'someone' : 'several', names };
  return { party: names.length === 0 ? 'you' : 'you-and-others', names: [m.gt_ui_you(), ...names] };
}

// The table with this game's types, and ways to look its pieces up.

import type { Catalog, Family, Place, PlaceSide, SweetFace, Town, TownPieces } from '../../api/wire';
import type { Counts } from '../../table/counts';
import { getTable, type TableModel } from '../../table/model';

export const getTown = (): TableModel<Town, TownPieces> => getTable();

export const FAMILIES: Record<Family, string> = { sweet: 'Sweet', rowdy: 'Rowdy', mystery: 'Mystery' };

export const faceOf = ({ pieces }: Catalog<TownPieces>, id: string): SweetFace | undefined =>
  pieces.cards.find((card) => card.id === id);

/** The side of a place that is up. */
export function sideOf(place: Place, view: Town): PlaceSide & { letter: 'A' | 'B' } {
  return view.side_b.includes(place.number) ? { ...place.sides[1], letter: 'B' } : { ...place.sides[0], letter: 'A' };
}

export function byFamily(
  catalog: Catalog<TownPieces>,
  cards: Counts,
): { family: Family; name: string; cards: Counts }[] {
  return (Object.entries(FAMILIES) as [Family, string][]).map(([family, name]) => ({
    family,
    name,
    cards: Object.fromEntries(Object.entries(cards).filter(([id]) => faceOf(catalog, id)?.family === family)),
  }));
}

export const describe = (face: SweetFace): string => `${face.name}, ${FAMILIES[face.family]}. ${face.text}`;

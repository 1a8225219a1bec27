// The table with this game's types, and ways to look its pieces up.

import type { Collection, EffectFace, Oz, OzPieces, Page, StoryFace } from '../../api/wire';
import { getTable, type TableModel } from '../../table/model';
import { counted } from '../../ui/words';

type OzTable = TableModel<Oz, OzPieces>;

export const getOz = (): OzTable => getTable();

export const storyOf = ({ stories }: OzPieces, id: string | null): StoryFace | undefined =>
  stories.find((story) => story.id === (id ?? 'wild'));

export const bookOf = ({ catalog, seats }: OzTable): Page[] => catalog.pieces.books[seats.length] ?? [];

/** The set at a spot such as `set:1:0`. */
export function setAt({ view }: OzTable, spot: string): { seat: number; set: Collection | null } {
  const [seat = 0, area = 0] = spot.split(':').slice(1).map(Number);
  return { seat, set: view.players[seat]?.sets[area] ?? null };
}

export function describeStory({ boxes, color, stamp }: StoryFace): string {
  if (boxes.length === 0) return 'It counts as a card of any set.';
  const rewards = boxes.map(({ cards, magic }, index) =>
    index === 0 ? `A set of ${cards} earns ${magic} magic` : `of ${cards} earns ${magic}`,
  );
  return `${rewards.join('; ')}.${color ? ` A ${color} story.` : ''}${stamp ? ' Its stamp moves the Wizard.' : ''}`;
}

export function describeSet(set: Collection, face: StoryFace): string {
  const size = set.cards + set.wilds;
  const now = set.worth === null ? '' : ` Worth ${set.worth} magic${set.own_color ? ' with the colour bonus' : ''}.`;
  const next = set.next ? ` ${set.next.cards - size} more would earn ${set.next.magic}.` : '';
  return `${counted(size, 'card')}.${now}${next}${face.stamp ? ' Its stamp moves the Wizard.' : ''}`;
}

/** Effects under their headings, in the engine's order. */
export const byGroup = (effects: EffectFace[]): [string, EffectFace[]][] =>
  [...new Set(effects.map(({ group }) => group))].map((group) => [
    group,
    effects.filter((face) => face.group === group),
  ]);

/** Which of an entry's values were invented, in a sentence. */
export const standInNote = (marks: string[]): string =>
  marks.includes('all')
    ? 'A stand-in: not from the printed game.'
    : `Stand-in values: ${marks.join(', ').replace('color', 'colour')}.`;

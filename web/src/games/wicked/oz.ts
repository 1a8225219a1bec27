// The table with this game's types, and ways to look its pieces up.

import type { Collection, EffectFace, Oz, OzPieces, Page, StoryFace } from '../../api/wire';
import { getTable, type TableModel } from '../../table/model';
import { m, t, type Words } from '../../words/message';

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
  if (boxes.length === 0) return t.wk_ui_wild_about();
  return [
    ...boxes.map(({ cards, magic }, index) =>
      index === 0 ? t.wk_ui_first_reward({ cards, magic }) : t.wk_ui_later_reward({ cards, magic }),
    ),
    ...(color ? [t.wk_ui_story_color({ color })] : []),
    ...(stamp ? [t.wk_ui_stamp_about()] : []),
  ].join(' ');
}

export const describeBonuses = (bonuses: Words[]): string =>
  bonuses.map((text, nth) => (nth > 0 ? t.wk_ui_or_bonus({ text }) : text)).join(' ');

export function describeSet({ cards, wilds, worth, next, own_color }: Collection, { stamp }: StoryFace): string {
  const size = cards + wilds;
  return [
    t.wk_ui_set_size({ count: size }),
    ...(worth === null ? [] : [t.wk_ui_set_worth({ magic: worth, matching: own_color })]),
    ...(next ? [t.wk_ui_set_next({ count: next.cards - size, magic: next.magic })] : []),
    ...(stamp ? [t.wk_ui_stamp_about()] : []),
  ].join(' ');
}

/** Effects under their headings, in the engine's order. */
export const byGroup = (effects: EffectFace[]): [string, EffectFace[]][] =>
  [...new Set(effects.map(({ group }) => String(group)))].map((group) => [
    group,
    effects.filter((face) => String(face.group) === group),
  ]);

/** Which of an entry's values were invented, in a sentence. */
export const standInNote = (marks: string[]): string =>
  marks.includes('all')
    ? t.wk_ui_stand_in()
    : t.wk_ui_stand_in_values({ marks: marks.map((mark) => m.wk_ui_stand_in_mark({ mark })) });

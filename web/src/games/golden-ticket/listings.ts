// An edition's pieces in words.

import type { TownPieces } from '../../api/wire';
import type { Listing } from '../../table/game';
import { t } from '../../words/message';

export const listings = ({ cards, spaces, piles }: TownPieces): Listing[] => [
  {
    title: t.lobby_cards(),
    entries: cards.map(({ id, name, count }) => ({ id, name, about: t.gt_ui_copies({ count, invented: false }) })),
  },
  {
    title: t.gt_ui_places(),
    entries: spaces.map(({ id, name, sides: [a, b] }) => ({
      id,
      name,
      about: `${a.text} ${t.gt_ui_side_b_text({ text: b.text })}`,
    })),
  },
  {
    title: t.gt_ui_piles(),
    entries: Object.entries(piles).map(([id, [bars, tickets]]) => ({
      id,
      name: t.gt_ui_pile_for({ count: Number(id) }),
      about: t.gt_ui_pile({ bars, tickets }),
    })),
  },
];

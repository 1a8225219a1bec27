// An edition's pieces in words.

import type { OzPieces } from '../../api/wire';
import type { Listing } from '../../table/game';
import { t } from '../../words/message';
import { describeBonuses, describeStory } from './oz';

export const listings = ({ stories, wizard, books, introduction }: OzPieces): Listing[] => [
  {
    title: t.wk_ui_story_cards(),
    entries: stories.map((face) => ({ ...face, about: `${t.wk_ui_copies(face)} ${describeStory(face)}` })),
  },
  {
    title: t.wk_ui_wizard_cards(),
    entries: wizard.map((face) => ({ ...face, about: `${t.wk_ui_copies(face)} ${face.text}` })),
  },
  ...Object.entries(books).map(([players, pages]) => ({
    title: t.wk_ui_chapters_for({ count: Number(players) }),
    entries: pages.map(({ title, cost, bonuses }, index) => ({
      id: String(index),
      name: t.wk_ui_chapter_cost({ number: index + 1, title, cost }),
      about: index === pages.length - 1 ? t.wk_ui_chapter_wins() : describeBonuses(bonuses),
    })),
  })),
  {
    title: t.wk_ui_storybook(),
    entries: [{ title: t.wk_ui_introduction(), text: introduction }, ...Object.values(books).flat()]
      .map(({ title, text }) => ({ id: String(title), name: title, about: String(text) }))
      .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index),
  },
];

// The piles in a Wicked box, in the order in which an owner types them in.

import type { Part } from '../../../editor-kit/game-editor';
import { blankChapter, blankCharacter, blankStory, blankWizardCard } from './blanks';
import { bookFor, pathsInBook } from './chapters';
import { pathsOf, type List, type WickedEdition } from './edition';

type Cards = NonNullable<Part<WickedEdition>['cards']>;

const OURS = 'Use ours';

const pile = <L extends List>(list: L, blank: (edition: WickedEdition) => WickedEdition[L][number]) => ({
  path: list,
  cards: {
    in: (edition) => pathsOf(edition, list),
    add: (edition) => void (edition[list] as object[]).push(blank(edition)),
    instead: [{ label: OURS, fill: (edition, ours) => void (edition[list] = ours[list]) }],
  } satisfies Cards,
});

function book(players: number): Part<WickedEdition> {
  const ours: Cards['instead'][number] = {
    label: OURS,
    fill: (edition, ours) =>
      void edition.chapters.push(...bookFor(ours, players).map((one) => ({ ...one, players: [players] }))),
  };
  const same: Cards['instead'][number] = {
    label: `Same as for ${players - 1}`,
    fill: (edition) => bookFor(edition, players - 1).forEach((chapter) => chapter.players.push(players)),
  };
  return {
    title: `Chapters for ${players} players`,
    hint: 'Take them in order. The bonuses are on the back.',
    path: 'chapters',
    cards: {
      in: (edition) => pathsInBook(edition, players),
      add: (edition) => void edition.chapters.push(blankChapter(players)),
      instead: players > 2 ? [ours, same] : [ours],
      // The last chapter wins the game, and so has no bonuses to enter.
      settled: (edition) =>
        pathsInBook(edition, players)
          .slice(-1)
          .map((path) => `${path}.bonuses`),
    },
  };
}

export const PARTS: Part<WickedEdition>[] = [
  {
    title: 'Story cards',
    hint: 'Take one of each, but no Wild. Copies is the number at the top right.',
    ...pile('story', blankStory),
  },
  {
    title: 'Wizard cards',
    hint: 'Take them in any order, with those that are alike together.',
    ...pile('wizard', blankWizardCard),
  },
  ...[2, 3, 4].map(book),
  { title: 'Characters', hint: 'Take the Character Boards, in any order.', ...pile('characters', blankCharacter) },
  {
    title: 'The rest',
    hint: 'Count the Wild cards. The other two numbers are from the published rules.',
    path: 'wilds',
  },
];

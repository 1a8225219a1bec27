// New cards. What an owner must enter is blank or 0, and all of one is a stand-in until it has been entered.

import {
  idFor,
  type CharacterEntry,
  type ChapterEntry,
  type StoryEntry,
  type WickedEdition,
  type WizardEntry,
} from './edition';

const unnamed = (others: CharacterEntry[]): CharacterEntry => ({ id: idFor('', others), name: '', stand_in: ['all'] });

export const blankCharacter = ({ characters }: WickedEdition): CharacterEntry => unnamed(characters);

export const blankStory = ({ story }: WickedEdition): StoryEntry => ({
  ...unnamed(story),
  count: 0,
  rewards: Array.from({ length: 3 }, () => ({ cards: 0, magic: 0 })),
});

export const blankWizardCard = ({ wizard }: WickedEdition): WizardEntry => ({
  ...unnamed(wizard),
  count: 1,
  effects: [],
});

export const blankChapter = (players: number): ChapterEntry => ({
  players: [players],
  cost: 0,
  stand_in: ['cost', 'bonuses'],
});

export function isBlank(entry: Partial<WizardEntry & ChapterEntry>): boolean {
  if (entry.text || entry.title) return false;
  return entry.players
    ? entry.cost === 0 && !entry.bonuses?.length && entry.stand_in?.[0] === 'cost'
    : entry.name === '' && entry.stand_in?.[0] === 'all';
}

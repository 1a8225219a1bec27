// A Wicked edition as JSON, and the faces of its cards while they are being typed.

import type { Edition, Markable } from '../../../api/edition';
import type { EffectFace, OzPieces, RewardBox, StoryFace } from '../../../api/wire';
import { getDraft, type Draft } from '../../../editor-kit/draft.svelte';

interface Named extends Markable {
  id: string;
  name: string;
  picture?: string;
}

export interface CharacterEntry extends Named {
  color?: string;
}

export interface StoryEntry extends CharacterEntry {
  count: number;
  stamp?: boolean;
  rewards: RewardBox[];
}

export interface WizardEntry extends Named {
  count: number;
  effects: string[];
  text?: string;
}

export interface ChapterEntry extends Markable {
  players: number[];
  cost: number;
  bonuses?: string[][];
  bonus_texts?: string[];
  title?: string;
  text?: string;
  picture?: string;
}

export interface WickedEdition extends Edition {
  wilds: number;
  magic_supply: number;
  track_end: number;
  introduction?: string;
  characters: CharacterEntry[];
  story: StoryEntry[];
  wizard: WizardEntry[];
  chapters: ChapterEntry[];
}

export const getWickedDraft = (): Draft<WickedEdition, OzPieces> => getDraft();

/** The keys of an edition's lists of cards. */
export type List = 'story' | 'wizard' | 'chapters' | 'characters';

export const pathsOf = (edition: WickedEdition, list: List): string[] =>
  edition[list].map((_, index) => `${list}[${index}]`);

export const nameOf = ({ name }: Named): string => name.trim() || 'New card';

/** An id for a name, which none of `others` has. Nobody has to see one, so it is made for them. */
export function idFor(name: string, others: Named[]): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['card'];
  const stem = [...words.join('-')].slice(0, 60).join('');
  const taken = ['wild', ...others.map(({ id }) => id)];
  let id = stem;
  for (let number = 2; taken.includes(id); number += 1) id = `${stem}-${number}`;
  return id;
}

/**
 * Gives a new entry an id to go with its name.
 * An id never changes after that, since it is how the lab knows a card in two editions.
 */
export function identify(entry: Named, among: Named[]): void {
  const others = among.filter((other) => other !== entry);
  entry.id = idFor(entry.name, others);
}

export const storyFace = (entry: StoryEntry): StoryFace => ({
  ...entry,
  color: entry.color ?? null,
  stamp: entry.stamp ?? false,
  boxes: entry.rewards,
  picture: entry.picture ?? null,
  stand_in: [],
});

/** An effect's word, and its amount or else 1. */
export function splitEffect(effect: string): [word: string, amount: number] {
  const [word = '', amount = '1'] = effect.split(' ');
  return [word, Number(amount)];
}

/** An effect as an edition holds it, with the amount if it takes one. */
export const effectOf = (menu: EffectFace[], word: string, amount: number): string =>
  menu.some((face) => face.word === word && face.counted) ? `${word} ${amount}` : word;

/** What a card says: its printed text, or its effects in the engine's words. */
export function wording(menu: EffectFace[], effects: string[], printed?: string): string {
  const sentences = effects.map(splitEffect).map(([word, amount]) => {
    const face = menu.find((face) => face.word === word);
    return amount === 1 ? face?.once : face && String(face.text).replace('…', String(amount));
  });
  return printed?.trim() || sentences.join(' ') || 'Nothing happens.';
}

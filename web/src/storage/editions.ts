// The editions made in this browser, finished or not, and for each game the one that is the owner's box.

import type { Edition } from '../api/edition';
import { drop, keys, load, save } from './local';

export interface SavedEdition {
  id: string;
  edition: Edition;
  /** When it was last changed, in milliseconds since 1970. */
  changed: number;
  /** Whether nothing would be lost with this browser's storage: it is as it came, or as it was last exported. */
  exported: boolean;
}

export const loadEdition = (id: string): SavedEdition | null => savedEditionOf(id, load(`edition.${id}`));

export function savedEditionOf(id: string, stored: unknown): SavedEdition | null {
  const { edition, changed, exported } = { ...(stored as Partial<SavedEdition> | null) };
  if (typeof edition?.game !== 'string' || typeof edition.name !== 'string') return null;
  const isDate = typeof changed === 'number' && changed >= 0 && changed < 8.64e15;
  return { id, edition, changed: isDate ? changed : 0, exported: exported === true };
}

/** False if the storage would not take it, so that it lasts only until the page closes. */
export const saveEdition = ({ id, ...saved }: SavedEdition): boolean => save(`edition.${id}`, saved);

/** A game's editions, latest first. */
export const editionsOf = (game: string): SavedEdition[] =>
  keys('edition.')
    .flatMap((key) => loadEdition(key.slice('edition.'.length)) ?? [])
    .filter(({ edition }) => edition.game === game)
    .sort((a, b) => b.changed - a.changed);

/** Saves a new edition under a name that no other has, and returns its id. */
export function addEdition(edition: Edition, exported: boolean): string {
  const taken = editionsOf(edition.game).map((saved) => saved.edition.name);
  let name = edition.name;
  for (let number = 2; taken.includes(name); number += 1) name = `${[...edition.name].slice(0, 70).join('')} ${number}`;
  // Not `crypto.randomUUID`, which a page on home Wi-Fi does not have.
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
  saveEdition({ id, edition: { ...edition, name }, changed: Date.now(), exported });
  return id;
}

export const deleteEdition = (id: string): void => drop(`edition.${id}`);

/** The edition that quick starts use in place of the built-in one. */
export function myBox(game: string): SavedEdition | null {
  const id = load(`box.${game}`);
  const saved = typeof id === 'string' ? loadEdition(id) : null;
  return saved?.edition.game === game ? saved : null;
}

export const chooseMyBox = (game: string, id: string | null): boolean => save(`box.${game}`, id);

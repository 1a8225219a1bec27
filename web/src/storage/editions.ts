// The editions made in this browser, finished or not, and for each game the one that is the owner's box.

import * as v from 'valibot';
import type { Edition } from '../api/edition';
import { Time, drop, idsOf, load, save } from './local';

/** The rest of it is the engine's to check, so it passes through as it is, in its own order. */
const Named = v.object({ game: v.string(), name: v.string() });

export const StoredEdition = v.object({
  edition: v.custom<Edition>((edition) => v.is(Named, edition)),
  /** When it was last changed. */
  changed: v.fallback(Time, 0),
  /** Whether nothing would be lost with this browser's storage: it is as it came, or as it was last exported. */
  exported: v.fallback(v.boolean(), false),
  /** The `changed` of each version that another device may have. A later one supersedes them. */
  earlier: v.fallback(v.array(Time), () => []),
  /** While a box is being typed in, which part of it the owner has reached. */
  part: v.fallback(v.optional(v.number()), undefined),
});
export type StoredEdition = v.InferOutput<typeof StoredEdition>;
export type SavedEdition = StoredEdition & { id: string };

export function loadEdition(id: string): SavedEdition | null {
  const stored = load(`edition.${id}`, StoredEdition);
  return stored && { ...stored, id };
}

/** False if the storage would not take it, so that it lasts only until the page closes. */
export function saveEdition({ id, edition, changed, exported, part }: Omit<SavedEdition, 'earlier'>): boolean {
  const before = loadEdition(id);
  const superseded = before?.exported && before.changed !== changed ? [before.changed] : [];
  return save(`edition.${id}`, {
    edition,
    changed,
    exported,
    part,
    earlier: [...(before?.earlier ?? []), ...superseded],
  });
}

/** Notes that another device may have an edition as it stands, though no file does. */
export function noteCopied({ id, ...stored }: SavedEdition): void {
  save(`edition.${id}`, { ...stored, earlier: [...new Set([...stored.earlier, stored.changed])] });
}

export const savedEditions = (): SavedEdition[] => idsOf('edition').flatMap((id) => loadEdition(id) ?? []);

/** A game's editions, latest first. */
export const editionsOf = (game: string): SavedEdition[] =>
  savedEditions()
    .filter(({ edition }) => edition.game === game)
    .sort((a, b) => b.changed - a.changed);

/** A name without the number that a copy is given, and with room for one. */
export const stemOf = (name: string): string => [...name.replace(/ \d{1,3}$/, '')].slice(0, 70).join('');

const textOf = (edition: Edition): string => JSON.stringify({ ...edition, name: stemOf(edition.name) });

export const isCopyOf = (one: Edition, other: Edition): boolean => textOf(one) === textOf(other);

/** An edition under a name that no other has. */
export function namedApart(edition: Edition): Edition {
  const taken = editionsOf(edition.game).map((saved) => saved.edition.name);
  let name = edition.name;
  for (let number = 2; taken.includes(name); number += 1) name = `${stemOf(edition.name)} ${number}`;
  return { ...edition, name };
}

/** Not `crypto.randomUUID`, which a page on home Wi-Fi does not have. */
export const newEditionId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Saves a new edition, and returns its id. */
export function addEdition(edition: Edition, exported: boolean, part?: number): string {
  const id = newEditionId();
  saveEdition({ id, edition: namedApart(edition), changed: Date.now(), exported, part });
  return id;
}

export const deleteEdition = (id: string): void => drop(`edition.${id}`);

/** The edition that quick starts use in place of the built-in one. */
export function myBox(game: string): SavedEdition | null {
  const id = load(`box.${game}`, v.string());
  const saved = id === null ? null : loadEdition(id);
  return saved?.edition.game === game ? saved : null;
}

export const chooseMyBox = (game: string, id: string | null): boolean => save(`box.${game}`, id);

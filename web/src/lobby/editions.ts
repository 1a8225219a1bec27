// An edition on its way to a table.

import { titleOf, type Edition } from '../api/edition';
import { api, hasStatus } from '../api/http';
import type { Catalog } from '../api/wire';
import { boxOf } from '../games';
import { editionsOf, isCopyOf, loadEdition, myBox, stemOf, type SavedEdition } from '../storage/editions';
import { Failure, m, type Words } from '../words/message';

/** In place of a saved edition's id. */
export const BUILT_IN = 'built-in';
export const SECOND = 'second';

/** An edition that can be played. The built-in one has only its catalogue. */
export interface Cards {
  catalog: Catalog<unknown>;
  edition?: Edition;
  title?: Words;
}

/** An edition that cannot be played. To use other cards unasked would be worse than to refuse. */
export class Unplayable extends Failure {}

/** Whether this browser has a game's edition with this id. */
export function isHere(game: string, id: string): boolean {
  if (id === SECOND) return boxOf(game)?.second !== undefined;
  return id === BUILT_IN || loadEdition(id)?.edition.game === game;
}

/** The edition that a set-up means: the one that it names, if that is still here, or else the owner's box, or ours. */
export const editionFor = (game: string, named: string): string =>
  isHere(game, named) ? named : (myBox(game)?.id ?? BUILT_IN);

/** This browser's edition that a table's catalogue seems to be of. Another device's cards are not here. */
export function editionNamed({ game, edition: name, built_in }: Catalog<unknown>): string {
  if (built_in) return BUILT_IN;
  const saved = editionsOf(game).find(({ edition }) => edition.name === name);
  return saved?.id ?? (boxOf(game)?.second?.name === name ? SECOND : '');
}

/** If they are `unasked` for, as for a label, nobody is asked for the passphrase. */
export async function cardsOf(game: string, id: string, unasked = false): Promise<Cards> {
  if (id === BUILT_IN) return { catalog: await api.gameCatalog(game) };
  const second = id === SECOND ? boxOf(game)?.second : undefined;
  const saved = loadEdition(id)?.edition;
  const title = second?.label ?? (saved ? titleOf(saved) : '');
  const reading = second
    ? api.readEdition(new File([(await second.load()).default], id), { unasked })
    : saved && api.checkEdition(saved, { unasked });
  if (!reading) throw new Unplayable(m.front_edition_gone());
  const { catalog, edition } = await reading.catch((error: unknown) => {
    throw unasked && hasStatus(error, 401)
      ? new Unplayable(m.front_edition_needs_passphrase({ edition: title }))
      : error;
  });
  if (!catalog) throw new Unplayable(m.front_edition_faulty({ edition: title }));
  return { catalog, edition: saved ?? edition, title };
}

/** The saved edition that a file's is a copy of. Both are compared as the engine writes them. */
export async function savedAs(edition: Edition): Promise<SavedEdition | null> {
  const namesakes = editionsOf(edition.game).filter((saved) => stemOf(saved.edition.name) === stemOf(edition.name));
  for (const saved of namesakes) {
    if (isCopyOf(saved.edition, edition)) return saved;
    const checked = await api.checkEdition(saved.edition, { unasked: true }).catch(() => null);
    if (checked && isCopyOf(checked.edition, edition)) return saved;
  }
  return null;
}

// An edition on its way to a table.

import { titleOf, type Edition } from '../api/edition';
import { api } from '../api/http';
import type { Catalog } from '../api/wire';
import { boxOf } from '../games';
import { loadEdition } from '../storage/editions';

/** In place of a saved edition's id. */
export const BUILT_IN = 'built-in';
export const SECOND = 'second';

/** The edition with this id: the game's second, or a saved one. None for the built-in one, or for one that has gone. */
export async function editionOf(game: string, id: string): Promise<Edition | undefined> {
  const second = id === SECOND ? await boxOf(game)?.second?.load() : undefined;
  return second ? (await api.readEdition(new File([second.default], id))).edition : loadEdition(id)?.edition;
}

/** Its catalogue. Refused if it cannot be played, since to use other cards unasked would be worse. */
export async function catalogOf(edition: Edition): Promise<Catalog<unknown>> {
  const { catalog } = await api.checkEdition(edition);
  if (!catalog) throw new Error(`Something in “${titleOf(edition)}” needs fixing before it can be played.`);
  return catalog;
}

/** The usual cast, with the edition's other characters in place of any that it lacks. */
export function castFor({ characters }: Catalog<unknown>, usual: string[]): string[] {
  const ids = characters.map(({ id }) => id);
  const spare = ids.filter((id) => !usual.includes(id));
  return usual.flatMap((id) => (ids.includes(id) ? id : (spare.shift() ?? [])));
}

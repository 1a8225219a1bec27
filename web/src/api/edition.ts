// What the client knows of any game's edition.

import { m, type Words } from '../words/message';
import type { Catalog } from './wire';

/** Something with values that may be marked as stand-ins: an edition, or one of its entries. */
export interface Markable {
  stand_in?: string[];
}

/** An edition as JSON. Only the engine can say whether the rest of it is sound. */
export interface Edition extends Markable {
  game: string;
  name: string;
}

export const titleOf = ({ name }: Edition): Words => name.trim() || m.front_edition_untitled();

/** An edition that ships beside the built-in one: what set-up and a table call it, its name in its file, and that file. */
export interface Shipped {
  label: Words;
  title: Words;
  name: string;
  load: () => Promise<{ default: string }>;
}

/** What a table calls cards that are not the built-in ones. An owner's name for theirs stays as typed. */
export const titleAtTable = ({ game, edition: name }: Catalog<unknown>, { second }: { second?: Shipped }): Words =>
  second?.name === name ? second.title : titleOf({ game, name });

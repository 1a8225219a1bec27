// What the client knows of any game's edition.

import { m, type Words } from '../words/message';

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

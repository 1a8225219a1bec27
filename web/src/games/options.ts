// What the front page knows of a game's options, without loading the game.

import type { Options } from '../api/http';
import type { Catalog } from '../api/wire';
import type { Words } from '../words/message';

export interface OptionRules<P> {
  /** Those that the edition takes. They may have been chosen for another, or have come in a file. */
  fit(catalog: Catalog<P>, options: Options): Options;
  /** A few words for each that makes a difference to a table of these characters. */
  words(catalog: Catalog<P>, options: Options, cast: string[]): Words[];
}

/** The value, if it is a whole number from 1 to `most`. */
export const upTo = (most: number, value: unknown): number | undefined =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most ? value : undefined;

// What a game gives the shared editor. `E` is its edition, and `P` its pieces.

import type { Component } from 'svelte';
import type { Edition } from '../api/edition';
import type { Catalog } from '../api/wire';

export interface Tab {
  label: string;
  /** The keys of the edition that it holds. */
  paths: string[];
  Contents: Component;
}

export interface GameEditor<E extends Edition, P> {
  tabs: Tab[];
  /** The paths of the values that are printed on the real pieces, and so can be stand-ins. */
  printed(edition: E, catalog: Catalog<P>): string[];
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the shared editor never looks inside an edition
export type AnyGameEditor = GameEditor<any, any>;

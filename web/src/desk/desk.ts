// What a game gives the shared editor. `E` is its edition, and `P` its pieces.

import type { Component } from 'svelte';
import type { Edition } from '../api/edition';
import type { Catalog } from '../api/wire';
import type { Checklist } from './marks';

/** A tab of the editor. */
export interface Drawer<E, P> {
  label: string;
  /** The keys of the edition that it holds. */
  paths: string[];
  /** How many of its values are still stand-ins. */
  unchecked(edition: E, catalog: Catalog<P>): number;
  Contents: Component;
}

export interface Desk<E extends Edition, P> {
  drawers: Drawer<E, P>[];
  /** Every value that can be a stand-in. */
  checklists(edition: E, catalog: Catalog<P>): Checklist[];
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the shared editor never looks inside an edition
export type AnyDesk = Desk<any, any>;

// What a game gives the shared editor. `E` is its edition, and `P` its pieces.

import type { Component } from 'svelte';
import type { Edition } from '../api/edition';
import type { Catalog } from '../api/wire';

export interface Tab<E> {
  label: string;
  /** The keys of the edition that it holds. */
  paths: string[];
  Contents: Component;
  /** For values that are never stand-ins, how many differ from the box. */
  changed?(edition: E): number;
}

/** The question that the lab can answer with new values. */
export interface Tuning<P> {
  label: string;
  note: string;
  /** Whether it aims at a win rate. Otherwise it evens out the characters. */
  wins: boolean;
  /** The values to try, by key. */
  vary(catalog: Catalog<P>): Record<string, number[]>;
}

/** A pile of cards that an owner types in one after another, or some values that belong to no card. */
export interface Part<E> {
  title: string;
  /** What to take from the box. */
  hint: string;
  /** The list that its cards go in, or else the first of its values. */
  path: string;
  cards?: {
    /** Their paths. */
    in(edition: E): string[];
    /** Adds a blank one to the end of the list. */
    add(edition: E): void;
    /** Ways to fill the part without typing it. `ours` is a copy of the built-in edition. */
    instead: { label: string; fill(edition: E, ours: E): void }[];
    /** The paths of the values that an owner vouches for by saying that there are no more cards. */
    settled?(edition: E): string[];
  };
}

export interface GameEditor<E extends Edition, P> {
  tabs: Tab<E>[];
  /** The way through a box from empty, if there is one. */
  parts?: Part<E>[];
  /** Whether an entry is new, and has had nothing put in it. */
  isBlank?(entry: object): boolean;
  /** What a sentence calls a value, by a key in its path. The last such key counts. */
  subjects: Record<string, string>;
  /** What a spreadsheet's rows hold. */
  sheet: string;
  tuning: Tuning<P>;
  /** Roughly how many games between casual bots take as long as one between strong bots. */
  strongCost: number;
  /** The paths of the values that are printed on the real pieces, and so can be stand-ins. */
  printed(edition: E, catalog: Catalog<P>): string[];
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the shared editor never looks inside an edition
export type AnyGameEditor = GameEditor<any, any>;

// An edition under the pen: saved at every change, and checked by the engine a moment later.

import { createContext } from 'svelte';
import type { Edition } from '../api/edition';
import { api, messageOf } from '../api/http';
import type { Catalog, Checked, FieldFault } from '../api/wire';
import { keepEdition, recallEdition } from '../storage/editions';

/** How long typing must pause before a check, and how long before one that failed is tried again. */
const PAUSE = 150;
const RETRY = 3000;

export class Draft<E extends Edition = Edition, P = unknown> {
  edition: E;
  /** The engine's answer to the latest check. */
  checked: Checked<E, P>;
  /** Of the last version that could be played: for the pieces that a card is drawn from. */
  catalog: Catalog<P>;
  /** Whether the browser's storage took the latest change. */
  saved = $state(true);
  /** Why the latest change could not be checked, if it could not. */
  trouble = $state<string | null>(null);

  #text = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly id: string,
    checked: Checked<E, P>,
    builtIn: Catalog<P>,
  ) {
    this.#text = JSON.stringify(checked.edition);
    this.edition = $state(JSON.parse(this.#text) as E);
    this.checked = $state.raw(checked);
    this.catalog = $state.raw(checked.catalog ?? builtIn);
  }

  /** For an effect, which then runs at every change to the edition. */
  keep(): void {
    const text = JSON.stringify(this.edition);
    if (text === this.#text) return;
    this.#text = text;
    this.saved = keepEdition(this.id, JSON.parse(text) as E);
    this.#checkIn(PAUSE);
  }

  /** Takes up what another tab has stored, so that neither overwrites the other's work. */
  catchUp(): void {
    const text = JSON.stringify(recallEdition(this.id)?.edition ?? this.edition);
    if (text === this.#text) return;
    this.#text = text;
    this.edition = JSON.parse(text) as E;
    this.#checkIn(PAUSE);
  }

  /** The engine's word on the edition as it stands now. */
  async check(): Promise<Checked<E, P>> {
    const text = this.#text;
    const checked = await api.checkEdition<E, P>(JSON.parse(text) as E);
    if (text === this.#text) {
      this.checked = checked;
      this.catalog = checked.catalog ?? this.catalog;
      this.trouble = null;
    }
    return checked;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** The faults in the value at `path`, or anywhere inside it. */
  faultsIn(path: string): FieldFault[] {
    return this.checked.faults.filter((fault) => isInside(fault.path, path));
  }

  #checkIn(delay: number): void {
    clearTimeout(this.#timer);
    const timer = (this.#timer = setTimeout(() => {
      this.check().catch((error: unknown) => {
        if (timer !== this.#timer) return;
        this.trouble = messageOf(error);
        this.#checkIn(RETRY);
      });
    }, delay));
  }
}

export const isInside = (path: string, outer: string): boolean =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

/** One of the engine's clauses, as a sentence. */
export const sentence = (cause: string): string =>
  `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/`([^`]*)`/g, '“$1”')}.`;

const [get, set] = createContext<Draft>();

export const setDraft = set;

export const getDraft = <E extends Edition, P>(): Draft<E, P> => get() as Draft<E, P>;

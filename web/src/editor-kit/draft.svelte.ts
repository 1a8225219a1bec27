// An edition being edited: saved at every change, and checked by the engine a moment later.

import { createContext, tick } from 'svelte';
import type { Edition } from '../api/edition';
import { api, messageOf } from '../api/http';
import type { Catalog, Checked, FieldFault } from '../api/wire';
import { loadEdition, saveEdition, type SavedEdition } from '../storage/editions';
import { askToPersist } from '../storage/local';
import type { Words } from '../words/message';
import { faultSentence } from './english';
import type { GameEditor } from './game-editor';
import { isInside, valueAt } from './paths';
import { isStandIn, unmark } from './stand-ins';
import { Walk } from './walk.svelte';

/** How long typing must pause before a check, and how long before one that failed is tried again. */
const PAUSE = 150;
const RETRY = 3000;

export class Draft<E extends Edition = Edition, P = unknown> {
  readonly id: string;
  edition: E;
  /** The engine's answer to the latest check. */
  checked: Checked<E, P>;
  /** Of the last version that could be played: for the pieces that a card is drawn from. */
  catalog: Catalog<P>;
  /** Whether the browser's storage took the latest change. */
  saved: boolean;
  /** Whether every change is in a file. */
  exported: boolean;
  /** Whether another tab has deleted it. */
  deleted = $state(false);
  /** The place of the tab that is shown. */
  tab = $state(0);
  /** The path of the entry that is open beside its fields. */
  opened = $state<string | null>(null);
  /** Why the latest change could not be checked, if it could not. */
  checkError = $state<Words | null>(null);
  /** The paths of the values that can be stand-ins, and of those that still are. */
  readonly printed: string[];
  readonly standIns: string[];
  readonly walk: Walk<E>;

  /** What can be undone, the latest last: with the edition as text from before and after, and where the walk was. */
  #undoable = $state.raw<{ what: string; before: string; after: string; place: number | undefined }[]>([]);
  /** On another card, Undo would seem to be about that one. */
  #offeredAt = $state('');
  #text: string;
  #changed: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    stored: SavedEdition,
    readonly editor: GameEditor<E, P>,
    checked: Checked<E, P>,
    readonly builtIn: Catalog<P>,
    ours: E,
  ) {
    this.id = stored.id;
    this.#changed = stored.changed;
    // A new edition may not have fitted.
    this.saved = $state(saveEdition(stored));
    this.exported = $state(stored.exported);
    this.#text = JSON.stringify(checked.edition);
    this.edition = $state(JSON.parse(this.#text) as E);
    this.checked = $state.raw(checked);
    this.catalog = $state.raw(checked.catalog ?? builtIn);
    this.printed = $derived(editor.printed(this.edition, this.catalog));
    this.standIns = $derived(this.printed.filter((path) => isStandIn(this.edition, path)));
    this.walk = new Walk(this, ours, stored.part);
  }

  /** For an effect, which then runs at every change to the edition. */
  save(): void {
    const text = JSON.stringify(this.edition);
    if (text === this.#text) return;
    this.#text = text;
    this.#changed = Date.now();
    askToPersist();
    this.store(false);
    this.#checkIn(PAUSE);
  }

  store(exported = this.exported): void {
    const edition = JSON.parse(this.#text) as E;
    this.saved = saveEdition({ id: this.id, edition, changed: this.#changed, exported, part: this.walk.place });
    this.exported = exported;
    this.deleted = false;
  }

  /** It is copied: the engine's objects have no prototype, and changes to such an object would go unseen and unsaved. */
  replace(edition: E): void {
    this.edition = JSON.parse(JSON.stringify(edition)) as E;
  }

  /** Takes up what another tab has stored, so that neither overwrites the other's work. */
  reload(): void {
    const stored = loadEdition(this.id);
    this.deleted = !stored;
    if (!stored) return;
    this.exported = stored.exported;
    this.walk.place = stored.part;
    if (stored.changed === this.#changed) return;
    this.#changed = stored.changed;
    this.#text = JSON.stringify(stored.edition);
    this.edition = JSON.parse(this.#text) as E;
    this.#checkIn(PAUSE);
  }

  /** The engine's word on the edition as it stands now. */
  async check(): Promise<Checked<E, P>> {
    const text = this.#text;
    const checked = await api.checkEdition<E, P>(JSON.parse(text) as E);
    if (text === this.#text) {
      this.checked = checked;
      this.catalog = checked.catalog ?? this.catalog;
      this.checkError = null;
    }
    return checked;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  tabOf(path: string): number {
    return this.editor.tabs.findIndex(({ paths }) => paths.some((outer) => isInside(path, outer)));
  }

  /** Turns to a value's tab and opens its card, or with no path closes the card. A new one that is left blank goes. */
  turnTo(path: string | null): void {
    const entry = /^\w+\[\d+\]/.exec(path ?? '')?.[0] ?? null;
    const list = valueAt(this.edition, this.opened?.split('[')[0] ?? '');
    const leavesLast = Array.isArray(list) && entry !== this.opened && this.opened?.endsWith(`[${list.length - 1}]`);
    if (leavesLast && this.editor.isBlank?.(list.at(-1) as object)) list.pop();
    if (path && this.tabOf(path) >= 0) this.tab = this.tabOf(path);
    this.opened = entry;
  }

  /** Makes a change that can be undone until something else changes. `what` says what happened. */
  async undoably(what: string, change: () => unknown): Promise<void> {
    const before = JSON.stringify(this.edition);
    const { place } = this.walk;
    const earlier = this.#undoable.at(-1)?.after === before ? this.#undoable : [];
    change();
    // A field takes the stand-in mark off what has changed, and that is part of the change.
    await tick();
    this.#undoable = [...earlier, { what, before, after: JSON.stringify(this.edition), place }];
    this.#offeredAt = this.#where;
  }

  get #where(): string {
    return `${this.opened} ${this.walk.place}`;
  }

  /** What `undo` would take back, if anything. */
  get lastDone(): string | undefined {
    const last = this.#undoable.at(-1);
    return this.#offeredAt === this.#where && last?.after === JSON.stringify(this.edition) ? last.what : undefined;
  }

  undo(): void {
    const last = this.#undoable.at(-1);
    if (!last) return;
    this.#undoable = this.#undoable.slice(0, -1);
    this.edition = JSON.parse(last.before) as E;
    if (last.place !== this.walk.place) {
      this.opened = null;
      this.walk.goTo(last.place);
    }
    this.#offeredAt = this.#where;
  }

  /** What is wrong with the value at `path`, or anywhere inside it. */
  faultsIn(path: string): FieldFault[] {
    return this.checked.faults.filter((fault) => isInside(fault.path, path) && !this.#isGap(fault));
  }

  /** Whether something there is only missing. That stops play too, but is nobody's mistake. */
  isUnfinished(path: string): boolean {
    const value = valueAt(this.edition, path);
    if (Array.isArray(value) && value.length === 0) return true;
    return this.checked.faults.some((fault) => isInside(fault.path, path) && this.#isGap(fault));
  }

  /** A fault or a warning, for an owner to read. */
  sentence(fault: FieldFault): string {
    return faultSentence(fault, this.editor.subjects);
  }

  /** A card's value that is blank, or a list that is still being typed in. */
  #isGap({ path }: FieldFault): boolean {
    const value = valueAt(this.checked.edition, path);
    return path.includes('[') ? value === 0 || value === '' : Array.isArray(value) && this.walk.part !== undefined;
  }

  standInsIn(...outers: string[]): string[] {
    return this.standIns.filter((path) => outers.some((outer) => isInside(path, outer)));
  }

  /** The owner vouches for the value at `outer`, and for all inside it. */
  confirm(outer: string): void {
    for (const path of this.standInsIn(outer)) unmark(this.edition, path, this.standIns);
  }

  #checkIn(delay: number): void {
    clearTimeout(this.#timer);
    const timer = (this.#timer = setTimeout(() => {
      this.check().catch((error: unknown) => {
        if (timer !== this.#timer) return;
        this.checkError = messageOf(error);
        this.#checkIn(RETRY);
      });
    }, delay));
  }
}

const [get, set] = createContext<Draft>();

export const setDraft = set;

export const getDraft = <E extends Edition, P>(): Draft<E, P> => get() as Draft<E, P>;

// The way through a box from empty: part by part, and in each part card by card.

import type { Edition } from '../api/edition';
import { focusUnentered } from './focus';
import type { GameEditor, Part } from './game-editor';
import { valueAt } from './paths';

/** What a walk needs of a draft. */
interface Walked<E extends Edition> {
  edition: E;
  readonly editor: Pick<GameEditor<E, unknown>, 'parts' | 'isBlank'>;
  readonly opened: string | null;
  turnTo(path: string | null): void;
  standInsIn(path: string): string[];
  isUnfinished(path: string): boolean;
  confirm(path: string): void;
  store(): void;
}

/** An edition without the cards of any part. */
export const emptied = <E extends Edition>(edition: E, parts: Part<E>[]): E => ({
  ...edition,
  ...Object.fromEntries(parts.flatMap(({ path, cards }) => (cards ? [[path, []]] : []))),
});

export class Walk<E extends Edition> {
  /** The place of the part that has been reached. None once the box is in, or if it began as our cards. */
  place: number | undefined;

  constructor(
    private readonly draft: Walked<E>,
    private readonly ours: E,
    place: number | undefined,
  ) {
    this.place = $state(place);
  }

  get part(): Part<E> | undefined {
    return this.place === undefined ? undefined : this.draft.editor.parts?.[this.place];
  }

  /** Whether the card that is open is the part's latest. */
  get isAtFront(): boolean {
    return this.#cards.at(-1) === this.draft.opened;
  }

  /** Whether anything has been entered in this part. */
  get isBegun(): boolean {
    const { edition, editor } = this.draft;
    return this.#cards.some((path) => !editor.isBlank?.(valueAt(edition, path) as object));
  }

  get #cards(): string[] {
    return this.part?.cards?.in(this.draft.edition) ?? [];
  }

  /** Opens the card that was left unfinished, or else the next. */
  carryOn(): void {
    const last = this.#cards.at(-1);
    if (last && (this.draft.standInsIn(last).length > 0 || this.draft.isUnfinished(last))) this.#enter(last);
    else this.nextCard();
  }

  nextCard(): void {
    if (!this.part) return;
    this.draft.turnTo(null);
    this.part.cards?.add(this.draft.edition);
    this.#enter(this.#cards.at(-1) ?? this.part.path);
  }

  /** Ends this part, with the cards that were typed or else with those that `fill` gives it. */
  nextPart(fill?: (edition: E, ours: E) => void): void {
    const { draft, place = 0 } = this;
    draft.turnTo(null);
    if (fill) fill(draft.edition, JSON.parse(JSON.stringify(this.ours)) as E);
    else for (const path of this.part?.cards?.settled?.(draft.edition) ?? []) draft.confirm(path);
    this.goTo(draft.editor.parts?.[place + 1] ? place + 1 : undefined);
  }

  goTo(place: number | undefined): void {
    this.place = place;
    this.draft.store();
    this.carryOn();
  }

  #enter(path: string): void {
    this.draft.turnTo(path);
    void focusUnentered();
  }
}

// Stand-in marks. One names a value, such as `deck.golden-egg`, or covers several: `deck`, or `all`.

import type { Markable } from '../api/edition';

/** An edition or an entry, and the keys of its values that can be stand-ins. */
export interface Checklist {
  owner: Markable;
  keys: string[];
}

const covers = (mark: string, key: string): boolean => mark === 'all' || mark === key || key.startsWith(`${mark}.`);

/** The keys that are still marked. */
export const unchecked = ({ owner, keys }: Checklist): string[] =>
  keys.filter((key) => owner.stand_in?.some((mark) => covers(mark, key)));

/** Takes the marks off some keys. A mark that covered others too gives way to theirs. */
export function confirm(list: Checklist, confirmed = list.keys): void {
  const left = unchecked(list).filter((key) => !confirmed.includes(key));
  const marks = (list.owner.stand_in ?? []).flatMap((mark) =>
    confirmed.some((key) => covers(mark, key)) ? left.filter((key) => covers(mark, key)) : mark,
  );
  // A file may have marks that name no field, and they go with the last that does.
  if (left.length > 0) list.owner.stand_in = [...new Set(marks)];
  else delete list.owner.stand_in;
}

export function doubt(list: Checklist, key: string): void {
  if (!unchecked(list).includes(key)) list.owner.stand_in = [...(list.owner.stand_in ?? []), key];
}

export const countUnchecked = (lists: Checklist[]): number =>
  lists.reduce((sum, list) => sum + unchecked(list).length, 0);

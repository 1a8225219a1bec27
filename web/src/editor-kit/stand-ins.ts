// Stand-in marks. One names a value, such as `deck.golden-egg`, or covers several: `deck`, or `all`.

import type { Markable } from '../api/edition';
import { isInside, valueAt } from './paths';

/** What holds the marks of the value at a path, which is its entry or else the edition, and the value's key there. */
export function locate(edition: Markable, path: string): { owner: Markable; key: string } {
  const [, entry = '', key = path] = /^(.*\])\.(.*)$/.exec(path) ?? [];
  return { owner: (valueAt(edition, entry) ?? {}) as Markable, key };
}

const covers = (mark: string, key: string): boolean => mark === 'all' || isInside(key, mark);

export function isStandIn(edition: Markable, path: string): boolean {
  const { owner, key } = locate(edition, path);
  return owner.stand_in?.some((mark) => covers(mark, key)) ?? false;
}

export function mark(edition: Markable, path: string): void {
  const { owner, key } = locate(edition, path);
  if (!isStandIn(edition, path)) owner.stand_in = [...(owner.stand_in ?? []), key];
}

/** Takes the mark off one of the edition's `standIns`. A mark that covered others too gives way to theirs. */
export function unmark(edition: Markable, path: string, standIns: string[]): void {
  const { owner, key } = locate(edition, path);
  const others = standIns.map((other) => locate(edition, other));
  const left = others.flatMap((other) => (other.owner === owner && other.key !== key ? other.key : []));
  const marks = (owner.stand_in ?? []).flatMap((mark) =>
    covers(mark, key) ? left.filter((other) => covers(mark, other)) : mark,
  );
  // A file may have marks that name no field, and they go with the last that does.
  if (left.length > 0) owner.stand_in = [...new Set(marks)];
  else delete owner.stand_in;
}

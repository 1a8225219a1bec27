// The places' prices and payouts, which an edition holds only where they differ from the box.

import type { GoldenTicketEdition } from './edition';

export const changedTerms = ({ places = {}, wonka_gift }: GoldenTicketEdition): number =>
  Object.values(places).flatMap((sides) => Object.values(sides).flatMap(Object.keys)).length +
  (wonka_gift === undefined ? 0 : 1);

/** The table with a value set at a path, or else removed, along with any table that this leaves empty. */
export function withTerm<T>(
  table: T | undefined,
  [key = '', ...rest]: string[],
  value: number | undefined,
): T | undefined {
  const inner = rest.length > 0 ? withTerm((table as Record<string, unknown> | undefined)?.[key], rest, value) : value;
  const entries = Object.entries({ ...table, [key]: inner }).filter(([, entry]) => entry !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as T) : undefined;
}

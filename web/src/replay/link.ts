// A record that travels in a link, as those in the lab's report do.

import { unpack } from '../storage/packed';

/** The record in a link's `#record=…`; null if the link has none. */
export function linkedRecord(hash: string): string | null {
  const packed = /^#record=(.*)/s.exec(hash)?.[1];
  if (packed === undefined) return null;
  let record: string | null;
  try {
    record = unpack(packed);
  } catch {
    throw new Error('The record in this link is damaged. Check that the whole link was copied.');
  }
  if (record === null) throw new Error('The record in this link is larger than the limit of 4 MB.');
  return record;
}

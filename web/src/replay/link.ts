// A record that travels in a link, as those in the lab's report do.

import { unpack } from '../storage/packed';
import { Failure, m } from '../words/message';

/** The record in a link's `#record=…`; null if the link has none. */
export function linkedRecord(hash: string): string | null {
  const packed = /^#record=(.*)/s.exec(hash)?.[1];
  if (packed === undefined) return null;
  let record: string | null;
  try {
    record = unpack(packed);
  } catch {
    throw new Failure(m.replay_link_damaged());
  }
  if (record === null) throw new Failure(m.replay_link_too_large());
  return record;
}

// A record that travels in a link, as those in the lab's report do.

import { Gunzip } from 'fflate';
import { MAX_FILE_BYTES } from '../api/http';

/** The record in a link's `#record=…`, gzipped and in base64url; null if the link has none. */
export async function linkedRecord(hash: string): Promise<string | null> {
  const packed = /^#record=(.*)/s.exec(hash)?.[1];
  if (packed === undefined) return null;
  const STEP = 1024;
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const unpacker = new Gunzip((part) => {
      parts.push(part.slice());
      size += part.length;
    });
    // A short link can unpack to a great deal, so reading stops at the limit.
    for (let at = 0; at <= bytes.length && size <= MAX_FILE_BYTES; at += STEP) {
      unpacker.push(bytes.subarray(at, at + STEP), at + STEP > bytes.length);
    }
  } catch {
    throw new Error('The record in this link is damaged. Check that the whole link was copied.');
  }
  if (size > MAX_FILE_BYTES) throw new Error('The record in this link is larger than the limit of 4 MB.');
  return new Blob(parts).text();
}

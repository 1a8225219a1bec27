// A record that travels in a link, as those in the lab's report do.

import { MAX_FILE_BYTES } from '../api/http';

/** The record in a link's `#record=…`, gzipped and in base64url; null if the link has none. */
export async function linkedRecord(hash: string): Promise<string | null> {
  const packed = /^#record=(.*)/s.exec(hash)?.[1];
  if (packed === undefined) return null;
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
    // A short link can unpack to a great deal, so reading stops at the limit.
    for (let part = await reader.read(); !part.done && size <= MAX_FILE_BYTES; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
    }
  } catch {
    throw new Error('The record in this link is damaged. Check that the whole link was copied.');
  }
  if (size > MAX_FILE_BYTES) throw new Error('The record in this link is larger than the limit of 4 MB.');
  return new Blob(parts).text();
}

// A record as it is stored, and as it travels in a link: gzipped, and in base64.

import { Gunzip, gzipSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { MAX_FILE_BYTES } from '../api/http';
import { drop, load, save } from './local';
import { pastGames } from './past';

/** At about 4 kB each, they leave most of the browser's storage to seats and editions. */
const RECORDS = 200;
const STEP = 1024;

/** Reads either alphabet of base64. It throws if the record is damaged, and gives null if it is too large. */
export function unpack(packed: string): string | null {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const unpacker = new Gunzip((part) => {
    text += decoder.decode(part, { stream: true });
    size += part.length;
  });
  // A short link can unpack to a great deal, so reading stops at the limit.
  for (let at = 0; at <= bytes.length && size <= MAX_FILE_BYTES; at += STEP) {
    unpacker.push(bytes.subarray(at, at + STEP), at + STEP > bytes.length);
  }
  return size > MAX_FILE_BYTES ? null : text;
}

/** Null unless it is sound. */
function recordIn(packed: string): string | null {
  try {
    return unpack(packed) || null;
  } catch {
    return null;
  }
}

export const Packed = v.pipe(
  v.string(),
  v.check((packed) => recordIn(packed) !== null),
);

export function pastRecord(id: string): string | null {
  const packed = load(`record.${id}`, v.string());
  return packed === null ? null : recordIn(packed);
}

export function savePastRecord(id: string, record: string): void {
  for (const old of pastGames().slice(RECORDS)) drop(`record.${old.id}`);
  save(`record.${id}`, btoa(Array.from(gzipSync(strToU8(record)), (byte) => String.fromCharCode(byte)).join('')));
}

// The record last opened from a file, kept so that a reload shows it.

import { MAX_FILE_BYTES } from '../api/http';

/** In the tab's own storage, where a large file cannot crowd out the tokens of the seats. */
const KEY = 'storytable.1.opened';

let opened: string | null = null;

export async function keepRecord(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES) throw new Error('That file is larger than the limit of 4 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  opened = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, opened);
  } catch {
    // It lasts until the page closes.
  }
}

export function openedRecord(): string {
  try {
    opened ??= sessionStorage.getItem(KEY);
  } catch {
    // Storage is turned off.
  }
  if (opened === null) throw new Error('No record is open. Choose one from the front page.');
  return opened;
}

// The record that was last opened from a file. It is kept so that a reload shows it again.

import { load, save } from '../storage/shelf';

const MAX_BYTES = 4 * 1024 * 1024;

export async function keepRecord(file: File): Promise<void> {
  if (file.size > MAX_BYTES) throw new Error('That file is larger than the limit of 4 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  save('opened', new TextDecoder(encoding).decode(bytes));
}

export function openedRecord(): string {
  const record = load('opened');
  if (typeof record !== 'string') throw new Error('No record is open. Choose one from the front page.');
  return record;
}

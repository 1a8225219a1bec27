// Which of our files someone has chosen.

import { Failure, m } from '../words/message';

/** Twice what a browser stores. */
const MAX_BYTES = 10_000_000;
const MARKED: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export async function textOf(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new Failure(m.lobby_file_too_large());
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(MARKED[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Failure(m.lobby_file_badly_encoded());
  }
}

/** By a key that only it has, so that a damaged file still goes to the reader that can say what is wrong with it. */
export function kindOf(text: string): 'keepsake' | 'record' | 'edition' {
  if (/^[ \t]*["']?(game|name)["']?\s*=/m.test(text)) return 'edition';
  if (/"storytable"\s*:/.test(text) && /"kept"\s*:/.test(text)) return 'keepsake';
  if (/"(format|move)"\s*:/.test(text)) return 'record';
  if (text.trim() === '') throw new Failure(m.lobby_file_empty());
  if (text.includes('\0')) throw new Failure(m.lobby_file_not_text());
  throw new Failure(m.lobby_file_unknown());
}

/** A spreadsheet saves rows with tabs as `.txt`, and they have a tab before anything that our own files have. */
export const isSheet = async (file: File): Promise<boolean> =>
  /\.(csv|tsv|xlsx?|ods|numbers)$/i.test(file.name) ||
  (/\.txt$/i.test(file.name) && /^[^={#]*\S\t/.test(await textOf(file)));

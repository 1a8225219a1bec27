// Which of our files someone has chosen.

/** Twice what a browser stores. */
const MAX_BYTES = 10_000_000;
const MARKED: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export async function textOf(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error('It is larger than the limit of 10 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(MARKED[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. If it has been through a text editor, save it again there as UTF-8.');
  }
}

/** By a key that only it has, so that a damaged file still goes to the reader that can say what is wrong with it. */
export function kindOf(text: string): 'keepsake' | 'record' | 'edition' {
  if (/^[ \t]*["']?(game|name)["']?\s*=/m.test(text)) return 'edition';
  if (/"storytable"\s*:/.test(text) && /"kept"\s*:/.test(text)) return 'keepsake';
  if (/"(format|move)"\s*:/.test(text)) return 'record';
  if (text.trim() === '') throw new Error('It is empty.');
  if (text.includes('\0')) throw new Error('It is not UTF-8 text. Save it again as UTF-8.');
  throw new Error('It is not a file from “Save to a file”, a saved game or an edition.');
}

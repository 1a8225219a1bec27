// A record from outside any table: carried in a link, or last opened from a file and kept so that a reload shows it.

const MAX_BYTES = 4 * 1024 * 1024;
/** In the tab's own storage, where a large file cannot crowd out the tokens of the seats. */
const KEY = 'storytable.1.opened';

let opened: string | null = null;

export async function keepRecord(file: File): Promise<void> {
  if (file.size > MAX_BYTES) throw new Error('That file is larger than the limit of 4 MB.');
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
    for (let part = await reader.read(); !part.done && size <= MAX_BYTES; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
    }
  } catch {
    throw new Error('The record in this link is damaged. Check that the whole link was copied.');
  }
  if (size > MAX_BYTES) throw new Error('The record in this link is larger than the limit of 4 MB.');
  return new Blob(parts).text();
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

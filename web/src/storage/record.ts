// The record last opened from a file, kept so that a reload shows it.

/** In the tab's own storage, where a large file cannot crowd out the tokens of the seats. */
const KEY = 'storytable.1.opened';

let opened: string | null = null;

export function keepRecord(record: string): void {
  opened = record;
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
  if (opened === null) throw new Error('No record is open. Choose one under Past games.');
  return opened;
}

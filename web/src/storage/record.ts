// The record last opened from a file, kept so that a reload shows it.

import * as v from 'valibot';
import { loadSession, saveSession } from './local';

/** In the tab's own storage, where a large file cannot crowd out the tokens of the seats. */
export const keepRecord = (record: string): void => saveSession('opened', record);

export function openedRecord(): string {
  const record = loadSession('opened', v.string());
  if (record === null) throw new Error('No record is open. Choose one under Past games.');
  return record;
}

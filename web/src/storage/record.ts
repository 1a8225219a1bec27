// The record last opened from a file, kept so that a reload shows it.

import { Failure, m } from '../words/message';
import { loadSessionText, saveSessionText } from './local';

/** In the tab's own storage, where a large file cannot crowd out the tokens of the seats. */
export const keepRecord = (record: string): void => saveSessionText('opened', record);

export function openedRecord(): string {
  const record = loadSessionText('opened');
  if (record === null) throw new Failure(m.lobby_no_record());
  return record;
}

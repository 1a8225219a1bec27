// On an iPhone, an icon on the Home Screen starts with empty storage. What the browser has goes to it as text, copied
// in one and pasted in the other. The icon's address cannot carry it, since WebKit reads a page's manifest only once.

import { describeImport } from '../lobby/imported';
import { exportAll, importAll } from '../storage/keepsake';
import { isUnsaved } from '../storage/local';
import { loadTable, saveTable, savedTables, type SavedTable } from '../storage/tables';
import { slots } from '../ui/slots';
import { Failure, m } from '../words/message';

const FORMAT = 1;

export interface Parcel {
  storytable_parcel: number;
  /** The text of "Save to a file". */
  keepsake: string;
  /** Each with this device's tokens and, where there is no server to hold it, its log. */
  tables: { id: string; table: SavedTable; log?: unknown[] }[];
}

export const gatherTables = (): Promise<Parcel['tables']> =>
  Promise.all(savedTables().map(async ({ id }) => ({ id, table: loadTable(id), log: await slots.logs?.read(id) })));

export const pack = (tables: Parcel['tables']): string =>
  JSON.stringify({ storytable_parcel: FORMAT, keepsake: exportAll('clipboard'), tables } satisfies Parcel);

function parcelOf(text: string): Parcel {
  try {
    const parcel = JSON.parse(text) as Parcel;
    if (parcel.storytable_parcel === FORMAT && parcel.tables.every(({ id, table }) => id && table.game)) return parcel;
  } catch {
    // It is some other text.
  }
  throw new Failure(m.home_screen_wrong_text());
}

/** Adds what is new. A table that is here already stays as it is, since it may have been played on. */
export async function unpack(text: string): Promise<void> {
  const { keepsake, tables } = parcelOf(text);
  for (const { id, table, log } of tables.filter(({ id }) => !loadTable(id).game || isUnsaved(`table.${id}`))) {
    const isHere = (await slots.logs?.read(id))?.length;
    if (log && !isHere) await slots.logs?.write(id, log);
    if (!saveTable(id, table)) throw new Failure(m.home_screen_no_room());
  }
  const { text: outcome, isWhole } = describeImport(await importAll(new Blob([keepsake]), 'clipboard'));
  if (!isWhole) throw new Failure(outcome);
}

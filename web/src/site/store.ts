// The tables' logs in IndexedDB. docs/formats.md has the format, which every later release must open.

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { StoredRow } from './orders';

const FORMAT = 1;

interface Schema extends DBSchema {
  log: { key: [string, number]; value: StoredRow & { table: string } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** The pauses before each further try, in milliseconds. */
const RETRIES = [0, 300];
/** The failures that are an answer, and that another try would only repeat. */
const FINAL = ['ConstraintError', 'QuotaExceededError', 'SecurityError', 'VersionError'];

function close(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

/** After any failure the database is opened afresh. Browsers close it when they clear it, and iOS in the background. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>, pauses = RETRIES): Promise<T> {
  try {
    opened ??= openDB<Schema>('storytable', FORMAT, {
      upgrade: (database) => void database.createObjectStore('log', { keyPath: ['table', 'version'] }),
      // A later release wants to migrate it.
      blocking: close,
      terminated: close,
    });
    return await work(await opened);
  } catch (error) {
    close();
    const [pause, ...rest] = pauses;
    if (pause === undefined || FINAL.includes((error as Error).name)) throw error;
    await new Promise((done) => setTimeout(done, pause));
    return withDatabase(work, rest);
  }
}

const rowsOf = (table: string): IDBKeyRange => IDBKeyRange.bound([table, 0], [table, Infinity]);

export const readLog = (table: string): Promise<StoredRow[]> =>
  withDatabase((database) => database.getAll('log', rowsOf(table)));

/**
 * Stores the rows after the first `stored`, all or none, and any earlier ones that the browser has dropped, so that a
 * log has no gap. It fails with a `ConstraintError` if another tab has stored one of their versions first.
 */
export const extendLog = (table: string, rows: StoredRow[], stored: number): Promise<unknown> =>
  withDatabase((database) => {
    const { store, done } = database.transaction('log', 'readwrite');
    const add = (found: number): Promise<unknown> =>
      Promise.all(
        rows.slice(Math.min(found, stored)).map(({ version, entries }) => store.add({ table, version, entries })),
      );
    return Promise.all([store.count(rowsOf(table)).then(add), done]);
  });

// One table's log. The page keeps all of it, so that play goes on when the store fails or the engine crashes.

import { askToPersist } from '../storage/local';
import type { StoredRow } from './orders';
import { unsaved } from './status.svelte';
import { extendLog, readLog } from './store';

export class Log {
  #rows: StoredRow[] = [];
  /** How many of the rows are stored. */
  #stored = 0;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly table: string) {}

  /** The rows from a version on; or all, if ours that were never stored have had to give way to another tab's. */
  read(from: number): Promise<{ rows: StoredRow[]; hasLostChanges: boolean }> {
    return this.#inTurn(async () => {
      // A store that cannot be read has no news.
      const found = await readLog(this.table).catch((error: unknown) =>
        this.#rows.length > 0 ? [] : Promise.reject(error),
      );
      const isAhead = found.length > this.#stored;
      const hasLostChanges = isAhead && this.#stored < this.#rows.length;
      if (isAhead) this.#noteStored(found);
      return { rows: this.#rows.filter(({ version }) => hasLostChanges || version >= from), hasLostChanges };
    });
  }

  /** False if another tab was first. A row that the store will not take is kept, and tried again with the next. */
  append(row: StoredRow): Promise<boolean> {
    return this.#inTurn(async () => {
      askToPersist();
      const rows = [...this.#rows, row];
      try {
        await extendLog(this.table, rows, this.#stored);
        this.#noteStored(rows);
      } catch (error) {
        const { name } = error as Error;
        if (name === 'ConstraintError') return false;
        this.#rows = rows;
        unsaved.set(this.table, name === 'QuotaExceededError' ? 'full' : 'blocked');
      }
      return true;
    });
  }

  #noteStored(rows: StoredRow[]): void {
    this.#rows = rows;
    this.#stored = rows.length;
    unsaved.delete(this.table);
  }

  /** An engine that follows a crash may read while its predecessor's row is still being stored. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return (this.#latest = this.#latest.then(work, work));
  }
}

// One file with all that this device remembers: past games, set-ups, settings and editions. It holds no seat's token.

import { addEdition, loadEdition, saveEdition, savedEditionOf } from './editions';
import { keys, load, save } from './local';
import { isPastGame } from './past';

const FORMAT = 1;
const KEPT = /^((past|record|setup|edition|box)\..+|settings)$/;
/** Twice what a browser stores. */
const MAX_BYTES = 10_000_000;

export function exportAll(): string {
  for (const key of keys('edition.')) {
    const saved = loadEdition(key.slice('edition.'.length));
    if (saved) saveEdition({ ...saved, exported: true });
  }
  const kept = keys('').flatMap((key) => (KEPT.test(key) ? [[key, load(key)]] : []));
  return JSON.stringify({ storytable: FORMAT, kept: Object.fromEntries(kept) as unknown });
}

/** Adds what is new in a file, and replaces nothing: an edition that differs comes in as a copy. */
export async function importAll(file: File): Promise<{ games: number; editions: number }> {
  if (file.size > MAX_BYTES) throw new Error('That file is larger than the limit of 10 MB.');
  const read = await (new Response(file).json() as Promise<{ storytable?: unknown; kept?: object } | null>).catch(
    () => null,
  );
  if (typeof read?.storytable !== 'number' || !(read.kept instanceof Object))
    throw new Error('That is not a whole file from “Save to a file”, or it has been changed.');
  if (read.storytable !== FORMAT) throw new Error('That file is from a later release of storytable.');
  const added = { games: 0, editions: 0 };
  const held = new Set(keys('edition.').map((key) => cardsOf(load(key))));
  for (const [key, value] of Object.entries(read.kept).filter(([key]) => KEPT.test(key))) {
    const edition = key.startsWith('edition.') && !held.has(cardsOf(value)) ? savedEditionOf('', value) : null;
    if (load(key) !== null) {
      if (!edition) continue;
      addEdition(edition.edition, true);
    } else if (!save(key, value)) throw new Error('This browser’s storage is off or full, so not all of it was kept.');
    added.games += Number(key.startsWith('past.') && isPastGame(value));
    added.editions += Number(edition !== null);
  }
  return added;
}

/** An edition apart from its name, which a copy does not keep. */
const cardsOf = (saved: unknown): string => JSON.stringify({ ...savedEditionOf('', saved)?.edition, name: '' });

// One file with all that this device remembers: past games, daily goes, puzzles, set-ups, settings and editions. It holds no seat's token.

import * as v from 'valibot';
import { Failure, m } from '../words/message';
import { FirstGo, firstGo } from './daily';
import {
  StoredEdition,
  isCopyOf,
  loadEdition,
  myBox,
  namedApart,
  newEditionId,
  noteCopied,
  saveEdition,
  savedEditions,
  stemOf,
  type SavedEdition,
} from './editions';
import { textOf } from './files';
import { checked, isUnsaved, keys, load, saveIfRoom } from './local';
import { Packed } from './packed';
import { PastGame, isSameName, pastGame } from './past';
import { Solvers, merged, solversOf } from './puzzles';
import { Settings, changeIfRoom, newSettings } from './settings.svelte';

const FORMAT = 1;
/** In the order of reading: a box needs its edition, a first go is weighed against this device's own games, and the records are the first to go without room. */
const KINDS = ['edition', 'box', 'settings', 'setup', 'puzzle', 'daily', 'past', 'record'];
const KEPT = /^((daily|puzzle|past|record|setup|edition|box)\..+|settings)$/;

const Keepsake = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ storytable: v.number(), kept: v.record(v.string(), v.unknown()) }),
);
/** The rest of a set-up is checked when it is used. */
const Setup = v.looseObject({ seats: v.array(v.looseObject({ player: v.string(), character: v.string() })) });

/** What carries it. Only a file keeps an edition safe from the loss of a browser's storage. */
type Carrier = 'file' | 'clipboard';

export function exportAll(by: Carrier = 'file'): string {
  for (const saved of savedEditions()) {
    if (by === 'file') saveEdition({ ...saved, exported: true });
    else noteCopied(saved);
  }
  const kept = keys('').flatMap((key) => (KEPT.test(key) ? [[key, load(key, v.unknown())]] : []));
  return JSON.stringify({ storytable: FORMAT, kept: Object.fromEntries(kept) as unknown });
}

/** What became of one entry of a file. `held` is for one that this device has already. */
export type Outcome = 'added' | 'updated' | 'held' | 'damaged' | 'no room';
export interface Imported {
  kind: string;
  id: string;
  outcome: Outcome;
}

/** Adds what is new in a file, and loses nothing that is here. */
export async function importAll(chosen: Blob, by: Carrier = 'file'): Promise<Imported[]> {
  const file = checked(Keepsake, await textOf(chosen));
  if (!file) throw new Failure(m.lobby_file_changed());
  if (file.storytable !== FORMAT) throw new Failure(m.lobby_file_later());
  const entries = Object.entries(file.kept).filter(([key, value]) => KEPT.test(key) && value !== null);
  const importer = new Importer(by);
  return KINDS.flatMap((kind) =>
    entries
      .filter(([key]) => key.startsWith(kind))
      .map(([key, value]) => {
        const id = key.slice(kind.length + 1);
        return { kind, id, outcome: importer.take(kind, id, value) };
      }),
  );
}

class Importer {
  readonly #before = savedEditions();
  /** The id here of each of the file's editions. */
  readonly #ids = new Map<string, string>();

  constructor(private readonly by: Carrier) {}

  take(kind: string, id: string, value: unknown): Outcome {
    if (kind === 'edition') return this.#edition(id, checked(StoredEdition, value));
    if (kind === 'box') return this.#box(id, checked(v.string(), value));
    if (kind === 'settings') return takeSettings(checked(Settings, value));
    if (kind === 'daily') return takeFirstGo(id, checked(FirstGo, value));
    if (kind === 'puzzle') return takePuzzle(id, checked(Solvers, value));
    if (kind === 'setup') return addIfNew(`setup.${id}`, Setup, this.#withOurIds(checked(Setup, value)));
    return kind === 'past' ? takePast(id, checked(PastGame, value)) : addIfNew(`record.${id}`, Packed, value);
  }

  #withOurIds(setup: v.InferOutput<typeof Setup> | null): unknown {
    const edition = this.#ids.get(String(setup?.edition));
    return edition ? { ...setup, edition } : setup;
  }

  /** A later version takes the place of an earlier one. One that has been changed on both devices comes as a copy. */
  #edition(id: string, theirs: StoredEdition | null): Outcome {
    if (!theirs) return 'damaged';
    const ours = loadEdition(id);
    const exported = this.by === 'file' || theirs.exported;
    this.#ids.set(id, id);
    if (ours?.earlier.includes(theirs.changed)) return 'held';
    if (ours && theirs.earlier.includes(ours.changed)) {
      // It keeps the number that sets it apart here.
      const { name } = stemOf(ours.edition.name) === stemOf(theirs.edition.name) ? ours.edition : theirs.edition;
      return store(`edition.${id}`, { ...theirs, edition: { ...theirs.edition, name }, exported }, 'updated');
    }

    const isAlike = (saved: SavedEdition | null): boolean =>
      saved !== null && !isUnsaved(`edition.${saved.id}`) && isCopyOf(saved.edition, theirs.edition);
    const alike = [ours, ...this.#before.map((saved) => loadEdition(saved.id))].find(isAlike);
    const here = alike?.id ?? (ours ? newEditionId() : id);
    this.#ids.set(id, here);
    if (alike) return 'held';
    return store(`edition.${here}`, { ...theirs, edition: namedApart(theirs.edition), exported });
  }

  #box(game: string, theirs: string | null): Outcome {
    if (theirs === null) return 'damaged';
    const id = this.#ids.get(theirs);
    return myBox(game) || !id || !loadEdition(id) ? 'held' : store(`box.${game}`, id);
  }
}

const store = (key: string, value: unknown, outcome: Outcome = 'added'): Outcome =>
  saveIfRoom(key, value) ? outcome : 'no room';

/** What is here and damaged gives way. */
function addIfNew(key: string, schema: v.GenericSchema, value: unknown): Outcome {
  if (!v.is(schema, value)) return 'damaged';
  return load(key, schema) !== null && !isUnsaved(key) ? 'held' : store(key, value);
}

/** Of two devices' goes at one deal, the one that was begun first counts. */
function takeFirstGo(deal: string, theirs: FirstGo | null): Outcome {
  const [game, date] = deal.split('.');
  if (!theirs || !game || !date) return 'damaged';
  const ours = firstGo(game, date);
  const first = ours && ours.when <= theirs.when ? ours : theirs;
  return store(`daily.${deal}`, first, first === ours ? 'held' : 'added');
}

/** Two devices that sat at one game each know the result of their own players. */
function takePast(id: string, theirs: PastGame | null): Outcome {
  const ours = pastGame(id);
  if (!ours || !theirs || isUnsaved(`past.${id}`)) return addIfNew(`past.${id}`, PastGame, theirs);
  const isCounted = (name: string): boolean => ours.seats.some((seat) => seat.here && isSameName(seat.name, name));
  const seats = ours.seats.map((seat, index) => {
    const other = theirs.seats[index];
    return other?.here && !seat.here && !isCounted(other.name) ? other : seat;
  });
  const isNew = seats.some((seat, index) => seat !== ours.seats[index]);
  return isNew ? store(`past.${id}`, { ...ours, seats }, 'updated') : 'held';
}

function takePuzzle(id: string, theirs: v.InferOutput<typeof Solvers> | null): Outcome {
  if (!theirs) return 'damaged';
  const ours = solversOf(id);
  const both = merged([...ours, ...theirs]);
  const isHeld = both.every((solver) => ours.includes(solver)) && !isUnsaved(`puzzle.${id}`);
  return isHeld ? 'held' : store(`puzzle.${id}`, both, ours.length > 0 ? 'updated' : 'added');
}

function takeSettings(theirs: Settings | null): Outcome {
  if (!theirs) return 'damaged';
  const changes = newSettings(theirs);
  if (Object.keys(changes).length === 0) return 'held';
  return changeIfRoom(changes) ? 'added' : 'no room';
}

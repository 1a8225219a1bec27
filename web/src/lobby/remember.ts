// Keeping a finished game among this device's past games.

import { api } from '../api/http';
import type { Catalog, Seat, Snapshot } from '../api/wire';
import { save } from '../storage/local';
import { pastRecord, savePastRecord } from '../storage/packed';
import { pastGame, type PastGame } from '../storage/past';
import { loadSetup } from '../storage/setups';
import { loadTable } from '../storage/tables';

export interface Finished {
  id: string;
  snapshot: Snapshot<unknown>;
  /** The seats that were played on this device. */
  local: Seat[];
  catalog: Catalog<unknown>;
}

function resultOf({ id, snapshot, local, catalog }: Finished): PastGame {
  const { game, winners, scores, options, daily, from_record } = snapshot;
  // A daily deal asks for no name.
  const usual = (daily && loadSetup(game).seats.find(({ player }) => player === 'here')?.name) || '';
  const seats = snapshot.seats.map(({ name, character, bot }, seat) => {
    const here = local.includes(seat) && !bot;
    const unnamed =
      here && local.length === 1 && catalog.characters.some((one) => one.id === character && one.name === name);
    return {
      name: unnamed ? usual : name,
      character,
      bot,
      here,
      won: !!winners?.includes(seat),
      score: scores?.[seat] ?? 0,
    };
  });
  const { finished, visited, help } = loadTable(id);
  const go: PastGame['daily'] = daily && {
    date: daily.date,
    par: daily.par,
    help: snapshot.seats[0]?.standing_in ? 'bot' : help,
  };
  return { game, when: finished ? visited : Date.now(), seats, options, daily: go, whole: !from_record };
}

/** The game as it is kept, or is about to be. Only a table on screen has the log that a daily deal's `picture` is made from. */
export function asPast(table: Finished, picture?: string): PastGame {
  const past = pastGame(table.id) ?? resultOf(table);
  return past.daily && picture ? { ...past, daily: { ...past.daily, picture } } : past;
}

export async function remember(table: Finished, picture?: string): Promise<void> {
  const { id } = table;
  const past = asPast(table, picture);
  if (!pastGame(id) || past.daily) save(`past.${id}`, past);
  // Without it, the game is read from its table.
  if (!pastRecord(id))
    await api.record(id).then(
      (record) => savePastRecord(id, record),
      () => {},
    );
}

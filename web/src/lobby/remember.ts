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
  const { finished, visited } = loadTable(id);
  return { game, when: finished ? visited : Date.now(), seats, options, daily, whole: !from_record };
}

export async function remember(table: Finished): Promise<void> {
  const { id } = table;
  if (!pastGame(id)) save(`past.${id}`, resultOf(table));
  // Without it, the game is read from its table.
  if (!pastRecord(id))
    await api.record(id).then(
      (record) => savePastRecord(id, record),
      () => {},
    );
}

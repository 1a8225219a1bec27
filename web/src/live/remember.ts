// Keeping a finished game among this device's past games.

import { api } from '../api/http';
import { packedRecord, savePast, savePastRecord } from '../storage/past';
import { loadSetup } from '../storage/setups';
import type { LiveTable } from './live.svelte';

export async function remember({ id, snapshot, local, catalog }: LiveTable<unknown, unknown>): Promise<void> {
  const { game, winners, scores, options, daily, from_record } = snapshot;
  // A daily deal asks for no name.
  const usual = (daily && loadSetup(game).seats.find(({ player }) => player === 'here')?.name) || 'You';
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
  savePast(id, { game, when: Date.now(), seats, options, daily, whole: !from_record });
  // Without it, the game is read from its table.
  if (!packedRecord(id))
    await api.record(id).then(
      (record) => savePastRecord(id, record),
      () => {},
    );
}

// Starting a table, and going to it.

import { api } from '../api/http';
import type { NewTable } from '../api/wire';
import { loadGame, type Box } from '../games';
import { go } from '../router.svelte';
import { myBox } from '../storage/editions';
import { saveTable } from '../storage/tables';
import { castFor, catalogOf } from './editions';

/** A bot's pause, in milliseconds: long enough to see its card before its next move. */
export const STEADY = 1300;

let starting = false;

/** A second tap while the first is on its way starts nothing. */
export async function begin(plan: NewTable & { game: string }, lesson = false): Promise<void> {
  if (starting) return;
  starting = true;
  // Its code comes while the table is being laid. The table's page reports a failure.
  loadGame(plan.game).catch(() => {});
  try {
    const { id, tokens, host } = await api.create(plan);
    saveTable(id, { game: plan.game, tokens, host, lesson, visited: Date.now() });
    go(`/t/${id}`);
  } finally {
    starting = false;
  }
}

/** With the owner's box, if this browser has one. */
export async function beginWithBots({ id, cast: usual }: Box): Promise<void> {
  const edition = myBox(id)?.edition;
  const cast = edition ? castFor(await catalogOf(edition), usual) : usual;
  await begin({
    game: id,
    edition,
    pace: STEADY,
    seats: cast.map((character, seat) => ({ character, player: seat === 0 ? 'here' : 'casual' })),
  });
}

export async function beginLesson({ id }: Box): Promise<void> {
  const { seats, options, position } = (await loadGame(id)).lesson;
  const header = { format: 1, game: id, characters: seats.map(({ character }) => character), options, position };
  await begin({ game: id, seats, record: JSON.stringify(header), pace: 1800 }, true);
}

// Starting a table, and going to it.

import { api, type Plan } from '../api/http';
import { loadGame, type Box } from '../games';
import { go } from '../router.svelte';
import { remember } from '../storage/tables';

let starting = false;

/** A second tap while the first is on its way starts nothing. */
export async function begin(plan: Plan, lesson = false): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    const { id, tokens, host } = await api.create(plan);
    remember(id, { game: plan.game, tokens, host, lesson, visited: Date.now() });
    go(`/t/${id}`);
  } finally {
    starting = false;
  }
}

export const beginWithBots = ({ id, cast }: Box): Promise<void> =>
  begin({ game: id, seats: cast.map((character, seat) => ({ character, player: seat === 0 ? 'here' : 'casual' })) });

export async function beginLesson({ id }: Box): Promise<void> {
  const { seats, position } = (await loadGame(id)).lesson;
  const header = { format: 1, game: id, characters: seats.map(({ character }) => character), position };
  await begin({ game: id, seats, record: JSON.stringify(header), pace: 1400 }, true);
}

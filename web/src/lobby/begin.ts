// Starting a table, and going to it.

import { api } from '../api/http';
import type { Catalog, NewTable } from '../api/wire';
import { boxOf, loadGame } from '../games';
import { go } from '../router.svelte';
import { myBox } from '../storage/editions';
import { loadSetup, saveSetup, type LastSetup } from '../storage/setups';
import { saveTable, savedTables } from '../storage/tables';
import { unsavedTokens } from '../storage/unsaved.svelte';
import type { AnyGame } from '../table/game';
import { NEEDS_A_SERVER, slots } from '../ui/slots';
import { BUILT_IN, castFor, catalogOf, editionOf } from './editions';

let starting = false;

/** A second tap while the first is on its way starts nothing. */
export async function begin(plan: NewTable & { game: string }, lesson = false): Promise<void> {
  if (slots.NoInvitations && plan.seats?.some(({ player }) => player === 'invited')) throw new Error(NEEDS_A_SERVER);
  if (starting) return;
  starting = true;
  // Its code comes while the table is being laid. The table's page reports a failure.
  loadGame(plan.game).catch(() => {});
  try {
    const { id, tokens, host } = await api.create(plan);
    saveTable(id, { game: plan.game, tokens, host, lesson, daily: plan.daily ?? '', visited: Date.now() });
    go(`/t/${id}${unsavedTokens[id] ? `#${unsavedTokens[id]}` : ''}`);
  } finally {
    starting = false;
  }
}

/** Starts a table that someone has set up, and keeps it for the quick start. */
export async function beginAndKeep(
  game: AnyGame,
  catalog: Catalog<unknown>,
  changes: Partial<LastSetup>,
): Promise<void> {
  const cast = Object.fromEntries(catalog.characters.map(({ id, name }) => [id, name]));
  const level = game.level?.(catalog, changes.options ?? {}) ?? '';
  await beginSetup(catalog.game, { ...loadSetup(catalog.game), ...changes, cast, level });
}

/** The last table again, with the next player first. Before any, the usual one. */
export async function beginAsLast(game: string): Promise<void> {
  const last = loadSetup(game);
  const usual = boxOf(game)?.cast.map((character, seat) => ({ character, player: seat ? 'casual' : 'here' })) ?? [];
  const seats = [...last.seats.slice(1), ...last.seats.slice(0, 1)];
  await beginSetup(game, { ...last, seats: seats.length > 0 ? seats : usual });
}

async function beginSetup(game: string, setup: LastSetup): Promise<void> {
  const { options, pace, hints, slow } = setup;
  const edition = setup.edition ? await editionOf(game, setup.edition) : myBox(game)?.edition;
  // The set-up page says that the edition has gone.
  if (!edition && setup.edition && setup.edition !== BUILT_IN) return go(`/new/${game}/${setup.edition}`);
  const wanted = setup.seats.map(({ character }) => character ?? '');
  const cast = edition ? castFor(await catalogOf(edition), wanted) : wanted;
  const seats = cast.map((character, seat) => ({ player: 'here', ...setup.seats[seat], character }));
  await begin({ game, seats, options, edition, pace, hints, slow });
  saveSetup(game, setup);
}

export async function beginLesson(game: string): Promise<void> {
  const { seats, options, position } = (await loadGame(game)).lesson;
  const header = { format: 1, game, characters: seats.map(({ character }) => character), options, position };
  await begin({ game, seats, record: JSON.stringify(header), pace: 1800 }, true);
}

/** By this device's calendar. */
export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** There is one go at a day's deal, so a second tap returns to it. */
export async function beginDaily(game: string): Promise<void> {
  const begun = savedTables().find((table) => table.game === game && table.daily === today());
  if (begun) go(`/t/${begun.id}`);
  else await begin({ game, daily: today(), pace: loadSetup(game).pace });
}

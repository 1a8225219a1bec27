// Starting a table, and going to it.

import { api, hasStatus } from '../api/http';
import type { NewTable } from '../api/wire';
import { loadGame } from '../games';
import { go, route } from '../router.svelte';
import { noteFirstGo } from '../storage/daily';
import { rememberNames } from '../storage/names';
import { pastGame } from '../storage/past';
import { settings } from '../storage/settings.svelte';
import { loadSetup, saveSetup, type LastSetup } from '../storage/setups';
import { saveTable, savedTables, unsavedTokens } from '../storage/tables';
import { today } from '../ui/dates';
import { slots } from '../ui/slots';
import { dealOf, firstDeal, requestOf, withNames, type Deal } from './deal';
import { BUILT_IN, Unplayable, cardsOf, editionFor } from './editions';

/** The status of a table that cannot be laid as it was asked for. */
const REFUSED = 422;

let starting = false;

/** A second tap while the first is on its way starts nothing. */
export async function begin(plan: NewTable & { game: string }, lesson = false): Promise<void> {
  if (starting) return;
  starting = true;
  // Its code comes while the table is being laid. The table's page reports a failure.
  loadGame(plan.game).catch(() => {});
  try {
    const { id, tokens, host } = await api.create(plan);
    saveTable(id, { game: plan.game, tokens, host, lesson, daily: plan.daily ?? '', visited: Date.now() });
    if (plan.daily) noteFirstGo(plan.game, plan.daily);
    if (plan.gathering || plan.seats?.some(({ player }) => player === 'invited')) await slots.relay?.invite(id);
    go(`/t/${id}${unsavedTokens(id) && `#${unsavedTokens(id)}`}`);
  } finally {
    starting = false;
  }
}

/** What Play deals: the last table again, with the next player first, and with any `changes`. */
export async function nextDeal(game: string, changes: Partial<LastSetup> = {}, unasked = false): Promise<Deal> {
  const last = loadSetup(game);
  const setup = { ...last, seats: [...last.seats.slice(1), ...last.seats.slice(0, 1)], ...changes };
  const edition = editionFor(game, setup.edition);
  const isFirst = edition === BUILT_IN && setup.seats.length === 0 && Object.keys(setup.options).length === 0;
  return withNames(isFirst ? firstDeal(game, setup) : dealOf(await cardsOf(game, edition, unasked), setup));
}

/** Starts a table, and keeps it for the quick start. One that is refused leads to set-up, where it can be mended. */
export async function beginDeal(game: string, dealing: Deal | Promise<Deal>): Promise<void> {
  try {
    const deal = await dealing;
    await begin(requestOf(deal));
    saveSetup(game, deal.setup);
    rememberNames(deal.setup.seats.flatMap(({ player, name }) => (player === 'here' ? (name ?? '') : [])));
  } catch (error) {
    const isRefusal = error instanceof Unplayable || hasStatus(error, REFUSED);
    if (isRefusal && !route.path.startsWith('/new/')) go(`/new/${game}`);
    throw error;
  }
}

/** Opens a waiting room with the cards and options that Play would deal. A board has no seat of its own. */
export async function beginTogether(game: string, isBoard = false): Promise<void> {
  const plan = requestOf(await nextDeal(game));
  const people = plan.seats?.filter(({ player }) => player === 'here') ?? [];
  const { character } = people.find(({ name }) => name === settings.name) ?? plan.seats?.[0] ?? {};
  const seats = isBoard ? [] : [{ character, player: 'here', name: settings.name }];
  await begin({ ...plan, seats, slow: false, gathering: true });
}

export async function beginLesson(game: string): Promise<void> {
  const { seats, options, position } = (await loadGame(game)).lesson;
  const header = { format: 1, game, characters: seats.map(({ character }) => character), options, position };
  await begin({ game, seats, record: JSON.stringify(header), pace: 1800 }, true);
}

/** Returns to a go at today's deal that is unfinished, even if it was put away, or else begins one. */
export async function beginDaily(game: string): Promise<void> {
  const daily = today();
  const from = route.path;
  const begun = savedTables().find((table) => table.game === game && table.daily === daily && !pastGame(table.id));
  const isGone = begun && (await api.snapshot(begun.id).catch((error: unknown) => hasStatus(error, 404))) === true;
  if (!begun || isGone) await begin({ game, daily, pace: loadSetup(game).pace });
  else if (route.path === from) go(`/t/${begun.id}`);
}

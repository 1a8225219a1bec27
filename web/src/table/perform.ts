import type { Told } from '../api/wire';
import { play } from './sound';
import type { TableModel } from './model';

/** Acts events out in motion and sound, and gives the milliseconds that this takes. */
export function perform<S, P>({ game, flights, local }: TableModel<S, P>, events: Told[]): number {
  const sounds = new Set(events.flatMap(({ kind }) => game.sounds[kind] ?? []));
  [...sounds].slice(0, 4).forEach((sound, index) => play(sound, index * 0.22));
  return flights.launch(
    events,
    ({ kind, seat }) => game.spotlit.includes(kind) && seat !== null && !local.includes(seat),
  );
}

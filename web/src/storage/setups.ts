// For each game, the table that was last set up on this device, which the quick start repeats.

import type { Options } from '../api/http';
import type { NewSeat } from '../api/wire';
import { loadOver, save } from './local';

/** A bot's pause, in milliseconds: about five seconds a round for two bots. */
export const STEADY = 550;

export interface LastSetup {
  /** In the order of play; none if no table has been set up. */
  seats: NewSeat[];
  options: Options;
  pace: number;
  hints: boolean;
  slow: boolean;
  /** The id of the edition; empty for the owner's box, or else ours. */
  edition: string;
  /** The name of its level of difficulty, and the names of its characters by id, for the front page. */
  level: string;
  cast: Record<string, string>;
}

export function loadSetup(game: string): LastSetup {
  const blank = { seats: [], options: {}, pace: STEADY, hints: true, slow: false, edition: '', level: '', cast: {} };
  const setup = loadOver<LastSetup>(`setup.${game}`, blank);
  const isSound = (seat: NewSeat | null): boolean =>
    typeof seat?.player === 'string' && typeof seat.character === 'string' && typeof (seat.name ?? '') === 'string';
  return setup.seats.every(isSound) ? setup : blank;
}

export const saveSetup = (game: string, changes: Partial<LastSetup>): boolean =>
  save(`setup.${game}`, { ...loadSetup(game), ...changes });

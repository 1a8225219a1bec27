// For each game, the table that was last set up on this device, which the quick start repeats.

import type { Options } from '../api/http';
import type { NewSeat } from '../api/wire';
import { myBox } from './editions';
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
}

const BLANK: LastSetup = { seats: [], options: {}, pace: STEADY, hints: true, slow: false, edition: '' };

const idOfBox = (game: string): string => myBox(game)?.id ?? '';

const isSound = (seat: NewSeat | null): boolean =>
  typeof seat?.player === 'string' && typeof seat.character === 'string' && typeof (seat.name ?? '') === 'string';

export function loadSetup(game: string): LastSetup {
  // `box` is the owner's box as it was when the edition was chosen. To mark another since is the later choice.
  const { box, ...setup } = loadOver(`setup.${game}`, { ...BLANK, box: '' });
  const isOutdated = ![box, ''].includes(idOfBox(game));
  return { ...setup, seats: setup.seats.every(isSound) ? setup.seats : [], edition: isOutdated ? '' : setup.edition };
}

export function saveSetup(game: string, changes: Partial<LastSetup>): boolean {
  const setup = { ...loadSetup(game), ...changes };
  const box = idOfBox(game);
  return save(`setup.${game}`, { ...setup, edition: setup.edition === box ? '' : setup.edition, box });
}

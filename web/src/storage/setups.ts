// For each game, the table that was last set up on this device, which the quick start repeats.

import * as v from 'valibot';
import type { Options } from '../api/http';
import type { NewSeat } from '../api/wire';
import { myBox } from './editions';
import { load, save } from './local';

/** A bot's pause, in milliseconds: about five seconds a round for two bots. */
export const STEADY = 550;
export const LEISURELY = 1400;
export const BRISK = 250;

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

const Seat = v.looseObject({ player: v.string(), character: v.string(), name: v.nullish(v.string()) });

/** What a set-up and the form for it have in common. */
export const choices = {
  options: v.fallback(v.record(v.string(), v.unknown()), () => ({})),
  pace: v.fallback(v.number(), STEADY),
  hints: v.fallback(v.boolean(), true),
  slow: v.fallback(v.boolean(), false),
};

const Stored = v.object({
  ...choices,
  seats: v.fallback(v.array(v.custom<NewSeat>((seat) => v.is(Seat, seat))), () => []),
  edition: v.fallback(v.string(), ''),
  /** The owner's box as it was when the edition was chosen. To mark another since is the later choice. */
  box: v.fallback(v.string(), ''),
});

const idOfBox = (game: string): string => myBox(game)?.id ?? '';

export function loadSetup(game: string): LastSetup {
  const { box, ...setup } = load(`setup.${game}`, Stored) ?? v.parse(Stored, {});
  const isOutdated = ![box, ''].includes(idOfBox(game));
  return { ...setup, edition: isOutdated ? '' : setup.edition };
}

export function saveSetup(game: string, changes: Partial<LastSetup>): boolean {
  const setup = { ...loadSetup(game), ...changes };
  const box = idOfBox(game);
  return save(`setup.${game}`, { ...setup, edition: setup.edition === box ? '' : setup.edition, box });
}

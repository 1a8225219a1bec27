// The bots, in a player's words.

import type { SeatInfo } from '../api/wire';
import { STEADY } from '../storage/setups';

/** Weakest first. */
export const LEVELS = [
  { value: 'random', label: 'Silly', about: 'Plays at random' },
  { value: 'casual', label: 'Casual', about: 'A fair match for a family' },
  { value: 'strong', label: 'Strong', about: 'Thinks ahead' },
  { value: 'expert', label: 'Expert', about: 'Thinks hardest' },
];

/** The bot that plays a seat. */
export const aBot = ({ bot, standing_in }: SeatInfo): string =>
  standing_in ? 'A bot is standing in' : `${LEVELS.find(({ value }) => value === bot)?.label ?? 'A'} bot`;

/** A bot's pause, in milliseconds. */
export const PACES = [
  { value: 1400, label: 'Leisurely' },
  { value: STEADY, label: 'Steady' },
  { value: 250, label: 'Brisk' },
];

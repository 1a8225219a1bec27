// The bots, in a player's words.

import type { SeatInfo } from '../api/wire';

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

// The bots, in a player's words.

import type { Sitter } from '../api/wire';

/** Weakest first. */
export const LEVELS = [
  { value: 'random', label: 'Silly' },
  { value: 'casual', label: 'Casual' },
  { value: 'strong', label: 'Strong' },
  { value: 'expert', label: 'Expert' },
];

/** The bot that plays a seat. */
export const aBot = ({ bot, standing_in }: Sitter): string =>
  standing_in ? 'A bot is standing in' : `${LEVELS.find(({ value }) => value === bot)?.label ?? 'A'} bot`;

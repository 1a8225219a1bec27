/** The bots, weakest first, in a player's words. */
export const LEVELS = [
  { value: 'random', label: 'Silly' },
  { value: 'casual', label: 'Casual' },
  { value: 'strong', label: 'Strong' },
  { value: 'expert', label: 'Expert' },
];

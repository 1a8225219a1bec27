/** Who can take a seat, in a player's words. */
export const PLAYERS = [
  { value: 'here', label: 'Person', note: 'plays here' },
  { value: 'casual', label: 'Bot', note: 'sensible' },
  { value: 'random', label: 'Bot', note: 'silly' },
];

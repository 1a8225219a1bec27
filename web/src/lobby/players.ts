/** Who can take a seat, in a player's words. */
export const PLAYERS = [
  { value: 'here', label: 'Here', note: 'this device' },
  { value: 'invited', label: 'Invite', note: 'by link' },
  { value: 'casual', label: 'Bot', note: 'sensible' },
  { value: 'random', label: 'Bot', note: 'silly' },
];

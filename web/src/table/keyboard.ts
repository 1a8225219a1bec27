// Whether the player is using the keyboard. It outlasts any one screen: the key that ends a scene comes before the board.

let latest: 'key' | 'pointer' = 'pointer';

addEventListener('keydown', () => (latest = 'key'), true);
addEventListener('pointerdown', () => (latest = 'pointer'), true);

export const usingKeys = (): boolean => latest === 'key';

// Whether the player is using the keyboard. It outlasts any one screen: the key that ends a scene comes before the board.

/** It is kept as a class, because the styles ask too. */
const { classList } = document.documentElement;

export const noteInput = ({ type }: Event): void => void classList.toggle('keyboard', type === 'keydown');

export const usingKeys = (): boolean => classList.contains('keyboard');

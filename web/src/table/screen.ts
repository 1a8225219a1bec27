import { MediaQuery } from 'svelte/reactivity';

/** Whether the screen has room for panels beside the board. Boards repeat this query in their styles. */
export const wideScreen = new MediaQuery('(min-width: 1000px) and (min-height: 560px) and (orientation: landscape)');

/** Whether a phone is so short that a board has no room to spare. Boards repeat this too. */
export const shortScreen = new MediaQuery('(max-height: 620px) and (max-width: 999px)');

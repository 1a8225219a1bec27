import { MediaQuery } from 'svelte/reactivity';

/** Whether the screen has room for panels beside the board. Boards repeat this query in their styles. */
export const wideScreen = new MediaQuery('(min-width: 1000px) and (min-height: 560px) and (orientation: landscape)');

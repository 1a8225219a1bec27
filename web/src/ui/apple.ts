// Where the page is on an iPhone or iPad, whose Home Screen icons share no storage and no caches with the browser.

/** Safari on a Mac has it too, and no touch screen. */
const { standalone } = navigator as { standalone?: boolean };
const isTouched = navigator.maxTouchPoints > 0;

export const isAppleBrowser = isTouched && standalone === false;
export const isAppleIcon = isTouched && standalone === true;

// How long a guarded control ignores taps, in milliseconds. The browser tests read these too.

/** Longer than the gap in a double tap, and shorter than it takes to see a new button and reach it. */
export const MOMENT = 350;
/** On a cover or a cutscene, which is there to be read, and which an impatient second tap must not skip. */
export const LONG_MOMENT = 650;

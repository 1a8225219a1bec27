// Whether this device plays music, and how loudly. It is kept apart from the settings, which the front page has to download.

import * as v from 'valibot';
import { load, save } from './local';
import { settings } from './settings.svelte';

export const QUIETEST = 0.3;

const Music = v.object({
  /** Null until someone chooses. */
  on: v.fallback(v.nullable(v.boolean()), null),
  volume: v.fallback(v.pipe(v.number(), v.minValue(QUIETEST), v.maxValue(1)), 0.7),
});

export const music = $state(load('music', Music) ?? v.parse(Music, {}));

export const changeMusic = (changes: Partial<typeof music>): void => void save('music', Object.assign(music, changes));

/** Unasked, only the board plays it, so that a room has one tune; and not a board that has been silenced. */
export const wantsMusic = (board: boolean): boolean => music.on ?? (board && settings.sound);

// Plays the table's sounds, on a device that is set to.

import { audioContext, touched } from '../audio/context';
import { SOUNDS } from '../audio/sounds';
import { schedule, type Sound } from '../audio/synth';
import { settings } from '../storage/settings.svelte';

/** The name of a sound that the games share, or one of a game's own. */
export type AnySound = keyof typeof SOUNDS | Sound;

/** So that a sound's first moment is not already past when the audio thread hears of it, which would click. */
const LEAD = 0.02;

/** The last sound, if the browser was holding sound back. Any before it are dropped, or all would burst out together. */
let held: GainNode | undefined;

export function play(sound: AnySound, after = 0): void {
  const context = settings.sound && audioContext();
  if (!context) return;
  if (context.state !== 'running') held?.disconnect();
  const output = new GainNode(context);
  output.connect(context.destination);
  held = context.state === 'running' ? undefined : output;
  schedule(typeof sound === 'string' ? SOUNDS[sound] : sound, output, context.currentTime + LEAD + after);
}

export function chime(): void {
  play('turn', 0.25);
  if (touched()) navigator.vibrate?.(60);
}

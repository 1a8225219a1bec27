// Quiet sounds, made on the spot from a few notes each.

import { settings } from '../storage/settings.svelte';

/** Pitch in semitones above middle C, start and length in seconds, and timbre. */
type Note = [pitch: number, start: number, length: number, wave?: OscillatorType];

const run = (pitches: number[], gap: number, length: number, wave?: OscillatorType): Note[] =>
  pitches.map((pitch, index) => [pitch, index * gap, length, wave]);

const TUNES = {
  turn: run([12, 19], 0.13, 0.5),
  card: run([-5, 2], 0.03, 0.05, 'triangle'),
  step: run([-8, -3], 0.11, 0.07, 'triangle'),
  coin: run([26, 31], 0.07, 0.22),
  treat: run([7, 12, 16], 0.07, 0.2, 'triangle'),
  sparkle: run([19, 23, 26, 31], 0.06, 0.3),
  dice: run([-2, 3, -4, 1, -7], 0.08, 0.04, 'square'),
  bang: run([-10, -17, -24], 0.06, 0.2, 'sawtooth'),
  omen: run([-12, -13, -18], 0.2, 0.5, 'triangle'),
  page: run([0, 7, 12, 16], 0.12, 0.6),
  tick: run([12], 0, 0.12, 'triangle'),
  no: run([-10, -12], 0.08, 0.08, 'triangle'),
  fanfare: run([0, 4, 7, 12, 7, 12, 16, 24], 0.11, 0.45, 'triangle'),
  defeat: run([0, -3, -6, -12], 0.28, 0.6, 'triangle'),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof TUNES;

let context: AudioContext | undefined;

/** Browsers allow sound and vibration only once the page has been touched. */
const touched = (): boolean => navigator.userActivation?.hasBeenActive ?? true;

/** iOS leaves the sound `interrupted` once the screen has locked, and may want a tap before it lets it go on. */
function wake(): void {
  if (context && context.state !== 'running') context.resume().catch(() => {});
}

export function play(sound: Sound, after = 0): void {
  if (!settings.sound || !touched()) return;
  context ??= new AudioContext();
  addEventListener('click', wake, true);
  wake();
  for (const [pitch, start, length, wave = 'sine'] of TUNES[sound]) {
    const begin = context.currentTime + after + start;
    const tone = new OscillatorNode(context, { type: wave, frequency: 261.63 * 2 ** (pitch / 12) });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, begin);
    volume.gain.linearRampToValueAtTime(wave === 'sine' || wave === 'triangle' ? 0.07 : 0.02, begin + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0001, begin + length);
    tone.connect(volume).connect(context.destination);
    tone.start(begin);
    tone.stop(begin + length);
  }
}

export function chime(): void {
  play('turn', 0.25);
  if (touched()) navigator.vibrate?.(60);
}

// Runs in a page: renders the client's own sounds and tunes with no speaker, faster than they would play.

import { Band } from '../../src/audio/band';
import { SOUNDS as shared } from '../../src/audio/sounds';
import { schedule, type Sound } from '../../src/audio/synth';
import { SOUNDS as town } from '../../src/games/golden-ticket/sounds';
import { tune as waltz } from '../../src/games/golden-ticket/tune';
import { SOUNDS as storybook } from '../../src/games/wicked/sounds';
import { tune as air } from '../../src/games/wicked/tune';
import { RATE } from './meter';

const SOUNDS: Record<string, Sound> = { ...shared, ...town, ...storybook };
const TUNES = { 'golden-ticket': waltz, wicked: air };

/** The samples, as a data URL, which leaves the page far sooner than an array would. */
async function rendered(context: OfflineAudioContext): Promise<string> {
  const samples = (await context.startRendering()).getChannelData(0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  return new Promise((resolve) => (reader.onload = () => resolve(String(reader.result))));
}

export const names = Object.keys(SOUNDS);

export function sound(name: string): Promise<string> {
  const context = new OfflineAudioContext(1, 3 * RATE, RATE);
  schedule(SOUNDS[name] ?? [], context.destination, 0.02);
  return rendered(context);
}

/** `volumes` are by the whole second at which the music begins to fade to them. */
export function tune(game: keyof typeof TUNES, seconds: number, volumes: Record<number, number>): Promise<string> {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const band = new Band(context, TUNES[game], 1);
  for (let second = 0; second < seconds; second++)
    void context.suspend(second).then(() => {
      const volume = volumes[second];
      if (volume !== undefined) band.fadeTo(volume, 0.1);
      band.keepUp();
      return context.resume();
    });
  return rendered(context);
}

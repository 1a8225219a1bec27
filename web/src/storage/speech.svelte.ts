// Whether this device reads aloud unasked. It is kept apart from the settings, which the front page has to download.

import * as v from 'valibot';
import { load, save } from './local';

const Speech = v.object({ unasked: v.boolean() });

export const speech = $state(load('speech', Speech) ?? { unasked: false });

export function speakUnasked(unasked: boolean): void {
  speech.unasked = unasked;
  save('speech', speech);
}

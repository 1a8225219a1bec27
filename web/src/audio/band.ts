// Plays a tune into a context, a little ahead of its clock, with a room's echo and a volume.

import { noise, schedule, type Sound } from './synth';
import { arranged, barLength, type Tune } from './tune';

/** In seconds. The page can be busy for about this long before the music has a gap. */
const AHEAD = 1.5;
const ECHO = 1.2;
/** The gain at full volume, at which the music is still quieter than the high points. */
const FULL = 0.125;

export class Band {
  readonly #bars: Generator<Sound, never>;
  readonly #input: GainNode;
  readonly #output: GainNode;
  #nextBar = 0;

  /** It is silent until it is given a volume. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly tune: Tune,
    seed: number,
  ) {
    this.#bars = arranged(tune, seed);
    this.#input = new GainNode(context);
    this.#output = new GainNode(context, { gain: 0 });
    const room = new ConvolverNode(context, { buffer: noise(context, ECHO, (at) => 0.002 ** (at / ECHO)) });
    this.#input.connect(room).connect(this.#output);
    this.#input.connect(this.#output).connect(context.destination);
  }

  /** Schedules the bars that are nearly due. After a hold-up it goes on from where it was, with no rush of notes. */
  keepUp(): void {
    const now = this.context.currentTime;
    this.#nextBar = Math.max(this.#nextBar, now + 0.05);
    for (; this.#nextBar < now + AHEAD; this.#nextBar += barLength(this.tune))
      schedule(this.#bars.next().value, this.#input, this.#nextBar);
  }

  /** Fades to a volume from 0 to 1, most of the way in `seconds`. Squared, its steps sound more even. */
  fadeTo(volume: number, seconds: number): void {
    this.#output.gain.setTargetAtTime(FULL * volume ** 2, this.context.currentTime, seconds / 3);
  }

  disconnect(): void {
    this.#output.disconnect();
  }
}

// What a sound is made of, and the Web Audio nodes that make it heard.

/** A tone or a band of noise, which swells and dies away. Times are in seconds. */
export interface Part {
  /** `crackle` is noise in separate grains, as of foil or paper. */
  source: 'sine' | 'sawtooth' | 'hiss' | 'crackle';
  at: number;
  length: number;
  level: number;
  /** A tone's frequency, or the middle of the band; and where that has slid to by the end. */
  hz: number;
  to?: number;
  /** How long it takes to swell, and how long it then stays before it fades. */
  attack?: number;
  hold?: number;
  /** The higher, the narrower the band. */
  q?: number;
}

export type Sound = Part[];

/** Numbers from 0 up to 1, which are the same for the same seed (mulberry32). */
export function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Noise whose strength at each second is given. */
export function noise(
  { sampleRate }: BaseAudioContext,
  seconds: number,
  strength: (at: number) => number,
): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: Math.round(seconds * sampleRate) });
  const samples = buffer.getChannelData(0);
  const random = seeded(1);
  for (let index = 0; index < samples.length; index++)
    samples[index] = (2 * random() - 1) * strength(index / sampleRate);
  return buffer;
}

/** Grains of a millisecond or two, unevenly spaced and unevenly strong. */
function grains(): (at: number) => number {
  const random = seeded(2);
  let grain = { start: 0, end: 0, strength: 0 };
  return (at) => {
    if (at >= grain.end) grain = { start: at, end: at + 0.002 + 0.016 * random(), strength: 0.25 + 0.75 * random() };
    return grain.strength * Math.exp((grain.start - at) / 0.002);
  };
}

const noises: Partial<Record<Part['source'], AudioBuffer>> = {};

function slide(frequency: AudioParam, { hz, to, length }: Part, begin: number): void {
  frequency.value = hz;
  if (to) frequency.setValueAtTime(hz, begin).exponentialRampToValueAtTime(to, begin + length);
}

/** Starts a part's source, and gives the node that it comes out of. */
function start(context: BaseAudioContext, part: Part, begin: number): AudioNode {
  const { source, hz, length, q = 1 } = part;
  if (source === 'sine' || source === 'sawtooth') {
    const tone = new OscillatorNode(context, { type: source });
    slide(tone.frequency, part, begin);
    tone.start(begin);
    tone.stop(begin + length);
    if (source === 'sine') return tone;
    // Bare, a sawtooth buzzes. This leaves it brassy.
    return tone.connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: 900 + 2 * hz }));
  }
  const buffer = (noises[source] ??= noise(context, 1, source === 'hiss' ? () => 1 : grains()));
  const rustle = new AudioBufferSourceNode(context, { buffer, loop: true });
  // From a different place each time, so that no two cards sound quite alike.
  rustle.start(begin, begin % 1);
  rustle.stop(begin + length);
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: q });
  slide(band.frequency, part, begin);
  return rustle.connect(band);
}

/** `when` is by the clock of the output's context. */
export function schedule(sound: Sound, output: AudioNode, when: number): void {
  for (const part of sound) {
    const { at, length, level, attack = 0.003, hold = 0 } = part;
    const begin = when + at;
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(level, begin + attack)
      .setValueAtTime(level, begin + attack + hold)
      .exponentialRampToValueAtTime(level / 100, begin + length - 0.005)
      .linearRampToValueAtTime(0, begin + length);
    start(output.context, part, begin).connect(envelope).connect(output);
  }
}

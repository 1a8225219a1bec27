// Measures rendered sound: its peak, its loudness and its spectrum.

export const RATE = 48_000;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const decibels = (power: number): number => 10 * Math.log10(power);
const energy = (samples: Float32Array): number => samples.reduce((total, sample) => total + sample ** 2, 0);

/** In dB below full scale. */
export const peak = (samples: Float32Array): number =>
  decibels(samples.reduce((most, sample) => Math.max(most, sample ** 2), 0));

type Biquad = [b0: number, b1: number, b2: number, a1: number, a2: number];

function filtered(samples: Float32Array, [b0, b1, b2, a1, a2]: Biquad): Float32Array {
  const output = new Float32Array(samples.length);
  let z1 = 0;
  let z2 = 0;
  for (let at = 0; at < samples.length; at++) {
    const x = samples[at] ?? 0;
    const y = b0 * x + z1;
    z1 = b1 * x - a1 * y + z2;
    z2 = b2 * x - a2 * y;
    output[at] = y;
  }
  return output;
}

/** A Butterworth filter of the second order. */
function pass(side: 'low' | 'high', hz: number): Biquad {
  const k = Math.tan((Math.PI * hz) / RATE);
  const a0 = 1 + Math.SQRT2 * k + k * k;
  const b = (side === 'low' ? k * k : 1) / a0;
  return [b, (side === 'low' ? 2 : -2) * b, b, (2 * (k * k - 1)) / a0, (1 - Math.SQRT2 * k + k * k) / a0];
}

const band = (samples: Float32Array, low: number, high: number): Float32Array =>
  [pass('high', low), pass('low', high)].reduce(filtered, samples);

/** ITU-R BS.1770's K-weighting, at 48 kHz. */
const EAR: Biquad[] = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

/** The mean power of windows of `length` seconds, one every `step`. */
function powers(samples: Float32Array, length: number, step: number): number[] {
  const count = Math.floor((samples.length / RATE - length) / step) + 1;
  const window = (index: number) => samples.subarray(index * step * RATE, (index * step + length) * RATE);
  return Array.from({ length: count }, (_, index) => energy(window(index)) / (length * RATE));
}

/** In LUFS, with no gate: of the loudest 400 ms, and of the whole. */
export function loudness(samples: Float32Array): { most: number; mean: number } {
  const heard = powers(EAR.reduce(filtered, samples), 0.4, 0.1);
  return { most: decibels(Math.max(...heard)) - 0.691, mean: decibels(sum(heard) / heard.length) - 0.691 };
}

/** The share of the energy that is left by a small speaker, taken as 400 Hz to 8 kHz. */
export const onPhone = (samples: Float32Array): number => energy(band(samples, 400, 8000)) / energy(samples);

/** The peak above 14 kHz. Tones have nothing there, and a click has. */
export const click = (samples: Float32Array): number =>
  peak(Array<Biquad>(4).fill(pass('high', 14_000)).reduce(filtered, samples));

/** The peak of the first and the last 0.1 ms of a sound, which is high if it is cut off. */
export function edge(samples: Float32Array): number {
  const first = samples.findIndex((sample) => sample !== 0);
  const last = samples.findLastIndex((sample) => sample !== 0);
  return Math.max(peak(samples.subarray(first, first + 5)), peak(samples.subarray(last - 4, last + 1)));
}

/** A coarse spectrogram of unit length: ten bands of half an octave from 250 Hz, by 50 ms. */
export function outline(samples: Float32Array): number[] {
  const middles = Array.from({ length: 10 }, (_, index) => 250 * 2 ** ((index + 0.5) / 2));
  const cells = middles.flatMap((hz) => powers(band(band(band(samples, hz, hz), hz, hz), hz, hz), 0.05, 0.05));
  const total = sum(cells);
  return cells.map((power) => Math.sqrt(power / total));
}

/** Of two outlines: 1 if they are the same, and 0 if they never have a band at the same time. */
export const likeness = (one: number[], other: number[]): number => sum(one.map((cell, at) => cell * (other[at] ?? 0)));

/** A WAV file of one channel of floats. */
export function wav(samples: Float32Array): Buffer {
  const words = (...numbers: number[]): Buffer => Buffer.from(Uint32Array.from(numbers).buffer);
  const { byteLength } = samples;
  const format = words(16, 0x1_0003, RATE, 4 * RATE, 0x20_0004);
  const header = [Buffer.from('RIFF'), words(36 + byteLength), Buffer.from('WAVEfmt '), format, Buffer.from('data')];
  return Buffer.concat([...header, words(byteLength), Buffer.from(samples.buffer)]);
}

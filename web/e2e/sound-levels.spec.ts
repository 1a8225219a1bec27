// Renders every sound and both tunes offline, and measures them. `SOUNDS=DIR` keeps them as WAV files, and prints the figures.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { RATE, click, edge, likeness, loudness, onPhone, outline, peak, wav } from './harness/meter';
import type * as Studio from './harness/studio';
import { bare as test, expect } from './harness/test';

declare const studio: typeof Studio;

/** The music's usual volume, and in LUFS the line between it and the quietest sound. */
const USUAL = 0.7;
const BACKGROUND = -34;
const HIGH_POINTS = ['ticket', 'fanfare', 'wizard', 'defeat'];

async function openStudio(page: Page): Promise<string> {
  const lib = { entry: join(import.meta.dirname, 'harness/studio.ts'), name: 'studio', formats: ['iife' as const] };
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const content = (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? '';
  await page.addScriptTag({ content });
  return content;
}

const samplesOf = (url: string): Float32Array =>
  new Float32Array(Uint8Array.from(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')).buffer);

function keep(name: string, samples: Float32Array, figures: Record<string, number>): void {
  const folder = process.env.SOUNDS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.wav`), wav(samples));
  console.log(name, ...Object.entries(figures).map(([what, figure]) => `${what} ${figure.toFixed(2)}`));
}

test('the meter reads a known tone, and notices a rumble and a cut', () => {
  const tone = (hz: number) => Float32Array.from({ length: RATE }, (_, at) => Math.sin((2 * Math.PI * hz * at) / RATE));
  expect(loudness(tone(997)).mean).toBeCloseTo(-3.01, 1);
  expect(onPhone(tone(100))).toBeLessThan(0.01);
  const cut = tone(1000).fill(0, RATE / 2 + 12);
  expect(click(cut)).toBeGreaterThan(-20);
  expect(edge(cut)).toBeGreaterThan(-1);
});

test('all the sounds and tunes come to under 100 kB', async ({ page }) => {
  const { length } = await openStudio(page);
  console.log(`The sounds and tunes are ${Math.round(length / 1000)} kB.`);
  expect(length).toBeLessThan(100_000);
});

test('each sound is clean, suits a phone, stands above the music, and is like no other', async ({ page }) => {
  await openStudio(page);
  const outlines = new Map<string, number[]>();
  for (const name of await page.evaluate(() => studio.names)) {
    const samples = samplesOf(await page.evaluate((name) => studio.sound(name), name));
    const own = outline(samples);
    const figures = {
      peak: peak(samples),
      loudness: loudness(samples).most,
      onPhone: onPhone(samples),
      edge: edge(samples),
      likeness: Math.max(0, ...[...outlines.values()].map((other) => likeness(own, other))),
    };
    keep(name, samples, figures);
    outlines.set(name, own);
    const [least, most] = HIGH_POINTS.includes(name) ? [-23, -18] : [BACKGROUND + 2, -23];
    expect.soft(figures.loudness, name).toBeGreaterThan(least);
    expect.soft(figures.loudness, name).toBeLessThan(most);
    // Room for two at their peaks, with no clipping.
    expect.soft(figures.peak, name).toBeLessThan(-8);
    expect.soft(figures.onPhone, name).toBeGreaterThan(0.5);
    expect.soft(figures.edge, name).toBeLessThan(-35);
    expect.soft(figures.likeness, name).toBeLessThan(0.9);
  }
  expect(outlines.size).toBeGreaterThan(20);
});

for (const game of ['golden-ticket', 'wicked'] as const)
  test(`the tune of ${game} stays in the background, and fades with no click`, async ({ page }) => {
    await openStudio(page);
    const seconds = process.env.SOUNDS ? 240 : 60;
    const volumes = { 0: USUAL, [seconds - 10]: 1, [seconds - 2]: 0 };
    const samples = samplesOf(await page.evaluate((args) => studio.tune(...args), [game, seconds, volumes] as const));
    const usual = samples.subarray(0, (seconds - 10) * RATE);
    const figures = { peak: peak(samples), ...loudness(usual), onPhone: onPhone(usual), click: click(samples) };
    keep(game, samples, figures);
    expect.soft(figures.mean).toBeLessThan(BACKGROUND);
    expect.soft(figures.mean).toBeGreaterThan(BACKGROUND - 6);
    expect.soft(figures.most).toBeLessThan(-27);
    expect.soft(figures.peak).toBeLessThan(-10);
    expect.soft(figures.onPhone).toBeGreaterThan(0.5);
    expect.soft(figures.click).toBeLessThan(-70);
    expect.soft(peak(samples.subarray((seconds - 1.7) * RATE))).toBeLessThan(-80);
  });

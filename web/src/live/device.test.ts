// Whose hand a shared device may show.

import { expect, test } from 'vitest';
import type { Snapshot, Told } from '../api/wire';
import { Device } from './device.svelte';

const [ANA, BEN, BOT] = [0, 1, 2];

function sharing(openPrompts?: string[]): {
  device: Device;
  ask: (seat: number, kind: string, turn?: boolean) => void;
} {
  const seats = [{ bot: null }, { bot: null }, { bot: 'casual' }];
  let shown: Snapshot<unknown>;
  const device = new Device([ANA, BEN], openPrompts, () => shown);
  const ask = (seat: number, kind: string, turn = false): void => {
    shown = { to_act: seat, prompt: { kind }, seats } as Snapshot<unknown>;
    device.follow([{ kind: turn ? 'turn' : 'played', seat } as Told]);
  };
  return { device, ask };
}

function anaUncovered(): ReturnType<typeof sharing> {
  const { device, ask } = sharing(['block']);
  ask(ANA, 'action', true);
  expect([device.covered, device.viewer, device.actors]).toEqual([ANA, null, []]);
  device.uncover();
  expect([device.covered, device.viewer, device.actors]).toEqual([null, ANA, [ANA]]);
  return { device, ask };
}

test('once someone else has been asked, even aloud, a hand has to be uncovered again', () => {
  const { device, ask } = anaUncovered();
  ask(BEN, 'block');
  expect([device.askedInTheOpen, device.viewer]).toEqual([BEN, null]);
  ask(ANA, 'action');
  expect([device.covered, device.viewer]).toEqual([ANA, null]);
});

test('someone who is asked aloud gets a cover before their cards', () => {
  const { device, ask } = anaUncovered();
  ask(BEN, 'block');
  device.look();
  expect([device.covered, device.viewer]).toEqual([BEN, null]);
  device.uncover();
  expect(device.viewer).toBe(BEN);
});

test('a hand that went face down for a bot comes back under a cover', () => {
  const { device, ask } = anaUncovered();
  ask(BOT, 'block');
  ask(ANA, 'action');
  expect(device.covered).toBe(ANA);
  ask(BOT, 'action', true);
  ask(ANA, 'give');
  device.uncover();
  ask(BOT, 'action');
  ask(ANA, 'action', true);
  expect([device.covered, device.viewer]).toEqual([ANA, null]);
});

test('with no secrets there is no cover, and everyone may act', () => {
  const { device, ask } = sharing();
  ask(BEN, 'play', true);
  expect([device.covered, device.viewer, device.actors]).toEqual([null, BEN, [BEN, ANA]]);
});

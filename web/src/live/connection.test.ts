// A move's answer and the stream's copy of it, in either order.

import { beforeEach, expect, test, vi } from 'vitest';
import { api } from '../api/http';
import * as streams from '../api/watch';
import type { Listener } from '../api/transport';
import type { Snapshot } from '../api/wire';
import { Connection } from './connection.svelte';

const at = (version: number): Snapshot<null> => ({ version, waiting: false }) as Snapshot<null>;
const reconnect = vi.fn();
let [told, stream, connection]: [number[], (...versions: number[]) => void, Connection<null>] = [] as never;

beforeEach(() => {
  vi.useFakeTimers();
  reconnect.mockClear();
  vi.spyOn(streams, 'watch').mockImplementation((_id, _token, _also, listener: Listener<unknown>) => {
    stream = (...versions) => versions.forEach((version) => listener.snapshot(at(version)));
    return { reconnect, close() {} };
  });
  told = [];
  connection = new Connection<null>('id', ['token'], ({ version }) => told.push(version));
  connection.open(() => {});
});

function answer(version: number): Promise<void> {
  vi.spyOn(api, 'play').mockResolvedValue(at(version));
  return connection.play(0, version - 1, ['move']);
}

test('each version is told once, whichever way it comes first', async () => {
  stream(0, 1);
  await answer(1);
  await answer(2);
  await answer(3);
  stream(1, 2, 3, 4);
  expect(told).toEqual([0, 1, 2, 3, 4]);
});

test('an answer that skips a version waits for the stream, which has the events between', async () => {
  stream(0);
  await answer(2);
  stream(1, 2);
  expect(told).toEqual([0, 1, 2]);
});

test('news at the same version gets through, and so does a table that was restored to an earlier one', () => {
  stream(5, 5, 3);
  expect(told).toEqual([5, 5, 3]);
});

test('a stream that never tells of a move is opened again', async () => {
  stream(0, 1);
  await answer(1);
  vi.runAllTimers();
  expect(reconnect).not.toHaveBeenCalled();
  await answer(2);
  vi.runAllTimers();
  expect(reconnect).toHaveBeenCalledOnce();
});

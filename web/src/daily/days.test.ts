// Which go counts, on one device and across a saved file; and the streak and the line to share that follow.

import { beforeEach, expect, test, vi } from 'vitest';
import { noteFirstGo } from '../storage/daily';
import { FakeStorage } from '../storage/fake-storage';
import { exportAll, importAll } from '../storage/keepsake';
import { save } from '../storage/local';
import { pastGames, type PastGame } from '../storage/past';
import { saveTable } from '../storage/tables';
import { countedDays, daysOf, monthAfter, streakOf } from './days';
import { standingOf } from './verdict';

const DATE = '2027-01-04';
const newDevice = (): void => void vi.stubGlobal('localStorage', new FakeStorage());
beforeEach(newDevice);

function begin(id: string, visited: number): void {
  saveTable(id, { game: 'wicked', daily: DATE, tokens: [id], visited });
  noteFirstGo('wicked', DATE);
}

function finish(id: string, when: number, score = 3, par = 2): void {
  const seats: PastGame['seats'] = [{ name: '', character: 'glinda', bot: null, here: true, won: score > 0, score }];
  save(`past.${id}`, { game: 'wicked', when, seats, options: {}, daily: { date: DATE, par }, whole: true });
}

const counted = () => countedDays(pastGames()).get(DATE);

test('the go that was begun first counts, even if another is finished before it', () => {
  begin('first', 1);
  begin('second', 2);
  finish('second', 3);
  expect(counted()).toBeUndefined();
  finish('first', 4);
  expect(counted()?.id).toBe('first');
});

test('a go that was only begun makes practice of one on the device that its file is taken to', async () => {
  begin('peek', 1);
  const file = exportAll();
  newDevice();
  await importAll(new Blob([file]));
  begin('again', 2);
  finish('again', 3);
  expect(counted()).toBeUndefined();
});

test.each([
  [1, 'theirs'],
  [9, 'ours'],
])('of a go begun here at 5 and one in a file at %i, %s counts', async (when, id) => {
  begin('theirs', when);
  finish('theirs', 20);
  const file = exportAll();
  newDevice();
  begin('ours', 5);
  finish('ours', 10);
  await importAll(new Blob([file]));
  expect(counted()?.id).toBe(id);
});

test('of the goes that an earlier release kept, the first to be finished counts', () => {
  finish('later', 2);
  finish('earlier', 1);
  begin('practice', 3);
  expect(counted()?.id).toBe('earlier');
});

test('a loss is not on par, even with an earlier release’s par of 0', () => {
  finish('lost', 1, 0, 0);
  expect([...countedDays(pastGames()).values()].map(standingOf)).toEqual(['short']);
});

test.each([
  ['2027-01-01', 3],
  ['2027-01-02', 3],
  ['2027-01-03', 0],
])('on %s the streak is %i', (today, days) => {
  expect(streakOf(new Set(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']), today)).toBe(days);
});

test('the calendar knows its months', () => {
  expect([monthAfter('2027-01', -1), monthAfter('2028-02', 1)]).toEqual(['2026-12', '2028-03']);
  expect(['2027-02', '2028-02', '2027-03'].map((month) => daysOf(month).length)).toEqual([28, 29, 31]);
});

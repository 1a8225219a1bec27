// Carrying things between devices in a file.

import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import type { Edition } from '../api/edition';
import { addEdition, chooseMyBox, editionsOf, loadEdition, myBox, saveEdition } from './editions';
import { FakeStorage, refuse } from './fake-storage';
import { exportAll, importAll } from './keepsake';
import { pastGame } from './past';
import { pastRecord } from './packed';
import { pastGames } from './past';
import { markOf, note } from './puzzles';
import { change, settings } from './settings.svelte';

const FILE = readFileSync(new URL('../../e2e/fixtures/keepsake-2.json', import.meta.url), 'utf8');
const KEPT = (JSON.parse(FILE) as { kept: Record<string, unknown> }).kept;

let a: FakeStorage;
let b: FakeStorage;
const at = (device: FakeStorage): void => void vi.stubGlobal('localStorage', device);
beforeEach(() => {
  [a, b] = [new FakeStorage(), new FakeStorage()];
  at(a);
});

const outcomes = async (file: BlobPart): Promise<string[]> => [
  ...new Set((await importAll(new Blob([file]))).map(({ outcome }) => outcome)),
];

async function carry(from: FakeStorage, to: FakeStorage, by?: 'clipboard'): Promise<void> {
  at(from);
  const file = exportAll(by);
  at(to);
  await importAll(new Blob([file]), by);
}

type Box = Edition & { wilds: number };
const box = (wilds: number): Box => ({ game: 'wicked', name: 'Ours', wilds });
const wilds = (): number[] =>
  editionsOf('wicked')
    .map(({ edition }) => (edition as Box).wilds)
    .sort();

function edit(device: FakeStorage, id: string, count: number): void {
  at(device);
  saveEdition({ id, edition: box(count), changed: (loadEdition(id)?.changed ?? 0) + count, exported: false });
}

test('an edition that is changed and carried there and back is one edition, and is the box on both', async () => {
  const id = addEdition(box(1), false);
  chooseMyBox('wicked', id);
  const oldFile = exportAll();
  await carry(a, b);
  edit(a, id, 2);
  await carry(a, b);
  expect([wilds(), myBox('wicked')?.edition]).toEqual([[2], box(2)]);
  await carry(b, a);
  expect(await outcomes(oldFile)).toEqual(['held']);
  expect([wilds(), myBox('wicked')?.edition]).toEqual([[2], box(2)]);
});

test('an edition that goes by the clipboard is exported on neither device, and a later version takes its place', async () => {
  const id = addEdition(box(1), false);
  await carry(a, b, 'clipboard');
  edit(a, id, 2);
  await carry(a, b, 'clipboard');
  for (const device of [a, b]) {
    at(device);
    expect(editionsOf('wicked')).toMatchObject([{ edition: box(2), exported: false }]);
  }
});

test('a game that two devices sat at counts for the players of both', async () => {
  const played = (own: string): unknown => {
    const seat = { character: 'elphaba', bot: null, won: true, score: 3 };
    const seats = ['Mum', 'Zoë'].map((name) => ({ ...seat, name, here: name === own }));
    return { game: 'wicked', when: 1, seats, options: {}, daily: null, whole: true };
  };
  const fileOf = (own: string): string => JSON.stringify({ storytable: 1, kept: { 'past.one': played(own) } });
  for (const [own, outcome] of [
    ['Mum', 'added'],
    ['Zoë', 'updated'],
    ['Zoë', 'held'],
  ] as const)
    expect(await outcomes(fileOf(own))).toEqual([outcome]);
  expect(pastGame('one')?.seats.map(({ here }) => here)).toEqual([true, true]);
});

test('an edition that is changed on both devices keeps both changes, once each', async () => {
  const id = addEdition(box(1), false);
  await carry(a, b);
  edit(a, id, 2);
  edit(b, id, 3);
  for (let trips = 0; trips < 2; trips += 1) {
    await carry(a, b);
    expect(wilds()).toEqual([2, 3]);
    await carry(b, a);
    expect(wilds()).toEqual([2, 3]);
  }
});

test('a damaged entry is left out, and one that is stored gives way to its good copy', async () => {
  const damaged = Object.fromEntries(Object.keys(KEPT).map((key) => [key, key.startsWith('record') ? 'AAAA' : 7]));
  expect(await outcomes(JSON.stringify({ storytable: 1, kept: damaged }))).toEqual(['damaged']);
  expect(Object.keys(a)).toEqual([]);
  for (const [key, value] of Object.entries(damaged)) a.setItem(`storytable.1.${key}`, JSON.stringify(value));
  expect(await outcomes(FILE)).toEqual(['added']);
  expect(pastGames().map(({ id }) => pastRecord(id))).toEqual([expect.stringContaining('"game":"wicked"')]);
});

test('settings take effect, last through the next change, and leave what was chosen here', async () => {
  change({ name: 'Gran' });
  await outcomes(JSON.stringify({ storytable: 1, kept: { settings: { name: 'Sam', largeText: true } } }));
  expect(settings).toMatchObject({ name: 'Gran', largeText: true });
  change({ sound: false });
  expect(JSON.parse(exportAll()).kept.settings).toMatchObject({ name: 'Gran', largeText: true, sound: false });
});

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${FILE}`)],
  ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le').swap16()],
])('a file in %s keeps its accents', async (_, bytes) => {
  await outcomes(bytes);
  expect(myBox('wicked')?.edition.name).toBe('Zoë’s box');
});

test('a file saved as ANSI is refused, with the cause', async () => {
  await expect(outcomes(Buffer.from(FILE, 'latin1'))).rejects.toThrow('not UTF-8');
});

test('with no room, nothing is said to be added', async () => {
  vi.spyOn(a, 'setItem').mockImplementation(refuse);
  expect(await outcomes(FILE)).not.toContain('added');
  expect([pastGames(), editionsOf('wicked')]).toEqual([[], []]);
});

test('each name keeps its best mark for a puzzle, whichever device has it', async () => {
  note('1a', 'Ana', 'solved');
  note('1a', 'Ben', 'helped');
  at(b);
  note('1a', 'ana', 'solved-with-help');
  note('1a', 'BEN', 'solved-with-help');
  await carry(a, b);
  expect([markOf('1a', 'Ana'), markOf('1a', 'Ben')]).toEqual(['solved', 'solved-with-help']);
  expect(await outcomes(exportAll())).toEqual(['held']);
  expect(await outcomes('{"storytable": 1, "kept": {"puzzle.1a": [{"name": "Ana"}]}}')).toEqual(['damaged']);
});

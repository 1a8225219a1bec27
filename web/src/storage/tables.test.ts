// Remembering tables in storage that may be edited or full.

import { beforeEach, expect, test, vi } from 'vitest';
import { loadTable, saveTable, savedTables } from './tables';

/** Like the browser's, it has its entries as its own keys. */
class FakeStorage {
  getItem(key: string): string | null {
    return (Reflect.get(this, key) as string | undefined) ?? null;
  }

  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }
}

beforeEach(() => void vi.stubGlobal('localStorage', new FakeStorage()));

test('a change leaves the rest of a table as it was', () => {
  saveTable('a', { game: 'wicked', tokens: [null, 'secret'] });
  saveTable('a', { seen: 3 });
  expect(loadTable('a')).toMatchObject({ game: 'wicked', tokens: [null, 'secret'], seen: 3 });
});

test('the list has the latest first, and no table that was put away or only watched', () => {
  saveTable('old', { tokens: ['t'], visited: 1 });
  saveTable('new', { tokens: ['t'], visited: 2 });
  saveTable('put-away', { tokens: ['t'], hidden: true });
  saveTable('watched', {});
  expect(savedTables().map(({ id }) => id)).toEqual(['new', 'old']);
});

test.each(['{"tokens": ', '7', 'null', '{"tokens": "t", "seen": -1, "visited": 1e99, "names": [4], "lesson": 1}'])(
  '%s reads as a table never seen',
  (garbage) => {
    localStorage.setItem('storytable.1.table.a', garbage);
    expect(loadTable('a')).toEqual(loadTable('never-seen'));
  },
);

test('a bad token loses its own seat, and no other', () => {
  localStorage.setItem('storytable.1.table.a', '{"tokens": [{}, "good", "not\\ngood"]}');
  expect(loadTable('a').tokens).toEqual([null, 'good', null]);
});

test('when storage is full, a table lasts as long as the page', () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('The quota has been exceeded.');
  });
  saveTable('unsaved', { tokens: ['t'], hidden: true });
  expect(loadTable('unsaved').tokens).toEqual(['t']);
});

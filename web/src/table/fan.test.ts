// Laying out a hand.

import { describe, expect, test } from 'vitest';
import { fan } from './fan';

const ROOMS = [
  { width: 344, height: 120 },
  { width: 300, height: 96 },
  { width: 900, height: 200 },
];

describe.each(ROOMS)('in $width×$height', (room) => {
  test.each([1, 4, 7, 12, 30])('%i cards are big enough to tap, inside the room, and apart', (count) => {
    const { width, height, places } = fan(count, room);
    expect(places).toHaveLength(count);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    for (const [index, { x, y }] of places.entries()) {
      expect(Math.min(x, y, room.width - x - width)).toBeGreaterThan(-0.01);
      const overlaps = (other: { x: number; y: number }) =>
        Math.abs(other.x - x) < width && Math.abs(other.y - y) < height;
      expect(places.slice(0, index).filter(overlaps)).toEqual([]);
    }
  });

  test('twelve cards need no scrolling', () => {
    expect(fan(12, room).extent).toBeLessThanOrEqual(room.height);
  });
});

test('an empty hand has no places', () => {
  expect(fan(0, { width: 344, height: 120 }).places).toEqual([]);
});

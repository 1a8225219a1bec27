// The I key, from layout to layout.

import { expect, test } from 'vitest';
import { isLetter } from './letters';

test.each([
  ['QWERTY', 'i', 'KeyI', true],
  ['Caps Lock', 'I', 'KeyI', true],
  ['Russian', 'ш', 'KeyI', true],
  ['Russian with Caps Lock', 'Ш', 'KeyI', true],
  ['Arabic', 'ه', 'KeyI', true],
  ['Dvorak', 'i', 'KeyG', true],
  ['Dvorak', 'c', 'KeyI', false],
  ['Russian', 'щ', 'KeyO', false],
])('%s: %s at %s is %s', (_, key, code, expected) => {
  expect(isLetter({ key, code }, 'I')).toBe(expected);
});

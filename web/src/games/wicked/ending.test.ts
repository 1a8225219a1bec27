// What the result says of a loss.

import { expect, test } from 'vitest';
import type { Told } from '../../api/wire';
import { howItWasLost } from './ending';

const told = (kinds: string): string =>
  howItWasLost(kinds.split(' ').map((kind, at) => ({ kind, text: `${kind} ${at}.` }) as Told));

test('a loss is put down to the deed that moved the Wizard last', () => {
  expect(told('traded city traded wizard-stamp lost')).toBe('traded 2. Its stamp took the Wizard to the end.');
  expect(told('traded city wizard-city lost')).toBe('city 1. The full city took the Wizard to the end.');
  expect(told('city wizard-city wizard-card lost-magic wizard-forward lost')).toMatch(/^wizard-card 2\. That took/);
});

test('a deck that ran out is told as the log tells it', () => {
  expect(told('city round turn lost')).toBe('lost 3.');
});

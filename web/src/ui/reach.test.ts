import { expect, test, vi } from 'vitest';
import { sharedOrigin } from './reach';

test.each([
  ['http://127.0.0.1:4747', null, undefined],
  ['http://localhost:4747', { chosen: null, public_url: 'http://[::1]:4747' }, undefined],
  ['http://127.0.0.1:4747', { chosen: 'http://192.168.1.5:4747' }, 'http://192.168.1.5:4747'],
  ['http://192.168.1.5:4747', { public_url: 'https://games.example' }, 'https://games.example'],
  ['https://games.example', null, 'https://games.example'],
])('from %s, with %o, a link that is passed on leads to %s', (origin, reach, shared) => {
  vi.stubGlobal('location', { origin });
  expect(sharedOrigin(reach)).toBe(shared);
});

import { expect, test } from 'vitest';
import { Message, m, person, type Words } from '../words/message';
import { openRecap, openRefusal, showsCard } from './overheard';

const secrets = {
  askedInTheOpen: [],
  afterPlay: [],
  answers: { block: '' },
  plays: (move: string) => move.startsWith('play '),
  retold: { gt_recap_snatched: ({ name }: Message['args']) => m.speech_snatched({ name: name as Words }) },
};
const idle = { kind: 'action', moves: [], isSelecting: false };

test('a snatched card loses its name, and the rest of the line is kept', () => {
  const snatched = m.gt_recap_snatched({ name: 'Mike', whom: person('Sam', true), named: 'Golden Egg' });
  const line = new Message('sentences', { items: [snatched, m.gt_recap_passed({ name: 'Mike' })] });
  expect(String(openRecap(secrets, line))).toBe('Mike snatched from your hand. Mike passed.');
  expect(String(openRecap(undefined, line))).toContain('Golden Egg');
});

test('a draft shows a card from the step that plays it', () => {
  expect(showsCard(secrets, ['walk golden-egg 2'])).toBe(false);
  expect(showsCard(secrets, ['play honey-teacup', 'go 2'])).toBe(true);
  expect(showsCard(undefined, ['play wild 0'])).toBe(false);
});

test('a refusal gives its reason only where that cannot depend on the hand', () => {
  const said = (choosing: object) => openRefusal(secrets, 'why', { ...idle, ...choosing });
  expect(said({})).toBe('why');
  expect(said({ isSelecting: true })).toEqual(m.speech_refused());
  expect(said({ kind: 'go', moves: ['play honey-teacup'] })).toEqual(m.speech_refused());
  expect(said({ kind: 'block' })).toBeNull();
  expect(openRefusal(undefined, 'why', { ...idle, isSelecting: true })).toBe('why');
});

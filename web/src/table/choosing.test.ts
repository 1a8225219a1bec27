// Turning taps into moves.

import { expect, test } from 'vitest';
import type { Then } from '../api/wire';
import {
  meaningOf,
  movesOf,
  stateOf,
  step,
  tapToward,
  toSave,
  type Input,
  type Question,
  type SeatChoice,
  type State,
} from './choosing';

/** A move that is named after its path. */
const choice = (move: string, then: Then = 'submit', warning: string | null = null): SeatChoice => ({
  seat: 0,
  move,
  path: move.split(' '),
  label: move,
  forecast: { gist: '', idle: false, warning },
  then,
});

const question = (choices: SeatChoice[], picks = 0): Question<null> => ({
  seat: 0,
  version: 0,
  view: null,
  prompt: { kind: 'test', text: '', pick: picks > 0 ? { left: picks, open_ended: false } : null },
  choices,
  withheld: [],
  careful: false,
  obstacles: [{ path: ['egg', 'far'], reason: 'Too far.' }],
});

const TURN = question([
  choice('egg do:play'),
  choice('egg market', 'step'),
  choice('gum city', 'submit', 'It fills the city.'),
  choice('do:refill'),
]);
const VISIT = question([choice('do:use'), choice('do:skip')]);
const picking = (left: number): Question<null> =>
  question(
    ['a', 'b', 'c'].map((spot) => choice(spot, left > 1 ? 'pick' : 'submit')),
    left,
  );

const open = (question: Question<null>): Input<null> => ({ tag: 'open', question });
const answer = (question: Question<null>): Input<null> => ({ tag: 'previewed', question });
const [CONFIRM, CANCEL, FAILED] = [{ tag: 'confirm' }, { tag: 'cancel' }, { tag: 'failed' }] as const;
const EARLY = { tag: 'early', pick: { spots: '', text: '' } } as const;

/** A string is a tap on that spot. */
const after = (...inputs: (string | Input<null>)[]): State<null> =>
  inputs
    .map((input): Input<null> => (typeof input === 'string' ? { tag: 'tap', tap: { spot: input, copy: 0 } } : input))
    .reduce(step<null>, { tag: 'closed' });
const sent = (state: State<null>): string[] | null =>
  state.tag === 'sending' ? [...movesOf(state.draft), state.choice.move] : null;
const looks = (state: State<null>, ...spots: string[]): string[] =>
  spots.map((spot) => stateOf(state, { spot, copy: 0 }).state);

test('a selected card lights its places, dims the others, and can be swapped or put down', () => {
  expect(looks(after(open(TURN)), 'egg', 'market', 'far')).toEqual(['open', 'idle', 'idle']);
  expect(looks(after(open(TURN), 'egg'), 'egg', 'market', 'far', 'gum')).toEqual([
    'selected',
    'open',
    'blocked',
    'spare',
  ]);
  expect(looks(after(open(TURN), 'egg', 'gum'), 'egg', 'city')).toEqual(['spare', 'open']);
  expect(after(open(TURN), 'egg', 'egg')).toEqual(after(open(TURN)));
});

test('a move is sent once, however often it is tapped', () => {
  const state = after(open(TURN), 'egg', 'do:play');
  expect(sent(state)).toEqual(['egg do:play']);
  expect(step(state, { tag: 'tap', tap: { spot: 'do:refill', copy: 0 } })).toBe(state);
});

test('a warning waits to be confirmed', () => {
  expect(after(open(TURN), 'gum', 'city').tag).toBe('confirming');
  expect(sent(after(open(TURN), 'gum', 'city', CONFIRM))).toEqual(['gum city']);
});

test('a draft is sent whole, or cancelled whole', () => {
  const drafted = [open(TURN), 'egg', 'market', answer(VISIT)];
  expect(sent(after(...drafted, 'do:use'))).toEqual(['egg market', 'do:use']);
  expect(after(...drafted, CANCEL)).toEqual(after(open(TURN)));
});

test('a step with one answer takes itself', () => {
  expect(sent(after(open(TURN), 'egg', 'market', answer(question([choice('do:skip')]))))).toEqual([
    'egg market',
    'do:skip',
  ]);
});

test('what is free is taken as part of a move, and never by itself, so that Undo always undoes', () => {
  const free = question([{ ...choice('do:use'), ready: 'taken' }, choice('do:skip')]);
  expect(sent(after(open(TURN), 'egg', 'market', answer(free)))).toEqual(['egg market', 'do:use']);
  expect(looks(after(open(TURN), { tag: 'undo', seat: 0 }, open(free)), 'do:use', 'do:skip')).toEqual(['open', 'open']);
});

test('a hint points at the next tap for its move, and at nothing that leads elsewhere', () => {
  const path = ['egg', 'market'];
  expect(tapToward(after(open(TURN)), path)?.spot).toBe('egg');
  expect(tapToward(after(open(TURN), 'egg'), path)?.spot).toBe('market');
  expect(tapToward(after(open(TURN), 'gum'), path)?.spot).toBe('egg');
  expect(tapToward(after(open(picking(2)), 'a', answer(picking(1))), ['a'])).toEqual({ spot: 'a', copy: 1 });
});

test('a tap made before the next question came does not answer it', () => {
  expect(looks(after(open(TURN), 'egg', 'market', 'a', answer(picking(2))), 'a')).toEqual(['open']);
});

test('picks in quick succession all count, and the last can be swapped before it is confirmed', () => {
  const picked = [open(picking(2)), 'a', 'b', answer(picking(1))];
  expect(looks(after(...picked), 'a', 'b', 'c')).toEqual(['picked', 'picked', 'spare']);
  expect(sent(after(...picked, 'c', CONFIRM))).toEqual(['a', 'c']);
});

test('putting one pick back keeps the other', () => {
  const state = after(open(picking(2)), 'a', answer(picking(1)), 'b', 'a', answer(picking(2)), answer(picking(1)));
  expect(looks(state, 'a', 'b')).toEqual(['open', 'picked']);
});

test('a request that fails costs only its own step', () => {
  expect(after(open(TURN), 'egg', 'market', FAILED)).toEqual(after(open(TURN)));
  const again = after(open(TURN), 'egg', 'market', answer(VISIT), 'do:use', FAILED, 'do:use');
  expect(sent(again)).toEqual(['egg market', 'do:use']);
});

test('another player’s move leaves a card selected, if it can still be used', () => {
  expect(looks(after(open(TURN), 'egg', open(TURN)), 'egg')).toEqual(['selected']);
  expect(looks(after(open(TURN), 'egg', open(VISIT)), 'egg', 'do:use')).toEqual(['idle', 'open']);
});

test('a pick made ahead is sent when its turn comes, but only once confirmed', () => {
  expect(sent(after(EARLY, 'b', CONFIRM, { tag: 'close' }, EARLY, open(picking(1))))).toEqual(['b']);
  expect(after(EARLY, 'b', open(picking(1))).tag).toBe('confirming');
});

test('what the guide keeps back says so', () => {
  const state = after(open({ ...VISIT, withheld: [choice('egg do:play')] }));
  expect(String(stateOf(state, { spot: 'egg', copy: 0 }).reason)).toMatch(/follow the guide/);
});

test('a careful question takes a pick and then a confirmation, but its buttons take one tap', () => {
  const gift = open({ ...question([choice('a'), choice('b'), choice('do:skip')]), careful: true });
  expect(looks(after(gift, 'a'), 'a', 'b')).toEqual(['picked', 'spare']);
  expect(sent(after(gift, 'a', 'b', CONFIRM))).toEqual(['b']);
  expect(sent(after(gift, 'do:skip'))).toEqual(['do:skip']);
});

test('a spot keeps its meaning through a selection and between picks, and loses it to a move', () => {
  const meaning = (spot: string, ...inputs: (string | Input<null>)[]): string =>
    meaningOf(after(...inputs), { spot, copy: 0 });
  expect(meaning('market', open(TURN), 'egg')).toBe(meaning('market', open(TURN)));
  expect(meaning('b', open(picking(2)), 'a')).toBe(meaning('b', open(picking(2))));
  expect(meaning('egg', open(TURN), 'egg')).not.toBe(meaning('egg', open(TURN)));
  expect(meaning('gum', open(TURN), 'egg', 'do:play')).not.toBe(meaning('gum', open(TURN)));
});

test('a saved draft comes back with its steps and picks, and sends nothing by itself', () => {
  const answers = [answer(picking(2)), answer(picking(1))] as const;
  const before = after(open(TURN), 'egg', 'market', answers[0], 'a', answers[1], 'b');
  expect(after(open(TURN), { tag: 'restore', saved: toSave(before)! }, ...answers)).toEqual(before);
  const saved = { steps: [], taps: [{ spot: 'a', copy: 0 }], amount: null };
  expect(after(open(question([choice('a'), choice('b')])), { tag: 'restore', saved }).tag).toBe('choosing');
});

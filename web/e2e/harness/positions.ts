// Prepared positions. A test names only what matters to it, and the rest is plain.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server';
import type { Layout } from './table';

type Cards = Record<string, number>;

interface Child {
  character?: string;
  space?: number;
  money?: number;
  bars?: number;
  hand?: Cards;
  mat?: Cards;
}

/** The first two have abilities that seldom come up. */
export const CHILDREN = ['mike', 'charlie', 'veruca', 'augustus', 'violet'];
export const STUDENTS = ['elphaba', 'glinda', 'fiyero', 'nessarose'];

/** Golden Ticket, with everyone in the middle of town and Wonka out of the way. */
export function town(children: Child[], table: { turn?: number; wonka?: number; discard?: Cards } = {}): Layout {
  const seats = Array.from({ length: Math.max(2, children.length) }, (_, seat) => children[seat] ?? {});
  const players = seats.map(({ space = 5, money = 5, bars = 4, hand = { 'honey-teacup': 1 }, mat = {} }) => ({
    space,
    money,
    bars,
    hand,
    mat,
  }));
  return {
    game: 'golden-ticket',
    characters: seats.map(({ character }, seat) => character ?? CHILDREN[seat] ?? ''),
    position: { turn: 0, wonka: 1, players, ...table },
  };
}

/** One bar is left, and the first player holds the card that takes it. */
export const LAST_BAR = town([{ bars: 17, hand: { 'scrumdidilyumptious-bar': 1, 'golden-egg': 1 } }, { bars: 17 }]);

export const set = (story: string | null, cards: number, wilds = 0) => ({ story, cards, wilds });

interface Oz {
  turn?: number;
  track?: number;
  magic?: number;
  chapter?: number;
  hand?: Cards;
  city?: Cards;
  discard?: Cards;
}

/** Wicked, from each player's sets. */
export function oz(boards: ReturnType<typeof set>[][], table: Oz = {}): Layout {
  const areas = boards.length === 2 ? 3 : 2;
  const players = boards.map((sets) => ({ sets: Array.from({ length: areas }, (_, area) => sets[area] ?? null) }));
  const hand = { 'magic-lessons': 2, 'glinda-fied': 2, 'lion-cub': 1, wild: 1 };
  return {
    game: 'wicked',
    characters: STUDENTS.slice(0, boards.length),
    position: { turn: 0, first: 0, track: 1, magic: 0, chapter: 0, hand, players, ...table },
  };
}

/** Completing the last chapter wins at once. */
export const LAST_CHAPTER = oz([[set('magic-lessons', 4)], []], { chapter: 4, magic: 17 });

const builtIn = (game: string): string => readFileSync(join(ROOT, 'editions', `${game}.toml`), 'utf8');

/** A whole game from the deal, but a short one: few bars, or a Wizard who starts well along his track. */
export function shortGame(game: string, players: string[], options: object = {}): Layout {
  return game === 'wicked'
    ? { game, players, characters: STUDENTS.slice(0, players.length), options: { wizard_start: 10, ...options } }
    : {
        game,
        players,
        options,
        characters: CHILDREN.slice(-players.length),
        edition: builtIn(game).replace(/blank = \d+/g, `blank = ${players.length * 3}`),
      };
}

/** The fullest tables: every seat taken, and twelve cards in the hand. */
export const CROWDED_TOWN = town(
  [
    {
      money: 15,
      hand: {
        'scrumdidilyumptious-bar': 2,
        'slingshot-gum': 1,
        'exploding-candy': 1,
        'fickelgrubers-juicy-bar': 1,
        'fickelgrubers-fudge': 1,
        'three-course-chewing-gum': 1,
        'everlasting-gobstopper': 1,
        'fudge-mallow': 2,
        'triple-cream-cup': 1,
        'slugworth-sizzler': 1,
      },
      mat: { 'exploding-candy': 1, 'invisible-gumdrop': 2, 'fudge-mallow': 2, 'lickable-wallpaper': 2 },
    },
    { money: 12, bars: 11, mat: { 'slingshot-gum': 2, 'golden-egg': 1 } },
    { mat: { 'fizzy-lifting-drink': 2, 'tug-o-war-taffy': 1 } },
    { mat: { 'extra-hard-rock-candy': 3 } },
    { mat: { 'golden-egg': 1, 'wonkavision-bar': 1 } },
  ],
  { wonka: 5, discard: { 'honey-teacup': 2 } },
);

/** The pair takes the last three bars. */
export const LAST_BARS = town([
  { bars: 16, money: 0, space: 6, hand: { 'scrumdidilyumptious-bar': 2 } },
  { bars: 16, hand: { 'tug-o-war-taffy': 1 } },
]);

/** A finished game, whose first player walked away from those bars. */
export const BLUNDER = {
  ...LAST_BARS,
  moves: [
    'walk scrumdidilyumptious-bar 9',
    'walk scrumdidilyumptious-bar 6',
    { move: 'play tug-o-war-taffy', chance: [1] },
  ],
};

export const CROWDED_OZ = oz(
  [
    [set('magic-lessons', 3, 1)],
    [set('glinda-fied', 6), set('winged-monkeys', 1)],
    [set('shiz-university', 2), set('lion-cub', 3)],
    [set('perfect-couple', 5), set(null, 0, 1)],
  ],
  {
    magic: 5,
    track: 6,
    city: { 'poppy-field': 1, 'lion-cub': 1 },
    hand: {
      'glinda-fied': 1,
      'shiz-university': 1,
      'perfect-couple': 1,
      'magic-lessons': 2,
      'ballroom-night': 1,
      'poppy-field': 1,
      'lion-cub': 1,
      'pointed-hat': 1,
      'emerald-express': 1,
      'winged-monkeys': 1,
      wild: 1,
    },
  },
);

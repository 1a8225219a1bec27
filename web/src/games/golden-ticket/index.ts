// The Golden Ticket Game, as the shared table sees it.

import type { Town, TownPieces } from '../../api/wire';
import type { GameModule } from '../../table/game';
import { m, type Words } from '../../words/message';
import { art, look } from './art';
import Board from './Board.svelte';
import Detail from './Detail.svelte';
import { EVEN } from './even';
import Gallery from './Gallery.svelte';
import Inspect from './Inspect.svelte';
import { ladder } from './ladder';
import { lesson } from './lesson';
import Opening from './Opening.svelte';
import Options from './Options.svelte';
import { picture } from './picture';
import { listings } from './listings';
import { puzzles } from './puzzles';
import Result from './Result.svelte';
import Reveal from './Reveal.svelte';
import { SOUNDS } from './sounds';
import Sprite from './Sprite.svelte';
import './theme.css';
import { tune } from './tune';

const game: GameModule<Town, TownPieces> = {
  Board,
  Inspect,
  Detail,
  Sprite,
  Result,
  Options,
  Gallery,
  listings,
  second: EVEN,
  illustrations: {
    aim: art('cards/scrumdidilyumptious-bar'),
    start: art('places/5'),
    turn: art('cards/slingshot-gum'),
    wonka: art('portraits/wonka'),
    sweeping: art('places/3'),
    reveal: art('things/ticket'),
    'side-b': art('places/9'),
  },
  cutscenes: { began: Opening, reveal: Reveal },
  look: (_, character) => look(character),
  sounds: {
    drew: 'card',
    discarded: 'card',
    played: 'card',
    swept: SOUNDS.sweep,
    moved: SOUNDS.steps,
    earned: SOUNDS.coins,
    paid: SOUNDS.till,
    gained: SOUNDS.bars,
    snatched: SOUNDS.snatch,
    stole: SOUNDS.snatch,
    returned: SOUNDS.bang,
    blocked: SOUNDS.block,
    rolled: SOUNDS.die,
    shared: 'sparkle',
  },
  tune,
  spotlit: ['played', 'blocked', 'joined'],
  quiet: ['reshuffled'],
  notable: ['ticket', 'returned', 'snatched', 'stole', 'gained', 'played', 'visited', 'moved', 'drew'],
  buttons: {
    'do:play': m.gt_ui_play(),
    'do:pair': m.gt_ui_play_both(),
    'do:refill': m.gt_ui_refill(),
    'do:use': m.gt_ui_use(),
    'do:block': m.gt_ui_block(),
    'do:join': m.gt_ui_join(),
  },
  pips: ({ actions: [taken, total] }, { kind }) =>
    ['opening', 'block', 'join', 'give', 'share', 'over'].includes(kind) ? null : [total - taken, total],
  nudge: (_lit, _prompt, hasButtons) => (hasButtons ? m.gt_ui_or_walk() : m.gt_ui_walk()),
  walks: ({ move }) => move.startsWith('walk '),
  secrets: {
    askedInTheOpen: ['block', 'join', 'ability', 'share'],
    answers: { block: m.gt_ui_to_block(), join: m.gt_ui_to_join() },
    afterPlay: ['share'],
    plays: (move) => /^(play|pair) /.test(move),
    retold: { gt_recap_snatched: ({ name }) => m.speech_snatched({ name: name as Words }) },
  },
  confirmed: ['give', 'share'],
  outOfTurn: ['block', 'join', 'give'],
  early: (view) => (view.opening_discards > 0 ? { spots: 'hand:', text: m.gt_ui_discard_early() } : null),
  claim: m.gt_ui_claim(),
  scored: (count) => m.gt_ui_bars({ count }),
  picture,
  pictureKey: m.gt_ui_picture_key(),
  ladder,
  lesson,
  puzzles,
  loadEditor: () => import('./editor'),
};

export default game;

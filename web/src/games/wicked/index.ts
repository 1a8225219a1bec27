// Wicked The Game, as the shared table sees it.

import type { Oz, OzPieces } from '../../api/wire';
import type { GameModule } from '../../table/game';
import { m, type Words } from '../../words/message';
import { art, look } from './art';
import Board from './Board.svelte';
import Chapter from './Chapter.svelte';
import Detail from './Detail.svelte';
import Exhibit from './Exhibit.svelte';
import Gallery from './Gallery.svelte';
import Inspect from './Inspect.svelte';
import { ladder } from './ladder';
import { lesson } from './lesson';
import { levelOf } from './levels';
import Options from './Options.svelte';
import { picture } from './picture';
import { listings } from './listings';
import { puzzles } from './puzzles';
import Result from './Result.svelte';
import { SOUNDS } from './sounds';
import Sprite from './Sprite.svelte';
import './theme.css';
import { tune } from './tune';
import WizardReveal from './WizardReveal.svelte';

/** By the kind of prompt. */
const NUDGES: Record<string, Words> = {
  move: m.wk_ui_tap_move(),
  swap: m.wk_ui_tap_swap(),
};

function whereToPlay(lit: string[]): Words {
  if (!lit.includes('city')) return m.wk_ui_tap_area();
  return lit.length > 1 ? m.wk_ui_tap_area_or_city() : m.wk_ui_tap_city();
}

const game: GameModule<Oz, OzPieces> = {
  Board,
  Inspect,
  Detail,
  Sprite,
  Result,
  Options,
  Gallery,
  listings,
  Exhibit,
  illustrations: {
    aim: art('chapters/5'),
    hand: art('stories/perfect-couple'),
    playing: art('stories/wild'),
    trading: art('stories/magic-lessons'),
    city: art('chapters/4'),
    chapters: art('stories/spellbook'),
  },
  cutscenes: { began: Chapter, chapter: Chapter, 'wizard-card': WizardReveal },
  look,
  sounds: {
    drew: 'card',
    played: 'card',
    city: SOUNDS.city,
    traded: SOUNDS.magic,
    gained: SOUNDS.magic,
    grew: 'treat',
    moved: 'card',
    swapped: 'card',
    discarded: 'card',
    'dealt-to-city': SOUNDS.city,
    pardon: 'treat',
    'wizard-back': 'treat',
    'wizard-city': SOUNDS.omen,
    'wizard-stamp': SOUNDS.omen,
    'wizard-forward': SOUNDS.omen,
    'lost-set': SOUNDS.loss,
    'lost-magic': SOUNDS.loss,
    won: 'fanfare',
    lost: SOUNDS.defeat,
  },
  tune,
  spotlit: ['played', 'city'],
  quiet: ['city-cleared', 'drew', 'round', 'reshuffled', 'wizard-stamp', 'pardoned'],
  notable: ['won', 'lost', 'chapter', 'lost-set', 'wizard-card', 'traded', 'city', 'played'],
  buttons: { 'do:trade': m.wk_ui_trade(), 'do:discard': m.wk_ui_discard() },
  pips: ({ plays_left }, { kind }) => (kind === 'play' ? [plays_left, Math.max(2, plays_left)] : null),
  nudge: (lit, { kind }) => NUDGES[kind] ?? whereToPlay(lit),
  confirmed: ['bonus', 'lose', 'pick', 'trade-early', 'trade-extra'],
  level: (catalog, options) => levelOf(catalog, options)?.name ?? m.wk_ui_custom_level(),
  caution: (players) => (players.includes('random') ? m.wk_ui_silly_caution() : null),
  scored: (count) => (count > 0 ? m.wk_ui_steps_to_spare({ count }) : m.wk_ui_no_win()),
  picture,
  pictureKey: m.wk_ui_picture_key(),
  ladder,
  pointable: (spot) => /^(hand|bonus):/.test(spot),
  claim: m.wk_ui_claim(),
  lesson,
  puzzles,
  loadEditor: () => import('./editor'),
};

export default game;

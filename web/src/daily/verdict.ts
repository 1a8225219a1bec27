// How a go at a daily deal went, in words, and as a few lines to share.

import { knownBox } from '../games';
import { isPractice } from '../storage/daily';
import type { AnyGame } from '../table/game';
import { t } from '../words/message';
import type { DailyGame } from './days';

const scoreOf = ({ seats }: DailyGame): number => seats[0]?.score ?? 0;

/** A loss is short of any par, even the 0 that earlier releases could deal. */
export function standingOf(go: DailyGame): 'short' | 'level' | 'better' {
  const score = scoreOf(go);
  if (score === 0 || score < go.daily.par) return 'short';
  return score > go.daily.par ? 'better' : 'level';
}

export function verdictOf(game: Pick<AnyGame, 'scored'>, go: DailyGame): string {
  const { par, help } = go.daily;
  const verdicts = { short: t.table_daily_short, level: t.table_daily_level, better: t.table_daily_better };
  return [
    verdicts[standingOf(go)]({ score: game.scored(scoreOf(go)), aim: game.scored(par) }),
    help === 'hints' && t.table_daily_hints(),
    help === 'bot' && t.table_daily_bot(),
    isPractice(go) && t.table_daily_practice(),
  ]
    .filter(Boolean)
    .join(' ');
}

/** It names no card and no roll. */
export function sharedText(game: Pick<AnyGame, 'scored'>, go: DailyGame, address?: string): string {
  const { date, picture } = go.daily;
  const line = t.table_daily_text({ date, game: knownBox(go.game).name, result: verdictOf(game, go) });
  return [line, picture, address].filter(Boolean).join('\n');
}

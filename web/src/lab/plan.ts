// What the lab's form holds, and how many games its time allows.

import type { Options } from '../api/http';

export interface Plan {
  question: 'fair' | 'change' | 'tune';
  games: number;
  bot: string;
  /** 0 for every number in turn. */
  players: number;
  options: Options;
  /** The win rate to tune for. */
  wins: number;
}

export const FIRST_PLAN: Plan = { question: 'fair', games: 10_000, bot: 'casual', players: 0, options: {}, wins: 0.5 };

/** How long the lab may play. */
export const SECONDS = 20;

/** A tuning plays ten games for each that measures its answer, and its progress counts them all. */
export const stepsOf = ({ question }: Plan): number => (question === 'tune' ? 11 : 1);

/** What each game that is asked for costs, in games between casual bots. */
export const costOf = (plan: Plan, strongCost: number): number =>
  (stepsOf(plan) + (plan.question === 'fair' ? 0 : 1)) * (plan.bot === 'strong' ? strongCost : 1);

/** How many games fit, to one figure, at a `speed` in games between casual bots a second. */
export function gamesThatFit(plan: Plan, strongCost: number, speed: number): number {
  const games = Math.max(1, (SECONDS * speed) / costOf(plan, strongCost));
  const unit = 10 ** Math.floor(Math.log10(games));
  return Math.floor(games / unit) * unit;
}

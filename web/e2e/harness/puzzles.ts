// The puzzles that ship, and solving one with taps.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { PuzzleFrame } from '../../src/api/wire';
import { ROOT, type Server } from './server';
import { Table } from './table';

export function puzzlesOf(game: string): { id: string; idea: string; goal: number }[] {
  const lines = readFileSync(join(ROOT, 'puzzles', `${game}.jsonl`), 'utf8').trim();
  return JSON.parse(`[${lines.replaceAll('\n', ',')}]`) as ReturnType<typeof puzzlesOf>;
}

/** Taps the moves that the engine gives, of which the page knows nothing, or only the first `most` of them. */
export async function solve(server: Server, page: Page, game: string, number: number, most = Infinity): Promise<void> {
  const [table, { id } = { id: '' }] = [new Table(server, page, '', []), puzzlesOf(game)[number - 1]];
  for (let moves: string[] = [], isDraft = false; moves.length < most;) {
    const frame = await server.call<PuzzleFrame<unknown>>(`games/${game}/puzzles`, { id, moves, help: true });
    const choice = frame.choices.find(({ move }) => move === frame.help?.next);
    if (!choice) return;
    // In the middle of a move, the page gives an only answer itself.
    if (!isDraft || frame.choices.length > 1 || frame.prompt.pick) {
      await table.tap(...choice.path);
      const isPick = frame.prompt.pick !== null || frame.prompt.kind === 'bonus';
      const isConfirmed = isPick && choice.then !== 'pick' && !choice.path[0]?.startsWith('do:');
      if (isConfirmed || choice.forecast.warning) await table.tap('confirm');
    }
    [moves, isDraft] = [[...moves, choice.move], choice.then !== 'submit'];
  }
}

/** Taps whatever is pointed at, to the end. */
export async function followGuide(page: Page): Promise<void> {
  const pointed = page.locator('[data-choice]:has(> .guide), [data-choice].hinted, [data-choice][data-do=confirm]');
  const end = page.locator('[data-solved]');
  for (let taps = 0; !(await end.count()); taps += 1) {
    expect(taps).toBeLessThan(80);
    await pointed.or(end).first().click();
  }
}

// How far each name has got with each puzzle, and who is solving them at this device.

import * as v from 'valibot';
import { idsOf, load, save } from './local';
import { isSameName } from './past';
import { settings } from './settings.svelte';

/** From the least to the best. `helped` is for someone who has had help, and has not solved it yet. */
const MARKS = ['helped', 'solved-with-help', 'solved'] as const;
export type Mark = (typeof MARKS)[number];

export const Solvers = v.array(v.object({ name: v.string(), mark: v.picklist(MARKS) }));
type Solvers = v.InferOutput<typeof Solvers>;

export const solversOf = (id: string): Solvers => load(`puzzle.${id}`, Solvers) ?? [];

export const markOf = (id: string, name: string): Mark | undefined =>
  solversOf(id).find((solver) => isSameName(solver.name, name))?.mark;

export const isSolved = (mark: Mark | undefined): boolean => mark !== undefined && mark !== 'helped';

/** Each name once, with its best mark. */
export function merged(solvers: Solvers): Solvers {
  const ranked = [...solvers].sort((a, b) => MARKS.indexOf(b.mark) - MARKS.indexOf(a.mark));
  return ranked.filter((one) => ranked.find(({ name }) => isSameName(name, one.name)) === one);
}

const whoHaveTried = (): string[] => idsOf('puzzle').flatMap((id) => solversOf(id).map(({ name }) => name));

/** Empty for someone who has given no name. A device with no name of its own takes one that a file has brought. */
export function solver(): string {
  return load('solver', v.string()) ?? (settings.name || (whoHaveTried()[0] ?? ''));
}

export const setSolver = (name: string): void => void save('solver', name);

export function note(id: string, name: string, mark: Mark): void {
  // A name that is given at a table later must not hide what was solved without one.
  if (load('solver', v.string()) === null) setSolver(name);
  save(`puzzle.${id}`, merged([...solversOf(id), { name, mark }]));
}

export const hasUnnamed = (): boolean => whoHaveTried().includes('');

/** Gives a name to what was solved with none. */
export function claim(name: string): void {
  for (const id of idsOf('puzzle'))
    save(`puzzle.${id}`, merged(solversOf(id).map((one) => ({ ...one, name: one.name || name }))));
}

/** Those who have tried a puzzle here, and the others whom this device knows. */
export function solverNames(): string[] {
  const names = [...whoHaveTried(), solver(), ...[settings.name, ...settings.company].filter(Boolean)];
  return names.filter((name, index) => names.findIndex((other) => isSameName(name, other)) === index).sort();
}

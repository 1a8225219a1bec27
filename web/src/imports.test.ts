// ESLint keeps imports between folders running one way. This does the same for the files inside them.

import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = import.meta.dirname;
const FILES = readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(ts|svelte)$/.test(name))
  .map((name) => join(ROOT, name));

function importsOf(file: string): string[] {
  const paths = [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)];
  return paths.flatMap(([, path = '']) => {
    const base = join(dirname(file), path);
    return [base, `${base}.ts`, join(base, 'index.ts')].filter((name) => FILES.includes(name));
  });
}

test('no file imports itself by way of others', () => {
  const visited = new Set<string>();
  const circlesFrom = (file: string, trail: string[]): string[] => {
    if (trail.includes(file)) return [[...trail, file].map((name) => relative(ROOT, name)).join(' → ')];
    if (visited.has(file)) return [];
    visited.add(file);
    return importsOf(file).flatMap((next) => circlesFrom(next, [...trail, file]));
  };
  expect(circlesFrom(join(ROOT, 'main.ts'), [])).toEqual([]);
  expect(visited).toContain(join(ROOT, 'table', 'choosing.ts'));
});

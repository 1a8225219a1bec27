// The addresses of the game's pictures.

import type { Look } from '../../ui/look';

const FILES = import.meta.glob<string>('./art/*/*.svg', { eager: true, query: '?url', import: 'default' });

export const art = (name: string): string => FILES[`./art/${name}.svg`] ?? '';

const COLORS: Record<string, string> = {
  augustus: '#e4572e',
  violet: '#6c63e0',
  charlie: '#3fa66b',
  mike: '#1fa8c9',
  veruca: '#ec5fa3',
};

export const look = (character: string): Look => ({
  portrait: art(`portraits/${character}`),
  color: COLORS[character] ?? '#f2c14e',
});

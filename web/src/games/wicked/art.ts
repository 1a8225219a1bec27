// The addresses of the game's pictures, with something decent for the cards and colours of a home-made edition.

import type { Catalog, OzPieces } from '../../api/wire';
import type { Look } from '../../table/game';

const FILES = import.meta.glob<string>('./art/*/*.svg', { eager: true, query: '?url', import: 'default' });

const find = (name: string): string | undefined => FILES[`./art/${name}.svg`];

export const art = (name: string): string => find(name) ?? '';

const SPARE = ['broom', 'spellbook', 'bubble', 'brick-road', 'clock', 'balloon'];

const hash = (text: string): number => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);

/** A story's own picture. Others take the spares in turn, and then those of stories that the edition leaves out. */
export function storyArt({ stories }: OzPieces, id: string): string {
  const own = find(`stories/${id}`);
  if (own) return own;
  const used = new Set(stories.map((story) => find(`stories/${story.id}`)));
  const all = Object.keys(FILES).flatMap((path) => (path.includes('/stories/') ? (FILES[path] ?? []) : []));
  const free = [...new Set([...SPARE.map((name) => art(`stories/${name}`)), ...all])].filter((url) => !used.has(url));
  const index = stories.filter((story) => !find(`stories/${story.id}`)).findIndex((story) => story.id === id);
  return free[Math.max(0, index) % free.length] ?? '';
}

export const wizardArt = (id: string): string => find(`wizard/${id}`) ?? art('wizard/mask');

const PAINTS = new Map([
  ['green', '#14804d'],
  ['pink', '#c93582'],
  ['blue', '#2f6cc4'],
  ['red', '#c7372f'],
]);

/** A colour that white lettering reads on. One that we have no paint for is taken from CSS, or from its name. */
export function paint(color: string | null | undefined): string {
  if (!color) return '#8a6420';
  const named = /^[a-z]+$/i.test(color) && CSS.supports('color', color);
  return (
    PAINTS.get(color) ?? (named ? `color-mix(in srgb, ${color} 52%, #101018)` : `hsl(${hash(color) % 360} 55% 32%)`)
  );
}

/** The emblem that stands for a colour, if we have one. */
export const emblem = (color: string): string | undefined => (PAINTS.has(color) ? find(`icons/${color}`) : undefined);

export const look = ({ pieces }: Catalog<OzPieces>, character: string): Look => ({
  portrait: find(`portraits/${character}`) ?? art('portraits/student'),
  color: paint(pieces.colors[character]),
});

// The addresses of the game's pictures, with something decent for the cards and colours of a home-made edition.

import type { Catalog, OzPieces, Page } from '../../api/wire';
import { mix } from '../../ui/color';
import type { Look } from '../../ui/look';

const FILES = import.meta.glob<string>('./art/*/*.svg', { eager: true, query: '?url', import: 'default' });

const find = (name: string): string | undefined => FILES[`./art/${name}.svg`];

export const art = (name: string): string => find(name) ?? '';

const SPARE = ['broom', 'spellbook', 'bubble', 'brick-road', 'clock', 'balloon'];

const hash = (text: string): number => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);

/** Those that an edition can choose among. The Wild's and the lost game's mean something of their own. */
export const picturesIn = (folder: string): string[] =>
  Object.keys(FILES)
    .flatMap((path) =>
      path.startsWith(`./art/${folder}/`) ? path.slice(`./art/${folder}/`.length, -'.svg'.length) : [],
    )
    .filter((name) => name !== 'wild' && name !== 'lost');

/** Something that an edition may have chosen a picture for. */
interface Pictured {
  id: string;
  picture?: string | null;
}

/** The picture that was chosen, if we have it, and otherwise the one named by its id. */
const pictureIn = (folder: string, { id, picture }: Pictured): string | undefined =>
  [picture ?? id, id].find((name) => find(`${folder}/${name}`));

/** A story with no picture of its own takes the spares in turn, and then those of stories that the edition leaves out. */
export function storyPicture({ stories }: Pick<OzPieces, 'stories'>, id: string): string {
  const own = (story: Pictured): string | undefined => pictureIn('stories', story);
  const found = own(stories.find((story) => story.id === id) ?? { id });
  if (found) return found;
  const used = stories.map(own);
  const free = [...new Set([...SPARE, ...picturesIn('stories')])].filter((name) => !used.includes(name));
  const index = stories.filter((story) => !own(story)).findIndex((story) => story.id === id);
  return free[Math.max(0, index) % free.length] ?? 'spellbook';
}

export const storyArt = (pieces: Pick<OzPieces, 'stories'>, id: string): string =>
  art(`stories/${storyPicture(pieces, id)}`);

export const wizardPicture = (card: Pictured): string => pictureIn('wizard', card) ?? 'mask';

export const wizardArt = (card: Pictured): string => art(`wizard/${wizardPicture(card)}`);

export const portraitPicture = (character: Pictured): string => pictureIn('portraits', character) ?? 'student';

type Plated = Pick<Page, 'plate'> & Pick<Pictured, 'picture'>;

/** With no page, the introduction's. */
export const platePicture = (page?: Plated): string =>
  pictureIn('chapters', { id: String(page?.plate ?? 0), picture: page?.picture }) ?? '0';

export const plateArt = (page?: Plated): string => art(`chapters/${platePicture(page)}`);

const PAINTS = new Map([
  ['green', '#14804d'],
  ['pink', '#c93582'],
  ['blue', '#2f6cc4'],
  ['red', '#c7372f'],
]);

export const COLOURS = [...PAINTS.keys()];

/** A colour that white lettering reads on. One that we have no paint for is taken from CSS, or from its name. */
export function paint(color: string | null | undefined): string {
  if (!color) return '#8a6420';
  const named = /^[a-z]+$/i.test(color) && CSS.supports('color', color);
  return PAINTS.get(color) ?? (named ? mix(color, 0.52, '#101018') : `hsl(${hash(color) % 360} 55% 32%)`);
}

/** The emblem that stands for a colour, if we have one. */
export const emblem = (color: string): string | undefined => (PAINTS.has(color) ? find(`icons/${color}`) : undefined);

export const look = ({ pieces }: Catalog<OzPieces>, character: string): Look => ({
  portrait: art(`portraits/${portraitPicture({ id: character, picture: pieces.portraits[character] })}`),
  color: paint(pieces.colors[character]),
});

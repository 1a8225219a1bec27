// How an edition differs from ours, in the words that the rules have for its pieces.

import type { Catalog } from '../api/wire';
import type { AnyGame, Listing } from '../table/game';
import { t, type Words } from '../words/message';

export interface Difference {
  kind: 'added' | 'changed' | 'removed';
  name: Words;
  about: string;
  /** What ours says, for one that is changed. */
  ours: string;
}

const listings = (game: AnyGame, catalog: Catalog<unknown>): Listing[] => [
  ...game.listings(catalog.pieces),
  {
    title: t.table_rules_characters(),
    entries: catalog.characters.map(({ id, name, ability }) => ({ id, name, about: String(ability) })),
  },
  {
    title: t.lobby_the_rules(),
    entries: catalog.manual.flatMap(({ id, title, paragraphs }) =>
      paragraphs.map((text, index) => ({ id: `${id} ${index}`, name: title, about: String(text) })),
    ),
  },
];

function between(theirs: Listing['entries'], ours: Listing['entries']): Difference[] {
  const kept = theirs.flatMap(({ id, name, about }): Difference[] => {
    const our = ours.find((entry) => entry.id === id);
    if (!our) return [{ kind: 'added', name, about, ours: '' }];
    const said = [String(our.name) !== String(name) && `${our.name}.`, our.about !== about && our.about].filter(
      Boolean,
    );
    return said.length > 0 ? [{ kind: 'changed', name, about, ours: said.join(' ') }] : [];
  });
  const gone = ours.filter(({ id }) => theirs.every((entry) => entry.id !== id));
  return [...kept, ...gone.map(({ name }): Difference => ({ kind: 'removed', name, about: '', ours: '' }))];
}

/** Only the lists in which something differs. */
export function differences(
  game: AnyGame,
  theirs: Catalog<unknown>,
  ours: Catalog<unknown>,
): { title: Words; found: Difference[] }[] {
  const usual = listings(game, ours);
  return listings(game, theirs)
    .map(({ title, entries }, index) => ({ title, found: between(entries, usual[index]?.entries ?? []) }))
    .filter(({ found }) => found.length > 0);
}

// Chapters, which several books may share, and which take our title, story and picture by their place in a book.

import type { OzPieces, Page } from '../../../api/wire';
import type { Draft } from '../../../editor-kit/draft.svelte';
import { platePicture } from '../art';
import { blankChapter } from './blanks';
import { listed } from '../../../words/message';
import { pathsOf, type ChapterEntry, type WickedEdition } from './edition';

type WickedDraft = Draft<WickedEdition, OzPieces>;

export const bookFor = ({ chapters }: WickedEdition, players: number): ChapterEntry[] =>
  chapters.filter((chapter) => chapter.players.includes(players));

export const pathsInBook = (edition: WickedEdition, players: number): string[] =>
  pathsOf(edition, 'chapters').filter((_, index) => edition.chapters[index]?.players.includes(players));

/** The page that the engine last made of a chapter: in the book for `players`, or else in its first. */
export function pageOf({ edition, catalog }: WickedDraft, chapter: ChapterEntry, players: number): Page | undefined {
  const book = chapter.players.includes(players) ? players : (chapter.players[0] ?? players);
  return catalog.pieces.books[book]?.[bookFor(edition, book).indexOf(chapter)];
}

/** Writes into each chapter the words and the picture that it shows now, so that they go with it when places change. */
export function pinPages(draft: WickedDraft, players: number): void {
  for (const chapter of draft.edition.chapters) {
    const page = pageOf(draft, chapter, players);
    if (!page) continue;
    if (!chapter.title?.trim()) chapter.title = String(page.title);
    if (!chapter.text?.trim()) chapter.text = String(page.text);
    chapter.picture ??= platePicture(page);
  }
}

/** A chapter to end one book with. It has words of its own, since ours for a last chapter are taken. */
export function newChapter(edition: WickedEdition, players: number): ChapterEntry {
  const titles = edition.chapters.map(({ title }) => title);
  let title = 'New Chapter';
  for (let number = 2; titles.includes(title); number += 1) title = `New Chapter ${number}`;
  const cost = bookFor(edition, players).at(-1)?.cost ?? 1;
  return { ...blankChapter(players), cost, title, text: 'The story goes on.', picture: '0' };
}

/** "the book for 3 players", or "the books for 3 and 4 players". */
export const booksFor = (players: number[]): string =>
  `the ${players.length > 1 ? 'books' : 'book'} for ${listed(players.map(String))} players`;

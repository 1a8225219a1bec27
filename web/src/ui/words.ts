// Counting and listing, for labels.

import { messageOf } from '../api/http';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** One of the engine's clauses, as a sentence. */
export const sentence = (cause: string): string => `${cause.charAt(0).toUpperCase()}${messageOf(cause.slice(1))}.`;

export const shortDate = (time: number): string =>
  new Date(time).toLocaleString('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

// Counting and listing, for labels.

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** One of the engine's clauses, as a sentence. */
export const sentence = (cause: string): string =>
  `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/`([^`]*)`/g, '“$1”')}.`;

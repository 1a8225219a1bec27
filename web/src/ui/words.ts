// Counting and listing, for labels.

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

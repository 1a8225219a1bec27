// Cards as the server counts them: by id.

export type Counts = Record<string, number>;

export const total = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** One entry for each card, with at most `most` of a kind. */
export const eachCard = (counts: Counts, most = Infinity): { id: string; copy: number; key: string }[] =>
  Object.entries(counts).flatMap(([id, count]) =>
    Array.from({ length: Math.min(count, most) }, (_, copy) => ({ id, copy, key: `${id}#${copy}` })),
  );

// A path names a value in an edition, as the engine's errors do: `story[3].count`, or `deck.golden-egg`.

/** Whether `path` is `outer`, or a part of it. */
export const isInside = (path: string, outer: string): boolean =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

export const keysOf = (path: string): string[] => path.match(/[^.[\]]+/g) ?? [];

export const valueAt = (root: unknown, path: string): unknown =>
  keysOf(path).reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);

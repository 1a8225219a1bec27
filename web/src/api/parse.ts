// Reads the server's JSON.

/** Objects come with no prototype: many are keyed by an edition's ids, and a card may be called `constructor`. */
export const parse = <T>(text: string): T =>
  JSON.parse(text, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value) ? Object.assign(Object.create(null), value) : value,
  ) as T;

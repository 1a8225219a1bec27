// Reads the server's JSON.

import { Message, type Argument } from '../words/message';

/** Objects come with no prototype: many are keyed by an edition's ids, and a card may be called `constructor`. */
function revive(_: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  const args = value as Record<string, Argument>;
  return typeof args.$ === 'string' ? new Message(args.$, args) : Object.assign(Object.create(null), value);
}

export const parse = <T>(text: string): T => JSON.parse(text, revive) as T;

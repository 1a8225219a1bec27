// The engine's faults in an edition or a record, which are in English whatever the page's language.

import { requoted } from '../api/http';
import type { FieldFault } from '../api/wire';
import { keysOf } from './paths';

/** One of the engine's clauses, as a sentence. */
export const sentence = (cause: string): string =>
  requoted(cause).replace(/^./, (first) => first.toUpperCase()) + (cause.endsWith('?') ? '' : '.');

/** A clause that begins with "must" leans on its path, which an owner never sees, so it is given a subject. */
export function faultSentence({ path, cause }: FieldFault, subjects: Record<string, string>): string {
  const subject = keysOf(path).reduce((found, key) => subjects[key] ?? found, 'this');
  return sentence(cause.startsWith('must ') ? `${subject} ${cause}` : cause);
}

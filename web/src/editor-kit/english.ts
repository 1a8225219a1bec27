// The engine's faults in an edition or a record, which are in English whatever the page's language.

import { requoted } from '../api/http';

/** One of the engine's clauses, as a sentence. */
export const sentence = (cause: string): string => `${cause.charAt(0).toUpperCase()}${requoted(cause.slice(1))}.`;

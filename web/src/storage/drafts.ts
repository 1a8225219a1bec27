// What has been chosen at a table and not yet sent, kept in this tab so that a reload loses none of it.

import * as v from 'valibot';
import { loadSession, saveSession } from './local';

const Draft = v.object({
  /** Its steps, in notation. */
  steps: v.array(v.string()),
  /** What is picked or selected after them. */
  taps: v.array(v.object({ spot: v.string(), copy: v.number() })),
  /** The button that a stepper is on. */
  amount: v.nullable(v.string()),
});
export type SavedDraft = v.InferOutput<typeof Draft>;

/** `question` names what it answers. A draft is of no use for any other. */
export const saveDraft = (id: string, question: string, draft: SavedDraft): void =>
  saveSession(`draft.${id}`, { question, ...draft });

export const loadDraft = (id: string, question: string): SavedDraft | null =>
  loadSession(`draft.${id}`, v.object({ ...Draft.entries, question: v.literal(question) }));

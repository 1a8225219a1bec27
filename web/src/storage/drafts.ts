// What has been chosen at a table and not yet sent, kept in this tab so that a reload loses none of it.

import { loadSession, saveSession } from './session';

export interface SavedDraft {
  /** Its steps, in notation. */
  steps: string[];
  /** What is picked or selected after them. */
  taps: { spot: string; copy: number }[];
  /** The button that a stepper is on. */
  amount: string | null;
}

/** `question` names what it answers. A draft is of no use for any other. */
export const saveDraft = (id: string, question: string, draft: SavedDraft): void =>
  saveSession(`draft.${id}`, { question, ...draft });

export function loadDraft(id: string, wanted: string): SavedDraft | null {
  const { question, steps, taps, amount } = { ...(loadSession(`draft.${id}`) as Record<string, unknown> | null) };
  if (question !== wanted || !Array.isArray(steps) || !Array.isArray(taps)) return null;
  return {
    steps: steps.filter((step) => typeof step === 'string'),
    taps: taps.filter((tap) => typeof tap?.spot === 'string' && typeof tap.copy === 'number'),
    amount: typeof amount === 'string' ? amount : null,
  };
}

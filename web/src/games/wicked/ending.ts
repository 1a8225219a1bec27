// How a game was lost.

import type { Told } from '../../api/wire';

/** By the kind of the Wizard's last step: the kinds of event that can have caused it, and what they did. */
const LAST_STEPS: Record<string, { causes: string[]; outcome: string }> = {
  'wizard-stamp': { causes: ['traded'], outcome: 'Its stamp took the Wizard to the end.' },
  'wizard-city': { causes: ['city', 'dealt-to-city'], outcome: 'The full city took the Wizard to the end.' },
  'wizard-forward': { causes: ['wizard-card', 'bonus'], outcome: 'That took him to the end.' },
};

/** The deed that lost the game and what came of it, from a log that ends in the loss. */
export function howItWasLost(log: Told[]): string {
  const step = LAST_STEPS[log.at(-2)?.kind ?? ''];
  const cause = log.filter(({ kind }) => step?.causes.includes(kind)).at(-1);
  return step && cause ? `${cause.text} ${step.outcome}` : (log.at(-1)?.text ?? '');
}

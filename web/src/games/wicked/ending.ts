// How a game was lost.

import type { Told } from '../../api/wire';
import { m, type Words } from '../../words/message';

/** By the kind of the Wizard's last step: the kinds of event that can have caused it, and what they did. */
const LAST_STEPS: Record<string, { causes: string[]; outcome: Words }> = {
  'wizard-stamp': { causes: ['traded'], outcome: m.wk_ui_lost_to_stamp() },
  'wizard-city': { causes: ['city', 'dealt-to-city'], outcome: m.wk_ui_lost_to_city() },
  'wizard-forward': { causes: ['wizard-card', 'bonus'], outcome: m.wk_ui_lost_to_card() },
};

/** The deed that lost the game and what came of it, from a log that ends in the loss. */
export function howItWasLost(log: Told[]): string {
  const step = LAST_STEPS[log.at(-2)?.kind ?? ''];
  const cause = log.filter(({ kind }) => step?.causes.includes(kind)).at(-1);
  return step && cause ? `${cause.text} ${step.outcome}` : String(log.at(-1)?.text ?? '');
}

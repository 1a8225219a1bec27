// A daily deal in emoji: the race between the story and the Wizard, in the order that it was run. It tells of no card.

import type { Told } from '../../api/wire';

/** By the kind of event. */
const EMOJI: Record<string, string> = {
  chapter: '📗',
  'wizard-city': '🎈',
  'wizard-stamp': '🎈',
  'wizard-forward': '🎈',
};

export const picture = (log: Told[]): string => log.map(({ kind }) => EMOJI[kind] ?? '').join('');

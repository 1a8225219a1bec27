// The options of a table: which are allowed, and what they are called.

import type { OzPieces } from '../../api/wire';
import { upTo, type OptionRules } from '../options';
import { m } from '../../words/message';
import { levelOf } from './levels';

export const options: OptionRules<OzPieces> = {
  fit: ({ pieces }, { wizard_start, head_start, city }) => ({
    wizard_start: upTo(pieces.track_end - 1, wizard_start),
    head_start: upTo(pieces.magic_supply, head_start),
    city: city === 'last-resort' ? city : undefined,
  }),

  words(catalog, options) {
    const { wizard_start = 1, head_start, city } = options;
    const level = levelOf(catalog, options);
    const steps = m.front_wicked_steps({ count: catalog.pieces.track_end - Number(wizard_start) });
    const custom = [steps, ...(head_start ? [m.front_wicked_head_start({ count: Number(head_start) })] : [])];
    return [...(level ? [level.name] : custom), ...(city === 'last-resort' ? [m.front_wicked_last_resort()] : [])];
  },
};

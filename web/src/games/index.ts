// The one list of games. Only the box lid and the names of its options load with the front page.

import type { Shipped } from '../api/edition';
import type { AnyGame } from '../table/game';
import { Failure, m, type Words } from '../words/message';
import goldenTicketLid from './golden-ticket/art/cover.svg';
import { options as goldenTicketOptions } from './golden-ticket/choices';
import { EVEN } from './golden-ticket/even';
import type { OptionRules } from './options';
import wickedLid from './wicked/art/cover.svg';
import { options as wickedOptions } from './wicked/choices';

export interface Box {
  id: string;
  /** The small words above the name on the lid. */
  kicker: Words;
  name: Words;
  pitch: Words;
  /** The most players. */
  most: number;
  facts: Words[];
  lid: string;
  /** The lid's typeface, with its size in hundredths of the lid's width, and the colour of the box's sides. */
  font: { family: string; size: number };
  color: string;
  /** For the one-click start: your character, then the bots'. */
  cast: string[];
  options: OptionRules<unknown>;
  load: () => Promise<{ default: AnyGame }>;
  /** Whether its editor has `parts`, by which an owner types in the box from empty. */
  typedIn?: boolean;
  second?: Shipped;
}

export const BOXES: Box[] = [
  {
    id: 'golden-ticket',
    kicker: m.front_gt_kicker(),
    name: m.front_gt_name(),
    pitch: m.front_gt_pitch(),
    most: 5,
    facts: [m.front_gt_rivals(), m.front_gt_secret_hands()],
    lid: goldenTicketLid,
    font: { family: 'Chicle', size: 13 },
    color: '#46206b',
    cast: ['charlie', 'veruca', 'augustus'],
    options: goldenTicketOptions,
    load: () => import('./golden-ticket'),
    second: EVEN,
  },
  {
    id: 'wicked',
    kicker: m.front_wicked_kicker(),
    name: 'Wicked',
    pitch: m.front_wicked_pitch(),
    most: 4,
    facts: [m.front_wicked_one_team(), m.front_wicked_open_cards()],
    lid: wickedLid,
    font: { family: 'Limelight', size: 12 },
    color: '#0a4a35',
    cast: ['elphaba', 'glinda'],
    options: wickedOptions,
    load: () => import('./wicked'),
    typedIn: true,
  },
];

export const boxOf = (id: string): Box | undefined => BOXES.find((box) => box.id === id);

export function knownBox(id: string): Box {
  const box = boxOf(id);
  if (!box) throw new Failure(m.front_no_such_game());
  return box;
}

export const loadGame = async (id: string): Promise<AnyGame> => (await knownBox(id).load()).default;

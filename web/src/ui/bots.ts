// The bots, in a player's words.

import type { SeatInfo } from '../api/wire';
import { BRISK, LEISURELY, STEADY } from '../storage/setups';
import { m, type Words } from '../words/message';

/** Weakest first. */
export const LEVELS = [
  { value: 'random', label: m.lobby_bot_silly(), about: m.lobby_bot_silly_about() },
  { value: 'casual', label: m.lobby_bot_casual(), about: m.lobby_bot_casual_about() },
  { value: 'strong', label: m.lobby_bot_strong(), about: m.lobby_bot_strong_about() },
  { value: 'expert', label: m.lobby_bot_expert(), about: m.lobby_bot_expert_about() },
];

/** The bot that plays a seat. */
export const aBot = ({ bot, standing_in }: SeatInfo): Words =>
  standing_in ? m.lobby_bot_standing_in() : m.lobby_bot_at_seat({ level: bot ?? '' });

/** A bot's pause, in milliseconds. */
export const PACES = [
  { value: LEISURELY, label: m.lobby_pace_leisurely() },
  { value: STEADY, label: m.lobby_pace_steady() },
  { value: BRISK, label: m.lobby_pace_brisk() },
];

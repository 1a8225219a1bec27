// The path of puzzles through the storybook.

import type { Puzzles } from '../../table/game';
import { m } from '../../words/message';
import { art } from './art';

export const puzzles: Puzzles = {
  goal: m.wk_puzzle_goal,
  rules: m.wk_puzzle_rules(),
  reading: { spot: 'book', label: m.wk_puzzle_read_ahead() },
  ideas: {
    trades: { title: m.wk_idea_trades(), about: m.wk_idea_trades_about(), picture: art('chapters/0') },
    colour: { title: m.wk_idea_colour(), about: m.wk_idea_colour_about(), picture: art('chapters/1') },
    wild: { title: m.wk_idea_wild(), about: m.wk_idea_wild_about(), picture: art('stories/wild') },
    bonus: { title: m.wk_idea_bonus(), about: m.wk_idea_bonus_about(), picture: art('chapters/3') },
    rescue: { title: m.wk_idea_rescue(), about: m.wk_idea_rescue_about(), picture: art('chapters/4') },
    room: { title: m.wk_idea_room(), about: m.wk_idea_room_about(), picture: art('chapters/2') },
    wizard: { title: m.wk_idea_wizard(), about: m.wk_idea_wizard_about(), picture: art('wizard/behind-the-curtain') },
    masters: { title: m.wk_idea_masters(), about: m.wk_idea_masters_about(), picture: art('chapters/5') },
  },
};

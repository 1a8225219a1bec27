// The path of puzzles through the town.

import type { Puzzles } from '../../table/game';
import { m } from '../../words/message';
import { art } from './art';

export const puzzles: Puzzles = {
  goal: m.gt_puzzle_goal,
  rules: m.gt_puzzle_rules(),
  ideas: {
    places: { title: m.gt_idea_places(), about: m.gt_idea_places_about(), picture: art('places/2') },
    'last-card': { title: m.gt_idea_last_card(), about: m.gt_idea_last_card_about(), picture: art('places/7') },
    pairs: { title: m.gt_idea_pairs(), about: m.gt_idea_pairs_about(), picture: art('places/6') },
    sweeps: { title: m.gt_idea_sweeps(), about: m.gt_idea_sweeps_about(), picture: art('places/4') },
    wonka: { title: m.gt_idea_wonka(), about: m.gt_idea_wonka_about(), picture: art('places/3') },
    charlie: { title: m.gt_idea_charlie(), about: m.gt_idea_charlie_about(), picture: art('places/5') },
    mike: { title: m.gt_idea_mike(), about: m.gt_idea_mike_about(), picture: art('places/9') },
    'side-b': { title: m.gt_idea_side_b(), about: m.gt_idea_side_b_about(), picture: art('places/8') },
    masters: { title: m.gt_idea_masters(), about: m.gt_idea_masters_about(), picture: art('places/1') },
  },
};

### Puzzles: the path, the goal above the table, and help.
### Numbers: $all $gained $goal $number $solved

## The path

puzzle_all = All puzzles
puzzle_number = Puzzle { $number }
puzzle_number_solved = Puzzle { $number }, solved
puzzle_number_helped = Puzzle { $number }, solved with help
puzzle_progress = Solved: { $solved } of { $all }
puzzle_go_on = Play puzzle { $number }
puzzle_key = A star is for a puzzle solved alone, and a tick for one solved with help.
puzzle_our_cards = Puzzles always use our own edition, some of whose cards are stand-ins.
puzzle_who = Who is solving?
puzzle_no_name = No name
puzzle_new_name = Another name
puzzle_keep_mine = What is solved so far is mine

## At the table. $gained and $goal count bars, or magic.

puzzle_solved = Solved!
puzzle_solved_with_help = Solved, with help!
puzzle_missed = That made { $gained }, and there is a way to get { $goal }.
puzzle_out_of_reach = The goal is out of reach from here. Take something back.
puzzle_start_again = Start again
puzzle_next = Next puzzle

## Help

puzzle_help = Help
puzzle_begin = Let me try
puzzle_nudge = Point at my next move
puzzle_help_is_marked = With help, a puzzle earns a tick in place of a star.
puzzle_show_answer = Show the answer
puzzle_answer = The answer
puzzle_guide_me = Guide me through it

## Golden Ticket. Each stretch of the path has a title, and a sentence on what it teaches.

gt_puzzle_goal =
    { $goal ->
        [one] Get { $goal } bar this turn
       *[other] Get { $goal } bars this turn
    }
gt_puzzle_rules = You have one turn: two actions. You never need a lucky card, and you can undo anything. Tap a player or the discards for a close look.
gt_idea_places = Around the town
gt_idea_places_about = Discard any card to walk one step. Some places turn money into bars.
gt_idea_last_card = The last card
gt_idea_last_card_about = Some cards pay only as the last in your hand, so get rid of the others first.
gt_idea_pairs = Two at once
gt_idea_pairs_about = Some cards can be played together with their twin, and that takes only one action.
gt_idea_sweeps = Under the mat
gt_idea_sweeps_about = A card that you play goes under your mat, and can be swept in the same turn.
gt_idea_wonka = Meeting Wonka
gt_idea_wonka_about = End your turn where Wonka stands, and he gives you a bar.
gt_idea_charlie = Charlie’s step
gt_idea_charlie_about = After each sweep Charlie takes a free step, and can use the new place too.
gt_idea_mike = Mike’s third action
gt_idea_mike_about = When Mike plays Rowdy cards for both actions, he gets a third.
gt_idea_side_b = Side B
gt_idea_side_b_about = The town is turned over, and every place is different. Tap one to read it.
gt_idea_masters = The factory’s finest
gt_idea_masters_about = Anything that you have learnt may be needed. Work back from where the most bars are.

## Wicked

wk_puzzle_goal = Gain { $goal } magic
wk_puzzle_rules = You have two cards to play. At any point you may trade anyone’s sets, and complete chapters. Magic that you spend counts towards the goal. Tap the deck to see the discards.
wk_puzzle_read_ahead = Read the chapters
wk_idea_trades = The next box
wk_idea_trades_about = A set is worth more at each box, so add your cards before you trade.
wk_idea_colour = Your colour
wk_idea_colour_about = A set in its board’s own colour earns 1 extra magic.
wk_idea_wild = The Wild
wk_idea_wild_about = A Wild fits any set. Put it where one card makes the most difference.
wk_idea_room = Making room
wk_idea_room_about = A trade frees an area, and you can start a new set there at once.
wk_idea_bonus = Turning the page
wk_idea_bonus_about = Completing a chapter takes no card, and its bonus can bring more magic.
wk_idea_rescue = A helping hand
wk_idea_rescue_about = Some bonuses trade a small set, or grow one from the discards. A set that you trade goes to the discards too.
wk_idea_wizard = Ahead of the Wizard
wk_idea_wizard_about = Each stamp moves the Wizard, and he must not reach the end. A bonus can hold him off.
wk_idea_masters = The last pages
wk_idea_masters_about = Anything that you have learnt may be needed. Read the coming chapters first: the order is everything.

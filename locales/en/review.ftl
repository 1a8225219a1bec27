### Looking back over a game: its replay, and the coach's review of it.
### Numbers: $count $number $sound $choices

## A replay

# A noun: a finished game, shown again move by move. It is a title, and a button of about 10 letters.
replay_title = Replay
# A noun. The name of the slider that goes through the moves.
replay_slider = Move
replay_back = Back one move
replay_forward = Forward one move
# As on a video player.
replay_play = Play
replay_pause = Pause
# A record is the file that holds a game's moves.
replay_download = Download the record
# A noun. A button of about 10 letters, which downloads that file.
replay_record = Record
# A noun and its number, as a heading.
replay_move_number = Move { $number }
# A button after the first things that happened in a move, which shows the other $count. English needs no plural here.
replay_more_events = And { $count } more…
# $move is a sentence on the move that was made in the game.
replay_played = Played: { $move }
# $move is a sentence on the next move in the replay.
replay_coming_up = Coming up: { $move }
# A sentence follows, on a better move.
replay_better = Better:
replay_link_damaged = The record in this link is damaged. Check that the whole link was copied.
replay_link_too_large = The record in this link is larger than the limit of 4 MB.

## Playing on

# A button of about 8 letters: start a real game from the move that is shown.
replay_play_on = Play on
replay_play_on_from = Play on from move { $number }
# They will not be as they were in the game that is being replayed.
replay_fresh_luck = The cards and dice to come will fall afresh.
replay_next_game = The next game
replay_others_again = The others are playing again.
# A button of about 12 letters.
replay_join_them = Join them

## The review

# A noun. A button of about 10 letters, which opens the coach's review.
review_open = Review
# The review's heading. "It" is the game.
review_title = How it went
review_working = The coach is going through the game…
# The name of a row of buttons, one for each player.
review_whose_game = Whose game
review_proud = A move to be proud of
# A heading over moves that could have been better.
review_worth_another_try = Worth another try
review_nothing_to_try = Nothing to try again
review_much_the_same = The coach would have played much the same.
review_try_move = Try move { $number } again
review_sound_choices =
    { $choices ->
        [one] { $sound } of { $choices } choice was as good as the coach’s, judged on what { $name } could see.
       *[other] { $sound } of { $choices } choices were as good as the coach’s, judged on what { $name } could see.
    }

## Trying a move again

# The name of the panel in which a move is tried again.
review_try_again = Try again
review_find_better = Find a better move.
# $move is a sentence on the move that was made.
review_in_the_game = In the game: { $move }
# A button of about 12 letters: show the answer.
review_show_me = Show me
# A button: put down the card that was picked.
review_cancel = Cancel

## The charts

review_charts = The charts
# A chart's caption.
review_chance =
    { $game ->
        [wicked] The chance of winning
       *[golden-ticket] The chance of a Golden Ticket
    }
# That chart, for a screen reader. $name is a player or the team. $from and $to are percentages, such as "54%".
review_chance_told =
    { $game ->
        [wicked] { $name }: the chance of winning was { $from } at first, and { $to } at the end.
       *[golden-ticket] { $name }: the chance of a Golden Ticket was { $from } at first, and { $to } at the end.
    }
# The chart's key: the dotted lines are the other players'.
review_dotted = dotted: the others
# The left end of the chart's axis: when the cards were dealt.
review_axis_start = the deal
# Its right end. "Move" is a noun.
review_axis_end = move { $number }
review_turning_points = Turning points
# What changed someone's chance, and that chance before and after, as percentages such as "54%".
review_turning_point =
    { $cause ->
        [choice] A choice: { $from } → { $to }
        [rivals] A rival’s mistake: { $from } → { $to }
       *[luck] Luck: { $from } → { $to }
    }
review_skill_and_luck = Skill and luck
# This and the next two label the rows of a chart, in about 18 letters.
review_own_choices = Own choices
review_rivals_mistakes = Rivals’ mistakes
review_luck = Luck
# What that chart's numbers count: spaces on the Wizard's track, or chocolate bars. "Beside" is "compared with".
review_unit =
    { $game ->
        [wicked] In Wizard spaces, beside the coach’s play with ordinary luck.
       *[golden-ticket] In bars, beside the coach’s play with ordinary luck.
    }

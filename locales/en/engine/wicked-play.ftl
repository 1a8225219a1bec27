### Wicked in play. $who, $owner and $name are players. $card is one card and $story is what a set is made of: each is
### a name, which may be an owner's own, so that neither its gender nor its number is known.
### Numbers: $magic $cards $count $size $area $chapter $cost $filled $spaces $steps $next $sets $wasted $most

## One Wild card, as $card. A set of only Wilds has `wk_story_wild` as its $story.

wk_one_wild = a Wild

## The question, in two short lines at most. Whoever is asked reads `ask`, and the others read `wait`.

wk_ask_play = Your turn: play { $cards } cards
wk_wait_play = { $name } is playing { $cards } cards
wk_ask_last_card = Your turn: play the last card
wk_wait_last_card = { $name } is playing the last card
wk_ask_one_more = Play 1 more card
wk_wait_one_more = { $name } is playing 1 more card
wk_ask_bonus = Choose a bonus for the group
wk_wait_bonus = The group is choosing a bonus
wk_ask_lose = Choose which set to lose
wk_wait_lose = { $name } is choosing a set to lose
wk_ask_pick = Choose a set to lose
wk_wait_pick = The group is choosing a set to lose
wk_ask_trade_early = Choose a set to trade early
wk_wait_trade_early = The group may trade a set early
wk_ask_grow = Choose a set to grow by up to { $most }
wk_wait_grow = The group may grow a set
wk_ask_trade_extra = Choose a set to trade for { $magic } extra magic
wk_wait_trade_extra = The group is choosing a set to trade for { $magic } extra magic
wk_ask_trim =
    { $cards ->
        [one] Choose a set to lose { $cards } card
       *[other] Choose a set to lose { $cards } cards
    }
wk_wait_trim_own =
    { $cards ->
        [one] { $name } is choosing a set to lose { $cards } card
       *[other] { $name } is choosing a set to lose { $cards } cards
    }
wk_wait_trim =
    { $cards ->
        [one] The group is choosing a set to lose { $cards } card
       *[other] The group is choosing a set to lose { $cards } cards
    }
wk_ask_move =
    { $count ->
        [one] Choose a set to move a card from
       *[other] Choose a set to move a card from ({ $count } moves left)
    }
wk_wait_move = The group is choosing a set to move a card from
wk_ask_swap = Choose a set to swap or give away
wk_wait_swap = The group is choosing a set to swap or give away
wk_ask_discard =
    { $cards ->
        [one] Choose { $cards } card to discard
       *[other] Choose { $cards } cards to discard
    }
wk_wait_discard =
    { $cards ->
        [one] The group is choosing { $cards } card to discard
       *[other] The group is choosing { $cards } cards to discard
    }
wk_ask_send =
    { $cards ->
        [one] Choose { $cards } card for the Emerald City
       *[other] Choose { $cards } cards for the Emerald City
    }
wk_wait_send =
    { $cards ->
        [one] The group is choosing { $cards } card for the Emerald City
       *[other] The group is choosing { $cards } cards for the Emerald City
    }
wk_ask_by_hand = Do as the card says, by hand
wk_wait_by_hand = The group is playing a card by hand
wk_prompt_lost = The Wizard has won this time

## What a bot says. It has no gender.

wk_last_call = { $name } is about to fill the city. Trade a set first?
wk_cue_page = { $name } is waiting for you to turn the page. Tap the storybook!
wk_excuse_only_card = Sorry, it is the only card left.
wk_excuse_too_dear = Sorry! Leaving { $card } would cost us too much.
wk_excuse_nothing_fits = Nothing fits my sets, so I’m filling the city.

## A set or an area, as $set and $target below

wk_set_of =
    { PERSON($owner) ->
        [you] your “{ $story }” set of { $size }
       *[other] { $owner }’s “{ $story }” set of { $size }
    }
wk_some_set_of =
    { PERSON($owner) ->
        [you] your set
       *[other] { $owner }’s set
    }
wk_area_of =
    { PERSON($owner) ->
        [you] your area { $area }
       *[other] { $owner }’s area { $area }
    }

## Moves. They stand on buttons, and open the coach's advice.

wk_move_start = Start a set with { $card }
wk_move_add_same =
    { PERSON($owner) ->
        [you] Add { $card } to your set of { $size }
       *[other] Add { $card } to { $owner }’s set of { $size }
    }
wk_move_add = Add { $card } to { $set }
wk_move_city = Send { $card } to the Emerald City
wk_move_trade = Trade { $set }
wk_move_trade_early = Trade { $set } early
wk_move_complete = Complete chapter { $chapter }
wk_move_lose = Lose { $set }
wk_move_grow = Grow { $set }
# Take cards off it.
wk_move_trim = Trim { $set }
wk_move_discard = Discard { $card }
wk_move_set = Move { $set } to { $target }
wk_move_swap = Swap { $set } with { $target }
wk_move_card = Move { $card } from { $set } to { $target }
wk_move_done = Done
wk_move_decline = No thanks

## What a move would do. These are tags of two or three words, which stand in a row with commas between.

wk_gist_wilds =
    { $count ->
        [one] { $count } Wild
       *[other] { $count } Wilds
    }
# A set's cards, and how many its next box needs.
wk_gist_progress = { $size } of { $next }
wk_gist_worth = worth { $magic } magic
# The city's spaces.
wk_gist_fills = fills { $filled } of { $spaces }
wk_gist_magic = +{ $magic } magic
wk_gist_lose_magic = −{ $magic } magic
wk_gist_uses_pardon = uses a pardon
wk_gist_pardon = +1 pardon
wk_gist_wizard_on = Wizard +{ $steps }
wk_gist_wizard_back = Wizard −{ $steps }
# From the city.
wk_gist_clears =
    { $cards ->
        [one] clears { $cards } card
       *[other] clears { $cards } cards
    }
wk_gist_sets_move = the sets move on
wk_gist_new_cards =
    { $cards ->
        [one] { $cards } new card
       *[other] { $cards } new cards
    }
wk_gist_draws =
    { $cards ->
        [one] draws { $cards } card
       *[other] draws { $cards } cards
    }
wk_gist_returned =
    { $cards ->
        [one] { $cards } card back in the hand
       *[other] { $cards } cards back in the hand
    }
wk_gist_plays =
    { $count ->
        [one] +{ $count } play
       *[other] +{ $count } plays
    }
# $gist is another tag.
wk_gist_grows =
    { $cards ->
        [one] +{ $cards } card: { $gist }
       *[other] +{ $cards } cards: { $gist }
    }
wk_gist_wins = wins the game!
wk_gist_loses_sets =
    { $sets ->
        [one] loses { $sets } set
       *[other] loses { $sets } sets
    }
wk_gist_loses_cards =
    { $cards ->
        [one] loses { $cards } card
       *[other] loses { $cards } cards
    }
wk_gist_sets_gain =
    { $cards ->
        [one] the sets gain { $cards } card
       *[other] the sets gain { $cards } cards
    }
wk_gist_discards =
    { $cards ->
        [one] discards { $cards } card
       *[other] discards { $cards } cards
    }
wk_gist_city_gains =
    { $cards ->
        [one] the city gains { $cards } card
       *[other] the city gains { $cards } cards
    }
wk_gist_wizard_card = a Wizard card
wk_gist_could_trade =
    { $sets ->
        [one] { $sets } set could be traded
       *[other] { $sets } sets could be traded
    }
wk_gist_could_grow =
    { $sets ->
        [one] { $sets } set could grow
       *[other] { $sets } sets could grow
    }
wk_gist_choice_of_losses = a choice of sets to lose
wk_gist_by_hand = played by hand
wk_gist_choice = a choice to make
wk_gist_nothing = does nothing

wk_warning_city = This fills the city: the Wizard moves, and a Wizard card is turned over.
wk_warning_supply = You can hold only { $magic } magic, so { $wasted } would be lost.

## Why an effect does nothing. Each is a tag, or follows a colon.

wk_futile_no_magic = there is no magic to lose
wk_futile_no_small_set = no set is short of its first box
wk_futile_no_ready_set = no set has reached its first box
wk_futile_first_space = the Wizard is on the first space
wk_futile_wizard_deck = the Wizard’s deck has run out
wk_futile_no_own_set = the current player has no set
wk_futile_no_stamp = no set has a stamp
wk_futile_no_wild = no set has a Wild
wk_futile_no_discards = no set has its story among the discards
wk_futile_no_fit = no card of a set fits anywhere else
wk_futile_empty_hand = the hand is empty
wk_futile_empty_deck = there is no card to draw
wk_futile_plays = a turn can have no more plays
wk_futile_empty_city = the city is empty
wk_futile_no_set = nobody has a set

## Why a tap does nothing. "It" is the set that was tapped.

wk_cannot_afford = This chapter costs { $cost } magic, and you have { $magic }.
wk_cannot_city = At this table the city is only for when no card fits your board.
wk_cannot_other_board = Cards go on your own board, or to the city.
wk_cannot_other_story = Only “{ $story }” cards and Wilds go on that set.
wk_cannot_trade_wilds = A set of only Wilds cannot be traded.
wk_cannot_trade_yet =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] It needs { $cards } more card before you can trade it.
           *[other] It needs { $cards } more cards before you can trade it.
        }
       *[other] { $cards ->
            [one] It needs { $cards } more card before { $owner } can trade it.
           *[other] It needs { $cards } more cards before { $owner } can trade it.
        }
    }
wk_cannot_trade_early = It has reached its first box already.
wk_cannot_trade_extra = It has not reached its first box.
wk_cannot_grow = None of its story is among the discards.
wk_cannot_not_largest = It is not one of the largest.
wk_cannot_not_smallest = It is not one of the smallest.
wk_cannot_other_owner =
    { PERSON($owner) ->
        [you] It must be one of your sets.
       *[other] It must be one of { $owner }’s sets.
    }
wk_cannot_fit_anywhere = None of its cards fits anywhere else.
wk_cannot_same_player = It must go to another player.
wk_cannot_fit = None of its cards fits on that set.

## What happened. $text is what a card says, in whole sentences.

wk_told_began = The storybook opened.
wk_told_round =
    { PERSON($who) ->
        [you] You began a new round.
       *[other] { $who } began a new round.
    }
wk_told_drew_one =
    { PERSON($who) ->
        [you] You drew { $card }.
       *[other] { $who } drew { $card }.
    }
wk_told_drew =
    { PERSON($who) ->
        [you] You drew { $cards } cards.
       *[other] { $who } drew { $cards } cards.
    }
wk_told_reshuffled = The discards were shuffled into a new deck.
wk_told_started =
    { PERSON($who) ->
        [you] You started a set with { $card }.
       *[other] { $who } started a set with { $card }.
    }
wk_told_added_wild =
    { PERSON($who) ->
        [you] You added a Wild to your “{ $story }” set, making { $size }.
       *[other] { $who } added a Wild to their “{ $story }” set, making { $size }.
    }
wk_told_added =
    { PERSON($who) ->
        [you] You added { $card } to a set, making { $size }.
       *[other] { $who } added { $card } to a set, making { $size }.
    }
wk_told_sent =
    { PERSON($who) ->
        [you] You sent { $card } to the Emerald City ({ $filled } of { $spaces }).
       *[other] { $who } sent { $card } to the Emerald City ({ $filled } of { $spaces }).
    }
wk_told_traded_own =
    { PERSON($who) ->
        [you] You traded your “{ $story }” set of { $size } for { $magic } magic.
       *[other] { $who } traded their “{ $story }” set of { $size } for { $magic } magic.
    }
wk_told_traded =
    { PERSON($who, $owner) ->
        [you-other] You traded { $owner }’s “{ $story }” set of { $size } for { $magic } magic.
        [other-you] { $who } traded your “{ $story }” set of { $size } for { $magic } magic.
       *[other-other] { $who } traded { $owner }’s “{ $story }” set of { $size } for { $magic } magic.
    }
# These three follow a trade.
wk_told_colour_bonus = That includes the colour bonus.
wk_told_stamped = It had a stamp.
wk_told_overflow = { $wasted } more magic would not fit.
wk_told_pardoned = A pardon kept the stamp from moving the Wizard.
# $steps is how far he is from the end of his track.
wk_told_wizard_city =
    { $steps ->
        [one] The full city moved the Wizard on: { $steps } step to go.
       *[other] The full city moved the Wizard on: { $steps } steps to go.
    }
wk_told_wizard_stamp =
    { $steps ->
        [one] The stamp moved the Wizard on: { $steps } step to go.
       *[other] The stamp moved the Wizard on: { $steps } steps to go.
    }
wk_told_wizard_on =
    { $steps ->
        [one] The Wizard moved on: { $steps } step to go.
       *[other] The Wizard moved on: { $steps } steps to go.
    }
wk_told_wizard_back =
    { $steps ->
        [one] The Wizard fell back: { $steps } step to go.
       *[other] The Wizard fell back: { $steps } steps to go.
    }
wk_told_wizard_city_end = The full city moved the Wizard on.
wk_told_wizard_stamp_end = The stamp moved the Wizard on.
wk_told_wizard_on_end = The Wizard moved on.
wk_told_wizard_card = Wizard card, { $title }: { $text }
wk_told_city_cleared = The Emerald City was emptied.
wk_told_completed =
    { PERSON($who) ->
        [you] You completed chapter { $chapter }, { $title }, for { $cost } magic.
       *[other] { $who } completed chapter { $chapter }, { $title }, for { $cost } magic.
    }
wk_told_bonus =
    { PERSON($who) ->
        [you] You chose a bonus: { $text }
       *[other] { $who } chose a bonus: { $text }
    }
wk_told_gained = The group gained { $magic } magic.
wk_told_lost_magic = The group lost { $magic } magic.
wk_told_lost_set =
    { PERSON($who) ->
        [you] You lost your “{ $story }” set of { $size }.
       *[other] { $who } lost their “{ $story }” set of { $size }.
    }
wk_told_trimmed =
    { PERSON($who) ->
        [you] You lost { $card } from a set.
       *[other] { $who } lost { $card } from a set.
    }
wk_told_sets_passed = Everyone’s sets moved to the next player.
wk_told_sets_passed_back = Everyone’s sets moved to the previous player.
wk_told_new_hand = The whole hand was discarded.
wk_told_pardon = The group gained a pardon for one stamp.
wk_told_grew =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] The discards gave your “{ $story }” set { $cards } card.
           *[other] The discards gave your “{ $story }” set { $cards } cards.
        }
       *[other] { $cards ->
            [one] The discards gave { $owner }’s “{ $story }” set { $cards } card.
           *[other] The discards gave { $owner }’s “{ $story }” set { $cards } cards.
        }
    }
# In these four, "that" is the bonus or the Wizard's card that has just been told of.
wk_told_moved_to_empty = That moved { $card } from { $set } to { $target }.
wk_told_moved = That moved { $card } from { $set } to { $target }, making { $size }.
wk_told_moved_set = That moved { $set } to { $target }.
wk_told_swapped = That swapped { $set } for { $target }.
wk_told_discarded = The hand lost { $card }.
wk_told_extra_plays =
    { PERSON($who) ->
        [you] { $count ->
            [one] You got { $count } extra play this turn.
           *[other] You got { $count } extra plays this turn.
        }
       *[other] { $count ->
            [one] { $who } got { $count } extra play this turn.
           *[other] { $who } got { $count } extra plays this turn.
        }
    }
wk_told_dealt_to_city = The deck dealt { $card } to the Emerald City ({ $filled } of { $spaces }).
wk_told_left_city = The Emerald City lost { $card }.
wk_told_city_returned =
    { $cards ->
        [one] The hand took back { $cards } card from the Emerald City.
       *[other] The hand took back { $cards } cards from the Emerald City.
    }
wk_told_applied = By hand: { $text }
wk_told_by_hand = That was all that the card asked for.
wk_told_by_hand_skipped = The card is played by hand, and was skipped.
wk_told_fizzled = Nothing happened: { $reason }.
wk_told_declined = The group let that chance go.
wk_told_won = The story is told. Everyone wins!
wk_told_out_of_cards = There were no cards left to draw. The game is lost.
wk_told_lost = The Wizard reached the end of his track. The game is lost.

## The recap: what the others did since the reader's last turn, in as few words as can be

# $numbers is a list of $count.
wk_recap_chapters =
    { PERSON($who) ->
        [you] { $count ->
            [one] You finished chapter { $numbers }.
           *[other] You finished chapters { $numbers }.
        }
       *[other] { $count ->
            [one] { $who } finished chapter { $numbers }.
           *[other] { $who } finished chapters { $numbers }.
        }
    }
wk_recap_traded_own =
    { PERSON($who) ->
        [you] { $sets ->
            [one] You traded a set for { $magic } magic.
           *[other] You traded { $sets } sets for { $magic } magic.
        }
       *[other] { $sets ->
            [one] { $who } traded a set for { $magic } magic.
           *[other] { $who } traded { $sets } sets for { $magic } magic.
        }
    }
wk_recap_traded =
    { PERSON($who, $owner) ->
        [you-other] { $sets ->
            [one] You traded { $owner }’s set for { $magic } magic.
           *[other] You traded { $sets } of { $owner }’s sets for { $magic } magic.
        }
        [other-you] { $sets ->
            [one] { $who } traded your set for { $magic } magic.
           *[other] { $who } traded { $sets } of your sets for { $magic } magic.
        }
       *[other-other] { $sets ->
            [one] { $who } traded { $owner }’s set for { $magic } magic.
           *[other] { $who } traded { $sets } of { $owner }’s sets for { $magic } magic.
        }
    }
wk_recap_grown =
    { $cards ->
        [one] You got { $cards } card from the discards.
       *[other] You got { $cards } cards from the discards.
    }
wk_recap_sent_one =
    { PERSON($who) ->
        [you] You sent { $card } to the city.
       *[other] { $who } sent { $card } to the city.
    }
wk_recap_sent =
    { PERSON($who) ->
        [you] You sent { $cards } cards to the city.
       *[other] { $who } sent { $cards } cards to the city.
    }
# $named is a list of one or two cards.
wk_recap_collected_named =
    { PERSON($who) ->
        [you] You collected { $named }.
       *[other] { $who } collected { $named }.
    }
wk_recap_collected_pair =
    { PERSON($who) ->
        [you] You collected { $card } ×2.
       *[other] { $who } collected { $card } ×2.
    }
wk_recap_collected =
    { PERSON($who) ->
        [you] You collected { $cards } cards.
       *[other] { $who } collected { $cards } cards.
    }
wk_recap_took_set =
    { PERSON($owner) ->
        [you] The Wizard took your “{ $story }” set.
       *[other] The Wizard took { $owner }’s “{ $story }” set.
    }
wk_recap_took_sets =
    { PERSON($owner) ->
        [you] The Wizard took { $sets } of your sets.
       *[other] The Wizard took { $sets } of { $owner }’s sets.
    }
wk_recap_trimmed =
    { PERSON($owner) ->
        [you] The Wizard trimmed your sets.
       *[other] The Wizard trimmed { $owner }’s sets.
    }
wk_recap_passed_sets = The Wizard passed everyone’s sets on.
wk_recap_took_magic = The Wizard took { $magic } magic.
wk_recap_new_hand = The Wizard blew the hand away.
wk_recap_gave_magic = The Wizard gave the group { $magic } magic.
wk_recap_moved =
    { $steps ->
        [one] The Wizard moved, with { $steps } step to go.
       *[other] The Wizard moved, with { $steps } steps to go.
    }
wk_recap_moved_for_stamp =
    { $steps ->
        [one] The Wizard moved for a stamped trade, with { $steps } step to go.
       *[other] The Wizard moved for a stamped trade, with { $steps } steps to go.
    }

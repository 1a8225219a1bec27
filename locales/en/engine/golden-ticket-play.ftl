### Golden Ticket in play. $who, $whom and $name are players, $card is a card's name, and $place is a place's.
### Numbers: $bars $cards $money $price $copies $count $shed $fewest $tickets $roll

## Amounts, which stand in lists

gt_amount_bars =
    { $bars ->
        [one] { $bars } bar
       *[other] { $bars } bars
    }
gt_amount_money = ${ $money }
gt_amount_cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
gt_amount_copies = { $card } ×{ $copies }

## What a sweep takes: $takes in the messages below

gt_takes_any = any { $cards } cards
gt_takes_mystery = { $cards } Mystery cards
gt_takes_any_mystery = one or more Mystery cards
gt_takes_sweet = { $cards } Sweet cards
gt_takes_sweet_twins = { $cards } matching Sweet cards
gt_takes_some_rowdy = { $fewest } to { $cards } Rowdy cards
gt_takes_different_rowdy = { $cards } different Rowdy cards

## The question, in two short lines at most. Whoever is asked reads `ask`, and the others read `wait`.

gt_prompt_over = The game is over
gt_ask_discard =
    { $cards ->
        [one] Choose { $cards } card to discard
       *[other] Choose { $cards } cards to discard
    }
gt_wait_discard =
    { $cards ->
        [one] { $name } is choosing { $cards } card to discard
       *[other] { $name } is choosing { $cards } cards to discard
    }
gt_ask_first_action = Your turn: choose a card
gt_ask_first_refill = Your turn: refill your hand
gt_ask_first_pass = Your turn: with nothing to draw, you must pass
gt_wait_first_action = { $name } is taking a turn
# One more action.
gt_ask_second_action = One more: choose a card
gt_ask_second_refill = One more: refill your hand
gt_ask_second_pass = One more: with nothing to draw, you must pass
gt_wait_second_action = { $name } has one more action
gt_ask_third_action = Two Rowdy cards! Take a third action?
gt_wait_third_action = { $name } may take a third action
gt_ask_corner = Choose a free corner to float to
gt_ask_two_steps = Choose a place two steps away, or stay
gt_ask_next_door = Choose a place next door
gt_ask_anywhere = Choose any other place
gt_wait_go = { $name } is choosing where to go
gt_ask_wander = Your sweep earns a free step. Where to?
gt_wait_wander = { $name } may take a free step
gt_ask_aim = Choose who puts { $bars } bars back
gt_wait_aim = { $name } is aiming an Exploding Candy
gt_ask_treat = Choose who gets a free bar
gt_wait_treat = { $name } is choosing who gets a bar
gt_ask_block = { $name } threw an Exploding Candy at you!
gt_wait_block = { $name } may block the Exploding Candy
gt_ask_sizzle =
    { $cards ->
        [one] Choose { $cards } card to lose to the Sizzler
       *[other] Choose { $cards } cards to lose to the Sizzler
    }
gt_wait_sizzle =
    { $cards ->
        [one] { $name } is choosing { $cards } card to lose to the Sizzler
       *[other] { $name } is choosing { $cards } cards to lose to the Sizzler
    }
gt_ask_join = { $name } played Gumdrops. Join in?
gt_wait_join = { $name } may join in with Gumdrops
gt_ask_give = Give { $name } a card, for ${ $money }?
gt_wait_give =
    { PERSON($whom) ->
        [you] { $name } may give you a card
       *[other] { $name } may give { $whom } a card
    }
gt_ask_steal = Choose a card to pinch
gt_wait_steal = { $name } is choosing a card to pinch
gt_ask_buy = How many bars, at ${ $price } each?
gt_ask_visit = Use { FORM($place, "the") }?
gt_wait_visit = { $name } is visiting { FORM($place, "the") }
gt_ask_sweep = Choose { $takes } to sweep
gt_wait_sweep = { $name } is sweeping { $takes }
gt_ask_tuck =
    { $cards ->
        [one] Choose { $cards } card to tuck under the mat
       *[other] Choose { $cards } cards to tuck under the mat
    }
gt_wait_tuck =
    { $cards ->
        [one] { $name } is choosing { $cards } card to tuck under the mat
       *[other] { $name } is choosing { $cards } cards to tuck under the mat
    }
gt_ask_take =
    { $cards ->
        [one] Choose { $cards } card from the discards
       *[other] Choose { $cards } cards from the discards
    }
gt_wait_take =
    { $cards ->
        [one] { $name } is choosing { $cards } card from the discards
       *[other] { $name } is choosing { $cards } cards from the discards
    }
gt_ask_free_refill = Your hand is empty. Refill it for free?
gt_wait_free_refill = { $name } may refill for free
gt_ask_earned_card = Those bars earn you a card. Draw it?
gt_wait_earned_card = { $name } may draw a card
gt_ask_extra_card = You may draw one more card
gt_wait_extra_card = { $name } may draw one more card
gt_ask_share = You have a spare ticket! Who gets it?
gt_wait_share = { $name } may share a spare ticket

## Moves. They stand on buttons, and open the coach's advice.

gt_move_walk = Discard { $card } and walk to { FORM($place, "the") }
gt_move_play = Play { $card }
gt_move_pair = Play { $card } ×2
gt_move_pass = Pass
gt_move_refill = Refill hand
gt_move_stay_at = Stay at { FORM($place, "the") }
gt_move_go = Go to { FORM($place, "the") }
gt_move_target = Choose { $name }
gt_move_block = Block it
gt_move_join = Join in
gt_move_give = Give { $card }
gt_move_steal = Pinch { $card } from { $name }
gt_move_use = Use { FORM($place, "the") }
gt_move_buy =
    { $bars ->
        [one] Buy { $bars } bar
       *[other] Buy { $bars } bars
    }
gt_move_sweep = Sweep { $card }
gt_move_sweep_these = Sweep these
gt_move_discard = Discard { $card }
gt_move_tuck = Tuck { $card }
gt_move_take = Take { $card }
gt_move_free_refill = Refill
gt_move_draw = Draw
gt_move_share = Give a ticket to { $name }
gt_move_end_turn = End turn
gt_move_take_hit = Take the hit
gt_move_stay = Stay here
gt_move_keep_tickets = Keep them all
gt_move_decline = No thanks

## What a move or a place would do. These are tags of two or three words, which stand in a row with commas between.

gt_gist_bars =
    { $bars ->
        [one] +{ $bars } bar
       *[other] +{ $bars } bars
    }
gt_gist_bars_from_wonka =
    { $bars ->
        [one] +{ $bars } bar from Wonka
       *[other] +{ $bars } bars from Wonka
    }
gt_gist_up_to_bars =
    { $bars ->
        [one] up to +{ $bars } bar
       *[other] up to +{ $bars } bars
    }
gt_gist_lose_bars =
    { $bars ->
        [one] −{ $bars } bar
       *[other] −{ $bars } bars
    }
gt_gist_rival_gains =
    { $bars ->
        [one] { $name } +{ $bars } bar
       *[other] { $name } +{ $bars } bars
    }
gt_gist_rival_loses =
    { $bars ->
        [one] { $name } −{ $bars } bar
       *[other] { $name } −{ $bars } bars
    }
gt_gist_money = +${ $money }
gt_gist_pay = −${ $money }
gt_gist_cards =
    { $cards ->
        [one] +{ $cards } card
       *[other] +{ $cards } cards
    }
gt_gist_snatch =
    { $cards ->
        [one] snatch { $cards } card
       *[other] snatch { $cards } cards
    }
gt_gist_browse = draw { $cards }, discard { $shed }
gt_gist_browse_tuck = draw { $cards }, tuck { $shed }
gt_gist_salvage =
    { $cards ->
        [one] pick { $cards } discard
       *[other] pick { $cards } discards
    }
gt_gist_nothing_to_draw = nothing to draw
gt_gist_ends_game = ends the game
gt_gist_with_wonka = with Wonka
gt_gist_to_place = to { FORM($place, "the") }
# $gist is other tags.
gt_gist_to_place_for = to { FORM($place, "the") }: { $gist }
gt_gist_keep_bars = keep your bars
gt_gist_pick_corner = pick a corner
gt_gist_two_steps = go two steps, or stay
gt_gist_pick_place = pick a place
gt_gist_aim = a rival loses { $bars } bars
gt_gist_treat = gift a bar, go anywhere
gt_gist_unless_blocked =
    { $bars ->
        [one] −{ $bars } bar, unless blocked
       *[other] −{ $bars } bars, unless blocked
    }
gt_gist_you_discard = you must discard
# $names is a list of $count players.
gt_gist_others_discard =
    { $count ->
        [one] { $names } must discard
       *[other] { $names } must discard
    }
gt_gist_steal = pick a card to pinch
gt_gist_sweep = sweep { $cards }: { $gist }
gt_gist_then_discard = then discard { $cards }
gt_gist_then_tuck = then tuck { $cards }
# $reason is one of those under "Why nothing happens".
gt_gist_nothing = does nothing: { $reason }

## What a place needs before it can be used, in as few letters as can be

gt_needs_bar = needs a bar
gt_needs_money = needs ${ $price }
gt_needs_cards = needs { $cards } cards
gt_needs_sweet = needs { $cards } Sweet
gt_needs_rowdy = needs { $cards } Rowdy
gt_needs_mystery = needs { $cards } Mystery
gt_needs_sweet_pair = needs a Sweet pair
gt_needs_different_rowdy = needs { $cards } different Rowdy
gt_needs_discard = needs a discard
gt_needs_played_card = needs a played card
gt_needs_nothing = nothing to top up

## Why nothing happens. Each follows a colon.

gt_futile_corners = no corner is free
gt_futile_nothing_to_draw = there is nothing to draw
gt_futile_mat = too few cards under the mat
gt_futile_not_last = not the last card in hand
gt_futile_small_hands = nobody holds { $cards } cards
gt_futile_empty_mats = the other mats are empty
gt_futile_mystery = too few Mystery cards under the mat
gt_futile_wonka_elsewhere = Wonka is elsewhere
gt_futile_wonka_here = Wonka is right here
gt_futile_condition = its condition is not met
gt_futile_no_rival_bars = nobody else has a bar
gt_futile_rival_no_bars = { $name } has no bars
gt_futile_no_bars = you have no bars to lose

## Why a tap does nothing

gt_cannot_here = You are here already. Leave and come back to use it again.
gt_cannot_far = That is too far. One step goes up, down, left or right.
gt_cannot_walk = That is not one step away. To move as this card says, press Play first.
gt_cannot_refill = You can refill only with fewer than { $cards } cards.
gt_cannot_draw = There is nothing to draw.
gt_cannot_occupied = A player stands there.
gt_cannot_not_corner = That is not a corner.
gt_cannot_two_steps = That is not exactly two steps away.
gt_cannot_target_self = It has to be someone else.
gt_cannot_block = It takes an Exploding Candy to block one.
gt_cannot_join = It takes an Invisible Gumdrop to join in.
gt_cannot_sweep = This sweep takes { $takes }.
gt_cannot_share = { $name } has a ticket already.

## What happened. $named is a card's name, or a list of them.

gt_told_began =
    { $tickets ->
        [one] One Golden Ticket is hidden among { $bars } bars.
       *[other] { $tickets } Golden Tickets are hidden among { $bars } bars.
    }
gt_told_drew =
    { PERSON($who) ->
        [you] You drew { $named }.
       *[other] { $who } drew { $named }.
    }
gt_told_drew_unseen =
    { PERSON($who) ->
        [you] { $cards ->
            [one] You drew { $cards } card.
           *[other] You drew { $cards } cards.
        }
       *[other] { $cards ->
            [one] { $who } drew { $cards } card.
           *[other] { $who } drew { $cards } cards.
        }
    }
gt_told_passed =
    { PERSON($who) ->
        [you] You passed, with nothing to draw.
       *[other] { $who } passed, with nothing to draw.
    }
gt_told_reshuffled = The discards were shuffled into the draw pile.
gt_told_mats_reshuffled = Every card was under a mat, so the mats became the draw pile.
gt_told_discarded =
    { PERSON($who) ->
        [you] You discarded { $card }.
       *[other] { $who } discarded { $card }.
    }
gt_told_moved =
    { PERSON($who) ->
        [you] You went to { FORM($place, "the") }.
       *[other] { $who } went to { FORM($place, "the") }.
    }
gt_told_played =
    { PERSON($who) ->
        [you] You played { $named }.
       *[other] { $who } played { $named }.
    }
# "It" is the card that was just played.
gt_told_fizzled = It did nothing: { $reason }.
gt_told_visited =
    { PERSON($who) ->
        [you] You used { FORM($place, "the") }.
       *[other] { $who } used { FORM($place, "the") }.
    }
gt_told_earned =
    { PERSON($who) ->
        [you] You collected ${ $money }.
       *[other] { $who } collected ${ $money }.
    }
gt_told_paid =
    { PERSON($who) ->
        [you] You paid ${ $money }.
       *[other] { $who } paid ${ $money }.
    }
gt_told_gained =
    { PERSON($who) ->
        [you] { $bars ->
            [one] You collected { $bars } bar.
           *[other] You collected { $bars } bars.
        }
       *[other] { $bars ->
            [one] { $who } collected { $bars } bar.
           *[other] { $who } collected { $bars } bars.
        }
    }
# "It" is an Exploding Candy, here and in the next but one.
gt_told_threw =
    { PERSON($who, $whom) ->
        [you-other] You threw it at { $whom }.
        [other-you] { $who } threw it at you.
       *[other-other] { $who } threw it at { $whom }.
    }
gt_told_treated =
    { PERSON($who, $whom) ->
        [you-other] You chose to treat { $whom }.
        [other-you] { $who } chose to treat you.
       *[other-other] { $who } chose to treat { $whom }.
    }
gt_told_blocked =
    { PERSON($who) ->
        [you] You blocked it with another Exploding Candy.
       *[other] { $who } blocked it with another Exploding Candy.
    }
gt_told_returned_none =
    { PERSON($who) ->
        [you] You had no bars to put back.
       *[other] { $who } had no bars to put back.
    }
gt_told_returned =
    { PERSON($who) ->
        [you] { $bars ->
            [one] You put { $bars } bar back.
           *[other] You put { $bars } bars back.
        }
       *[other] { $bars ->
            [one] { $who } put { $bars } bar back.
           *[other] { $who } put { $bars } bars back.
        }
    }
gt_told_joined =
    { PERSON($who) ->
        [you] { $copies ->
            [one] You joined in with { $copies } Invisible Gumdrop.
           *[other] You joined in with { $copies } Invisible Gumdrops.
        }
       *[other] { $copies ->
            [one] { $who } joined in with { $copies } Invisible Gumdrop.
           *[other] { $who } joined in with { $copies } Invisible Gumdrops.
        }
    }
gt_told_did_not_join =
    { PERSON($who) ->
        [you] You did not join in.
       *[other] { $who } did not join in.
    }
gt_told_gave_nothing =
    { PERSON($who) ->
        [you] You gave nothing.
       *[other] { $who } gave nothing.
    }
gt_told_gave =
    { PERSON($who, $whom) ->
        [you-other] You gave { $card } to { $whom }.
        [other-you] { $who } gave { $card } to you.
       *[other-other] { $who } gave { $card } to { $whom }.
    }
gt_told_gave_unseen =
    { PERSON($who, $whom) ->
        [you-other] You gave a card to { $whom }.
        [other-you] { $who } gave a card to you.
       *[other-other] { $who } gave a card to { $whom }.
    }
gt_told_snatched =
    { PERSON($who, $whom) ->
        [you-other] You snatched { $card } from { $whom }.
        [other-you] { $who } snatched { $card } from you.
       *[other-other] { $who } snatched { $card } from { $whom }.
    }
gt_told_snatched_unseen =
    { PERSON($who, $whom) ->
        [you-other] You snatched a card from { $whom }.
        [other-you] { $who } snatched a card from you.
       *[other-other] { $who } snatched a card from { $whom }.
    }
gt_told_stole =
    { PERSON($who, $whom) ->
        [you-other] You pinched { $card } from under { $whom }’s mat.
        [other-you] { $who } pinched { $card } from under your mat.
       *[other-other] { $who } pinched { $card } from under { $whom }’s mat.
    }
gt_told_swept =
    { PERSON($who) ->
        [you] You swept { $card }.
       *[other] { $who } swept { $card }.
    }
gt_told_tucked =
    { PERSON($who) ->
        [you] You tucked { $card } under your mat.
       *[other] { $who } tucked { $card } under their mat.
    }
gt_told_took =
    { PERSON($who) ->
        [you] You took { $card } from the discards.
       *[other] { $who } took { $card } from the discards.
    }
gt_told_free_refill =
    { PERSON($who) ->
        [you] You refilled an empty hand for free.
       *[other] { $who } refilled an empty hand for free.
    }
gt_told_earned_card =
    { PERSON($who) ->
        [you] You earned a card for those bars.
       *[other] { $who } earned a card for those bars.
    }
gt_told_free_step =
    { PERSON($who) ->
        [you] You took a free step after sweeping.
       *[other] { $who } took a free step after sweeping.
    }
gt_told_third_action =
    { PERSON($who) ->
        [you] You took a third action.
       *[other] { $who } took a third action.
    }
gt_told_extra_card =
    { PERSON($who) ->
        [you] You wanted one more card.
       *[other] { $who } wanted one more card.
    }
gt_told_met_wonka =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Wonka had a bar for you.
           *[other] Wonka had { $bars } bars for you.
        }
       *[other] { $bars ->
            [one] Wonka had a bar for { $who }.
           *[other] Wonka had { $bars } bars for { $who }.
        }
    }
gt_told_rolled = The die showed { $roll }, which puts Wonka at { FORM($place, "the") }.
gt_told_last_bar = That was the last bar. Time to unwrap!
gt_told_ticket =
    { PERSON($who) ->
        [you] You found a Golden Ticket!
       *[other] { $who } found a Golden Ticket!
    }
gt_told_shared =
    { PERSON($who, $whom) ->
        [you-other] You gave a Golden Ticket to { $whom }.
        [other-you] { $who } gave a Golden Ticket to you.
       *[other-other] { $who } gave a Golden Ticket to { $whom }.
    }
gt_told_kept =
    { PERSON($who) ->
        [you] You kept every ticket.
       *[other] { $who } kept every ticket.
    }
gt_told_won =
    { PERSON($who) ->
        [you] You won a tour of the factory!
       *[other] { $who } won a tour of the factory!
    }
# $names is a list of two or more, or in the next one of those beside the reader.
gt_told_several_won = { $names } won a tour of the factory!
gt_told_won_with_you = You won a tour of the factory, with { $names }!

## The recap: what the others did since the reader's last turn, in as few words as can be

# $gains is a list of amounts.
gt_recap_got =
    { PERSON($who) ->
        [you] You got { $gains }.
       *[other] { $who } got { $gains }.
    }
gt_recap_joined = You joined in with Gumdrops.
gt_recap_passed = { $name } passed.
gt_recap_blew_up =
    { PERSON($whom) ->
        [you] { $name } blew up { $bars } of your bars.
       *[other] { $name } blew up { $bars } of { $whom }’s bars.
    }
gt_recap_blocked =
    { PERSON($whom) ->
        [you] You blocked { $name }’s Exploding Candy.
       *[other] { $whom } blocked { $name }’s Exploding Candy.
    }
gt_recap_snatched =
    { PERSON($whom) ->
        [you] { $name } snatched your { $named }.
       *[other] { $name } snatched { $whom }’s { $named }.
    }
gt_recap_snatched_unseen =
    { PERSON($whom) ->
        [you] { $cards ->
            [one] { $name } snatched a card from you.
           *[other] { $name } snatched { $cards } cards from you.
        }
       *[other] { $cards ->
            [one] { $name } snatched a card from { $whom }.
           *[other] { $name } snatched { $cards } cards from { $whom }.
        }
    }
gt_recap_pinched =
    { PERSON($whom) ->
        [you] { $name } pinched your { $named }.
       *[other] { $name } pinched { $whom }’s { $named }.
    }
gt_recap_treated =
    { PERSON($whom) ->
        [you] { $bars ->
            [one] { $name } gave you a bar.
           *[other] { $name } gave you { $bars } bars.
        }
       *[other] { $bars ->
            [one] { $name } gave { $whom } a bar.
           *[other] { $name } gave { $whom } { $bars } bars.
        }
    }
gt_recap_sizzled =
    { PERSON($whom) ->
        [you] { $name } sizzled your hand.
       *[other] { $name } sizzled { $whom }’s hand.
    }

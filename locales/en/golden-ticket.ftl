### The Golden Ticket Game: its table, its scenes, its options and its lesson. Cards, places and rules are in engine/.
### A bar is a chocolate bar. A player's mat is where their played cards stay. $name is always a player's name.
### Numbers: $count $total $bars $money $cards $tickets $percent $sweet $rowdy $mystery

## The table

# The game's short name, as a heading.
gt_ui_title = Golden Ticket
gt_ui_players = Players
gt_ui_town = The town
# In the list of who is at a place.
gt_ui_wonka = Wonka
# In place of the reader's name: alone, or first in a list of names that is the subject of a sentence.
gt_ui_you = You
# A tiny tag on the reader's portrait, of about 4 letters.
gt_ui_you_tag = you
gt_ui_bars =
    { $count ->
        [one] { $count } bar
       *[other] { $count } bars
    }
gt_ui_cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# $counter is a player's dollars, in figures. There is room for the sign alone.
gt_ui_money = ${ $counter }

## Cards

gt_ui_family_card =
    { $family ->
        [sweet] Sweet card
        [rowdy] Rowdy card
       *[mystery] Mystery card
    }
gt_ui_family_cards =
    { $family ->
        [sweet] Sweet cards
        [rowdy] Rowdy cards
       *[mystery] Mystery cards
    }
# For a screen reader: a card's name, its family's name, and what it does.
gt_ui_card_label = { $card }, { $family }. { $text }
# How many copies of a card there are. A stand-in is our guess at the printed game's number. English needs no plural.
gt_ui_copies =
    { $invented ->
        [true] { $count } in the deck (a stand-in)
       *[false] { $count } in the deck
    }
gt_ui_hand_of = { $name }’s hand
gt_ui_hand_empty = No cards in hand
gt_ui_mat_of = { $name }’s mat
# How many cards of a family. English needs no plural.
gt_ui_under_mat =
    { $family ->
        [sweet] { $count } Sweet under the mat
        [rowdy] { $count } Rowdy under the mat
       *[mystery] { $count } Mystery under the mat
    }
gt_ui_mat_empty = Nothing under the mat.

## The piles

gt_ui_draw_pile = The draw pile
gt_ui_draw_pile_about = When it runs out, the discards are shuffled into a new one.
gt_ui_draw_label =
    { $count ->
        [one] Draw pile, { $count } card
       *[other] Draw pile, { $count } cards
    }
gt_ui_discards = The discards
gt_ui_discard_label =
    { $count ->
        [one] Discard pile, { $count } card
       *[other] Discard pile, { $count } cards
    }
gt_ui_the_bars = The bars
# Of the bars. English needs no plural.
gt_ui_left_of = { $count } of { $total } left
# "Them" is the bars.
gt_ui_bars_about =
    { $count ->
        [one] One of them hides a Golden Ticket. When the last bar is taken, everyone unwraps.
       *[other] { $count } of them hide a Golden Ticket. When the last bar is taken, everyone unwraps.
    }
# One line of about 14 letters. $counter is $count in large figures.
gt_ui_bars_left =
    { $count ->
        [one] { $counter } bar left
       *[other] { $counter } bars left
    }
gt_ui_pile_label =
    { $count ->
        [one] { $count } bar left of { $total }
       *[other] { $count } bars left of { $total }
    }

## Places

gt_ui_piles = The bars
# $count is 2 or more.
gt_ui_pile_for = For { $count } players
gt_ui_pile = Bars in all: { $bars }. With a Golden Ticket: { $tickets }.
gt_ui_places = The places
# A place's tile has two sides. $letter is A or B.
gt_ui_side = Side { $letter }
# $text is what the place does on that side.
gt_ui_side_b_text = Side B: { $text }
# For a screen reader. $text is what the place does.
gt_ui_place_label = { $place }, side { $letter }. { $text }
# Whose pawns are at a place.
gt_ui_place_pawns = Here: { $names }
# $gist is what a visit would give, such as "+2 bars". What comes before it is in bold.
gt_ui_offer = For { $name } now: { $gist }.
gt_ui_wonka_here = Wonka is here.
gt_ui_wonka_gift =
    { $count ->
        [one] End a turn with him and he hands over { $count } bar.
       *[other] End a turn with him and he hands over { $count } bars.
    }

## Players

# For a screen reader: what a player has. The last three numbers are of cards, by family.
gt_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, you
       *[other] { $who }
    }: { $bars ->
        [one] { $bars } bar
       *[other] { $bars } bars
    }, ${ $money }, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }; under the mat { $sweet } Sweet, { $rowdy } Rowdy, { $mystery } Mystery
gt_ui_player_tickets =
    { $count ->
        [one] { $count } Golden Ticket
       *[other] { $count } Golden Tickets
    }
# What a player has.
gt_ui_holdings =
    { $bars ->
        [one] { $bars } bar
       *[other] { $bars } bars
    }, ${ $money }, and { $cards ->
        [one] { $cards } card in hand.
       *[other] { $cards } cards in hand.
    }

## Moves. Each button has room for about 12 letters.

# Play the selected card.
gt_ui_play = Play
# Play two cards that are alike.
gt_ui_play_both = Play both
gt_ui_refill = Refill hand
# Use the place that the pawn has reached.
gt_ui_use = Use it
# Block a card that a rival has played.
gt_ui_block = Block it
# Join in with a card that a rival has played.
gt_ui_join = Join in
# A note in place of buttons. "It" is the selected card.
gt_ui_walk = Discard it to walk one step
# The same note, beside the button "Play".
gt_ui_or_walk = or discard it to walk one step
# A small line under the button "See my cards". "It" is a rival's card.
gt_ui_to_block = to block it
# A small line under the button "See my cards".
gt_ui_to_join = to join in
gt_ui_discard_early = Choose 1 card to discard

## The opening

# The scene's name, for a screen reader.
gt_ui_opening = The game begins
gt_ui_opening_aim = Find a Golden Ticket!
gt_ui_opening_advice = The more bars you collect, the better your chance.
gt_ui_opening_go = Let’s go

## The reveal, in which everyone unwraps their bars. A headline has two lines of about 20 letters.

# The scene's name, for a screen reader.
gt_ui_reveal = The reveal
gt_ui_last_bar = That was the last bar!
gt_ui_to_find =
    { $count ->
        [one] { $count } Golden Ticket to find.
       *[other] { $count } Golden Tickets to find.
    }
gt_ui_whose_luck = Who has the luck?
# On a television, to everyone.
gt_ui_unwrap_on_phones = Unwrap on your phones!
gt_ui_unwrap_time = Time to unwrap!
gt_ui_unwrap_tap = Tap to unwrap!
gt_ui_unwrap_one = Unwrap one of { $name }’s bars
# A button. "Them" is the reader's bars.
gt_ui_unwrap_all = Unwrap them all
gt_ui_unwrap_waiting = Waiting for { $names }…
# The bars that are left open by themselves.
gt_ui_unwrap_rest = Here come the rest!
gt_ui_unwrapped_gold = A Golden Ticket!
gt_ui_unwrapped_plain = Just chocolate…
gt_ui_gold_for = Gold for { $names }!
# They found a Golden Ticket. $party says who $names are: the reader alone, the reader ("You") and others, one other
# player, or several.
gt_ui_struck_gold =
    { $party ->
        [you] You struck gold!
        [you-and-others] { $names } struck gold!
        [someone] { $names } struck gold!
       *[several] { $names } struck gold!
    }
gt_ui_continue = Continue
# Beside a player's name, as are the next two. Each has about 22 letters.
gt_ui_odds =
    { $count ->
        [one] { $count } bar · { $percent }% chance
       *[other] { $count } bars · { $percent }% chance
    }
gt_ui_tickets_found =
    { $count ->
        [one] { $count } ticket!
       *[other] { $count } tickets!
    }
gt_ui_no_ticket = no ticket
# Printed large on the ticket, in about 14 letters.
gt_ui_ticket = Golden Ticket
# Printed small under that: what it wins.
gt_ui_ticket_prize = One tour of the factory

## The result

# $party and $names are as in gt_ui_struck_gold.
gt_ui_winners =
    { $party ->
        [you] You win!
        [you-and-others] { $names } win!
        [someone] { $names } wins!
       *[several] { $names } win!
    }
# $party and $names are as in gt_ui_struck_gold.
gt_ui_most_bars =
    { $party ->
        [you]
            { $count ->
                [one] You collected the most: { $count } bar.
               *[other] You collected the most: { $count } bars.
            }
        [you-and-others]
            { $count ->
                [one] { $names } collected the most: { $count } bar.
               *[other] { $names } collected the most: { $count } bars.
            }
        [someone]
            { $count ->
                [one] { $names } collected the most: { $count } bar.
               *[other] { $names } collected the most: { $count } bars.
            }
       *[several]
            { $count ->
                [one] { $names } collected the most: { $count } bar.
               *[other] { $names } collected the most: { $count } bars.
            }
    }
# It follows that, when whoever had the most bars found no ticket.
gt_ui_rotten_luck = What rotten luck!
# For a screen reader: what a player ended with.
gt_ui_haul =
    { $bars ->
        [one] { $bars } bar
       *[other] { $bars } bars
    }, { $tickets ->
        [one] { $tickets } ticket
       *[other] { $tickets } tickets
    }
gt_ui_play_again = Play again

## Setting up

gt_ui_side_b_off = Trickier places, once you know the town.
# $place is City Square. Its form "the" has no capital of its own, so move it from the sentence's start if need be.
gt_ui_side_b_on = Tap a place to turn it over. { FORM($place, "the") } has to stay on B.
# The name of a switch, for a screen reader.
gt_ui_place_on_b = { $place } on Side B
gt_ui_house_rules = House rules
gt_ui_head_start_about = A head start evens up a game between a child and a grown-up.
# The label of a menu, whose choices are the next message.
gt_ui_head_start = { $name } starts with
gt_ui_head_start_bars =
    { $count ->
        [0] no bars
        [one] { $count } bar
       *[other] { $count } bars
    }
# Over the choice of how many there are.
gt_ui_tickets_option = Golden Tickets
# The usual number of tickets. A button of about 6 letters.
gt_ui_tickets_usual = Usual
# The name of a house rule.
gt_ui_restless = Restless Wonka
gt_ui_restless_about = He moves after every turn, even if he gave no bar.
# A button, after a player's name and a colon. It answers the question that decides who starts.
gt_ui_claim = that was me!
gt_ui_picture_key = One for each round: 🍫 3 bars or more, 🟨 fewer, ⬜ none
# The title of a chart of the bots that the reader has beaten.
gt_ui_ladder = Most bars, against each bot

## The lesson, in which the reader plays Charlie. Each message has room for about 120 letters.

# "Play both" must match gt_ui_play_both. A bar card is a card that shows a chocolate bar.
gt_ui_lesson_pair = Everyone who finds a Golden Ticket wins, and any bar may hide one. Tap a bar card, then Play both.
# "Market" must match the place's name.
gt_ui_lesson_walk = You get two actions. A card you don’t need can pay for one step: tap one, then the Market.
gt_ui_lesson_visit = Using the place where you arrive takes no extra action. Spend your $3!
gt_ui_lesson_wonka = You ended your turn with Wonka, so he gave you a bar. Now Augustus takes his two actions.
# "Factory Gates" must match the place's name. The blue ones are cards.
gt_ui_lesson_mat = Played cards stay under your mat, and can pay again. Walk to the Factory Gates: two blue ones make 2 bars.
# "Factory Gates" must match the place's name.
gt_ui_lesson_sweep = Use the Factory Gates to cash in your two blue cards.
gt_ui_lesson_ability = Cashing in played cards is called sweeping. Charlie’s ability is a free step after it.
gt_ui_lesson_refill = Out of cards? Refilling your hand is an action too.
gt_ui_lesson_free = Grab what you can. When the bars run out you all unwrap, and everyone with a Golden Ticket wins.

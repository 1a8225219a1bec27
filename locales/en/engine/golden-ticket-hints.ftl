### Why the coach's move in Golden Ticket beats another. A child of eight reads these on a phone, after the move itself.
### Most reasons are a verdict and then one fact. In a fact, "this way" is with the coach's move, $ours is an amount
### with that move, and $theirs is the same amount with the other move. $theirs may be 0.
### Numbers: $ours $theirs $bars $cards $money

## The verdict. $other is the other move, as on its button: "Play Fudge Mallow", "Go to the Market", "No thanks".

gt_why_beats = That beats “{ $other }”.
# "That" is the coach's move, so that the fact which follows is not taken for praise of the other.
gt_why_patient = That ends this turn with fewer bars, but beats “{ $other }”.
gt_why_close = That is a little better than “{ $other }”.
# The other move is to end a sweep with the cards that are picked so far.
gt_why_sweep_on = That beats stopping now.
# No fact follows these four. "I" is the coach. $card and $rival are cards' names.
gt_why_same_sweep = { $card } and { $rival } count the same for this sweep, so either will do.
gt_why_last_bars =
    { $bars ->
        [one] This way you can take the last bar this turn, before anyone else does.
       *[other] This way you can take the last { $bars } bars this turn, before anyone else does.
    }
gt_why_even = “{ $other }” is about as good, so either will do.
gt_why_unclear = I see no simple reason, but when I look ahead this does better than “{ $other }”.

## Bars. $sources lists the cards and places that give them, and perhaps Wonka: "Golden Egg, the Market and Wonka".

# As one of the $sources.
gt_why_wonka = Wonka
gt_why_bars =
    { $ours ->
        [one] This way you can count on { $ours } bar this turn ({ FORM($sources, "the") }), not { $theirs }.
       *[other] This way you can count on { $ours } bars this turn ({ FORM($sources, "the") }), not { $theirs }.
    }
# To line up: to have ready, unless a rival spoils it.
gt_why_next_turn =
    { $ours ->
        [one] This way you line up { $ours } bar for next turn ({ FORM($sources, "the") }), not { $theirs }.
       *[other] This way you line up { $ours } bars for next turn ({ FORM($sources, "the") }), not { $theirs }.
    }
gt_why_two_turns =
    { $ours ->
        [one] This way you line up { $ours } bar in two turns ({ FORM($sources, "the") }), not { $theirs }.
       *[other] This way you line up { $ours } bars in two turns ({ FORM($sources, "the") }), not { $theirs }.
    }

## Money and cards

gt_why_money = This way you end up with ${ $ours } to spend, not ${ $theirs }.
gt_why_cards =
    { $ours ->
        [one] This way you end up with { $ours } card in hand, not { $theirs }.
       *[other] This way you end up with { $ours } cards in hand, not { $theirs }.
    }
gt_why_draws =
    { $ours ->
        [one] This way you get { $ours } new card, not { $theirs }.
       *[other] This way you get { $ours } new cards, not { $theirs }.
    }
gt_why_draws_first =
    { $ours ->
        [one] This way you see { $ours } new card before you choose your next action.
       *[other] This way you see { $ours } new cards before you choose your next action.
    }

## A card that is in the hand with the coach's move, and not with the other. $card is its name.

gt_why_keeps_bars =
    { $bars ->
        [one] This way you have { $card } for later, and it can bring { $bars } bar.
       *[other] This way you have { $card } for later, and it can bring { $bars } bars.
    }
gt_why_keeps_money = This way you have { $card } for later, and it can bring ${ $money }.
gt_why_keeps_cards =
    { $cards ->
        [one] This way you have { $card } for later, and it draws { $cards } card.
       *[other] This way you have { $card } for later, and it draws { $cards } cards.
    }
gt_why_keeps_pair = This way you have { $card } ×2, and a pair plays in one action.
gt_why_keeps_block = This way you have { $card } for later, to throw or to block with.
gt_why_keeps_wonka = This way you have { $card } for later, to take you straight to Wonka.
gt_why_keeps_corner = This way you have { $card } for later, to float to a corner from anywhere.
gt_why_keeps_two_steps = This way you have { $card } for later, to go two steps or use a place twice.
gt_why_keeps_anywhere = This way you have { $card } for later, and it can take you to any place.
gt_why_keeps_step = This way you have { $card } for later: it takes a step, and still goes under your mat.
gt_why_keeps_join = This way you have { $card } for later, and can join in for free when a rival plays one.
gt_why_keeps_pinch = This way you have { $card } for later, to pinch a good card that a rival has played.
gt_why_keeps_sweep = This way you have { $card } for later, and once it is played you can sweep it for bars.

## The town. $name is a rival, $card is Exploding Candy, and $place is a place's name.

gt_why_explodes =
    { $bars ->
        [one] This way { $card } makes { $name } block, or put back { $bars } bar.
       *[other] This way { $card } makes { $name } block, or put back { $bars } bars.
    }
gt_why_no_treat = This way { $name } gets no free bar.
# The cards are under the player's mat, and are of the kind that this place sweeps. They may not be enough yet.
gt_why_sweep =
    { $ours ->
        [one] This way you end the turn with { $ours } card saved for a sweep at { FORM($place, "the") }, not { $theirs }.
       *[other] This way you end the turn with { $ours } cards saved for a sweep at { FORM($place, "the") }, not { $theirs }.
    }
gt_why_near_wonka =
    { $ours ->
        [0] This way you end up with Wonka, not { $theirs } away.
        [one] This way you end up { $ours } step from Wonka, not { $theirs }.
       *[other] This way you end up { $ours } steps from Wonka, not { $theirs }.
    }

## Answers that need no verdict. $name is the player whom the coach chooses, and $rival is another player.

gt_why_block =
    { $bars ->
        [one] If you take the hit, you lose { $bars } bar.
       *[other] If you take the hit, you lose { $bars } bars.
    }
gt_why_nothing_to_block = You have no bars to lose, so blocking would save nothing.
gt_why_join =
    { $bars ->
        [one] You get { $bars } bar now, without using up an action on your own turn.
       *[other] You get { $bars } bars now, without using up an action on your own turn.
    }
gt_why_free_draw = This draw is free and takes no action, so saying no would waste it.
gt_why_share = You need only one ticket to win, and the spare lets { $name } win too.
gt_why_level =
    { $bars ->
        [one] { $name } and { $rival } have { $bars } bar each, so either will do.
       *[other] { $name } and { $rival } have { $bars } bars each, so either will do.
    }
# Here and in the next, $ours are the bars of $name, and $theirs are those of $rival.
gt_why_aim =
    { $ours ->
        [one] { $name } has { $ours } bar and { $rival } has { $theirs }, so slow down the one who has more.
       *[other] { $name } has { $ours } bars and { $rival } has { $theirs }, so slow down the one who has more.
    }
gt_why_treat =
    { $ours ->
        [one] { $name } has { $ours } bar and { $rival } has { $theirs }, so treat the one who has fewer.
       *[other] { $name } has { $ours } bars and { $rival } has { $theirs }, so treat the one who has fewer.
    }

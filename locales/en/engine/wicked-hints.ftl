### Why a move in Wicked beats another. A child of eight reads these on a phone, after the move itself. The coach says
### them, and so does a bot of its own move, so they call nobody "you".
### Most reasons are a verdict and then one fact. In a fact, "this way" is with the chosen move, $ours is an amount with
### that move, and $theirs is the same amount with the other move. Either may be 0. $card and $rival are stories' names.
### Numbers: $ours $theirs $magic $cards $chapter $steps

## The verdict. "That" is the chosen move, and $other is one of the two messages that follow these.

wk_why_beats = That is better than { $other }.
wk_why_close = That is a little better than { $other }.
# No fact follows these four. "I" is the coach or the bot.
wk_why_even = That is about as good as { $other }, so either will do.
wk_why_unclear = I see no simple reason, but when I look ahead this does better than { $other }.
wk_why_wins = This way the team can finish the last chapter and win right now.
wk_why_wins_later = That may win with the Wizard further back than { $other }, which can win right now.

## The other move, as $other. In English it always comes after "than" or "as".

wk_why_other_bonus = the other bonus
# $label is a move as on its button, such as "Trade Poppy Field" or "Complete chapter 2", or one of the next two.
wk_why_other_move = “{ $label }”
# To put a card on the set of its own story.
wk_why_move_add = Add { $card } to its set
# To put a card on a set of one or more Wilds and nothing else. $card may be "a Wild".
wk_why_move_add_to_wilds = Add { $card } to the Wild set

## The Wizard and the city

wk_why_loses = The other way, I see the team losing this turn.
wk_why_no_summons = This way the city does not fill this turn, so no Wizard card is turned.
wk_why_wizard_first = This way the Wizard card is turned first, and the next card is played knowing what it did.
# The spaces are those of his track.
wk_why_wizard = This way the Wizard ends the turn on space { $ours }, not { $theirs }.
wk_why_wizard_back =
    { $steps ->
        [one] This way the Wizard goes back { $steps } space first.
       *[other] This way the Wizard goes back { $steps } spaces first.
    }
wk_why_city =
    { $ours ->
        [0] This way the city ends up empty, so the Wizard moves later.
        [one] This way the city ends up with { $ours } card, not { $theirs }, so the Wizard moves later.
       *[other] This way the city ends up with { $ours } cards, not { $theirs }, so the Wizard moves later.
    }
wk_why_pardon = This way the team has a pardon to spare, so one stamp will not move the Wizard.

## Magic and chapters

wk_why_magic = This way the team gets { $magic } more magic.
# $card names a set.
wk_why_set_worth = After this turn, { $card } can be traded for { $ours } magic, not { $theirs }.
wk_why_worth = This way the team has { $magic } more magic, counting the sets that are ready to trade.
wk_why_safe = A Wizard card is near, and it cannot spoil a set that has been traded.
# $card may be "a Wild".
wk_why_makes_room = Trading makes room for { $card }, so fewer cards go to the city.
wk_why_chapter = This way chapter { $chapter } is done this turn.
# In these three the team could complete that chapter this turn, and waits.
wk_why_saves_clearing = Chapter { $chapter } can empty the city, so save it until nothing else can stop the city filling.
wk_why_saves_rescue = Chapter { $chapter } can finish a small set, so save it until a full board needs room.
wk_why_saves_choice = Chapter { $chapter } can wait, and later it will be clearer which bonus the team needs.

## The hand, which is passed on

wk_why_wild = This way a Wild is saved, and it fits any set.
# $set is "your set" or "Glinda’s set".
wk_why_left_for = This way { $card } stays in the hand for { $set }.
wk_why_matches =
    { $ours ->
        [one] This way the team can still add { $ours } card of this hand to its sets, not { $theirs }.
       *[other] This way the team can still add { $ours } cards of this hand to its sets, not { $theirs }.
    }

## The sets. $card and $rival name sets, or the cards that would start them.

wk_why_nearer =
    { $cards ->
        [one] After this turn, { $card } needs just { $cards } more card to be worth { $magic } magic.
       *[other] After this turn, { $card } needs { $cards } more cards to be worth { $magic } magic.
    }
# With the other move, that set is traded or lost.
wk_why_grows_on =
    { $cards ->
        [one] This way { $card } can keep growing: { $cards } more card makes { $magic } magic.
       *[other] This way { $card } can keep growing: { $cards } more cards make { $magic } magic.
    }
wk_why_room = This way an area is left free for a better set.
wk_why_colour = This way { $card } is collected on a board of its colour, for { $magic } extra magic.
wk_why_no_stamp = This way the team picks { $card } over { $rival }, whose stamp moves the Wizard.
# Here $ours and $theirs count the cards of each story.
wk_why_commoner = This way the team picks { $card }, with { $ours } left in the deck, over { $rival }, with { $theirs }.

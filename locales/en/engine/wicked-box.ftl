### Wicked's cards, story and rules. The names and the story are our own, and an owner's are never translated.
### Numbers: $magic $spaces $cards $count $plays

wk_title = Wicked The Game

wk_ritual = Who is first to call “Welcome to Oz!”?

## Story cards. A name has room for two lines of about 12 letters.

wk_story_wild = Wild
wk_story_glinda_fied = You've Been Glinda-Fied
wk_story_shiz_university = Shiz University
wk_story_perfect_couple = Perfect Couple
wk_story_magic_lessons = Magic Lessons
wk_story_ballroom_night = Ballroom Night
wk_story_poppy_field = Poppy Field
wk_story_lion_cub = The Lion Cub
wk_story_pointed_hat = The Pointed Hat
wk_story_emerald_express = Emerald Express
wk_story_winged_monkeys = Winged Monkeys

## Wizard cards

wk_trick_guards = Guards at the Door
wk_trick_whispers = Whispers in the Hall
wk_trick_smoke = Smoke and Mirrors
wk_trick_quiz = Pop Quiz
wk_trick_decree = Royal Decree
wk_trick_room_swap = Room Swap
wk_trick_cyclone = Sudden Cyclone
wk_trick_talent = A Flash of Talent
wk_trick_friend = A Friend Steps In
wk_trick_lost_and_found = Lost and Found
wk_trick_curtain = Behind the Curtain

## The characters

wk_ability_green = Green sets earn { $magic } extra magic.
wk_ability_pink = Pink sets earn { $magic } extra magic.
wk_ability_blue = Blue sets earn { $magic } extra magic.
wk_ability_red = Red sets earn { $magic } extra magic.
# $colour is as an owner typed it.
wk_ability_colour = Sets in { $colour } earn { $magic } extra magic.
wk_ability_none = Has no colour of their own.

## The levels, easiest first

wk_level_gentle = Gentle
wk_level_tricky = Tricky
wk_level_daring = Daring
wk_level_wicked = Wicked

## What Wizard cards and bonuses do

wk_effect_nothing = Nothing happens.
wk_effect_gain_magic = Gain { $magic } magic.
wk_effect_lose_magic = Lose { $magic } magic.
wk_effect_trade_early = You may trade one small set as if it had reached its first box.
wk_effect_trade_extra = You may trade one set now for { $magic } extra magic.
wk_effect_wizard_forward =
    { $spaces ->
        [one] The Wizard moves { $spaces } space on.
       *[other] The Wizard moves { $spaces } spaces on.
    }
wk_effect_wizard_back =
    { $spaces ->
        [one] The Wizard moves { $spaces } space back.
       *[other] The Wizard moves { $spaces } spaces back.
    }
wk_effect_pardon_stamp = Gain a pardon: one stamp will not move the Wizard.
wk_effect_next_wizard_card = Turn over another Wizard card.
wk_effect_discard_largest = Everyone loses their largest set.
wk_effect_discard_smallest = Everyone loses their smallest set.
wk_effect_discard_chosen = Everyone loses a set of their choice.
wk_effect_discard_own_largest = The current player loses their largest set.
wk_effect_discard_own_smallest = The current player loses their smallest set.
wk_effect_discard_own_chosen = The current player loses a set of their choice.
wk_effect_discard_one_set = The group chooses one set to lose.
wk_effect_discard_stamped = Every set with a stamp is lost.
wk_effect_trim_sets = Every set loses a card, a Wild first.
wk_effect_trim_chosen =
    { $cards ->
        [one] Everyone loses { $cards } card from a set of their choice.
       *[other] Everyone loses { $cards } cards from a set of their choice.
    }
wk_effect_trim_own_sets = Each of the current player’s sets loses a card.
wk_effect_trim_one_set =
    { $cards ->
        [one] The group chooses one set to lose { $cards } card.
       *[other] The group chooses one set to lose { $cards } cards.
    }
wk_effect_discard_wilds = Every set loses its Wilds.
wk_effect_grow_set =
    { $cards ->
        [one] One set may take up to { $cards } matching card from the discards.
       *[other] One set may take up to { $cards } matching cards from the discards.
    }
wk_effect_grow_sets =
    { $cards ->
        [one] Every set takes up to { $cards } matching card from the discards.
       *[other] Every set takes up to { $cards } matching cards from the discards.
    }
wk_effect_move_cards =
    { $cards ->
        [one] You may move up to { $cards } card between sets.
       *[other] You may move up to { $cards } cards between sets.
    }
wk_effect_swap_sets = Two players may swap a set, or one give another a set.
wk_effect_pass_sets = Everyone’s sets move to the next player.
wk_effect_pass_sets_back = Everyone’s sets move to the previous player.
wk_effect_new_hand = Swap the whole hand for as many new cards.
wk_effect_draw_cards =
    { $cards ->
        [one] Draw { $cards } card into the hand.
       *[other] Draw { $cards } cards into the hand.
    }
wk_effect_discard_cards =
    { $cards ->
        [one] Discard { $cards } card of your choice from the hand.
       *[other] Discard { $cards } cards of your choice from the hand.
    }
wk_effect_discard_random =
    { $cards ->
        [one] Discard { $cards } card from the hand at random.
       *[other] Discard { $cards } cards from the hand at random.
    }
wk_effect_extra_plays =
    { $cards ->
        [one] The current player plays { $cards } extra card this turn.
       *[other] The current player plays { $cards } extra cards this turn.
    }
wk_effect_clear_city = Empty the Emerald City.
wk_effect_free_city =
    { $cards ->
        [one] Discard { $cards } card from the Emerald City.
       *[other] Discard { $cards } cards from the Emerald City.
    }
wk_effect_city_to_hand = The Emerald City’s cards go back into the hand.
wk_effect_hand_to_city =
    { $cards ->
        [one] Send { $cards } card from the hand to the Emerald City.
       *[other] Send { $cards } cards from the hand to the Emerald City.
    }
wk_effect_deck_to_city =
    { $cards ->
        [one] Deal { $cards } card from the deck to the Emerald City.
       *[other] Deal { $cards } cards from the deck to the Emerald City.
    }
# "By hand": the players read the card from their own box, and do what it says themselves.
wk_effect_by_hand = Do as the printed card says, by hand.

## The headings in a list of those

wk_group_magic = Magic
wk_group_wizard = The Wizard
wk_group_losing_sets = Losing sets
wk_group_losing_cards = Losing cards from sets
wk_group_growing = Growing and moving sets
wk_group_hand = The hand
wk_group_city = The Emerald City
wk_group_other = Anything else

## Stand-ins: our own inventions, where the printed game was never published. $what is a list of those below.

wk_stand_ins = Stand-ins, which may differ from the printed game: some or all of { $what }.
wk_stand_in_every_story = every Story card
wk_stand_in_stories =
    { $count ->
        [one] { $count } Story card
       *[other] { $count } Story cards
    }
wk_stand_in_every_trick = every Wizard card
wk_stand_in_tricks =
    { $count ->
        [one] { $count } Wizard card
       *[other] { $count } Wizard cards
    }
wk_stand_in_every_chapter = every chapter
wk_stand_in_chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
wk_stand_in_every_character = every character
wk_stand_in_characters =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }
wk_stand_in_numbers = the numbers of Wilds, magic tokens and spaces
wk_stand_in_wilds = the number of Wilds
wk_stand_in_magic = the number of magic tokens
wk_stand_in_spaces = the number of spaces

## How to play. A paragraph's `term` is shown in bold, and must be how it begins.

wk_manual_aim_title = The aim
wk_manual_aim = You win or lose together. Collect sets of Story cards, trade them for magic, and spend it to finish every chapter of the storybook before the Wizard reaches the last of the { $spaces } spaces on his track.
wk_manual_hand_title = One hand for everyone
wk_manual_hand = A round starts with a hand of { $cards } cards that everyone can see. On your turn you draw 1 card into it, play { $plays }, and pass the rest on.
wk_manual_round = When the hand runs out, the first-player marker moves along one seat and a new round begins there.
wk_manual_playing_title = Playing a card
wk_manual_board = Put it on your own board: on a set of the same story, or in an empty area to start one. With two players you have 3 areas each; with more, 2. A Wild fits any set.
wk_manual_send = Or send it to the Emerald City. That is the place for cards that fit nowhere, but it has a price.
wk_manual_trading_title = Trading a set
wk_manual_boxes = The boxes on a card show what its set is worth: so many cards for so much magic. Once a set reaches its first box, its owner may trade it at any time, on anyone’s turn, without using a play.
wk_manual_colour = A set in your board’s colour earns { $count } extra. A set with the Wizard’s stamp moves him 1 space. All magic is shared, and you can hold { $magic } at most.
wk_manual_city_title = The Emerald City
wk_manual_city = The third card in the city moves the Wizard 1 space and turns over a Wizard card, which may help or hurt. Then the city is emptied.
wk_manual_chapters_title = Chapters
wk_manual_chapters = Whenever you have enough magic, anyone may spend it to complete the next chapter. The group then picks one of that chapter’s bonuses. Completing the last chapter wins at once.

## Our rulings

wk_ruling_city = A card may go to the city even when it would fit on your board. An option allows that only as a last resort.
wk_ruling_hand = Everyone can see the shared hand.
wk_ruling_empty_deck = An empty deck is remade from the discards. A round that can draw no card at all loses the game.
wk_ruling_twin_sets = One player may keep two sets of the same story.
wk_ruling_wilds = A set of nothing but Wilds cannot be traded.
wk_ruling_between_plays = Sets are traded and chapters completed between plays, and not while a card or a bonus is being resolved.
wk_ruling_supply = Magic beyond the supply is lost.
wk_ruling_full_city = Nobody trades between the third city card and its Wizard card.
wk_ruling_end = The game is lost the moment the Wizard reaches the end, even if the trade that moved him earned enough for the last chapter.

## Tips for a first game

wk_tip_play = Tap a card, then an area on your board. Leave marked cards for the teammates who collect them.
wk_tip_bonus = Each bonus shows what it would do right now. Talk it over.
wk_tip_lose = Your sets tie, so you choose which one goes.
wk_tip_trade_early = This pays a small set’s first box, and frees its area. A stamp still moves the Wizard.
wk_tip_grow = Look for a set that would reach its next box.
wk_tip_pick = A small set, or one far from its next box, is missed least.
wk_tip_trade_extra = The extra comes on top of the set’s box. A stamp still moves the Wizard.
wk_tip_move = Tap a set, then where its card should go. Its story moves if that fits there, and otherwise a Wild.
wk_tip_swap = Tap a set, then another player’s area. A set earns more on a board of its own colour.
wk_tip_discard = Let go of cards that nobody is collecting.
wk_tip_send = Send cards that nobody is collecting. A full city moves the Wizard.
wk_tip_by_hand = Read the card, apply the effects that match it one at a time, and then press Done.

## The storybook, which is read aloud. The two students, Elphaba and Glinda, are young women.

wk_tale_introduction = The boat bumps against the university steps, and out climb two students who could not be less alike. Far away, in a city of green glass, a man behind a curtain is deciding who the villain of this story will be. Tell it your way before he tells it his.
wk_tale_trunks_title = One Room, Two Trunks
wk_tale_trunks = One trunk is pink and will not close. The other holds three books and a spare pair of boots. A chalk line is drawn down the middle of the floor, and by midnight both have stepped over it.
wk_tale_chandeliers_title = Under the Chandeliers
wk_tale_chandeliers = The hat was meant as a joke. She wears it anyway, and dances alone while the whole room stares. Then someone crosses the floor to copy her steps, and the joke is over.
wk_tale_cub_title = The Cub in the Poppies
wk_tale_cub = There was a cage in the classroom, and now there is not. Out among the poppies a small lion finds his legs, and two friends learn what they are willing to get into trouble for.
wk_tale_express_title = The Green Express
wk_tale_express = The invitation is edged in gold, and the train is the fastest in Oz. The city is everything they dreamed of, until they notice the wires, the levers, and the very ordinary man.
wk_tale_stairs_title = The Back Stairs
wk_tale_stairs = The guards are shouting on the floor below. Two friends run for the attic with a stolen book between them, and neither is the first to let go of it.
wk_tale_word_title = Word Gets About
wk_tale_word = By morning there is a face on every wall in Oz, and it is not a kind likeness. In barns and burrows, those who know better leave a lamp in the window.
wk_tale_letters_title = Two Letters
wk_tale_letters = One is written on scented paper, and one on the back of a poster. They cross in the night, and say very nearly the same thing.
wk_tale_sky_title = The Western Sky
wk_tale_sky = One stays to mend things from the inside. One takes the broom. Let the Wizard call her what he likes: you know how it really went, and now the story is yours.

### Wicked The Game: its table, its scenes, its options and its lesson. Cards, chapters and rules are in engine/.
### Everyone plays together. A story is a kind of card, and a set is a player's cards of one story, in an area of
### their board. Magic is counted in tokens, and has no plural in English. $name is always a player's name.
### Numbers: $count $total $number $magic $cost $cards $discards $pardons $steps $best

## Players

wk_ui_boards = The players’ boards
# In place of the reader's name, under their portrait.
wk_ui_you = You
# For a screen reader. The next two may follow it, after commas.
wk_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, you
       *[other] { $who }
    }
# The colour of a player's board. Any other is as its owner typed it.
wk_ui_player_color =
    { $color ->
        [green] green
        [pink] pink
        [blue] blue
        [red] red
       *[other] { $color }
    }
wk_ui_player_first = first player
# Of a player, whose name stands above it.
wk_ui_first_about = Holds the first-player marker: began this round.

## Areas and sets. What is written on an area has room for about 10 letters.

# For a screen reader. $about is sentences on the set.
wk_ui_area_label = { $name }’s area { $number }: { $story }, { $about }
wk_ui_area_empty_label = { $name }’s area { $number }: empty
wk_ui_area_about = This area is empty. Any card can start a set in it.
# On an area: it is vacant.
wk_ui_area_free = Free
# On a set: trade it for so much magic. $icon is magic's sign.
wk_ui_area_trade = Trade { $icon }{ $magic }
# On a set: so many more cards would earn so much magic. English needs no plural.
wk_ui_area_more = { $count } more: { $icon }{ $magic }
# On a set of only Wilds.
wk_ui_any_story = any story
# On an area where a card would start a new set. $gist is a word or two on what that set needs.
wk_ui_area_new = New: { $gist }
# On a set that can be chosen to be given up.
wk_ui_area_lose = Lose this
wk_ui_set_of = { $name }’s set
wk_ui_set_size =
    { $count ->
        [one] { $count } card.
       *[other] { $count } cards.
    }
# Of a set. It is matching if its colour is that of its owner's board.
wk_ui_set_worth =
    { $matching ->
        [true] Worth { $magic } magic with the colour bonus.
       *[false] Worth { $magic } magic.
    }
# So many more cards would earn so much magic. English needs no plural.
wk_ui_set_next = { $count } more would earn { $magic }.

## Story cards

wk_ui_story_cards = Story cards
# The first of a card's rewards. English needs no plural for the cards.
wk_ui_first_reward = A set of { $cards } earns { $magic } magic.
# Each further reward follows that, as briefly as it can. "One" is a set.
wk_ui_later_reward = One of { $cards } earns { $magic }.
# Any other colour is as its owner typed it.
wk_ui_story_color =
    { $color ->
        [green] A green story.
        [pink] A pink story.
        [blue] A blue story.
        [red] A red story.
       *[other] A { $color } story.
    }
# Of a card or a set. A stamp is an inked mark on the card.
wk_ui_stamp_about = Its stamp moves the Wizard.
# The card has the colour of the player's board, which earns 1 more magic.
wk_ui_your_color = Your colour: +1.
# Of the Wild card.
wk_ui_wild_about = It counts as a card of any set.
# On the Wild card, in about 9 letters.
wk_ui_any_set = any set
# On a card, in about 11 letters: how many copies. English needs no plural, here or in the next two.
wk_ui_card_copies = { $count } in deck
wk_ui_copies = { $count } in the deck.
wk_ui_still_in_deck = { $count } of { $total } still in the deck

## The hand and the deck

wk_ui_hand_label = The shared hand, held by { $name }
# For a screen reader. $about is sentences on the card. English needs no plural.
wk_ui_hand_card = { $story }, { $count } in the hand. { $about }
# Who has a set of this card's story.
wk_ui_collected_by = Collected by { $names }
wk_ui_deck = The deck
wk_ui_deck_label =
    The deck, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, and { $discards ->
        [one] { $discards } discard
       *[other] { $discards } discards
    }
# How many cards are discarded, in about 8 letters. $counter is $count in bold.
wk_ui_used_count =
    { $count ->
        [one] { $counter } used
       *[other] { $counter } used
    }
# The headings of a table's three narrow columns.
wk_ui_column_story = Story
wk_ui_column_deck = In the deck
# Cards that are discarded.
wk_ui_column_used = Used

## Moves

# A button of about 12 letters. "It" is a set.
wk_ui_trade = Trade it
# A button of about 12 letters. "It" is a card.
wk_ui_discard = Discard it
wk_ui_tap_area = Tap a lit area
wk_ui_tap_city = Tap the city
wk_ui_tap_area_or_city = Tap a lit area, or the city
# A set is selected, and one of its cards is to move.
wk_ui_tap_move = Tap where its card goes
# "It" is the selected set.
wk_ui_tap_swap = Tap where it goes

## A card that the game cannot carry out, which the players do by hand, one effect at a time

wk_ui_by_hand = The card to play by hand
wk_ui_apply = Apply an effect
# Of the effects.
wk_ui_apply_about = One at a time, as often as the card asks.
wk_ui_in_hand = In the hand: { $stories }.
wk_ui_in_hand_nothing = In the hand: nothing.

## The storybook

wk_ui_storybook = The storybook
wk_ui_book_label = The storybook. Chapter { $number } of { $total } costs { $cost } magic
wk_ui_book_finished = The storybook is finished
wk_ui_book_about = Complete every chapter to win.
wk_ui_group_magic = The group has { $magic } magic.
# On a meter of about 15 letters.
wk_ui_book_meter = { $magic } of { $cost } magic
# On the same meter, once there is enough magic.
wk_ui_turn_page = Turn the page!
# As on the last page of a story.
wk_ui_the_end = The end
wk_ui_chapter = Chapter { $number }
wk_ui_chapter_of = Chapter { $number } of { $total }
wk_ui_chapters_for =
    { $count ->
        [one] Chapters for { $count } player
       *[other] Chapters for { $count } players
    }
wk_ui_chapter_cost = { $number }. { $title }: { $cost } magic
wk_ui_chapter_done = { $number }. { $title }: done
# What completing the last chapter does.
wk_ui_chapter_wins = Wins the game.
wk_ui_introduction = Introduction
# The introduction's title.
wk_ui_welcome = Welcome to Oz
wk_ui_reader =
    { PERSON($who) ->
        [you] Read this aloud
       *[other] { $who } reads this aloud
    }
wk_ui_begin = Begin the story
# A button that closes a chapter's page, to go on with the game.
wk_ui_read_on = Read on
wk_ui_bonuses = The bonuses
# For a screen reader. $text is the bonus in sentences, and $gist is a few words on what it would do now.
wk_ui_bonus_label = Bonus { $number }: { $text } Now: { $gist }
# What a bonus would do now.
wk_ui_bonus_idle = nothing
# Before each of a chapter's bonuses but the first.
wk_ui_or_bonus = Or: { $text }

## The Emerald City

wk_ui_city = The Emerald City
# "You" is the whole group.
wk_ui_city_label = The Emerald City holds { $count } of 3 cards. You have { $magic } magic
# "It" is the city.
wk_ui_city_holds = It holds { $count } of 3 cards.
# The third card.
wk_ui_city_about = The third moves the Wizard and turns over one of his cards.
wk_ui_group_magic_of = The group has { $magic } magic, of { $total } at most.

## The Wizard

wk_ui_wizard = The Wizard
wk_ui_wizard_about = If he reaches the end, everyone loses. He moves when the city fills, and when a stamped set is traded.
# How far he is from the end of his track.
wk_ui_steps_to_go =
    { $count ->
        [one] { $count } step to go
       *[other] { $count } steps to go
    }
# The same, on one line of about 20 letters. English needs no plural.
wk_ui_track_to_go = Wizard: { $count } to go
# On that line, once he is at the end.
wk_ui_track_arrived = The Wizard has arrived
wk_ui_track_label =
    { $pardons ->
        [0] The Wizard is on space { $number } of { $total }
        [one] The Wizard is on space { $number } of { $total }. { $pardons } pardon
       *[other] The Wizard is on space { $number } of { $total }. { $pardons } pardons
    }
# "You" is the whole group.
wk_ui_pardons_about =
    { $count ->
        [one] You hold { $count } pardon. Each cancels one stamp.
       *[other] You hold { $count } pardons. Each cancels one stamp.
    }
wk_ui_wizard_cards = Wizard cards
wk_ui_wizard_deck = Still in the Wizard’s deck
# Under that heading. "It" is his deck.
wk_ui_wizard_deck_empty = Nothing. It will be refilled with all his cards.
wk_ui_a_wizard_card = A Wizard card
# One of his cards turns over beneath it.
wk_ui_wizard_steps = The Wizard takes a step, and…
# After two sentences on what his card took: how many more losses there were. English needs no plural.
wk_ui_more_takings = And { $count } more like it.
# A button that accepts what his card did.
wk_ui_so_be_it = So be it
wk_ui_exhibit = The Wizard card
wk_ui_exhibit_aside = Put the Wizard card aside

## Stand-ins: what we invented, since we do not know what the printed game has

# Of a whole card or chapter.
wk_ui_stand_in = A stand-in: not from the printed game.
# $marks is a list of the next message.
wk_ui_stand_in_values = Stand-in values: { $marks }.
# A part of a card or a chapter: "count" is its number of copies, and "players" is how many it is for.
wk_ui_stand_in_mark =
    { $mark ->
        [name] name
        [count] count
        [color] colour
        [stamp] stamp
        [rewards] rewards
        [effects] effects
        [players] number of players
        [cost] cost
        [bonuses] bonuses
        [title] title
        [text] text
        [picture] picture
       *[other] { $mark }
    }

## The result. "You" is the whole group.

wk_ui_won = You all win!
wk_ui_lost = The Wizard wins
# It follows a sentence on the set that was traded.
wk_ui_lost_to_stamp = Its stamp took the Wizard to the end.
wk_ui_lost_to_city = The full city took the Wizard to the end.
# It follows a sentence on a Wizard card or a bonus. "Him" is the Wizard.
wk_ui_lost_to_card = That took him to the end.
wk_ui_told_all =
    { $count ->
        [one]
            { $steps ->
                [one] You told all { $count } chapter with the Wizard { $steps } step from the end.
               *[other] You told all { $count } chapter with the Wizard { $steps } steps from the end.
            }
       *[other]
            { $steps ->
                [one] You told all { $count } chapters with the Wizard { $steps } step from the end.
               *[other] You told all { $count } chapters with the Wizard { $steps } steps from the end.
            }
    }
# "He" is the Wizard.
wk_ui_told_some =
    { $total ->
        [one] You told { $count } of { $total } chapter before he had his way.
       *[other] You told { $count } of { $total } chapters before he had his way.
    }
# $best is that set's magic.
wk_ui_trades =
    { $count ->
        [one] { $count } set became { $magic } magic, and { $name } had the best one, worth { $best }.
       *[other] { $count } sets became { $magic } magic, and { $name } had the best one, worth { $best }.
    }
wk_ui_no_trades = No set was ever traded.
# Any of these four may stand side by side.
wk_ui_moved_city =
    { $count ->
        [1] A full city moved the Wizard once.
        [2] A full city moved the Wizard twice.
       *[other] A full city moved the Wizard { $count } times.
    }
wk_ui_moved_stamp =
    { $count ->
        [1] A stamp moved the Wizard once.
        [2] A stamp moved the Wizard twice.
       *[other] A stamp moved the Wizard { $count } times.
    }
wk_ui_moved_card =
    { $count ->
        [1] A card moved the Wizard once.
        [2] A card moved the Wizard twice.
       *[other] A card moved the Wizard { $count } times.
    }
wk_ui_moved_back =
    { $count ->
        [1] The Wizard moved backwards once.
        [2] The Wizard moved backwards twice.
       *[other] The Wizard moved backwards { $count } times.
    }
wk_ui_never_moved = The Wizard never moved.
wk_ui_play_again = Play again
# Buttons for another game. $level is a level's name.
wk_ui_harder = Harder: { $level }
wk_ui_easier = Easier: { $level }
# The score of a win: how far the Wizard still had to go. It follows a name and a colon, or the word "best".
wk_ui_steps_to_spare =
    { $count ->
        [one] { $count } step to spare
       *[other] { $count } steps to spare
    }
# The score of a loss, after a name and a colon.
wk_ui_no_win = no win
wk_ui_picture_key = 📗 a chapter, 🎈 the Wizard moves

## Setting up

wk_ui_difficulty = Difficulty
wk_ui_difficulty_about = Difficulty: how far the Wizard has to go
# In place of a level's name, as in "Lost at a custom level".
wk_ui_custom_level = a custom level
# Under a level's name, in about 9 letters, as is the next.
wk_ui_steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
wk_ui_extra_magic = +{ $magic } magic
wk_ui_house_rules = House rules
# The label of a menu, whose choices are the next message.
wk_ui_wizard_start = The Wizard starts on
# A space of his track.
wk_ui_wizard_start_space = space { $number }
# The label of a menu, whose choices are the next message.
wk_ui_head_start = The team starts with
wk_ui_head_start_magic =
    { $magic ->
        [0] no magic
       *[other] { $magic } magic
    }
wk_ui_last_resort = The city is a last resort
wk_ui_last_resort_about = A card may go there only when none fits your board.
# "Silly" must match the name of the weakest bot.
wk_ui_silly_caution = A Silly teammate plays at random, and will lose you the game.
# A button, after a player's name and a colon: whoever says it first starts. It must match the rules' words.
wk_ui_claim = “Welcome to Oz!”
# The title of a chart, with a row for each number of players.
wk_ui_ladder = A star for each level won
wk_ui_players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## The lesson, in which the reader plays Elphaba. Each message has room for about 120 letters.

# "Magic Lessons" must match the card's name.
wk_ui_lesson_play = Together, finish the storybook before the Wizard arrives. Tap Magic Lessons below, then your set of it.
# "Them" is those cards.
wk_ui_lesson_trade = Four of them earn 2 magic, and 1 more for being your colour. Tap the set to trade it.
wk_ui_lesson_chapter = That’s enough magic for a chapter. Tap the storybook.
wk_ui_lesson_bonus = Each chapter brings a bonus. Take the one that grows a set from the discards.
# "Ballroom Night" must match the card's name.
wk_ui_lesson_grow = Tap your Ballroom Night set.
# "Perfect Couple" must match the card's name.
wk_ui_lesson_city = Nobody collects Perfect Couple. Send it to the Emerald City. Every third card there brings a Wizard card!
wk_ui_lesson_pass = The same hand passes on. Glinda draws one card into it, and plays two.
# "Glinda’s" is her sets.
wk_ui_lesson_faces = A face on a card shows who collects it. Bigger sets earn more, and you may trade Glinda’s for her.
wk_ui_lesson_stamp = One chapter to go. Trade sets for its cost, but mind: a set with a purple stamp moves the Wizard.

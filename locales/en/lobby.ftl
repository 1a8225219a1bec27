### Setting up a table, past games, files, and what several pages share.
### Numbers: $count $fewest $most $par

## Shared

# The tab's title.
lobby_page_title = { $page } · storytable
# The button that leads to the page before.
lobby_back = Back
lobby_copied = Copied, ready to paste into a message.
lobby_how_to_play = How to play
lobby_the_rules = The rules

## Bots

# A bot's four levels, weakest first. They stand side by side, with about 9 letters each.
lobby_bot_silly = Silly
lobby_bot_casual = Casual
lobby_bot_strong = Strong
lobby_bot_expert = Expert
# What a bot of each level is like.
lobby_bot_silly_about = Plays at random
lobby_bot_casual_about = A fair match for a family
lobby_bot_strong_about = Thinks ahead
lobby_bot_expert_about = Thinks hardest
# Who plays a seat.
lobby_bot_at_seat =
    { $level ->
        [random] Silly bot
        [casual] Casual bot
        [strong] Strong bot
        [expert] Expert bot
       *[other] A bot
    }
# It plays for a person who is away.
lobby_bot_standing_in = A bot is standing in
lobby_pace = How fast the bots play
# The three answers to that, slowest first. About 11 letters each.
lobby_pace_leisurely = Leisurely
lobby_pace_steady = Steady
lobby_pace_brisk = Brisk

## Setting up a table

lobby_who_is_playing = Who’s playing?
lobby_who_plays = Who plays { $character }
# The four answers to that stand side by side, with about 9 letters each. This one is someone at this device.
lobby_seat_here = Here
# In small letters under "Here".
lobby_seat_here_note = in person
# A verb.
lobby_seat_invite = Invite
# In small letters under "Invite".
lobby_seat_invite_note = by link
lobby_seat_bot = Bot
lobby_seat_nobody = Nobody
# Labels the choice of a bot's level.
lobby_how_well = How well { $character } plays
lobby_your_name = Your name (optional)
lobby_name_of = Name of who plays { $character }
lobby_how_shall_we_play = How shall we play?
# One that is played over several days.
lobby_over_days = A game over days
lobby_over_days_note = Move when you can. Nobody is hurried or replaced.
lobby_hints = Hints
lobby_hints_for = Hints for { $name }
lobby_tips = First-time tips
# Opens the waiting room, to which guests come.
lobby_open_table = Open the table
# $count is 2 or more.
lobby_start_with = Start with { $count } players
# $most is 2 or more, here and in the next.
lobby_choose_players = Choose { $fewest } to { $most } players
lobby_takes_players = This game takes { $fewest } to { $most } players.
lobby_who_starts = Who starts?
# $claim is what that person says in order to start, as a whole sentence.
lobby_claim = { $name }: { $claim }

## Which edition, or set of cards, to play with

lobby_cards = Cards
lobby_choose_cards = Choose the cards
lobby_usual_cards = The usual cards
# The edition that matches the owner's printed game.
lobby_your_box = { $edition } (your box)
lobby_edit_cards = Edit the cards
# An allowance is a character's pocket money. The lab is the part of storytable in which bots test an edition.
lobby_even_about = The allowances are not the printed game’s. The lab chose them, to even out the characters.

## Past games

# Labels the choice between Wicked and Golden Ticket.
lobby_which_game = Game
# Stands in place of a name, for someone who gave none: as a heading, before a score, and in a list of winners.
lobby_you = You
lobby_games_played =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
lobby_wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# $score is such as "9 bars". It follows the two above: "3 games · 1 win · best 9 bars".
lobby_best = best { $score }
# A star in a chart of levels: the player has won at this one.
lobby_beaten = Beaten
# A square of that chart, such as "Charlie, Strong" or "2 players, Gentle".
lobby_try_next = Try next: { $row }, { $column }
# The team's result. $level is the name of a level of difficulty.
lobby_won_at = Won at { $level }
lobby_lost_at = Lost at { $level }
# $count is how many $names there are.
lobby_others_won =
    { $count ->
        [one] { $names } won
       *[other] { $names } won
    }
lobby_you_won = You won
# $names are two or more, and lobby_you is one of them.
lobby_you_and_others_won = { $names } won
lobby_finished_game = A finished game
# This and the next three are notes that follow a game's date.
lobby_score = { $name }: { $score }
lobby_finished_by_bot = finished by a bot
# $par is the score to beat.
lobby_daily_par = daily deal, aim { $par }
# This and the next two are notes on a daily deal, in a list.
lobby_daily_hints = with hints
lobby_daily_bot = a bot stood in
lobby_daily_practice = practice
# The heading of a calendar.
lobby_daily_deals = Daily deals
# A button that deals today's deal again, for a go that does not count.
lobby_daily_practise = Play it again, for practice
lobby_earlier_month = Previous month
lobby_later_month = Next month
lobby_part_of_game = part of a game
# Two buttons of about 8 letters. One opens the coach's comments on a game, and the other shows it move by move.
lobby_review = Review
lobby_replay = Replay
lobby_no_past_games = Finish a game, and it will be here.
lobby_show_earlier = Show earlier games

## Files

lobby_files = Files
lobby_files_about = All of this is kept on this device only. A file takes it to another, with your editions. You can also open a saved game or an edition here.
lobby_save_to_file = Save to a file
lobby_open_file = Open a file
lobby_edition_was_here = That edition was here already.
# A record is a saved game. The first such line is described after this, in English.
lobby_lines_passed_over = Some lines of the record were passed over.
lobby_no_record = No record is open. Choose one under Past games.
lobby_file_unopened = { $file } could not be opened.
# One of these follows that. "It" is the file.
lobby_file_too_large = It is larger than the limit of 10 MB.
lobby_file_badly_encoded = It is not UTF-8 text. If it has been through a text editor, save it again there as UTF-8.
lobby_file_not_text = It is not UTF-8 text. Save it again as UTF-8.
lobby_file_empty = It is empty.
lobby_file_unknown = It is not a file from “Save to a file”, a saved game or an edition.
lobby_file_changed = It is not a whole file from “Save to a file”, or it has been changed.
lobby_file_later = It is from a later release of storytable.

## What opening a file from “Save to a file” did

# In these four, $things is a list of one or more of the counts below. Where words would have to agree with it, put
# it after a colon: "Added: 1 game and 2 editions."
lobby_import_added = That added { $things }.
lobby_import_updated = It brought { $things } up to date.
lobby_import_no_room = This browser’s storage is off or full, so { $things } could not be kept.
lobby_import_damaged = The file is damaged, so { $things } had to be left out.
lobby_import_nothing = That file has nothing that is new to this device.
# The games are counted by lobby_games_played.
lobby_import_replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
lobby_import_editions =
    { $count ->
        [one] { $count } edition
       *[other] { $count } editions
    }
lobby_import_puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
lobby_import_settings = some settings
# One of the things that a file brought: a note that a daily deal was begun on another device.
lobby_import_daily = a daily deal that was begun

## An edition that comes in a link

# Above the rules. $name is the owner’s name for their cards.
edition_in_play = Cards in play: “{ $name }”
edition_look = Keep or share these cards
edition_usual_shown = These rules show the usual cards.
edition_about = Someone has typed in these cards, from their own box or from their imagination.
edition_play = Play with them
edition_keep = Keep as my box
edition_kept = This is your box. “Play” uses it.
edition_differences = How they differ from ours
edition_no_differences = No card differs from ours.
# A sort of piece, such as “Story cards”, and how many of them differ.
edition_list = { $title } (differences: { $count })
# A tag after the name of a card, a chapter, a place or a character.
edition_difference =
    { $kind ->
        [added] new
        [removed] left out
       *[changed] changed
    }
# $text is what the usual cards have in its place.
edition_ours = Ours: { $text }
edition_share = Share these cards
edition_link = The link to these cards
edition_share_about = The cards are inside the link, as they are now. After a change, send a new one.
edition_link_damaged = This link to some cards was cut short or changed on its way, or needs a newer storytable. Ask for the whole link again.

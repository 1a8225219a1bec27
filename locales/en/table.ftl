### The table at which either game is played: its toolbar, menu, prompt, notices and result.
### Numbers: $count $left $total $picked $most

## The toolbar and the menu

table_log_and_menu = Log and menu
table_rules_button = Rules
# A button that takes back one's own move.
table_undo_button = Undo
table_nothing_to_undo = Nothing to undo. A move stands once luck or another player has come into it.
table_no_move_yet = Nothing to undo yet.
table_menu_title = Menu
table_back_to_games = Back to the games
# A switch for sound effects.
table_sound_switch = Sound
table_music_switch = Music
table_music_volume = Music volume
table_large_text = Large text
# A switch for short pieces of advice in someone's first game. They are not the coach's hints.
table_tips_switch = First-time tips
# "I" is the key with that letter, in every language.
table_keys_help = Hold or right-click anything for a closer look. With a keyboard: arrows move between choices, Enter takes one, Esc cancels, and I looks closer.
table_bots_pace = How fast the bots play
# A heading over questions that the table can answer for the player, the same way each time.
table_answer_for_me = Answer for me
# "These" are the player's answers to those questions.
table_answers_secret = Nobody else can see these.
# This and the next two are those answers, side by side. About 10 letters each.
table_answer_ask = Ask me
table_answer_always = Always
table_answer_never = Never

## The seats, in the menu

# A heading over the list of players.
table_seats_title = At the table
# This and the next three stand under a player's name, and must suit anyone.
table_seat_here = On this device
table_seat_connected = Connected
table_seat_not_connected = Not connected
table_seat_own_time = Plays in their own time
# A button that shows a link for carrying on at another device. About 16 letters.
table_move_device = Move device
# The same button, for a screen reader. $name is the player whose seat it is.
table_move_device_of = Play { $name } on another device
table_new_link = New link
# A button that hands a seat to a bot. About 16 letters.
table_give_to_bot = Give to a bot
# The same button, for a screen reader. $name is the player whose seat it is.
table_give_to_bot_of = { table_give_to_bot }: { $name }
# A button that takes a seat back from a bot. About 16 letters.
table_take_back = Take back
# The same button, for a screen reader. $name is the player whose seat it is.
table_take_back_of = { table_take_back }: { $name }
table_seat_link = The seat’s link
table_seat_link_warning = Whoever has this link plays { $name }’s seat and sees its cards.
table_old_link_dead = The old link no longer works.
# A button, pressed once the seat is open on the other device.
table_let_seat_go = It’s open there: stop playing it here
table_invite_watchers = Invite a television, or watchers
table_spectators_link = The spectators’ link
# A record is the file of a game's moves.
table_from_record = This table began from a saved record.
table_relink_question = Make a new link for { $name }?
# "One" is the link.
table_relink_no = Keep the old one
table_relink_yes = Make a new link
table_relink_effect = The old link will stop working, on any device that has it, and everyone will be told.

## The rules

table_rules_title = How to play
table_rules_characters = Characters
# Our decisions on what the printed rules do not say.
table_rulings_title = Our rulings
table_rulings_about = The published rules leave these open. This is how the table plays them.

## The log: all that has happened in the game, in sentences

table_log_label = Log
table_log_title = The story so far
table_log_contents = The game so far
table_log_missed = While you were away
table_log_empty = Nothing has happened yet.
table_open_log = Open the log
# A screen reader says it after the latest news.
table_open_log_spoken = Open the log.
table_recap_title = Since your last turn
# A button, where there is no room for any line of what the others did.
table_recap_folded = Since your last turn…
# A button for the lines that do not fit. About 8 letters. English needs no plural.
table_recap_more = { $count } more
# For a screen reader: the part of the page that reads out each move.
table_announcements_label = Announcements

## Cards, places and players on the table

table_closer_look = A closer look
# Under a player's name. $character is who they play as, such as Charlie.
table_playing_as = Playing { $character }
# A screen reader says this or the next of a mark on a player's portrait.
table_mark_stand_in = a bot is standing in
table_mark_not_connected = not connected
# A tag on a place to which the player can walk: a verb. More than 5 letters would cover the place’s name.
table_spot_walk = Walk
# In a review, a tag on the move that was made. About 8 letters.
table_spot_played = Played
# In a review, a tag on the move that would have been better. About 8 letters.
table_spot_better = Better
# A screen reader says it of the card or place that a hint suggests.
table_spot_hinted = The coach’s pick
# A screen reader says it of a card or place that a teammate points at.
table_spot_suggested = Suggested by { $name }
# A button that asks one's teammates not to take this card.
table_point_at_card = Leave me this one
table_point_at_spot = Point at it for the others
# The guide is the voice of a lesson.
table_follow_guide = Not just yet: follow the guide for this move.
table_move_overtaken = Someone moved just before you. Have another look.

## The prompt, which says what to do

table_prompt_label = What to do
# The browser tab's title. $game is the game's name.
table_tab_your_move = ● Your move · { $game }
# How many cards have been picked. Room is tight.
table_picked_of = { $picked } of { $most }
table_picked_of_up_to = { $picked } of up to { $most }
table_actions_left =
    { $total ->
        [one] { $left } of { $total } action left
       *[other] { $left } of { $total } actions left
    }
# In Wicked, a bot waits a moment before its move. A set is a player's collected cards of one story.
table_others_last_call = Last call: the others may trade a set first
# $question is a whole sentence.
table_answered_always = { $question } Your answer is “{ table_answer_always }”.
# $question is a whole sentence.
table_answered_never = { $question } Your answer is “{ table_answer_never }”.
# A noun, on a small round button that asks the coach for the best move. At most 6 letters.
table_hint_button = Hint
# On a device that several people share. A second line may give the purpose, such as "to block it".
table_see_my_cards = See my cards
# This and the next are the − and + buttons beside a number of things to buy or take.
table_amount_fewer = Fewer
table_amount_more = More
table_confirm_move = Confirm
# Confirms a move in spite of a warning.
table_confirm_anyway = Do it anyway
table_cancel_move = Cancel
# The answer to a bot that is waiting in case the player wants to trade first.
table_go_ahead = No, go ahead
table_show_result = Show the result

## Notices

table_connection_lost = Connection lost. Trying again…
table_player_not_connected = { $name } is not connected.
table_bot_playing_for =
    { PERSON($who) ->
        [you] A bot is playing for you.
       *[other] A bot is playing for { $who }.
    }
table_take_seat_back = Take the seat back
table_player_slow = { $name } has not moved for a while.
table_player_away = { $name } has been away for a while.
table_let_bot_play = Let a bot play
# Puts a tip or a warning away. About 4 letters.
table_notice_ok = OK
table_only_watching = You are only watching this game.
# In a game over days: whether to tell $name that it is their turn.
table_nudge_question = Let { $name } know?
# A button beside that question. About 18 letters.
table_nudge_button = Send “Your turn”
# The message that is sent to $name, before a link. $game is the game's name.
table_nudge_text = Your turn in { $game }, { $name }!
table_move_undone = { $name } took a move back.
table_rematch_moving = Another game! Everyone is moving to the new table…
# A heading, while a table cannot be reached.
table_still_trying = Still trying…
# A button that gives up on that table, for a game on this device alone.
table_play_on_one_device = Play on one device

## Passing a shared device

table_pass_label = Pass the device to { $name }
# A large heading. What is passed is the device.
table_pass_title = Pass to { $name }
table_no_peeking = No peeking, everyone else.
table_uncover_button = I’m { $name }: show my cards

## Emotes: a picture and a word that one player sends to the others

table_emotes_label = Emotes
table_emote_cheer = Hooray!
table_emote_laugh = Ha ha!
table_emote_wow = Wow!
table_emote_oops = Oops!
table_emote_think = Hmm…
table_emote_thanks = Thanks!

## After the game

table_result_label = The result
table_after_game = After the game
# A button for a look at the table as the game left it. This and the next two have about 9 letters each.
table_result_table = Table
# A noun: the coach's review of the game.
table_result_review = Review
# Leads to the front page, with its choice of games.
table_result_games = Games
# $level is the name of a level of difficulty.
table_rematch_other_level = Someone had already begun the next game, and chose { $level }.
# $game is the other game's name.
table_play_next = Play { $game } next
table_who_sits_out = Who sits this one out?
table_too_many_players =
    { $most ->
        [one] { $game } is for { $most } player at most. Whoever sits out can watch.
       *[other] { $game } is for { $most } players at most. Whoever sits out can watch.
    }
# In this and the next two, $score and $aim are such as "12 bars". The aim is what the bot called Strong scored with the same cards.
table_daily_short = Short of the aim: { $score }, to the Strong bot’s { $aim }.
table_daily_level = Level with the aim: { $score }, to the Strong bot’s { $aim }.
table_daily_better = Better than the aim: { $score }, to the Strong bot’s { $aim }.
# A verb, on a button.
table_daily_share = Share
# What is shared. $date is such as 2026-12-27, $game is the game's name, and $result is one of the three sentences above.
table_daily_text = storytable daily deal, { $date }. { $game }. { $result }
# This and the next two may follow one of the three sentences above.
table_daily_hints = With hints.
table_daily_bot = A bot stood in.
table_daily_practice = This is practice: only the first go counts.
# As the deal begins, and in the menu. It is followed by table_daily_practice or table_daily_counts.
table_daily_about = With this deal, the Strong bot finished with { $score }.
table_daily_counts = This go counts, and any hints are marked.
# Days on which the daily deal was played: always 2 or more.
table_daily_streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
# A cell of the chart under Past games. $row is a character or such as "2 players", and $column a bot or a level.
table_star_won = New star: { $row }, { $column }!
table_star_next = Next star: { $row }, { $column }.
# Comes before those two, on a device that several people share.
table_star_whose = For { $names }.

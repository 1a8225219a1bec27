### The front page, and whatever its code can show. It is fetched before all else, so nothing more belongs here.
### Numbers: $count $most $par $status

## The language

# In the language itself.
language_name = English
language_label = Language
browser_too_old = This browser is too old for storytable. It needs Safari 15, Chrome 87 or Firefox 110, or anything newer. Update the browser, or open this address on another device.
words_unfetched = The words for this language could not be fetched. Check your connection, and try again.

## On any page

front_loading = Laying the table…
# The button that closes a dialog.
front_close = Close
front_back_to_games = Back to the games
# The heading of a page that could not be shown.
front_error_heading = That didn’t work
front_error_general = Something went wrong. Try again.
front_no_such_page = There is no such page.
front_no_such_game = There is no such game.
front_part_will_load = Part of storytable could not be fetched. It will load by itself once there is a connection.
front_part_needs_reload = Part of storytable could not be fetched. Reload the page once there is a connection.

## The connection

front_unreachable = The table cannot be reached. Check your connection, and that storytable is still running.
front_unreachable_retrying = The table cannot be reached. Trying again…
front_no_websockets = The server answers, but something on the way blocks its live connection (a WebSocket). That may be a proxy in front of the server, or this network. Try another network, or tell whoever runs the server.
# $status is an HTTP code, such as 502.
front_server_answered = The server answered { $status }.
front_file_too_large = That file is larger than the limit of 4 MB.
front_rematch_false_link = This device has joined the next game by a link that was not its host’s.
# Two people each chose what to play next.
front_rematch_quicker = Someone was quicker, and chose this game.

## A server's passphrase

front_passphrase_needed = That needs this server’s passphrase. Whoever runs the server has it.
front_passphrase_question = What’s the passphrase?
front_passphrase_wrong = That passphrase is not this server’s.
front_passphrase_about = Whoever runs this server has it. This device will remember it.
front_passphrase = Passphrase
# The button that sends it.
front_passphrase_send = Go on

## When the browser will not store something

# The quoted words are lobby_save_to_file.
front_unsaved_changes = This browser’s storage is off or full, so your latest changes will be lost when this page closes. “Save to a file”, under Past games, keeps results and editions.
front_unsaved_result = This browser’s storage is off or full, so this game’s result lasts only as long as this page.
front_unsaved_move = This browser’s storage is off or full, so a half-made move lasts only as long as this page.
# "That" is whatever the player has just changed.
front_unsaved_other = This browser’s storage is off or full, so that lasts only as long as this page.
front_unsaved_seat = This browser’s storage is off or full, so your seat is kept in this page’s address. Keep it to yourself.

## The front page

# The games that have been finished. A heading, and a button with two lines of about 10 letters.
front_past_games = Past games
# "It" is storytable, and the Home Screen is an iPhone's.
front_to_home_screen = Put it on your Home Screen
# In the Home Screen's icon: copy this device's games and settings over from Safari.
front_from_browser = Bring your things from the browser
front_unofficial = An unofficial fan project, not endorsed by the games’ publishers.

## The games' boxes

# Small words on the lid, above the name "Golden Ticket".
front_gt_kicker = Willy Wonka’s
# In large letters on the lid, and the $game of other messages.
front_gt_name = Golden Ticket
front_gt_pitch = Race around town collecting chocolate bars, then unwrap them all and hope for gold.
# Three tags share a line on each lid: the number of players, and two of these four. About 12 letters each.
front_gt_rivals = Rivals
front_gt_secret_hands = Secret hands
front_wicked_one_team = One team
# Everyone sees the cards.
front_wicked_open_cards = Open cards
# $most is 4 or 5.
front_players = 2–{ $most } players
# Small words on the lid, above the name "Wicked".
front_wicked_kicker = A story of Oz
front_wicked_pitch = Pass one hand around, gather sets together, and finish the story before the Wizard does.
# The large button that starts a game.
front_play = Play
# These four are buttons with two lines of about 12 letters. This one invites other phones.
front_play_together = Play together
# Starts a guided first game.
front_teach_me = Teach me
front_puzzles = Puzzles
# A game whose cards are dealt the same for everyone today.
front_todays_deal = Today’s deal
# On a narrow button and a small tab: about 18 letters. $par is the daily deal's score to beat, such as 17.
front_daily_aim =
    { $kind ->
        [practice] Practice: beat { $par }
        [earlier] Aim: beat { $par }
       *[today] Today: beat { $par }
    }
# The same button, once today's deal has been played.
front_daily_done = Today: played
# Choose the players and the options. Also that page's heading.
front_set_up = Set up a table
# Opens a menu of other things to do with this game.
front_more_of = More of { $game }
# This television or tablet shows the game, and people play on their phones.
front_be_the_board = Make this screen the board
front_rules = Rules
# $edition is the set of cards that the owner typed in from their printed game.
front_your_box = Your box: { $edition }
front_own_the_box = Own the box? Put in its cards

## What Play will deal, in small words on its button: "Gran as Violet · 2 Strong bots · Side B"

# Stands alone after "Play". Casual is a bot's level, as in lobby_bot_casual.
front_deal_first =
    { $count ->
        [one] with { $count } Casual bot
       *[other] with { $count } Casual bots
    }
front_deal_as =
    { PERSON($who) ->
        [you] You as { $character }
       *[other] { $who } as { $character }
    }
front_deal_guests =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }
# The four levels are named as in lobby_bot_silly and those after it.
front_deal_silly =
    { $count ->
        [one] { $count } Silly bot
       *[other] { $count } Silly bots
    }
front_deal_casual =
    { $count ->
        [one] { $count } Casual bot
       *[other] { $count } Casual bots
    }
front_deal_strong =
    { $count ->
        [one] { $count } Strong bot
       *[other] { $count } Strong bots
    }
front_deal_expert =
    { $count ->
        [one] { $count } Expert bot
       *[other] { $count } Expert bots
    }
# A game that is played over several days.
front_deal_over_days = Over days
front_deal_no_hints = No hints
# Only the quotation marks are to be translated.
front_deal_edition = “{ $edition }”
# Every place on the board is turned to its other side.
front_gt_side_b = Side B
front_gt_some_side_b =
    { $count ->
        [one] { $count } place on Side B
       *[other] { $count } places on Side B
    }
# A character starts with extra chocolate bars.
front_gt_head_start =
    { $count ->
        [one] { $character } +{ $count } bar
       *[other] { $character } +{ $count } bars
    }
# Golden tickets.
front_gt_tickets =
    { $count ->
        [one] { $count } ticket
       *[other] { $count } tickets
    }
# The option in which Wonka moves every turn.
front_gt_restless = Restless Wonka
# The easiest level, below Gentle. A button of about 8 letters.
front_wicked_cosy = Cosy
# How far he starts from the end of his track.
front_wicked_steps =
    { $count ->
        [one] Wizard { $count } step away
       *[other] Wizard { $count } steps away
    }
# The team starts with this much magic. English needs no plural.
front_wicked_head_start = +{ $count } magic
# The option in which a card goes to the Emerald City only if it can go nowhere else.
front_wicked_last_resort = City as a last resort

## Editions, which are sets of cards

# The name of one that was given none.
front_edition_untitled = Untitled
# The name of our second edition of Golden Ticket, in which no character has an advantage.
front_edition_even = Evenly matched
front_edition_even_full = Evenly matched (house rule)
front_edition_gone = That edition is no longer in this browser. Choose other cards to play with.
front_edition_needs_passphrase = “{ $edition }” needs this server’s passphrase.
front_edition_faulty = Something in “{ $edition }” needs fixing before it can be played.

## Unfinished games. Each has a headline, and under it a line of details. $game is "Wicked" or "Golden Ticket".

front_unfinished = Your unfinished games
# The tab's title. $count games are waiting for this player.
front_title_your_turn = Your turn ({ $count })
# A deal is a daily deal, as in front_todays_deal.
front_line_carry_on =
    { $kind ->
        [lesson] Carry on with your { $game } lesson
        [today] Carry on with today’s { $game } deal
        [earlier] Carry on with an earlier { $game } deal
       *[game] Carry on with { $game }
    }
front_line_ended =
    { $kind ->
        [lesson] See how your { $game } lesson ended
        [today] See how today’s { $game } deal ended
        [earlier] See how an earlier { $game } deal ended
       *[game] See how { $game } ended
    }
front_line_your_turn = Your turn in { $game }
front_line_turn_in = { $name }’s turn in { $game }
front_line_again = The others are playing { $game } again
front_line_gone = This game of { $game } has gone
# This and the next five are details.
front_line_not_kept = No longer kept
front_line_unreachable = Cannot be reached just now
front_line_ready = Ready to start
front_line_turn = { $name }’s turn
front_line_so_far =
    { $count ->
        [one] { $count } player so far
       *[other] { $count } players so far
    }
front_line_to_fill =
    { $count ->
        [one] { $count } seat to fill
       *[other] { $count } seats to fill
    }
# A small button that shows the other unfinished games. English needs no plural.
front_more_games = { $count } more
# To put a game away is to take it off this list.
front_put_away = Put this game of { $game } away
front_put_away_question = Put this game away?
front_put_away_no = Keep it
front_put_away_yes = Put it away
front_put_away_about = { $game } will leave this page. Only its link will open it again.
# $details is the game's date and players.
front_put_away_about_details = { $game } ({ $details }) will leave this page. Only its link will open it again.

## The site with no server, where the games run in the browser. A signal is a phone's connection.

front_site_saving = Saving both games for when there is no signal…
front_site_kept = Both games now work with no signal.
front_site_kept_in_browser = Both games now work with no signal, in this browser.
front_site_failed = The games still need a signal: saving them failed. Trying again…
front_site_full = The games need a signal: this device has no room to save them.
front_site_unable = The games need a signal: this browser cannot save them.
front_site_one_sitting = This is for one sitting. A game over days needs a server.
# A link after that. "One" is a server.
front_site_get_server = How to get one
front_site_one_device = This site is for one device.
# A link after that, to how each player can use their own phone.
front_site_phone_each = A phone each?
# $host is a web address.
front_site_play_at = Play at { $host }
front_site_fetching = Fetching the games…
front_site_unfetched = The games could not be fetched. They need a connection the first time.
front_site_damaged = The games did not arrive whole. Try again. If that never helps, this browser may be too old for them.
front_site_cannot_run = The games cannot run here
# Lockdown Mode is Apple's setting.
front_site_no_webassembly = This browser cannot run the games, since WebAssembly is turned off or too old in it. Lockdown Mode and some security settings turn it off. Allow it for this site, or use another browser.
front_site_restarting = The game’s engine crashed, and is starting again. No move was lost.
front_site_stopped = The game’s engine stopped before it could do that. No move was lost.
# A relay is a server that passes messages between the phones.
front_site_no_relay = No relay answers, so other devices cannot reach this game. Trying again…
front_site_unsaved = This game is not being saved
front_site_storage_full = This browser’s storage is full, so the latest moves will be lost when the page closes.
front_site_storage_blocked = This browser is blocking storage, so the latest moves will be lost when the page closes.
# The quoted words are lobby_open_file.
front_site_how_to_keep = To keep the game, save it as a file. “Open a file”, under Past games, opens it, and you can play on from there.
front_site_save = Save it as a file
front_site_save_later = You can also do that later, from the menu.
front_site_play_on = Play on

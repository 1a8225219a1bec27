### The waiting room before a game, invitations to it, and putting storytable on an iPhone's Home Screen.
### Numbers: $count

## The waiting room

# The page's heading: a call to come to the table.
waiting_heading = Gather round
waiting_connection_lost = Connection lost. Trying again…
waiting_table_full = The table is full
waiting_stay_to_watch = Stay here to watch when it starts.
waiting_players_so_far =
    { $count ->
        [one] { $count } player so far
       *[other] { $count } players so far
    }
# A heading: no player has joined.
waiting_nobody_yet = Nobody yet
waiting_seats_to_fill =
    { $count ->
        [one] { $count } seat to fill
       *[other] { $count } seats to fill
    }
waiting_every_seat_taken = Every seat is taken
waiting_first_starts = Whoever joins first starts the game.
# "They" is $name, who would start the game, and is not connected.
waiting_starter_away = Waiting for { $name }. If they have gone, someone else can start in a minute.
# $count more players are needed. English needs no plural here.
waiting_more_needed = It takes { $count } more, or a bot.
waiting_who_starts = { $name } starts the game once everyone is here.
waiting_from_record = This table plays on from a saved record.
# A button on a television that shows the board: take a seat there.
waiting_play_here = Play on this screen
# A button: add another player, who will share this device.
waiting_seat_another = Seat someone on this device
waiting_invite_phones = Invite other phones
# A button on a large screen, which will then show the board to everyone, and have no seat.
waiting_be_board = Make this screen the board
waiting_read_rules = Read the rules meanwhile
# The heading over the rules.
waiting_rules_title = How to play

## Taking a seat

# The heading that greets a guest who has opened the link.
join_invited = You’re invited!
join_your_name = Your name
join_your_character = Your character
# A button, and the heading of the form that it opens.
join_take_seat = Take a seat
# A button: keep the changes to one's name or character.
join_save = Save
join_character_taken = Someone was just ahead of you for that character, so you have another. You can change it.
join_link_dead = That link no longer works. The host can make a new one.
join_seat_link_dead = Your seat’s link no longer works. The host can make a new one.
join_seat_lost_take_another = Your seat is no longer yours. You can take any that is open.
join_seat_lost_watch = Your seat is no longer yours. You can stay to watch.

## A seat in the list

waiting_seat_empty = Empty seat
# This and the next three stand under a player's name, whose gender is not known.
waiting_seat_open = Waiting for a player
waiting_seat_here = On this device
waiting_seat_ready = Ready
waiting_seat_away = Not connected
# A button of about 14 letters.
waiting_seat_add_name = Add your name
# A button of about 10 letters: change one's name or character.
waiting_seat_change = Change
# What a screen reader calls that button. It must hold the button's own word.
waiting_seat_change_named = Change { $name }
# A button of about 10 letters: take a player or a bot out of the seat.
waiting_seat_remove = Remove
# What a screen reader calls that button. It must hold the button's own word.
waiting_seat_remove_named = Remove { $name }
waiting_seat_remove_question = Remove { $name }?
# "Their" and "themselves" are the one player who would be removed.
waiting_seat_remove_outcome = Their seat will be open to anyone with the link, themselves included.
# "Them" is that one player.
waiting_seat_remove_no = Let them stay
# A button: make the seat free again.
waiting_seat_remove_yes = Open the seat
waiting_seat_title = Your seat
waiting_seat_give_up = Give up this seat
# A button of about 14 letters.
waiting_add_bot = Add a bot
waiting_which_bot = Which bot?

## Cards and options

waiting_options_title = Cards and options
waiting_options_pace = How fast the bots play
# A switch: whether players may ask for hints.
waiting_options_hints = Hints
# A button that closes the options.
waiting_options_done = Done
# A list follows, of whatever sets this table apart from the usual game.
this_game_label = This game:
this_game_no_hints = No hints
# The name of an edition of the cards, in quotation marks.
this_game_edition = “{ $name }”
# An edition that has no name.
this_game_untitled = “Untitled”

## Starting

waiting_everyone_here = Everyone is here
# It follows a question such as "Who last ate a chocolate bar?". "They" is the one person who is the answer.
waiting_ritual_tap = They go first, and their tap starts the game.
# $ritual is such a question, and "They" is that one person. A list of the players follows.
waiting_ritual_pick = { $ritual } They go first.
# A button. $claim is what the player says in order to go first, such as "that was me!".
waiting_ritual_claim = { $name }: { $claim }
# A button: start the game.
waiting_start = Start
waiting_start_with =
    { $count ->
        [one] Start with { $count } player
       *[other] Start with { $count } players
    }
# Another player started the game first.
waiting_start_too_late = Someone else was quicker!

## Inviting

# A heading over a QR code.
invite_scan = Scan to join
invite_others = Invite the others
invite_table_link = The table’s link
invite_qr_code = A QR code of the link
invite_too_long = This link is too long for a QR code. Copy it and send it.
invite_copy = Copy the link
invite_copied = The link is copied.
invite_selected = The link is selected, ready to copy.
# A button of about 10 letters: send the link with another app.
invite_share = Share
# A relay is a server that passes messages between the players' devices.
invite_no_relay = No relay answers, so other devices cannot join just now. Trying again…
invite_one_device = Play on one device
invite_let_phones_join = Let phones join
# "This" is the button above.
invite_opens_network = This opens the table to your home network. Until then the link works only on this computer.
# $command is what to type in a terminal.
invite_no_network = The link works only on this computer. For phones, join a network and start with { $command }.
invite_other_address = Phones can’t reach it? Try another address

## An icon on an iPhone's Home Screen

# The browser's tab. Use Apple's own term for the Home Screen.
home_screen_tab = Home Screen · storytable
home_screen_heading = On your Home Screen
# The copy is what the button below puts on the clipboard. Whoever has it can play in your seats.
home_screen_step_copy = The icon starts empty, so take your games along. The copy holds your seats: send it to nobody.
# A button. The things are games, editions and settings.
home_screen_copy = Copy my things
# What that button says afterwards.
home_screen_copied = Copied
# "Them" is your things.
home_screen_not_copied = This browser would not copy them.
# $share, $more (three dots) and $add are buttons in Safari.
home_screen_step_add = Tap { $share }, which may be under { $more }, and then { $add }.
# Exactly as an iPhone has it.
home_screen_apple_share = Share
# Exactly as an iPhone has it.
home_screen_apple_add = Add to Home Screen
# $bring is home_screen_bring.
home_screen_step_bring = Open the new icon. Under the games, tap { $bring }, and paste.
# A signal is a connection to the internet.
home_screen_step_offline = Keep it open, with a signal, until it says that both games work without one.
# A heading. The front page's link "Bring your things from the browser" must begin with the same words.
home_screen_bring = Bring your things
home_screen_apart = This icon does not share the browser’s games, editions or settings.
# $link is home_screen_link, and $copy is home_screen_copy.
home_screen_step_browser = In the browser, open storytable, then { $link } and { $copy }.
# Exactly as the front page's link has it.
home_screen_link = Put it on your Home Screen
# $paste is home_screen_apple_paste.
home_screen_step_paste = Hold a finger in this box, and choose { $paste }.
# Exactly as an iPhone has it.
home_screen_apple_paste = Paste
home_screen_arrived = Your things are here. Play from this icon from now on.
home_screen_wrong_text = That is not what storytable copied. Copy your things in the browser again, then paste here.
home_screen_no_room = This icon’s storage is off or full, so your games could not be kept.
home_screen_back = Back to the games

### What the engine says in any game: of seats, of requests that it refuses, and as the coach.
### Numbers: $most $count $sent $current $version $moves $percent

told_turn =
    { PERSON($who) ->
        [you] It is your turn.
       *[other] It is { $who }’s turn.
    }
forecast_loses = This loses the game.

## Notices. $character is who is played.

notice_took_seat = { $name } took a seat.
notice_took_seat_as = { $name } took a seat as { $character }.
notice_will_play = { $name } will play { $character }.
notice_renamed = { $before } is now { $after }.
notice_seat_open = { $name }’s seat is open again.
notice_bot_seated = A bot will play { $name }.
notice_bot_stands_in = A bot is playing for { $name }, who can take the seat back at any time.
notice_back = { $name } is back, and takes over from the bot.
notice_new_link = The host made a new link for { $name }. The old one no longer works.
notice_begun = The game has begun, and { $name } goes first.
notice_resumed = The game goes on from where its record stops.
notice_next_game = The next game has begun.
notice_faster = The bots now play faster.
notice_slower = The bots now play more slowly.
notice_moves_lost = The latest moves were lost, so the table has gone back. Play on from here.

## Refusals at a table

refused_no_table = There is no such table. Check the link.
# A token is the secret in a seat's link.
refused_wrong_token = That token does not belong to a seat at this table.
refused_not_host = Only the host, who set the table up, can do that.
refused_no_hints = Hints are turned off at this table.
refused_hint_out_of_turn = There is no hint to give, since it is not your move.
refused_no_seat = This table has no such seat.
refused_stale = The table has moved on: it is at version { $current }, not { $sent }.
refused_secret_record = The record would give away hidden cards, so it is available once the game is over.
refused_undo = There is no move of yours to take back. A move stands once luck or another player has come into it.
refused_emotes = That is a lot of emotes. Wait a moment.
refused_damaged = This table's stored game is damaged: version { $version } cannot be replayed
refused_unreadable = This browser is not letting the page read its storage, so earlier games cannot be opened.
refused_waiting_for = The table is waiting for { $name }.
refused_full = The table is full.
refused_begun = The game has already begun.
refused_not_begun = The game has not begun yet.
refused_over = The game is over.
# $notation is a move as programs write it.
refused_illegal = { $notation } is not one of your legal moves now.
refused_move_limit = This table has reached the limit of { $moves } moves.
refused_change_limit = This table has had all the changes that it can hold.
refused_early_rematch = A rematch can begin once this game is over.
refused_stand_in = A bot can stand in once { $name } has been gone for a minute, or has kept the table waiting for two.
refused_slow_stand_in = A bot can stand in once { $name } has kept the table waiting for days.
refused_connected = { $name } is connected, and needs no new link.
refused_too_many = That game is for { $most } players at most, and you are { $count }.
refused_seat_taken = That seat is taken: { $name } has it.
refused_bot_playing = A bot is already playing for { $name }.
refused_no_stand_in = No bot is standing in for { $name }.
refused_no_link = Only a seat that a person has taken has a link.
refused_character_taken = { $character } is taken. Choose another character.
refused_open_seats = Nobody is playing { $names } yet. Wait for them, or let bots play.
refused_settled = This table’s cards and options are settled.
# $cause is what is wrong with a file or a request, in English. Another language first says, in a sentence of its own, that it could not be used, and that the detail is in English.
refused_invalid = { $cause }

## Refusals by a server

refused_busy = The server is too busy. Try again in a moment.
refused_interrupted = The server could not finish that request.
refused_database = The database is unavailable or its disk is full, so that was not confirmed. Try again in a moment.
refused_requests = Too many requests from your address. Wait a moment.
refused_passphrases = Too many wrong passphrases. Try again in five minutes.
refused_sockets = Your address has too many tables open. Close some of them.
refused_slow_request = The request took too long to arrive.
refused_large_request = The request is larger than the limit of 4 MB.
refused_foreign_page = Another site's page cannot do that here. If this is the server's own page behind a proxy, start the server with --public-url.
refused_address_set = This server was started with its address set. Start it with --lan to let phones join.
refused_cannot_listen = The server could not listen on the network: { $cause }.

## The coach. $label is a move, as on its button.

coach_only_move = It is the only move.
coach_no_way = I see no way left to win.
coach_leave_it = Leave it to { $name }: { $label }
# $question is what was asked.
coach_answered = { $label }, when asked “{ $question }”
coach_chose = { $name } chose: { $label }
coach_team = The team
coach_team_won = The team won.
coach_team_lost = The team lost.
coach_won = { $name } won.
coach_lost = { $name } lost.
coach_ticket_found = { $name }’s chance of a Golden Ticket ended at { $percent }%. From there no move mattered, and { $name } won.
coach_ticket_missed = { $name }’s chance of a Golden Ticket ended at { $percent }%. From there no move mattered, and { $name } missed out.
coach_try_best = Yes! That is the coach’s move.
coach_try_good = Yes! That is as good as the coach’s move.
coach_try_same = That is the move from the game.
coach_try_better = Better than in the game. There is an even better one.
coach_try_no_better = That is no better than the move from the game.

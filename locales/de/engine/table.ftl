### What the engine says in any game.

told_turn =
    { PERSON($who) ->
        [you] Du bist dran.
       *[other] { $who } ist dran.
    }
forecast_loses = Damit ist das Spiel verloren.

## Notices

notice_took_seat = { $name } hat Platz genommen.
notice_took_seat_as = { $name } hat als { $character } Platz genommen.
notice_will_play = { $name } spielt { $character }.
notice_renamed = { $before } heißt jetzt { $after }.
notice_seat_open = Der Platz von { $name } ist wieder frei.
notice_bot_seated = Ein Bot spielt { $name }.
notice_bot_stands_in = Ein Bot springt ein. { $name } kann jederzeit wieder übernehmen.
notice_back = { $name } ist zurück und löst den Bot ab.
notice_new_link = Die Spielleitung hat einen neuen Link für { $name } erstellt. Der alte gilt nicht mehr.
notice_begun = Los geht’s! { $name } fängt an.
notice_resumed = Die Partie geht dort weiter, wo die Spieldatei endet.
notice_next_game = Die nächste Partie hat begonnen.
notice_faster = Die Bots spielen jetzt schneller.
notice_slower = Die Bots spielen jetzt langsamer.
notice_moves_lost = Die letzten Züge sind verloren gegangen, darum ist die Partie zurückgesprungen. Spielt von hier aus weiter.

## Refusals at a table

refused_no_table = Diesen Tisch gibt es nicht. Prüfe den Link.
refused_wrong_token = Dieser Schlüssel gehört zu keinem Platz an diesem Tisch.
refused_not_host = Das darf nur die Spielleitung, also wer den Tisch eröffnet hat.
refused_no_hints = An diesem Tisch sind Tipps ausgeschaltet.
refused_hint_out_of_turn = Einen Tipp gibt es nur, wenn du dran bist.
refused_no_seat = Diesen Platz gibt es an diesem Tisch nicht.
refused_stale = Am Tisch ist es schon weitergegangen: Er ist bei Version { $current }, nicht bei { $sent }.
refused_secret_record = Die Spieldatei würde geheime Karten verraten. Darum gibt es sie erst nach der Partie.
refused_undo = Du hast keinen Zug zum Zurücknehmen. Ein Zug steht fest, sobald der Zufall mitgespielt hat oder jemand anderes dran war.
refused_emotes = Das sind ganz schön viele Reaktionen. Warte kurz.
refused_damaged = Die gespeicherte Partie dieses Tischs ist beschädigt: Version { $version } lässt sich nicht nachspielen
refused_unreadable = Dieser Browser lässt die Seite nicht an ihren Speicher. Darum lassen sich frühere Partien nicht öffnen.
refused_waiting_for = Der Tisch wartet auf { $name }.
refused_full = Der Tisch ist voll.
refused_begun = Die Partie hat schon begonnen.
refused_not_begun = Die Partie hat noch nicht begonnen.
refused_over = Die Partie ist vorbei.
refused_illegal = { $notation } ist für dich gerade kein erlaubter Zug.
refused_move_limit = Dieser Tisch hat die Grenze von { $moves } Zügen erreicht.
refused_change_limit = An diesem Tisch sind keine weiteren Änderungen mehr möglich.
refused_early_rematch = Eine neue Partie kann erst beginnen, wenn diese vorbei ist.
refused_stand_in = Ein Bot kann einspringen, wenn { $name } eine Minute weg ist oder den Tisch zwei Minuten warten lässt.
refused_slow_stand_in = Ein Bot kann einspringen, wenn { $name } den Tisch tagelang warten lässt.
refused_connected = { $name } ist verbunden und braucht keinen neuen Link.
refused_too_many = Dieses Spiel ist für höchstens { $most } Spieler, und ihr seid { $count }.
refused_seat_taken = Der Platz ist besetzt: Dort sitzt { $name }.
refused_bot_playing = Für { $name } spielt schon ein Bot.
refused_no_stand_in = Für { $name } ist kein Bot eingesprungen.
refused_no_link = Einen Link gibt es nur für Plätze, auf denen ein Mensch sitzt.
refused_character_taken = { $character } ist schon vergeben. Wähle eine andere Figur.
refused_open_seats = Für { $names } fehlt noch jemand. Warte noch oder lass Bots spielen.
refused_settled = Die Karten und Optionen für diesen Tisch stehen schon fest.
refused_invalid = Das ließ sich nicht verwenden. Der Grund, auf Englisch: { $cause }

## Refusals by a server

refused_busy = Der Server hat zu viel zu tun. Versuch es gleich noch einmal.
refused_interrupted = Der Server konnte die Anfrage nicht abschließen.
refused_database = Die Datenbank ist nicht erreichbar oder voll, darum wurde das nicht bestätigt. Versuch es gleich noch einmal.
refused_requests = Zu viele Anfragen von deiner Adresse. Warte kurz.
refused_passphrases = Zu viele falsche Passwörter. Versuch es in fünf Minuten noch einmal.
refused_sockets = Von deiner Adresse aus sind zu viele Tische geöffnet. Schließe ein paar davon.
refused_slow_request = Die Anfrage war zu lange unterwegs.
refused_large_request = Die Anfrage ist größer als die erlaubten 4 MB.
refused_foreign_page = Eine fremde Seite darf das hier nicht. Wenn dies die eigene Seite des Servers hinter einem Proxy ist, starte ihn mit --public-url.
refused_address_set = Dieser Server wurde mit einer festen Adresse gestartet. Starte ihn mit --lan, um Handys zuzulassen.
refused_cannot_listen = Der Server konnte sich nicht fürs Netzwerk öffnen: { $cause }.

## The coach

coach_only_move = Das ist der einzige mögliche Zug.
coach_no_way = Ich sehe keinen Weg mehr zum Sieg.
coach_leave_it = Überlass das { $name }: { $label }
coach_answered = { $label } (als Antwort auf „{ $question }“)
coach_chose = { $name } hat gewählt: { $label }
coach_team = Das Team
coach_team_won = Das Team hat gewonnen.
coach_team_lost = Das Team hat verloren.
coach_won = { $name } hat gewonnen.
coach_lost = { $name } hat verloren.
coach_ticket_found = Am Ende lag die Chance auf ein Goldenes Ticket für { $name } bei { $percent } %. Dann zählte nur noch das Glück, und { $name } hat gewonnen.
coach_ticket_missed = Am Ende lag die Chance auf ein Goldenes Ticket für { $name } bei { $percent } %. Dann zählte nur noch das Glück, und { $name } ging leer aus.
coach_try_best = Ja! Genau so würde der Trainer spielen.
coach_try_good = Ja! Das ist so gut wie der Zug des Trainers.
coach_try_same = Das ist der Zug aus der Partie.
coach_try_better = Besser als in der Partie. Aber es geht noch besser.
coach_try_no_better = Das ist nicht besser als der Zug aus der Partie.

### The front page, and whatever its code can show.

## The language

language_name = Deutsch
language_label = Sprache
browser_too_old = Dieser Browser ist zu alt für storytable. Nötig ist Safari 15, Chrome 87, Firefox 110 oder neuer. Aktualisiere den Browser oder öffne diese Adresse auf einem anderen Gerät.
words_unfetched = Die Texte für diese Sprache konnten nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.

## On any page

front_loading = Der Tisch wird gedeckt …
front_close = Schließen
front_back_to_games = Zurück zu den Spielen
front_error_heading = Das hat nicht geklappt
front_error_general = Etwas ist schiefgegangen. Versuch es noch einmal.
front_no_such_page = Diese Seite gibt es nicht.
front_no_such_game = Dieses Spiel gibt es nicht.
front_part_will_load = Ein Teil von storytable fehlt noch. Er lädt von selbst, sobald es eine Verbindung gibt.
front_part_needs_reload = Ein Teil von storytable fehlt noch. Lade die Seite neu, sobald es eine Verbindung gibt.

## The connection

front_unreachable = Der Tisch ist nicht erreichbar. Prüfe deine Verbindung und ob storytable noch läuft.
front_unreachable_retrying = Der Tisch ist nicht erreichbar. Neuer Versuch …
front_no_websockets = Der Server antwortet, aber unterwegs blockiert etwas seine Dauerverbindung (einen WebSocket). Das kann ein Proxy vor dem Server sein oder dieses Netzwerk. Probiere ein anderes Netzwerk oder sag der Person Bescheid, die den Server betreibt.
front_server_answered = Der Server hat mit { $status } geantwortet.
front_file_too_large = Diese Datei ist größer als die erlaubten 4 MB.
front_rematch_false_link = Dieses Gerät ist der nächsten Partie über einen Link beigetreten, der nicht von der Spielleitung kam.
front_rematch_quicker = Jemand war schneller und hat dieses Spiel gewählt.

## A server's passphrase

front_passphrase_needed = Dafür brauchst du das Passwort dieses Servers. Wer den Server betreibt, kennt es.
front_passphrase_question = Wie lautet das Passwort?
front_passphrase_wrong = Das ist nicht das Passwort dieses Servers.
front_passphrase_about = Wer den Server betreibt, kennt es. Dieses Gerät merkt es sich.
front_passphrase = Passwort
front_passphrase_send = Weiter

## When the browser will not store something

front_unsaved_changes = Der Speicher dieses Browsers ist aus oder voll. Deine letzten Änderungen gehen verloren, wenn du die Seite schließt. Mit „In Datei speichern“ unter „Frühere Partien“ sicherst du Ergebnisse und Ausgaben.
front_unsaved_result = Der Speicher dieses Browsers ist aus oder voll. Das Ergebnis dieser Partie bleibt nur, solange die Seite offen ist.
front_unsaved_move = Der Speicher dieses Browsers ist aus oder voll. Ein angefangener Zug bleibt nur, solange die Seite offen ist.
front_unsaved_other = Der Speicher dieses Browsers ist aus oder voll. Die Änderung bleibt nur, solange die Seite offen ist.
front_unsaved_seat = Der Speicher dieses Browsers ist aus oder voll. Dein Platz steckt darum in der Adresse dieser Seite. Gib sie nicht weiter.

## The front page

front_past_games = Frühere Partien
front_to_home_screen = Auf den Home-Bildschirm legen
front_from_browser = Hol deine Sachen aus dem Browser
front_unofficial = Ein inoffizielles Fanprojekt, nicht von den Verlagen der Spiele unterstützt.

## The games' boxes

front_gt_kicker = Willy Wonkas
front_gt_name = Goldenes Ticket
front_gt_pitch = Flitzt durch die Stadt, sammelt Schokoladentafeln, packt sie aus und hofft auf Gold.
front_gt_rivals = Wettstreit
front_gt_secret_hands = Geheime Hand
front_wicked_one_team = Ein Team
front_wicked_open_cards = Offene Karten
front_players = 2–{ $most } Spieler
front_wicked_kicker = Ein Märchen aus Oz
front_wicked_pitch = Reicht die Karten herum, sammelt gemeinsam Sets und erzählt die Geschichte vor dem Zauberer zu Ende.
front_play = Spielen
front_play_together = Zusammen spielen
front_teach_me = Zeig’s mir
front_puzzles = Rätsel
front_todays_deal = Partie des Tages
front_daily_aim =
    { $kind ->
        [practice] Training: mehr als { $par }
        [earlier] Ziel: mehr als { $par }
       *[today] Heute: mehr als { $par }
    }
front_daily_done = Heute: gespielt
front_set_up = Tisch vorbereiten
front_more_of = Mehr zu „{ $game }“
front_be_the_board = Bildschirm als Spielplan nutzen
front_rules = Regeln
front_your_box = Deine Schachtel: { $edition }
front_own_the_box = Du hast das Spiel? Trag die Karten ein

## What Play will deal

front_deal_first =
    { $count ->
        [one] mit einem lockeren Bot
       *[other] mit { $count } lockeren Bots
    }
front_deal_as =
    { PERSON($who) ->
        [you] Du als { $character }
       *[other] { $who } als { $character }
    }
front_deal_guests =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
front_deal_silly =
    { $count ->
        [one] { $count } alberner Bot
       *[other] { $count } alberne Bots
    }
front_deal_casual =
    { $count ->
        [one] { $count } lockerer Bot
       *[other] { $count } lockere Bots
    }
front_deal_strong =
    { $count ->
        [one] { $count } starker Bot
       *[other] { $count } starke Bots
    }
front_deal_expert =
    { $count ->
        [one] { $count } Profi-Bot
       *[other] { $count } Profi-Bots
    }
front_deal_over_days = Mehrere Tage
front_deal_no_hints = Ohne Tipps
front_deal_edition = „{ $edition }“
front_gt_side_b = Seite B
front_gt_some_side_b =
    { $count ->
        [one] { $count } Ort auf Seite B
       *[other] { $count } Orte auf Seite B
    }
front_gt_head_start =
    { $count ->
        [one] { $character } +{ $count } Tafel
       *[other] { $character } +{ $count } Tafeln
    }
front_gt_tickets =
    { $count ->
        [one] { $count } Ticket
       *[other] { $count } Tickets
    }
front_gt_restless = Rastloser Wonka
front_wicked_cosy = Kuschlig
front_wicked_steps =
    { $count ->
        [one] Zauberer { $count } Feld vorm Ziel
       *[other] Zauberer { $count } Felder vorm Ziel
    }
front_wicked_head_start = +{ $count } Magie
front_wicked_last_resort = Stadt nur im Notfall

## Editions

front_edition_untitled = Ohne Namen
front_edition_even = Gleiche Chancen
front_edition_even_full = Gleiche Chancen (Hausregel)
front_edition_gone = Diese Ausgabe ist nicht mehr in diesem Browser. Wähle andere Karten zum Spielen.
front_edition_needs_passphrase = Für „{ $edition }“ brauchst du das Passwort dieses Servers.
front_edition_faulty = In „{ $edition }“ muss erst etwas korrigiert werden, bevor ihr damit spielen könnt.

## Unfinished games

front_unfinished = Deine offenen Partien
front_title_your_turn = Du bist dran ({ $count })
front_line_carry_on =
    { $kind ->
        [lesson] { $game }: Übungspartie fortsetzen
        [today] { $game }: Partie des Tages fortsetzen
        [earlier] { $game }: ältere Partie des Tages fortsetzen
       *[game] { $game } weiterspielen
    }
front_line_ended =
    { $kind ->
        [lesson] { $game }: So ging deine Übungspartie aus
        [today] { $game }: So ging die Partie des Tages aus
        [earlier] { $game }: So ging eine ältere Partie des Tages aus
       *[game] So ging „{ $game }“ aus
    }
front_line_your_turn = { $game }: Du bist dran
front_line_turn_in = { $game }: { $name } ist dran
front_line_again = Die anderen spielen noch einmal „{ $game }“
front_line_gone = Diese Partie „{ $game }“ gibt es nicht mehr
front_line_not_kept = Nicht mehr gespeichert
front_line_unreachable = Gerade nicht erreichbar
front_line_ready = Startklar
front_line_turn = { $name } ist dran
front_line_so_far = Bisher { $count } dabei
front_line_to_fill =
    { $count ->
        [one] Noch { $count } Platz frei
       *[other] Noch { $count } Plätze frei
    }
front_more_games = { $count } weitere
front_put_away = Diese Partie „{ $game }“ wegpacken
front_put_away_question = Diese Partie wegpacken?
front_put_away_no = Behalten
front_put_away_yes = Wegpacken
front_put_away_about = { $game } verschwindet von dieser Seite. Die Partie lässt sich dann nur noch über ihren Link öffnen.
front_put_away_about_details = { $game } ({ $details }) verschwindet von dieser Seite. Die Partie lässt sich dann nur noch über ihren Link öffnen.

## The site with no server

front_site_saving = Beide Spiele werden für unterwegs ohne Netz gespeichert …
front_site_kept = Beide Spiele laufen jetzt auch ohne Netz.
front_site_kept_in_browser = Beide Spiele laufen in diesem Browser jetzt auch ohne Netz.
front_site_failed = Die Spiele brauchen noch Netz: Das Speichern hat nicht geklappt. Neuer Versuch …
front_site_full = Die Spiele brauchen Netz: Auf diesem Gerät ist kein Platz, um sie zu speichern.
front_site_unable = Die Spiele brauchen Netz: Dieser Browser kann sie nicht speichern.
front_site_one_sitting = Hier spielt ihr am Stück. Für eine Partie über mehrere Tage braucht ihr einen Server.
front_site_get_server = So bekommt ihr einen
front_site_one_device = Diese Website ist für ein einzelnes Gerät.
front_site_phone_each = Alle am eigenen Handy?
front_site_play_at = Auf { $host } spielen
front_site_fetching = Die Spiele werden geladen …
front_site_unfetched = Die Spiele konnten nicht geladen werden. Beim ersten Mal brauchen sie eine Verbindung.
front_site_damaged = Die Spiele sind nicht vollständig angekommen. Versuch es noch einmal. Wenn das nie hilft, ist dieser Browser vielleicht zu alt.
front_site_cannot_run = Die Spiele laufen hier nicht
front_site_no_webassembly = In diesem Browser laufen die Spiele nicht, weil WebAssembly ausgeschaltet oder zu alt ist. Der Blockierungsmodus und manche Sicherheitseinstellungen schalten es aus. Erlaube es für diese Website oder nimm einen anderen Browser.
front_site_restarting = Das Spielprogramm ist abgestürzt und startet neu. Kein Zug ist verloren gegangen.
front_site_stopped = Das Spielprogramm hat angehalten, bevor es damit fertig war. Kein Zug ist verloren gegangen.
front_site_no_relay = Kein Vermittlungsserver antwortet, darum erreichen andere Geräte diese Partie nicht. Neuer Versuch …
front_site_unsaved = Diese Partie wird nicht gespeichert
front_site_storage_full = Der Speicher dieses Browsers ist voll. Die letzten Züge gehen verloren, wenn du die Seite schließt.
front_site_storage_blocked = Dieser Browser blockiert das Speichern. Die letzten Züge gehen verloren, wenn du die Seite schließt.
front_site_how_to_keep = Speichere die Partie als Datei, um sie zu behalten. Mit „Datei öffnen“ unter „Frühere Partien“ kannst du sie laden und weiterspielen.
front_site_save = Als Datei speichern
front_site_save_later = Das geht auch später noch, im Menü.
front_site_play_on = Weiterspielen

### The waiting room, invitations, and an iPhone's Home Screen.

## The waiting room

waiting_heading = Alle an den Tisch!
waiting_connection_lost = Verbindung verloren. Neuer Versuch …
waiting_table_full = Der Tisch ist voll
waiting_stay_to_watch = Bleib hier und schau zu, wenn es losgeht.
waiting_players_so_far = Bisher { $count } dabei
waiting_nobody_yet = Noch niemand da
waiting_seats_to_fill =
    { $count ->
        [one] Noch { $count } Platz frei
       *[other] Noch { $count } Plätze frei
    }
waiting_every_seat_taken = Alle Plätze sind besetzt
waiting_first_starts = Wer zuerst Platz nimmt, startet die Partie.
waiting_starter_away = Wir warten auf { $name }. Sonst kann in einer Minute jemand anderes starten.
waiting_more_needed =
    { $count ->
        [one] Es fehlt noch eine Person oder ein Bot.
       *[other] Es fehlen noch { $count } Personen oder ein Bot.
    }
waiting_who_starts = { $name } startet die Partie, sobald alle da sind.
waiting_from_record = An diesem Tisch geht eine gespeicherte Partie weiter.
waiting_play_here = An diesem Bildschirm spielen
waiting_seat_another = Noch jemand an diesem Gerät
waiting_invite_phones = Andere Handys einladen
waiting_be_board = Bildschirm als Spielplan nutzen
waiting_read_rules = Schon mal Regeln lesen
waiting_rules_title = So wird gespielt

## Taking a seat

join_invited = Du bist eingeladen!
join_your_name = Dein Name
join_your_character = Deine Figur
join_take_seat = Platz nehmen
join_save = Speichern
join_character_taken = Bei dieser Figur war jemand schneller, darum hast du eine andere. Du kannst sie noch ändern.
join_link_dead = Dieser Link gilt nicht mehr. Die Spielleitung kann einen neuen erstellen.
join_seat_link_dead = Der Link zu deinem Platz gilt nicht mehr. Die Spielleitung kann einen neuen erstellen.
join_seat_lost_take_another = Du hast deinen Platz nicht mehr. Du kannst dir einen freien aussuchen.
join_seat_lost_watch = Du hast deinen Platz nicht mehr. Du kannst bleiben und zuschauen.

## A seat in the list

waiting_seat_empty = Freier Platz
waiting_seat_open = Hier fehlt noch jemand
waiting_seat_here = An diesem Gerät
waiting_seat_ready = Bereit
waiting_seat_away = Nicht verbunden
waiting_seat_add_name = Namen eingeben
waiting_seat_change = Ändern
waiting_seat_change_named = Ändern: { $name }
waiting_seat_remove = Entfernen
waiting_seat_remove_named = Entfernen: { $name }
waiting_seat_remove_question = { $name } entfernen?
waiting_seat_remove_outcome = Der Platz ist dann frei für alle, die den Link haben, auch für diese Person.
waiting_seat_remove_no = Darf bleiben
waiting_seat_remove_yes = Platz freigeben
waiting_seat_title = Dein Platz
waiting_seat_give_up = Diesen Platz abgeben
waiting_add_bot = Bot dazuholen
waiting_which_bot = Welcher Bot?

## Cards and options

waiting_options_title = Karten und Optionen
waiting_options_pace = Tempo der Bots
waiting_options_hints = Tipps
waiting_options_done = Fertig
this_game_label = Diese Partie:
this_game_no_hints = Ohne Tipps
this_game_edition = „{ $name }“
this_game_untitled = „Ohne Namen“

## Starting

waiting_everyone_here = Alle sind da
waiting_ritual_tap = Diese Person fängt an: Sie tippt, und es geht los.
waiting_ritual_pick = { $ritual } Diese Person fängt an.
waiting_ritual_claim = { $name }: { $claim }
waiting_start = Starten
waiting_start_with =
    { $count ->
        [one] Allein starten
       *[other] Mit { $count } Spielern starten
    }
waiting_start_too_late = Da war jemand schneller!

## Inviting

invite_scan = Scannen und mitspielen
invite_others = Lade die anderen ein
invite_table_link = Der Link zum Tisch
invite_qr_code = Der Link als QR-Code
invite_too_long = Dieser Link ist zu lang für einen QR-Code. Kopier ihn und schick ihn weiter.
invite_copy = Link kopieren
invite_copied = Der Link ist kopiert.
invite_selected = Der Link ist markiert. Du kannst ihn jetzt kopieren.
invite_share = Teilen
invite_no_relay = Kein Vermittlungsserver antwortet, darum können gerade keine anderen Geräte dazukommen. Neuer Versuch …
invite_one_device = An einem Gerät spielen
invite_let_phones_join = Handys zulassen
invite_opens_network = Damit öffnest du den Tisch für dein Heimnetz. Bis dahin funktioniert der Link nur auf diesem Computer.
invite_no_network = Der Link funktioniert nur auf diesem Computer. Damit Handys mitspielen können, verbinde den Computer mit einem Netzwerk und starte mit { $command }.
invite_other_address = Die Handys kommen nicht durch? Probiere eine andere Adresse

## An icon on an iPhone's Home Screen

home_screen_tab = Home-Bildschirm · storytable
home_screen_heading = Auf deinem Home-Bildschirm
home_screen_step_copy = Das Symbol ist anfangs leer, also nimm deine Partien mit. In der Kopie stecken deine Plätze: Schick sie niemandem.
home_screen_copy = Meine Sachen kopieren
home_screen_copied = Kopiert
home_screen_not_copied = Dieser Browser wollte sie nicht kopieren.
home_screen_step_add = Tippe auf { $share } (vielleicht unter { $more }) und dann auf { $add }.
home_screen_apple_share = Teilen
home_screen_apple_add = Zum Home-Bildschirm
home_screen_step_bring = Öffne das neue Symbol. Tippe unter den Spielen auf { $bring } und setze die Kopie ein.
home_screen_step_offline = Lass es mit Netz offen, bis dort steht, dass beide Spiele auch ohne Netz laufen.
home_screen_bring = Hol deine Sachen
home_screen_apart = Dieses Symbol kennt die Partien, Ausgaben und Einstellungen aus dem Browser nicht.
home_screen_step_browser = Öffne storytable im Browser, tippe auf { $link } und dann auf { $copy }.
home_screen_link = Auf den Home-Bildschirm legen
home_screen_step_paste = Halte den Finger auf dieses Feld und wähle { $paste }.
home_screen_apple_paste = Einsetzen
home_screen_arrived = Deine Sachen sind da. Spiel ab jetzt über dieses Symbol.
home_screen_wrong_text = Das ist nicht das, was storytable kopiert hat. Kopiere deine Sachen im Browser noch einmal und setze sie hier ein.
home_screen_no_room = Der Speicher dieses Symbols ist aus oder voll, darum konnten deine Partien nicht gespeichert werden.
home_screen_back = Zurück zu den Spielen

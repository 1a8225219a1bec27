### The table at which either game is played.

## The toolbar and the menu

table_log_and_menu = Verlauf und Menü
table_rules_button = Regeln
table_undo_button = Rückgängig
table_nothing_to_undo = Es gibt nichts zurückzunehmen. Ein Zug steht fest, sobald der Zufall mitgespielt hat oder jemand anderes dran war.
table_no_move_yet = Es gibt noch nichts zurückzunehmen.
table_menu_title = Menü
table_back_to_games = Zurück zu den Spielen
table_sound_switch = Ton
table_music_switch = Musik
table_music_volume = Musiklautstärke
table_large_text = Große Schrift
table_tips_switch = Einstiegshilfe
table_keys_help = Halte etwas gedrückt oder klicke mit rechts darauf, um es genauer anzusehen. Mit der Tastatur: Die Pfeile wechseln die Auswahl, die Eingabetaste wählt, Esc bricht ab, und I zeigt mehr.
table_bots_pace = Tempo der Bots
table_answer_for_me = Für mich antworten
table_answers_secret = Das sieht niemand außer dir.
table_answer_ask = Frag mich
table_answer_always = Immer
table_answer_never = Nie

## The seats, in the menu

table_seats_title = Am Tisch
table_seat_here = An diesem Gerät
table_seat_connected = Verbunden
table_seat_not_connected = Nicht verbunden
table_seat_own_time = Spielt, wann es passt
table_move_device = Gerät wechseln
table_move_device_of = Gerät wechseln: { $name }
table_new_link = Neuer Link
table_give_to_bot = An Bot abgeben
table_give_to_bot_of = { table_give_to_bot }: { $name }
table_take_back = Übernehmen
table_take_back_of = { table_take_back }: { $name }
table_seat_link = Der Link zum Platz
table_seat_link_warning = Wer diesen Link hat, spielt auf dem Platz von { $name } und sieht die Karten.
table_old_link_dead = Der alte Link gilt nicht mehr.
table_let_seat_go = Dort geöffnet? Hier aufhören
table_invite_watchers = Fernseher oder Publikum einladen
table_spectators_link = Der Link zum Zuschauen
table_from_record = Diese Partie begann mit einer gespeicherten Spieldatei.
table_relink_question = Neuen Link für { $name } erstellen?
table_relink_no = Alten behalten
table_relink_yes = Neuen erstellen
table_relink_effect = Der alte Link gilt dann auf keinem Gerät mehr, und alle erfahren davon.

## The rules

table_rules_title = So wird gespielt
table_rules_characters = Figuren
table_rulings_title = Unsere Auslegungen
table_rulings_about = Diese Fragen lässt die Spielanleitung offen. So spielen wir es hier.

## The log

table_log_label = Verlauf
table_log_title = Was bisher geschah
table_log_contents = Die Partie bisher
table_log_missed = Während du weg warst
table_log_empty = Noch ist nichts passiert.
table_open_log = Verlauf öffnen
table_open_log_spoken = Verlauf öffnen.
table_recap_title = Seit deinem letzten Zug
table_recap_folded = Seit deinem letzten Zug …
table_recap_more = { $count } mehr
table_announcements_label = Ansagen

## Cards, places and players on the table

table_closer_look = Genauer ansehen
table_playing_as = Spielt { $character }
table_mark_stand_in = ein Bot springt ein
table_mark_not_connected = nicht verbunden
table_spot_walk = Geh
table_spot_played = Gespielt
table_spot_better = Besser
table_spot_hinted = Tipp des Trainers
table_spot_suggested = Vorschlag von { $name }
table_point_at_card = Lasst mir diese
table_point_at_spot = Den anderen zeigen
table_follow_guide = Noch nicht: Folge bei diesem Zug der Anleitung.
table_move_overtaken = Jemand war kurz vor dir am Zug. Schau noch einmal hin.

## The prompt

table_prompt_label = Was zu tun ist
table_tab_your_move = ● Du bist dran · { $game }
table_picked_of = { $picked } von { $most }
table_picked_of_up_to = { $picked } von max. { $most }
table_actions_left =
    { $total ->
        [one] Noch { $left } von { $total } Aktion
       *[other] Noch { $left } von { $total } Aktionen
    }
table_others_last_call = Letzte Chance: Die anderen dürfen noch ein Set einlösen
table_answered_always = { $question } Deine Antwort ist „{ table_answer_always }“.
table_answered_never = { $question } Deine Antwort ist „{ table_answer_never }“.
table_hint_button = Tipp
table_see_my_cards = Meine Karten
table_amount_fewer = Weniger
table_amount_more = Mehr
table_confirm_move = Bestätigen
table_confirm_anyway = Trotzdem
table_cancel_move = Abbrechen
table_go_ahead = Nein, mach nur
table_show_result = Ergebnis zeigen

## Notices

table_connection_lost = Verbindung verloren. Neuer Versuch …
table_player_not_connected = { $name } ist nicht verbunden.
table_bot_playing_for =
    { PERSON($who) ->
        [you] Ein Bot spielt für dich.
       *[other] Ein Bot spielt für { $who }.
    }
table_take_seat_back = Wieder übernehmen
table_player_slow = { $name } hat schon länger keinen Zug gemacht.
table_player_away = { $name } ist schon eine Weile weg.
table_let_bot_play = Bot spielen lassen
table_notice_ok = OK
table_only_watching = Bei dieser Partie schaust du nur zu.
table_nudge_question = { $name } Bescheid sagen?
table_nudge_button = „Du bist dran“ senden
table_nudge_text = Du bist bei „{ $game }“ dran, { $name }!
table_move_undone = { $name } hat einen Zug zurückgenommen.
table_rematch_moving = Noch eine Partie! Alle ziehen an den neuen Tisch um …
table_still_trying = Wir versuchen es weiter …
table_play_on_one_device = An einem Gerät spielen

## Passing a shared device

table_pass_label = Gib das Gerät an { $name } weiter
table_pass_title = Weiter an { $name }
table_no_peeking = Alle anderen: nicht spicken!
table_uncover_button = Ich bin { $name }: Karten zeigen

## Emotes

table_emotes_label = Reaktionen
table_emote_cheer = Hurra!
table_emote_laugh = Haha!
table_emote_wow = Boah!
table_emote_oops = Hoppla!
table_emote_think = Hmm …
table_emote_thanks = Danke!

## After the game

table_result_label = Das Ergebnis
table_after_game = Nach der Partie
table_result_table = Tisch
table_result_review = Analyse
table_result_games = Spiele
table_rematch_other_level = Jemand hat die nächste Partie schon begonnen. Schwierigkeit: { $level }.
table_play_next = Weiter: { $game }
table_who_sits_out = Wer setzt diesmal aus?
table_too_many_players = { $game } ist für höchstens { $most } Spieler. Wer aussetzt, kann zuschauen.
table_daily_short = Unter der Messlatte: { $score }. Der starke Bot schaffte { $aim }.
table_daily_level = Genau auf der Messlatte: { $score }. Auch der starke Bot schaffte { $aim }.
table_daily_better = Über der Messlatte: { $score }. Der starke Bot schaffte { $aim }.
table_daily_share = Teilen
table_daily_text = storytable, Partie des Tages, { $date }. { $game }. { $result }
table_daily_hints = Mit Tipps.
table_daily_bot = Ein Bot ist eingesprungen.
table_daily_practice = Das ist Training: Nur der erste Versuch zählt.
table_daily_about = Der starke Bot schaffte in dieser Partie { $score }.
table_daily_counts = Dieser Versuch zählt, und Tipps werden vermerkt.
table_daily_streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
table_star_won = Neuer Stern: { $row }, { $column }!
table_star_next = Nächster Stern: { $row }, { $column }.
table_star_whose = Für { $names }.

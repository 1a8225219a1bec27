### Setting up a table, past games, files, and what several pages share.

## Shared

lobby_page_title = { $page } · storytable
lobby_back = Zurück
lobby_copied = Kopiert! Du kannst es jetzt in eine Nachricht einfügen.
lobby_how_to_play = So wird gespielt
lobby_the_rules = Die Regeln

## Bots

lobby_bot_silly = Albern
lobby_bot_casual = Locker
lobby_bot_strong = Stark
lobby_bot_expert = Profi
lobby_bot_silly_about = Spielt auf gut Glück
lobby_bot_casual_about = Genau richtig für Familien
lobby_bot_strong_about = Denkt voraus
lobby_bot_expert_about = Denkt am schärfsten nach
lobby_bot_at_seat =
    { $level ->
        [random] Alberner Bot
        [casual] Lockerer Bot
        [strong] Starker Bot
        [expert] Profi-Bot
       *[other] Ein Bot
    }
lobby_bot_standing_in = Ein Bot springt ein
lobby_pace = Tempo der Bots
lobby_pace_leisurely = Gemütlich
lobby_pace_steady = Normal
lobby_pace_brisk = Flott

## Setting up a table

lobby_who_is_playing = Wer spielt mit?
lobby_who_plays = Wer spielt { $character }?
lobby_seat_here = Hier
lobby_seat_here_note = am Gerät
lobby_seat_invite = Einladen
lobby_seat_invite_note = per Link
lobby_seat_bot = Bot
lobby_seat_nobody = Niemand
lobby_how_well = Wie gut { $character } spielt
lobby_your_name = Dein Name (freiwillig)
lobby_name_of = Name der Person, die { $character } spielt
lobby_how_shall_we_play = Wie wollen wir spielen?
lobby_over_days = Partie über mehrere Tage
lobby_over_days_note = Spiel, wann es dir passt. Niemand wird gehetzt oder ersetzt.
lobby_hints = Tipps
lobby_hints_for = Tipps für { $name }
lobby_tips = Einstiegshilfe
lobby_open_table = Tisch eröffnen
lobby_start_with = Mit { $count } Spielern starten
lobby_choose_players = Wähle { $fewest } bis { $most } Spieler
lobby_takes_players = Dieses Spiel ist für { $fewest } bis { $most } Spieler.
lobby_who_starts = Wer fängt an?
lobby_claim = { $name }: { $claim }

## Which edition to play with

lobby_cards = Karten
lobby_choose_cards = Karten auswählen
lobby_usual_cards = Die normalen Karten
lobby_your_box = { $edition } (deine Schachtel)
lobby_edit_cards = Karten bearbeiten
lobby_even_about = Das Taschengeld ist anders als im gedruckten Spiel. Das Labor hat es so gewählt, dass alle Figuren gleiche Chancen haben.

## Past games

lobby_which_game = Spiel
lobby_you = Du
lobby_games_played =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
lobby_wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
lobby_best = Rekord: { $score }
lobby_beaten = Geschafft
lobby_try_next = Versuch als Nächstes: { $row }, { $column }
lobby_won_at = Gewonnen ({ $level })
lobby_lost_at = Verloren ({ $level })
lobby_others_won =
    { $count ->
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
lobby_you_won = Du hast gewonnen
lobby_you_and_others_won = Gewonnen: { $names }
lobby_finished_game = Eine beendete Partie
lobby_score = { $name }: { $score }
lobby_finished_by_bot = von einem Bot beendet
lobby_daily_par = Partie des Tages, Messlatte { $par }
lobby_daily_hints = mit Tipps
lobby_daily_bot = ein Bot ist eingesprungen
lobby_daily_practice = Training
lobby_daily_deals = Tagespartien
lobby_daily_practise = Zum Training noch mal spielen
lobby_earlier_month = Voriger Monat
lobby_later_month = Nächster Monat
lobby_part_of_game = Teil einer Partie
lobby_review = Analyse
lobby_replay = Rückblick
lobby_no_past_games = Spiel eine Partie zu Ende, dann steht sie hier.
lobby_show_earlier = Ältere Partien zeigen

## Files

lobby_files = Dateien
lobby_files_about = All das ist nur auf diesem Gerät gespeichert. Mit einer Datei bringst du es auf ein anderes, samt deinen Ausgaben der Spiele. Du kannst hier auch eine Spieldatei oder eine Ausgabe öffnen.
lobby_save_to_file = In Datei speichern
lobby_open_file = Datei öffnen
lobby_edition_was_here = Diese Ausgabe war schon da.
lobby_lines_passed_over = Einige Zeilen der Spieldatei wurden übersprungen.
lobby_no_record = Es ist keine Spieldatei geöffnet. Wähle eine unter „Frühere Partien“.
lobby_file_unopened = { $file } ließ sich nicht öffnen.
lobby_file_too_large = Die Datei ist größer als die erlaubten 10 MB.
lobby_file_badly_encoded = Die Datei ist kein UTF-8-Text. Wenn sie in einem Texteditor bearbeitet wurde, speichere sie dort noch einmal als UTF-8.
lobby_file_not_text = Die Datei ist kein UTF-8-Text. Speichere sie noch einmal als UTF-8.
lobby_file_empty = Die Datei ist leer.
lobby_file_unknown = Die Datei stammt nicht von „In Datei speichern“ und ist auch keine Spieldatei oder Ausgabe.
lobby_file_changed = Das ist keine vollständige Datei von „In Datei speichern“, oder sie wurde verändert.
lobby_file_later = Die Datei stammt aus einer neueren Version von storytable.

## What opening a file did

lobby_import_added = Hinzugefügt: { $things }.
lobby_import_updated = Aktualisiert: { $things }.
lobby_import_no_room = Der Speicher dieses Browsers ist aus oder voll. Nicht gespeichert: { $things }.
lobby_import_damaged = Die Datei ist beschädigt. Ausgelassen: { $things }.
lobby_import_nothing = In dieser Datei ist nichts, was dieses Gerät nicht schon hat.
lobby_import_replays =
    { $count ->
        [one] { $count } Rückblick
       *[other] { $count } Rückblicke
    }
lobby_import_editions =
    { $count ->
        [one] { $count } Ausgabe
       *[other] { $count } Ausgaben
    }
lobby_import_puzzles =
    { $count ->
        [one] { $count } Rätsel
       *[other] { $count } Rätsel
    }
lobby_import_settings = einige Einstellungen
lobby_import_daily = eine begonnene Partie des Tages

## An edition that comes in a link

edition_in_play = Karten im Spiel: „{ $name }“
edition_look = Diese Karten behalten oder teilen
edition_usual_shown = Diese Regeln zeigen die normalen Karten.
edition_about = Jemand hat diese Karten eingetragen, aus der eigenen Schachtel oder frei erfunden.
edition_play = Damit spielen
edition_keep = Als meine Schachtel behalten
edition_kept = Das ist deine Schachtel. „Spielen“ nimmt sie.
edition_differences = Was anders ist als bei unseren
edition_no_differences = Keine Karte ist anders als bei uns.
edition_list = { $title } (Unterschiede: { $count })
edition_difference =
    { $kind ->
        [added] neu
        [removed] fehlt
       *[changed] geändert
    }
edition_ours = Bei uns: { $text }
edition_share = Diese Karten teilen
edition_link = Der Link zu diesen Karten
edition_share_about = Die Karten stecken im Link, so wie sie jetzt sind. Schick nach einer Änderung einen neuen.
edition_link_damaged = Dieser Link zu Karten wurde unterwegs abgeschnitten oder verändert, oder er braucht ein neueres storytable. Lass dir den ganzen Link noch einmal schicken.

### Looking back over a game: its replay, and the coach's review of it.

## A replay

replay_title = Rückblick
replay_slider = Zug
replay_back = Einen Zug zurück
replay_forward = Einen Zug vor
replay_play = Abspielen
replay_pause = Pause
replay_download = Spieldatei herunterladen
replay_record = Spieldatei
replay_move_number = Zug { $number }
replay_more_events = Und noch { $count } …
replay_played = Gespielt: { $move }
replay_coming_up = Als Nächstes: { $move }
replay_better = Besser:
replay_link_damaged = Die Spieldatei in diesem Link ist beschädigt. Prüfe, ob der ganze Link kopiert wurde.
replay_link_too_large = Die Spieldatei in diesem Link ist größer als die erlaubten 4 MB.

## Playing on

replay_play_on = Ab hier
replay_play_on_from = Ab Zug { $number } weiterspielen
replay_fresh_luck = Von hier an fallen Karten und Würfel neu.
replay_next_game = Die nächste Partie
replay_others_again = Die anderen spielen noch einmal.
replay_join_them = Mitspielen

## The review

review_open = Analyse
review_title = So ist es gelaufen
review_working = Der Trainer geht die Partie durch …
review_whose_game = Wessen Partie
review_proud = Ein toller Zug
review_worth_another_try = Einen zweiten Versuch wert
review_nothing_to_try = Kein zweiter Versuch nötig
review_much_the_same = Der Trainer hätte fast genauso gespielt.
review_try_move = Zug { $number } noch mal versuchen
review_sound_choices =
    { $choices ->
        [one] { $sound ->
            [one] { $sound } von { $choices } Entscheidung war so gut wie die des Trainers, gemessen an dem, was { $name } sehen konnte.
           *[other] { $sound } von { $choices } Entscheidung waren so gut wie die des Trainers, gemessen an dem, was { $name } sehen konnte.
        }
       *[other] { $sound ->
            [one] { $sound } von { $choices } Entscheidungen war so gut wie die des Trainers, gemessen an dem, was { $name } sehen konnte.
           *[other] { $sound } von { $choices } Entscheidungen waren so gut wie die des Trainers, gemessen an dem, was { $name } sehen konnte.
        }
    }

## Trying a move again

review_try_again = Zweiter Versuch
review_find_better = Finde einen besseren Zug.
review_in_the_game = In der Partie: { $move }
review_show_me = Lösung
review_cancel = Abbrechen

## The charts

review_charts = Die Diagramme
review_chance =
    { $game ->
        [wicked] Die Chance auf den Sieg
       *[golden-ticket] Die Chance auf ein Goldenes Ticket
    }
review_chance_told =
    { $game ->
        [wicked] { $name }: Die Chance auf den Sieg lag erst bei { $from }, am Ende bei { $to }.
       *[golden-ticket] { $name }: Die Chance auf ein Goldenes Ticket lag erst bei { $from }, am Ende bei { $to }.
    }
review_dotted = gepunktet: die anderen
review_axis_start = Start
review_axis_end = Zug { $number }
review_turning_points = Wendepunkte
review_turning_point =
    { $cause ->
        [choice] Eine Entscheidung: { $from } → { $to }
        [rivals] Ein Fehler der anderen: { $from } → { $to }
       *[luck] Zufall: { $from } → { $to }
    }
review_skill_and_luck = Können und Glück
review_own_choices = Eigene Züge
review_rivals_mistakes = Fehler der anderen
review_luck = Glück
review_unit =
    { $game ->
        [wicked] In Feldern des Zauberers, verglichen mit dem Trainer bei normalem Glück.
       *[golden-ticket] In Tafeln, verglichen mit dem Trainer bei normalem Glück.
    }

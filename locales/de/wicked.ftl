### Wicked The Game: its table, its scenes, its options and its lesson.

## Players

wk_ui_boards = Eure Bretter
wk_ui_you = Du
wk_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, du
       *[other] { $who }
    }
wk_ui_player_color =
    { $color ->
        [green] grün
        [pink] rosa
        [blue] blau
        [red] rot
       *[other] { $color }
    }
wk_ui_player_first = hat den Startmarker
wk_ui_first_about = Hat den Startmarker und durfte diese Runde beginnen.

## Areas and sets

wk_ui_area_label = Fach { $number } von { $name }: { $story }, { $about }
wk_ui_area_empty_label = Fach { $number } von { $name }: frei
wk_ui_area_about = Dieses Fach ist frei. Hier kann jede Karte ein Set beginnen.
wk_ui_area_free = Frei
wk_ui_area_trade = Einlösen { $icon }{ $magic }
wk_ui_area_more = noch { $count }: { $icon }{ $magic }
wk_ui_any_story = jedes Motiv
wk_ui_area_new = Neu: { $gist }
wk_ui_area_lose = Aufgeben
wk_ui_set_of = Set von { $name }
wk_ui_set_size =
    { $count ->
        [one] { $count } Karte.
       *[other] { $count } Karten.
    }
wk_ui_set_worth =
    { $matching ->
        [true] Mit Farbbonus { $magic } Magie wert.
       *[false] { $magic } Magie wert.
    }
wk_ui_set_next =
    { $count ->
        [one] Mit { $count } Karte mehr bringt es { $magic } Magie.
       *[other] Mit { $count } Karten mehr bringt es { $magic } Magie.
    }

## Story cards

wk_ui_story_cards = Motivkarten
wk_ui_first_reward = Ein { $cards }er-Set bringt { $magic } Magie.
wk_ui_later_reward = Ein { $cards }er-Set bringt { $magic }.
wk_ui_story_color =
    { $color ->
        [green] Ein grünes Motiv.
        [pink] Ein rosa Motiv.
        [blue] Ein blaues Motiv.
        [red] Ein rotes Motiv.
       *[other] Ein Motiv der Farbe { $color }.
    }
wk_ui_stamp_about = Der Stempel lässt den Zauberer vorrücken.
wk_ui_your_color = Deine Farbe: +1.
wk_ui_wild_about = Er passt zu jedem Set und zählt als eine Karte.
wk_ui_any_set = jedes Set
wk_ui_card_copies = { $count } im Stapel
wk_ui_copies = { $count }-mal im Stapel.
wk_ui_still_in_deck = Noch { $count } von { $total } im Stapel

## The hand and the deck

wk_ui_hand_label = Die gemeinsame Hand, gerade bei { $name }
wk_ui_hand_card = { $story }, { $count }-mal auf der Hand. { $about }
wk_ui_collected_by = Gesammelt von { $names }
wk_ui_deck = Der Stapel
wk_ui_deck_label =
    { $cards ->
        [one] Der Stapel: { $cards } Karte. In der Ablage: { $discards }
       *[other] Der Stapel: { $cards } Karten. In der Ablage: { $discards }
    }
wk_ui_used_count =
    { $count ->
       *[other] Ablage { $counter }
    }
wk_ui_column_story = Motiv
wk_ui_column_deck = Im Stapel
wk_ui_column_used = Ablage

## Moves

wk_ui_trade = Einlösen
wk_ui_discard = Ablegen
wk_ui_tap_area = Tippe auf ein helles Fach
wk_ui_tap_city = Tippe auf die Stadt
wk_ui_tap_area_or_city = Tippe auf ein helles Fach oder die Stadt
wk_ui_tap_move = Wohin soll die Karte?
wk_ui_tap_swap = Wohin soll das Set?

## A card that the players carry out themselves

wk_ui_by_hand = Die Karte, die ihr selbst ausführt
wk_ui_apply = Wirkung anwenden
wk_ui_apply_about = Eine nach der anderen, so oft es die Karte verlangt.
wk_ui_in_hand = Auf der Hand: { $stories }.
wk_ui_in_hand_nothing = Auf der Hand: nichts.

## The storybook

wk_ui_storybook = Das Märchenbuch
wk_ui_book_label = Das Märchenbuch. Kapitel { $number } von { $total } kostet { $cost } Magie
wk_ui_book_finished = Das Märchenbuch ist zu Ende
wk_ui_book_about = Schließt alle Kapitel ab, dann gewinnt ihr.
wk_ui_group_magic = Das Team hat { $magic } Magie.
wk_ui_book_meter = { $magic } von { $cost } Magie
wk_ui_turn_page = Umblättern!
wk_ui_the_end = Ende
wk_ui_chapter = Kapitel { $number }
wk_ui_chapter_of = Kapitel { $number } von { $total }
wk_ui_chapters_for = Kapitel für { $count } Spieler
wk_ui_chapter_cost = { $number }. { $title }: { $cost } Magie
wk_ui_chapter_done = { $number }. { $title }: geschafft
wk_ui_chapter_wins = Damit gewinnt ihr.
wk_ui_introduction = Einleitung
wk_ui_welcome = Willkommen in Oz
wk_ui_reader =
    { PERSON($who) ->
        [you] Lies das laut vor
       *[other] { $who } liest vor
    }
wk_ui_begin = Die Geschichte beginnt
wk_ui_read_on = Weiter
wk_ui_bonuses = Die Boni
wk_ui_bonus_label = Bonus { $number }: { $text } Jetzt: { $gist }
wk_ui_bonus_idle = nichts
wk_ui_or_bonus = Oder: { $text }

## The Emerald City

wk_ui_city = Die Smaragdstadt
wk_ui_city_label =
    { $count ->
        [one] In der Smaragdstadt liegt { $count } von 3 Karten. Ihr habt { $magic } Magie
       *[other] In der Smaragdstadt liegen { $count } von 3 Karten. Ihr habt { $magic } Magie
    }
wk_ui_city_holds =
    { $count ->
        [one] Hier liegt { $count } von 3 Karten.
       *[other] Hier liegen { $count } von 3 Karten.
    }
wk_ui_city_about = Bei der dritten Karte rückt der Zauberer vor, und eine seiner Karten wird aufgedeckt.
wk_ui_group_magic_of = Das Team hat { $magic } von höchstens { $total } Magie.

## The Wizard

wk_ui_wizard = Der Zauberer
wk_ui_wizard_about = Erreicht er sein Ziel, verliert ihr alle. Er rückt vor, wenn die Stadt voll ist oder ein Set mit Stempel eingelöst wird.
wk_ui_steps_to_go =
    { $count ->
        [one] noch { $count } Feld
       *[other] noch { $count } Felder
    }
wk_ui_track_to_go = Zauberer: noch { $count }
wk_ui_track_arrived = Der Zauberer ist am Ziel
wk_ui_track_label =
    { $pardons ->
        [0] Der Zauberer steht auf Feld { $number } von { $total }
        [one] Der Zauberer steht auf Feld { $number } von { $total }. { $pardons } Freibrief
       *[other] Der Zauberer steht auf Feld { $number } von { $total }. { $pardons } Freibriefe
    }
wk_ui_pardons_about =
    { $count ->
        [one] Ihr habt { $count } Freibrief. Er hebt einen Stempel auf.
       *[other] Ihr habt { $count } Freibriefe. Jeder hebt einen Stempel auf.
    }
wk_ui_wizard_cards = Zaubererkarten
wk_ui_wizard_deck = Noch im Stapel des Zauberers
wk_ui_wizard_deck_empty = Nichts. Der Stapel wird mit allen Zaubererkarten neu gefüllt.
wk_ui_a_wizard_card = Eine Zaubererkarte
wk_ui_wizard_steps = Der Zauberer rückt vor, und …
wk_ui_more_takings =
    { $count ->
        [one] Und noch { $count } solcher Verlust.
       *[other] Und noch { $count } solche Verluste.
    }
wk_ui_so_be_it = Na gut
wk_ui_exhibit = Die Zaubererkarte
wk_ui_exhibit_aside = Zaubererkarte beiseitelegen

## Stand-ins

wk_ui_stand_in = Ein Platzhalter: nicht aus dem gedruckten Spiel.
wk_ui_stand_in_values = Platzhalter: { $marks }.
wk_ui_stand_in_mark =
    { $mark ->
        [name] Name
        [count] Anzahl
        [color] Farbe
        [stamp] Stempel
        [rewards] Belohnungen
        [effects] Wirkungen
        [players] Spielerzahl
        [cost] Kosten
        [bonuses] Boni
        [title] Titel
        [text] Text
        [picture] Bild
       *[other] { $mark }
    }

## The result

wk_ui_won = Ihr habt gewonnen!
wk_ui_lost = Der Zauberer gewinnt
wk_ui_lost_to_stamp = Der Stempel hat den Zauberer ans Ziel gebracht.
wk_ui_lost_to_city = Die volle Stadt hat den Zauberer ans Ziel gebracht.
wk_ui_lost_to_card = Damit war er am Ziel.
wk_ui_told_all =
    { $count ->
        [one] { $steps ->
            [one] Ihr habt das Kapitel erzählt, und dem Zauberer fehlte noch { $steps } Feld.
           *[other] Ihr habt das Kapitel erzählt, und dem Zauberer fehlten noch { $steps } Felder.
        }
       *[other] { $steps ->
            [one] Ihr habt alle { $count } Kapitel erzählt, und dem Zauberer fehlte noch { $steps } Feld.
           *[other] Ihr habt alle { $count } Kapitel erzählt, und dem Zauberer fehlten noch { $steps } Felder.
        }
    }
wk_ui_told_some =
    { $total ->
        [one] Ihr habt { $count } von { $total } Kapitel erzählt, dann hat der Zauberer gewonnen.
       *[other] Ihr habt { $count } von { $total } Kapiteln erzählt, dann hat der Zauberer gewonnen.
    }
wk_ui_trades =
    { $count ->
        [one] Ihr habt { $count } Set für { $magic } Magie eingelöst. Das beste Set hatte { $name }: Es brachte { $best }.
       *[other] Ihr habt { $count } Sets für { $magic } Magie eingelöst. Das beste Set hatte { $name }: Es brachte { $best }.
    }
wk_ui_no_trades = Kein einziges Set wurde eingelöst.
wk_ui_moved_city =
    { $count ->
        [1] Die volle Stadt brachte den Zauberer einmal voran.
        [2] Die volle Stadt brachte den Zauberer zweimal voran.
       *[other] Die volle Stadt brachte den Zauberer { $count }-mal voran.
    }
wk_ui_moved_stamp =
    { $count ->
        [1] Ein Stempel brachte den Zauberer einmal voran.
        [2] Stempel brachten den Zauberer zweimal voran.
       *[other] Stempel brachten den Zauberer { $count }-mal voran.
    }
wk_ui_moved_card =
    { $count ->
        [1] Eine Karte brachte den Zauberer einmal voran.
        [2] Karten brachten den Zauberer zweimal voran.
       *[other] Karten brachten den Zauberer { $count }-mal voran.
    }
wk_ui_moved_back =
    { $count ->
        [1] Der Zauberer musste einmal zurück.
        [2] Der Zauberer musste zweimal zurück.
       *[other] Der Zauberer musste { $count }-mal zurück.
    }
wk_ui_never_moved = Der Zauberer kam nicht vom Fleck.
wk_ui_play_again = Noch einmal
wk_ui_harder = Schwerer: { $level }
wk_ui_easier = Leichter: { $level }
wk_ui_steps_to_spare =
    { $count ->
        [one] { $count } Feld Vorsprung
       *[other] { $count } Felder Vorsprung
    }
wk_ui_no_win = kein Sieg
wk_ui_picture_key = 📗 ein Kapitel, 🎈 der Zauberer rückt vor

## Setting up

wk_ui_difficulty = Schwierigkeit
wk_ui_difficulty_about = Schwierigkeit: wie weit es der Zauberer hat
wk_ui_custom_level = eigene Stufe
wk_ui_steps =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
wk_ui_extra_magic = +{ $magic } Magie
wk_ui_house_rules = Hausregeln
wk_ui_wizard_start = Der Zauberer startet auf
wk_ui_wizard_start_space = Feld { $number }
wk_ui_head_start = Das Team startet
wk_ui_head_start_magic =
    { $magic ->
        [0] ohne Magie
       *[other] mit { $magic } Magie
    }
wk_ui_last_resort = Stadt nur im Notfall
wk_ui_last_resort_about = Eine Karte darf nur dorthin, wenn keine auf dein Brett passt.
wk_ui_silly_caution = Ein alberner Bot spielt auf gut Glück. Mit ihm im Team werdet ihr verlieren.
wk_ui_claim = „Willkommen in Oz!“
wk_ui_ladder = Ein Stern pro geschaffter Stufe
wk_ui_players = { $count } Spieler

## The lesson

wk_ui_lesson_play = Erzählt das Märchenbuch zu Ende, bevor der Zauberer am Ziel ist. Tippe unten auf „Zauberstunde“, dann aufs passende Set.
wk_ui_lesson_trade = Vier davon bringen 2 Magie, und 1 extra, weil es deine Farbe ist. Tippe auf das Set, um es einzulösen.
wk_ui_lesson_chapter = Das ist genug Magie für ein Kapitel. Tippe aufs Märchenbuch.
wk_ui_lesson_bonus = Jedes Kapitel bringt einen Bonus. Nimm den, der ein Set mit Karten aus der Ablage wachsen lässt.
wk_ui_lesson_grow = Tippe auf dein Set „Ballnacht“.
wk_ui_lesson_city = Niemand sammelt „Traumpaar“. Schick es in die Smaragdstadt. Jede dritte Karte dort bringt eine Zaubererkarte!
wk_ui_lesson_pass = Die Handkarten wandern weiter. Glinda zieht eine Karte dazu und spielt zwei.
wk_ui_lesson_faces = Ein Gesicht auf der Karte zeigt, wer sie sammelt. Größere Sets bringen mehr, und du darfst auch die von Glinda einlösen.
wk_ui_lesson_stamp = Nur noch ein Kapitel! Löse Sets dafür ein. Aber Vorsicht: Bei einem Set mit lila Stempel rückt der Zauberer vor.

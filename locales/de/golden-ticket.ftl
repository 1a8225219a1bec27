### The Golden Ticket Game: its table, its scenes, its options and its lesson.

## The table

gt_ui_title = Goldenes Ticket
gt_ui_players = Spieler
gt_ui_town = Die Stadt
gt_ui_wonka = Wonka
gt_ui_you = Du
gt_ui_you_tag = du
gt_ui_bars =
    { $count ->
        [one] { $count } Tafel
       *[other] { $count } Tafeln
    }
gt_ui_cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
gt_ui_money = { $counter }$

## Cards

gt_ui_family_card =
    { $family ->
        [sweet] Süße Karte
        [rowdy] Freche Karte
       *[mystery] Magische Karte
    }
gt_ui_family_cards =
    { $family ->
        [sweet] Süße Karten
        [rowdy] Freche Karten
       *[mystery] Magische Karten
    }
gt_ui_card_label = { $card }, { $family }. { $text }
gt_ui_copies =
    { $invented ->
        [true] { $count }-mal im Spiel (Platzhalter)
       *[false] { $count }-mal im Spiel
    }
gt_ui_hand_of = Handkarten von { $name }
gt_ui_hand_empty = Keine Handkarten
gt_ui_mat_of = Matte von { $name }
gt_ui_under_mat =
    { $family ->
        [sweet] { $count } süße unter der Matte
        [rowdy] { $count } freche unter der Matte
       *[mystery] { $count } magische unter der Matte
    }
gt_ui_mat_empty = Nichts unter der Matte.

## The piles

gt_ui_draw_pile = Der Stapel
gt_ui_draw_pile_about = Ist er leer, wird die Ablage zu einem neuen Stapel gemischt.
gt_ui_draw_label =
    { $count ->
        [one] Stapel, { $count } Karte
       *[other] Stapel, { $count } Karten
    }
gt_ui_discards = Die Ablage
gt_ui_discard_label =
    { $count ->
        [one] Ablage, { $count } Karte
       *[other] Ablage, { $count } Karten
    }
gt_ui_the_bars = Die Tafeln
gt_ui_left_of = noch { $count } von { $total }
gt_ui_bars_about =
    { $count ->
        [one] In einer davon steckt ein Goldenes Ticket. Ist die letzte Tafel genommen, packen alle aus.
       *[other] In { $count } davon steckt ein Goldenes Ticket. Ist die letzte Tafel genommen, packen alle aus.
    }
gt_ui_bars_left =
    { $count ->
        [one] noch { $counter } Tafel
       *[other] noch { $counter } Tafeln
    }
gt_ui_pile_label =
    { $count ->
        [one] Noch { $count } Tafel von { $total }
       *[other] Noch { $count } Tafeln von { $total }
    }

## Places

gt_ui_piles = Die Tafeln
gt_ui_pile_for = Für { $count } Spieler
gt_ui_pile = Tafeln insgesamt: { $bars }. Mit Goldenem Ticket: { $tickets }.
gt_ui_places = Die Orte
gt_ui_side = Seite { $letter }
gt_ui_side_b_text = Seite B: { $text }
gt_ui_place_label = { $place }, Seite { $letter }. { $text }
gt_ui_place_pawns = Hier: { $names }
gt_ui_offer = Jetzt für { $name }: { $gist }.
gt_ui_wonka_here = Wonka ist hier.
gt_ui_wonka_gift =
    { $count ->
        [one] Beendest du deinen Zug bei ihm, schenkt er dir { $count } Tafel.
       *[other] Beendest du deinen Zug bei ihm, schenkt er dir { $count } Tafeln.
    }

## Players

gt_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, du
       *[other] { $who }
    }: { $bars ->
        [one] { $bars } Tafel
       *[other] { $bars } Tafeln
    }, { $money } $, { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }; unter der Matte { $sweet } süß, { $rowdy } frech, { $mystery } magisch
gt_ui_player_tickets =
    { $count ->
        [one] { $count } Goldenes Ticket
       *[other] { $count } Goldene Tickets
    }
gt_ui_holdings =
    { $bars ->
        [one] { $cards ->
            [one] { $bars } Tafel, { $money } $ und { $cards } Karte auf der Hand.
           *[other] { $bars } Tafel, { $money } $ und { $cards } Karten auf der Hand.
        }
       *[other] { $cards ->
            [one] { $bars } Tafeln, { $money } $ und { $cards } Karte auf der Hand.
           *[other] { $bars } Tafeln, { $money } $ und { $cards } Karten auf der Hand.
        }
    }

## Moves

gt_ui_play = Spielen
gt_ui_play_both = Paar spielen
gt_ui_refill = Auffüllen
gt_ui_use = Nutzen
gt_ui_block = Abwehren
gt_ui_join = Mitmachen
gt_ui_walk = Ablegen und einen Schritt gehen
gt_ui_or_walk = oder ablegen und einen Schritt gehen
gt_ui_to_block = zum Abwehren
gt_ui_to_join = zum Mitmachen
gt_ui_discard_early = Wähle 1 Karte zum Ablegen

## The opening

gt_ui_opening = Das Spiel beginnt
gt_ui_opening_aim = Finde ein Goldenes Ticket!
gt_ui_opening_advice = Je mehr Tafeln du sammelst, desto größer ist deine Chance.
gt_ui_opening_go = Los geht’s

## The reveal

gt_ui_reveal = Das große Auspacken
gt_ui_last_bar = Das war die letzte Tafel!
gt_ui_to_find =
    { $count ->
        [one] { $count } Goldenes Ticket ist versteckt.
       *[other] { $count } Goldene Tickets sind versteckt.
    }
gt_ui_whose_luck = Wer hat Glück?
gt_ui_unwrap_on_phones = Packt auf euren Handys aus!
gt_ui_unwrap_time = Jetzt wird ausgepackt!
gt_ui_unwrap_tap = Tippe zum Auspacken!
gt_ui_unwrap_one = Eine Tafel von { $name } auspacken
gt_ui_unwrap_all = Alle auspacken
gt_ui_unwrap_waiting = Warten auf { $names } …
gt_ui_unwrap_rest = Jetzt kommt der Rest!
gt_ui_unwrapped_gold = Ein Goldenes Ticket!
gt_ui_unwrapped_plain = Nur Schokolade …
gt_ui_gold_for = Gold für { $names }!
gt_ui_struck_gold =
    { $party ->
        [you] Du hast Gold gefunden!
        [you-and-others] { $names }, ihr habt Gold gefunden!
        [someone] { $names } hat Gold gefunden!
       *[several] { $names } haben Gold gefunden!
    }
gt_ui_continue = Weiter
gt_ui_odds =
    { $count ->
        [one] { $count } Tafel · { $percent } % Chance
       *[other] { $count } Tafeln · { $percent } % Chance
    }
gt_ui_tickets_found =
    { $count ->
        [one] { $count } Ticket!
       *[other] { $count } Tickets!
    }
gt_ui_no_ticket = kein Ticket
gt_ui_ticket = Goldenes Ticket
gt_ui_ticket_prize = Ein Besuch in der Fabrik

## The result

gt_ui_winners =
    { $party ->
        [you] Du gewinnst!
        [you-and-others] { $names }, ihr gewinnt!
        [someone] { $names } gewinnt!
       *[several] { $names } gewinnen!
    }
gt_ui_most_bars =
    { $party ->
        [you] { $count ->
            [one] Du hast am meisten gesammelt: { $count } Tafel.
           *[other] Du hast am meisten gesammelt: { $count } Tafeln.
        }
        [you-and-others] { $count ->
            [one] { $names }, ihr habt am meisten gesammelt: { $count } Tafel.
           *[other] { $names }, ihr habt am meisten gesammelt: { $count } Tafeln.
        }
        [someone] { $count ->
            [one] { $names } hat am meisten gesammelt: { $count } Tafel.
           *[other] { $names } hat am meisten gesammelt: { $count } Tafeln.
        }
       *[several] { $count ->
            [one] { $names } haben am meisten gesammelt: { $count } Tafel.
           *[other] { $names } haben am meisten gesammelt: { $count } Tafeln.
        }
    }
gt_ui_rotten_luck = So ein Pech!
gt_ui_haul =
    { $bars ->
        [one] { $tickets ->
            [one] { $bars } Tafel, { $tickets } Ticket
           *[other] { $bars } Tafel, { $tickets } Tickets
        }
       *[other] { $tickets ->
            [one] { $bars } Tafeln, { $tickets } Ticket
           *[other] { $bars } Tafeln, { $tickets } Tickets
        }
    }
gt_ui_play_again = Noch einmal

## Setting up

gt_ui_side_b_off = Kniffligere Orte für alle, die die Stadt schon kennen.
# The place is always the Stadtplatz.
gt_ui_side_b_on = Tippe auf einen Ort, um ihn umzudrehen. Der { $place } muss auf B bleiben.
gt_ui_place_on_b = { $place } auf Seite B
gt_ui_house_rules = Hausregeln
gt_ui_head_start_about = Mit einem Vorsprung haben Kinder gegen Erwachsene eine faire Chance.
gt_ui_head_start = { $name } startet
gt_ui_head_start_bars =
    { $count ->
        [0] ohne Tafeln
        [one] mit { $count } Tafel
       *[other] mit { $count } Tafeln
    }
gt_ui_tickets_option = Goldene Tickets
gt_ui_tickets_usual = Normal
gt_ui_restless = Rastloser Wonka
gt_ui_restless_about = Er zieht nach jedem Zug weiter, auch wenn er keine Tafel verschenkt hat.
gt_ui_claim = Das war ich!
gt_ui_picture_key = Je Runde: 🍫 ab 3 Tafeln, 🟨 weniger, ⬜ keine
gt_ui_ladder = Tafel-Rekorde gegen die Bots

## The lesson

gt_ui_lesson_pair = Wer ein Goldenes Ticket findet, gewinnt. Es kann in jeder Tafel sein! Tippe auf eine Riegel-Karte, dann auf „Paar spielen“.
gt_ui_lesson_walk = Du hast zwei Aktionen. Ein Schritt kostet eine Karte: Tippe auf eine, die du nicht brauchst, dann auf den Markt.
gt_ui_lesson_visit = Wo du ankommst, darfst du den Ort nutzen. Das kostet keine Aktion. Gib deine 3 $ aus!
gt_ui_lesson_wonka = Du hast deinen Zug bei Wonka beendet, darum hat er dir eine Tafel geschenkt. Jetzt hat Augustus zwei Aktionen.
gt_ui_lesson_mat = Gespielte Karten bleiben unter deiner Matte und lohnen sich noch mal. Geh zum Fabriktor: Zwei blaue bringen 2 Tafeln.
gt_ui_lesson_sweep = Nutze das Fabriktor und tausche deine zwei blauen Karten ein.
gt_ui_lesson_ability = Gespielte Karten eintauschen heißt „abräumen“. Danach darf Charlie einen Gratisschritt machen: Das ist seine Fähigkeit.
gt_ui_lesson_refill = Keine Karten mehr? Auch Auffüllen ist eine Aktion.
gt_ui_lesson_free = Hol dir, was du kriegen kannst! Sind die Tafeln weg, packen alle aus. Wer ein Goldenes Ticket hat, gewinnt.

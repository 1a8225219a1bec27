### Golden Ticket in play.

## Amounts

gt_amount_bars =
    { $bars ->
        [one] { $bars } Tafel
       *[other] { $bars } Tafeln
    }
gt_amount_money = { $money } $
gt_amount_cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
gt_amount_copies = { $copies }× { $card }

## What a sweep takes

gt_takes_any = { $cards } beliebige Karten
gt_takes_mystery = { $cards } magische Karten
gt_takes_any_mystery = 1 oder mehr magische Karten
gt_takes_sweet = { $cards } süße Karten
gt_takes_sweet_twins = { $cards } gleiche süße Karten
gt_takes_some_rowdy = { $fewest } bis { $cards } freche Karten
gt_takes_different_rowdy = { $cards } verschiedene freche Karten

## The question

gt_prompt_over = Das Spiel ist aus
gt_ask_discard =
    { $cards ->
        [one] Leg { $cards } Karte ab
       *[other] Leg { $cards } Karten ab
    }
gt_wait_discard =
    { $cards ->
        [one] { $name } legt { $cards } Karte ab
       *[other] { $name } legt { $cards } Karten ab
    }
gt_ask_first_action = Du bist dran: Wähle eine Karte
gt_ask_first_refill = Du bist dran: Füll deine Hand auf
gt_ask_first_pass = Du bist dran: Nichts zu ziehen, du musst passen
gt_wait_first_action = { $name } ist dran
gt_ask_second_action = Noch eine Aktion: Wähle eine Karte
gt_ask_second_refill = Noch eine Aktion: Füll deine Hand auf
gt_ask_second_pass = Noch eine Aktion: Nichts zu ziehen, du musst passen
gt_wait_second_action = { $name } hat noch eine Aktion
gt_ask_third_action = Zwei freche Karten! Eine dritte Aktion?
gt_wait_third_action = { $name } darf eine dritte Aktion machen
gt_ask_corner = In welche freie Ecke schwebst du?
gt_ask_two_steps = Geh zwei Schritte weit oder bleib hier
gt_ask_next_door = Wähle einen Ort nebenan
gt_ask_anywhere = Wähle irgendeinen anderen Ort
gt_wait_go = { $name } sucht sich ein Ziel aus
gt_ask_wander = Fürs Abräumen gibt’s einen Gratisschritt. Wohin?
gt_wait_wander = { $name } darf einen Gratisschritt machen
gt_ask_aim =
    { $bars ->
        [one] Wer soll { $bars } Tafel zurücklegen?
       *[other] Wer soll { $bars } Tafeln zurücklegen?
    }
gt_wait_aim = { $name } zielt mit einem Knallbonbon
gt_ask_treat = Wem spendierst du eine Tafel?
gt_wait_treat = { $name } spendiert jemandem eine Tafel
gt_ask_block = { $name } wirft ein Knallbonbon auf dich!
gt_wait_block = { $name } darf das Knallbonbon abwehren
gt_ask_sizzle =
    { $cards ->
        [one] Der Zischer! Leg { $cards } Karte ab
       *[other] Der Zischer! Leg { $cards } Karten ab
    }
gt_wait_sizzle =
    { $cards ->
        [one] { $name } verliert { $cards } Karte an den Zischer
       *[other] { $name } verliert { $cards } Karten an den Zischer
    }
gt_ask_join = { $name } spielt Geisterdrops. Machst du mit?
gt_wait_join = { $name } darf bei den Geisterdrops mitmachen
gt_ask_give = Gibst du { $name } für { $money } $ eine Karte?
gt_wait_give =
    { PERSON($whom) ->
        [you] { $name } darf dir eine Karte geben
       *[other] { $name } darf { $whom } eine Karte geben
    }
gt_ask_steal = Welche Karte stibitzt du?
gt_wait_steal = { $name } stibitzt gleich eine Karte
gt_ask_buy = Wie viele Tafeln, für je { $price } $?
gt_ask_visit = Willst du { FORM($place, "acc") } nutzen?
gt_wait_visit = { $name } ist { FORM($place, "at") }
gt_ask_sweep = Räume { $takes } ab
gt_wait_sweep = { $name } räumt { $takes } ab
gt_ask_tuck =
    { $cards ->
        [one] Verstaue { $cards } Karte unter der Matte
       *[other] Verstaue { $cards } Karten unter der Matte
    }
gt_wait_tuck =
    { $cards ->
        [one] { $name } verstaut { $cards } Karte unter der Matte
       *[other] { $name } verstaut { $cards } Karten unter der Matte
    }
gt_ask_take =
    { $cards ->
        [one] Nimm { $cards } Karte aus der Ablage
       *[other] Nimm { $cards } Karten aus der Ablage
    }
gt_wait_take =
    { $cards ->
        [one] { $name } nimmt { $cards } Karte aus der Ablage
       *[other] { $name } nimmt { $cards } Karten aus der Ablage
    }
gt_ask_free_refill = Deine Hand ist leer. Gratis auffüllen?
gt_wait_free_refill = { $name } darf gratis auffüllen
gt_ask_earned_card = Zu den Tafeln gibt’s eine Karte. Ziehen?
gt_wait_earned_card = { $name } darf eine Karte ziehen
gt_ask_extra_card = Du darfst noch eine Karte ziehen
gt_wait_extra_card = { $name } darf noch eine Karte ziehen
gt_ask_share = Du hast ein Ticket übrig! Wer bekommt es?
gt_wait_share = { $name } darf ein Ticket verschenken

## Moves

gt_move_walk = { $card } ablegen und { FORM($place, "to") } gehen
gt_move_play = { $card } spielen
gt_move_pair = 2× { $card } spielen
gt_move_pass = Passen
gt_move_refill = Hand auffüllen
gt_move_stay_at = Bleib { FORM($place, "at") }
gt_move_go = Geh { FORM($place, "to") }
gt_move_target = { $name } wählen
gt_move_block = Abwehren
gt_move_join = Mitmachen
gt_move_give = { $card } geben
gt_move_steal = { $card } von { $name } stibitzen
gt_move_use = Nutze { FORM($place, "acc") }
gt_move_buy =
    { $bars ->
        [one] { $bars } Tafel kaufen
       *[other] { $bars } Tafeln kaufen
    }
gt_move_sweep = { $card } abräumen
gt_move_sweep_these = Abräumen
gt_move_discard = { $card } ablegen
gt_move_tuck = { $card } verstauen
gt_move_take = { $card } nehmen
gt_move_free_refill = Auffüllen
gt_move_draw = Ziehen
gt_move_share = { $name } ein Ticket schenken
gt_move_end_turn = Zug beenden
gt_move_take_hit = Zulassen
gt_move_stay = Hierbleiben
gt_move_keep_tickets = Alle behalten
gt_move_decline = Nein, danke

## What a move or a place would do

gt_gist_bars =
    { $bars ->
        [one] +{ $bars } Tafel
       *[other] +{ $bars } Tafeln
    }
gt_gist_bars_from_wonka =
    { $bars ->
        [one] +{ $bars } Tafel von Wonka
       *[other] +{ $bars } Tafeln von Wonka
    }
gt_gist_up_to_bars =
    { $bars ->
        [one] bis zu +{ $bars } Tafel
       *[other] bis zu +{ $bars } Tafeln
    }
gt_gist_lose_bars =
    { $bars ->
        [one] −{ $bars } Tafel
       *[other] −{ $bars } Tafeln
    }
gt_gist_rival_gains =
    { $bars ->
        [one] { $name } +{ $bars } Tafel
       *[other] { $name } +{ $bars } Tafeln
    }
gt_gist_rival_loses =
    { $bars ->
        [one] { $name } −{ $bars } Tafel
       *[other] { $name } −{ $bars } Tafeln
    }
gt_gist_money = +{ $money } $
gt_gist_pay = −{ $money } $
gt_gist_cards =
    { $cards ->
        [one] +{ $cards } Karte
       *[other] +{ $cards } Karten
    }
gt_gist_snatch =
    { $cards ->
        [one] schnapp { $cards } Karte
       *[other] schnapp { $cards } Karten
    }
gt_gist_browse = zieh { $cards }, leg { $shed } ab
gt_gist_browse_tuck = zieh { $cards }, verstau { $shed }
gt_gist_salvage = { $cards } aus der Ablage
gt_gist_nothing_to_draw = nichts zu ziehen
gt_gist_ends_game = beendet das Spiel
gt_gist_with_wonka = bei Wonka
gt_gist_to_place = { FORM($place, "to") }
gt_gist_to_place_for = { FORM($place, "to") }: { $gist }
gt_gist_keep_bars = Tafeln behalten
gt_gist_pick_corner = Ecke wählen
gt_gist_two_steps = 2 Schritte oder bleiben
gt_gist_pick_place = Ort wählen
gt_gist_aim =
    { $bars ->
        [one] jemand verliert { $bars } Tafel
       *[other] jemand verliert { $bars } Tafeln
    }
gt_gist_treat = Tafel spendieren, Ort wählen
gt_gist_unless_blocked =
    { $bars ->
        [one] ohne Abwehr −{ $bars } Tafel
       *[other] ohne Abwehr −{ $bars } Tafeln
    }
gt_gist_you_discard = du musst ablegen
gt_gist_others_discard =
    { $count ->
        [one] { $names } muss ablegen
       *[other] { $names } müssen ablegen
    }
gt_gist_steal = Karte stibitzen
gt_gist_sweep = { $cards } abräumen: { $gist }
gt_gist_then_discard = dann { $cards } ablegen
gt_gist_then_tuck = dann { $cards } verstauen
gt_gist_nothing = bringt nichts: { $reason }

## What a place needs

gt_needs_bar = Tafel nötig
gt_needs_money = { $price } $ nötig
gt_needs_cards =
    { $cards ->
        [one] { $cards } Karte nötig
       *[other] { $cards } Karten nötig
    }
gt_needs_sweet = { $cards } süße nötig
gt_needs_rowdy = { $cards } freche nötig
gt_needs_mystery = { $cards } magische nötig
gt_needs_sweet_pair = süßes Paar nötig
gt_needs_different_rowdy = { $cards } Sorten Frech nötig
gt_needs_discard = Ablage ist leer
gt_needs_played_card = Matte ist leer
gt_needs_nothing = nichts aufzufüllen

## Why nothing happens

gt_futile_corners = keine Ecke frei
gt_futile_nothing_to_draw = keine Karte zum Ziehen
gt_futile_mat = zu wenige Karten unter der Matte
gt_futile_not_last = nicht die letzte Handkarte
gt_futile_small_hands = keine Hand mit { $cards } Karten
gt_futile_empty_mats = nichts unter den anderen Matten
gt_futile_mystery = zu wenige magische Karten unter der Matte
gt_futile_wonka_elsewhere = Wonka ist woanders
gt_futile_wonka_here = Wonka ist schon hier
gt_futile_condition = Bedingung nicht erfüllt
gt_futile_no_rival_bars = keine Tafeln bei den anderen
gt_futile_rival_no_bars = { $name } hat keine Tafeln
gt_futile_no_bars = keine Tafeln zu verlieren

## Why a tap does nothing

gt_cannot_here = Hier bist du schon. Geh weg und komm wieder, um den Ort noch einmal zu nutzen.
gt_cannot_far = Das ist zu weit. Ein Schritt geht nach oben, unten, links oder rechts.
gt_cannot_walk = Das ist nicht nebenan. Willst du so gehen, wie es die Karte sagt, tippe zuerst auf „Spielen“.
gt_cannot_refill = Auffüllen geht nur mit weniger als { $cards } Karten.
gt_cannot_draw = Es gibt nichts zu ziehen.
gt_cannot_occupied = Dort steht schon jemand.
gt_cannot_not_corner = Das ist keine Ecke.
gt_cannot_two_steps = Das ist nicht genau zwei Schritte entfernt.
gt_cannot_target_self = Es muss jemand anderes sein.
gt_cannot_block = Zum Abwehren brauchst du selbst ein Knallbonbon.
gt_cannot_join = Zum Mitmachen brauchst du einen Geisterdrops.
gt_cannot_sweep = Hier musst du { $takes } abräumen.
gt_cannot_share = { $name } hat schon ein Ticket.

## What happened

gt_told_began =
    { $tickets ->
        [one] In den { $bars } Tafeln ist ein Goldenes Ticket versteckt.
       *[other] In den { $bars } Tafeln sind { $tickets } Goldene Tickets versteckt.
    }
gt_told_drew =
    { PERSON($who) ->
        [you] Du hast { FORM($named, "acc") } gezogen.
       *[other] { $who } hat { FORM($named, "acc") } gezogen.
    }
gt_told_drew_unseen =
    { PERSON($who) ->
        [you] { $cards ->
            [one] Du hast { $cards } Karte gezogen.
           *[other] Du hast { $cards } Karten gezogen.
        }
       *[other] { $cards ->
            [one] { $who } hat { $cards } Karte gezogen.
           *[other] { $who } hat { $cards } Karten gezogen.
        }
    }
gt_told_passed =
    { PERSON($who) ->
        [you] Du konntest nichts ziehen und hast gepasst.
       *[other] { $who } konnte nichts ziehen und hat gepasst.
    }
gt_told_reshuffled = Die Ablage wurde in den Stapel gemischt.
gt_told_mats_reshuffled = Alle Karten lagen unter den Matten und wurden zum neuen Stapel.
gt_told_discarded =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } abgelegt.
       *[other] { $who } hat { FORM($card, "acc") } abgelegt.
    }
gt_told_moved =
    { PERSON($who) ->
        [you] Du bist { FORM($place, "to") } gegangen.
       *[other] { $who } ist { FORM($place, "to") } gegangen.
    }
gt_told_played =
    { PERSON($who) ->
        [you] Du hast { FORM($named, "acc") } gespielt.
       *[other] { $who } hat { FORM($named, "acc") } gespielt.
    }
gt_told_fizzled = Das hat nichts gebracht: { $reason }.
gt_told_visited =
    { PERSON($who) ->
        [you] Du hast { FORM($place, "acc") } genutzt.
       *[other] { $who } hat { FORM($place, "acc") } genutzt.
    }
gt_told_earned =
    { PERSON($who) ->
        [you] Du hast { $money } $ bekommen.
       *[other] { $who } hat { $money } $ bekommen.
    }
gt_told_paid =
    { PERSON($who) ->
        [you] Du hast { $money } $ bezahlt.
       *[other] { $who } hat { $money } $ bezahlt.
    }
gt_told_gained =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Du hast { $bars } Tafel bekommen.
           *[other] Du hast { $bars } Tafeln bekommen.
        }
       *[other] { $bars ->
            [one] { $who } hat { $bars } Tafel bekommen.
           *[other] { $who } hat { $bars } Tafeln bekommen.
        }
    }
gt_told_threw =
    { PERSON($who, $whom) ->
        [you-other] Du hast das Knallbonbon auf { $whom } geworfen.
        [other-you] { $who } hat das Knallbonbon auf dich geworfen.
       *[other-other] { $who } hat das Knallbonbon auf { $whom } geworfen.
    }
gt_told_treated =
    { PERSON($who, $whom) ->
        [you-other] Du hast { $whom } etwas spendiert.
        [other-you] { $who } hat dir etwas spendiert.
       *[other-other] { $who } hat { $whom } etwas spendiert.
    }
gt_told_blocked =
    { PERSON($who) ->
        [you] Du hast es mit einem eigenen Knallbonbon abgewehrt.
       *[other] { $who } hat es mit einem eigenen Knallbonbon abgewehrt.
    }
gt_told_returned_none =
    { PERSON($who) ->
        [you] Du hattest keine Tafeln zum Zurücklegen.
       *[other] { $who } hatte keine Tafeln zum Zurücklegen.
    }
gt_told_returned =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Du hast { $bars } Tafel zurückgelegt.
           *[other] Du hast { $bars } Tafeln zurückgelegt.
        }
       *[other] { $bars ->
            [one] { $who } hat { $bars } Tafel zurückgelegt.
           *[other] { $who } hat { $bars } Tafeln zurückgelegt.
        }
    }
gt_told_joined =
    { PERSON($who) ->
        [you] { $copies ->
            [one] Du hast mit einem Geisterdrops mitgemacht.
           *[other] Du hast mit { $copies } Geisterdrops mitgemacht.
        }
       *[other] { $copies ->
            [one] { $who } hat mit einem Geisterdrops mitgemacht.
           *[other] { $who } hat mit { $copies } Geisterdrops mitgemacht.
        }
    }
gt_told_did_not_join =
    { PERSON($who) ->
        [you] Du hast nicht mitgemacht.
       *[other] { $who } hat nicht mitgemacht.
    }
gt_told_gave_nothing =
    { PERSON($who) ->
        [you] Du hast nichts gegeben.
       *[other] { $who } hat nichts gegeben.
    }
gt_told_gave =
    { PERSON($who, $whom) ->
        [you-other] Du hast { $whom } { FORM($card, "acc") } gegeben.
        [other-you] { $who } hat dir { FORM($card, "acc") } gegeben.
       *[other-other] { $who } hat { $whom } { FORM($card, "acc") } gegeben.
    }
gt_told_gave_unseen =
    { PERSON($who, $whom) ->
        [you-other] Du hast { $whom } eine Karte gegeben.
        [other-you] { $who } hat dir eine Karte gegeben.
       *[other-other] { $who } hat { $whom } eine Karte gegeben.
    }
gt_told_snatched =
    { PERSON($who, $whom) ->
        [you-other] Du hast { $whom } { FORM($card, "acc") } weggeschnappt.
        [other-you] { $who } hat dir { FORM($card, "acc") } weggeschnappt.
       *[other-other] { $who } hat { $whom } { FORM($card, "acc") } weggeschnappt.
    }
gt_told_snatched_unseen =
    { PERSON($who, $whom) ->
        [you-other] Du hast { $whom } eine Karte weggeschnappt.
        [other-you] { $who } hat dir eine Karte weggeschnappt.
       *[other-other] { $who } hat { $whom } eine Karte weggeschnappt.
    }
gt_told_stole =
    { PERSON($who, $whom) ->
        [you-other] Du hast unter der Matte von { $whom } { FORM($card, "acc") } stibitzt.
        [other-you] { $who } hat unter deiner Matte { FORM($card, "acc") } stibitzt.
       *[other-other] { $who } hat unter der Matte von { $whom } { FORM($card, "acc") } stibitzt.
    }
gt_told_swept =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } abgeräumt.
       *[other] { $who } hat { FORM($card, "acc") } abgeräumt.
    }
gt_told_tucked =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } unter deiner Matte verstaut.
       *[other] { $who } hat { FORM($card, "acc") } unter der Matte verstaut.
    }
gt_told_took =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } aus der Ablage genommen.
       *[other] { $who } hat { FORM($card, "acc") } aus der Ablage genommen.
    }
gt_told_free_refill =
    { PERSON($who) ->
        [you] Du hast deine leere Hand gratis aufgefüllt.
       *[other] { $who } hat die leere Hand gratis aufgefüllt.
    }
gt_told_earned_card =
    { PERSON($who) ->
        [you] Du hast dir mit den Tafeln eine Karte verdient.
       *[other] { $who } hat sich mit den Tafeln eine Karte verdient.
    }
gt_told_free_step =
    { PERSON($who) ->
        [you] Du hast nach dem Abräumen einen Gratisschritt gemacht.
       *[other] { $who } hat nach dem Abräumen einen Gratisschritt gemacht.
    }
gt_told_third_action =
    { PERSON($who) ->
        [you] Du hast eine dritte Aktion gemacht.
       *[other] { $who } hat eine dritte Aktion gemacht.
    }
gt_told_extra_card =
    { PERSON($who) ->
        [you] Du wolltest noch eine Karte.
       *[other] { $who } wollte noch eine Karte.
    }
gt_told_met_wonka =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Wonka hatte eine Tafel für dich.
           *[other] Wonka hatte { $bars } Tafeln für dich.
        }
       *[other] { $bars ->
            [one] Wonka hatte eine Tafel für { $who }.
           *[other] Wonka hatte { $bars } Tafeln für { $who }.
        }
    }
gt_told_rolled = Der Würfel zeigte eine { $roll }: Wonka ist jetzt { FORM($place, "at") }.
gt_told_last_bar = Das war die letzte Tafel. Jetzt wird ausgepackt!
gt_told_ticket =
    { PERSON($who) ->
        [you] Du hast ein Goldenes Ticket gefunden!
       *[other] { $who } hat ein Goldenes Ticket gefunden!
    }
gt_told_shared =
    { PERSON($who, $whom) ->
        [you-other] Du hast { $whom } ein Goldenes Ticket geschenkt.
        [other-you] { $who } hat dir ein Goldenes Ticket geschenkt.
       *[other-other] { $who } hat { $whom } ein Goldenes Ticket geschenkt.
    }
gt_told_kept =
    { PERSON($who) ->
        [you] Du hast alle Tickets behalten.
       *[other] { $who } hat alle Tickets behalten.
    }
gt_told_won =
    { PERSON($who) ->
        [you] Du hast einen Besuch in der Fabrik gewonnen!
       *[other] { $who } hat einen Besuch in der Fabrik gewonnen!
    }
gt_told_several_won = { $names } haben einen Besuch in der Fabrik gewonnen!
gt_told_won_with_you = Du hast einen Besuch in der Fabrik gewonnen, zusammen mit { $names }!

## The recap

gt_recap_got =
    { PERSON($who) ->
        [you] Du hast { $gains } bekommen.
       *[other] { $who } hat { $gains } bekommen.
    }
gt_recap_joined = Du hast bei den Geisterdrops mitgemacht.
gt_recap_passed = { $name } hat gepasst.
gt_recap_blew_up =
    { PERSON($whom) ->
        [you] { $name } hat { $bars } deiner Tafeln gesprengt.
       *[other] { $bars ->
            [one] { $name } hat { $bars } Tafel von { $whom } gesprengt.
           *[other] { $name } hat { $bars } Tafeln von { $whom } gesprengt.
        }
    }
gt_recap_blocked =
    { PERSON($whom) ->
        [you] Du hast das Knallbonbon von { $name } abgewehrt.
       *[other] { $whom } hat das Knallbonbon von { $name } abgewehrt.
    }
gt_recap_snatched =
    { PERSON($whom) ->
        [you] { $name } hat dir { FORM($named, "acc") } weggeschnappt.
       *[other] { $name } hat { $whom } { FORM($named, "acc") } weggeschnappt.
    }
gt_recap_snatched_unseen =
    { PERSON($whom) ->
        [you] { $cards ->
            [one] { $name } hat dir eine Karte weggeschnappt.
           *[other] { $name } hat dir { $cards } Karten weggeschnappt.
        }
       *[other] { $cards ->
            [one] { $name } hat { $whom } eine Karte weggeschnappt.
           *[other] { $name } hat { $whom } { $cards } Karten weggeschnappt.
        }
    }
gt_recap_pinched =
    { PERSON($whom) ->
        [you] { $name } hat dir { FORM($named, "acc") } stibitzt.
       *[other] { $name } hat { $whom } { FORM($named, "acc") } stibitzt.
    }
gt_recap_treated =
    { PERSON($whom) ->
        [you] { $bars ->
            [one] { $name } hat dir eine Tafel spendiert.
           *[other] { $name } hat dir { $bars } Tafeln spendiert.
        }
       *[other] { $bars ->
            [one] { $name } hat { $whom } eine Tafel spendiert.
           *[other] { $name } hat { $whom } { $bars } Tafeln spendiert.
        }
    }
gt_recap_sizzled =
    { PERSON($whom) ->
        [you] { $name } hat dich mit dem Zischer erwischt.
       *[other] { $name } hat { $whom } mit dem Zischer erwischt.
    }

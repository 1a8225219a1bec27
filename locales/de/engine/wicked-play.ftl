### Wicked in play.

# Every sentence takes a card in the accusative.
wk_one_wild = einen Joker

## The question

wk_ask_play =
    { $cards ->
        [one] Du bist dran: Spiel { $cards } Karte
       *[other] Du bist dran: Spiel { $cards } Karten
    }
wk_wait_play =
    { $cards ->
        [one] { $name } spielt { $cards } Karte
       *[other] { $name } spielt { $cards } Karten
    }
wk_ask_last_card = Du bist dran: Spiel die letzte Karte
wk_wait_last_card = { $name } spielt die letzte Karte
wk_ask_one_more = Spiel noch 1 Karte
wk_wait_one_more = { $name } spielt noch 1 Karte
wk_ask_bonus = Wähle einen Bonus fürs Team
wk_wait_bonus = Das Team wählt einen Bonus
wk_ask_lose = Welches Set gibst du auf?
wk_wait_lose = { $name } muss ein Set aufgeben
wk_ask_pick = Welches Set gebt ihr auf?
wk_wait_pick = Das Team muss ein Set aufgeben
wk_ask_trade_early = Welches Set löst ihr früher ein?
wk_wait_trade_early = Das Team darf ein Set früher einlösen
wk_ask_grow =
    { $most ->
        [one] Welches Set soll um bis zu { $most } Karte wachsen?
       *[other] Welches Set soll um bis zu { $most } Karten wachsen?
    }
wk_wait_grow = Das Team darf ein Set wachsen lassen
wk_ask_trade_extra = Welches Set löst ihr für { $magic } Magie extra ein?
wk_wait_trade_extra = Das Team darf ein Set für { $magic } Magie extra einlösen
wk_ask_trim =
    { $cards ->
        [one] Welches Set soll { $cards } Karte verlieren?
       *[other] Welches Set soll { $cards } Karten verlieren?
    }
wk_wait_trim_own =
    { $cards ->
        [one] { $name } wählt, welches Set { $cards } Karte verliert
       *[other] { $name } wählt, welches Set { $cards } Karten verliert
    }
wk_wait_trim =
    { $cards ->
        [one] Das Team wählt, welches Set { $cards } Karte verliert
       *[other] Das Team wählt, welches Set { $cards } Karten verliert
    }
wk_ask_move =
    { $count ->
        [one] Aus welchem Set verschiebt ihr eine Karte?
       *[other] Aus welchem Set verschiebt ihr eine Karte? (noch { $count }-mal)
    }
wk_wait_move = Das Team darf eine Karte aus einem Set verschieben
wk_ask_swap = Welches Set tauscht oder verschenkt ihr?
wk_wait_swap = Das Team darf ein Set tauschen oder verschenken
wk_ask_discard =
    { $cards ->
        [one] Legt { $cards } Karte ab
       *[other] Legt { $cards } Karten ab
    }
wk_wait_discard =
    { $cards ->
        [one] Das Team legt { $cards } Karte ab
       *[other] Das Team legt { $cards } Karten ab
    }
wk_ask_send =
    { $cards ->
        [one] Wählt { $cards } Karte für die Smaragdstadt
       *[other] Wählt { $cards } Karten für die Smaragdstadt
    }
wk_wait_send =
    { $cards ->
        [one] Das Team wählt { $cards } Karte für die Smaragdstadt
       *[other] Das Team wählt { $cards } Karten für die Smaragdstadt
    }
wk_ask_by_hand = Führt selbst aus, was auf der Karte steht
wk_wait_by_hand = Das Team führt eine Karte selbst aus
wk_prompt_lost = Diesmal hat der Zauberer gewonnen

## What a bot says

wk_last_call = { $name } macht gleich die Stadt voll. Vorher ein Set einlösen?
wk_cue_page = { $name } wartet darauf, dass du umblätterst. Tippe aufs Märchenbuch!
wk_excuse_only_card = Tut mir leid, es ist nur noch diese Karte da.
wk_excuse_too_dear = Tut mir leid! Es würde uns zu viel kosten, { FORM($card, "acc") } liegen zu lassen.
wk_excuse_nothing_fits = Nichts passt zu meinen Sets, also mache ich die Stadt voll.

## A set or an area

wk_set_of =
    { PERSON($owner) ->
        [you] dein { $size }er-Set „{ $story }“
       *[other] das { $size }er-Set „{ $story }“ von { $owner }
    }
    .dat =
        { PERSON($owner) ->
            [you] deinem { $size }er-Set „{ $story }“
           *[other] dem { $size }er-Set „{ $story }“ von { $owner }
        }
    .kind = phrase
wk_some_set_of =
    { PERSON($owner) ->
        [you] dein Set
       *[other] das Set von { $owner }
    }
    .dat =
        { PERSON($owner) ->
            [you] deinem Set
           *[other] dem Set von { $owner }
        }
wk_area_of =
    { PERSON($owner) ->
        [you] dein Fach { $area }
       *[other] Fach { $area } von { $owner }
    }

## Moves

# Imperatives, since a card or a set begins with a small letter and cannot open a label.
wk_move_start = Leg { FORM($card, "acc") } als neues Set aus
wk_move_add_same =
    { PERSON($owner) ->
        [you] Leg { FORM($card, "acc") } auf dein { $size }er-Set
       *[other] Leg { FORM($card, "acc") } auf das { $size }er-Set von { $owner }
    }
# Here and in trade, lose and grow, a hint may give a story's bare name as $set.
wk_move_add =
    { FORM($set, "kind") ->
        [phrase] Leg { FORM($card, "acc") } auf { $set }
       *[other] Leg { FORM($card, "acc") } auf das Set { $set }
    }
wk_move_city = Schick { FORM($card, "acc") } in die Smaragdstadt
wk_move_trade =
    { FORM($set, "kind") ->
        [phrase] Lös { $set } ein
       *[other] Lös das Set { $set } ein
    }
wk_move_trade_early = Lös { $set } früher ein
wk_move_complete = Schließ Kapitel { $chapter } ab
wk_move_lose =
    { FORM($set, "kind") ->
        [phrase] Gib { $set } auf
       *[other] Gib das Set { $set } auf
    }
wk_move_grow =
    { FORM($set, "kind") ->
        [phrase] Lass { $set } wachsen
       *[other] Lass das Set { $set } wachsen
    }
wk_move_trim = Verkleinere { $set }
wk_move_discard = Leg { FORM($card, "acc") } ab
wk_move_set = Verschieb { $set } in { $target }
wk_move_swap = Tausch { $set } gegen { $target }
wk_move_card = Verschieb { FORM($card, "acc") } aus { FORM($set, "dat") } in { $target }
wk_move_done = Fertig
wk_move_decline = Nein, danke

## What a move would do

wk_gist_wilds = { $count } Joker
wk_gist_progress = { $size } von { $next }
wk_gist_worth = { $magic } Magie wert
wk_gist_fills = Karte { $filled } von { $spaces }
wk_gist_magic = +{ $magic } Magie
wk_gist_lose_magic = −{ $magic } Magie
wk_gist_uses_pardon = −1 Freibrief
wk_gist_pardon = +1 Freibrief
wk_gist_wizard_on = Zauberer +{ $steps }
wk_gist_wizard_back = Zauberer −{ $steps }
wk_gist_clears =
    { $cards ->
        [one] Stadt −{ $cards } Karte
       *[other] Stadt −{ $cards } Karten
    }
wk_gist_sets_move = Sets wandern
wk_gist_new_cards =
    { $cards ->
        [one] { $cards } neue Karte
       *[other] { $cards } neue Karten
    }
wk_gist_draws =
    { $cards ->
        [one] { $cards } Karte ziehen
       *[other] { $cards } Karten ziehen
    }
wk_gist_returned =
    { $cards ->
        [one] { $cards } Karte zurück auf die Hand
       *[other] { $cards } Karten zurück auf die Hand
    }
wk_gist_plays = { $count } mehr spielen
wk_gist_grows =
    { $cards ->
        [one] +{ $cards } Karte: { $gist }
       *[other] +{ $cards } Karten: { $gist }
    }
wk_gist_wins = ihr gewinnt!
wk_gist_loses_sets =
    { $sets ->
        [one] kostet { $sets } Set
       *[other] kostet { $sets } Sets
    }
wk_gist_loses_cards =
    { $cards ->
        [one] kostet { $cards } Karte
       *[other] kostet { $cards } Karten
    }
wk_gist_sets_gain =
    { $cards ->
        [one] Sets +{ $cards } Karte
       *[other] Sets +{ $cards } Karten
    }
wk_gist_discards =
    { $cards ->
        [one] { $cards } Karte ablegen
       *[other] { $cards } Karten ablegen
    }
wk_gist_city_gains =
    { $cards ->
        [one] Stadt +{ $cards } Karte
       *[other] Stadt +{ $cards } Karten
    }
wk_gist_wizard_card = Zaubererkarte
wk_gist_could_trade =
    { $sets ->
        [one] { $sets } Set einlösbar
       *[other] { $sets } Sets einlösbar
    }
wk_gist_could_grow =
    { $sets ->
        [one] { $sets } Set kann wachsen
       *[other] { $sets } Sets können wachsen
    }
wk_gist_choice_of_losses = kostet Sets nach Wahl
wk_gist_by_hand = selbst ausführen
wk_gist_choice = ihr habt die Wahl
wk_gist_nothing = bringt nichts

wk_warning_city = Damit ist die Stadt voll: Der Zauberer rückt vor, und eine Zaubererkarte wird aufgedeckt.
wk_warning_supply =
    { $wasted ->
        [one] Ihr könnt nur { $magic } Magie haben, { $wasted } würde also verfallen.
       *[other] Ihr könnt nur { $magic } Magie haben, { $wasted } würden also verfallen.
    }

## Why an effect does nothing

wk_futile_no_magic = keine Magie zu verlieren
wk_futile_no_small_set = kein Set klein genug
wk_futile_no_ready_set = kein Set groß genug zum Einlösen
wk_futile_first_space = Zauberer auf dem ersten Feld
wk_futile_wizard_deck = keine Zaubererkarten mehr
wk_futile_no_own_set = kein Set bei der Person, die dran ist
wk_futile_no_stamp = kein Set mit Stempel
wk_futile_no_wild = kein Set mit Joker
wk_futile_no_discards = kein passendes Motiv in der Ablage
wk_futile_no_fit = keine Karte zum Verschieben
wk_futile_empty_hand = keine Karte auf der Hand
wk_futile_empty_deck = keine Karte zum Ziehen
wk_futile_plays = schon genug Karten für einen Zug
wk_futile_empty_city = keine Karte in der Stadt
wk_futile_no_set = kein einziges Set da

## Why a tap does nothing

wk_cannot_afford = Dieses Kapitel kostet { $cost } Magie, und ihr habt { $magic }.
wk_cannot_city = An diesem Tisch darfst du die Stadt nur nutzen, wenn keine Karte auf dein Brett passt.
wk_cannot_other_board = Karten kommen auf dein eigenes Brett oder in die Stadt.
wk_cannot_other_story = Auf dieses Set passen nur „{ $story }“ und Joker.
wk_cannot_trade_wilds = Ein Set nur aus Jokern lässt sich nicht einlösen.
wk_cannot_trade_yet =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] Es fehlt noch { $cards } Karte, dann kannst du es einlösen.
           *[other] Es fehlen noch { $cards } Karten, dann kannst du es einlösen.
        }
       *[other] { $cards ->
            [one] Es fehlt noch { $cards } Karte, dann kann { $owner } es einlösen.
           *[other] Es fehlen noch { $cards } Karten, dann kann { $owner } es einlösen.
        }
    }
wk_cannot_trade_early = Das Set hat sein erstes Kästchen schon erreicht.
wk_cannot_trade_extra = Das Set hat sein erstes Kästchen noch nicht erreicht.
wk_cannot_grow = In der Ablage ist keine Karte mit diesem Motiv.
wk_cannot_not_largest = Das Set gehört nicht zu den größten.
wk_cannot_not_smallest = Das Set gehört nicht zu den kleinsten.
wk_cannot_other_owner =
    { PERSON($owner) ->
        [you] Es muss eins von deinen Sets sein.
       *[other] Es muss ein Set von { $owner } sein.
    }
wk_cannot_fit_anywhere = Keine Karte daraus passt woandershin.
wk_cannot_same_player = Es muss an jemand anderen gehen.
wk_cannot_fit = Keine Karte daraus passt auf dieses Set.

## What happened

wk_told_began = Das Märchenbuch ist aufgeschlagen.
wk_told_round =
    { PERSON($who) ->
        [you] Du hast eine neue Runde begonnen.
       *[other] { $who } hat eine neue Runde begonnen.
    }
wk_told_drew_one =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } gezogen.
       *[other] { $who } hat { FORM($card, "acc") } gezogen.
    }
wk_told_drew =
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
wk_told_reshuffled = Die Ablage wurde zu einem neuen Stapel gemischt.
wk_told_started =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } als neues Set ausgelegt.
       *[other] { $who } hat { FORM($card, "acc") } als neues Set ausgelegt.
    }
wk_told_added_wild =
    { PERSON($who) ->
        [you] Du hast einen Joker auf dein Set „{ $story }“ gelegt. Jetzt sind es { $size } Karten.
       *[other] { $who } hat einen Joker auf das Set „{ $story }“ gelegt. Jetzt sind es { $size } Karten.
    }
wk_told_added =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } auf ein Set gelegt. Jetzt sind es { $size } Karten.
       *[other] { $who } hat { FORM($card, "acc") } auf ein Set gelegt. Jetzt sind es { $size } Karten.
    }
wk_told_sent =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } in die Smaragdstadt geschickt ({ $filled } von { $spaces }).
       *[other] { $who } hat { FORM($card, "acc") } in die Smaragdstadt geschickt ({ $filled } von { $spaces }).
    }
wk_told_traded_own =
    { PERSON($who) ->
        [you] Du hast dein { $size }er-Set „{ $story }“ für { $magic } Magie eingelöst.
       *[other] { $who } hat ein { $size }er-Set „{ $story }“ für { $magic } Magie eingelöst.
    }
wk_told_traded =
    { PERSON($who, $owner) ->
        [you-other] Du hast das { $size }er-Set „{ $story }“ von { $owner } für { $magic } Magie eingelöst.
        [other-you] { $who } hat dein { $size }er-Set „{ $story }“ für { $magic } Magie eingelöst.
       *[other-other] { $who } hat das { $size }er-Set „{ $story }“ von { $owner } für { $magic } Magie eingelöst.
    }
wk_told_colour_bonus = Der Farbbonus ist mitgezählt.
wk_told_stamped = Das Set hatte einen Stempel.
wk_told_overflow = Für { $wasted } Magie war kein Platz mehr.
wk_told_pardoned = Dank Freibrief ist der Zauberer trotz Stempel stehen geblieben.
wk_told_wizard_city =
    { $steps ->
        [one] Die volle Stadt hat den Zauberer vorangebracht: noch { $steps } Feld bis zum Ziel.
       *[other] Die volle Stadt hat den Zauberer vorangebracht: noch { $steps } Felder bis zum Ziel.
    }
wk_told_wizard_stamp =
    { $steps ->
        [one] Der Stempel hat den Zauberer vorangebracht: noch { $steps } Feld bis zum Ziel.
       *[other] Der Stempel hat den Zauberer vorangebracht: noch { $steps } Felder bis zum Ziel.
    }
wk_told_wizard_on =
    { $steps ->
        [one] Der Zauberer ist vorgerückt: noch { $steps } Feld bis zum Ziel.
       *[other] Der Zauberer ist vorgerückt: noch { $steps } Felder bis zum Ziel.
    }
wk_told_wizard_back =
    { $steps ->
        [one] Der Zauberer musste zurück: noch { $steps } Feld bis zum Ziel.
       *[other] Der Zauberer musste zurück: noch { $steps } Felder bis zum Ziel.
    }
wk_told_wizard_city_end = Die volle Stadt hat den Zauberer vorangebracht.
wk_told_wizard_stamp_end = Der Stempel hat den Zauberer vorangebracht.
wk_told_wizard_on_end = Der Zauberer ist vorgerückt.
wk_told_wizard_card = Zaubererkarte „{ $title }“: { $text }
wk_told_city_cleared = Die Smaragdstadt wurde geleert.
wk_told_completed =
    { PERSON($who) ->
        [you] Du hast Kapitel { $chapter }, „{ $title }“, für { $cost } Magie abgeschlossen.
       *[other] { $who } hat Kapitel { $chapter }, „{ $title }“, für { $cost } Magie abgeschlossen.
    }
wk_told_bonus =
    { PERSON($who) ->
        [you] Du hast einen Bonus gewählt: { $text }
       *[other] { $who } hat einen Bonus gewählt: { $text }
    }
wk_told_gained = Das Team hat { $magic } Magie bekommen.
wk_told_lost_magic = Das Team hat { $magic } Magie verloren.
wk_told_lost_set =
    { PERSON($who) ->
        [you] Du hast dein { $size }er-Set „{ $story }“ verloren.
       *[other] { $who } hat ein { $size }er-Set „{ $story }“ verloren.
    }
wk_told_trimmed =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } aus einem Set verloren.
       *[other] { $who } hat { FORM($card, "acc") } aus einem Set verloren.
    }
wk_told_sets_passed = Alle Sets sind einen Platz weitergewandert.
wk_told_sets_passed_back = Alle Sets sind einen Platz zurückgewandert.
wk_told_new_hand = Alle Handkarten wurden abgelegt.
wk_told_pardon = Das Team hat einen Freibrief für einen Stempel bekommen.
wk_told_grew =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] Dein Set „{ $story }“ ist um { $cards } Karte aus der Ablage gewachsen.
           *[other] Dein Set „{ $story }“ ist um { $cards } Karten aus der Ablage gewachsen.
        }
       *[other] { $cards ->
            [one] Das Set „{ $story }“ von { $owner } ist um { $cards } Karte aus der Ablage gewachsen.
           *[other] Das Set „{ $story }“ von { $owner } ist um { $cards } Karten aus der Ablage gewachsen.
        }
    }
wk_told_moved_to_empty = Ihr habt { FORM($card, "acc") } aus { FORM($set, "dat") } in { $target } verschoben.
wk_told_moved = Ihr habt { FORM($card, "acc") } aus { FORM($set, "dat") } in { $target } verschoben. Dort sind es jetzt { $size } Karten.
wk_told_moved_set = Ihr habt { $set } in { $target } verschoben.
wk_told_swapped = Ihr habt { $set } gegen { $target } getauscht.
wk_told_discarded = Ihr habt { FORM($card, "acc") } aus der Hand abgelegt.
wk_told_extra_plays =
    { PERSON($who) ->
        [you] { $count ->
            [one] Du spielst in diesem Zug { $count } Karte mehr.
           *[other] Du spielst in diesem Zug { $count } Karten mehr.
        }
       *[other] { $count ->
            [one] { $who } spielt in diesem Zug { $count } Karte mehr.
           *[other] { $who } spielt in diesem Zug { $count } Karten mehr.
        }
    }
wk_told_dealt_to_city = Ihr habt { FORM($card, "acc") } vom Stapel in die Smaragdstadt gelegt ({ $filled } von { $spaces }).
wk_told_left_city = Ihr habt { FORM($card, "acc") } aus der Smaragdstadt abgelegt.
wk_told_city_returned =
    { $cards ->
        [one] Aus der Smaragdstadt ist { $cards } Karte zurück auf die Hand gekommen.
       *[other] Aus der Smaragdstadt sind { $cards } Karten zurück auf die Hand gekommen.
    }
wk_told_applied = Selbst ausgeführt: { $text }
wk_told_by_hand = Mehr hat die Karte nicht verlangt.
wk_told_by_hand_skipped = Diese Karte müsstet ihr selbst ausführen. Sie wurde übersprungen.
wk_told_fizzled = Nichts ist passiert: { $reason }.
wk_told_declined = Das Team hat darauf verzichtet.
wk_told_won = Die Geschichte ist erzählt. Ihr habt alle gewonnen!
wk_told_out_of_cards = Es gab keine Karten mehr zu ziehen. Das Spiel ist verloren.
wk_told_lost = Der Zauberer hat sein Ziel erreicht. Das Spiel ist verloren.

## The recap

wk_recap_chapters =
    { PERSON($who) ->
        [you] { $count ->
            [one] Du hast Kapitel { $numbers } abgeschlossen.
           *[other] Du hast die Kapitel { $numbers } abgeschlossen.
        }
       *[other] { $count ->
            [one] { $who } hat Kapitel { $numbers } abgeschlossen.
           *[other] { $who } hat die Kapitel { $numbers } abgeschlossen.
        }
    }
wk_recap_traded_own =
    { PERSON($who) ->
        [you] { $sets ->
            [one] Du hast ein Set für { $magic } Magie eingelöst.
           *[other] Du hast { $sets } Sets für { $magic } Magie eingelöst.
        }
       *[other] { $sets ->
            [one] { $who } hat ein Set für { $magic } Magie eingelöst.
           *[other] { $who } hat { $sets } Sets für { $magic } Magie eingelöst.
        }
    }
wk_recap_traded =
    { PERSON($who, $owner) ->
        [you-other] { $sets ->
            [one] Du hast ein Set von { $owner } für { $magic } Magie eingelöst.
           *[other] Du hast { $sets } Sets von { $owner } für { $magic } Magie eingelöst.
        }
        [other-you] { $sets ->
            [one] { $who } hat dein Set für { $magic } Magie eingelöst.
           *[other] { $who } hat { $sets } deiner Sets für { $magic } Magie eingelöst.
        }
       *[other-other] { $sets ->
            [one] { $who } hat ein Set von { $owner } für { $magic } Magie eingelöst.
           *[other] { $who } hat { $sets } Sets von { $owner } für { $magic } Magie eingelöst.
        }
    }
wk_recap_grown =
    { $cards ->
        [one] Du hast { $cards } Karte aus der Ablage bekommen.
       *[other] Du hast { $cards } Karten aus der Ablage bekommen.
    }
wk_recap_sent_one =
    { PERSON($who) ->
        [you] Du hast { FORM($card, "acc") } in die Stadt geschickt.
       *[other] { $who } hat { FORM($card, "acc") } in die Stadt geschickt.
    }
wk_recap_sent =
    { PERSON($who) ->
        [you] Du hast { $cards } Karten in die Stadt geschickt.
       *[other] { $who } hat { $cards } Karten in die Stadt geschickt.
    }
wk_recap_collected_named =
    { PERSON($who) ->
        [you] Du hast { FORM($named, "acc") } gesammelt.
       *[other] { $who } hat { FORM($named, "acc") } gesammelt.
    }
wk_recap_collected_pair =
    { PERSON($who) ->
        [you] Du hast zweimal { FORM($card, "acc") } gesammelt.
       *[other] { $who } hat zweimal { FORM($card, "acc") } gesammelt.
    }
wk_recap_collected =
    { PERSON($who) ->
        [you] Du hast { $cards } Karten gesammelt.
       *[other] { $who } hat { $cards } Karten gesammelt.
    }
wk_recap_took_set =
    { PERSON($owner) ->
        [you] Der Zauberer hat dir das Set „{ $story }“ weggenommen.
       *[other] Der Zauberer hat { $owner } das Set „{ $story }“ weggenommen.
    }
wk_recap_took_sets =
    { PERSON($owner) ->
        [you] Der Zauberer hat dir { $sets } Sets weggenommen.
       *[other] Der Zauberer hat { $owner } { $sets } Sets weggenommen.
    }
wk_recap_trimmed =
    { PERSON($owner) ->
        [you] Der Zauberer hat deine Sets verkleinert.
       *[other] Der Zauberer hat die Sets von { $owner } verkleinert.
    }
wk_recap_passed_sets = Der Zauberer hat alle Sets weitergeschoben.
wk_recap_took_magic = Der Zauberer hat euch { $magic } Magie weggenommen.
wk_recap_new_hand = Der Zauberer hat die Handkarten weggepustet.
wk_recap_gave_magic = Der Zauberer hat euch { $magic } Magie geschenkt.
wk_recap_moved =
    { $steps ->
        [one] Der Zauberer hat sich bewegt: noch { $steps } Feld bis zum Ziel.
       *[other] Der Zauberer hat sich bewegt: noch { $steps } Felder bis zum Ziel.
    }
wk_recap_moved_for_stamp =
    { $steps ->
        [one] Ein Stempel hat den Zauberer vorangebracht: noch { $steps } Feld.
       *[other] Ein Stempel hat den Zauberer vorangebracht: noch { $steps } Felder.
    }

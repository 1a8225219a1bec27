### Why one move in Wicked beats another.

## The verdict

wk_why_beats = Das ist besser als { $other }.
wk_why_close = Das ist ein bisschen besser als { $other }.
wk_why_even = Das ist etwa so gut wie { $other }, also geht beides.
wk_why_unclear = Ich sehe keinen einfachen Grund, aber wenn ich vorausdenke, klappt das besser als { $other }.
wk_why_wins = So kann das Team das letzte Kapitel abschließen und sofort gewinnen.
wk_why_wins_later = So steht der Zauberer beim Sieg vielleicht weiter hinten. Sofort gewinnen kann aber { $other }.

## The other move

wk_why_other_bonus = der andere Bonus
wk_why_other_move = »{ $label }«
wk_why_move_add = Leg { FORM($card, "acc") } auf das passende Set
wk_why_move_add_to_wilds = Leg { FORM($card, "acc") } auf das Joker-Set

## The Wizard and the city

wk_why_loses = Sonst verliert das Team wohl in diesem Zug.
wk_why_no_summons = So wird die Stadt in diesem Zug nicht voll, und es kommt keine Zaubererkarte.
wk_why_wizard_first = So kommt die Zaubererkarte zuerst, und man weiß vor der nächsten Karte, was sie angerichtet hat.
wk_why_wizard = So steht der Zauberer nach dem Zug auf Feld { $ours } statt auf Feld { $theirs }.
wk_why_wizard_back =
    { $steps ->
        [one] So geht der Zauberer vorher { $steps } Feld zurück.
       *[other] So geht der Zauberer vorher { $steps } Felder zurück.
    }
wk_why_city =
    { $ours ->
        [0] So liegt danach keine Karte in der Stadt, und der Zauberer rückt erst später vor.
        [one] So liegt danach { $ours } Karte in der Stadt statt { $theirs }, und der Zauberer rückt erst später vor.
       *[other] So liegen danach { $ours } Karten in der Stadt statt { $theirs }, und der Zauberer rückt erst später vor.
    }
wk_why_pardon = So hat das Team einen Freibrief übrig: Einmal bleibt der Zauberer trotz Stempel stehen.

## Magic and chapters

wk_why_magic = So bekommt das Team { $magic } Magie mehr.
wk_why_set_worth = Nach dem Zug bringt das Set { FORM($card, "acc") } beim Einlösen { $ours } Magie statt { $theirs }.
wk_why_worth = So hat das Team { $magic } Magie mehr, wenn man die einlösbaren Sets mitzählt.
wk_why_safe = Bald kommt eine Zaubererkarte, und einem eingelösten Set kann sie nichts tun.
wk_why_makes_room = Einlösen macht Platz für { FORM($card, "acc") }, also kommen weniger Karten in die Stadt.
wk_why_chapter = So wird Kapitel { $chapter } noch in diesem Zug abgeschlossen.
wk_why_saves_clearing = Kapitel { $chapter } kann die Stadt leeren. Das lohnt sich erst, wenn sie sonst voll würde.
wk_why_saves_rescue = Kapitel { $chapter } kann ein kleines Set fertig machen. Das lohnt sich erst, wenn auf einem Brett Platz fehlt.
wk_why_saves_choice = Kapitel { $chapter } kann warten. Später ist klarer, welchen Bonus das Team braucht.

## The hand

wk_why_wild = So bleibt ein Joker übrig, und der passt auf jedes Set.
wk_why_left_for = So bleibt { FORM($card, "acc") } für { $set } auf der Hand.
wk_why_matches =
    { $ours ->
        [one] So kann das Team in dieser Runde noch { $ours } Karte anlegen statt { $theirs }.
       *[other] So kann das Team in dieser Runde noch { $ours } Karten anlegen statt { $theirs }.
    }

## The sets

wk_why_nearer =
    { $cards ->
        [one] Nach dem Zug fehlt dem Set { FORM($card, "acc") } nur noch { $cards } Karte, dann ist es { $magic } Magie wert.
       *[other] Nach dem Zug fehlen dem Set { FORM($card, "acc") } noch { $cards } Karten, dann ist es { $magic } Magie wert.
    }
wk_why_grows_on =
    { $cards ->
        [one] So kann das Set { FORM($card, "acc") } weiterwachsen: Mit { $cards } Karte mehr bringt es { $magic } Magie.
       *[other] So kann das Set { FORM($card, "acc") } weiterwachsen: Mit { $cards } Karten mehr bringt es { $magic } Magie.
    }
wk_why_room = So bleibt ein Fach frei für ein besseres Set.
wk_why_colour = So wird { FORM($card, "acc") } auf einem Brett derselben Farbe gesammelt. Das bringt { $magic } Magie extra.
wk_why_no_stamp = So setzt das Team auf { FORM($card, "acc") }. { FORM($rival, "acc") } hat einen Stempel, der den Zauberer voranbringt.
wk_why_commoner = So setzt das Team auf { FORM($card, "acc") } (noch { $ours } im Stapel) statt auf { FORM($rival, "acc") } (noch { $theirs }).

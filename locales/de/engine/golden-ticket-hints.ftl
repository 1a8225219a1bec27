### Why one move in Golden Ticket beats another.

## The verdict

gt_why_beats = Das ist besser als „{ $other }“.
gt_why_patient = Nach diesem Zug hast du weniger Tafeln, aber es ist besser als „{ $other }“.
gt_why_close = Das ist ein bisschen besser als „{ $other }“.
gt_why_sweep_on = Das ist besser, als jetzt aufzuhören.
gt_why_same_sweep = { $card } und { $rival } zählen hier beim Abräumen gleich viel, also geht beides.
gt_why_last_bars =
    { $bars ->
        [one] So kannst du dir in diesem Zug die letzte Tafel holen, vor allen anderen.
       *[other] So kannst du dir in diesem Zug die letzten { $bars } Tafeln holen, vor allen anderen.
    }
gt_why_even = „{ $other }“ ist etwa gleich gut, also geht beides.
gt_why_unclear = Ich sehe keinen einfachen Grund, aber wenn ich vorausdenke, klappt das besser als „{ $other }“.

## Bars

gt_why_wonka = Wonka
gt_why_bars =
    { $ours ->
        [one] So bekommst du in diesem Zug sicher { $ours } Tafel statt { $theirs } ({ $sources }).
       *[other] So bekommst du in diesem Zug sicher { $ours } Tafeln statt { $theirs } ({ $sources }).
    }
gt_why_next_turn =
    { $ours ->
        [one] So kannst du im nächsten Zug { $ours } Tafel statt { $theirs } holen ({ $sources }).
       *[other] So kannst du im nächsten Zug { $ours } Tafeln statt { $theirs } holen ({ $sources }).
    }
gt_why_two_turns =
    { $ours ->
        [one] So kannst du in zwei Zügen zusammen { $ours } Tafel statt { $theirs } holen ({ $sources }).
       *[other] So kannst du in zwei Zügen zusammen { $ours } Tafeln statt { $theirs } holen ({ $sources }).
    }

## Money and cards

gt_why_money = So hast du danach { $ours } $ zum Ausgeben statt { $theirs } $.
gt_why_cards =
    { $ours ->
        [one] So hast du danach { $ours } Karte auf der Hand statt { $theirs }.
       *[other] So hast du danach { $ours } Karten auf der Hand statt { $theirs }.
    }
gt_why_draws =
    { $ours ->
        [one] So bekommst du { $ours } neue Karte statt { $theirs }.
       *[other] So bekommst du { $ours } neue Karten statt { $theirs }.
    }
gt_why_draws_first =
    { $ours ->
        [one] So siehst du { $ours } neue Karte, bevor du deine nächste Aktion wählst.
       *[other] So siehst du { $ours } neue Karten, bevor du deine nächste Aktion wählst.
    }

## A card for later

gt_why_keeps_bars =
    { $bars ->
        [one] So hast du { FORM($card, "acc") } für später. Das kann { $bars } Tafel bringen.
       *[other] So hast du { FORM($card, "acc") } für später. Das kann { $bars } Tafeln bringen.
    }
gt_why_keeps_money = So hast du { FORM($card, "acc") } für später. Das kann { $money } $ bringen.
gt_why_keeps_cards =
    { $cards ->
        [one] So hast du { FORM($card, "acc") } für später. Damit ziehst du { $cards } Karte.
       *[other] So hast du { FORM($card, "acc") } für später. Damit ziehst du { $cards } Karten.
    }
gt_why_keeps_pair = So hast du 2× { $card }, und ein Paar kostet nur eine Aktion.
gt_why_keeps_block = So hast du { FORM($card, "acc") } für später, zum Werfen oder Abwehren.
gt_why_keeps_wonka = So hast du { FORM($card, "acc") } für später. Damit kommst du direkt zu Wonka.
gt_why_keeps_corner = So hast du { FORM($card, "acc") } für später. Damit schwebst du von überall in eine Ecke.
gt_why_keeps_two_steps = So hast du { FORM($card, "acc") } für später. Damit gehst du zwei Schritte oder nutzt einen Ort zweimal.
gt_why_keeps_anywhere = So hast du { FORM($card, "acc") } für später. Damit kommst du an jeden Ort.
gt_why_keeps_step = So hast du { FORM($card, "acc") } für später: Du gehst einen Schritt, und die Karte kommt unter deine Matte.
gt_why_keeps_join = So hast du { FORM($card, "acc") } für später und kannst gratis mitmachen, wenn jemand einen spielt.
gt_why_keeps_pinch = So hast du { FORM($card, "acc") } für später. Damit stibitzt du eine gute Karte, die jemand gespielt hat.
gt_why_keeps_sweep = So hast du { FORM($card, "acc") } für später. Ist die Karte gespielt, kannst du sie für Tafeln abräumen.

## The town

gt_why_explodes =
    { $bars ->
        [one] So muss { $name } { FORM($card, "acc") } abwehren oder { $bars } Tafel zurücklegen.
       *[other] So muss { $name } { FORM($card, "acc") } abwehren oder { $bars } Tafeln zurücklegen.
    }
gt_why_no_treat = So bekommt { $name } keine Gratistafel.
gt_why_sweep =
    { $ours ->
        [one] So hast du nach dem Zug fürs Abräumen { FORM($place, "at") } { $ours } Karte statt { $theirs }.
       *[other] So hast du nach dem Zug fürs Abräumen { FORM($place, "at") } { $ours } Karten statt { $theirs }.
    }
gt_why_near_wonka =
    { $ours ->
        [0] { $theirs ->
            [one] So stehst du danach bei Wonka und nicht { $theirs } Schritt entfernt.
           *[other] So stehst du danach bei Wonka und nicht { $theirs } Schritte entfernt.
        }
        [one] So stehst du danach { $ours } Schritt von Wonka entfernt statt { $theirs }.
       *[other] So stehst du danach { $ours } Schritte von Wonka entfernt statt { $theirs }.
    }

## Answers that need no verdict

gt_why_block =
    { $bars ->
        [one] Wenn du nicht abwehrst, verlierst du { $bars } Tafel.
       *[other] Wenn du nicht abwehrst, verlierst du { $bars } Tafeln.
    }
gt_why_nothing_to_block = Du hast keine Tafeln zu verlieren, also bringt Abwehren nichts.
gt_why_join =
    { $bars ->
        [one] Du bekommst sofort { $bars } Tafel und sparst dir eine Aktion in deinem Zug.
       *[other] Du bekommst sofort { $bars } Tafeln und sparst dir eine Aktion in deinem Zug.
    }
gt_why_free_draw = Ziehen kostet hier keine Aktion. Greif zu!
gt_why_share = Zum Gewinnen reicht ein Ticket, und mit dem übrigen gewinnt auch { $name }.
gt_why_level =
    { $bars ->
        [one] { $name } und { $rival } haben je { $bars } Tafel, also geht beides.
       *[other] { $name } und { $rival } haben je { $bars } Tafeln, also geht beides.
    }
gt_why_aim =
    { $ours ->
        [one] { $name } hat { $ours } Tafel und { $rival } hat { $theirs }. Brems lieber die Person, die mehr hat.
       *[other] { $name } hat { $ours } Tafeln und { $rival } hat { $theirs }. Brems lieber die Person, die mehr hat.
    }
gt_why_treat =
    { $ours ->
        [one] { $name } hat { $ours } Tafel und { $rival } hat { $theirs }. Spendiere lieber der Person etwas, die weniger hat.
       *[other] { $name } hat { $ours } Tafeln und { $rival } hat { $theirs }. Spendiere lieber der Person etwas, die weniger hat.
    }

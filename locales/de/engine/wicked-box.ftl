### Wicked's cards, story and rules.

wk_title = Wicked – Das Spiel

wk_ritual = Wer ruft zuerst „Willkommen in Oz!“?

## Story cards

wk_story_wild = Joker
    .acc = einen Joker
wk_story_glinda_fied = Ganz schön Glinda
    .acc = „Ganz schön Glinda“
wk_story_shiz_university = Universität Shiz
    .acc = „Universität Shiz“
wk_story_perfect_couple = Traumpaar
    .acc = „Traumpaar“
wk_story_magic_lessons = Zauberstunde
    .acc = „Zauberstunde“
wk_story_ballroom_night = Ballnacht
    .acc = „Ballnacht“
wk_story_poppy_field = Mohnfeld
    .acc = „Mohnfeld“
wk_story_lion_cub = Löwenbaby
    .acc = „Löwenbaby“
wk_story_pointed_hat = Spitzer Hut
    .acc = „Spitzer Hut“
wk_story_emerald_express = Smaragd-Express
    .acc = „Smaragd-Express“
wk_story_winged_monkeys = Geflügelte Affen
    .acc = „Geflügelte Affen“

## Wizard cards

wk_trick_guards = Wachen vor der Tür
wk_trick_whispers = Getuschel im Flur
wk_trick_smoke = Fauler Zauber
wk_trick_quiz = Hefte raus, Test!
wk_trick_decree = Befehl von oben
wk_trick_room_swap = Zimmertausch
wk_trick_cyclone = Wirbelsturm
wk_trick_talent = Ein Funke Talent
wk_trick_friend = Hilfe in der Not
wk_trick_lost_and_found = Fundbüro
wk_trick_curtain = Hinter dem Vorhang

## The characters

wk_ability_green = Grüne Sets bringen { $magic } Magie extra.
wk_ability_pink = Rosa Sets bringen { $magic } Magie extra.
wk_ability_blue = Blaue Sets bringen { $magic } Magie extra.
wk_ability_red = Rote Sets bringen { $magic } Magie extra.
wk_ability_colour = Sets der Farbe { $colour } bringen { $magic } Magie extra.
wk_ability_none = Hat keine eigene Farbe.

## The levels

wk_level_gentle = Sanft
wk_level_tricky = Knifflig
wk_level_daring = Gewagt
wk_level_wicked = Verhext

## What Wizard cards and bonuses do

wk_effect_nothing = Nichts passiert.
wk_effect_gain_magic = Ihr bekommt { $magic } Magie.
wk_effect_lose_magic = Ihr verliert { $magic } Magie.
wk_effect_trade_early = Ihr dürft ein kleines Set einlösen, als hätte es sein erstes Kästchen erreicht.
wk_effect_trade_extra = Ihr dürft jetzt ein Set für { $magic } Magie extra einlösen.
wk_effect_wizard_forward =
    { $spaces ->
        [one] Der Zauberer rückt { $spaces } Feld vor.
       *[other] Der Zauberer rückt { $spaces } Felder vor.
    }
wk_effect_wizard_back =
    { $spaces ->
        [one] Der Zauberer geht { $spaces } Feld zurück.
       *[other] Der Zauberer geht { $spaces } Felder zurück.
    }
wk_effect_pardon_stamp = Ihr bekommt einen Freibrief: Einmal bleibt der Zauberer trotz Stempel stehen.
wk_effect_next_wizard_card = Deckt noch eine Zaubererkarte auf.
wk_effect_discard_largest = Alle verlieren ihr größtes Set.
wk_effect_discard_smallest = Alle verlieren ihr kleinstes Set.
wk_effect_discard_chosen = Alle verlieren ein Set ihrer Wahl.
wk_effect_discard_own_largest = Wer dran ist, verliert das größte eigene Set.
wk_effect_discard_own_smallest = Wer dran ist, verliert das kleinste eigene Set.
wk_effect_discard_own_chosen = Wer dran ist, wählt ein eigenes Set und verliert es.
wk_effect_discard_one_set = Ihr verliert ein Set eurer Wahl.
wk_effect_discard_stamped = Alle Sets mit Stempel gehen verloren.
wk_effect_trim_sets = Jedes Set verliert eine Karte, Joker zuerst.
wk_effect_trim_chosen =
    { $cards ->
        [one] Alle verlieren { $cards } Karte aus einem Set ihrer Wahl.
       *[other] Alle verlieren { $cards } Karten aus einem Set ihrer Wahl.
    }
wk_effect_trim_own_sets = Wer dran ist, verliert aus jedem eigenen Set eine Karte.
wk_effect_trim_one_set =
    { $cards ->
        [one] Ein Set eurer Wahl verliert { $cards } Karte.
       *[other] Ein Set eurer Wahl verliert { $cards } Karten.
    }
wk_effect_discard_wilds = Jedes Set verliert seine Joker.
wk_effect_grow_set =
    { $cards ->
        [one] Ein Set darf um bis zu { $cards } passende Karte aus der Ablage wachsen.
       *[other] Ein Set darf um bis zu { $cards } passende Karten aus der Ablage wachsen.
    }
wk_effect_grow_sets =
    { $cards ->
        [one] Jedes Set wächst um bis zu { $cards } passende Karte aus der Ablage.
       *[other] Jedes Set wächst um bis zu { $cards } passende Karten aus der Ablage.
    }
wk_effect_move_cards =
    { $cards ->
        [one] Ihr dürft bis zu { $cards } Karte zwischen Sets verschieben.
       *[other] Ihr dürft bis zu { $cards } Karten zwischen Sets verschieben.
    }
wk_effect_swap_sets = Zwei von euch dürfen ein Set tauschen, oder jemand verschenkt eins.
wk_effect_pass_sets = Alle Sets wandern einen Platz weiter.
wk_effect_pass_sets_back = Alle Sets wandern einen Platz zurück.
wk_effect_new_hand = Tauscht alle Handkarten gegen genauso viele neue.
wk_effect_draw_cards =
    { $cards ->
        [one] Zieht { $cards } Karte auf die Hand.
       *[other] Zieht { $cards } Karten auf die Hand.
    }
wk_effect_discard_cards =
    { $cards ->
        [one] Legt { $cards } Karte eurer Wahl aus der Hand ab.
       *[other] Legt { $cards } Karten eurer Wahl aus der Hand ab.
    }
wk_effect_discard_random =
    { $cards ->
        [one] Legt { $cards } zufällige Karte aus der Hand ab.
       *[other] Legt { $cards } zufällige Karten aus der Hand ab.
    }
wk_effect_extra_plays =
    { $cards ->
        [one] Wer dran ist, spielt in diesem Zug { $cards } Karte mehr.
       *[other] Wer dran ist, spielt in diesem Zug { $cards } Karten mehr.
    }
wk_effect_clear_city = Leert die Smaragdstadt.
wk_effect_free_city =
    { $cards ->
        [one] Legt { $cards } Karte aus der Smaragdstadt ab.
       *[other] Legt { $cards } Karten aus der Smaragdstadt ab.
    }
wk_effect_city_to_hand = Die Karten aus der Smaragdstadt kommen zurück auf die Hand.
wk_effect_hand_to_city =
    { $cards ->
        [one] Schickt { $cards } Karte aus der Hand in die Smaragdstadt.
       *[other] Schickt { $cards } Karten aus der Hand in die Smaragdstadt.
    }
wk_effect_deck_to_city =
    { $cards ->
        [one] Legt { $cards } Karte vom Stapel in die Smaragdstadt.
       *[other] Legt { $cards } Karten vom Stapel in die Smaragdstadt.
    }
wk_effect_by_hand = Führt selbst aus, was auf der gedruckten Karte steht.

## Their headings

wk_group_magic = Magie
wk_group_wizard = Der Zauberer
wk_group_losing_sets = Sets verlieren
wk_group_losing_cards = Karten aus Sets verlieren
wk_group_growing = Sets vergrößern und verschieben
wk_group_hand = Die Hand
wk_group_city = Die Smaragdstadt
wk_group_other = Alles andere

## Stand-ins

wk_stand_ins = Ganz oder teilweise Platzhalter, die vom gedruckten Spiel abweichen können: { $what }.
wk_stand_in_every_story = alle Motivkarten
wk_stand_in_stories =
    { $count ->
        [one] { $count } Motivkarte
       *[other] { $count } Motivkarten
    }
wk_stand_in_every_trick = alle Zaubererkarten
wk_stand_in_tricks =
    { $count ->
        [one] { $count } Zaubererkarte
       *[other] { $count } Zaubererkarten
    }
wk_stand_in_every_chapter = alle Kapitel
wk_stand_in_chapters = { $count } Kapitel
wk_stand_in_every_character = alle Figuren
wk_stand_in_characters =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    }
wk_stand_in_numbers = die Zahl der Joker, Magieplättchen und Felder
wk_stand_in_wilds = die Zahl der Joker
wk_stand_in_magic = die Zahl der Magieplättchen
wk_stand_in_spaces = die Zahl der Felder

## How to play

wk_manual_aim_title = Das Ziel
wk_manual_aim = Ihr gewinnt oder verliert gemeinsam. Sammelt Sets aus Motivkarten und löst sie gegen Magie ein. Damit schließt ihr die Kapitel des Märchenbuchs ab. Schafft alle, bevor der Zauberer das letzte der { $spaces } Felder auf seinem Weg erreicht!
wk_manual_hand_title = Eine Hand für alle
wk_manual_hand = Eine Runde beginnt mit einer Hand aus { $cards } Karten, die alle sehen können. Bist du dran, ziehst du 1 Karte dazu, spielst { $plays } und gibst den Rest weiter.
wk_manual_round = Ist die Hand leer, wandert der Startmarker einen Platz weiter, und dort beginnt eine neue Runde.
wk_manual_playing_title = Eine Karte spielen
wk_manual_board = Leg sie auf dein eigenes Brett: auf ein Set mit demselben Motiv oder als neues Set in ein freies Fach. Zu zweit habt ihr je 3 Fächer, sonst je 2. Ein Joker passt zu jedem Set.
wk_manual_send = Oder schick sie in die Smaragdstadt. Dorthin kommen Karten, die nirgends passen. Aber das hat seinen Preis.
wk_manual_trading_title = Ein Set einlösen
wk_manual_boxes = Die Kästchen auf einer Karte zeigen, was so ein Set wert ist: so viele Karten, so viel Magie. Sobald dein Set sein erstes Kästchen erreicht, darfst du es jederzeit einlösen, egal wer dran ist. Das zählt nicht als gespielte Karte.
wk_manual_colour = Ein Set in der Farbe deines Bretts bringt { $count } Magie extra. Ein Set mit dem Stempel des Zauberers lässt ihn 1 Feld vorrücken. Die Magie gehört euch allen, und ihr könnt höchstens { $magic } haben.
wk_manual_city_title = Die Smaragdstadt
wk_manual_city = Bei der dritten Karte in der Stadt rückt der Zauberer 1 Feld vor, und ihr deckt eine Zaubererkarte auf. Sie kann helfen oder schaden. Danach wird die Stadt geleert.
wk_manual_chapters_title = Kapitel
wk_manual_chapters = Sobald ihr genug Magie habt, dürft ihr damit das nächste Kapitel abschließen, egal wer dran ist. Dann wählt ihr zusammen einen Bonus dieses Kapitels. Mit dem letzten Kapitel habt ihr sofort gewonnen.

## Our rulings

wk_ruling_city = Eine Karte darf auch dann in die Stadt, wenn sie auf dein Brett passen würde. Mit einer Option geht das nur im Notfall.
wk_ruling_hand = Alle können die gemeinsame Hand sehen.
wk_ruling_empty_deck = Ist der Stapel leer, wird die Ablage zum neuen Stapel. Kann für eine Runde gar keine Karte gezogen werden, ist das Spiel verloren.
wk_ruling_twin_sets = Du darfst zwei Sets mit demselben Motiv haben.
wk_ruling_wilds = Ein Set nur aus Jokern lässt sich nicht einlösen.
wk_ruling_between_plays = Sets einlösen und Kapitel abschließen könnt ihr zwischen zwei gespielten Karten, aber nicht, während eine Karte oder ein Bonus ausgeführt wird.
wk_ruling_supply = Bekommt ihr mehr Magie, als ihr haben könnt, verfällt der Rest.
wk_ruling_full_city = Zwischen der dritten Karte in der Stadt und der Zaubererkarte löst niemand etwas ein.
wk_ruling_end = Das Spiel ist verloren, sobald der Zauberer am Ziel ist. Das gilt auch, wenn das Set, das ihn dorthin gebracht hat, fürs letzte Kapitel gereicht hätte.

## Tips for a first game

wk_tip_play = Tippe auf eine Karte, dann auf ein Fach auf deinem Brett. Lass den anderen die Karten mit ihrem Bild.
wk_tip_bonus = Jeder Bonus zeigt, was er gerade bringen würde. Beratet euch!
wk_tip_lose = Deine Sets sind gleich groß, also wählst du, welches wegkommt.
wk_tip_trade_early = Ein kleines Set bringt so die Magie seines ersten Kästchens, und sein Fach wird frei. Bei einem Stempel rückt der Zauberer trotzdem vor.
wk_tip_grow = Such ein Set, das damit sein nächstes Kästchen erreicht.
wk_tip_pick = Gebt am besten ein kleines Set auf oder eins, das noch weit vom nächsten Kästchen entfernt ist.
wk_tip_trade_extra = Die Extra-Magie gibt es zum Kästchen dazu. Bei einem Stempel rückt der Zauberer trotzdem vor.
wk_tip_move = Tippe auf ein Set und dann dorthin, wo seine Karte hinsoll. Passt das Motiv, wandert eine Motivkarte, sonst ein Joker.
wk_tip_swap = Tippe auf ein Set, dann auf ein Fach von jemand anderem. Auf einem Brett seiner Farbe bringt ein Set mehr.
wk_tip_discard = Trennt euch von Karten, die niemand sammelt.
wk_tip_send = Schickt Karten, die niemand sammelt. Ist die Stadt voll, rückt der Zauberer vor.
wk_tip_by_hand = Lies die Karte, wende die passenden Wirkungen nacheinander an und tippe dann auf „Fertig“.

## The storybook

wk_tale_introduction = Das Boot stößt an die Stufen der Universität, und heraus klettern zwei Studentinnen, die verschiedener nicht sein könnten. Weit weg, in einer Stadt aus grünem Glas, überlegt ein Mann hinter einem Vorhang, wer in dieser Geschichte die Böse sein soll. Erzählt sie auf eure Weise, bevor er sie auf seine erzählt.
wk_tale_trunks_title = Ein Zimmer, zwei Koffer
wk_tale_trunks = Der eine Koffer ist rosa und geht nicht zu. Im anderen liegen drei Bücher und ein zweites Paar Stiefel. Mitten durchs Zimmer wird ein Kreidestrich gezogen, und noch vor Mitternacht sind beide darübergestiegen.
wk_tale_chandeliers_title = Unter den Kronleuchtern
wk_tale_chandeliers = Der Hut war als Streich gedacht. Sie trägt ihn trotzdem und tanzt ganz allein, während der Saal sie anstarrt. Da kommt jemand quer übers Parkett und tanzt ihre Schritte mit. Und auf einmal lacht niemand mehr.
wk_tale_cub_title = Der kleine Löwe im Mohn
wk_tale_cub = Eben stand noch ein Käfig im Klassenzimmer, und jetzt ist er weg. Draußen im Mohn wagt ein kleiner Löwe seine ersten Sprünge, und zwei Freundinnen merken, wofür es sich lohnt, Ärger zu bekommen.
wk_tale_express_title = Der grüne Express
wk_tale_express = Die Einladung hat einen Goldrand, und der Zug ist der schnellste in ganz Oz. Die Stadt ist so schön wie in ihren Träumen – bis sie die Drähte entdecken, die Hebel und den ganz gewöhnlichen Mann.
wk_tale_stairs_title = Die Hintertreppe
wk_tale_stairs = Ein Stockwerk tiefer brüllen die Wachen. Zwei Freundinnen rennen zum Dachboden, zwischen sich ein gestohlenes Buch, und keine lässt es als Erste los.
wk_tale_word_title = Es spricht sich herum
wk_tale_word = Am Morgen hängt an jeder Mauer in Oz ein Gesicht, und freundlich gemalt ist es nicht. Doch in Scheunen und Höhlen stellen alle, die es besser wissen, ein Licht ins Fenster.
wk_tale_letters_title = Zwei Briefe
wk_tale_letters = Der eine steht auf duftendem Papier, der andere auf der Rückseite eines Plakats. In der Nacht reisen sie aneinander vorbei, und in beiden steht fast genau dasselbe.
wk_tale_sky_title = Der Himmel im Westen
wk_tale_sky = Die eine bleibt, um die Dinge von innen zum Guten zu wenden. Die andere nimmt den Besen. Soll der Zauberer sie doch nennen, wie er will: Ihr wisst, wie es wirklich war, und jetzt gehört die Geschichte euch.

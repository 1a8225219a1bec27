### Golden Ticket's cards, places, characters and rules.

gt_title = Goldenes Ticket – Das Spiel

gt_ritual = Wer hat zuletzt Schokolade gegessen?

## The three families of cards

gt_family_sweet = Süß
gt_family_rowdy = Frech
gt_family_mystery = Magisch

## Sweet cards

gt_fizzy_name = Schwebelimo
    .acc = eine Schwebelimo
gt_fizzy_text = Schwebe in eine Ecke, in der keine Spielfigur steht.
gt_fizzy_brief = { ICON("steps") } freie Ecke

gt_teacup_name = Honigtasse
    .acc = eine Honigtasse
gt_teacup_text = Geh genau zwei Schritte oder nutze deinen Ort noch einmal.
gt_teacup_brief = { ICON("steps") }2 oder bleib

gt_rock_candy_name = Felsenkandis
    .acc = einen Felsenkandis
gt_rock_candy_text =
    { $cards ->
        [one] Zieh { $cards } Karte. Spielst du ein Paar, zieh { $pair }.
       *[other] Zieh { $cards } Karten. Spielst du ein Paar, zieh { $pair }.
    }
gt_rock_candy_brief = +{ $cards }{ ICON("card") } · Paar { $pair }

gt_cup_name = Dreifach-Sahnebecher
    .acc = einen Dreifach-Sahnebecher
gt_cup_text = Räume { $cards } Karten unter deiner Matte ab und nimm { $money } $. Diese Karte zählt mit.
gt_cup_brief = { ICON("sweep") }{ $cards } → { $money }$

gt_licorice_name = Lakritzring
    .acc = einen Lakritzring
gt_licorice_text = Bringt { $money } $, wenn er deine letzte Handkarte ist.
gt_licorice_brief = als letzte: { $money }$

gt_wonkavision_name = Wonkavision-Riegel
    .acc = einen Wonkavision-Riegel
gt_wonkavision_text =
    { $bars ->
        [one] Beam dich in die Schule und nimm { $bars } Tafel.
       *[other] Beam dich in die Schule und nimm { $bars } Tafeln.
    }
gt_wonkavision_brief = { ICON("steps") } Schule +{ $bars }{ ICON("bar") }

gt_mallow_name = Zuckerwolke
    .acc = eine Zuckerwolke
gt_mallow_text = Nimm { $money } $. Spielst du ein Paar, nimm { $pair } $.
gt_mallow_brief = +{ $money }$ · Paar { $pair }$

## Rowdy cards

gt_slingshot_name = Schleuder-Kaugummi
    .acc = einen Schleuder-Kaugummi
gt_slingshot_text = Geh einen Schritt und schnapp dir dort von allen blind je eine Karte.
gt_slingshot_brief = { ICON("steps") }1, schnapp{ ICON("card") }

gt_exploding_name = Knallbonbon
    .acc = ein Knallbonbon
gt_exploding_text =
    { $bars ->
        [one] Bestimme, wer { $bars } Tafel zurücklegt. Oder wehre damit ein Knallbonbon ab.
       *[other] Bestimme, wer { $bars } Tafeln zurücklegt. Oder wehre damit ein Knallbonbon ab.
    }
gt_exploding_brief = jemand −{ $bars }{ ICON("bar") }

gt_sizzler_name = Slugworth-Zischer
    .acc = einen Slugworth-Zischer
gt_sizzler_text = Wer { $from } oder mehr Karten hält, behält nur { $to }. Auch du!
gt_sizzler_brief = { $from }+{ ICON("card") } → { $to }{ ICON("card") }

gt_gumdrop_name = Geisterdrops
    .acc = einen Geisterdrops
gt_gumdrop_text =
    { $bars ->
        [one] Spiel all deine Geisterdrops. Jeder bringt { $bars } Tafel. Die anderen dürfen mitmachen.
       *[other] Spiel all deine Geisterdrops. Jeder bringt { $bars } Tafeln. Die anderen dürfen mitmachen.
    }
gt_gumdrop_brief = je +{ $bars }{ ICON("bar") }

gt_fudge_name = Fickelgruber-Praline
    .acc = eine Fickelgruber-Praline
gt_fudge_text = Stibitze eine Karte unter einer fremden Matte und nimm sie auf die Hand.
gt_fudge_brief = stibitze aus { ICON("mat") }

gt_juicy_name = Fickelgruber-Saftriegel
    .acc = einen Fickelgruber-Saftriegel
gt_juicy_text = Nimm { $money } $. Wer mag, gibt dir eine Karte und bekommt { $price } $ von der Bank.
gt_juicy_brief = +{ $money }$, Geschenke

## Mystery cards

gt_taffy_name = Tauzieh-Toffee
    .acc = ein Tauzieh-Toffee
gt_taffy_text =
    { $bars ->
        [one] Bringt { $bars } Tafel, wenn es deine letzte Handkarte ist.
       *[other] Bringt { $bars } Tafeln, wenn es deine letzte Handkarte ist.
    }
gt_taffy_brief = als letzte: { $bars }{ ICON("bar") }

gt_egg_name = Goldenes Ei
    .acc = ein Goldenes Ei
gt_egg_text =
    { $bars ->
        [one] Bringt { $bars } Tafel, wenn schon { $needs } andere magische Karten unter deiner Matte liegen.
       *[other] Bringt { $bars } Tafeln, wenn schon { $needs } andere magische Karten unter deiner Matte liegen.
    }
gt_egg_brief = { $needs }{ ICON("mystery") }: +{ $bars }{ ICON("bar") }

gt_gobstopper_name = Endlos-Lutscher
    .acc = einen Endlos-Lutscher
gt_gobstopper_text =
    { $bars ->
        [one] Bringt { $bars } Tafel, wenn du bei Wonka stehst.
       *[other] Bringt { $bars } Tafeln, wenn du bei Wonka stehst.
    }
gt_gobstopper_brief = bei { ICON("hat") }: { $bars }{ ICON("bar") }

gt_chewing_gum_name = Drei-Gänge-Kaugummi
    .acc = einen Drei-Gänge-Kaugummi
gt_chewing_gum_text =
    { $bars ->
        [one] Spendiere jemandem { $bars } Tafel und geh an einen beliebigen anderen Ort.
       *[other] Spendiere jemandem { $bars } Tafeln und geh an einen beliebigen anderen Ort.
    }
gt_chewing_gum_brief = { ICON("steps") } überallhin

gt_wallpaper_name = Naschtapete
    .acc = eine Naschtapete
gt_wallpaper_text = Geh direkt zu Wonka, wenn du nicht schon bei ihm bist.
gt_wallpaper_brief = { ICON("steps") } zu { ICON("hat") }

gt_scrum_name = Schmackofatz-Riegel
    .acc = einen Schmackofatz-Riegel
gt_scrum_text =
    { $bars ->
        [one] Nimm { $bars } Tafel. Spielst du ein Paar, nimm { $pair }.
       *[other] Nimm { $bars } Tafeln. Spielst du ein Paar, nimm { $pair }.
    }
gt_scrum_brief = +{ $bars }{ ICON("bar") } · Paar { $pair }

## The places

gt_place_newsstand = Kiosk
    .acc = den Kiosk
    .to = zum Kiosk
    .at = am Kiosk
gt_place_market = Markt
    .acc = den Markt
    .to = zum Markt
    .at = auf dem Markt
gt_place_factory_gates = Fabriktor
    .acc = das Fabriktor
    .to = zum Fabriktor
    .at = am Fabriktor
gt_place_tv_shop = TV-Laden
    .acc = den TV-Laden
    .to = zum TV-Laden
    .at = im TV-Laden
gt_place_city_square = Stadtplatz
    .acc = den Stadtplatz
    .to = zum Stadtplatz
    .at = auf dem Stadtplatz
gt_place_candy_shop = Naschladen
    .acc = den Naschladen
    .to = zum Naschladen
    .at = im Naschladen
gt_place_snack_delivery = Lieferdienst
    .acc = den Lieferdienst
    .to = zum Lieferdienst
    .at = beim Lieferdienst
gt_place_classroom = Schule
    .acc = die Schule
    .to = zur Schule
    .at = in der Schule
gt_place_auction_house = Auktionshaus
    .acc = das Auktionshaus
    .to = zum Auktionshaus
    .at = im Auktionshaus

## What the places do

gt_buy_bars_text =
    { $bars ->
        [one] Kaufe { $bars } Tafel für { $price } $.
       *[other] Kaufe { $bars } Tafeln für { $price } $.
    }
gt_buy_bars_brief = { $price }$ → { $bars }{ ICON("bar") }
gt_double_bars_text = Für { $price } $ verdoppelst du deine Tafeln.
gt_double_bars_brief = { $price }$ → { ICON("bar") }×2
gt_buy_each_text = Kaufe so viele Tafeln, wie du willst, für je { $price } $.
gt_buy_each_brief = je { $price }$ → 1{ ICON("bar") }
gt_any_three_text = Räume { $cards } beliebige Karten unter deiner Matte ab und nimm { $money } $.
gt_any_three_brief = { $cards }{ ICON("card") } → { $money }$
gt_two_mystery_text =
    { $bars ->
        [one] Räume { $cards } magische Karten unter deiner Matte ab und nimm { $bars } Tafel.
       *[other] Räume { $cards } magische Karten unter deiner Matte ab und nimm { $bars } Tafeln.
    }
gt_two_mystery_brief = { $cards }{ ICON("mystery") } → { $bars }{ ICON("bar") }
gt_any_mystery_text =
    { $cards ->
        [one] Räume eine oder mehrere magische Karten unter deiner Matte ab. Jede bringt eine neue Karte.
       *[other] Räume eine oder mehrere magische Karten unter deiner Matte ab. Jede bringt { $cards } neue Karten.
    }
gt_any_mystery_brief =
    { $cards ->
        [one] je { ICON("mystery") } → { ICON("card") }
       *[other] je { ICON("mystery") } → { $cards }{ ICON("card") }
    }
gt_three_sweet_text =
    { $bars ->
        [one] Räume { $cards } süße Karten unter deiner Matte ab und nimm { $bars } Tafel.
       *[other] Räume { $cards } süße Karten unter deiner Matte ab und nimm { $bars } Tafeln.
    }
gt_three_sweet_brief = { $cards }{ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_sweet_twins_text =
    { $bars ->
        [one] Räume { $cards } gleiche süße Karten unter deiner Matte ab und nimm { $bars } Tafel.
       *[other] Räume { $cards } gleiche süße Karten unter deiner Matte ab und nimm { $bars } Tafeln.
    }
gt_sweet_twins_brief = { ICON("sweet") }={ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_some_rowdy_text =
    { $bars ->
        [one] Räume { $fewest } bis { $cards } freche Karten unter deiner Matte ab. Jede bringt { $bars } Tafel.
       *[other] Räume { $fewest } bis { $cards } freche Karten unter deiner Matte ab. Jede bringt { $bars } Tafeln.
    }
gt_some_rowdy_brief =
    { $bars ->
        [one] { $fewest }–{ $cards }{ ICON("rowdy") } → je { ICON("bar") }
       *[other] { $fewest }–{ $cards }{ ICON("rowdy") } → je { $bars }{ ICON("bar") }
    }
gt_different_rowdy_text =
    { $bars ->
        [one] Räume { $cards } verschiedene freche Karten unter deiner Matte ab und nimm { $bars } Tafel und { $money } $.
       *[other] Räume { $cards } verschiedene freche Karten unter deiner Matte ab und nimm { $bars } Tafeln und { $money } $.
    }
gt_different_rowdy_brief = { $cards }≠{ ICON("rowdy") } → { $bars }{ ICON("bar") }{ $money }$
gt_browse_text =
    { $cards ->
        [one] Zieh { $cards } Karte und leg dann { $shed } beliebige ab.
       *[other] Zieh { $cards } Karten und leg dann { $shed } beliebige ab.
    }
gt_browse_brief = +{ $cards }{ ICON("card") } −{ $shed }{ ICON("card") }
gt_browse_tuck_text =
    { $cards ->
        [one] Zieh { $cards } Karte und verstaue dann { $shed } beliebige ohne Wirkung unter deiner Matte.
       *[other] Zieh { $cards } Karten und verstaue dann { $shed } beliebige ohne Wirkung unter deiner Matte.
    }
gt_browse_tuck_brief = +{ $cards }{ ICON("card") }, { $shed } unter { ICON("mat") }
gt_buy_cards_text =
    { $cards ->
        [one] Kaufe { $cards } Karte vom Stapel für { $price } $.
       *[other] Kaufe { $cards } Karten vom Stapel für { $price } $.
    }
gt_buy_cards_brief = { $price }$ → { $cards }{ ICON("card") }
gt_salvage_text =
    { $cards ->
        [one] Such dir { $cards } Karte aus der Ablage aus. Der Rest wird in den Stapel gemischt.
       *[other] Such dir { $cards } Karten aus der Ablage aus. Der Rest wird in den Stapel gemischt.
    }
gt_salvage_brief = { ICON("discard") } → { $cards }{ ICON("card") }
gt_wages_text = Du verdienst { $money } $.
gt_tips_text = Du verdienst { $money } $ für jede Kartensorte unter deiner Matte.
gt_tips_brief = +{ $money }$ je ≠{ ICON("card") }
gt_allowance_text = Nimm Geld, bis du wieder dein volles Taschengeld hast.
gt_allowance_brief = { ICON("coin") } auffüllen
gt_allowance_refill_text = Nimm Geld, bis du wieder dein volles Taschengeld hast. Zieh, bis du { $cards } Karten hast.
gt_allowance_refill_brief = { ICON("coin") }{ ICON("card") } auffüllen

## The characters

gt_ability_augustus = Eine leere Hand wird gratis aufgefüllt.
gt_ability_violet = Zu { $bars } oder mehr Tafeln auf einmal gibt es eine Karte dazu.
gt_ability_charlie = Nach jedem Abräumen gibt es einen Gratisschritt.
gt_ability_mike = Nach zwei frechen Karten in einem Zug gibt es eine dritte Aktion.
gt_ability_veruca = Bei jedem Ziehen gibt es eine Karte extra.
gt_ability_allowance = Taschengeld: { $money } $.

## Stand-ins

gt_stand_ins = Platzhalter, die vom gedruckten Spiel abweichen können: { $what }.
gt_stand_in_some_cards = die Anzahl mancher Karten
gt_stand_in_some_allowances = das Taschengeld mancher Figuren
gt_stand_in_some_bars = manche Tafel- und Ticketzahlen
gt_stand_in_deck = die Anzahl jeder Karte
gt_stand_in_allowances = das Taschengeld
gt_stand_in_bars = die Zahl der Tafeln und Tickets
gt_stand_in_all = alle Zahlen

## How to play

gt_manual_aim_title = Das Ziel
gt_manual_aim = In ein paar Schokoladentafeln im Vorrat steckt ein Goldenes Ticket. Sammle so viele Tafeln, wie du kannst, denn jede ist eine Chance mehr. Ist der Vorrat leer, packen alle aus. Wer ein Ticket hat, gewinnt.
gt_manual_start_title = Der Start
gt_manual_start =
    { $first ->
        [one] Alle beginnen in der Schule, mit ihrem Taschengeld und { $dealt } geheimen Karten. Wonka wartet am Fabriktor. Wer anfängt, legt { $first } Karte ab, alle anderen je { $later }.
       *[other] Alle beginnen in der Schule, mit ihrem Taschengeld und { $dealt } geheimen Karten. Wonka wartet am Fabriktor. Wer anfängt, legt { $first } Karten ab, alle anderen je { $later }.
    }
gt_manual_turn_title = Dein Zug
gt_manual_turn = Du machst zwei von diesen drei Aktionen, gern auch zweimal dieselbe.
gt_manual_play = { gt_manual_play.term } Mach, was auf ihr steht. Danach bleibt sie unter deiner Matte.
    .term = Eine Karte spielen:
gt_manual_walk = { gt_manual_walk.term } Mach einen Schritt nach oben, unten, links oder rechts. Die Wirkung der Karte verfällt.
    .term = Eine Karte ablegen und gehen:
gt_manual_refill = { gt_manual_refill.term } Hast du weniger als { $cards } Karten, ziehst du, bis du { $cards } hast.
    .term = Auffüllen:
gt_manual_arrive = Immer wenn du an einem Ort ankommst, zu Fuß oder durch eine Karte, darfst du ihn nutzen. Das kostet keine Aktion. Willst du ihn noch einmal nutzen, musst du erst wieder dort ankommen.
gt_manual_wonka_title = Wonka
gt_manual_wonka =
    { $bars ->
        [one] Beendest du deinen Zug bei Wonka, schenkt er dir eine Tafel. Dann schickt ihn der Würfel an einen der neun Orte.
       *[other] Beendest du deinen Zug bei Wonka, schenkt er dir { $bars } Tafeln. Dann schickt ihn der Würfel an einen der neun Orte.
    }
gt_manual_sweeping_title = Abräumen
gt_manual_sweeping = Gespielte Karten sammeln sich unter deiner Matte, in drei Familien: Süß, Frech und Magisch. An manchen Orten räumst du sie ab: Sie kommen auf die Ablage, und du wirst dafür belohnt. So helfen dir die meisten Karten gleich zweimal.
gt_manual_reveal_title = Das große Auspacken
gt_manual_reveal = Sobald die letzte Tafel genommen ist, endet das Spiel, und alle Tafeln werden ausgepackt. Wer mehr als ein Ticket findet, darf die übrigen an andere verschenken, die keins haben. Die gewinnen dann auch.
gt_manual_side_b_title = Seite B
gt_manual_side_b = Jeder Ort hat eine zweite Seite mit einer anderen Wirkung. Dreht zuerst den Stadtplatz um. Danach dürft ihr auch beliebige andere Orte umdrehen.

## Our rulings

gt_ruling_wonka = Wonka zieht nur nach einem Geschenk weiter. Mit einer Option zieht er nach jedem Zug weiter.
gt_ruling_tickets = Auch mit mehr Tickets bleibt die Zahl der Tafeln gleich.
gt_ruling_bank = Der Bank geht nie das Geld aus.
gt_ruling_die = Der Würfel zeigt 1 bis 9, jede Zahl gleich oft.
gt_ruling_empty_pile = Ist der Stapel leer, wird die Ablage zum neuen Stapel. Sind zu Beginn eines Zugs Stapel, Ablage und alle Hände leer, werden die Karten unter allen Matten zum Stapel.
gt_ruling_veruca = Veruca bekommt zu Beginn { $dealt } Karten, wie alle anderen auch.
gt_ruling_pass = Ist die Hand leer und gibt es nichts zu ziehen, gilt Auffüllen als Passen.
gt_ruling_effect = Die Wirkung einer gespielten Karte ist Pflicht.
gt_ruling_corner = Für die Schwebelimo ist eine Ecke auch dann frei, wenn Wonka dort steht.
gt_ruling_cup = Der Dreifach-Sahnebecher zählt selbst zu seinen drei Karten und darf mit abgeräumt werden.
gt_ruling_exploding = Ein Knallbonbon darf auf jede andere Person geworfen werden, und nur diese kann es abwehren.
gt_ruling_sizzler = Spielst du einen Slugworth-Zischer, trifft er auch dich, und zwar zuerst.
gt_ruling_fudge = Was du mit der Fickelgruber-Praline stibitzt, kommt auf deine Hand.
gt_ruling_chewing_gum = Mit dem Drei-Gänge-Kaugummi musst du an einen anderen Ort gehen.
gt_ruling_sweep = Wer beliebig viele Karten abräumen darf, räumt mindestens eine ab.
gt_ruling_one_card = Sollst du zwei Karten ablegen, verstauen oder nehmen und es gibt nur eine, reicht diese eine.
gt_ruling_augustus = Augustus füllt auf, sobald seine letzte Karte liegt, noch vor ihrer Wirkung. Sie gilt trotzdem als seine letzte Karte.
gt_ruling_spare_ticket = Ein übriges Ticket kann nur bekommen, wer noch keins hat.

## Tips for a first game

gt_tip_opening = Behalte Karten, die Tafeln oder Geld bringen. Auf Karten mit einer Bedingung kannst du leichter verzichten.
gt_tip_action = Tippe auf eine Karte. Mit „Spielen“ nutzt du ihre Wirkung. Oder tippe auf einen Ort mit „Geh“: Dann legst du sie ab und gehst hin.
gt_tip_visit = Einen Ort zu nutzen, kostet nie eine Aktion.
gt_tip_go = Jeder leuchtende Ort zeigt, was er dir bringen würde.
gt_tip_target = Wen wählst du? Tippe auf den Namen.
gt_tip_sweep = Diese Karten hast du schon gespielt. Räum sie ab und hol dir die Belohnung.
gt_tip_discard = Paare sind mehr wert als einzelne Karten. Lass sie möglichst zusammen.
gt_tip_tuck = Verstaute Karten bewirken jetzt nichts, aber du kannst sie später abräumen.
gt_tip_block = Abwehren kostet keine Aktion. Die Karte kommt unter deine Matte, und du kannst sie später abräumen.
gt_tip_join = Mitmachen bringt Tafeln und kostet keine Aktion.
gt_tip_give = Für eine Karte, die du nicht brauchst, gibt es hier { $money } $. Aber dann kann dein Gegenüber sie spielen.
gt_tip_ability = Das ist die Fähigkeit deiner Figur. Sie kostet nichts.

## Standing answers

gt_standing_block = Knallbonbon abwehren
gt_standing_join = Bei Geisterdrops mitmachen
gt_standing_ability = Gratiskarten nehmen

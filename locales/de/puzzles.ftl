puzzle_all = Alle Rätsel
puzzle_number = Rätsel { $number }
puzzle_number_solved = Rätsel { $number }, gelöst
puzzle_number_helped = Rätsel { $number }, mit Hilfe gelöst
puzzle_progress = Gelöst: { $solved } von { $all }
puzzle_go_on = Rätsel { $number } spielen
puzzle_key = Einen Stern gibt es für ein Rätsel ohne Hilfe, einen Haken für eines mit Hilfe.
puzzle_our_cards = Die Rätsel nutzen immer unsere Ausgabe, in der manche Karten Platzhalter sind.
puzzle_who = Wer rätselt?
puzzle_no_name = Ohne Namen
puzzle_new_name = Anderer Name
puzzle_keep_mine = Die gelösten Rätsel sind meine

puzzle_solved = Gelöst!
puzzle_solved_with_help = Gelöst, mit Hilfe!
puzzle_missed = Du kommst auf { $gained }. Es gibt einen Weg zu { $goal }.
puzzle_out_of_reach = Von hier aus klappt es nicht mehr. Nimm etwas zurück.
puzzle_start_again = Von vorn
puzzle_next = Nächstes Rätsel

puzzle_help = Hilfe
puzzle_begin = Los geht’s
puzzle_nudge = Zeig mir den nächsten Schritt
puzzle_help_is_marked = Mit Hilfe gibt es einen Haken statt eines Sterns.
puzzle_show_answer = Lösung zeigen
puzzle_answer = Die Lösung
puzzle_guide_me = Führ mich durch

gt_puzzle_goal =
    { $goal ->
        [one] Hol { $goal } Tafel in einem Zug
       *[other] Hol { $goal } Tafeln in einem Zug
    }
gt_puzzle_rules = Du hast einen Zug mit zwei Aktionen. Glück brauchst du nie, und du kannst alles zurücknehmen. Tipp auf eine Figur oder die Ablage, um genauer hinzusehen.
gt_idea_places = Durch die Stadt
gt_idea_places_about = Leg irgendeine Karte ab, um einen Schritt zu gehen. An manchen Orten gibt es Tafeln für Geld.
gt_idea_last_card = Die letzte Karte
gt_idea_last_card_about = Manche Karten bringen nur als letzte Handkarte etwas. Werde also erst die anderen los.
gt_idea_pairs = Zwei auf einmal
gt_idea_pairs_about = Manche Karten spielst du zusammen mit ihrem Zwilling. Das kostet nur eine Aktion.
gt_idea_sweeps = Unter der Matte
gt_idea_sweeps_about = Eine gespielte Karte kommt unter deine Matte. Du kannst sie noch im selben Zug abräumen.
gt_idea_wonka = Bei Wonka
gt_idea_wonka_about = Beende deinen Zug bei Wonka, dann schenkt er dir eine Tafel.
gt_idea_charlie = Charlies Schritt
gt_idea_charlie_about = Nach jedem Abräumen geht Charlie einen Gratisschritt und darf auch den neuen Ort nutzen.
gt_idea_mike = Mikes dritte Aktion
gt_idea_mike_about = Spielt Mike mit beiden Aktionen freche Karten, bekommt er eine dritte.
gt_idea_side_b = Seite B
gt_idea_side_b_about = Die Stadt ist umgedreht, und jeder Ort ist anders. Tippe auf einen, um ihn zu lesen.
gt_idea_masters = Für Profis
gt_idea_masters_about = Jetzt kann alles nötig sein. Denk von dort aus rückwärts, wo es die meisten Tafeln gibt.

wk_puzzle_goal = Hol { $goal } Magie
wk_puzzle_rules = Du spielst zwei Karten. Du darfst jederzeit die Sets von allen einlösen und Kapitel abschließen. Ausgegebene Magie zählt fürs Ziel mit. Tipp auf den Stapel, um die Ablage zu sehen.
wk_puzzle_read_ahead = Die Kapitel lesen
wk_idea_trades = Das nächste Kästchen
wk_idea_trades_about = Mit jedem Kästchen ist ein Set mehr wert. Leg also erst an, und lös dann ein.
wk_idea_colour = Deine Farbe
wk_idea_colour_about = Ein Set in der Farbe seines Bretts bringt 1 Magie extra.
wk_idea_wild = Der Joker
wk_idea_wild_about = Ein Joker passt auf jedes Set. Leg ihn dorthin, wo eine Karte am meisten bringt.
wk_idea_room = Platz schaffen
wk_idea_room_about = Einlösen macht ein Fach frei. Dort kannst du sofort ein neues Set anfangen.
wk_idea_bonus = Umblättern
wk_idea_bonus_about = Ein Kapitel abzuschließen kostet keine Karte, und sein Bonus kann Magie bringen.
wk_idea_rescue = Eine helfende Hand
wk_idea_rescue_about = Mancher Bonus löst ein kleines Set ein oder lässt eines aus der Ablage wachsen. Eingelöste Sets kommen auch in die Ablage.
wk_idea_wizard = Vor dem Zauberer
wk_idea_wizard_about = Jeder Stempel bringt den Zauberer voran, und er darf nicht ins Ziel. Ein Bonus kann ihn aufhalten.
wk_idea_masters = Die letzten Seiten
wk_idea_masters_about = Jetzt kann alles nötig sein. Lies erst die nächsten Kapitel: Auf die Reihenfolge kommt es an.

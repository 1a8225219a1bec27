puzzle_trap = Mit „{ $other }“ in Schritt { $step } schaffst du höchstens { $best } statt { $goal }.
wk_puzzle_no_third_card = Du hast beide Karten gespielt. Einlösen und Kapitel abschließen geht noch.
wk_puzzle_no_filling = Im Rätsel darf die Smaragdstadt nicht voll werden.
wk_puzzle_trade_on = Beide Karten liegen: Lös ein, oder schließ ein Kapitel ab

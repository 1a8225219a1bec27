puzzle_trap = Avec « { $other } » à l’étape { $step }, tu arriverais au mieux à { $best }, pas à { $goal }.
wk_puzzle_no_third_card = Tu as joué tes deux cartes. Tu peux encore échanger et terminer des chapitres.
wk_puzzle_no_filling = Dans une énigme, la Cité d’Émeraude ne doit pas se remplir.
wk_puzzle_trade_on = Deux cartes jouées : échange, ou termine un chapitre

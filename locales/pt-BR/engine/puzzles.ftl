puzzle_trap = Com “{ $other }” no passo { $step }, você chegaria no máximo a { $best }, e não a { $goal }.
wk_puzzle_no_third_card = Você já jogou as duas cartas. Ainda pode trocar e completar capítulos.
wk_puzzle_no_filling = Num enigma, a Cidade das Esmeraldas não pode encher.
wk_puzzle_trade_on = Duas cartas jogadas: agora troque ou complete um capítulo

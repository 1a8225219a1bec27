puzzle_trap = Con «{ $other }» en el paso { $step }, llegarías como mucho a { $best }, no a { $goal }.
wk_puzzle_no_third_card = Ya jugaste las dos cartas. Aún puedes canjear y completar capítulos.
wk_puzzle_no_filling = En un acertijo, la Ciudad Esmeralda no debe llenarse.
wk_puzzle_trade_on = Dos cartas jugadas: ahora canjea o completa un capítulo

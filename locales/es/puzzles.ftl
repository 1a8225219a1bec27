puzzle_all = Todos los acertijos
puzzle_number = Acertijo { $number }
puzzle_number_solved = Acertijo { $number }, resuelto
puzzle_number_helped = Acertijo { $number }, resuelto con ayuda
puzzle_progress = Resueltos: { $solved } de { $all }
puzzle_go_on = Jugar el acertijo { $number }
puzzle_key = La estrella es para un acertijo resuelto sin ayuda, y el visto para uno resuelto con ayuda.
puzzle_our_cards = Los acertijos siempre usan nuestra edición, que tiene cartas provisionales.
puzzle_who = ¿Quién resuelve?
puzzle_no_name = Sin nombre
puzzle_new_name = Otro nombre
puzzle_keep_mine = Lo resuelto hasta ahora es mío

puzzle_solved = ¡Resuelto!
puzzle_solved_with_help = ¡Resuelto, con ayuda!
puzzle_missed = Conseguiste { $gained }, y hay una forma de llegar a { $goal }.
puzzle_out_of_reach = Desde aquí ya no se llega. Deshaz alguna jugada.
puzzle_start_again = Empezar de nuevo
puzzle_next = Siguiente

puzzle_help = Ayuda
puzzle_begin = ¡A probar!
puzzle_nudge = Señala mi próxima jugada
puzzle_help_is_marked = Con ayuda, el acertijo da un visto en vez de una estrella.
puzzle_show_answer = Ver la solución
puzzle_answer = La solución
puzzle_guide_me = Guíame paso a paso

gt_puzzle_goal =
    { $goal ->
        [one] Gana { $goal } barra este turno
       *[other] Gana { $goal } barras este turno
    }
gt_puzzle_rules = Tienes un turno: dos acciones. Nunca hace falta suerte, y puedes deshacerlo todo. Toca un personaje o el descarte para verlos de cerca.
gt_idea_places = De paseo
gt_idea_places_about = Descarta cualquier carta para dar un paso. Algunos lugares cambian dinero por barras.
gt_idea_last_card = La última carta
gt_idea_last_card_about = Algunas cartas solo valen si son la última de tu mano: deshazte antes de las demás.
gt_idea_pairs = De dos en dos
gt_idea_pairs_about = Algunas cartas se juegan junto con otra igual, y solo gastan una acción.
gt_idea_sweeps = Bajo el tapete
gt_idea_sweeps_about = La carta que juegas va bajo tu tapete, y puedes barrerla en ese mismo turno.
gt_idea_wonka = Con Wonka
gt_idea_wonka_about = Acaba tu turno donde está Wonka, y te regala una barra.
gt_idea_charlie = El paso de Charlie
gt_idea_charlie_about = Tras barrer, Charlie da un paso gratis, y también puede usar el nuevo lugar.
gt_idea_mike = La tercera acción de Mike
gt_idea_mike_about = Si Mike juega cartas Traviesas en sus dos acciones, gana una tercera.
gt_idea_side_b = La cara B
gt_idea_side_b_about = La ciudad está del revés y cada lugar es distinto. Toca uno para leerlo.
gt_idea_masters = Los más difíciles
gt_idea_masters_about = Puede hacer falta todo lo aprendido. Piensa hacia atrás desde donde hay más barras.

wk_puzzle_goal = Gana { $goal } de magia
wk_puzzle_rules = Puedes jugar dos cartas. En cualquier momento, puedes canjear las series de cualquiera y completar capítulos. La magia que gastes cuenta para el objetivo. Toca el mazo para ver el descarte.
wk_puzzle_read_ahead = Leer los capítulos
wk_idea_trades = El próximo recuadro
wk_idea_trades_about = Una serie vale más en cada recuadro: añade tus cartas antes de canjear.
wk_idea_colour = Tu color
wk_idea_colour_about = Una serie del color de su tablero da 1 de magia extra.
wk_idea_wild = El Comodín
wk_idea_wild_about = Un Comodín sirve en cualquier serie. Ponlo donde una carta marque más la diferencia.
wk_idea_room = Hacer sitio
wk_idea_room_about = Al canjear queda una zona libre, y puedes empezar allí otra serie enseguida.
wk_idea_bonus = Pasar la página
wk_idea_bonus_about = Completar un capítulo no gasta cartas, y su premio puede dar más magia.
wk_idea_rescue = Un empujón
wk_idea_rescue_about = Algunos premios canjean una serie pequeña, o amplían una con el descarte. Las series canjeadas también van al descarte.
wk_idea_wizard = Antes que el Mago
wk_idea_wizard_about = Cada sello mueve al Mago, y no debe llegar al final. Un premio puede frenarlo.
wk_idea_masters = Las últimas páginas
wk_idea_masters_about = Puede hacer falta todo lo aprendido. Lee antes los próximos capítulos: el orden lo es todo.

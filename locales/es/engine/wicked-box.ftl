### Wicked's cards, story and rules.

wk_title = Wicked, el juego

wk_ritual = ¿Quién grita primero «¡Llegamos a Oz!»?

## Story cards

wk_story_wild = Comodín
# `.quoted` is the card inside a sentence, where a Wild is "un Comodín" and takes no quotation marks.
wk_story_glinda_fied = Al Estilo de Glinda
    .quoted = «Al Estilo de Glinda»
wk_story_shiz_university = Universidad de Shiz
    .quoted = «Universidad de Shiz»
wk_story_perfect_couple = Pareja Perfecta
    .quoted = «Pareja Perfecta»
wk_story_magic_lessons = Clases de Magia
    .quoted = «Clases de Magia»
wk_story_ballroom_night = Noche de Baile
    .quoted = «Noche de Baile»
wk_story_poppy_field = Campo de Amapolas
    .quoted = «Campo de Amapolas»
wk_story_lion_cub = Cachorro de León
    .quoted = «Cachorro de León»
wk_story_pointed_hat = Sombrero Puntiagudo
    .quoted = «Sombrero Puntiagudo»
wk_story_emerald_express = Expreso Esmeralda
    .quoted = «Expreso Esmeralda»
wk_story_winged_monkeys = Monos Alados
    .quoted = «Monos Alados»

## Wizard cards

wk_trick_guards = Guardias en la Puerta
wk_trick_whispers = Susurros en el Pasillo
wk_trick_smoke = Humo y Espejos
wk_trick_quiz = Examen Sorpresa
wk_trick_decree = Decreto Real
wk_trick_room_swap = Mudanza
wk_trick_cyclone = Ciclón Repentino
wk_trick_talent = Chispa de Talento
wk_trick_friend = Una Mano Amiga
wk_trick_lost_and_found = Objetos Perdidos
wk_trick_curtain = Tras la Cortina

## The characters

wk_ability_green = Las series de color verde dan { $magic } de magia extra.
wk_ability_pink = Las series de color rosa dan { $magic } de magia extra.
wk_ability_blue = Las series de color azul dan { $magic } de magia extra.
wk_ability_red = Las series de color rojo dan { $magic } de magia extra.
wk_ability_colour = Las series de color { $colour } dan { $magic } de magia extra.
wk_ability_none = No tiene color propio.

## The levels

wk_level_gentle = Suave
wk_level_tricky = Astuto
wk_level_daring = Audaz
wk_level_wicked = Malvado

## What Wizard cards and bonuses do

wk_effect_nothing = No pasa nada.
wk_effect_gain_magic = El equipo gana { $magic } de magia.
wk_effect_lose_magic = El equipo pierde { $magic } de magia.
wk_effect_trade_early = Pueden canjear una serie pequeña como si llegara a su primer recuadro.
wk_effect_trade_extra = Pueden canjear ahora una serie y ganar { $magic } de magia extra.
wk_effect_wizard_forward =
    { $spaces ->
        [one] El Mago avanza { $spaces } casilla.
       *[other] El Mago avanza { $spaces } casillas.
    }
wk_effect_wizard_back =
    { $spaces ->
        [one] El Mago retrocede { $spaces } casilla.
       *[other] El Mago retrocede { $spaces } casillas.
    }
wk_effect_pardon_stamp = El equipo gana un perdón: un sello no moverá al Mago.
wk_effect_next_wizard_card = Descubran otra carta del Mago.
wk_effect_discard_largest = Cada jugador pierde su serie más grande.
wk_effect_discard_smallest = Cada jugador pierde su serie más pequeña.
wk_effect_discard_chosen = Cada jugador pierde la serie que elija.
wk_effect_discard_own_largest = Quien tiene el turno pierde su serie más grande.
wk_effect_discard_own_smallest = Quien tiene el turno pierde su serie más pequeña.
wk_effect_discard_own_chosen = Quien tiene el turno pierde la serie que elija.
wk_effect_discard_one_set = El equipo elige una serie y la pierde.
wk_effect_discard_stamped = Se pierden todas las series con sello.
wk_effect_trim_sets = Cada serie pierde una carta: un Comodín, si lo tiene.
wk_effect_trim_chosen =
    { $cards ->
        [one] Cada jugador pierde { $cards } carta de la serie que elija.
       *[other] Cada jugador pierde { $cards } cartas de la serie que elija.
    }
wk_effect_trim_own_sets = Quien tiene el turno pierde una carta de cada una de sus series.
wk_effect_trim_one_set =
    { $cards ->
        [one] El equipo elige una serie, que pierde { $cards } carta.
       *[other] El equipo elige una serie, que pierde { $cards } cartas.
    }
wk_effect_discard_wilds = Cada serie pierde sus Comodines.
wk_effect_grow_set =
    { $cards ->
        [one] Una serie puede tomar del descarte hasta { $cards } carta de su historia.
       *[other] Una serie puede tomar del descarte hasta { $cards } cartas de su historia.
    }
wk_effect_grow_sets =
    { $cards ->
        [one] Cada serie toma del descarte hasta { $cards } carta de su historia.
       *[other] Cada serie toma del descarte hasta { $cards } cartas de su historia.
    }
wk_effect_move_cards =
    { $cards ->
        [one] Pueden mover hasta { $cards } carta entre series.
       *[other] Pueden mover hasta { $cards } cartas entre series.
    }
wk_effect_swap_sets = Dos jugadores pueden intercambiar una serie, o uno puede darle una al otro.
wk_effect_pass_sets = Cada jugador pasa sus series al siguiente.
wk_effect_pass_sets_back = Cada jugador pasa sus series al anterior.
wk_effect_new_hand = Cambien toda la mano por el mismo número de cartas nuevas.
wk_effect_draw_cards =
    { $cards ->
        [one] Roben { $cards } carta para la mano.
       *[other] Roben { $cards } cartas para la mano.
    }
wk_effect_discard_cards =
    { $cards ->
        [one] Elijan { $cards } carta de la mano y descártenla.
       *[other] Elijan { $cards } cartas de la mano y descártenlas.
    }
wk_effect_discard_random =
    { $cards ->
        [one] Descarten { $cards } carta de la mano, al azar.
       *[other] Descarten { $cards } cartas de la mano, al azar.
    }
wk_effect_extra_plays =
    { $cards ->
        [one] Quien tiene el turno juega { $cards } carta más esta vez.
       *[other] Quien tiene el turno juega { $cards } cartas más esta vez.
    }
wk_effect_clear_city = Vacíen la Ciudad Esmeralda.
wk_effect_free_city =
    { $cards ->
        [one] Descarten { $cards } carta de la Ciudad Esmeralda.
       *[other] Descarten { $cards } cartas de la Ciudad Esmeralda.
    }
wk_effect_city_to_hand = Las cartas de la Ciudad Esmeralda vuelven a la mano.
wk_effect_hand_to_city =
    { $cards ->
        [one] Envíen { $cards } carta de la mano a la Ciudad Esmeralda.
       *[other] Envíen { $cards } cartas de la mano a la Ciudad Esmeralda.
    }
wk_effect_deck_to_city =
    { $cards ->
        [one] Envíen { $cards } carta del mazo a la Ciudad Esmeralda.
       *[other] Envíen { $cards } cartas del mazo a la Ciudad Esmeralda.
    }
wk_effect_by_hand = Hagan por su cuenta lo que dice la carta impresa.

## The headings in a list of those

wk_group_magic = Magia
wk_group_wizard = El Mago
wk_group_losing_sets = Perder series
wk_group_losing_cards = Perder cartas de las series
wk_group_growing = Ampliar y mover series
wk_group_hand = La mano
wk_group_city = La Ciudad Esmeralda
wk_group_other = Todo lo demás

## Stand-ins

wk_stand_ins = Datos provisionales, del todo o en parte, que pueden ser distintos en el juego impreso: { $what }.
wk_stand_in_every_story = todas las cartas de Historia
wk_stand_in_stories =
    { $count ->
        [one] { $count } carta de Historia
       *[other] { $count } cartas de Historia
    }
wk_stand_in_every_trick = todas las cartas del Mago
wk_stand_in_tricks =
    { $count ->
        [one] { $count } carta del Mago
       *[other] { $count } cartas del Mago
    }
wk_stand_in_every_chapter = todos los capítulos
wk_stand_in_chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
wk_stand_in_every_character = todos los personajes
wk_stand_in_characters =
    { $count ->
        [one] { $count } personaje
       *[other] { $count } personajes
    }
wk_stand_in_numbers = el número de Comodines, fichas de magia y casillas
wk_stand_in_wilds = el número de Comodines
wk_stand_in_magic = el número de fichas de magia
wk_stand_in_spaces = el número de casillas

## How to play

wk_manual_aim_title = El objetivo
wk_manual_aim = Aquí se gana o se pierde en equipo. Reúnan series de cartas de Historia, canjéenlas por magia y úsenla para completar todos los capítulos del cuento antes de que el Mago llegue a la última de las { $spaces } casillas de su camino.
wk_manual_hand_title = Una mano para todo el equipo
wk_manual_hand = Cada ronda empieza con una mano de { $cards } cartas, a la vista de todo el mundo. En tu turno, robas 1 carta para esa mano, juegas { $plays } y pasas el resto.
wk_manual_round = Cuando la mano se acaba, la ficha de inicio pasa al siguiente asiento y allí empieza una ronda nueva.
wk_manual_playing_title = Jugar una carta
wk_manual_board = Ponla en tu tablero: en una serie de la misma historia, o en una zona vacía para empezar otra. Si juegan dos personas, cada una tiene 3 zonas; si son más, 2. Un Comodín encaja en cualquier serie.
wk_manual_send = O envíala a la Ciudad Esmeralda. Allí van las cartas que no encajan en ningún sitio, pero eso tiene su precio.
wk_manual_trading_title = Canjear una serie
wk_manual_boxes = Los recuadros de una carta dicen cuánto vale su serie: cuántas cartas hacen falta y cuánta magia dan. Cuando una serie tuya llega a su primer recuadro, puedes canjearla en cualquier momento, sea de quien sea el turno, sin gastar una jugada.
wk_manual_colour = Una serie del color de tu tablero da { $count } de magia extra. Si canjeas una serie con sello, el Mago avanza 1 casilla. La magia es de todo el equipo, que puede tener { $magic } como máximo.
wk_manual_city_title = La Ciudad Esmeralda
wk_manual_city = Cuando llega la tercera carta a la ciudad, el Mago avanza 1 casilla y se descubre una de sus cartas, que puede ser buena o mala. Después, la ciudad se vacía.
wk_manual_chapters_title = Los capítulos
wk_manual_chapters = En cuanto tengan magia suficiente, cualquiera puede gastarla para completar el siguiente capítulo. Entonces el equipo elige uno de los premios de ese capítulo. Al completar el último, ganan en el acto.

## Our rulings

wk_ruling_city = Una carta puede ir a la ciudad aunque encaje en tu tablero. Hay una opción que solo lo permite como último recurso.
wk_ruling_hand = Todo el mundo puede ver la mano compartida.
wk_ruling_empty_deck = Si el mazo se acaba, se forma otro con el descarte. Si al empezar una ronda no hay ninguna carta que robar, se pierde la partida.
wk_ruling_twin_sets = Una misma persona puede tener dos series de la misma historia.
wk_ruling_wilds = Una serie que solo tiene Comodines no se puede canjear.
wk_ruling_between_plays = Las series se canjean y los capítulos se completan entre jugada y jugada, nunca mientras se resuelve una carta o un premio.
wk_ruling_supply = La magia que pasa del máximo se pierde.
wk_ruling_full_city = Nadie puede canjear entre la tercera carta de la ciudad y la carta del Mago que le sigue.
wk_ruling_end = La partida se pierde en cuanto el Mago llega al final, aunque el canje que lo movió diera magia suficiente para el último capítulo.

## Tips for a first game

wk_tip_play = Toca una carta y luego una zona de tu tablero. Deja las cartas marcadas para quienes las coleccionan.
wk_tip_bonus = Cada premio muestra lo que haría ahora mismo. Decidan en equipo.
wk_tip_lose = Tus series están empatadas, así que tú eliges cuál se va.
wk_tip_trade_early = Así, una serie pequeña da lo de su primer recuadro y deja libre su zona. Si tiene sello, el Mago avanza igual.
wk_tip_grow = Busca una serie que pueda llegar a su siguiente recuadro.
wk_tip_pick = Duele menos perder una serie pequeña, o una que esté lejos de su siguiente recuadro.
wk_tip_trade_extra = El extra se suma a lo que da el recuadro. Si la serie tiene sello, el Mago avanza igual.
wk_tip_move = Toca una serie y luego el destino de su carta. Se mueve una de su historia si encaja allí; si no, un Comodín.
wk_tip_swap = Toca una serie y luego una zona de otra persona. Una serie da más en un tablero de su color.
wk_tip_discard = Descarta las cartas que nadie colecciona.
wk_tip_send = Envía las cartas que nadie colecciona. Si la ciudad se llena, el Mago avanza.
wk_tip_by_hand = Lee la carta, aplica uno por uno los efectos que correspondan y luego toca «Listo».

## The storybook

wk_tale_introduction = Una barca llega a las escaleras de la universidad. Trae a dos alumnas que no se parecen en nada. Muy lejos, en una ciudad de cristal verde, un hombre escondido tras una cortina está decidiendo a quién le tocará ser la mala de este cuento. Cuéntenlo ustedes a su manera, antes de que él lo cuente a la suya.
wk_tale_trunks_title = Un cuarto, dos baúles
wk_tale_trunks = Un baúl es rosa y no hay quien lo cierre. En el otro van tres libros y unas botas de repuesto. Una raya pintada en el suelo parte el cuarto por la mitad y, antes de medianoche, las dos ya la han cruzado.
wk_tale_chandeliers_title = Bajo las luces del salón
wk_tale_chandeliers = El sombrero era una broma. Ella se lo pone de todos modos y baila sola mientras el salón entero la mira. Entonces alguien cruza la pista para seguir sus pasos, y ahí se acaba la broma.
wk_tale_cub_title = Un cachorro entre amapolas
wk_tale_cub = En la clase había una jaula, y ahora ya no. Allá, entre las amapolas, un leoncito estrena sus patas, y dos amigas descubren por qué cosas vale la pena meterse en problemas.
wk_tale_express_title = El expreso verde
wk_tale_express = La invitación tiene el borde de oro, y el tren es el más veloz de Oz. La ciudad es tal como la habían soñado… hasta que se fijan en los cables, en las palancas y en aquel hombre tan común y corriente.
wk_tale_stairs_title = La escalera de atrás
wk_tale_stairs = Los guardias gritan en el piso de abajo. Dos amigas corren hacia el desván cargando entre las dos un libro robado, y ninguna quiere ser la primera en soltarlo.
wk_tale_word_title = Corre la voz
wk_tale_word = Al amanecer hay una cara en todas las paredes de Oz, y el retrato no le hace ningún favor. En graneros y madrigueras, quienes saben la verdad dejan una luz encendida en la ventana.
wk_tale_letters_title = Dos cartas
wk_tale_letters = Una está escrita en papel perfumado; la otra, al dorso de un cartel. Se cruzan en plena noche, y las dos dicen casi lo mismo.
wk_tale_sky_title = El cielo del oeste
wk_tale_sky = Una se queda, para arreglar las cosas desde dentro. La otra se sube a la escoba. Que el Mago la llame como quiera: ustedes saben lo que pasó de verdad, y ahora el cuento es de ustedes.

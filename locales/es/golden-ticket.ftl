### Golden Ticket's table, scenes, options and lesson.

## The table

gt_ui_title = Boleto Dorado
gt_ui_players = Jugadores
gt_ui_town = La ciudad
gt_ui_wonka = Wonka
gt_ui_you = Tú
gt_ui_you_tag = tú
gt_ui_bars =
    { $count ->
        [one] { $count } barra
       *[other] { $count } barras
    }
gt_ui_cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
gt_ui_money = ${ $counter }

## Cards

gt_ui_family_card =
    { $family ->
        [sweet] Carta Dulce
        [rowdy] Carta Traviesa
       *[mystery] Carta de Misterio
    }
gt_ui_family_cards =
    { $family ->
        [sweet] Cartas Dulces
        [rowdy] Cartas Traviesas
       *[mystery] Cartas de Misterio
    }
gt_ui_card_label = { $card }, { $family }. { $text }
gt_ui_copies =
    { $invented ->
        [true] { $count } en el mazo (provisional)
       *[false] { $count } en el mazo
    }
gt_ui_hand_of = Mano de { $name }
gt_ui_hand_empty = Sin cartas en la mano
gt_ui_mat_of = Tapete de { $name }
gt_ui_under_mat =
    { $family ->
        [sweet]
            { $count ->
                [one] { $count } Dulce bajo el tapete
               *[other] { $count } Dulces bajo el tapete
            }
        [rowdy]
            { $count ->
                [one] { $count } Traviesa bajo el tapete
               *[other] { $count } Traviesas bajo el tapete
            }
       *[mystery] { $count } de Misterio bajo el tapete
    }
gt_ui_mat_empty = No hay nada bajo el tapete.

## The piles

gt_ui_draw_pile = El mazo
gt_ui_draw_pile_about = Cuando se acaba, se baraja el descarte para formar otro.
gt_ui_draw_label =
    { $count ->
        [one] Mazo, { $count } carta
       *[other] Mazo, { $count } cartas
    }
gt_ui_discards = El descarte
gt_ui_discard_label =
    { $count ->
        [one] Descarte, { $count } carta
       *[other] Descarte, { $count } cartas
    }
gt_ui_the_bars = Las barras
gt_ui_left_of =
    { $count ->
        [one] Queda { $count } de { $total }
       *[other] Quedan { $count } de { $total }
    }
gt_ui_bars_about =
    { $count ->
        [one] Una de ellas esconde un Boleto Dorado. Cuando alguien se lleva la última barra, se abren todas.
       *[other] { $count } de ellas esconden un Boleto Dorado. Cuando alguien se lleva la última barra, se abren todas.
    }
gt_ui_bars_left =
    { $count ->
        [one] Queda { $counter }
       *[other] Quedan { $counter }
    }
gt_ui_pile_label =
    { $count ->
        [one] Queda { $count } barra de { $total }
       *[other] Quedan { $count } barras de { $total }
    }

## Places

gt_ui_piles = Las barras
gt_ui_pile_for = Para { $count } jugadores
gt_ui_pile = Barras en total: { $bars }. Con Boleto Dorado: { $tickets }.
gt_ui_places = Los lugares
gt_ui_side = Cara { $letter }
gt_ui_side_b_text = Cara B: { $text }
gt_ui_place_label = { $place }, cara { $letter }. { $text }
gt_ui_place_pawns = Aquí: { $names }
gt_ui_offer = Ahora, para { $name }: { $gist }.
gt_ui_wonka_here = Wonka está aquí.
gt_ui_wonka_gift =
    { $count ->
        [one] Si terminas el turno con él, te regala { $count } barra.
       *[other] Si terminas el turno con él, te regala { $count } barras.
    }

## Players

gt_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, tú
       *[other] { $who }
    }: { $bars ->
        [one] { $bars } barra
       *[other] { $bars } barras
    }, ${ $money }, { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }; bajo el tapete, { $sweet ->
        [one] { $sweet } Dulce
       *[other] { $sweet } Dulces
    }, { $rowdy ->
        [one] { $rowdy } Traviesa
       *[other] { $rowdy } Traviesas
    } y { $mystery } de Misterio
gt_ui_player_tickets =
    { $count ->
        [one] { $count } Boleto Dorado
       *[other] { $count } Boletos Dorados
    }
gt_ui_holdings =
    { $bars ->
        [one]
            { $cards ->
                [one] { $bars } barra, ${ $money } y { $cards } carta en la mano.
               *[other] { $bars } barra, ${ $money } y { $cards } cartas en la mano.
            }
       *[other]
            { $cards ->
                [one] { $bars } barras, ${ $money } y { $cards } carta en la mano.
               *[other] { $bars } barras, ${ $money } y { $cards } cartas en la mano.
            }
    }

## Moves

gt_ui_play = Jugar
gt_ui_play_both = Jugar ambas
gt_ui_refill = Reponer mano
gt_ui_use = Usar
gt_ui_block = Bloquear
gt_ui_join = Me sumo
gt_ui_walk = Descártala para dar un paso
gt_ui_or_walk = o descártala para dar un paso
gt_ui_to_block = para bloquear
gt_ui_to_join = para sumarme
gt_ui_discard_early = Elige 1 carta para descartar

## The opening

gt_ui_opening = Empieza la partida
gt_ui_opening_aim = ¡Encuentra un Boleto Dorado!
gt_ui_opening_advice = Cuantas más barras consigas, más posibilidades tendrás.
gt_ui_opening_go = ¡Vamos!

## The reveal

gt_ui_reveal = La gran sorpresa
gt_ui_last_bar = ¡Esa era la última barra!
gt_ui_to_find =
    { $count ->
        [one] Hay { $count } Boleto Dorado por encontrar.
       *[other] Hay { $count } Boletos Dorados por encontrar.
    }
gt_ui_whose_luck = ¿Quién tendrá suerte?
gt_ui_unwrap_on_phones = ¡Ábranlas en sus teléfonos!
gt_ui_unwrap_time = ¡Hora de abrirlas!
gt_ui_unwrap_tap = ¡Toca para abrirla!
gt_ui_unwrap_one = Abrir una barra de { $name }
gt_ui_unwrap_all = Abrirlas todas
gt_ui_unwrap_waiting = Esperando a { $names }…
gt_ui_unwrap_rest = ¡Ahí van las demás!
gt_ui_unwrapped_gold = ¡Un Boleto Dorado!
gt_ui_unwrapped_plain = Solo chocolate…
gt_ui_gold_for = ¡Oro para { $names }!
gt_ui_struck_gold =
    { $party ->
        [you] ¡Encontraste oro!
        [you-and-others] ¡{ $names } encontraron oro!
        [someone] ¡{ $names } encontró oro!
       *[several] ¡{ $names } encontraron oro!
    }
gt_ui_continue = Continuar
gt_ui_odds =
    { $count ->
        [one] { $count } barra · { $percent }% prob.
       *[other] { $count } barras · { $percent }% prob.
    }
gt_ui_tickets_found =
    { $count ->
        [one] ¡{ $count } boleto!
       *[other] ¡{ $count } boletos!
    }
gt_ui_no_ticket = sin boleto
gt_ui_ticket = Boleto Dorado
gt_ui_ticket_prize = Una visita a la fábrica

## The result

gt_ui_winners =
    { $party ->
        [you] ¡Ganaste!
        [you-and-others] ¡{ $names } ganaron!
        [someone] ¡Ganó { $names }!
       *[several] ¡Ganaron { $names }!
    }
gt_ui_most_bars =
    { $party ->
        [you]
            { $count ->
                [one] Conseguiste más que nadie: { $count } barra.
               *[other] Conseguiste más que nadie: { $count } barras.
            }
        [you-and-others]
            { $count ->
                [one] { $names } consiguieron más que nadie: { $count } barra.
               *[other] { $names } consiguieron más que nadie: { $count } barras.
            }
        [someone]
            { $count ->
                [one] { $names } consiguió más que nadie: { $count } barra.
               *[other] { $names } consiguió más que nadie: { $count } barras.
            }
       *[several]
            { $count ->
                [one] { $names } consiguieron más que nadie: { $count } barra.
               *[other] { $names } consiguieron más que nadie: { $count } barras.
            }
    }
gt_ui_rotten_luck = ¡Qué mala suerte!
gt_ui_haul =
    { $bars ->
        [one]
            { $tickets ->
                [one] { $bars } barra, { $tickets } boleto
               *[other] { $bars } barra, { $tickets } boletos
            }
       *[other]
            { $tickets ->
                [one] { $bars } barras, { $tickets } boleto
               *[other] { $bars } barras, { $tickets } boletos
            }
    }
gt_ui_play_again = Otra partida

## Setting up

gt_ui_side_b_off = Lugares con más truco, para cuando ya conozcas la ciudad.
gt_ui_side_b_on = Toca un lugar para darle la vuelta. Solo { FORM($place, "the") } debe quedarse en la cara B.
gt_ui_place_on_b = { $place } en la cara B
gt_ui_house_rules = Reglas de la casa
gt_ui_head_start_about = Una ventaja inicial iguala la partida entre pequeños y grandes.
gt_ui_head_start = { $name } empieza con
gt_ui_head_start_bars =
    { $count ->
        [one] { $count } barra
       *[other] { $count } barras
    }
gt_ui_tickets_option = Boletos Dorados
gt_ui_tickets_usual = Normal
gt_ui_restless = Wonka inquieto
gt_ui_restless_about = Se mueve después de cada turno, aunque no haya regalado ninguna barra.
gt_ui_claim = ¡fui yo!
gt_ui_picture_key = Uno por ronda: 🍫 3 barras o más, 🟨 menos, ⬜ ninguna
gt_ui_ladder = Más barras que cada bot

## The lesson

gt_ui_lesson_pair = Gana quien encuentre un Boleto Dorado, ¡y cualquier barra puede tenerlo! Toca una carta con barra y luego «Jugar ambas».
gt_ui_lesson_walk = Tienes dos acciones. Con una carta que no necesites puedes pagar un paso: toca una y luego el Mercado.
gt_ui_lesson_visit = Usar el lugar al que llegas no cuesta otra acción. ¡Gasta tus $3!
gt_ui_lesson_wonka = Terminaste tu turno con Wonka, así que te regaló una barra. Ahora Augustus hace sus dos acciones.
gt_ui_lesson_mat = Las cartas jugadas quedan bajo tu tapete y sirven otra vez. Camina al Gran Portón: dos azules dan 2 barras.
gt_ui_lesson_sweep = Usa el Gran Portón para cambiar tus dos cartas azules por barras.
gt_ui_lesson_ability = Cambiar cartas jugadas se llama barrer. Charlie tiene una habilidad: después de barrer, da un paso gratis.
gt_ui_lesson_refill = ¿Te quedaste sin cartas? Reponer tu mano también es una acción.
gt_ui_lesson_free = ¡Consigue todas las barras que puedas! Cuando se acaban, se abren todas, y gana quien tenga un Boleto Dorado.

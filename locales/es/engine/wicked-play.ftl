### Wicked in play.

wk_one_wild = un Comodín

## The question

wk_ask_play =
    { $cards ->
        [one] Te toca: juega { $cards } carta
       *[other] Te toca: juega { $cards } cartas
    }
wk_wait_play =
    { $cards ->
        [one] { $name } juega { $cards } carta
       *[other] { $name } juega { $cards } cartas
    }
wk_ask_last_card = Te toca: juega la última carta
wk_wait_last_card = { $name } juega la última carta
wk_ask_one_more = Juega 1 carta más
wk_wait_one_more = { $name } juega 1 carta más
wk_ask_bonus = Elige un premio para el equipo
wk_wait_bonus = El equipo elige un premio
wk_ask_lose = Elige qué serie pierdes
wk_wait_lose = { $name } elige qué serie perder
wk_ask_pick = Elige qué serie se pierde
wk_wait_pick = El equipo elige qué serie perder
wk_ask_trade_early = Elige qué serie canjear antes de tiempo
wk_wait_trade_early = El equipo puede canjear una serie antes de tiempo
wk_ask_grow =
    { $most ->
        [one] Elige qué serie gana hasta { $most } carta
       *[other] Elige qué serie gana hasta { $most } cartas
    }
wk_wait_grow = El equipo puede ampliar una serie
wk_ask_trade_extra = Elige qué serie canjear con { $magic } de magia extra
wk_wait_trade_extra = El equipo elige qué serie canjear con { $magic } de magia extra
wk_ask_trim =
    { $cards ->
        [one] Elige qué serie pierde { $cards } carta
       *[other] Elige qué serie pierde { $cards } cartas
    }
wk_wait_trim_own =
    { $cards ->
        [one] { $name } elige qué serie pierde { $cards } carta
       *[other] { $name } elige qué serie pierde { $cards } cartas
    }
wk_wait_trim =
    { $cards ->
        [one] El equipo elige qué serie pierde { $cards } carta
       *[other] El equipo elige qué serie pierde { $cards } cartas
    }
wk_ask_move =
    { $count ->
        [one] Elige de qué serie mover una carta
       *[other] Elige de qué serie mover una carta (quedan { $count } por mover)
    }
wk_wait_move = El equipo elige de qué serie mover una carta
wk_ask_swap = Elige qué serie intercambiar o regalar
wk_wait_swap = El equipo elige qué serie intercambiar o regalar
wk_ask_discard =
    { $cards ->
        [one] Elige { $cards } carta para descartar
       *[other] Elige { $cards } cartas para descartar
    }
wk_wait_discard =
    { $cards ->
        [one] El equipo elige { $cards } carta para descartar
       *[other] El equipo elige { $cards } cartas para descartar
    }
wk_ask_send =
    { $cards ->
        [one] Elige { $cards } carta para la Ciudad Esmeralda
       *[other] Elige { $cards } cartas para la Ciudad Esmeralda
    }
wk_wait_send =
    { $cards ->
        [one] El equipo elige { $cards } carta para la Ciudad Esmeralda
       *[other] El equipo elige { $cards } cartas para la Ciudad Esmeralda
    }
wk_ask_by_hand = Haz por tu cuenta lo que dice la carta
wk_wait_by_hand = El equipo aplica una carta por su cuenta
wk_prompt_lost = Esta vez ganó el Mago

## What a bot says

wk_last_call = { $name } va a llenar la ciudad. ¿Quieres canjear una serie antes?
wk_cue_page = { $name } espera a que pases la página. ¡Toca el cuento!
wk_excuse_only_card = Lo siento, es la única carta que queda.
wk_excuse_too_dear = ¡Lo siento! Dejar { FORM($card, "quoted") } nos saldría muy caro.
wk_excuse_nothing_fits = Nada encaja en mis series, así que lleno la ciudad.

## A set or an area

# These begin with "tu" or "la", so "a" and "de" before them never contract.
wk_set_of =
    { PERSON($owner) ->
        [you]
            { $size ->
                [one] tu serie «{ $story }» de { $size } carta
               *[other] tu serie «{ $story }» de { $size } cartas
            }
       *[other]
            { $size ->
                [one] la serie «{ $story }» de { $size } carta de { $owner }
               *[other] la serie «{ $story }» de { $size } cartas de { $owner }
            }
    }
    .kind = phrase
wk_some_set_of =
    { PERSON($owner) ->
        [you] tu serie
       *[other] la serie de { $owner }
    }
wk_area_of =
    { PERSON($owner) ->
        [you] tu zona { $area }
       *[other] la zona { $area } de { $owner }
    }

## Moves

wk_move_start = Empezar una serie con { FORM($card, "quoted") }
    .cited = Empezar una serie con { $card }
wk_move_add_same =
    { PERSON($owner) ->
        [you]
            { $size ->
                [one] Añadir { FORM($card, "quoted") } a tu serie de { $size } carta
               *[other] Añadir { FORM($card, "quoted") } a tu serie de { $size } cartas
            }
       *[other]
            { $size ->
                [one] Añadir { FORM($card, "quoted") } a la serie de { $size } carta de { $owner }
               *[other] Añadir { FORM($card, "quoted") } a la serie de { $size } cartas de { $owner }
            }
    }
# Here and in trade, lose and grow, a hint may give a story's bare name as $set.
wk_move_add =
    { FORM($set, "kind") ->
        [phrase] Añadir { FORM($card, "quoted") } a { $set }
       *[other] Añadir { FORM($card, "quoted") } a la serie { $set }
    }
wk_move_city = Enviar { FORM($card, "quoted") } a la Ciudad Esmeralda
    .cited = Enviar { $card } a la Ciudad Esmeralda
wk_move_trade =
    { FORM($set, "kind") ->
        [phrase] Canjear { $set }
       *[other] Canjear la serie { $set }
    }
wk_move_trade_early = Canjear antes de tiempo { $set }
wk_move_complete = Completar el capítulo { $chapter }
wk_move_lose =
    { FORM($set, "kind") ->
        [phrase] Perder { $set }
       *[other] Perder la serie { $set }
    }
wk_move_grow =
    { FORM($set, "kind") ->
        [phrase] Ampliar { $set }
       *[other] Ampliar la serie { $set }
    }
wk_move_trim = Recortar { $set }
wk_move_discard = Descartar { FORM($card, "quoted") }
    .cited = Descartar { $card }
wk_move_set = Mover { $set } a { $target }
wk_move_swap = Intercambiar { $set } por { $target }
wk_move_card = Mover { FORM($card, "quoted") } de { $set } a { $target }
wk_move_done = Listo
wk_move_decline = No, gracias

## What a move would do

wk_gist_wilds =
    { $count ->
        [one] { $count } Comodín
       *[other] { $count } Comodines
    }
wk_gist_progress = { $size } de { $next }
wk_gist_worth = vale { $magic } de magia
wk_gist_fills = llena { $filled } de { $spaces }
wk_gist_magic = +{ $magic } magia
wk_gist_lose_magic = −{ $magic } magia
wk_gist_uses_pardon = gasta un perdón
wk_gist_pardon = +1 perdón
wk_gist_wizard_on = Mago +{ $steps }
wk_gist_wizard_back = Mago −{ $steps }
wk_gist_clears =
    { $cards ->
        [one] retira { $cards } carta
       *[other] retira { $cards } cartas
    }
wk_gist_sets_move = las series rotan
wk_gist_new_cards =
    { $cards ->
        [one] { $cards } carta nueva
       *[other] { $cards } cartas nuevas
    }
wk_gist_draws =
    { $cards ->
        [one] roba { $cards } carta
       *[other] roba { $cards } cartas
    }
wk_gist_returned =
    { $cards ->
        [one] { $cards } carta vuelve a la mano
       *[other] { $cards } cartas vuelven a la mano
    }
wk_gist_plays =
    { $count ->
        [one] +{ $count } jugada
       *[other] +{ $count } jugadas
    }
wk_gist_grows =
    { $cards ->
        [one] +{ $cards } carta: { $gist }
       *[other] +{ $cards } cartas: { $gist }
    }
wk_gist_wins = ¡gana la partida!
wk_gist_loses_sets =
    { $sets ->
        [one] pierde { $sets } serie
       *[other] pierde { $sets } series
    }
wk_gist_loses_cards =
    { $cards ->
        [one] pierde { $cards } carta
       *[other] pierde { $cards } cartas
    }
wk_gist_sets_gain =
    { $cards ->
        [one] las series ganan { $cards } carta
       *[other] las series ganan { $cards } cartas
    }
wk_gist_discards =
    { $cards ->
        [one] descarta { $cards } carta
       *[other] descarta { $cards } cartas
    }
wk_gist_city_gains =
    { $cards ->
        [one] { $cards } carta a la ciudad
       *[other] { $cards } cartas a la ciudad
    }
wk_gist_wizard_card = carta del Mago
wk_gist_could_trade =
    { $sets ->
        [one] { $sets } serie para canjear
       *[other] { $sets } series para canjear
    }
wk_gist_could_grow =
    { $sets ->
        [one] { $sets } serie para ampliar
       *[other] { $sets } series para ampliar
    }
wk_gist_choice_of_losses = elegir qué serie perder
wk_gist_by_hand = efecto manual
wk_gist_choice = hay que elegir
wk_gist_nothing = sin efecto
wk_warning_city = Así se llena la ciudad: el Mago avanza y se descubre una de sus cartas.
wk_warning_supply =
    { $wasted ->
        [one] Solo pueden tener { $magic } de magia, así que se perdería { $wasted }.
       *[other] Solo pueden tener { $magic } de magia, así que se perderían { $wasted }.
    }

## Why an effect does nothing

wk_futile_no_magic = no hay magia que perder
wk_futile_no_small_set = no hay series por debajo de su primer recuadro
wk_futile_no_ready_set = ninguna serie llega a su primer recuadro
wk_futile_first_space = el Mago está en la primera casilla
wk_futile_wizard_deck = el mazo del Mago se acabó
wk_futile_no_own_set = quien tiene el turno no tiene series
wk_futile_no_stamp = ninguna serie tiene sello
wk_futile_no_wild = ninguna serie tiene Comodines
wk_futile_no_discards = el descarte no tiene cartas de ninguna serie
wk_futile_no_fit = ninguna carta de una serie encaja en otro sitio
wk_futile_empty_hand = la mano está vacía
wk_futile_empty_deck = no hay cartas que robar
wk_futile_plays = no caben más jugadas en un turno
wk_futile_empty_city = la ciudad está vacía
wk_futile_no_set = nadie tiene series

## Why a tap does nothing

wk_cannot_afford = Este capítulo cuesta { $cost } de magia, y el equipo tiene { $magic }.
wk_cannot_city = En esta mesa solo puedes usar la ciudad si ninguna carta encaja en tu tablero.
wk_cannot_other_board = Las cartas van a tu propio tablero o a la ciudad.
wk_cannot_other_story = En esa serie solo van cartas de «{ $story }» y Comodines.
wk_cannot_trade_wilds = Una serie que solo tiene Comodines no se puede canjear.
wk_cannot_trade_yet =
    { PERSON($owner) ->
        [you]
            { $cards ->
                [one] Le falta { $cards } carta para que puedas canjearla.
               *[other] Le faltan { $cards } cartas para que puedas canjearla.
            }
       *[other]
            { $cards ->
                [one] Le falta { $cards } carta para que { $owner } pueda canjearla.
               *[other] Le faltan { $cards } cartas para que { $owner } pueda canjearla.
            }
    }
wk_cannot_trade_early = Ya llegó a su primer recuadro.
wk_cannot_trade_extra = Aún no llega a su primer recuadro.
wk_cannot_grow = No hay cartas de su historia en el descarte.
wk_cannot_not_largest = No es una de las más grandes.
wk_cannot_not_smallest = No es una de las más pequeñas.
wk_cannot_other_owner =
    { PERSON($owner) ->
        [you] Tiene que ser una serie tuya.
       *[other] Tiene que ser una serie de { $owner }.
    }
wk_cannot_fit_anywhere = Ninguna de sus cartas encaja en otro sitio.
wk_cannot_same_player = Tiene que ir al tablero de otra persona.
wk_cannot_fit = Ninguna de sus cartas encaja en esa serie.

## What happened

wk_told_began = Se abrió el libro y empezó el cuento.
wk_told_round =
    { PERSON($who) ->
        [you] Empezaste una ronda nueva.
       *[other] { $who } empezó una ronda nueva.
    }
wk_told_drew_one =
    { PERSON($who) ->
        [you] Robaste { FORM($card, "quoted") }.
       *[other] { $who } robó { FORM($card, "quoted") }.
    }
wk_told_drew =
    { PERSON($who) ->
        [you]
            { $cards ->
                [one] Robaste { $cards } carta.
               *[other] Robaste { $cards } cartas.
            }
       *[other]
            { $cards ->
                [one] { $who } robó { $cards } carta.
               *[other] { $who } robó { $cards } cartas.
            }
    }
wk_told_reshuffled = El descarte se barajó para formar un mazo nuevo.
wk_told_started =
    { PERSON($who) ->
        [you] Empezaste una serie con { FORM($card, "quoted") }.
       *[other] { $who } empezó una serie con { FORM($card, "quoted") }.
    }
wk_told_added_wild =
    { PERSON($who) ->
        [you] Añadiste un Comodín a tu serie «{ $story }»: ya son { $size }.
       *[other] { $who } añadió un Comodín a su serie «{ $story }»: ya son { $size }.
    }
wk_told_added =
    { PERSON($who) ->
        [you] Añadiste { FORM($card, "quoted") } a una serie: ya son { $size }.
       *[other] { $who } añadió { FORM($card, "quoted") } a una serie: ya son { $size }.
    }
wk_told_sent =
    { PERSON($who) ->
        [you] Enviaste { FORM($card, "quoted") } a la Ciudad Esmeralda ({ $filled } de { $spaces }).
       *[other] { $who } envió { FORM($card, "quoted") } a la Ciudad Esmeralda ({ $filled } de { $spaces }).
    }
wk_told_traded_own =
    { PERSON($who) ->
        [you]
            { $size ->
                [one] Canjeaste tu serie «{ $story }» de { $size } carta por { $magic } de magia.
               *[other] Canjeaste tu serie «{ $story }» de { $size } cartas por { $magic } de magia.
            }
       *[other]
            { $size ->
                [one] { $who } canjeó su serie «{ $story }» de { $size } carta por { $magic } de magia.
               *[other] { $who } canjeó su serie «{ $story }» de { $size } cartas por { $magic } de magia.
            }
    }
wk_told_traded =
    { PERSON($who, $owner) ->
        [you-other]
            { $size ->
                [one] Canjeaste la serie «{ $story }» de { $size } carta de { $owner } por { $magic } de magia.
               *[other] Canjeaste la serie «{ $story }» de { $size } cartas de { $owner } por { $magic } de magia.
            }
        [other-you]
            { $size ->
                [one] { $who } canjeó tu serie «{ $story }» de { $size } carta por { $magic } de magia.
               *[other] { $who } canjeó tu serie «{ $story }» de { $size } cartas por { $magic } de magia.
            }
       *[other-other]
            { $size ->
                [one] { $who } canjeó la serie «{ $story }» de { $size } carta de { $owner } por { $magic } de magia.
               *[other] { $who } canjeó la serie «{ $story }» de { $size } cartas de { $owner } por { $magic } de magia.
            }
    }
wk_told_colour_bonus = Eso incluye el extra por color.
wk_told_stamped = La serie tenía sello.
wk_told_overflow = Se perdió la magia que no cabía: { $wasted }.
wk_told_pardoned = Gracias a un perdón, el sello no movió al Mago.
wk_told_wizard_city =
    { $steps ->
        [one] La ciudad se llenó y el Mago avanzó: le falta { $steps } paso.
       *[other] La ciudad se llenó y el Mago avanzó: le faltan { $steps } pasos.
    }
wk_told_wizard_stamp =
    { $steps ->
        [one] El sello hizo avanzar al Mago: le falta { $steps } paso.
       *[other] El sello hizo avanzar al Mago: le faltan { $steps } pasos.
    }
wk_told_wizard_on =
    { $steps ->
        [one] El Mago avanzó: le falta { $steps } paso.
       *[other] El Mago avanzó: le faltan { $steps } pasos.
    }
wk_told_wizard_back =
    { $steps ->
        [one] El Mago retrocedió: le falta { $steps } paso.
       *[other] El Mago retrocedió: le faltan { $steps } pasos.
    }
wk_told_wizard_city_end = La ciudad se llenó y el Mago avanzó.
wk_told_wizard_stamp_end = El sello hizo avanzar al Mago.
wk_told_wizard_on_end = El Mago avanzó.
wk_told_wizard_card = Carta del Mago: «{ $title }». { $text }
wk_told_city_cleared = La Ciudad Esmeralda se vació.
wk_told_completed =
    { PERSON($who) ->
        [you] Completaste el capítulo { $chapter }, «{ $title }», con { $cost } de magia.
       *[other] { $who } completó el capítulo { $chapter }, «{ $title }», con { $cost } de magia.
    }
wk_told_bonus =
    { PERSON($who) ->
        [you] Elegiste un premio: { $text }
       *[other] { $who } eligió un premio: { $text }
    }
wk_told_gained = El equipo ganó { $magic } de magia.
wk_told_lost_magic = El equipo perdió { $magic } de magia.
wk_told_lost_set =
    { PERSON($who) ->
        [you]
            { $size ->
                [one] Perdiste tu serie «{ $story }» de { $size } carta.
               *[other] Perdiste tu serie «{ $story }» de { $size } cartas.
            }
       *[other]
            { $size ->
                [one] { $who } perdió su serie «{ $story }» de { $size } carta.
               *[other] { $who } perdió su serie «{ $story }» de { $size } cartas.
            }
    }
wk_told_trimmed =
    { PERSON($who) ->
        [you] Una serie tuya perdió { FORM($card, "quoted") }.
       *[other] Una serie de { $who } perdió { FORM($card, "quoted") }.
    }
wk_told_sets_passed = Cada jugador pasó sus series al siguiente.
wk_told_sets_passed_back = Cada jugador pasó sus series al anterior.
wk_told_new_hand = Se descartó toda la mano.
wk_told_pardon = El equipo ganó un perdón para un sello.
wk_told_grew =
    { PERSON($owner) ->
        [you]
            { $cards ->
                [one] Tu serie «{ $story }» recibió { $cards } carta del descarte.
               *[other] Tu serie «{ $story }» recibió { $cards } cartas del descarte.
            }
       *[other]
            { $cards ->
                [one] La serie «{ $story }» de { $owner } recibió { $cards } carta del descarte.
               *[other] La serie «{ $story }» de { $owner } recibió { $cards } cartas del descarte.
            }
    }
wk_told_moved_to_empty = Se movió { FORM($card, "quoted") } de { $set } a { $target }.
wk_told_moved = Se movió { FORM($card, "quoted") } de { $set } a { $target }: ya son { $size }.
wk_told_moved_set = Se movió { $set } a { $target }.
wk_told_swapped = Se intercambió { $set } por { $target }.
wk_told_discarded = Se descartó { FORM($card, "quoted") } de la mano.
wk_told_extra_plays =
    { PERSON($who) ->
        [you]
            { $count ->
                [one] Ganaste { $count } jugada más en este turno.
               *[other] Ganaste { $count } jugadas más en este turno.
            }
       *[other]
            { $count ->
                [one] { $who } ganó { $count } jugada más en este turno.
               *[other] { $who } ganó { $count } jugadas más en este turno.
            }
    }
wk_told_dealt_to_city = Del mazo salió { FORM($card, "quoted") } hacia la Ciudad Esmeralda ({ $filled } de { $spaces }).
wk_told_left_city = Se descartó { FORM($card, "quoted") } de la Ciudad Esmeralda.
wk_told_city_returned =
    { $cards ->
        [one] La mano recuperó { $cards } carta de la Ciudad Esmeralda.
       *[other] La mano recuperó { $cards } cartas de la Ciudad Esmeralda.
    }
wk_told_applied = Efecto manual: { $text }
wk_told_by_hand = Eso era todo lo que pedía la carta.
wk_told_by_hand_skipped = La carta era de efecto manual y no se aplicó.
wk_told_fizzled = No pasó nada: { $reason }.
wk_told_declined = El equipo dejó pasar esa oportunidad.
wk_told_won = Y colorín colorado, este cuento se ha acabado. ¡Gana todo el equipo!
wk_told_out_of_cards = No quedaban cartas que robar. El equipo pierde la partida.
wk_told_lost = El Mago llegó al final de su camino. El equipo pierde la partida.

## The recap

wk_recap_chapters =
    { PERSON($who) ->
        [you]
            { $count ->
                [one] Completaste el capítulo { $numbers }.
               *[other] Completaste los capítulos { $numbers }.
            }
       *[other]
            { $count ->
                [one] { $who } completó el capítulo { $numbers }.
               *[other] { $who } completó los capítulos { $numbers }.
            }
    }
wk_recap_traded_own =
    { PERSON($who) ->
        [you]
            { $sets ->
                [one] Canjeaste una serie por { $magic } de magia.
               *[other] Canjeaste { $sets } series por { $magic } de magia.
            }
       *[other]
            { $sets ->
                [one] { $who } canjeó una serie por { $magic } de magia.
               *[other] { $who } canjeó { $sets } series por { $magic } de magia.
            }
    }
wk_recap_traded =
    { PERSON($who, $owner) ->
        [you-other]
            { $sets ->
                [one] Canjeaste una serie de { $owner } por { $magic } de magia.
               *[other] Canjeaste { $sets } series de { $owner } por { $magic } de magia.
            }
        [other-you]
            { $sets ->
                [one] { $who } canjeó una serie tuya por { $magic } de magia.
               *[other] { $who } canjeó { $sets } series tuyas por { $magic } de magia.
            }
       *[other-other]
            { $sets ->
                [one] { $who } canjeó una serie de { $owner } por { $magic } de magia.
               *[other] { $who } canjeó { $sets } series de { $owner } por { $magic } de magia.
            }
    }
wk_recap_grown =
    { $cards ->
        [one] Recibiste { $cards } carta del descarte.
       *[other] Recibiste { $cards } cartas del descarte.
    }
wk_recap_sent_one =
    { PERSON($who) ->
        [you] Enviaste { FORM($card, "quoted") } a la ciudad.
       *[other] { $who } envió { FORM($card, "quoted") } a la ciudad.
    }
wk_recap_sent =
    { PERSON($who) ->
        [you] Enviaste { $cards } cartas a la ciudad.
       *[other] { $who } envió { $cards } cartas a la ciudad.
    }
wk_recap_collected_named =
    { PERSON($who) ->
        [you] Colocaste { FORM($named, "quoted") }.
       *[other] { $who } colocó { FORM($named, "quoted") }.
    }
wk_recap_collected_pair =
    { PERSON($who) ->
        [you] Colocaste { FORM($card, "quoted") } ×2.
       *[other] { $who } colocó { FORM($card, "quoted") } ×2.
    }
wk_recap_collected =
    { PERSON($who) ->
        [you] Colocaste { $cards } cartas.
       *[other] { $who } colocó { $cards } cartas.
    }
wk_recap_took_set =
    { PERSON($owner) ->
        [you] El Mago se llevó tu serie «{ $story }».
       *[other] El Mago se llevó la serie «{ $story }» de { $owner }.
    }
wk_recap_took_sets =
    { PERSON($owner) ->
        [you] El Mago se llevó { $sets } series tuyas.
       *[other] El Mago se llevó { $sets } series de { $owner }.
    }
wk_recap_trimmed =
    { PERSON($owner) ->
        [you] El Mago recortó tus series.
       *[other] El Mago recortó las series de { $owner }.
    }
wk_recap_passed_sets = El Mago hizo rotar todas las series.
wk_recap_took_magic = El Mago se llevó { $magic } de magia.
wk_recap_new_hand = El Mago hizo volar las cartas de la mano.
wk_recap_gave_magic = El Mago le dio { $magic } de magia al equipo.
wk_recap_moved =
    { $steps ->
        [one] El Mago se movió: le falta { $steps } paso.
       *[other] El Mago se movió: le faltan { $steps } pasos.
    }
wk_recap_moved_for_stamp =
    { $steps ->
        [one] El Mago avanzó por un canje con sello: le falta { $steps } paso.
       *[other] El Mago avanzó por un canje con sello: le faltan { $steps } pasos.
    }

### Golden Ticket in play.

## Amounts

gt_amount_bars =
    { $bars ->
        [one] { $bars } barra
       *[other] { $bars } barras
    }
gt_amount_money = ${ $money }
gt_amount_cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
# In a sentence it stands beside cards with articles: "un Huevo de Oro y 2 Nubes de Cacao".
gt_amount_copies = { $card } ×{ $copies }
    .a = { $copies } { FORM($card, "many") }

## What a sweep takes

gt_takes_any = { $cards } cartas de cualquier tipo
gt_takes_mystery = { $cards } cartas de Misterio
gt_takes_any_mystery = una o más cartas de Misterio
gt_takes_sweet = { $cards } cartas Dulces
gt_takes_sweet_twins = { $cards } cartas Dulces iguales
gt_takes_some_rowdy = entre { $fewest } y { $cards } cartas Traviesas
gt_takes_different_rowdy = { $cards } cartas Traviesas distintas

## The question

gt_prompt_over = Fin de la partida
gt_ask_discard =
    { $cards ->
        [one] Elige { $cards } carta para descartar
       *[other] Elige { $cards } cartas para descartar
    }
gt_wait_discard =
    { $cards ->
        [one] { $name } elige { $cards } carta para descartar
       *[other] { $name } elige { $cards } cartas para descartar
    }
gt_ask_first_action = Te toca: elige una carta
gt_ask_first_refill = Te toca: repón tu mano
gt_ask_first_pass = Te toca: sin nada que robar, debes pasar
gt_wait_first_action = Le toca a { $name }
gt_ask_second_action = Otra acción: elige una carta
gt_ask_second_refill = Otra acción: repón tu mano
gt_ask_second_pass = Otra acción: sin nada que robar, debes pasar
gt_wait_second_action = A { $name } le queda una acción
gt_ask_third_action = ¡Dos Traviesas! ¿Quieres una tercera acción?
gt_wait_third_action = { $name } puede hacer una tercera acción
gt_ask_corner = Elige a qué esquina libre flotar
gt_ask_two_steps = Elige un lugar a dos pasos, o quédate
gt_ask_next_door = Elige un lugar vecino
gt_ask_anywhere = Elige cualquier otro lugar
gt_wait_go = { $name } elige adónde ir
gt_ask_wander = Por barrer ganas un paso gratis. ¿Adónde vas?
gt_wait_wander = { $name } puede dar un paso gratis
gt_ask_aim = Elige quién devuelve { $bars } barras
gt_wait_aim = { $name } apunta con un Bombón Bomba
gt_ask_treat = Elige a quién le regalas una barra
gt_wait_treat = { $name } elige a quién regalarle una barra
gt_ask_block = ¡{ $name } te lanzó un Bombón Bomba!
gt_wait_block = { $name } puede bloquear el Bombón Bomba
gt_ask_sizzle =
    { $cards ->
        [one] ¡Chispazo! Elige { $cards } carta para descartar
       *[other] ¡Chispazo! Elige { $cards } cartas para descartar
    }
gt_wait_sizzle =
    { $cards ->
        [one] { $name } descarta { $cards } carta por el Chispazo
       *[other] { $name } descarta { $cards } cartas por el Chispazo
    }
gt_ask_join = { $name } jugó Gomitas. ¿Te sumas?
gt_wait_join = { $name } puede sumarse con Gomitas
gt_ask_give = ¿Le das una carta a { $name } por ${ $money }?
gt_wait_give =
    { PERSON($whom) ->
        [you] { $name } puede darte una carta
       *[other] { $name } puede darle una carta a { $whom }
    }
gt_ask_steal = Elige qué carta te llevas
gt_wait_steal = { $name } elige qué carta llevarse
gt_ask_buy = ¿Cuántas barras, a ${ $price } cada una?
gt_ask_visit = ¿Quieres usar { FORM($place, "the") }?
gt_wait_visit = { $name } visita { FORM($place, "the") }
gt_ask_sweep = Elige { $takes } para barrer
gt_wait_sweep = { $name } barre { $takes }
gt_ask_tuck =
    { $cards ->
        [one] Elige { $cards } carta para guardar bajo el tapete
       *[other] Elige { $cards } cartas para guardar bajo el tapete
    }
gt_wait_tuck =
    { $cards ->
        [one] { $name } elige { $cards } carta para guardar bajo el tapete
       *[other] { $name } elige { $cards } cartas para guardar bajo el tapete
    }
gt_ask_take =
    { $cards ->
        [one] Elige { $cards } carta del descarte
       *[other] Elige { $cards } cartas del descarte
    }
gt_wait_take =
    { $cards ->
        [one] { $name } elige { $cards } carta del descarte
       *[other] { $name } elige { $cards } cartas del descarte
    }
gt_ask_free_refill = Tu mano está vacía. ¿La repones gratis?
gt_wait_free_refill = { $name } puede reponer gratis
gt_ask_earned_card = Esas barras te dan una carta. ¿La robas?
gt_wait_earned_card = { $name } puede robar una carta
gt_ask_extra_card = Puedes robar una carta más
gt_wait_extra_card = { $name } puede robar una carta más
gt_ask_share = ¡Te sobra un boleto! ¿A quién se lo das?
gt_wait_share = { $name } puede regalar un boleto que le sobra

## Moves

gt_move_walk = Descartar { FORM($card, "a") } y caminar { FORM($place, "to") }
gt_move_play = Jugar { $card }
gt_move_pair = Jugar { $card } ×2
gt_move_pass = Pasar
gt_move_refill = Reponer mano
gt_move_stay_at = Quedarse en { FORM($place, "the") }
gt_move_go = Ir { FORM($place, "to") }
gt_move_target = Elegir a { $name }
gt_move_block = Bloquear
gt_move_join = Me sumo
gt_move_give = Dar { $card }
gt_move_steal = Llevarse { FORM($card, "a") } del tapete de { $name }
gt_move_use = Usar { FORM($place, "the") }
gt_move_buy =
    { $bars ->
        [one] Comprar { $bars } barra
       *[other] Comprar { $bars } barras
    }
gt_move_sweep = Barrer { $card }
gt_move_sweep_these = Barrer estas
gt_move_discard = Descartar { $card }
gt_move_tuck = Guardar { $card }
gt_move_take = Rescatar { $card }
gt_move_free_refill = Reponer
gt_move_draw = Robar
gt_move_share = Dar un boleto a { $name }
gt_move_end_turn = Fin del turno
gt_move_take_hit = No bloquear
gt_move_stay = Me quedo
gt_move_keep_tickets = Me los quedo
gt_move_decline = No, gracias

## What a move or a place would do

gt_gist_bars =
    { $bars ->
        [one] +{ $bars } barra
       *[other] +{ $bars } barras
    }
gt_gist_bars_from_wonka =
    { $bars ->
        [one] +{ $bars } barra de Wonka
       *[other] +{ $bars } barras de Wonka
    }
gt_gist_up_to_bars =
    { $bars ->
        [one] hasta +{ $bars } barra
       *[other] hasta +{ $bars } barras
    }
gt_gist_lose_bars =
    { $bars ->
        [one] −{ $bars } barra
       *[other] −{ $bars } barras
    }
gt_gist_rival_gains =
    { $bars ->
        [one] { $name } +{ $bars } barra
       *[other] { $name } +{ $bars } barras
    }
gt_gist_rival_loses =
    { $bars ->
        [one] { $name } −{ $bars } barra
       *[other] { $name } −{ $bars } barras
    }
gt_gist_money = +${ $money }
gt_gist_pay = −${ $money }
gt_gist_cards =
    { $cards ->
        [one] +{ $cards } carta
       *[other] +{ $cards } cartas
    }
gt_gist_snatch =
    { $cards ->
        [one] quita { $cards } carta
       *[other] quita { $cards } cartas
    }
gt_gist_browse = roba { $cards }, descarta { $shed }
gt_gist_browse_tuck = roba { $cards }, guarda { $shed }
gt_gist_salvage =
    { $cards ->
        [one] rescata { $cards } carta
       *[other] rescata { $cards } cartas
    }
gt_gist_nothing_to_draw = nada que robar
gt_gist_ends_game = fin de la partida
gt_gist_with_wonka = con Wonka
gt_gist_to_place = { FORM($place, "to") }
gt_gist_to_place_for = { FORM($place, "to") }: { $gist }
gt_gist_keep_bars = salva tus barras
gt_gist_pick_corner = elige esquina
gt_gist_two_steps = dos pasos o quédate
gt_gist_pick_place = elige un lugar
gt_gist_aim = un rival pierde { $bars } barras
gt_gist_treat = regala 1 barra, elige lugar
gt_gist_unless_blocked =
    { $bars ->
        [one] −{ $bars } barra si no bloquea
       *[other] −{ $bars } barras si no bloquea
    }
gt_gist_you_discard = debes descartar
gt_gist_others_discard =
    { $count ->
        [one] { $names } debe descartar
       *[other] { $names } deben descartar
    }
gt_gist_steal = llévate una carta
gt_gist_sweep = barre { $cards }: { $gist }
gt_gist_then_discard = luego descarta { $cards }
gt_gist_then_tuck = luego guarda { $cards }
gt_gist_nothing = sin efecto: { $reason }

## What a place needs

gt_needs_bar = pide 1 barra
gt_needs_money = pide ${ $price }
gt_needs_cards =
    { $cards ->
        [one] pide { $cards } carta
       *[other] pide { $cards } cartas
    }
gt_needs_sweet =
    { $cards ->
        [one] pide { $cards } Dulce
       *[other] pide { $cards } Dulces
    }
gt_needs_rowdy =
    { $cards ->
        [one] pide { $cards } Traviesa
       *[other] pide { $cards } Traviesas
    }
gt_needs_mystery = pide { $cards } de Misterio
gt_needs_sweet_pair = pide 2 Dulces iguales
gt_needs_different_rowdy = pide { $cards } Traviesas distintas
gt_needs_discard = descarte vacío
gt_needs_played_card = pide 1 carta jugada
gt_needs_nothing = nada que reponer

## Why nothing happens

gt_futile_corners = no hay esquinas libres
gt_futile_nothing_to_draw = no hay nada que robar
gt_futile_mat = faltan cartas bajo el tapete
gt_futile_not_last = no es la última de la mano
gt_futile_small_hands = nadie tiene { $cards } cartas
gt_futile_empty_mats = los demás tapetes están vacíos
gt_futile_mystery = faltan cartas de Misterio bajo el tapete
gt_futile_wonka_elsewhere = Wonka no está aquí
gt_futile_wonka_here = Wonka ya está aquí
gt_futile_condition = no se cumple su condición
gt_futile_no_rival_bars = nadie más tiene barras
gt_futile_rival_no_bars = { $name } no tiene barras
gt_futile_no_bars = no tienes barras que perder

## Why a tap does nothing

gt_cannot_here = Ya estás aquí. Para usar este lugar otra vez, sal y vuelve.
gt_cannot_far = Queda muy lejos. Un paso va hacia arriba, hacia abajo o hacia un lado.
gt_cannot_walk = No está a un paso. Para moverte como dice esta carta, toca primero «Jugar».
gt_cannot_refill = Solo puedes reponer si tienes menos de { $cards } cartas.
gt_cannot_draw = No hay nada que robar.
gt_cannot_occupied = Ahí ya hay alguien.
gt_cannot_not_corner = Eso no es una esquina.
gt_cannot_two_steps = No está exactamente a dos pasos.
gt_cannot_target_self = Tiene que ser otra persona.
gt_cannot_block = Un Bombón Bomba solo se bloquea con otro.
gt_cannot_join = Para sumarte necesitas una Gomita Invisible.
gt_cannot_sweep = Aquí hay que barrer { $takes }.
gt_cannot_share = { $name } ya tiene un boleto.

## What happened

gt_told_began =
    { $tickets ->
        [one] Hay un Boleto Dorado escondido entre { $bars } barras.
       *[other] Hay { $tickets } Boletos Dorados escondidos entre { $bars } barras.
    }
gt_told_drew =
    { PERSON($who) ->
        [you] Robaste { FORM($named, "a") }.
       *[other] { $who } robó { FORM($named, "a") }.
    }
gt_told_drew_unseen =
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
gt_told_passed =
    { PERSON($who) ->
        [you] Pasaste: no había nada que robar.
       *[other] { $who } pasó: no había nada que robar.
    }
gt_told_reshuffled = El descarte se barajó y volvió al mazo.
gt_told_mats_reshuffled = Todas las cartas estaban bajo los tapetes, así que con ellas se formó el mazo.
gt_told_discarded =
    { PERSON($who) ->
        [you] Descartaste { FORM($card, "a") }.
       *[other] { $who } descartó { FORM($card, "a") }.
    }
gt_told_moved =
    { PERSON($who) ->
        [you] Fuiste { FORM($place, "to") }.
       *[other] { $who } fue { FORM($place, "to") }.
    }
gt_told_played =
    { PERSON($who) ->
        [you] Jugaste { FORM($named, "a") }.
       *[other] { $who } jugó { FORM($named, "a") }.
    }
gt_told_fizzled = No tuvo efecto: { $reason }.
gt_told_visited =
    { PERSON($who) ->
        [you] Usaste { FORM($place, "the") }.
       *[other] { $who } usó { FORM($place, "the") }.
    }
gt_told_earned =
    { PERSON($who) ->
        [you] Ganaste ${ $money }.
       *[other] { $who } ganó ${ $money }.
    }
gt_told_paid =
    { PERSON($who) ->
        [you] Pagaste ${ $money }.
       *[other] { $who } pagó ${ $money }.
    }
gt_told_gained =
    { PERSON($who) ->
        [you]
            { $bars ->
                [one] Ganaste { $bars } barra.
               *[other] Ganaste { $bars } barras.
            }
       *[other]
            { $bars ->
                [one] { $who } ganó { $bars } barra.
               *[other] { $who } ganó { $bars } barras.
            }
    }
gt_told_threw =
    { PERSON($who, $whom) ->
        [you-other] Se lo lanzaste a { $whom }.
        [other-you] { $who } te lo lanzó a ti.
       *[other-other] { $who } se lo lanzó a { $whom }.
    }
gt_told_treated =
    { PERSON($who, $whom) ->
        [you-other] Elegiste a { $whom } para el regalo.
        [other-you] { $who } te eligió para el regalo.
       *[other-other] { $who } eligió a { $whom } para el regalo.
    }
gt_told_blocked =
    { PERSON($who) ->
        [you] Lo bloqueaste con otro Bombón Bomba.
       *[other] { $who } lo bloqueó con otro Bombón Bomba.
    }
gt_told_returned_none =
    { PERSON($who) ->
        [you] No tenías barras que devolver.
       *[other] { $who } no tenía barras que devolver.
    }
gt_told_returned =
    { PERSON($who) ->
        [you]
            { $bars ->
                [one] Devolviste { $bars } barra.
               *[other] Devolviste { $bars } barras.
            }
       *[other]
            { $bars ->
                [one] { $who } devolvió { $bars } barra.
               *[other] { $who } devolvió { $bars } barras.
            }
    }
gt_told_joined =
    { PERSON($who) ->
        [you]
            { $copies ->
                [one] Te sumaste con { $copies } Gomita Invisible.
               *[other] Te sumaste con { $copies } Gomitas Invisibles.
            }
       *[other]
            { $copies ->
                [one] { $who } se sumó con { $copies } Gomita Invisible.
               *[other] { $who } se sumó con { $copies } Gomitas Invisibles.
            }
    }
gt_told_did_not_join =
    { PERSON($who) ->
        [you] No te sumaste.
       *[other] { $who } no se sumó.
    }
gt_told_gave_nothing =
    { PERSON($who) ->
        [you] No diste nada.
       *[other] { $who } no dio nada.
    }
gt_told_gave =
    { PERSON($who, $whom) ->
        [you-other] Le diste { FORM($card, "a") } a { $whom }.
        [other-you] { $who } te dio { FORM($card, "a") }.
       *[other-other] { $who } le dio { FORM($card, "a") } a { $whom }.
    }
gt_told_gave_unseen =
    { PERSON($who, $whom) ->
        [you-other] Le diste una carta a { $whom }.
        [other-you] { $who } te dio una carta.
       *[other-other] { $who } le dio una carta a { $whom }.
    }
gt_told_snatched =
    { PERSON($who, $whom) ->
        [you-other] Le quitaste { FORM($card, "a") } a { $whom }.
        [other-you] { $who } te quitó { FORM($card, "a") }.
       *[other-other] { $who } le quitó { FORM($card, "a") } a { $whom }.
    }
gt_told_snatched_unseen =
    { PERSON($who, $whom) ->
        [you-other] Le quitaste una carta a { $whom }.
        [other-you] { $who } te quitó una carta.
       *[other-other] { $who } le quitó una carta a { $whom }.
    }
gt_told_stole =
    { PERSON($who, $whom) ->
        [you-other] Te llevaste { FORM($card, "a") } del tapete de { $whom }.
        [other-you] { $who } se llevó { FORM($card, "a") } de tu tapete.
       *[other-other] { $who } se llevó { FORM($card, "a") } del tapete de { $whom }.
    }
gt_told_swept =
    { PERSON($who) ->
        [you] Barriste { FORM($card, "a") }.
       *[other] { $who } barrió { FORM($card, "a") }.
    }
gt_told_tucked =
    { PERSON($who) ->
        [you] Guardaste { FORM($card, "a") } bajo tu tapete.
       *[other] { $who } guardó { FORM($card, "a") } bajo su tapete.
    }
gt_told_took =
    { PERSON($who) ->
        [you] Rescataste { FORM($card, "a") } del descarte.
       *[other] { $who } rescató { FORM($card, "a") } del descarte.
    }
gt_told_free_refill =
    { PERSON($who) ->
        [you] Repusiste gratis tu mano vacía.
       *[other] { $who } repuso gratis su mano vacía.
    }
gt_told_earned_card =
    { PERSON($who) ->
        [you] Ganaste una carta por esas barras.
       *[other] { $who } ganó una carta por esas barras.
    }
gt_told_free_step =
    { PERSON($who) ->
        [you] Diste un paso gratis después de barrer.
       *[other] { $who } dio un paso gratis después de barrer.
    }
gt_told_third_action =
    { PERSON($who) ->
        [you] Hiciste una tercera acción.
       *[other] { $who } hizo una tercera acción.
    }
gt_told_extra_card =
    { PERSON($who) ->
        [you] Quisiste una carta más.
       *[other] { $who } quiso una carta más.
    }
gt_told_met_wonka =
    { PERSON($who) ->
        [you]
            { $bars ->
                [one] Wonka tenía una barra para ti.
               *[other] Wonka tenía { $bars } barras para ti.
            }
       *[other]
            { $bars ->
                [one] Wonka tenía una barra para { $who }.
               *[other] Wonka tenía { $bars } barras para { $who }.
            }
    }
gt_told_rolled = Salió un { $roll } en el dado: Wonka está en { FORM($place, "the") }.
gt_told_last_bar = Esa era la última barra. ¡Hora de abrirlas!
gt_told_ticket =
    { PERSON($who) ->
        [you] ¡Encontraste un Boleto Dorado!
       *[other] ¡{ $who } encontró un Boleto Dorado!
    }
gt_told_shared =
    { PERSON($who, $whom) ->
        [you-other] Le diste un Boleto Dorado a { $whom }.
        [other-you] { $who } te dio un Boleto Dorado.
       *[other-other] { $who } le dio un Boleto Dorado a { $whom }.
    }
gt_told_kept =
    { PERSON($who) ->
        [you] Te quedaste con todos tus boletos.
       *[other] { $who } se quedó con todos sus boletos.
    }
gt_told_won =
    { PERSON($who) ->
        [you] ¡Ganaste una visita a la fábrica!
       *[other] ¡{ $who } ganó una visita a la fábrica!
    }
gt_told_several_won = ¡{ $names } ganaron una visita a la fábrica!
gt_told_won_with_you = ¡Ganaste una visita a la fábrica, junto con { $names }!

## The recap

gt_recap_got =
    { PERSON($who) ->
        [you] Conseguiste { $gains }.
       *[other] { $who } consiguió { $gains }.
    }
gt_recap_joined = Te sumaste con Gomitas.
gt_recap_passed = { $name } pasó.
gt_recap_blew_up =
    { PERSON($whom) ->
        [you] { $name } hizo explotar { $bars } de tus barras.
       *[other]
            { $bars ->
                [one] { $name } hizo explotar { $bars } barra de { $whom }.
               *[other] { $name } hizo explotar { $bars } barras de { $whom }.
            }
    }
gt_recap_blocked =
    { PERSON($whom) ->
        [you] Bloqueaste el Bombón Bomba de { $name }.
       *[other] { $whom } bloqueó el Bombón Bomba de { $name }.
    }
gt_recap_snatched =
    { PERSON($whom) ->
        [you] { $name } te quitó { FORM($named, "a") }.
       *[other] { $name } le quitó { FORM($named, "a") } a { $whom }.
    }
gt_recap_snatched_unseen =
    { PERSON($whom) ->
        [you]
            { $cards ->
                [one] { $name } te quitó una carta.
               *[other] { $name } te quitó { $cards } cartas.
            }
       *[other]
            { $cards ->
                [one] { $name } le quitó una carta a { $whom }.
               *[other] { $name } le quitó { $cards } cartas a { $whom }.
            }
    }
gt_recap_pinched =
    { PERSON($whom) ->
        [you] { $name } se llevó { FORM($named, "a") } de tu tapete.
       *[other] { $name } se llevó { FORM($named, "a") } del tapete de { $whom }.
    }
gt_recap_treated =
    { PERSON($whom) ->
        [you]
            { $bars ->
                [one] { $name } te regaló una barra.
               *[other] { $name } te regaló { $bars } barras.
            }
       *[other]
            { $bars ->
                [one] { $name } le regaló una barra a { $whom }.
               *[other] { $name } le regaló { $bars } barras a { $whom }.
            }
    }
gt_recap_sizzled =
    { PERSON($whom) ->
        [you] { $name } te chamuscó las cartas.
       *[other] { $name } chamuscó las cartas de { $whom }.
    }

### Golden Ticket in play.

## Amounts

gt_amount_bars =
    { $bars ->
        [0] { $bars } barras
        [one] { $bars } barra
       *[other] { $bars } barras
    }
gt_amount_money = ${ $money }
gt_amount_cards =
    { $cards ->
        [0] { $cards } cartas
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
gt_amount_copies = { $card } ×{ $copies }

## What a sweep takes

gt_takes_any = { $cards } cartas quaisquer
gt_takes_mystery = { $cards } cartas de Mistério
gt_takes_any_mystery = uma ou mais cartas de Mistério
gt_takes_sweet = { $cards } cartas de Doçura
gt_takes_sweet_twins = { $cards } cartas de Doçura iguais
gt_takes_some_rowdy = de { $fewest } a { $cards } cartas de Bagunça
gt_takes_different_rowdy = { $cards } cartas de Bagunça diferentes

## The question

gt_prompt_over = A partida acabou
gt_ask_discard =
    { $cards ->
        [one] Escolha { $cards } carta para descartar
       *[other] Escolha { $cards } cartas para descartar
    }
gt_wait_discard =
    { $cards ->
        [one] { $name } vai descartar { $cards } carta
       *[other] { $name } vai descartar { $cards } cartas
    }
gt_ask_first_action = Sua vez: escolha uma carta
gt_ask_first_refill = Sua vez: reponha a mão
gt_ask_first_pass = Sua vez: sem nada para puxar, só dá para passar
gt_wait_first_action = { $name } está jogando
gt_ask_second_action = Mais uma ação: escolha uma carta
gt_ask_second_refill = Mais uma ação: reponha a mão
gt_ask_second_pass = Mais uma ação: sem nada para puxar, passe
gt_wait_second_action = { $name } tem mais uma ação
gt_ask_third_action = Duas Bagunças! Quer uma terceira ação?
gt_wait_third_action = { $name } pode fazer uma terceira ação
gt_ask_corner = Flutue até um canto livre
gt_ask_two_steps = Escolha um local a dois passos, ou fique
gt_ask_next_door = Escolha um local vizinho
gt_ask_anywhere = Escolha qualquer outro local
gt_wait_go = { $name } está escolhendo para onde ir
gt_ask_wander = A varrida rende um passo grátis. Para onde?
gt_wait_wander = { $name } pode dar um passo grátis
gt_ask_aim = Escolha quem devolve { $bars } barras
gt_wait_aim = { $name } vai lançar um Bombom Explosivo
gt_ask_treat = Escolha quem ganha uma barra
gt_wait_treat = { $name } está escolhendo quem ganha uma barra
gt_ask_block = { $name } lançou um Bombom Explosivo em você!
gt_wait_block = { $name } pode bloquear o Bombom Explosivo
gt_ask_sizzle =
    { $cards ->
        [one] Escolha { $cards } carta para o Torrão torrar
       *[other] Escolha { $cards } cartas para o Torrão torrar
    }
gt_wait_sizzle =
    { $cards ->
        [one] { $name } está escolhendo { $cards } carta para o Torrão torrar
       *[other] { $name } está escolhendo { $cards } cartas para o Torrão torrar
    }
gt_ask_join = { $name } jogou Jujubas. Quer participar?
gt_wait_join = { $name } pode participar com Jujubas
gt_ask_give = Dar uma carta para { $name } e ganhar ${ $money }?
gt_wait_give =
    { PERSON($whom) ->
        [you] { $name } pode dar uma carta para você
       *[other] { $name } pode dar uma carta para { $whom }
    }
gt_ask_steal = Escolha uma carta para surrupiar
gt_wait_steal = { $name } está escolhendo uma carta para surrupiar
gt_ask_buy = Quantas barras, a ${ $price } cada?
gt_ask_visit = Usar { FORM($place, "the") }?
gt_wait_visit = { $name } está visitando { FORM($place, "the") }
gt_ask_sweep = Escolha { $takes } para varrer
gt_wait_sweep = { $name } está varrendo { $takes }
gt_ask_tuck =
    { $cards ->
        [one] Escolha { $cards } carta para guardar sob o tapete
       *[other] Escolha { $cards } cartas para guardar sob o tapete
    }
gt_wait_tuck =
    { $cards ->
        [one] { $name } vai guardar { $cards } carta sob o tapete
       *[other] { $name } vai guardar { $cards } cartas sob o tapete
    }
gt_ask_take =
    { $cards ->
        [one] Escolha { $cards } carta do descarte
       *[other] Escolha { $cards } cartas do descarte
    }
gt_wait_take =
    { $cards ->
        [one] { $name } está escolhendo { $cards } carta do descarte
       *[other] { $name } está escolhendo { $cards } cartas do descarte
    }
gt_ask_free_refill = Sua mão está vazia. Quer repor de graça?
gt_wait_free_refill = { $name } pode repor a mão de graça
gt_ask_earned_card = Essas barras rendem uma carta. Quer puxar?
gt_wait_earned_card = { $name } pode puxar uma carta
gt_ask_extra_card = Você pode puxar mais uma carta
gt_wait_extra_card = { $name } pode puxar mais uma carta
gt_ask_share = Você tem um bilhete sobrando! Para quem vai?
gt_wait_share = { $name } pode dar um bilhete que sobrou

## Moves

gt_move_walk = Descartar { $card } e andar até { FORM($place, "the") }
gt_move_play = Jogar { $card }
gt_move_pair = Jogar { $card } ×2
gt_move_pass = Passar
gt_move_refill = Repor a mão
gt_move_stay_at = Ficar { FORM($place, "at") }
gt_move_go = Ir para { FORM($place, "the") }
gt_move_target = Escolher { $name }
gt_move_block = Bloquear
gt_move_join = Participar
gt_move_give = Dar { $card }
gt_move_steal = Surrupiar { $card } de { $name }
gt_move_use = Usar { FORM($place, "the") }
gt_move_buy =
    { $bars ->
        [one] Comprar { $bars } barra
       *[other] Comprar { $bars } barras
    }
gt_move_sweep = Varrer { $card }
gt_move_sweep_these = Varrer estas
gt_move_discard = Descartar { $card }
gt_move_tuck = Guardar { $card }
gt_move_take = Pegar { $card }
gt_move_free_refill = Repor
gt_move_draw = Puxar
gt_move_share = Dar um bilhete para { $name }
gt_move_end_turn = Passar a vez
gt_move_take_hit = Deixar explodir
gt_move_stay = Ficar aqui
gt_move_keep_tickets = Ficar com todos
gt_move_decline = Não quero

## What a move or a place would do

gt_gist_bars =
    { $bars ->
        [0] +{ $bars } barras
        [one] +{ $bars } barra
       *[other] +{ $bars } barras
    }
gt_gist_bars_from_wonka =
    { $bars ->
        [one] +{ $bars } barra do Wonka
       *[other] +{ $bars } barras do Wonka
    }
gt_gist_up_to_bars =
    { $bars ->
        [one] até +{ $bars } barra
       *[other] até +{ $bars } barras
    }
gt_gist_lose_bars =
    { $bars ->
        [0] −{ $bars } barras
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
        [0] { $name } −{ $bars } barras
        [one] { $name } −{ $bars } barra
       *[other] { $name } −{ $bars } barras
    }
gt_gist_money = +${ $money }
gt_gist_pay = −${ $money }
gt_gist_cards =
    { $cards ->
        [0] +{ $cards } cartas
        [one] +{ $cards } carta
       *[other] +{ $cards } cartas
    }
gt_gist_snatch =
    { $cards ->
        [one] fisga { $cards } carta
       *[other] fisga { $cards } cartas
    }
gt_gist_browse = puxa { $cards }, descarta { $shed }
gt_gist_browse_tuck = puxa { $cards }, guarda { $shed }
gt_gist_salvage = pega { $cards } do descarte
gt_gist_nothing_to_draw = nada para puxar
gt_gist_ends_game = encerra a partida
gt_gist_with_wonka = com o Wonka
gt_gist_to_place = até { FORM($place, "the") }
gt_gist_to_place_for = até { FORM($place, "the") }: { $gist }
gt_gist_keep_bars = salva suas barras
gt_gist_pick_corner = escolhe um canto
gt_gist_two_steps = anda dois passos ou fica
gt_gist_pick_place = escolhe o local
gt_gist_aim = rival perde { $bars } barras
gt_gist_treat = dá 1 barra, vai aonde quer
gt_gist_unless_blocked =
    { $bars ->
        [0] −{ $bars } barras, se não bloquear
        [one] −{ $bars } barra, se não bloquear
       *[other] −{ $bars } barras, se não bloquear
    }
gt_gist_you_discard = você descarta
gt_gist_others_discard =
    { $count ->
        [one] { $names } descarta
       *[other] { $names } descartam
    }
gt_gist_steal = surrupia uma carta
gt_gist_sweep = varre { $cards }: { $gist }
gt_gist_then_discard = depois descarta { $cards }
gt_gist_then_tuck = depois guarda { $cards }
gt_gist_nothing = sem efeito: { $reason }

## What a place needs

gt_needs_bar = pede 1 barra
gt_needs_money = pede ${ $price }
gt_needs_cards =
    { $cards ->
        [one] pede { $cards } carta
       *[other] pede { $cards } cartas
    }
gt_needs_sweet =
    { $cards ->
        [one] pede { $cards } Doçura
       *[other] pede { $cards } Doçuras
    }
gt_needs_rowdy =
    { $cards ->
        [one] pede { $cards } Bagunça
       *[other] pede { $cards } Bagunças
    }
gt_needs_mystery =
    { $cards ->
        [one] pede { $cards } Mistério
       *[other] pede { $cards } Mistérios
    }
gt_needs_sweet_pair = pede par de Doçura
gt_needs_different_rowdy = pede { $cards } Bagunças diferentes
gt_needs_discard = descarte vazio
gt_needs_played_card = pede carta jogada
gt_needs_nothing = nada a repor

## Why nothing happens

gt_futile_corners = nenhum canto está livre
gt_futile_nothing_to_draw = não há nada para puxar
gt_futile_mat = faltam cartas sob o tapete
gt_futile_not_last = não é a última carta da mão
gt_futile_small_hands = ninguém tem { $cards } cartas
gt_futile_empty_mats = os outros tapetes estão vazios
gt_futile_mystery = faltam cartas de Mistério sob o tapete
gt_futile_wonka_elsewhere = o Wonka não está aqui
gt_futile_wonka_here = o Wonka já está aqui
gt_futile_condition = a condição não foi cumprida
gt_futile_no_rival_bars = ninguém mais tem barras
gt_futile_rival_no_bars = { $name } não tem barras
gt_futile_no_bars = você não tem barras para perder

## Why a tap does nothing

gt_cannot_here = Você já está aqui. Saia e volte para usar o local de novo.
gt_cannot_far = Longe demais. Um passo vai para cima, para baixo ou para um dos lados.
gt_cannot_walk = Esse local não fica a um passo. Para ir como a carta diz, aperte “Jogar” primeiro.
gt_cannot_refill = Só dá para repor a mão com menos de { $cards } cartas.
gt_cannot_draw = Não há nada para puxar.
gt_cannot_occupied = Já tem alguém lá.
gt_cannot_not_corner = Esse local não é um canto.
gt_cannot_two_steps = Esse local não fica a exatamente dois passos.
gt_cannot_target_self = Tem que ser outra pessoa.
gt_cannot_block = Só um Bombom Explosivo bloqueia outro.
gt_cannot_join = Para participar, é preciso ter uma Jujuba Invisível.
gt_cannot_sweep = Esta varrida pede { $takes }.
gt_cannot_share = { $name } já tem um bilhete.

## What happened

gt_told_began =
    { $tickets ->
        [one] Há um Bilhete Dourado escondido entre { $bars } barras.
       *[other] Há { $tickets } Bilhetes Dourados escondidos entre { $bars } barras.
    }
gt_told_drew =
    { PERSON($who) ->
        [you] Você puxou { FORM($named, "a") }.
       *[other] { $who } puxou { FORM($named, "a") }.
    }
gt_told_drew_unseen =
    { PERSON($who) ->
        [you] { $cards ->
            [one] Você puxou { $cards } carta.
           *[other] Você puxou { $cards } cartas.
        }
       *[other] { $cards ->
            [one] { $who } puxou { $cards } carta.
           *[other] { $who } puxou { $cards } cartas.
        }
    }
gt_told_passed =
    { PERSON($who) ->
        [you] Você passou, sem nada para puxar.
       *[other] { $who } passou, sem nada para puxar.
    }
gt_told_reshuffled = O descarte foi embaralhado no monte.
gt_told_mats_reshuffled = Todas as cartas estavam debaixo dos tapetes, então viraram o novo monte.
gt_told_discarded =
    { PERSON($who) ->
        [you] Você descartou { FORM($card, "a") }.
       *[other] { $who } descartou { FORM($card, "a") }.
    }
gt_told_moved =
    { PERSON($who) ->
        [you] Você foi para { FORM($place, "the") }.
       *[other] { $who } foi para { FORM($place, "the") }.
    }
gt_told_played =
    { PERSON($who) ->
        [you] Você jogou { FORM($named, "a") }.
       *[other] { $who } jogou { FORM($named, "a") }.
    }
gt_told_fizzled = A carta não fez efeito: { $reason }.
gt_told_visited =
    { PERSON($who) ->
        [you] Você usou { FORM($place, "the") }.
       *[other] { $who } usou { FORM($place, "the") }.
    }
gt_told_earned =
    { PERSON($who) ->
        [you] Você ganhou ${ $money }.
       *[other] { $who } ganhou ${ $money }.
    }
gt_told_paid =
    { PERSON($who) ->
        [you] Você pagou ${ $money }.
       *[other] { $who } pagou ${ $money }.
    }
gt_told_gained =
    { PERSON($who) ->
        [you] { $bars ->
            [0] Você ganhou { $bars } barras.
            [one] Você ganhou { $bars } barra.
           *[other] Você ganhou { $bars } barras.
        }
       *[other] { $bars ->
            [0] { $who } ganhou { $bars } barras.
            [one] { $who } ganhou { $bars } barra.
           *[other] { $who } ganhou { $bars } barras.
        }
    }
gt_told_threw =
    { PERSON($who, $whom) ->
        [you-other] Você lançou o Bombom em { $whom }.
        [other-you] { $who } lançou o Bombom em você.
       *[other-other] { $who } lançou o Bombom em { $whom }.
    }
gt_told_treated =
    { PERSON($who, $whom) ->
        [you-other] Você resolveu presentear { $whom }.
        [other-you] { $who } resolveu presentear você.
       *[other-other] { $who } resolveu presentear { $whom }.
    }
gt_told_blocked =
    { PERSON($who) ->
        [you] Você bloqueou com outro Bombom Explosivo.
       *[other] { $who } bloqueou com outro Bombom Explosivo.
    }
gt_told_returned_none =
    { PERSON($who) ->
        [you] Você não tinha barras para devolver.
       *[other] { $who } não tinha barras para devolver.
    }
gt_told_returned =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Você devolveu { $bars } barra.
           *[other] Você devolveu { $bars } barras.
        }
       *[other] { $bars ->
            [one] { $who } devolveu { $bars } barra.
           *[other] { $who } devolveu { $bars } barras.
        }
    }
gt_told_joined =
    { PERSON($who) ->
        [you] { $copies ->
            [one] Você participou com { $copies } Jujuba Invisível.
           *[other] Você participou com { $copies } Jujubas Invisíveis.
        }
       *[other] { $copies ->
            [one] { $who } participou com { $copies } Jujuba Invisível.
           *[other] { $who } participou com { $copies } Jujubas Invisíveis.
        }
    }
gt_told_did_not_join =
    { PERSON($who) ->
        [you] Você não participou.
       *[other] { $who } não participou.
    }
gt_told_gave_nothing =
    { PERSON($who) ->
        [you] Você não deu nada.
       *[other] { $who } não deu nada.
    }
gt_told_gave =
    { PERSON($who, $whom) ->
        [you-other] Você deu { FORM($card, "a") } para { $whom }.
        [other-you] { $who } deu { FORM($card, "a") } para você.
       *[other-other] { $who } deu { FORM($card, "a") } para { $whom }.
    }
gt_told_gave_unseen =
    { PERSON($who, $whom) ->
        [you-other] Você deu uma carta para { $whom }.
        [other-you] { $who } deu uma carta para você.
       *[other-other] { $who } deu uma carta para { $whom }.
    }
gt_told_snatched =
    { PERSON($who, $whom) ->
        [you-other] Você fisgou { FORM($card, "a") } da mão de { $whom }.
        [other-you] { $who } fisgou { FORM($card, "a") } da sua mão.
       *[other-other] { $who } fisgou { FORM($card, "a") } da mão de { $whom }.
    }
gt_told_snatched_unseen =
    { PERSON($who, $whom) ->
        [you-other] Você fisgou uma carta da mão de { $whom }.
        [other-you] { $who } fisgou uma carta da sua mão.
       *[other-other] { $who } fisgou uma carta da mão de { $whom }.
    }
gt_told_stole =
    { PERSON($who, $whom) ->
        [you-other] Você surrupiou { FORM($card, "a") } do tapete de { $whom }.
        [other-you] { $who } surrupiou { FORM($card, "a") } do seu tapete.
       *[other-other] { $who } surrupiou { FORM($card, "a") } do tapete de { $whom }.
    }
gt_told_swept =
    { PERSON($who) ->
        [you] Você varreu { FORM($card, "a") }.
       *[other] { $who } varreu { FORM($card, "a") }.
    }
gt_told_tucked =
    { PERSON($who) ->
        [you] Você guardou { FORM($card, "a") } debaixo do tapete.
       *[other] { $who } guardou { FORM($card, "a") } debaixo do tapete.
    }
gt_told_took =
    { PERSON($who) ->
        [you] Você pegou { FORM($card, "a") } do descarte.
       *[other] { $who } pegou { FORM($card, "a") } do descarte.
    }
gt_told_free_refill =
    { PERSON($who) ->
        [you] Você repôs a mão vazia de graça.
       *[other] { $who } repôs a mão vazia de graça.
    }
gt_told_earned_card =
    { PERSON($who) ->
        [you] Você ganhou uma carta por essas barras.
       *[other] { $who } ganhou uma carta por essas barras.
    }
gt_told_free_step =
    { PERSON($who) ->
        [you] Você deu um passo grátis depois de varrer.
       *[other] { $who } deu um passo grátis depois de varrer.
    }
gt_told_third_action =
    { PERSON($who) ->
        [you] Você fez uma terceira ação.
       *[other] { $who } fez uma terceira ação.
    }
gt_told_extra_card =
    { PERSON($who) ->
        [you] Você quis mais uma carta.
       *[other] { $who } quis mais uma carta.
    }
gt_told_met_wonka =
    { PERSON($who) ->
        [you] { $bars ->
            [one] O Wonka tinha uma barra para você.
           *[other] O Wonka tinha { $bars } barras para você.
        }
       *[other] { $bars ->
            [one] O Wonka tinha uma barra para { $who }.
           *[other] O Wonka tinha { $bars } barras para { $who }.
        }
    }
gt_told_rolled = Deu { $roll } no dado, e o Wonka foi parar { FORM($place, "at") }.
gt_told_last_bar = Essa foi a última barra. Hora de abrir!
gt_told_ticket =
    { PERSON($who) ->
        [you] Você achou um Bilhete Dourado!
       *[other] { $who } achou um Bilhete Dourado!
    }
gt_told_shared =
    { PERSON($who, $whom) ->
        [you-other] Você deu um Bilhete Dourado para { $whom }.
        [other-you] { $who } deu um Bilhete Dourado para você.
       *[other-other] { $who } deu um Bilhete Dourado para { $whom }.
    }
gt_told_kept =
    { PERSON($who) ->
        [you] Você ficou com todos os bilhetes.
       *[other] { $who } ficou com todos os bilhetes.
    }
gt_told_won =
    { PERSON($who) ->
        [you] Você ganhou um passeio pela fábrica!
       *[other] { $who } ganhou um passeio pela fábrica!
    }
gt_told_several_won = { $names } ganharam um passeio pela fábrica!
gt_told_won_with_you = Você ganhou um passeio pela fábrica, com { $names }!

## The recap

gt_recap_got =
    { PERSON($who) ->
        [you] Você ganhou { $gains }.
       *[other] { $who } ganhou { $gains }.
    }
gt_recap_joined = Você participou com Jujubas.
gt_recap_passed = { $name } passou.
gt_recap_blew_up =
    { PERSON($whom) ->
        [you] { $name } explodiu { $bars } das suas barras.
       *[other] { $name } explodiu { $bars } das barras de { $whom }.
    }
gt_recap_blocked =
    { PERSON($whom) ->
        [you] Você bloqueou o Bombom Explosivo de { $name }.
       *[other] { $whom } bloqueou o Bombom Explosivo de { $name }.
    }
gt_recap_snatched =
    { PERSON($whom) ->
        [you] { $name } fisgou { FORM($named, "a") } da sua mão.
       *[other] { $name } fisgou { FORM($named, "a") } de { $whom }.
    }
gt_recap_snatched_unseen =
    { PERSON($whom) ->
        [you] { $cards ->
            [one] { $name } fisgou uma carta da sua mão.
           *[other] { $name } fisgou { $cards } cartas da sua mão.
        }
       *[other] { $cards ->
            [one] { $name } fisgou uma carta de { $whom }.
           *[other] { $name } fisgou { $cards } cartas de { $whom }.
        }
    }
gt_recap_pinched =
    { PERSON($whom) ->
        [you] { $name } surrupiou { FORM($named, "a") } do seu tapete.
       *[other] { $name } surrupiou { FORM($named, "a") } de { $whom }.
    }
gt_recap_treated =
    { PERSON($whom) ->
        [you] { $bars ->
            [one] { $name } deu uma barra para você.
           *[other] { $name } deu { $bars } barras para você.
        }
       *[other] { $bars ->
            [one] { $name } deu uma barra para { $whom }.
           *[other] { $name } deu { $bars } barras para { $whom }.
        }
    }
gt_recap_sizzled =
    { PERSON($whom) ->
        [you] { $name } torrou cartas suas.
       *[other] { $name } torrou cartas de { $whom }.
    }

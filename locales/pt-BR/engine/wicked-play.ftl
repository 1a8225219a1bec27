### Wicked in play.

wk_one_wild = um Curinga

## The question

wk_ask_play = Sua vez: jogue { $cards } cartas
wk_wait_play = { $name } está jogando { $cards } cartas
wk_ask_last_card = Sua vez: jogue a última carta
wk_wait_last_card = { $name } está jogando a última carta
wk_ask_one_more = Jogue mais 1 carta
wk_wait_one_more = { $name } está jogando mais 1 carta
wk_ask_bonus = Escolha um bônus para a equipe
wk_wait_bonus = A equipe está escolhendo um bônus
wk_ask_lose = Escolha qual coleção perder
wk_wait_lose = { $name } está escolhendo qual coleção perder
wk_ask_pick = Escolha uma coleção para perder
wk_wait_pick = A equipe está escolhendo qual coleção perder
wk_ask_trade_early = Escolha uma coleção para trocar mais cedo
wk_wait_trade_early = A equipe pode trocar uma coleção mais cedo
wk_ask_grow =
    { $most ->
        [one] Escolha qual coleção ganha até { $most } carta
       *[other] Escolha qual coleção ganha até { $most } cartas
    }
wk_wait_grow = A equipe pode aumentar uma coleção
wk_ask_trade_extra = Troque uma coleção e ganhe { $magic } de magia a mais
wk_wait_trade_extra = A equipe pode trocar uma coleção por { $magic } de magia a mais
wk_ask_trim =
    { $cards ->
        [one] Escolha qual coleção perde { $cards } carta
       *[other] Escolha qual coleção perde { $cards } cartas
    }
wk_wait_trim_own =
    { $cards ->
        [one] { $name } está escolhendo qual coleção perde { $cards } carta
       *[other] { $name } está escolhendo qual coleção perde { $cards } cartas
    }
wk_wait_trim =
    { $cards ->
        [one] A equipe está escolhendo qual coleção perde { $cards } carta
       *[other] A equipe está escolhendo qual coleção perde { $cards } cartas
    }
wk_ask_move =
    { $count ->
        [one] Escolha de qual coleção mover uma carta
       *[other] Escolha de qual coleção mover uma carta (restam { $count })
    }
wk_wait_move = A equipe está escolhendo de qual coleção mover uma carta
wk_ask_swap = Escolha uma coleção para dar ou trocar de lugar
wk_wait_swap = A equipe pode dar uma coleção ou trocá-la de lugar
wk_ask_discard =
    { $cards ->
        [one] Escolha { $cards } carta para descartar
       *[other] Escolha { $cards } cartas para descartar
    }
wk_wait_discard =
    { $cards ->
        [one] A equipe está escolhendo { $cards } carta para descartar
       *[other] A equipe está escolhendo { $cards } cartas para descartar
    }
wk_ask_send =
    { $cards ->
        [one] Escolha { $cards } carta para a Cidade das Esmeraldas
       *[other] Escolha { $cards } cartas para a Cidade das Esmeraldas
    }
wk_wait_send =
    { $cards ->
        [one] A equipe vai mandar { $cards } carta para a Cidade das Esmeraldas
       *[other] A equipe vai mandar { $cards } cartas para a Cidade das Esmeraldas
    }
wk_ask_by_hand = Faça manualmente o que a carta diz
wk_wait_by_hand = A equipe está aplicando uma carta manualmente
wk_prompt_lost = Desta vez, o Mágico venceu

## What a bot says

wk_last_call = { $name } vai encher a cidade. Quer trocar uma coleção antes?
wk_cue_page = { $name } está esperando você virar a página. Toque no livro!
wk_excuse_only_card = Desculpe, só sobrou essa carta.
wk_excuse_too_dear = Desculpe! Deixar { $card } sairia caro demais para nós.
wk_excuse_nothing_fits = Nada serve nas minhas coleções, então vou encher a cidade.

## A set or an area. Each is feminine and has no article: the sentence around it writes a, na or da.

wk_set_of =
    { PERSON($owner) ->
        [you] { $size ->
            [one] sua coleção “{ $story }” ({ $size } carta)
           *[other] sua coleção “{ $story }” ({ $size } cartas)
        }
       *[other] { $size ->
            [one] coleção “{ $story }” de { $owner } ({ $size } carta)
           *[other] coleção “{ $story }” de { $owner } ({ $size } cartas)
        }
    }
    .kind = phrase
wk_some_set_of =
    { PERSON($owner) ->
        [you] sua coleção
       *[other] coleção de { $owner }
    }
wk_area_of =
    { PERSON($owner) ->
        [you] sua área { $area }
       *[other] área { $area } de { $owner }
    }

## Moves

wk_move_start = Começar uma coleção com { $card }
wk_move_add_same =
    { PERSON($owner) ->
        [you] { $size ->
            [one] Pôr { $card } na sua coleção ({ $size } carta)
           *[other] Pôr { $card } na sua coleção ({ $size } cartas)
        }
       *[other] { $size ->
            [one] Pôr { $card } na coleção de { $owner } ({ $size } carta)
           *[other] Pôr { $card } na coleção de { $owner } ({ $size } cartas)
        }
    }
# Here and in trade, lose and grow, a hint may give a story's bare name as $set.
wk_move_add =
    { FORM($set, "kind") ->
        [phrase] Pôr { $card } na { $set }
       *[other] Pôr { $card } na coleção { $set }
    }
wk_move_city = Mandar { $card } para a Cidade das Esmeraldas
wk_move_trade =
    { FORM($set, "kind") ->
        [phrase] Trocar a { $set }
       *[other] Trocar a coleção { $set }
    }
wk_move_trade_early = Trocar mais cedo a { $set }
wk_move_complete = Completar o capítulo { $chapter }
wk_move_lose =
    { FORM($set, "kind") ->
        [phrase] Perder a { $set }
       *[other] Perder a coleção { $set }
    }
wk_move_grow =
    { FORM($set, "kind") ->
        [phrase] Aumentar a { $set }
       *[other] Aumentar a coleção { $set }
    }
wk_move_trim = Diminuir a { $set }
wk_move_discard = Descartar { $card }
wk_move_set = Mover a { $set } para a { $target }
wk_move_swap = Trocar a { $set } de lugar com a { $target }
wk_move_card = Mover { $card } da { $set } para a { $target }
wk_move_done = Pronto
wk_move_decline = Não quero

## What a move would do

wk_gist_wilds =
    { $count ->
        [one] { $count } Curinga
       *[other] { $count } Curingas
    }
wk_gist_progress = { $size } de { $next }
wk_gist_worth = vale { $magic } de magia
wk_gist_fills = ocupa { $filled } de { $spaces }
wk_gist_magic = +{ $magic } magia
wk_gist_lose_magic = −{ $magic } magia
wk_gist_uses_pardon = usa um perdão
wk_gist_pardon = +1 perdão
wk_gist_wizard_on = Mágico +{ $steps }
wk_gist_wizard_back = Mágico −{ $steps }
wk_gist_clears =
    { $cards ->
        [0] tira { $cards } cartas
        [one] tira { $cards } carta
       *[other] tira { $cards } cartas
    }
wk_gist_sets_move = as coleções rodam
wk_gist_new_cards =
    { $cards ->
        [0] { $cards } cartas novas
        [one] { $cards } carta nova
       *[other] { $cards } cartas novas
    }
wk_gist_draws =
    { $cards ->
        [0] puxa { $cards } cartas
        [one] puxa { $cards } carta
       *[other] puxa { $cards } cartas
    }
wk_gist_returned =
    { $cards ->
        [one] { $cards } carta volta para a mão
       *[other] { $cards } cartas voltam para a mão
    }
wk_gist_plays =
    { $count ->
        [one] +{ $count } jogada
       *[other] +{ $count } jogadas
    }
wk_gist_grows =
    { $cards ->
        [one] +{ $cards } carta: { $gist }
       *[other] +{ $cards } cartas: { $gist }
    }
wk_gist_wins = vence a partida!
wk_gist_loses_sets =
    { $sets ->
        [one] perde { $sets } coleção
       *[other] perde { $sets } coleções
    }
wk_gist_loses_cards =
    { $cards ->
        [one] perde { $cards } carta
       *[other] perde { $cards } cartas
    }
wk_gist_sets_gain =
    { $cards ->
        [one] coleções ganham { $cards } carta
       *[other] coleções ganham { $cards } cartas
    }
wk_gist_discards =
    { $cards ->
        [one] descarta { $cards } carta
       *[other] descarta { $cards } cartas
    }
wk_gist_city_gains =
    { $cards ->
        [one] a cidade ganha { $cards } carta
       *[other] a cidade ganha { $cards } cartas
    }
wk_gist_wizard_card = carta do Mágico
wk_gist_could_trade =
    { $sets ->
        [one] dá para trocar { $sets } coleção
       *[other] dá para trocar { $sets } coleções
    }
wk_gist_could_grow =
    { $sets ->
        [one] { $sets } coleção pode crescer
       *[other] { $sets } coleções podem crescer
    }
wk_gist_choice_of_losses = escolhe qual coleção perder
wk_gist_by_hand = efeito manual
wk_gist_choice = pede uma escolha
wk_gist_nothing = sem efeito

wk_warning_city = Isto enche a cidade: o Mágico anda, e uma carta do Mágico é virada.
wk_warning_supply = Vocês só podem ter { $magic } de magia, então perderiam { $wasted }.

## Why an effect does nothing

wk_futile_no_magic = não há magia para perder
wk_futile_no_small_set = nenhuma coleção está abaixo do primeiro quadrinho
wk_futile_no_ready_set = nenhuma coleção chegou ao primeiro quadrinho
wk_futile_first_space = o Mágico está na primeira casa
wk_futile_wizard_deck = o monte do Mágico acabou
wk_futile_no_own_set = quem está na vez não tem coleção
wk_futile_no_stamp = nenhuma coleção tem carimbo
wk_futile_no_wild = nenhuma coleção tem Curinga
wk_futile_no_discards = o descarte não tem a história de nenhuma coleção
wk_futile_no_fit = nenhuma carta das coleções serve em outra área
wk_futile_empty_hand = a mão está vazia
wk_futile_empty_deck = não há carta para puxar
wk_futile_plays = não cabem mais jogadas nesta vez
wk_futile_empty_city = a cidade está vazia
wk_futile_no_set = ninguém tem coleção

## Why a tap does nothing

wk_cannot_afford = Este capítulo custa { $cost } de magia, e vocês têm { $magic }.
wk_cannot_city = Nesta mesa, a cidade só vale quando nenhuma carta serve no seu tabuleiro.
wk_cannot_other_board = As cartas vão para o seu tabuleiro ou para a cidade.
wk_cannot_other_story = Nessa coleção só entram cartas “{ $story }” e Curingas.
wk_cannot_trade_wilds = Uma coleção só de Curingas não pode ser trocada.
wk_cannot_trade_yet =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] Falta { $cards } carta para você poder trocar essa coleção.
           *[other] Faltam { $cards } cartas para você poder trocar essa coleção.
        }
       *[other] { $cards ->
            [one] Falta { $cards } carta para { $owner } poder trocar essa coleção.
           *[other] Faltam { $cards } cartas para { $owner } poder trocar essa coleção.
        }
    }
wk_cannot_trade_early = Essa coleção já chegou ao primeiro quadrinho.
wk_cannot_trade_extra = Essa coleção ainda não chegou ao primeiro quadrinho.
wk_cannot_grow = Não há cartas dessa história no descarte.
wk_cannot_not_largest = Essa coleção não é uma das maiores.
wk_cannot_not_smallest = Essa coleção não é uma das menores.
wk_cannot_other_owner =
    { PERSON($owner) ->
        [you] Tem que ser uma das suas coleções.
       *[other] Tem que ser uma das coleções de { $owner }.
    }
wk_cannot_fit_anywhere = Nenhuma carta dessa coleção serve em outra área.
wk_cannot_same_player = A coleção tem que ir para outra pessoa.
wk_cannot_fit = Nenhuma carta da coleção escolhida serve nessa outra.

## What happened

wk_told_began = O livro se abriu.
wk_told_round =
    { PERSON($who) ->
        [you] Você começou uma nova rodada.
       *[other] { $who } começou uma nova rodada.
    }
wk_told_drew_one =
    { PERSON($who) ->
        [you] Você puxou { $card }.
       *[other] { $who } puxou { $card }.
    }
wk_told_drew =
    { PERSON($who) ->
        [you] Você puxou { $cards } cartas.
       *[other] { $who } puxou { $cards } cartas.
    }
wk_told_reshuffled = O descarte foi embaralhado e virou um novo monte.
wk_told_started =
    { PERSON($who) ->
        [you] Você começou uma coleção com { $card }.
       *[other] { $who } começou uma coleção com { $card }.
    }
wk_told_added_wild =
    { PERSON($who) ->
        [you] Você pôs um Curinga na coleção “{ $story }”, que ficou com { $size }.
       *[other] { $who } pôs um Curinga na coleção “{ $story }”, que ficou com { $size }.
    }
wk_told_added =
    { PERSON($who) ->
        [you] Você pôs { $card } em uma coleção, que ficou com { $size }.
       *[other] { $who } pôs { $card } em uma coleção, que ficou com { $size }.
    }
wk_told_sent =
    { PERSON($who) ->
        [you] Você mandou { $card } para a Cidade das Esmeraldas ({ $filled } de { $spaces }).
       *[other] { $who } mandou { $card } para a Cidade das Esmeraldas ({ $filled } de { $spaces }).
    }
wk_told_traded_own =
    { PERSON($who) ->
        [you] { $size ->
            [one] Você trocou a sua coleção “{ $story }” ({ $size } carta) por { $magic } de magia.
           *[other] Você trocou a sua coleção “{ $story }” ({ $size } cartas) por { $magic } de magia.
        }
       *[other] { $size ->
            [one] { $who } trocou a própria coleção “{ $story }” ({ $size } carta) por { $magic } de magia.
           *[other] { $who } trocou a própria coleção “{ $story }” ({ $size } cartas) por { $magic } de magia.
        }
    }
wk_told_traded =
    { PERSON($who, $owner) ->
        [you-other] { $size ->
            [one] Você trocou a coleção “{ $story }” de { $owner } ({ $size } carta) por { $magic } de magia.
           *[other] Você trocou a coleção “{ $story }” de { $owner } ({ $size } cartas) por { $magic } de magia.
        }
        [other-you] { $size ->
            [one] { $who } trocou a sua coleção “{ $story }” ({ $size } carta) por { $magic } de magia.
           *[other] { $who } trocou a sua coleção “{ $story }” ({ $size } cartas) por { $magic } de magia.
        }
       *[other-other] { $size ->
            [one] { $who } trocou a coleção “{ $story }” de { $owner } ({ $size } carta) por { $magic } de magia.
           *[other] { $who } trocou a coleção “{ $story }” de { $owner } ({ $size } cartas) por { $magic } de magia.
        }
    }
wk_told_colour_bonus = Isso inclui o bônus de cor.
wk_told_stamped = A coleção tinha carimbo.
wk_told_overflow = Faltou espaço para mais { $wasted } de magia.
wk_told_pardoned = Um perdão impediu que o carimbo fizesse o Mágico andar.
wk_told_wizard_city =
    { $steps ->
        [one] A cidade cheia fez o Mágico avançar: falta { $steps } passo.
       *[other] A cidade cheia fez o Mágico avançar: faltam { $steps } passos.
    }
wk_told_wizard_stamp =
    { $steps ->
        [one] O carimbo fez o Mágico avançar: falta { $steps } passo.
       *[other] O carimbo fez o Mágico avançar: faltam { $steps } passos.
    }
wk_told_wizard_on =
    { $steps ->
        [one] O Mágico avançou: falta { $steps } passo.
       *[other] O Mágico avançou: faltam { $steps } passos.
    }
wk_told_wizard_back =
    { $steps ->
        [one] O Mágico recuou: falta { $steps } passo.
       *[other] O Mágico recuou: faltam { $steps } passos.
    }
wk_told_wizard_city_end = A cidade cheia fez o Mágico avançar.
wk_told_wizard_stamp_end = O carimbo fez o Mágico avançar.
wk_told_wizard_on_end = O Mágico avançou.
wk_told_wizard_card = Carta do Mágico, “{ $title }”: { $text }
wk_told_city_cleared = A Cidade das Esmeraldas foi esvaziada.
wk_told_completed =
    { PERSON($who) ->
        [you] Você completou o capítulo { $chapter }, “{ $title }”, por { $cost } de magia.
       *[other] { $who } completou o capítulo { $chapter }, “{ $title }”, por { $cost } de magia.
    }
wk_told_bonus =
    { PERSON($who) ->
        [you] Você escolheu um bônus: { $text }
       *[other] { $who } escolheu um bônus: { $text }
    }
wk_told_gained = A equipe ganhou { $magic } de magia.
wk_told_lost_magic = A equipe perdeu { $magic } de magia.
wk_told_lost_set =
    { PERSON($who) ->
        [you] { $size ->
            [one] Você perdeu a coleção “{ $story }” ({ $size } carta).
           *[other] Você perdeu a coleção “{ $story }” ({ $size } cartas).
        }
       *[other] { $size ->
            [one] { $who } perdeu a coleção “{ $story }” ({ $size } carta).
           *[other] { $who } perdeu a coleção “{ $story }” ({ $size } cartas).
        }
    }
wk_told_trimmed =
    { PERSON($who) ->
        [you] Uma coleção sua perdeu { $card }.
       *[other] Uma coleção de { $who } perdeu { $card }.
    }
wk_told_sets_passed = Cada pessoa passou as coleções para quem joga depois.
wk_told_sets_passed_back = Cada pessoa passou as coleções para quem joga antes.
wk_told_new_hand = A mão inteira foi descartada.
wk_told_pardon = A equipe ganhou um perdão para um carimbo.
wk_told_grew =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] A sua coleção “{ $story }” ganhou { $cards } carta do descarte.
           *[other] A sua coleção “{ $story }” ganhou { $cards } cartas do descarte.
        }
       *[other] { $cards ->
            [one] A coleção “{ $story }” de { $owner } ganhou { $cards } carta do descarte.
           *[other] A coleção “{ $story }” de { $owner } ganhou { $cards } cartas do descarte.
        }
    }
wk_told_moved_to_empty = A equipe moveu { $card } da { $set } para a { $target }.
wk_told_moved = A equipe moveu { $card } da { $set } para a { $target }, que ficou com { $size }.
wk_told_moved_set = A equipe moveu a { $set } para a { $target }.
wk_told_swapped = A equipe trocou a { $set } de lugar com a { $target }.
wk_told_discarded = Da mão, saiu { $card } para o descarte.
wk_told_extra_plays =
    { PERSON($who) ->
        [you] { $count ->
            [one] Você ganhou { $count } jogada extra nesta vez.
           *[other] Você ganhou { $count } jogadas extras nesta vez.
        }
       *[other] { $count ->
            [one] { $who } ganhou { $count } jogada extra nesta vez.
           *[other] { $who } ganhou { $count } jogadas extras nesta vez.
        }
    }
wk_told_dealt_to_city = Do monte, saiu { $card } para a Cidade das Esmeraldas ({ $filled } de { $spaces }).
wk_told_left_city = A Cidade das Esmeraldas perdeu { $card }.
wk_told_city_returned =
    { $cards ->
        [one] A mão recuperou { $cards } carta da Cidade das Esmeraldas.
       *[other] A mão recuperou { $cards } cartas da Cidade das Esmeraldas.
    }
wk_told_applied = Efeito manual: { $text }
wk_told_by_hand = Era só isso que a carta pedia.
wk_told_by_hand_skipped = A carta tem efeito manual e foi pulada.
wk_told_fizzled = Nada aconteceu: { $reason }.
wk_told_declined = A equipe deixou essa chance passar.
wk_told_won = A história foi contada. Todo mundo venceu!
wk_told_out_of_cards = Não sobrou nenhuma carta para puxar. Vocês perderam a partida.
wk_told_lost = O Mágico chegou ao fim da trilha. Vocês perderam a partida.

## The recap

wk_recap_chapters =
    { PERSON($who) ->
        [you] { $count ->
            [one] Você completou o capítulo { $numbers }.
           *[other] Você completou os capítulos { $numbers }.
        }
       *[other] { $count ->
            [one] { $who } completou o capítulo { $numbers }.
           *[other] { $who } completou os capítulos { $numbers }.
        }
    }
wk_recap_traded_own =
    { PERSON($who) ->
        [you] { $sets ->
            [one] Você trocou uma coleção por { $magic } de magia.
           *[other] Você trocou { $sets } coleções por { $magic } de magia.
        }
       *[other] { $sets ->
            [one] { $who } trocou uma coleção por { $magic } de magia.
           *[other] { $who } trocou { $sets } coleções por { $magic } de magia.
        }
    }
wk_recap_traded =
    { PERSON($who, $owner) ->
        [you-other] { $sets ->
            [one] Você trocou uma coleção de { $owner } por { $magic } de magia.
           *[other] Você trocou { $sets } coleções de { $owner } por { $magic } de magia.
        }
        [other-you] { $sets ->
            [one] { $who } trocou uma coleção sua por { $magic } de magia.
           *[other] { $who } trocou { $sets } coleções suas por { $magic } de magia.
        }
       *[other-other] { $sets ->
            [one] { $who } trocou uma coleção de { $owner } por { $magic } de magia.
           *[other] { $who } trocou { $sets } coleções de { $owner } por { $magic } de magia.
        }
    }
wk_recap_grown =
    { $cards ->
        [one] Você ganhou { $cards } carta do descarte.
       *[other] Você ganhou { $cards } cartas do descarte.
    }
wk_recap_sent_one =
    { PERSON($who) ->
        [you] Você mandou { $card } para a cidade.
       *[other] { $who } mandou { $card } para a cidade.
    }
wk_recap_sent =
    { PERSON($who) ->
        [you] Você mandou { $cards } cartas para a cidade.
       *[other] { $who } mandou { $cards } cartas para a cidade.
    }
wk_recap_collected_named =
    { PERSON($who) ->
        [you] Você baixou { $named }.
       *[other] { $who } baixou { $named }.
    }
wk_recap_collected_pair =
    { PERSON($who) ->
        [you] Você baixou { $card } ×2.
       *[other] { $who } baixou { $card } ×2.
    }
wk_recap_collected =
    { PERSON($who) ->
        [you] Você baixou { $cards } cartas.
       *[other] { $who } baixou { $cards } cartas.
    }
wk_recap_took_set =
    { PERSON($owner) ->
        [you] O Mágico levou a sua coleção “{ $story }”.
       *[other] O Mágico levou a coleção “{ $story }” de { $owner }.
    }
wk_recap_took_sets =
    { PERSON($owner) ->
        [you] O Mágico levou { $sets } coleções suas.
       *[other] O Mágico levou { $sets } coleções de { $owner }.
    }
wk_recap_trimmed =
    { PERSON($owner) ->
        [you] O Mágico diminuiu as suas coleções.
       *[other] O Mágico diminuiu as coleções de { $owner }.
    }
wk_recap_passed_sets = O Mágico passou todas as coleções adiante.
wk_recap_took_magic = O Mágico levou { $magic } de magia.
wk_recap_new_hand = O Mágico mandou as cartas da mão pelos ares.
wk_recap_gave_magic = O Mágico deu { $magic } de magia à equipe.
wk_recap_moved =
    { $steps ->
        [0] O Mágico andou: faltam { $steps } passos.
        [one] O Mágico andou: falta { $steps } passo.
       *[other] O Mágico andou: faltam { $steps } passos.
    }
wk_recap_moved_for_stamp =
    { $steps ->
        [0] O Mágico andou por causa de um carimbo: faltam { $steps } passos.
        [one] O Mágico andou por causa de um carimbo: falta { $steps } passo.
       *[other] O Mágico andou por causa de um carimbo: faltam { $steps } passos.
    }

### Why one move in Wicked beats another.

## The verdict

wk_why_beats = É melhor que { $other }.
wk_why_close = É um pouco melhor que { $other }.
wk_why_even = Dá quase no mesmo que { $other }, então tanto faz.
wk_why_unclear = Não vejo um motivo simples, mas, pensando lá na frente, isso dá mais certo que { $other }.
wk_why_wins = Assim a equipe pode completar o último capítulo e vencer agora mesmo.
wk_why_wins_later = Assim dá para vencer com o Mágico mais atrás, mas { $other } permite vencer agora mesmo.

## The other move

wk_why_other_bonus = o outro bônus
wk_why_other_move = “{ $label }”
wk_why_move_add = Pôr { $card } na própria coleção
wk_why_move_add_to_wilds = Pôr { $card } na coleção de Curingas

## The Wizard and the city

wk_why_loses = Do outro jeito, vejo a equipe perdendo nesta vez.
wk_why_no_summons = Assim a cidade não enche nesta vez, e nenhuma carta do Mágico é virada.
wk_why_wizard_first = Assim a carta do Mágico é virada primeiro, e a próxima é jogada já sabendo o que aconteceu.
wk_why_wizard = Assim o Mágico termina a vez na casa { $ours }, e não na { $theirs }.
wk_why_wizard_back =
    { $steps ->
        [one] Assim o Mágico volta { $steps } casa antes.
       *[other] Assim o Mágico volta { $steps } casas antes.
    }
wk_why_city =
    { $ours ->
        [0] Assim a cidade fica vazia, e o Mágico demora mais para andar.
        [one] Assim a cidade fica com { $ours } carta em vez de { $theirs }, e o Mágico demora mais para andar.
       *[other] Assim a cidade fica com { $ours } cartas em vez de { $theirs }, e o Mágico demora mais para andar.
    }
wk_why_pardon = Assim a equipe tem um perdão de reserva: um carimbo não fará o Mágico andar.

## Magic and chapters

wk_why_magic = Assim a equipe ganha { $magic } de magia a mais.
wk_why_set_worth = No fim da vez, dá para trocar a coleção “{ $card }” por { $ours } de magia, em vez de { $theirs }.
wk_why_worth = Assim a equipe tem { $magic } de magia a mais, contando as coleções prontas para trocar.
wk_why_safe = Vem aí uma carta do Mágico, e ela não estraga uma coleção já trocada.
wk_why_makes_room = Trocar abre espaço para { $card }, e menos cartas vão para a cidade.
wk_why_chapter = Assim o capítulo { $chapter } fica completo nesta vez.
wk_why_saves_clearing = O capítulo { $chapter } pode esvaziar a cidade, então vale esperar até não haver outro jeito de ela não encher.
wk_why_saves_rescue = O capítulo { $chapter } pode fechar uma coleção pequena, então vale esperar até faltar espaço num tabuleiro.
wk_why_saves_choice = O capítulo { $chapter } pode esperar, e depois fica mais claro qual bônus a equipe quer.

## The hand

wk_why_wild = Assim sobra um Curinga, que serve em qualquer coleção.
wk_why_left_for = Assim a carta “{ $card }” fica na mão para a { $set }.
wk_why_matches =
    { $ours ->
        [one] Assim sobra na mão { $ours } carta que serve em alguma coleção nesta rodada, em vez de { $theirs }.
       *[other] Assim sobram na mão { $ours } cartas que servem em alguma coleção nesta rodada, em vez de { $theirs }.
    }

## The sets

wk_why_nearer =
    { $cards ->
        [one] No fim da vez, só falta { $cards } carta para a coleção “{ $card }” valer { $magic } de magia.
       *[other] No fim da vez, faltam { $cards } cartas para a coleção “{ $card }” valer { $magic } de magia.
    }
wk_why_grows_on =
    { $cards ->
        [one] Assim a coleção “{ $card }” pode continuar crescendo: com mais { $cards } carta, vale { $magic } de magia.
       *[other] Assim a coleção “{ $card }” pode continuar crescendo: com mais { $cards } cartas, vale { $magic } de magia.
    }
wk_why_room = Assim sobra uma área livre para uma coleção melhor.
wk_why_colour = Assim a coleção “{ $card }” fica num tabuleiro da mesma cor, e rende { $magic } de magia a mais.
wk_why_no_stamp = Assim a equipe escolhe “{ $card }” em vez de “{ $rival }”, cujo carimbo faz o Mágico andar.
wk_why_commoner = Assim a equipe escolhe “{ $card }”, com { $ours } no monte, em vez de “{ $rival }”, com { $theirs }.

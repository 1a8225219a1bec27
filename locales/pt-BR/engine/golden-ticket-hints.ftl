### Why one move in Golden Ticket beats another.

## The verdict

gt_why_beats = É melhor que “{ $other }”.
gt_why_patient = Você termina esta vez com menos barras, mas é melhor que “{ $other }”.
gt_why_close = É um pouco melhor que “{ $other }”.
gt_why_sweep_on = É melhor que parar agora.
gt_why_same_sweep = { $card } e { $rival } valem o mesmo nesta varrida, então tanto faz.
gt_why_last_bars =
    { $bars ->
        [one] Assim você pode pegar a última barra nesta vez, antes de todo mundo.
       *[other] Assim você pode pegar as últimas { $bars } barras nesta vez, antes de todo mundo.
    }
gt_why_even = “{ $other }” dá quase no mesmo, então tanto faz.
gt_why_unclear = Não vejo um motivo simples, mas, pensando lá na frente, isso dá mais certo que “{ $other }”.

## Bars

gt_why_wonka = Wonka
gt_why_bars =
    { $ours ->
        [one] Assim você garante { $ours } barra nesta vez ({ $sources }), e não { $theirs }.
       *[other] Assim você garante { $ours } barras nesta vez ({ $sources }), e não { $theirs }.
    }
gt_why_next_turn =
    { $ours ->
        [one] Assim você prepara { $ours } barra para a próxima vez ({ $sources }), e não { $theirs }.
       *[other] Assim você prepara { $ours } barras para a próxima vez ({ $sources }), e não { $theirs }.
    }
gt_why_two_turns =
    { $ours ->
        [one] Assim você pode juntar { $ours } barra nesta vez e na próxima ({ $sources }), e não { $theirs }.
       *[other] Assim você pode juntar { $ours } barras nesta vez e na próxima ({ $sources }), e não { $theirs }.
    }

## Money and cards

gt_why_money = Assim você fica com ${ $ours } para gastar, em vez de ${ $theirs }.
gt_why_cards =
    { $ours ->
        [one] Assim você fica com { $ours } carta na mão, em vez de { $theirs }.
       *[other] Assim você fica com { $ours } cartas na mão, em vez de { $theirs }.
    }
gt_why_draws =
    { $ours ->
        [one] Assim você ganha { $ours } carta nova, em vez de { $theirs }.
       *[other] Assim você ganha { $ours } cartas novas, em vez de { $theirs }.
    }
gt_why_draws_first =
    { $ours ->
        [one] Assim você vê { $ours } carta nova antes de escolher a próxima ação.
       *[other] Assim você vê { $ours } cartas novas antes de escolher a próxima ação.
    }

## A card for later

gt_why_keeps_bars =
    { $bars ->
        [one] Assim você fica com { FORM($card, "a") }, que pode render { $bars } barra depois.
       *[other] Assim você fica com { FORM($card, "a") }, que pode render { $bars } barras depois.
    }
gt_why_keeps_money = Assim você fica com { FORM($card, "a") }, que pode render ${ $money } depois.
gt_why_keeps_cards =
    { $cards ->
        [one] Assim você fica com { FORM($card, "a") } para puxar { $cards } carta depois.
       *[other] Assim você fica com { FORM($card, "a") } para puxar { $cards } cartas depois.
    }
gt_why_keeps_pair = Assim você fica com { $card } ×2, e jogar um par gasta uma ação só.
gt_why_keeps_block = Assim você fica com { FORM($card, "a") } para lançar ou bloquear depois.
gt_why_keeps_wonka = Assim você fica com { FORM($card, "a") } para ir direto até o Wonka depois.
gt_why_keeps_corner = Assim você fica com { FORM($card, "a") } para flutuar depois até um canto.
gt_why_keeps_two_steps = Assim você fica com { FORM($card, "a") } para andar dois passos ou repetir um local depois.
gt_why_keeps_anywhere = Assim você fica com { FORM($card, "a") } para ir depois a qualquer local.
gt_why_keeps_step = Assim você fica com { FORM($card, "a") } para depois: dá um passo, e a carta ainda vai para o seu tapete.
gt_why_keeps_join = Assim você fica com { FORM($card, "a") } e pode participar de graça quando alguém baixar uma.
gt_why_keeps_pinch = Assim você fica com { FORM($card, "a") } para surrupiar depois uma carta boa que alguém já jogou.
gt_why_keeps_sweep = Assim você fica com { FORM($card, "a") } para depois: uma vez jogada, a carta pode ser varrida para ganhar barras.

## The town

gt_why_explodes =
    { $bars ->
        [one] Assim você lança { FORM($card, "a") }, e { $name } tem que bloquear ou devolver { $bars } barra.
       *[other] Assim você lança { FORM($card, "a") }, e { $name } tem que bloquear ou devolver { $bars } barras.
    }
gt_why_no_treat = Assim { $name } não ganha barra de graça.
gt_why_sweep =
    { $ours ->
        [one] Assim você termina a vez com { $ours } carta para uma varrida { FORM($place, "at") }, em vez de { $theirs }.
       *[other] Assim você termina a vez com { $ours } cartas para uma varrida { FORM($place, "at") }, em vez de { $theirs }.
    }
gt_why_near_wonka =
    { $ours ->
        [0] { $theirs ->
            [one] Assim você termina a vez junto do Wonka, e não a { $theirs } passo dele.
           *[other] Assim você termina a vez junto do Wonka, e não a { $theirs } passos dele.
        }
        [one] Assim você termina a { $ours } passo do Wonka, e não a { $theirs }.
       *[other] Assim você termina a { $ours } passos do Wonka, e não a { $theirs }.
    }

## Answers that need no verdict

gt_why_block =
    { $bars ->
        [one] Se deixar explodir, você perde { $bars } barra.
       *[other] Se deixar explodir, você perde { $bars } barras.
    }
gt_why_nothing_to_block = Você não tem barras para perder, então não precisa bloquear.
gt_why_join =
    { $bars ->
        [0] Você ganha { $bars } barras agora, sem gastar uma ação da sua vez.
        [one] Você ganha { $bars } barra agora, sem gastar uma ação da sua vez.
       *[other] Você ganha { $bars } barras agora, sem gastar uma ação da sua vez.
    }
gt_why_free_draw = Puxar agora é de graça e não gasta ação. Aproveite!
gt_why_share = Um bilhete basta para vencer, e com o que sobrou { $name } vence também.
gt_why_level =
    { $bars ->
        [0] { $name } e { $rival } não têm barras, então tanto faz.
        [one] { $name } e { $rival } têm { $bars } barra cada, então tanto faz.
       *[other] { $name } e { $rival } têm { $bars } barras cada, então tanto faz.
    }
gt_why_aim =
    { $ours ->
        [one] { $name } tem { $ours } barra e { $rival } tem { $theirs }, então atrapalhe quem tem mais.
       *[other] { $name } tem { $ours } barras e { $rival } tem { $theirs }, então atrapalhe quem tem mais.
    }
gt_why_treat =
    { $ours ->
        [0] { $name } tem { $ours } barras e { $rival } tem { $theirs }, então presenteie quem tem menos.
        [one] { $name } tem { $ours } barra e { $rival } tem { $theirs }, então presenteie quem tem menos.
       *[other] { $name } tem { $ours } barras e { $rival } tem { $theirs }, então presenteie quem tem menos.
    }

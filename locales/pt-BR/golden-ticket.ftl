### The Golden Ticket Game: its table, its scenes, its options and its lesson.

## The table

gt_ui_title = Bilhete Dourado
gt_ui_players = Jogadores
gt_ui_town = A cidade
gt_ui_wonka = Wonka
gt_ui_you = Você
gt_ui_you_tag = você
gt_ui_bars =
    { $count ->
        [0] { $count } barras
        [one] { $count } barra
       *[other] { $count } barras
    }
gt_ui_cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
gt_ui_money = ${ $counter }

## Cards

gt_ui_family_card =
    { $family ->
        [sweet] Carta de Doçura
        [rowdy] Carta de Bagunça
       *[mystery] Carta de Mistério
    }
gt_ui_family_cards =
    { $family ->
        [sweet] Cartas de Doçura
        [rowdy] Cartas de Bagunça
       *[mystery] Cartas de Mistério
    }
gt_ui_card_label = { $card }, { $family }. { $text }
gt_ui_copies =
    { $invented ->
        [true] { $count } no baralho (número provisório)
       *[false] { $count } no baralho
    }
gt_ui_hand_of = Mão de { $name }
gt_ui_hand_empty = Nenhuma carta na mão
gt_ui_mat_of = Tapete de { $name }
gt_ui_under_mat =
    { $family ->
        [sweet] { $count } de Doçura sob o tapete
        [rowdy] { $count } de Bagunça sob o tapete
       *[mystery] { $count } de Mistério sob o tapete
    }
gt_ui_mat_empty = Nada debaixo do tapete.

## The piles

gt_ui_draw_pile = O monte
gt_ui_draw_pile_about = Quando ele acaba, o descarte é embaralhado e vira um novo monte.
gt_ui_draw_label =
    { $count ->
        [0] Monte, { $count } cartas
        [one] Monte, { $count } carta
       *[other] Monte, { $count } cartas
    }
gt_ui_discards = O descarte
gt_ui_discard_label =
    { $count ->
        [0] Descarte, { $count } cartas
        [one] Descarte, { $count } carta
       *[other] Descarte, { $count } cartas
    }
gt_ui_the_bars = As barras
gt_ui_left_of =
    { $count ->
        [0] Restam { $count } de { $total }
        [one] Resta { $count } de { $total }
       *[other] Restam { $count } de { $total }
    }
gt_ui_bars_about =
    { $count ->
        [one] Uma delas esconde um Bilhete Dourado. Quando alguém pega a última barra, todo mundo abre as suas.
       *[other] { $count } delas escondem um Bilhete Dourado. Quando alguém pega a última barra, todo mundo abre as suas.
    }
gt_ui_bars_left =
    { $count ->
        [0] { $counter } barras
        [one] { $counter } barra
       *[other] { $counter } barras
    }
gt_ui_pile_label =
    { $count ->
        [0] Restam { $count } barras de { $total }
        [one] Resta { $count } barra de { $total }
       *[other] Restam { $count } barras de { $total }
    }

## Places

gt_ui_piles = As barras
gt_ui_pile_for = Para { $count } jogadores
gt_ui_pile = Barras ao todo: { $bars }. Com Bilhete Dourado: { $tickets }.
gt_ui_places = Os locais
gt_ui_side = Lado { $letter }
gt_ui_side_b_text = Lado B: { $text }
gt_ui_place_label = { $place }, lado { $letter }. { $text }
gt_ui_place_pawns = Aqui: { $names }
gt_ui_offer = Para { $name }, agora: { $gist }.
gt_ui_wonka_here = O Wonka está aqui.
gt_ui_wonka_gift =
    { $count ->
        [one] Termine sua vez com ele e ganhe { $count } barra.
       *[other] Termine sua vez com ele e ganhe { $count } barras.
    }

## Players

gt_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, você
       *[other] { $who }
    }: { $bars ->
        [0] { $bars } barras
        [one] { $bars } barra
       *[other] { $bars } barras
    }, ${ $money }, { $cards ->
        [0] { $cards } cartas
        [one] { $cards } carta
       *[other] { $cards } cartas
    }; sob o tapete, { $sweet } de Doçura, { $rowdy } de Bagunça, { $mystery } de Mistério
gt_ui_player_tickets =
    { $count ->
        [0] { $count } Bilhetes Dourados
        [one] { $count } Bilhete Dourado
       *[other] { $count } Bilhetes Dourados
    }
gt_ui_holdings =
    { $bars ->
        [0] { $bars } barras
        [one] { $bars } barra
       *[other] { $bars } barras
    }, ${ $money } e { $cards ->
        [0] { $cards } cartas na mão.
        [one] { $cards } carta na mão.
       *[other] { $cards } cartas na mão.
    }

## Moves

gt_ui_play = Jogar
gt_ui_play_both = Jogar o par
gt_ui_refill = Repor a mão
gt_ui_use = Usar
gt_ui_block = Bloquear
gt_ui_join = Participar
gt_ui_walk = Descarte para andar um passo
gt_ui_or_walk = ou descarte para andar um passo
gt_ui_to_block = para bloquear
gt_ui_to_join = para participar
gt_ui_discard_early = Escolha 1 carta para descartar

## The opening

gt_ui_opening = A partida começa
gt_ui_opening_aim = Ache um Bilhete Dourado!
gt_ui_opening_advice = Quanto mais barras você juntar, maior a sua chance.
gt_ui_opening_go = Vamos lá

## The reveal

gt_ui_reveal = A revelação
gt_ui_last_bar = Essa foi a última barra!
gt_ui_to_find =
    { $count ->
        [0] { $count } Bilhetes Dourados para achar.
        [one] { $count } Bilhete Dourado para achar.
       *[other] { $count } Bilhetes Dourados para achar.
    }
gt_ui_whose_luck = Quem vai ter sorte?
gt_ui_unwrap_on_phones = Abram as barras no celular!
gt_ui_unwrap_time = Hora de abrir!
gt_ui_unwrap_tap = Toque para abrir!
gt_ui_unwrap_one = Abrir uma barra de { $name }
gt_ui_unwrap_all = Abrir todas
gt_ui_unwrap_waiting = Esperando { $names }…
gt_ui_unwrap_rest = Lá vêm as outras!
gt_ui_unwrapped_gold = Um Bilhete Dourado!
gt_ui_unwrapped_plain = Só chocolate…
gt_ui_gold_for = Bilhete para { $names }!
gt_ui_struck_gold =
    { $party ->
        [you] Você tirou a sorte grande!
        [you-and-others] { $names } tiraram a sorte grande!
        [someone] { $names } tirou a sorte grande!
       *[several] { $names } tiraram a sorte grande!
    }
gt_ui_continue = Continuar
gt_ui_odds =
    { $count ->
        [0] { $count } barras · chance { $percent }%
        [one] { $count } barra · chance { $percent }%
       *[other] { $count } barras · chance { $percent }%
    }
gt_ui_tickets_found =
    { $count ->
        [one] { $count } bilhete!
       *[other] { $count } bilhetes!
    }
gt_ui_no_ticket = sem bilhete
gt_ui_ticket = Bilhete Dourado
gt_ui_ticket_prize = Um passeio pela fábrica

## The result

gt_ui_winners =
    { $party ->
        [you] Você venceu!
        [you-and-others] { $names } venceram!
        [someone] { $names } venceu!
       *[several] { $names } venceram!
    }
gt_ui_most_bars =
    { $party ->
        [you] Você juntou mais barras: { $count }.
        [you-and-others] { $names } juntaram mais barras: { $count }.
        [someone] { $names } juntou mais barras: { $count }.
       *[several] { $names } juntaram mais barras: { $count }.
    }
gt_ui_rotten_luck = Que azar!
gt_ui_haul =
    { $bars ->
        [0] { $bars } barras
        [one] { $bars } barra
       *[other] { $bars } barras
    }, { $tickets ->
        [0] { $tickets } bilhetes
        [one] { $tickets } bilhete
       *[other] { $tickets } bilhetes
    }
gt_ui_play_again = Jogar de novo

## Setting up

gt_ui_side_b_off = Locais mais difíceis, para quem já conhece a cidade.
gt_ui_side_b_on = Toque em um local para virá-lo. Só { FORM($place, "the") } tem que ficar no B.
gt_ui_place_on_b = { $place } no Lado B
gt_ui_house_rules = Regras da casa
gt_ui_head_start_about = Uma vantagem inicial equilibra a partida entre crianças e adultos.
gt_ui_head_start = { $name } começa com
gt_ui_head_start_bars =
    { $count ->
        [0] { $count } barras
        [one] { $count } barra
       *[other] { $count } barras
    }
gt_ui_tickets_option = Bilhetes Dourados
gt_ui_tickets_usual = Normal
gt_ui_restless = Wonka inquieto
gt_ui_restless_about = Ele anda ao fim de cada vez, mesmo sem ter dado uma barra.
gt_ui_claim = fui eu!
gt_ui_picture_key = Um por rodada: 🍫 3 barras ou mais, 🟨 menos, ⬜ nenhuma
gt_ui_ladder = Robôs superados em barras

## The lesson

gt_ui_lesson_pair = Vence quem achar um Bilhete Dourado, e qualquer barra pode ter um. Toque numa Barra Nham-Nham e em “Jogar o par”.
gt_ui_lesson_walk = Você tem duas ações. Para andar, descarte uma carta: toque em uma que não faz falta e depois no Mercado.
gt_ui_lesson_visit = Chegou a um local? Pode usar sem gastar outra ação. Aproveite seus $3!
gt_ui_lesson_wonka = Você terminou sua vez com o Wonka e ganhou uma barra de presente. Agora Augustus faz duas ações.
gt_ui_lesson_mat = Cartas jogadas ficam sob o tapete e podem render de novo. Ande até o Portão da Fábrica: duas azuis valem 2 barras.
gt_ui_lesson_sweep = Use o Portão da Fábrica para trocar suas duas cartas azuis por barras.
gt_ui_lesson_ability = Trocar cartas jogadas por prêmios se chama varrer. A habilidade de Charlie é dar um passo grátis depois.
gt_ui_lesson_refill = Ficou sem cartas? Repor a mão também é uma ação.
gt_ui_lesson_free = Pegue tudo o que puder! Quando as barras acabarem, todo mundo abre as suas, e vence quem tiver um Bilhete Dourado.

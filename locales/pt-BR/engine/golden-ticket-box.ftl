### Golden Ticket's cards, places, characters and rules.

gt_title = O jogo do Bilhete Dourado

gt_ritual = Quem comeu chocolate por último?

## Families

gt_family_sweet = Doçura
gt_family_rowdy = Bagunça
gt_family_mystery = Mistério

## Sweet cards

gt_fizzy_name = Refri Flutuante
    .a = um Refri Flutuante
gt_fizzy_text = Flutue até um canto sem nenhum jogador.
gt_fizzy_brief = { ICON("steps") } canto livre

gt_teacup_name = Xícara de Mel
    .a = uma Xícara de Mel
gt_teacup_text = Ande exatamente dois passos ou use de novo o local onde está.
gt_teacup_brief = { ICON("steps") }2 ou fique

gt_rock_candy_name = Pirulito de Pedra
    .a = um Pirulito de Pedra
gt_rock_candy_text = Puxe { $cards } cartas. Se jogar um par, puxe { $pair }.
gt_rock_candy_brief = +{ $cards }{ ICON("card") } · par { $pair }

gt_cup_name = Taça Três Cremes
    .a = uma Taça Três Cremes
gt_cup_text = Varra { $cards } cartas quaisquer do seu tapete e ganhe ${ $money }. A própria Taça conta.
gt_cup_brief = { ICON("sweep") }{ $cards } → ${ $money }

gt_licorice_name = Laço de Alcaçuz
    .a = um Laço de Alcaçuz
gt_licorice_text = Vale ${ $money } se for a última carta da sua mão.
gt_licorice_brief = se última: ${ $money }

gt_wonkavision_name = Barra Wonkavisão
    .a = uma Barra Wonkavisão
gt_wonkavision_text =
    { $bars ->
        [one] Apareça na Sala de Aula e ganhe { $bars } barra.
       *[other] Apareça na Sala de Aula e ganhe { $bars } barras.
    }
gt_wonkavision_brief = { ICON("steps") } sala +{ $bars }{ ICON("bar") }

gt_mallow_name = Chocofofo
    .a = um Chocofofo
gt_mallow_text = Ganhe ${ $money }. Se jogar um par, ganhe ${ $pair }.
gt_mallow_brief = +${ $money } · par ${ $pair }

## Rowdy cards

gt_slingshot_name = Goma Estilingue
    .a = uma Goma Estilingue
gt_slingshot_text = Dê um passo e fisgue uma carta ao acaso de cada jogador que estiver lá.
gt_slingshot_brief = { ICON("steps") }1, fisgue{ ICON("card") }

gt_exploding_name = Bombom Explosivo
    .a = um Bombom Explosivo
gt_exploding_text = Escolha quem vai devolver { $bars } barras. Ou deixe na mão para se defender de outro Bombom.
gt_exploding_brief = rival −{ $bars }{ ICON("bar") }

gt_sizzler_name = Torrão do Slugworth
    .a = um Torrão do Slugworth
gt_sizzler_text = Quem tiver { $from } cartas ou mais na mão fica só com { $to }. Você também!
gt_sizzler_brief = { $from }+{ ICON("card") } → { $to }{ ICON("card") }

gt_gumdrop_name = Jujuba Invisível
    .a = uma Jujuba Invisível
gt_gumdrop_text =
    { $bars ->
        [one] Baixe todas as suas Jujubas: cada uma vale { $bars } barra. Quem tiver Jujubas pode participar.
       *[other] Baixe todas as suas Jujubas: cada uma vale { $bars } barras. Quem tiver Jujubas pode participar.
    }
gt_gumdrop_brief = +{ $bars }{ ICON("bar") } cada

gt_fudge_name = Trufa do Fickelgruber
    .a = uma Trufa do Fickelgruber
gt_fudge_text = Surrupie uma carta do tapete de outra pessoa e ponha na sua mão.
gt_fudge_brief = surrupie do { ICON("mat") }

gt_juicy_name = Tablete do Fickelgruber
    .a = um Tablete do Fickelgruber
gt_juicy_text = Ganhe ${ $money }. Cada rival pode dar uma carta a você e receber ${ $price } do banco.
gt_juicy_brief = +${ $money }, presentes

## Mystery cards

gt_taffy_name = Caramelo Puxa-Puxa
    .a = um Caramelo Puxa-Puxa
gt_taffy_text = Vale { $bars } barras se for a última carta da sua mão.
gt_taffy_brief = se última: { $bars }{ ICON("bar") }

gt_egg_name = Ovo de Ouro
    .a = um Ovo de Ouro
gt_egg_text = Vale { $bars } barras se já houver outras { $needs } cartas de Mistério debaixo do seu tapete.
gt_egg_brief = { $needs }{ ICON("mystery") }: +{ $bars }{ ICON("bar") }

gt_gobstopper_name = Bala Sem Fim
    .a = uma Bala Sem Fim
gt_gobstopper_text = Vale { $bars } barras se você estiver com o Wonka.
gt_gobstopper_brief = com { ICON("hat") }: { $bars }{ ICON("bar") }

gt_chewing_gum_name = Chiclete Banquete
    .a = um Chiclete Banquete
gt_chewing_gum_text =
    { $bars ->
        [one] Escolha outra pessoa: ela ganha { $bars } barra, e você vai para qualquer outro local.
       *[other] Escolha outra pessoa: ela ganha { $bars } barras, e você vai para qualquer outro local.
    }
gt_chewing_gum_brief = { ICON("steps") } aonde quiser

gt_wallpaper_name = Parede de Lamber
    .a = uma Parede de Lamber
gt_wallpaper_text = Vá direto até o Wonka, se ainda não estiver com ele.
gt_wallpaper_brief = { ICON("steps") } até { ICON("hat") }

gt_scrum_name = Barra Nham-Nham
    .a = uma Barra Nham-Nham
gt_scrum_text =
    { $bars ->
        [one] Ganhe { $bars } barra. Se jogar um par, ganhe { $pair }.
       *[other] Ganhe { $bars } barras. Se jogar um par, ganhe { $pair }.
    }
gt_scrum_brief = +{ $bars }{ ICON("bar") } · par { $pair }

## Places

gt_place_newsstand = Banca
    .the = a Banca
    .at = na Banca
gt_place_market = Mercado
    .the = o Mercado
    .at = no Mercado
gt_place_factory_gates = Portão da Fábrica
    .the = o Portão da Fábrica
    .at = no Portão da Fábrica
gt_place_tv_shop = Loja de TV
    .the = a Loja de TV
    .at = na Loja de TV
gt_place_city_square = Praça Central
    .the = a Praça Central
    .at = na Praça Central
gt_place_candy_shop = Doceria
    .the = a Doceria
    .at = na Doceria
gt_place_snack_delivery = Entrega de Lanches
    .the = a Entrega de Lanches
    .at = na Entrega de Lanches
gt_place_classroom = Sala de Aula
    .the = a Sala de Aula
    .at = na Sala de Aula
gt_place_auction_house = Casa de Leilões
    .the = a Casa de Leilões
    .at = na Casa de Leilões

## What the places do

gt_buy_bars_text =
    { $bars ->
        [one] Compre { $bars } barra por ${ $price }.
       *[other] Compre { $bars } barras por ${ $price }.
    }
gt_buy_bars_brief = ${ $price } → { $bars }{ ICON("bar") }
gt_double_bars_text = Pague ${ $price } e fique com o dobro de barras.
gt_double_bars_brief = ${ $price } → { ICON("bar") }×2
gt_buy_each_text = Compre quantas barras quiser, a ${ $price } cada.
gt_buy_each_brief = ${ $price } → 1{ ICON("bar") } cada
gt_any_three_text = Varra { $cards } cartas quaisquer do seu tapete e ganhe ${ $money }.
gt_any_three_brief = { $cards }{ ICON("card") } → ${ $money }
gt_two_mystery_text =
    { $bars ->
        [one] Varra { $cards } cartas de Mistério do seu tapete e ganhe { $bars } barra.
       *[other] Varra { $cards } cartas de Mistério do seu tapete e ganhe { $bars } barras.
    }
gt_two_mystery_brief = { $cards }{ ICON("mystery") } → { $bars }{ ICON("bar") }
gt_any_mystery_text =
    { $cards ->
        [one] Varra uma ou mais cartas de Mistério do seu tapete. Cada uma rende uma carta nova.
       *[other] Varra uma ou mais cartas de Mistério do seu tapete. Cada uma rende { $cards } cartas novas.
    }
gt_any_mystery_brief =
    { $cards ->
        [one] { ICON("mystery") } → { ICON("card") } cada
       *[other] { ICON("mystery") } → { $cards }{ ICON("card") } cada
    }
gt_three_sweet_text =
    { $bars ->
        [one] Varra { $cards } cartas de Doçura do seu tapete e ganhe { $bars } barra.
       *[other] Varra { $cards } cartas de Doçura do seu tapete e ganhe { $bars } barras.
    }
gt_three_sweet_brief = { $cards }{ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_sweet_twins_text =
    { $bars ->
        [one] Varra { $cards } cartas de Doçura iguais do seu tapete e ganhe { $bars } barra.
       *[other] Varra { $cards } cartas de Doçura iguais do seu tapete e ganhe { $bars } barras.
    }
gt_sweet_twins_brief = { ICON("sweet") }={ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_some_rowdy_text =
    { $bars ->
        [one] Varra de { $fewest } a { $cards } cartas de Bagunça do seu tapete. Cada uma rende { $bars } barra.
       *[other] Varra de { $fewest } a { $cards } cartas de Bagunça do seu tapete. Cada uma rende { $bars } barras.
    }
gt_some_rowdy_brief =
    { $bars ->
        [one] { $fewest }–{ $cards }{ ICON("rowdy") } → { ICON("bar") } cada
       *[other] { $fewest }–{ $cards }{ ICON("rowdy") } → { $bars }{ ICON("bar") } cada
    }
gt_different_rowdy_text =
    { $bars ->
        [one] Varra { $cards } cartas de Bagunça diferentes do seu tapete e ganhe { $bars } barra e ${ $money }.
       *[other] Varra { $cards } cartas de Bagunça diferentes do seu tapete e ganhe { $bars } barras e ${ $money }.
    }
gt_different_rowdy_brief = { $cards }≠{ ICON("rowdy") } → { $bars }{ ICON("bar") }${ $money }
gt_browse_text =
    { $cards ->
        [one] Puxe { $cards } carta e descarte { $shed } à sua escolha.
       *[other] Puxe { $cards } cartas e descarte { $shed } à sua escolha.
    }
gt_browse_brief = +{ $cards }{ ICON("card") } −{ $shed }{ ICON("card") }
gt_browse_tuck_text =
    { $cards ->
        [one] Puxe { $cards } carta e guarde { $shed } à sua escolha debaixo do tapete, sem efeito.
       *[other] Puxe { $cards } cartas e guarde { $shed } à sua escolha debaixo do tapete, sem efeito.
    }
gt_browse_tuck_brief = +{ $cards }{ ICON("card") }, { $shed } no { ICON("mat") }
gt_buy_cards_text =
    { $cards ->
        [one] Compre { $cards } carta do monte por ${ $price }.
       *[other] Compre { $cards } cartas do monte por ${ $price }.
    }
gt_buy_cards_brief = ${ $price } → { $cards }{ ICON("card") }
gt_salvage_text =
    { $cards ->
        [one] Pegue { $cards } carta do descarte para a sua mão. As outras são embaralhadas no monte.
       *[other] Pegue { $cards } cartas do descarte para a sua mão. As outras são embaralhadas no monte.
    }
gt_salvage_brief = { ICON("discard") } → { $cards }{ ICON("card") }
gt_wages_text = Ganhe ${ $money }.
gt_tips_text = Ganhe ${ $money } por carta diferente debaixo do seu tapete.
gt_tips_brief = +${ $money } por ≠{ ICON("card") }
gt_allowance_text = Complete seu dinheiro até o valor da sua mesada.
gt_allowance_brief = repor { ICON("coin") }
gt_allowance_refill_text = Complete seu dinheiro até o valor da sua mesada, e sua mão até { $cards } cartas.
gt_allowance_refill_brief = repor { ICON("coin") }{ ICON("card") }

## Characters

gt_ability_augustus = A mão vazia é reposta de graça.
gt_ability_violet = Ganhar { $bars } ou mais barras de uma vez rende uma carta.
gt_ability_charlie = Cada varrida rende um passo grátis.
gt_ability_mike = Duas cartas de Bagunça na mesma vez rendem uma terceira ação.
gt_ability_veruca = Sempre que puxa cartas, puxa uma a mais.
gt_ability_allowance = Mesada de ${ $money }.

## Stand-ins

gt_stand_ins = Valores provisórios, que podem ser outros no jogo impresso: { $what }.
gt_stand_in_some_cards = o número de cópias de algumas cartas
gt_stand_in_some_allowances = algumas mesadas
gt_stand_in_some_bars = algumas quantidades de barras e bilhetes
gt_stand_in_deck = o número de cópias de cada carta
gt_stand_in_allowances = as mesadas
gt_stand_in_bars = as quantidades de barras e bilhetes
gt_stand_in_all = todos os números

## How to play

gt_manual_aim_title = O objetivo
gt_manual_aim = Algumas barras de chocolate da pilha escondem um Bilhete Dourado. Junte o máximo de barras que puder: cada uma é mais uma chance. Quando a pilha acaba, todo mundo abre suas barras, e quem tiver um bilhete vence.
gt_manual_start_title = O começo
gt_manual_start = Todo mundo começa na Sala de Aula, com a mesada e { $dealt } cartas secretas. O Wonka espera no Portão da Fábrica. Quem joga primeiro descarta { $first } cartas, e cada um dos outros descarta { $later }.
gt_manual_turn_title = Sua vez
gt_manual_turn = Você tem duas ações. Escolha entre estas três, e vale repetir.
gt_manual_play = { gt_manual_play.term } ela faz o que diz e fica debaixo do seu tapete.
    .term = Jogar uma carta:
gt_manual_walk = { gt_manual_walk.term } dê um passo para cima, para baixo ou para um dos lados. A carta não faz efeito.
    .term = Descartar uma carta para andar:
gt_manual_refill = { gt_manual_refill.term } se tiver menos de { $cards } cartas, puxe até ficar com { $cards }.
    .term = Repor a mão:
gt_manual_arrive = Sempre que chegar a um local, a pé ou com uma carta, você pode usá-lo sem gastar ação. Para usar de novo, é preciso chegar de novo.
gt_manual_wonka_title = Wonka
gt_manual_wonka =
    { $bars ->
        [one] Termine sua vez onde o Wonka está e ganhe uma barra de presente. Depois, o dado manda o Wonka para um dos nove locais.
       *[other] Termine sua vez onde o Wonka está e ganhe { $bars } barras de presente. Depois, o dado manda o Wonka para um dos nove locais.
    }
gt_manual_sweeping_title = Varrer
gt_manual_sweeping = As cartas jogadas vão se juntando debaixo do seu tapete, em três famílias: Doçura, Bagunça e Mistério. Alguns locais varrem essas cartas para o descarte e ainda pagam por isso. Assim, quase toda carta rende duas vezes.
gt_manual_reveal_title = A revelação
gt_manual_reveal = Assim que alguém pega a última barra, a partida para e todas as barras são abertas. Quem achar mais de um bilhete pode dar os que sobram a quem ficou sem, e essas pessoas também vencem.
gt_manual_side_b_title = Lado B
gt_manual_side_b = Cada local tem um segundo lado, com outro efeito. Vire primeiro a Praça Central. Com ela virada, dá para virar qualquer outro também.

## Rulings

gt_ruling_wonka = O Wonka só anda depois de dar um presente. Há uma opção para ele andar ao fim de cada vez.
gt_ruling_tickets = Jogar com mais bilhetes não muda o número de barras.
gt_ruling_bank = O dinheiro do banco nunca acaba.
gt_ruling_die = O dado vai de 1 a 9, e todos os números têm a mesma chance.
gt_ruling_empty_pile = Quando o monte acaba, ele é refeito com o descarte. Se a vez de alguém começar e não houver cartas no monte, no descarte nem na mão de ninguém, as cartas de todos os tapetes viram o monte.
gt_ruling_veruca = Veruca recebe { $dealt } cartas, como todo mundo.
gt_ruling_pass = Com a mão vazia e nada para puxar, repor a mão é o mesmo que passar.
gt_ruling_effect = O efeito de uma carta jogada é obrigatório.
gt_ruling_corner = Para o Refri Flutuante, o Wonka não ocupa um canto.
gt_ruling_cup = A Taça Três Cremes conta como uma das três cartas e pode varrer a si mesma.
gt_ruling_exploding = O Bombom Explosivo pode ser lançado em qualquer outra pessoa, e só essa pessoa pode bloquear.
gt_ruling_sizzler = O Torrão do Slugworth também atinge quem o jogou, antes dos outros.
gt_ruling_fudge = A carta surrupiada com a Trufa do Fickelgruber vai para a sua mão.
gt_ruling_chewing_gum = O Chiclete Banquete tem que levar você para um local diferente.
gt_ruling_sweep = Uma varrida de quantidade livre leva pelo menos uma carta.
gt_ruling_one_card = Se for preciso descartar, guardar ou pegar duas cartas e só houver uma, essa basta.
gt_ruling_augustus = Augustus repõe a mão assim que baixa a última carta, antes do efeito. Ela ainda conta como a última carta.
gt_ruling_spare_ticket = Um bilhete que sobra só pode ir para quem não tem nenhum.

## Tips

gt_tip_opening = Fique com as cartas que dão barras ou dinheiro. As que dependem de algo especial fazem menos falta.
gt_tip_action = Toque em uma carta. Depois aperte “Jogar” para usar o efeito, ou toque em um local com “Ir” para descartá-la e ir até lá.
gt_tip_visit = Usar um local nunca gasta uma ação.
gt_tip_go = Cada local aceso mostra o que você ganharia lá.
gt_tip_target = Toque em um dos outros jogadores.
gt_tip_sweep = Estas são as cartas que você já jogou. Varrer troca essas cartas por prêmios.
gt_tip_discard = Pares valem mais que cartas soltas, então tente não separá-los.
gt_tip_tuck = As cartas guardadas não fazem nada agora, mas podem ser varridas depois.
gt_tip_block = Bloquear não gasta ação, e a carta vai para baixo do seu tapete, para ser varrida depois.
gt_tip_join = Participar dá barras de graça e não gasta ação.
gt_tip_give = Uma carta que você não quer vale ${ $money } aqui, mas quem a recebe pode usá-la.
gt_tip_ability = Esta é a habilidade do seu personagem. É de graça.

## Standing answers

gt_standing_block = Bloquear um Bombom Explosivo
gt_standing_join = Participar com Jujubas
gt_standing_ability = Puxar cartas grátis

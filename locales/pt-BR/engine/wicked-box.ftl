### Wicked's cards, story and rules.

wk_title = Wicked, o jogo

wk_ritual = Quem grita primeiro “Boas-vindas a Oz!”?

## Story cards

wk_story_wild = Curinga
# After "banho de loja", a makeover.
wk_story_glinda_fied = Banho de Glinda
wk_story_shiz_university = Universidade Shiz
wk_story_perfect_couple = Casal Perfeito
wk_story_magic_lessons = Aulas de Magia
wk_story_ballroom_night = Noite do Baile
wk_story_poppy_field = Campo de Papoulas
wk_story_lion_cub = Filhote de Leão
wk_story_pointed_hat = Chapéu Pontudo
wk_story_emerald_express = Expresso Esmeralda
wk_story_winged_monkeys = Macacos Alados

## Wizard cards

wk_trick_guards = Guardas na Porta
wk_trick_whispers = Cochichos no Corredor
wk_trick_smoke = Truque de Fumaça
wk_trick_quiz = Prova Surpresa
wk_trick_decree = Decreto Real
wk_trick_room_swap = Troca de Quarto
wk_trick_cyclone = Ciclone Repentino
wk_trick_talent = Faísca de Talento
wk_trick_friend = Uma Mão Amiga
wk_trick_lost_and_found = Achados e Perdidos
wk_trick_curtain = Atrás da Cortina

## Characters

wk_ability_green = Coleções verdes rendem mais { $magic } de magia.
wk_ability_pink = Coleções cor-de-rosa rendem mais { $magic } de magia.
wk_ability_blue = Coleções azuis rendem mais { $magic } de magia.
wk_ability_red = Coleções vermelhas rendem mais { $magic } de magia.
wk_ability_colour = Coleções na cor { $colour } rendem mais { $magic } de magia.
wk_ability_none = Não tem cor própria.

## Levels

wk_level_gentle = Suave
wk_level_tricky = Puxado
wk_level_daring = Ousado
wk_level_wicked = Malvado

## Effects

wk_effect_nothing = Nada acontece.
wk_effect_gain_magic = Ganhem { $magic } de magia.
wk_effect_lose_magic = Percam { $magic } de magia.
wk_effect_trade_early = Vocês podem trocar uma coleção pequena como se ela tivesse chegado ao primeiro quadrinho.
wk_effect_trade_extra = Vocês podem trocar uma coleção agora e ganhar { $magic } de magia a mais.
wk_effect_wizard_forward =
    { $spaces ->
        [one] O Mágico avança { $spaces } casa.
       *[other] O Mágico avança { $spaces } casas.
    }
wk_effect_wizard_back =
    { $spaces ->
        [one] O Mágico volta { $spaces } casa.
       *[other] O Mágico volta { $spaces } casas.
    }
wk_effect_pardon_stamp = Ganhem um perdão: um carimbo não fará o Mágico andar.
wk_effect_next_wizard_card = Virem outra carta do Mágico.
wk_effect_discard_largest = Cada pessoa perde a maior coleção que tiver.
wk_effect_discard_smallest = Cada pessoa perde a menor coleção que tiver.
wk_effect_discard_chosen = Cada pessoa escolhe uma coleção para perder.
wk_effect_discard_own_largest = Quem está na vez perde a maior coleção que tiver.
wk_effect_discard_own_smallest = Quem está na vez perde a menor coleção que tiver.
wk_effect_discard_own_chosen = Quem está na vez escolhe uma coleção para perder.
wk_effect_discard_one_set = A equipe escolhe uma coleção para perder.
wk_effect_discard_stamped = Percam todas as coleções com carimbo.
wk_effect_trim_sets = Cada coleção perde uma carta: um Curinga, se tiver.
wk_effect_trim_chosen =
    { $cards ->
        [one] Cada pessoa perde { $cards } carta da coleção que escolher.
       *[other] Cada pessoa perde { $cards } cartas da coleção que escolher.
    }
wk_effect_trim_own_sets = Cada coleção de quem está na vez perde uma carta.
wk_effect_trim_one_set =
    { $cards ->
        [one] A equipe escolhe uma coleção, que perde { $cards } carta.
       *[other] A equipe escolhe uma coleção, que perde { $cards } cartas.
    }
wk_effect_discard_wilds = Todas as coleções perdem os Curingas.
wk_effect_grow_set =
    { $cards ->
        [one] Uma coleção pode pegar do descarte até { $cards } carta da mesma história.
       *[other] Uma coleção pode pegar do descarte até { $cards } cartas da mesma história.
    }
wk_effect_grow_sets =
    { $cards ->
        [one] Cada coleção pega do descarte até { $cards } carta da mesma história.
       *[other] Cada coleção pega do descarte até { $cards } cartas da mesma história.
    }
wk_effect_move_cards =
    { $cards ->
        [one] Vocês podem mover até { $cards } carta entre coleções.
       *[other] Vocês podem mover até { $cards } cartas entre coleções.
    }
wk_effect_swap_sets = Duas pessoas podem trocar uma coleção entre si, ou uma pode dar uma coleção à outra.
wk_effect_pass_sets = Cada pessoa passa as coleções para quem joga depois.
wk_effect_pass_sets_back = Cada pessoa passa as coleções para quem joga antes.
wk_effect_new_hand = Descartem a mão inteira e puxem o mesmo número de cartas.
wk_effect_draw_cards =
    { $cards ->
        [one] Puxem { $cards } carta para a mão.
       *[other] Puxem { $cards } cartas para a mão.
    }
wk_effect_discard_cards =
    { $cards ->
        [one] Escolham { $cards } carta da mão para descartar.
       *[other] Escolham { $cards } cartas da mão para descartar.
    }
wk_effect_discard_random =
    { $cards ->
        [one] Descartem { $cards } carta da mão, ao acaso.
       *[other] Descartem { $cards } cartas da mão, ao acaso.
    }
wk_effect_extra_plays =
    { $cards ->
        [one] Quem está na vez joga { $cards } carta a mais agora.
       *[other] Quem está na vez joga { $cards } cartas a mais agora.
    }
wk_effect_clear_city = Esvaziem a Cidade das Esmeraldas.
wk_effect_free_city =
    { $cards ->
        [one] Descartem { $cards } carta da Cidade das Esmeraldas.
       *[other] Descartem { $cards } cartas da Cidade das Esmeraldas.
    }
wk_effect_city_to_hand = As cartas da Cidade das Esmeraldas voltam para a mão.
wk_effect_hand_to_city =
    { $cards ->
        [one] Mandem { $cards } carta da mão para a Cidade das Esmeraldas.
       *[other] Mandem { $cards } cartas da mão para a Cidade das Esmeraldas.
    }
wk_effect_deck_to_city =
    { $cards ->
        [one] Mandem { $cards } carta do monte para a Cidade das Esmeraldas.
       *[other] Mandem { $cards } cartas do monte para a Cidade das Esmeraldas.
    }
wk_effect_by_hand = Façam manualmente o que diz a carta impressa.

## Their headings

wk_group_magic = Magia
wk_group_wizard = O Mágico
wk_group_losing_sets = Perder coleções
wk_group_losing_cards = Perder cartas das coleções
wk_group_growing = Aumentar e mover coleções
wk_group_hand = A mão
wk_group_city = A Cidade das Esmeraldas
wk_group_other = Outros efeitos

## Stand-ins

wk_stand_ins = Itens provisórios, no todo ou em parte, que podem ser diferentes no jogo impresso: { $what }.
wk_stand_in_every_story = todas as cartas de História
wk_stand_in_stories =
    { $count ->
        [one] { $count } carta de História
       *[other] { $count } cartas de História
    }
wk_stand_in_every_trick = todas as cartas do Mágico
wk_stand_in_tricks =
    { $count ->
        [one] { $count } carta do Mágico
       *[other] { $count } cartas do Mágico
    }
wk_stand_in_every_chapter = todos os capítulos
wk_stand_in_chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
wk_stand_in_every_character = todos os personagens
wk_stand_in_characters =
    { $count ->
        [one] { $count } personagem
       *[other] { $count } personagens
    }
wk_stand_in_numbers = o número de Curingas, de fichas de magia e de casas
wk_stand_in_wilds = o número de Curingas
wk_stand_in_magic = o número de fichas de magia
wk_stand_in_spaces = o número de casas

## How to play

wk_manual_aim_title = O objetivo
wk_manual_aim = Ou todo mundo vence, ou todo mundo perde. Formem coleções de cartas de História, troquem essas coleções por magia e usem a magia para completar todos os capítulos do livro antes que o Mágico chegue à última das { $spaces } casas da trilha.
wk_manual_hand_title = Uma só mão para todo mundo
wk_manual_hand = A rodada começa com uma mão de { $cards } cartas, à vista de todos. Na sua vez, puxe mais 1 carta, jogue { $plays } e passe o resto adiante.
wk_manual_round = Quando a mão acaba, o marcador de quem começa passa para a próxima pessoa, que abre uma nova rodada.
wk_manual_playing_title = Jogar uma carta
wk_manual_board = Ponha a carta no seu tabuleiro: em uma coleção da mesma história ou em uma área vazia, para começar outra. Com dois jogadores, cada um tem 3 áreas; com mais, 2. O Curinga serve em qualquer coleção.
wk_manual_send = Ou mande a carta para a Cidade das Esmeraldas. É para lá que vão as cartas que não se encaixam, mas isso tem um preço.
wk_manual_trading_title = Trocar uma coleção
wk_manual_boxes = Os quadrinhos da carta mostram quanto vale a coleção: tantas cartas, tanta magia. Quando uma coleção sua chega ao primeiro quadrinho, você pode trocá-la a qualquer hora, na vez de qualquer pessoa, sem gastar jogada.
wk_manual_colour = Uma coleção da cor do seu tabuleiro rende { $count } de magia a mais. Uma coleção com o carimbo do Mágico faz com que ele ande 1 casa. A magia é de todo mundo, e vocês podem ter no máximo { $magic }.
wk_manual_city_title = A Cidade das Esmeraldas
wk_manual_city = Quando a terceira carta chega à cidade, o Mágico anda 1 casa, e vocês viram uma carta dele, que pode ajudar ou atrapalhar. Depois, a cidade é esvaziada.
wk_manual_chapters_title = Capítulos
wk_manual_chapters = Sempre que houver magia suficiente, qualquer pessoa pode gastá-la para completar o próximo capítulo. Então a equipe escolhe um dos bônus desse capítulo. Ao completar o último, vocês vencem na hora.

## Rulings

wk_ruling_city = Uma carta pode ir para a cidade mesmo que sirva no seu tabuleiro. Há uma opção que só permite isso em último caso.
wk_ruling_hand = Todo mundo pode ver a mão da equipe.
wk_ruling_empty_deck = Quando o monte acaba, ele é refeito com o descarte. Se uma rodada começar sem nenhuma carta para puxar, vocês perdem a partida.
wk_ruling_twin_sets = Uma pessoa pode ter duas coleções da mesma história.
wk_ruling_wilds = Uma coleção só de Curingas não pode ser trocada.
wk_ruling_between_plays = Trocar coleções e completar capítulos só vale entre as jogadas, nunca no meio do efeito de uma carta ou de um bônus.
wk_ruling_supply = A magia que passa do limite é perdida.
wk_ruling_full_city = Ninguém troca coleções entre a terceira carta da cidade e a carta do Mágico.
wk_ruling_end = Vocês perdem assim que o Mágico chega ao fim, mesmo que a troca que o fez andar tenha rendido o bastante para o último capítulo.

## Tips

wk_tip_play = Toque em uma carta e depois em uma área do seu tabuleiro. Deixe as cartas marcadas para quem as coleciona.
wk_tip_bonus = Cada bônus mostra o que faria agora. Conversem antes de escolher.
wk_tip_lose = Suas coleções empataram, então você escolhe qual vai embora.
wk_tip_trade_early = Isto paga o primeiro quadrinho de uma coleção pequena e libera a área. O carimbo ainda faz o Mágico andar.
wk_tip_grow = Procure uma coleção que chegaria ao próximo quadrinho.
wk_tip_pick = Uma coleção pequena, ou longe do próximo quadrinho, faz menos falta.
wk_tip_trade_extra = O extra se soma ao valor do quadrinho. O carimbo ainda faz o Mágico andar.
wk_tip_move = Toque em uma coleção e depois no destino da carta. Vai uma carta da história, se servir lá; se não, vai um Curinga.
wk_tip_swap = Toque em uma coleção e depois em uma área de outra pessoa. Uma coleção rende mais no tabuleiro da mesma cor.
wk_tip_discard = Descarte as cartas que ninguém coleciona.
wk_tip_send = Mande as cartas que ninguém coleciona. A cidade cheia faz o Mágico andar.
wk_tip_by_hand = Leia a carta, aplique os efeitos dela um de cada vez e depois aperte “Pronto”.

## The storybook

wk_tale_introduction = O barco encosta na escadaria da universidade, e dele descem duas alunas que não podiam ser mais diferentes. Bem longe dali, numa cidade de vidro verde, um homem atrás de uma cortina está decidindo quem vai ser a vilã desta história. Contem tudo do jeito de vocês, antes que ele conte do jeito dele.
wk_tale_trunks_title = Um Quarto, Dois Baús
wk_tale_trunks = Um baú é cor-de-rosa e não fecha de jeito nenhum. No outro há três livros e um par de botas de reserva. Um risco de giz divide o chão ao meio e, antes da meia-noite, as duas já passaram por cima dele.
wk_tale_chandeliers_title = À Luz dos Lustres
wk_tale_chandeliers = O chapéu era para ser uma piada. Ela o usa mesmo assim e dança sozinha, com o salão inteiro olhando. Então alguém atravessa a pista para acompanhar os passos dela, e a piada acaba ali.
wk_tale_cub_title = O Filhote entre as Papoulas
wk_tale_cub = Havia uma jaula na sala de aula, e agora não há mais. Lá fora, entre as papoulas, um leãozinho ensaia os primeiros passos, e duas amigas descobrem pelo que vale a pena se meter em encrenca.
wk_tale_express_title = O Expresso Verde
wk_tale_express = O convite tem bordas de ouro, e o trem é o mais veloz de Oz. A cidade é tudo o que elas sonhavam, até que reparam nos fios, nas alavancas e num homem que não tem nada de especial.
wk_tale_stairs_title = A Escada dos Fundos
wk_tale_stairs = Os guardas gritam no andar de baixo. Duas amigas correm para o sótão levando juntas um livro roubado, e nenhuma delas é a primeira a soltar.
wk_tale_word_title = A Notícia Corre
wk_tale_word = De manhã, há um rosto em cada muro de Oz, e o retrato não é nada gentil. Nos celeiros e nas tocas, quem sabe da verdade deixa uma luz acesa na janela.
wk_tale_letters_title = Duas Cartas
wk_tale_letters = Uma é escrita em papel perfumado; a outra, no verso de um cartaz. As duas se cruzam na noite e dizem quase a mesma coisa.
wk_tale_sky_title = O Céu do Oeste
wk_tale_sky = Uma fica, para consertar as coisas por dentro. A outra pega a vassoura. O Mágico que a chame do que quiser: vocês sabem como tudo aconteceu de verdade, e agora a história é de vocês.

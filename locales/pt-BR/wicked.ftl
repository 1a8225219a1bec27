### Wicked The Game: its table, its scenes, its options and its lesson.

## Players

wk_ui_boards = Os tabuleiros dos jogadores
wk_ui_you = Você
wk_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, você
       *[other] { $who }
    }
wk_ui_player_color =
    { $color ->
        [green] cor verde
        [pink] cor rosa
        [blue] cor azul
        [red] cor vermelha
       *[other] cor { $color }
    }
wk_ui_player_first = joga primeiro
wk_ui_first_about = Tem o marcador de quem começa: abriu esta rodada.

## Areas and sets

wk_ui_area_label = Área { $number } de { $name }: { $story }, { $about }
wk_ui_area_empty_label = Área { $number } de { $name }: vazia
wk_ui_area_about = Esta área está vazia. Qualquer carta pode começar uma coleção aqui.
wk_ui_area_free = Livre
wk_ui_area_trade = Trocar { $icon }{ $magic }
wk_ui_area_more = mais { $count }: { $icon }{ $magic }
wk_ui_any_story = sem história
wk_ui_area_new = Nova: { $gist }
wk_ui_area_lose = Perder esta
wk_ui_set_of = Coleção de { $name }
wk_ui_set_size =
    { $count ->
        [one] { $count } carta.
       *[other] { $count } cartas.
    }
wk_ui_set_worth =
    { $matching ->
        [true] Vale { $magic } de magia, com o bônus de cor.
       *[false] Vale { $magic } de magia.
    }
wk_ui_set_next = Com mais { $count }, renderia { $magic }.

## Story cards

wk_ui_story_cards = Cartas de História
wk_ui_first_reward = Uma coleção de { $cards } rende { $magic } de magia.
wk_ui_later_reward = Uma de { $cards } rende { $magic }.
wk_ui_story_color =
    { $color ->
        [green] Uma história verde.
        [pink] Uma história cor-de-rosa.
        [blue] Uma história azul.
        [red] Uma história vermelha.
       *[other] Uma história na cor { $color }.
    }
wk_ui_stamp_about = O carimbo faz o Mágico andar.
wk_ui_your_color = Sua cor: +1.
wk_ui_wild_about = Conta como carta de qualquer coleção.
wk_ui_any_set = vale tudo
wk_ui_card_copies = { $count } no monte
wk_ui_copies = { $count } no baralho.
wk_ui_still_in_deck = { $count } de { $total } ainda no monte

## The hand and the deck

wk_ui_hand_label = A mão da equipe, que está com { $name }
wk_ui_hand_card = { $story }, { $count } na mão. { $about }
wk_ui_collected_by = Quem coleciona: { $names }
wk_ui_deck = O monte
wk_ui_deck_label =
    O monte, com { $cards ->
        [0] { $cards } cartas
        [one] { $cards } carta
       *[other] { $cards } cartas
    }, e { $discards } no descarte
wk_ui_used_count =
    { $count ->
        [0] { $counter } usadas
        [one] { $counter } usada
       *[other] { $counter } usadas
    }
wk_ui_column_story = História
wk_ui_column_deck = No monte
wk_ui_column_used = Usadas

## Moves

wk_ui_trade = Trocar
wk_ui_discard = Descartar
wk_ui_tap_area = Toque numa área acesa
wk_ui_tap_city = Toque na cidade
wk_ui_tap_area_or_city = Toque numa área acesa ou na cidade
wk_ui_tap_move = Toque no destino da carta
wk_ui_tap_swap = Toque no destino

## By hand

wk_ui_by_hand = A carta de efeito manual
wk_ui_apply = Aplicar um efeito
wk_ui_apply_about = Um de cada vez, quantas vezes a carta pedir.
wk_ui_in_hand = Na mão: { $stories }.
wk_ui_in_hand_nothing = Na mão: nada.

## The storybook

wk_ui_storybook = O livro
wk_ui_book_label = O livro. O capítulo { $number } de { $total } custa { $cost } de magia
wk_ui_book_finished = O livro terminou
wk_ui_book_about = Completem todos os capítulos para vencer.
wk_ui_group_magic = A equipe tem { $magic } de magia.
wk_ui_book_meter = Magia: { $magic } de { $cost }
wk_ui_turn_page = Vire a página!
wk_ui_the_end = Fim
wk_ui_chapter = Capítulo { $number }
wk_ui_chapter_of = Capítulo { $number } de { $total }
wk_ui_chapters_for =
    { $count ->
        [one] Capítulos para { $count } jogador
       *[other] Capítulos para { $count } jogadores
    }
wk_ui_chapter_cost = { $number }. { $title }: { $cost } de magia
wk_ui_chapter_done = { $number }. { $title }: completo
wk_ui_chapter_wins = Vence a partida.
wk_ui_introduction = Introdução
wk_ui_welcome = Boas-vindas a Oz
wk_ui_reader =
    { PERSON($who) ->
        [you] Leia em voz alta
       *[other] { $who } lê em voz alta
    }
wk_ui_begin = Começar a história
wk_ui_read_on = Continuar
wk_ui_bonuses = Os bônus
wk_ui_bonus_label = Bônus { $number }: { $text } Agora: { $gist }
wk_ui_bonus_idle = nada
wk_ui_or_bonus = Ou: { $text }

## The Emerald City

wk_ui_city = A Cidade das Esmeraldas
wk_ui_city_label = A Cidade das Esmeraldas tem { $count } de 3 cartas. Vocês têm { $magic } de magia
wk_ui_city_holds = Ela tem { $count } de 3 cartas.
wk_ui_city_about = Com a terceira, o Mágico anda, e sai uma carta dele.
wk_ui_group_magic_of = A equipe tem { $magic } de magia, e o máximo é { $total }.

## The Wizard

wk_ui_wizard = O Mágico
wk_ui_wizard_about = Se ele chegar ao fim, todo mundo perde. Ele anda quando a cidade enche e quando uma coleção com carimbo é trocada.
wk_ui_steps_to_go =
    { $count ->
        [0] Faltam { $count } passos
        [one] Falta { $count } passo
       *[other] Faltam { $count } passos
    }
wk_ui_track_to_go =
    { $count ->
        [one] Mágico: falta { $count }
       *[other] Mágico: faltam { $count }
    }
wk_ui_track_arrived = O Mágico chegou
wk_ui_track_label =
    { $pardons ->
        [0] O Mágico está na casa { $number } de { $total }
        [one] O Mágico está na casa { $number } de { $total }. { $pardons } perdão
       *[other] O Mágico está na casa { $number } de { $total }. { $pardons } perdões
    }
wk_ui_pardons_about =
    { $count ->
        [0] Vocês têm { $count } perdões. Cada um cancela um carimbo.
        [one] Vocês têm { $count } perdão. Ele cancela um carimbo.
       *[other] Vocês têm { $count } perdões. Cada um cancela um carimbo.
    }
wk_ui_wizard_cards = Cartas do Mágico
wk_ui_wizard_deck = Ainda no monte do Mágico
wk_ui_wizard_deck_empty = Nada. O monte será refeito com todas as cartas do Mágico.
wk_ui_a_wizard_card = Uma carta do Mágico
wk_ui_wizard_steps = O Mágico dá um passo e…
wk_ui_more_takings =
    { $count ->
        [one] E mais { $count } perda assim.
       *[other] E mais { $count } perdas assim.
    }
wk_ui_so_be_it = Tá bom
wk_ui_exhibit = A carta do Mágico
wk_ui_exhibit_aside = Pôr a carta do Mágico de lado

## Stand-ins

wk_ui_stand_in = Item provisório: não é do jogo impresso.
wk_ui_stand_in_values = Valores provisórios: { $marks }.
wk_ui_stand_in_mark =
    { $mark ->
        [name] nome
        [count] quantidade
        [color] cor
        [stamp] carimbo
        [rewards] recompensas
        [effects] efeitos
        [players] número de jogadores
        [cost] custo
        [bonuses] bônus
        [title] título
        [text] texto
        [picture] imagem
       *[other] { $mark }
    }

## The result

wk_ui_won = Vocês venceram!
wk_ui_lost = O Mágico venceu
wk_ui_lost_to_stamp = O carimbo levou o Mágico até o fim.
wk_ui_lost_to_city = A cidade cheia levou o Mágico até o fim.
wk_ui_lost_to_card = Isso levou o Mágico até o fim.
wk_ui_told_all =
    { $count ->
        [one] { $steps ->
            [one] Vocês contaram o único capítulo com o Mágico a { $steps } passo do fim.
           *[other] Vocês contaram o único capítulo com o Mágico a { $steps } passos do fim.
        }
       *[other] { $steps ->
            [one] Vocês contaram todos os { $count } capítulos com o Mágico a { $steps } passo do fim.
           *[other] Vocês contaram todos os { $count } capítulos com o Mágico a { $steps } passos do fim.
        }
    }
wk_ui_told_some =
    { $total ->
        [one] Vocês contaram { $count } de { $total } capítulo antes de ele levar a melhor.
       *[other] Vocês contaram { $count } de { $total } capítulos antes de ele levar a melhor.
    }
wk_ui_trades =
    { $count ->
        [one] { $count } coleção virou { $magic } de magia. A melhor foi a de { $name }, que rendeu { $best }.
       *[other] { $count } coleções viraram { $magic } de magia. A melhor foi a de { $name }, que rendeu { $best }.
    }
wk_ui_no_trades = Nenhuma coleção foi trocada.
wk_ui_moved_city =
    { $count ->
        [1] A cidade cheia fez o Mágico andar uma vez.
        [2] A cidade cheia fez o Mágico andar duas vezes.
       *[other] A cidade cheia fez o Mágico andar { $count } vezes.
    }
wk_ui_moved_stamp =
    { $count ->
        [1] Um carimbo fez o Mágico andar uma vez.
        [2] Os carimbos fizeram o Mágico andar duas vezes.
       *[other] Os carimbos fizeram o Mágico andar { $count } vezes.
    }
wk_ui_moved_card =
    { $count ->
        [1] Uma carta fez o Mágico andar uma vez.
        [2] As cartas fizeram o Mágico andar duas vezes.
       *[other] As cartas fizeram o Mágico andar { $count } vezes.
    }
wk_ui_moved_back =
    { $count ->
        [1] O Mágico recuou uma vez.
        [2] O Mágico recuou duas vezes.
       *[other] O Mágico recuou { $count } vezes.
    }
wk_ui_never_moved = O Mágico nem saiu do lugar.
wk_ui_play_again = Jogar de novo
wk_ui_harder = Mais difícil: { $level }
wk_ui_easier = Mais fácil: { $level }
wk_ui_steps_to_spare =
    { $count ->
        [one] { $count } passo de folga
       *[other] { $count } passos de folga
    }
wk_ui_no_win = sem vitória
wk_ui_picture_key = 📗 um capítulo, 🎈 o Mágico anda

## Setting up

wk_ui_difficulty = Dificuldade
wk_ui_difficulty_about = Dificuldade: quanto o Mágico tem que andar
# It follows "nível".
wk_ui_custom_level = personalizado
wk_ui_steps =
    { $count ->
        [one] { $count } passo
       *[other] { $count } passos
    }
wk_ui_extra_magic = +{ $magic } magia
wk_ui_house_rules = Regras da casa
wk_ui_wizard_start = O Mágico começa na
wk_ui_wizard_start_space = casa { $number }
wk_ui_head_start = A equipe começa com
wk_ui_head_start_magic = { $magic } de magia
wk_ui_last_resort = Cidade só em último caso
wk_ui_last_resort_about = Uma carta só pode ir para lá quando nenhuma serve no seu tabuleiro.
wk_ui_silly_caution = Um robô Biruta joga ao acaso e vai fazer a equipe perder.
wk_ui_claim = “Boas-vindas a Oz!”
wk_ui_ladder = Uma estrela por nível vencido
wk_ui_players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }

## The lesson

wk_ui_lesson_play = Terminem o livro antes que o Mágico chegue! Toque em Aulas de Magia, aqui embaixo, e depois na sua coleção dessa carta.
wk_ui_lesson_trade = Quatro delas rendem 2 de magia, e mais 1 por serem da sua cor. Toque na coleção para trocá-la.
wk_ui_lesson_chapter = Essa magia já dá para um capítulo. Toque no livro.
wk_ui_lesson_bonus = Cada capítulo traz um bônus. Escolha o que aumenta uma coleção com cartas do descarte.
wk_ui_lesson_grow = Toque na sua coleção Noite do Baile.
wk_ui_lesson_city = Ninguém coleciona Casal Perfeito. Mande para a Cidade das Esmeraldas. A cada três cartas lá, sai uma carta do Mágico!
wk_ui_lesson_pass = A mesma mão passa adiante. Glinda puxa mais uma carta e joga duas.
wk_ui_lesson_faces = O rosto na carta mostra quem a coleciona. Coleções maiores rendem mais, e você também pode trocar as de Glinda.
wk_ui_lesson_stamp = Falta um capítulo. Troque coleções para pagar, mas cuidado: coleção com carimbo roxo faz o Mágico andar.

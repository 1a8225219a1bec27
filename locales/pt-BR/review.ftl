### Looking back over a game: its replay, and the coach's review.

## A replay

replay_title = Reprise
replay_slider = Jogada
replay_back = Voltar uma jogada
replay_forward = Avançar uma jogada
replay_play = Reproduzir
replay_pause = Pausar
replay_download = Baixar o registro
replay_record = Registro
replay_move_number = Jogada { $number }
replay_more_events = E mais { $count }…
replay_played = Jogada feita: { $move }
replay_coming_up = A seguir: { $move }
replay_better = Melhor:
replay_link_damaged = O registro deste link está danificado. Confira se o link foi copiado inteiro.
replay_link_too_large = O registro deste link passa do limite de 4 MB.

## Playing on

replay_play_on = Seguir
replay_play_on_from = Seguir da jogada { $number }
replay_fresh_luck = Daqui em diante, as cartas e os dados serão sorteados de novo.
replay_next_game = A próxima partida
replay_others_again = O pessoal está jogando de novo.
replay_join_them = Jogar também

## The review

review_open = Análise
review_title = Como foi a partida
review_working = O treinador está analisando a partida…
review_whose_game = Partida de quem
review_proud = Uma jogada de dar orgulho
review_worth_another_try = Vale tentar de novo
review_nothing_to_try = Nada para tentar de novo
review_much_the_same = O treinador teria jogado quase igual.
review_try_move = Tentar de novo a jogada { $number }
review_sound_choices = Escolhas tão boas quanto as do treinador, pelo que { $name } podia ver: { $sound } de { $choices }.

## Trying a move again

review_try_again = Tentar de novo
review_find_better = Ache uma jogada melhor.
review_in_the_game = Na partida: { $move }
review_show_me = Ver resposta
review_cancel = Cancelar

## The charts

review_charts = Os gráficos
review_chance =
    { $game ->
        [wicked] A chance de vencer
       *[golden-ticket] A chance de achar um Bilhete Dourado
    }
review_chance_told =
    { $game ->
        [wicked] { $name }: a chance de vencer era de { $from } no começo e de { $to } no fim.
       *[golden-ticket] { $name }: a chance de achar um Bilhete Dourado era de { $from } no começo e de { $to } no fim.
    }
review_dotted = pontilhado: os outros
review_axis_start = o começo
review_axis_end = jogada { $number }
review_turning_points = Momentos decisivos
review_turning_point =
    { $cause ->
        [choice] Uma escolha: { $from } → { $to }
        [rivals] Erro de rival: { $from } → { $to }
       *[luck] Sorte: { $from } → { $to }
    }
review_skill_and_luck = Habilidade e sorte
review_own_choices = Escolhas próprias
review_rivals_mistakes = Erros de rivais
review_luck = Sorte
review_unit =
    { $game ->
        [wicked] Em casas do Mágico, comparando com o treinador em um dia de sorte normal.
       *[golden-ticket] Em barras, comparando com o treinador em um dia de sorte normal.
    }

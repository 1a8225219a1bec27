### Setting up a table, past games, files, and what several pages share.

## Shared

lobby_page_title = { $page } · storytable
lobby_back = Voltar
lobby_copied = Copiado. É só colar em uma mensagem.
lobby_how_to_play = Como jogar
lobby_the_rules = As regras

## Bots

lobby_bot_silly = Biruta
lobby_bot_casual = Casual
lobby_bot_strong = Forte
lobby_bot_expert = Craque
lobby_bot_silly_about = Joga ao acaso
lobby_bot_casual_about = Na medida para a família
lobby_bot_strong_about = Pensa lá na frente
lobby_bot_expert_about = Pensa em tudo
lobby_bot_at_seat =
    { $level ->
        [random] Robô Biruta
        [casual] Robô Casual
        [strong] Robô Forte
        [expert] Robô Craque
       *[other] Um robô
    }
lobby_bot_standing_in = Um robô está no lugar
lobby_pace = Velocidade dos robôs
lobby_pace_leisurely = Sem pressa
lobby_pace_steady = Normal
lobby_pace_brisk = Rápida

## Setting up a table

lobby_who_is_playing = Quem vai jogar?
lobby_who_plays = Quem joga como { $character }
lobby_seat_here = Aqui
lobby_seat_here_note = em pessoa
lobby_seat_invite = Convidar
lobby_seat_invite_note = por link
lobby_seat_bot = Robô
lobby_seat_nobody = Ninguém
lobby_how_well = Nível de { $character }
lobby_your_name = Seu nome (opcional)
lobby_name_of = Nome de quem joga como { $character }
lobby_how_shall_we_play = Como vamos jogar?
lobby_over_days = Partida de vários dias
lobby_over_days_note = Jogue quando puder. Sem pressa, e ninguém perde o lugar.
lobby_hints = Dicas
lobby_hints_for = Dicas para { $name }
lobby_tips = Ajuda inicial
lobby_open_table = Abrir a mesa
lobby_start_with = Começar com { $count } jogadores
lobby_choose_players = Escolha de { $fewest } a { $most } jogadores
lobby_takes_players = Este jogo é para { $fewest } a { $most } jogadores.
lobby_who_starts = Quem começa?
lobby_claim = { $name }: { $claim }

## Editions

lobby_cards = Cartas
lobby_choose_cards = Escolha as cartas
lobby_usual_cards = As cartas de sempre
lobby_your_box = { $edition } (sua caixa)
lobby_edit_cards = Editar as cartas
lobby_even_about = As mesadas não são as do jogo impresso. O laboratório escolheu os valores para equilibrar os personagens.

## Past games

lobby_which_game = Jogo
lobby_you = Você
lobby_games_played =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
lobby_wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
lobby_best = recorde: { $score }
lobby_beaten = Já venceu
lobby_try_next = Tente agora: { $row }, { $column }
lobby_won_at = Vitória no nível { $level }
lobby_lost_at = Derrota no nível { $level }
lobby_others_won =
    { $count ->
        [one] { $names } venceu
       *[other] { $names } venceram
    }
lobby_you_won = Você venceu
lobby_you_and_others_won = { $names } venceram
lobby_finished_game = Uma partida terminada
lobby_score = { $name }: { $score }
lobby_finished_by_bot = terminada por um robô
lobby_daily_par = desafio do dia, meta { $par }
lobby_daily_hints = com dicas
lobby_daily_bot = um robô jogou no lugar
lobby_daily_practice = treino
lobby_daily_deals = Desafios do dia
lobby_daily_practise = Jogar de novo, para treinar
lobby_earlier_month = Mês anterior
lobby_later_month = Próximo mês
lobby_part_of_game = parte de uma partida
lobby_review = Análise
lobby_replay = Reprise
lobby_no_past_games = Termine uma partida, e ela aparece aqui.
lobby_show_earlier = Ver partidas mais antigas

## Files

lobby_files = Arquivos
lobby_files_about = Tudo isto fica só neste aparelho. Com um arquivo, você leva tudo para outro, junto com as suas edições. Aqui também dá para abrir uma partida salva ou uma edição.
lobby_save_to_file = Salvar em arquivo
lobby_open_file = Abrir arquivo
lobby_edition_was_here = Essa edição já estava aqui.
lobby_lines_passed_over = Algumas linhas do registro foram ignoradas.
lobby_no_record = Nenhum registro está aberto. Escolha um em Partidas anteriores.
lobby_file_unopened = Não deu para abrir { $file }.
lobby_file_too_large = O arquivo passa do limite de 10 MB.
lobby_file_badly_encoded = O arquivo não é texto UTF-8. Se ele passou por um editor de texto, salve de novo lá, como UTF-8.
lobby_file_not_text = O arquivo não é texto UTF-8. Salve de novo como UTF-8.
lobby_file_empty = O arquivo está vazio.
lobby_file_unknown = Não é um arquivo de “Salvar em arquivo”, nem uma partida salva, nem uma edição.
lobby_file_changed = Não é um arquivo completo de “Salvar em arquivo”, ou então foi alterado.
lobby_file_later = O arquivo é de uma versão mais nova do storytable.

## What opening a file did

lobby_import_added = O arquivo trouxe { $things }.
lobby_import_updated = O arquivo atualizou { $things }.
lobby_import_no_room = O armazenamento deste navegador está desligado ou cheio, então não deu para salvar { $things }.
lobby_import_damaged = O arquivo está danificado, então foi preciso deixar de fora { $things }.
lobby_import_nothing = Esse arquivo não tem nada de novo para este aparelho.
lobby_import_replays =
    { $count ->
        [one] { $count } reprise
       *[other] { $count } reprises
    }
lobby_import_editions =
    { $count ->
        [one] { $count } edição
       *[other] { $count } edições
    }
lobby_import_puzzles =
    { $count ->
        [one] { $count } enigma
       *[other] { $count } enigmas
    }
lobby_import_settings = alguns ajustes
lobby_import_daily = um desafio do dia já começado

## An edition that comes in a link

edition_in_play = Cartas em jogo: “{ $name }”
edition_look = Guardar ou enviar estas cartas
edition_usual_shown = Estas regras mostram as cartas de sempre.
edition_about = Alguém digitou estas cartas, copiadas da própria caixa ou inventadas.
edition_play = Jogar com elas
edition_keep = Guardar como minha caixa
edition_kept = Esta é a sua caixa. “Jogar” usa estas cartas.
edition_differences = O que muda em relação às nossas
edition_no_differences = Nenhuma carta é diferente das nossas.
edition_list = { $title } (diferenças: { $count })
edition_difference =
    { $kind ->
        [added] novidade
        [removed] saiu
       *[changed] mudou
    }
edition_ours = Nas nossas: { $text }
edition_share = Enviar estas cartas
edition_link = O link para estas cartas
edition_share_about = As cartas vão dentro do link, do jeito que estão agora. Se mudar alguma, envie outro.
edition_link_damaged = Este link de cartas foi cortado ou alterado no caminho, ou precisa de um storytable mais novo. Peça o link inteiro de novo.

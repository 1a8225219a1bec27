### The table at which either game is played.

## The toolbar and the menu

table_log_and_menu = Histórico e menu
table_rules_button = Regras
table_undo_button = Desfazer
table_nothing_to_undo = Nada para desfazer. Depois que a sorte ou outra pessoa entra na jogada, não dá para voltar.
table_no_move_yet = Ainda não há nada para desfazer.
table_menu_title = Menu
table_back_to_games = Voltar aos jogos
table_sound_switch = Som
table_music_switch = Música
table_music_volume = Volume da música
table_large_text = Letras grandes
table_tips_switch = Ajuda inicial
table_keys_help = Toque e segure, ou clique com o botão direito, para ver qualquer coisa de perto. No teclado: as setas passam pelas opções, Enter escolhe, Esc cancela e I mostra de perto.
table_bots_pace = Velocidade dos robôs
table_answer_for_me = Responder por mim
table_answers_secret = Ninguém mais vê estas respostas.
table_answer_ask = Perguntar
table_answer_always = Sempre
table_answer_never = Nunca

## The seats

table_seats_title = Na mesa
table_seat_here = Neste aparelho
table_seat_connected = Com conexão
table_seat_not_connected = Sem conexão
table_seat_own_time = Joga quando puder
table_move_device = Mudar de aparelho
table_move_device_of = Jogar como { $name } em outro aparelho
table_new_link = Novo link
table_give_to_bot = Passar a um robô
table_give_to_bot_of = { table_give_to_bot }: { $name }
table_take_back = Retomar o lugar
table_take_back_of = { table_take_back }: { $name }
table_seat_link = O link do lugar
table_seat_link_warning = Quem tiver este link joga no lugar de { $name } e vê as cartas.
table_old_link_dead = O link antigo não funciona mais.
table_let_seat_go = Já abriu lá: parar de jogar aqui
table_invite_watchers = Convidar uma TV ou a torcida
table_spectators_link = O link para assistir
table_from_record = Esta mesa começou de um registro salvo.
table_relink_question = Criar um novo link para { $name }?
table_relink_no = Manter o antigo
table_relink_yes = Criar novo link
table_relink_effect = O link antigo vai parar de funcionar em todos os aparelhos, e todo mundo vai ser avisado.

## The rules

table_rules_title = Como jogar
table_rules_characters = Personagens
table_rulings_title = Nossas decisões
table_rulings_about = As regras publicadas deixam estes pontos em aberto. Nesta mesa, funciona assim.

## The log

table_log_label = Histórico
table_log_title = A história até aqui
table_log_contents = A partida até aqui
table_log_missed = Enquanto você estava fora
table_log_empty = Ainda não aconteceu nada.
table_open_log = Abrir o histórico
table_open_log_spoken = Abrir o histórico.
table_recap_title = Desde a sua última vez
table_recap_folded = Desde a sua última vez…
table_recap_more = mais { $count }
table_announcements_label = Avisos

## Cards, places and players on the table

table_closer_look = De perto
table_playing_as = Joga como { $character }
table_mark_stand_in = um robô está no lugar
table_mark_not_connected = sem conexão
table_spot_walk = Ir
table_spot_played = Feita
table_spot_better = Melhor
table_spot_hinted = A escolha do treinador
table_spot_suggested = Sugestão de { $name }
table_point_at_card = Deixem esta para mim
table_point_at_spot = Mostrar à equipe
table_follow_guide = Ainda não: nesta jogada, siga o guia.
table_move_overtaken = Alguém jogou logo antes de você. Dê outra olhada.

## The prompt

table_prompt_label = O que fazer
table_tab_your_move = ● Sua vez · { $game }
table_picked_of = { $picked } de { $most }
table_picked_of_up_to = { $picked } de até { $most }
table_actions_left =
    { $left ->
        [0] Restam
        [one] Resta
       *[other] Restam
    } { $left } de { $total ->
        [one] { $total } ação
       *[other] { $total } ações
    }
table_others_last_call = Última chamada: os outros podem trocar uma coleção antes
table_answered_always = { $question } Sua resposta é “{ table_answer_always }”.
table_answered_never = { $question } Sua resposta é “{ table_answer_never }”.
table_hint_button = Dica
table_see_my_cards = Ver minhas cartas
table_amount_fewer = Menos
table_amount_more = Mais
table_confirm_move = Confirmar
table_confirm_anyway = Mesmo assim
table_cancel_move = Cancelar
table_go_ahead = Não, pode jogar
table_show_result = Ver o resultado

## Notices

table_connection_lost = A conexão caiu. Tentando de novo…
table_player_not_connected = { $name } está sem conexão.
table_bot_playing_for =
    { PERSON($who) ->
        [you] Um robô está jogando por você.
       *[other] Um robô está jogando por { $who }.
    }
table_take_seat_back = Retomar o lugar
table_player_slow = Faz um tempo que { $name } não joga.
table_player_away = Faz um tempo que { $name } saiu.
table_let_bot_play = Chamar um robô
table_notice_ok = OK
table_only_watching = Você está só assistindo a esta partida.
table_nudge_question = Avisar { $name }?
table_nudge_button = Enviar “Sua vez”
table_nudge_text = Sua vez em { $game }, { $name }!
table_move_undone = { $name } desfez uma jogada.
table_rematch_moving = Mais uma partida! Todo mundo está indo para a nova mesa…
table_still_trying = Ainda tentando…
table_play_on_one_device = Jogar em um só aparelho

## Passing a shared device

table_pass_label = Passe o aparelho para { $name }
table_pass_title = Passe para { $name }
table_no_peeking = Não vale espiar, pessoal!
table_uncover_button = Sou { $name }: ver minhas cartas

## Emotes

table_emotes_label = Reações
table_emote_cheer = Oba!
table_emote_laugh = Ha ha!
table_emote_wow = Uau!
table_emote_oops = Opa!
table_emote_think = Hum…
table_emote_thanks = Valeu!

## After the game

table_result_label = O resultado
table_after_game = Depois da partida
table_result_table = Mesa
table_result_review = Análise
table_result_games = Jogos
table_rematch_other_level = Alguém já tinha começado a próxima partida e escolheu o nível { $level }.
table_play_next = Agora jogar { $game }
table_who_sits_out = Quem fica de fora desta vez?
table_too_many_players =
    { $most ->
        [one] { $game } é para até { $most } jogador. Quem ficar de fora pode assistir.
       *[other] { $game } é para até { $most } jogadores. Quem ficar de fora pode assistir.
    }
table_daily_short = Abaixo da meta: { $score }. O robô Forte fez { $aim }.
table_daily_level = Na meta: { $score }. O robô Forte fez { $aim }.
table_daily_better = Acima da meta: { $score }. O robô Forte fez { $aim }.
table_daily_share = Enviar
table_daily_text = Desafio do dia do storytable, { $date }. { $game }. { $result }
table_daily_hints = Com dicas.
table_daily_bot = Um robô jogou no lugar.
table_daily_practice = É um treino: só a primeira tentativa conta.
table_daily_about = Neste desafio, o robô Forte terminou com { $score }.
table_daily_counts = Esta tentativa conta, e as dicas ficam anotadas.
table_daily_streak =
    { $count ->
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
table_star_won = Nova estrela: { $row }, { $column }!
table_star_next = Próxima estrela: { $row }, { $column }.
table_star_whose = Para { $names }.

### What the engine says in any game.

told_turn =
    { PERSON($who) ->
        [you] É a sua vez.
       *[other] É a vez de { $who }.
    }
forecast_loses = Com isso, a partida está perdida.

## Notices

notice_took_seat = { $name } entrou na mesa.
notice_took_seat_as = { $name } entrou na mesa como { $character }.
notice_will_play = { $name } vai jogar como { $character }.
notice_renamed = { $before } agora se chama { $after }.
notice_seat_open = O lugar de { $name } está livre de novo.
notice_bot_seated = Um robô vai jogar como { $name }.
notice_bot_stands_in = Um robô está jogando por { $name }, que pode retomar o lugar quando quiser.
notice_back = { $name } voltou e retomou o lugar do robô.
notice_new_link = Quem criou a mesa fez um novo link para { $name }. O antigo não funciona mais.
notice_begun = A partida começou, e { $name } joga primeiro.
notice_resumed = A partida continua de onde o registro parou.
notice_next_game = A próxima partida começou.
notice_faster = Agora os robôs jogam mais rápido.
notice_slower = Agora os robôs jogam mais devagar.
notice_moves_lost = As últimas jogadas se perderam, e a mesa voltou um pouco. Continuem daqui.

## Refusals at a table

refused_no_table = Essa mesa não existe. Confira o link.
refused_wrong_token = Esse código não é de nenhum lugar desta mesa.
refused_not_host = Só quem criou a mesa pode fazer isso.
refused_no_hints = As dicas estão desligadas nesta mesa.
refused_hint_out_of_turn = Não há dica agora, porque não é a sua vez.
refused_no_seat = Esse lugar não existe nesta mesa.
refused_stale = A mesa já avançou: está na versão { $current }, e não na { $sent }.
refused_secret_record = O registro mostraria cartas secretas, por isso só fica disponível no fim da partida.
refused_undo = Não há jogada sua para desfazer. Depois que a sorte ou outra pessoa entra na jogada, não dá para voltar.
refused_emotes = Quantas reações! Espere um pouco.
refused_damaged = A partida salva desta mesa está danificada: não dá para reproduzir a versão { $version }
refused_unreadable = Este navegador não deixa a página ler o armazenamento, então não dá para abrir partidas anteriores.
refused_waiting_for = A mesa está esperando { $name }.
refused_full = A mesa está cheia.
refused_begun = A partida já começou.
refused_not_begun = A partida ainda não começou.
refused_over = A partida acabou.
refused_illegal = { $notation } não é uma jogada que você possa fazer agora.
refused_move_limit = Esta mesa chegou ao limite de { $moves } jogadas.
refused_change_limit = Esta mesa chegou ao limite de alterações.
refused_early_rematch = A revanche só pode começar quando esta partida acabar.
refused_stand_in = Um robô pode jogar por { $name } depois de um minuto de ausência, ou de dois minutos com a mesa esperando.
refused_slow_stand_in = Um robô só pode jogar por { $name } depois de dias com a mesa esperando.
refused_connected = { $name } tem conexão e não precisa de um novo link.
refused_too_many = Esse jogo é para até { $most } jogadores, e vocês são { $count }.
refused_seat_taken = Esse lugar já é de { $name }.
refused_bot_playing = Já tem um robô jogando por { $name }.
refused_no_stand_in = Nenhum robô está jogando por { $name }.
refused_no_link = Só os lugares ocupados por pessoas têm link.
refused_character_taken = Alguém já escolheu { $character }. Escolha outro personagem.
refused_open_seats = Ainda falta quem jogue como { $names }. Espere mais um pouco ou chame robôs.
refused_settled = As cartas e as opções desta mesa já estão definidas.
refused_invalid = Não foi possível usar isso. O detalhe está em inglês: { $cause }

## Refusals by a server

refused_busy = O servidor está muito ocupado. Tente de novo daqui a pouco.
refused_interrupted = O servidor não conseguiu concluir esse pedido.
refused_database = O banco de dados está indisponível ou com o disco cheio, então isso não foi confirmado. Tente de novo daqui a pouco.
refused_requests = Pedidos demais vindos do seu endereço. Espere um pouco.
refused_passphrases = Senhas erradas demais. Tente de novo em cinco minutos.
refused_sockets = Seu endereço tem mesas demais abertas. Feche algumas.
refused_slow_request = O pedido demorou demais para chegar.
refused_large_request = O pedido passa do limite de 4 MB.
refused_foreign_page = Uma página de outro site não pode fazer isso aqui. Se esta é a página do próprio servidor atrás de um proxy, inicie o servidor com --public-url.
refused_address_set = Este servidor foi iniciado com um endereço fixo. Inicie com --lan para liberar os celulares.
refused_cannot_listen = O servidor não conseguiu receber conexões da rede: { $cause }.

## The coach

coach_only_move = É a única jogada possível.
coach_no_way = Não vejo mais nenhum jeito de vencer.
coach_leave_it = Deixe com { $name }: { $label }
coach_answered = { $label }, em resposta a “{ $question }”
coach_chose = { $name } escolheu: { $label }
coach_team = A equipe
coach_team_won = A equipe venceu.
coach_team_lost = A equipe perdeu.
coach_won = { $name } venceu.
coach_lost = { $name } perdeu.
coach_ticket_found = { $name } terminou com { $percent }% de chance de achar um Bilhete Dourado. Dali em diante era só sorte, e { $name } venceu.
coach_ticket_missed = { $name } terminou com { $percent }% de chance de achar um Bilhete Dourado. Dali em diante era só sorte, e { $name } ficou sem bilhete.
coach_try_best = Isso! Essa é a jogada do treinador.
coach_try_good = Isso! Essa é tão boa quanto a jogada do treinador.
coach_try_same = Essa é a mesma jogada da partida.
coach_try_better = Melhor que na partida. Mas existe uma ainda melhor.
coach_try_no_better = Essa não é melhor que a jogada da partida.

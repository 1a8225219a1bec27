### The front page, and whatever its code can show.

## The language

language_name = Português (Brasil)
language_label = Idioma
browser_too_old = Este navegador é antigo demais para o storytable. É preciso ter Safari 15, Chrome 87, Firefox 110 ou uma versão mais nova. Atualize o navegador ou abra este endereço em outro aparelho.
words_unfetched = Não deu para baixar os textos deste idioma. Confira sua conexão e tente de novo.

## On any page

front_loading = Pondo a mesa…
front_close = Fechar
front_back_to_games = Voltar aos jogos
front_error_heading = Não deu certo
front_error_general = Algo deu errado. Tente de novo.
front_no_such_page = Essa página não existe.
front_no_such_game = Esse jogo não existe.
front_part_will_load = Não deu para baixar uma parte do storytable. Ela vai carregar sozinha quando houver conexão.
front_part_needs_reload = Não deu para baixar uma parte do storytable. Recarregue a página quando houver conexão.

## The connection

front_unreachable = Sem acesso à mesa. Confira sua conexão e veja se o storytable ainda está rodando.
front_unreachable_retrying = Sem acesso à mesa. Tentando de novo…
front_no_websockets = O servidor responde, mas algo no caminho bloqueia a conexão ao vivo (um WebSocket). Pode ser um proxy na frente do servidor, ou esta rede. Tente outra rede ou avise quem cuida do servidor.
front_server_answered = O servidor respondeu { $status }.
front_file_too_large = Esse arquivo passa do limite de 4 MB.
front_rematch_false_link = Este aparelho entrou na próxima partida por um link que não era de quem criou a mesa.
front_rematch_quicker = Alguém chegou antes e escolheu este jogo.

## A server's passphrase

front_passphrase_needed = Para isso, é preciso ter a senha deste servidor. Peça a quem cuida dele.
front_passphrase_question = Qual é a senha?
front_passphrase_wrong = Essa não é a senha deste servidor.
front_passphrase_about = Quem cuida deste servidor sabe a senha. Ela vai ficar salva neste aparelho.
front_passphrase = Senha
front_passphrase_send = Entrar

## When the browser will not store something

front_unsaved_changes = O armazenamento deste navegador está desligado ou cheio, então suas últimas alterações vão se perder quando a página fechar. “Salvar em arquivo”, em Partidas anteriores, guarda resultados e edições.
front_unsaved_result = O armazenamento deste navegador está desligado ou cheio, então o resultado desta partida só dura enquanto a página estiver aberta.
front_unsaved_move = O armazenamento deste navegador está desligado ou cheio, então uma jogada pela metade só dura enquanto a página estiver aberta.
front_unsaved_other = O armazenamento deste navegador está desligado ou cheio, então isso só dura enquanto a página estiver aberta.
front_unsaved_seat = O armazenamento deste navegador está desligado ou cheio, então seu lugar fica guardado no endereço desta página. Não passe esse endereço para ninguém.

## The front page

front_past_games = Partidas anteriores
front_to_home_screen = Pôr na Tela de Início
front_from_browser = Trazer suas coisas do navegador
front_unofficial = Um projeto não oficial de fãs, sem o aval das editoras dos jogos.

## The games' boxes

front_gt_kicker = Willy Wonka e o
front_gt_name = Bilhete Dourado
front_gt_pitch = Corra pela cidade juntando barras de chocolate. Depois abra todas e torça pelo dourado!
front_gt_rivals = Rivais
front_gt_secret_hands = Mão secreta
front_wicked_one_team = Em equipe
front_wicked_open_cards = Mão aberta
front_players = 2–{ $most } jogadores
front_wicked_kicker = Uma história de Oz
front_wicked_pitch = Passem as cartas de mão em mão, formem coleções e terminem a história antes do Mágico.
front_play = Jogar
front_play_together = Jogar em grupo
front_teach_me = Quero aprender
front_puzzles = Enigmas
front_todays_deal = Desafio do dia
front_daily_aim =
    { $kind ->
        [practice] Treino: supere { $par }
        [earlier] Meta: supere { $par }
       *[today] Hoje: supere { $par }
    }
front_daily_done = Hoje: jogado
front_set_up = Montar uma mesa
front_more_of = Mais de { $game }
front_be_the_board = Usar esta tela como telão
front_rules = Regras
front_your_box = Sua caixa: { $edition }
front_own_the_box = Tem o jogo? Cadastre as cartas

## What Play will deal

front_deal_first =
    { $count ->
        [one] com { $count } robô Casual
       *[other] com { $count } robôs Casuais
    }
front_deal_as =
    { PERSON($who) ->
        [you] Você como { $character }
       *[other] { $who } como { $character }
    }
front_deal_guests =
    { $count ->
        [one] { $count } convite
       *[other] { $count } convites
    }
front_deal_silly =
    { $count ->
        [one] { $count } robô Biruta
       *[other] { $count } robôs Birutas
    }
front_deal_casual =
    { $count ->
        [one] { $count } robô Casual
       *[other] { $count } robôs Casuais
    }
front_deal_strong =
    { $count ->
        [one] { $count } robô Forte
       *[other] { $count } robôs Fortes
    }
front_deal_expert =
    { $count ->
        [one] { $count } robô Craque
       *[other] { $count } robôs Craques
    }
front_deal_over_days = Vários dias
front_deal_no_hints = Sem dicas
front_deal_edition = “{ $edition }”
front_gt_side_b = Lado B
front_gt_some_side_b =
    { $count ->
        [one] { $count } local no Lado B
       *[other] { $count } locais no Lado B
    }
front_gt_head_start =
    { $count ->
        [one] { $character } +{ $count } barra
       *[other] { $character } +{ $count } barras
    }
front_gt_tickets =
    { $count ->
        [one] { $count } bilhete
       *[other] { $count } bilhetes
    }
front_gt_restless = Wonka inquieto
front_wicked_cosy = Moleza
front_wicked_steps =
    { $count ->
        [one] Mágico a { $count } passo do fim
       *[other] Mágico a { $count } passos do fim
    }
front_wicked_head_start = +{ $count } magia
front_wicked_last_resort = Cidade só em último caso

## Editions

front_edition_untitled = Sem título
front_edition_even = Equilibrada
front_edition_even_full = Equilibrada (regra da casa)
front_edition_gone = Essa edição não está mais neste navegador. Escolha outras cartas para jogar.
front_edition_needs_passphrase = A edição “{ $edition }” precisa da senha deste servidor.
front_edition_faulty = É preciso corrigir algo em “{ $edition }” antes de jogar.

## Unfinished games

front_unfinished = Suas partidas em andamento
front_title_your_turn = Sua vez ({ $count })
front_line_carry_on =
    { $kind ->
        [lesson] Continue sua aula de { $game }
        [today] Continue o desafio do dia de { $game }
        [earlier] Continue um desafio anterior de { $game }
       *[game] Continue a partida de { $game }
    }
front_line_ended =
    { $kind ->
        [lesson] Veja como terminou sua aula de { $game }
        [today] Veja como terminou o desafio do dia de { $game }
        [earlier] Veja como terminou um desafio anterior de { $game }
       *[game] Veja como terminou a partida de { $game }
    }
front_line_your_turn = Sua vez em { $game }
front_line_turn_in = Vez de { $name } em { $game }
front_line_again = O pessoal está jogando { $game } de novo
front_line_gone = Esta partida de { $game } não existe mais
front_line_not_kept = Não está mais salva
front_line_unreachable = Sem acesso no momento
front_line_ready = Tudo pronto para começar
front_line_turn = Vez de { $name }
front_line_so_far =
    { $count ->
        [0] { $count } jogadores até agora
        [one] { $count } jogador até agora
       *[other] { $count } jogadores até agora
    }
front_line_to_fill =
    { $count ->
        [0] { $count } lugares livres
        [one] { $count } lugar livre
       *[other] { $count } lugares livres
    }
front_more_games = mais { $count }
front_put_away = Tirar da lista esta partida de { $game }
front_put_away_question = Tirar esta partida da lista?
front_put_away_no = Manter
front_put_away_yes = Tirar da lista
front_put_away_about = A partida de { $game } vai sair desta página. Só dá para abrir de novo pelo link.
front_put_away_about_details = A partida de { $game } ({ $details }) vai sair desta página. Só dá para abrir de novo pelo link.

## The site with no server

front_site_saving = Salvando os dois jogos para quando não houver sinal…
front_site_kept = Os dois jogos agora funcionam sem sinal.
front_site_kept_in_browser = Os dois jogos agora funcionam sem sinal, neste navegador.
front_site_failed = Os jogos ainda precisam de sinal: não deu para salvá-los. Tentando de novo…
front_site_full = Os jogos precisam de sinal: este aparelho não tem espaço para salvá-los.
front_site_unable = Os jogos precisam de sinal: este navegador não consegue salvá-los.
front_site_one_sitting = Aqui se joga de uma vez só. Uma partida de vários dias precisa de um servidor.
front_site_get_server = Como ter um
front_site_one_device = Este site é para um só aparelho.
front_site_phone_each = Um celular por pessoa?
front_site_play_at = Jogar em { $host }
front_site_fetching = Baixando os jogos…
front_site_unfetched = Não deu para baixar os jogos. Na primeira vez, eles precisam de conexão.
front_site_damaged = Os jogos não chegaram inteiros. Tente de novo. Se não adiantar, talvez este navegador seja antigo demais para eles.
front_site_cannot_run = Os jogos não funcionam aqui
front_site_no_webassembly = Este navegador não consegue rodar os jogos, porque o WebAssembly está desligado ou é antigo demais. O Modo de Bloqueio e alguns ajustes de segurança desligam esse recurso. Permita o uso neste site ou use outro navegador.
front_site_restarting = O motor do jogo travou e está reiniciando. Nenhuma jogada se perdeu.
front_site_stopped = O motor do jogo parou antes de fazer isso. Nenhuma jogada se perdeu.
front_site_no_relay = Nenhum retransmissor responde, então outros aparelhos não conseguem acessar esta partida. Tentando de novo…
front_site_unsaved = Esta partida não está sendo salva
front_site_storage_full = O armazenamento deste navegador está cheio, então as últimas jogadas vão se perder quando a página fechar.
front_site_storage_blocked = Este navegador está bloqueando o armazenamento, então as últimas jogadas vão se perder quando a página fechar.
front_site_how_to_keep = Para não perder a partida, salve como arquivo. Depois use “Abrir arquivo”, em Partidas anteriores, e continue de onde parou.
front_site_save = Salvar como arquivo
front_site_save_later = Você também pode fazer isso depois, pelo menu.
front_site_play_on = Continuar

### The waiting room, invitations, and an iPhone's Home Screen.

## The waiting room

waiting_heading = Venham jogar!
waiting_connection_lost = A conexão caiu. Tentando de novo…
waiting_table_full = A mesa está cheia
waiting_stay_to_watch = Fique aqui para assistir quando começar.
waiting_players_so_far =
    { $count ->
        [0] { $count } jogadores até agora
        [one] { $count } jogador até agora
       *[other] { $count } jogadores até agora
    }
waiting_nobody_yet = Ninguém ainda
waiting_seats_to_fill =
    { $count ->
        [0] { $count } lugares livres
        [one] { $count } lugar livre
       *[other] { $count } lugares livres
    }
waiting_every_seat_taken = Todos os lugares estão ocupados
waiting_first_starts = Quem entrar primeiro dá início à partida.
waiting_starter_away = Esperando { $name }. Se não voltar, outra pessoa pode começar daqui a um minuto.
waiting_more_needed =
    { $count ->
        [one] Falta { $count } jogador: pessoa ou robô.
       *[other] Faltam { $count } jogadores: pessoas ou robôs.
    }
waiting_who_starts = { $name } dá início à partida quando todo mundo chegar.
waiting_from_record = Esta mesa continua de um registro salvo.
waiting_play_here = Jogar nesta tela
waiting_seat_another = Incluir alguém neste aparelho
waiting_invite_phones = Convidar outros celulares
waiting_be_board = Usar esta tela como telão
waiting_read_rules = Ler as regras enquanto isso
waiting_rules_title = Como jogar

## Taking a seat

join_invited = Um convite para você!
join_your_name = Seu nome
join_your_character = Seu personagem
join_take_seat = Entrar na mesa
join_save = Salvar
join_character_taken = Alguém escolheu esse personagem logo antes, então você ficou com outro. Dá para mudar.
join_link_dead = Esse link não funciona mais. Quem criou a mesa pode fazer um novo.
join_seat_link_dead = O link do seu lugar não funciona mais. Quem criou a mesa pode fazer um novo.
join_seat_lost_take_another = Esse lugar não é mais seu. Você pode pegar qualquer um que esteja livre.
join_seat_lost_watch = Esse lugar não é mais seu. Você pode ficar para assistir.

## A seat in the list

waiting_seat_empty = Lugar vazio
waiting_seat_open = Esperando alguém
waiting_seat_here = Neste aparelho
waiting_seat_ready = Tudo pronto
waiting_seat_away = Sem conexão
waiting_seat_add_name = Pôr seu nome
waiting_seat_change = Mudar
waiting_seat_change_named = Mudar { $name }
waiting_seat_remove = Remover
waiting_seat_remove_named = Remover { $name }
waiting_seat_remove_question = Remover { $name }?
waiting_seat_remove_outcome = O lugar vai ficar livre para quem tiver o link, inclusive essa pessoa.
waiting_seat_remove_no = Deixar ficar
waiting_seat_remove_yes = Liberar o lugar
waiting_seat_title = Seu lugar
waiting_seat_give_up = Deixar este lugar
waiting_add_bot = Incluir robô
waiting_which_bot = Qual robô?

## Cards and options

waiting_options_title = Cartas e opções
waiting_options_pace = Velocidade dos robôs
waiting_options_hints = Dicas
waiting_options_done = Pronto
this_game_label = Esta partida:
this_game_no_hints = Sem dicas
this_game_edition = “{ $name }”
this_game_untitled = “Sem título”

## Starting

waiting_everyone_here = Todo mundo chegou
waiting_ritual_tap = Essa pessoa joga primeiro e toca no botão para começar.
waiting_ritual_pick = { $ritual } Essa pessoa joga primeiro.
waiting_ritual_claim = { $name }: { $claim }
waiting_start = Começar
waiting_start_with =
    { $count ->
        [0] Começar com { $count } jogadores
        [one] Começar com { $count } jogador
       *[other] Começar com { $count } jogadores
    }
waiting_start_too_late = Alguém chegou antes!

## Inviting

invite_scan = Escaneie para entrar
invite_others = Convide o pessoal
invite_table_link = O link da mesa
invite_qr_code = Um código QR do link
invite_too_long = Este link é longo demais para um código QR. Copie e envie.
invite_copy = Copiar o link
invite_copied = Link copiado.
invite_selected = O link está selecionado. É só copiar.
invite_share = Enviar
invite_no_relay = Nenhum retransmissor responde, então outros aparelhos não podem entrar agora. Tentando de novo…
invite_one_device = Jogar em um só aparelho
invite_let_phones_join = Liberar celulares
invite_opens_network = Isso abre a mesa para a rede da sua casa. Até lá, o link só funciona neste computador.
invite_no_network = O link só funciona neste computador. Para usar celulares, entre em uma rede e inicie com { $command }.
invite_other_address = Os celulares não conectam? Tente outro endereço

## An icon on an iPhone's Home Screen

home_screen_tab = Tela de Início · storytable
home_screen_heading = Na sua Tela de Início
home_screen_step_copy = O ícone começa vazio, então leve suas partidas junto. A cópia dá acesso aos seus lugares: não envie para ninguém.
home_screen_copy = Copiar minhas coisas
home_screen_copied = Copiado
home_screen_not_copied = Este navegador não deixou copiar.
home_screen_step_add = Toque em { $share }, que pode estar dentro de { $more }, e depois em { $add }.
home_screen_apple_share = Compartilhar
home_screen_apple_add = Adicionar à Tela de Início
home_screen_step_bring = Abra o novo ícone. Abaixo dos jogos, toque em { $bring } e cole.
home_screen_step_offline = Deixe aberto, com sinal, até aparecer que os dois jogos funcionam sem sinal.
home_screen_bring = Trazer suas coisas
home_screen_apart = Este ícone não tem acesso às partidas, às edições nem aos ajustes do navegador.
home_screen_step_browser = No navegador, abra o storytable e toque em { $link } e depois em { $copy }.
home_screen_link = Pôr na Tela de Início
home_screen_step_paste = Mantenha o dedo nesta caixa e escolha { $paste }.
home_screen_apple_paste = Colar
home_screen_arrived = Suas coisas chegaram. De agora em diante, jogue por este ícone.
home_screen_wrong_text = Não foi isso que o storytable copiou. Copie suas coisas de novo no navegador e cole aqui.
home_screen_no_room = O armazenamento deste ícone está desligado ou cheio, então não deu para salvar suas partidas.
home_screen_back = Voltar aos jogos

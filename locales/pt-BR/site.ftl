### The site with no server.

## A guest who cannot reach the table

site_table_full = Não cabem mais aparelhos nesta mesa. Esperando algum sair…
site_no_relay = Nenhum retransmissor responde, então os celulares não conseguem se comunicar. Confira sua conexão.
site_waiting_for_inviter = Esperando o aparelho que convidou você. Ele precisa estar com a tela acesa e o jogo aberto.
site_waiting_for_host = Esperando o aparelho de { $name }. O aparelho precisa estar com a tela acesa e o jogo aberto.
site_waiting_for_board = Esperando o telão. Ele precisa estar ligado, com o jogo aberto.
site_cannot_send = Não dá para enviar isso ao aparelho que tem a mesa. Confira o link.
site_invitation_damaged = Este convite foi cortado ou alterado. Peça o link de novo ou escaneie o código.
site_invitation_other_version = Este convite é de outra versão do site. Se a página não recarregar logo, peça um novo.
site_too_many = É muita coisa de uma vez. Espere um pouco.

## Running the storytable program

site_phone_each = Um celular por pessoa
site_for_phone_each = Neste site, todo mundo divide um só aparelho. Para jogar com um celular por pessoa, um computador da casa roda o programa gratuito storytable.
site_for_over_days = Aqui, a partida só continua enquanto a página de quem criou a mesa está aberta. Para uma partida de vários dias, um computador da casa roda o programa gratuito storytable.
site_step_download = Baixe o storytable nesse computador e descompacte o arquivo.
site_step_get = Consiga o storytable para esse computador. Quem indicou este site pode dizer onde.
site_step_start = Inicie o programa. Ele abre uma página igual à deste site.
site_step_invite = Monte uma mesa, escolha “Convidar” e depois “Liberar celulares”.
site_step_scan = Cada celular no seu Wi-Fi escaneia o código.
site_far_away = Para a família que mora longe, o mesmo programa roda em um servidor. Ele vem com um guia de hospedagem.
site_licences = Licenças

puzzle_all = Todos os enigmas
puzzle_number = Enigma { $number }
puzzle_number_solved = Enigma { $number }, resolvido
puzzle_number_helped = Enigma { $number }, resolvido com ajuda
puzzle_progress = Resolvidos: { $solved } de { $all }
puzzle_go_on = Jogar o enigma { $number }
puzzle_key = A estrela é para enigma resolvido sem ajuda, e o visto, para enigma resolvido com ajuda.
puzzle_our_cards = Os enigmas sempre usam a nossa edição, que tem cartas provisórias.
puzzle_who = Quem vai resolver?
puzzle_no_name = Sem nome
puzzle_new_name = Outro nome
puzzle_keep_mine = O que já foi resolvido é meu

puzzle_solved = Resolvido!
puzzle_solved_with_help = Resolvido, com ajuda!
puzzle_missed = Deu { $gained }, e existe um jeito de chegar a { $goal }.
puzzle_out_of_reach = Daqui não dá mais para chegar lá. Desfaça alguma jogada.
puzzle_start_again = Recomeçar
puzzle_next = Próximo enigma

puzzle_help = Ajuda
puzzle_begin = Quero tentar
puzzle_nudge = Aponte a próxima jogada
puzzle_help_is_marked = Com ajuda, o enigma dá um visto em vez de uma estrela.
puzzle_show_answer = Ver a solução
puzzle_answer = A solução
puzzle_guide_me = Guie-me passo a passo

gt_puzzle_goal =
    { $goal ->
        [one] Ganhe { $goal } barra nesta vez
       *[other] Ganhe { $goal } barras nesta vez
    }
gt_puzzle_rules = Você joga uma só vez, com duas ações. Nunca precisa de sorte, e dá para desfazer tudo. Toque em um personagem ou no descarte para ver de perto.
gt_idea_places = Pela cidade
gt_idea_places_about = Descarte qualquer carta para dar um passo. Alguns locais trocam dinheiro por barras.
gt_idea_last_card = A última carta
gt_idea_last_card_about = Algumas cartas só valem como a última da mão, então livre-se das outras antes.
gt_idea_pairs = Duas de uma vez
gt_idea_pairs_about = Algumas cartas podem ser jogadas junto com outra igual, gastando uma só ação.
gt_idea_sweeps = Debaixo do tapete
gt_idea_sweeps_about = A carta jogada vai para o seu tapete, e pode ser varrida na mesma vez.
gt_idea_wonka = Com o Wonka
gt_idea_wonka_about = Termine a vez onde o Wonka está, e ele dá uma barra de presente.
gt_idea_charlie = O passo de Charlie
gt_idea_charlie_about = Depois de cada varrida, Charlie dá um passo grátis e também pode usar o novo local.
gt_idea_mike = A terceira ação de Mike
gt_idea_mike_about = Quando Mike joga cartas de Bagunça nas duas ações, ganha uma terceira.
gt_idea_side_b = O lado B
gt_idea_side_b_about = A cidade foi virada, e cada local é diferente. Toque em um para ler.
gt_idea_masters = Os mais difíceis
gt_idea_masters_about = Tudo o que você aprendeu pode ser necessário. Pense de trás para a frente, a partir de onde há mais barras.

wk_puzzle_goal = Ganhe { $goal } de magia
wk_puzzle_rules = Você tem duas cartas para jogar. A qualquer momento, pode trocar coleções de qualquer pessoa e completar capítulos. A magia gasta conta para a meta. Toque no monte para ver o descarte.
wk_puzzle_read_ahead = Ler os capítulos
wk_idea_trades = O próximo quadrinho
wk_idea_trades_about = A coleção vale mais a cada quadrinho, então ponha as cartas antes de trocar.
wk_idea_colour = A sua cor
wk_idea_colour_about = Uma coleção da cor do tabuleiro rende 1 de magia a mais.
wk_idea_wild = O Curinga
wk_idea_wild_about = O Curinga serve em qualquer coleção. Ponha onde uma carta faz mais diferença.
wk_idea_room = Abrindo espaço
wk_idea_room_about = Uma troca libera uma área, e você já pode começar outra coleção ali.
wk_idea_bonus = Virando a página
wk_idea_bonus_about = Completar um capítulo não gasta carta, e o bônus pode render mais magia.
wk_idea_rescue = Um empurrãozinho
wk_idea_rescue_about = Alguns bônus trocam uma coleção pequena, ou aumentam uma com o descarte. A coleção trocada também vai para o descarte.
wk_idea_wizard = À frente do Mágico
wk_idea_wizard_about = Cada carimbo faz o Mágico andar, e ele não pode chegar ao fim. Um bônus pode segurá-lo.
wk_idea_masters = As últimas páginas
wk_idea_masters_about = Tudo o que você aprendeu pode ser necessário. Leia antes os próximos capítulos: a ordem é tudo.

puzzle_all = Toutes les énigmes
puzzle_number = Énigme { $number }
puzzle_number_solved = Énigme { $number }, résolue
puzzle_number_helped = Énigme { $number }, résolue avec de l’aide
puzzle_progress = Résolues : { $solved } sur { $all }
puzzle_go_on = Jouer l’énigme { $number }
puzzle_key = Une étoile pour une énigme résolue sans aide, une coche pour une énigme résolue avec de l’aide.
puzzle_our_cards = Les énigmes utilisent toujours notre édition, dont certaines cartes sont inventées.
puzzle_who = Qui cherche ?
puzzle_no_name = Sans nom
puzzle_new_name = Un autre nom
puzzle_keep_mine = Les énigmes déjà résolues sont à moi

puzzle_solved = Bravo, c’est trouvé !
puzzle_solved_with_help = Trouvé, avec de l’aide !
puzzle_missed = Ça fait { $gained }, et on peut arriver à { $goal }.
puzzle_out_of_reach = D’ici, le but est hors de portée. Reviens en arrière.
puzzle_start_again = Recommencer
puzzle_next = Énigme suivante

puzzle_help = Aide
puzzle_begin = J’essaie
puzzle_nudge = Montre-moi le prochain coup
puzzle_help_is_marked = Avec de l’aide, l’énigme rapporte une coche au lieu d’une étoile.
puzzle_show_answer = Voir la solution
puzzle_answer = La solution
puzzle_guide_me = Guide-moi pas à pas

gt_puzzle_goal =
    { $goal ->
        [one] Gagne { $goal } barre en un tour
       *[other] Gagne { $goal } barres en un tour
    }
gt_puzzle_rules = Tu as un tour : deux actions. Pas besoin de chance, et tu peux tout annuler. Touche un personnage ou la défausse pour les voir de près.
gt_idea_places = En ville
gt_idea_places_about = Défausse n’importe quelle carte pour faire un pas. Certains lieux changent l’argent en barres.
gt_idea_last_card = La dernière carte
gt_idea_last_card_about = Certaines cartes ne rapportent qu’en dernier : débarrasse-toi d’abord des autres.
gt_idea_pairs = Deux d’un coup
gt_idea_pairs_about = Certaines cartes se jouent avec leur jumelle, en une seule action.
gt_idea_sweeps = Sous le tapis
gt_idea_sweeps_about = Une carte jouée va sous ton tapis, et tu peux la balayer dans le même tour.
gt_idea_wonka = Avec Wonka
gt_idea_wonka_about = Finis ton tour là où est Wonka, et il t’offre une barre.
gt_idea_charlie = Le pas de Charlie
gt_idea_charlie_about = Après chaque coup de balai, Charlie fait un pas gratuit et peut utiliser le nouveau lieu.
gt_idea_mike = La troisième action de Mike
gt_idea_mike_about = Quand Mike joue une carte Farce à ses deux actions, il en gagne une troisième.
gt_idea_side_b = La face B
gt_idea_side_b_about = La ville est retournée, et chaque lieu a changé. Touches-en un pour le lire.
gt_idea_masters = Pour les as
gt_idea_masters_about = Tout ce que tu as appris peut servir. Pars du lieu qui rapporte le plus, et remonte.

wk_puzzle_goal =
    { $goal ->
        [one] Gagne { $goal } point de magie
       *[other] Gagne { $goal } points de magie
    }
wk_puzzle_rules = Tu as deux cartes à jouer. À tout moment, tu peux échanger toutes les séries et terminer des chapitres. La magie dépensée compte pour l’objectif. Touche la pioche pour voir la défausse.
wk_puzzle_read_ahead = Lire les chapitres
wk_idea_trades = Le prochain palier
wk_idea_trades_about = Une série vaut plus à chaque palier : ajoute tes cartes avant d’échanger.
wk_idea_colour = Ta couleur
wk_idea_colour_about = Une série de la couleur de son plateau rapporte 1 point de magie de plus.
wk_idea_wild = Le Joker
wk_idea_wild_about = Un Joker va sur toutes les séries. Pose-le là où une carte fait le plus de différence.
wk_idea_room = Faire de la place
wk_idea_room_about = Un échange libère une zone, et tu peux y commencer une série tout de suite.
wk_idea_bonus = Tourner la page
wk_idea_bonus_about = Terminer un chapitre ne coûte pas de carte, et son bonus peut rapporter de la magie.
wk_idea_rescue = Un coup de pouce
wk_idea_rescue_about = Certains bonus échangent une petite série, ou en agrandissent une avec la défausse. Une série échangée y va aussi.
wk_idea_wizard = Devant le Magicien
wk_idea_wizard_about = Chaque tampon fait avancer le Magicien, qui ne doit pas arriver au bout. Un bonus peut le retenir.
wk_idea_masters = Les dernières pages
wk_idea_masters_about = Tout ce que tu as appris peut servir. Lis d’abord les chapitres à venir : tout est dans l’ordre.

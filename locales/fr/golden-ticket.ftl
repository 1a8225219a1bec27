### Golden Ticket: its table, scenes, options and lesson.

## The table

gt_ui_title = Ticket d’or
gt_ui_players = Joueurs
gt_ui_town = La ville
gt_ui_wonka = Wonka
gt_ui_you = Toi
gt_ui_you_tag = toi
gt_ui_bars =
    { $count ->
        [one] { $count } barre
       *[other] { $count } barres
    }
gt_ui_cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
gt_ui_money = { $counter } $

## Cards

gt_ui_family_card =
    { $family ->
        [sweet] Carte Douceur
        [rowdy] Carte Farce
       *[mystery] Carte Mystère
    }
gt_ui_family_cards =
    { $family ->
        [sweet] Cartes Douceur
        [rowdy] Cartes Farce
       *[mystery] Cartes Mystère
    }
gt_ui_card_label = { $card }, { $family }. { $text }
gt_ui_copies =
    { $invented ->
        [true] { $count } dans le jeu (nombre inventé)
       *[false] { $count } dans le jeu
    }
gt_ui_hand_of =
    { INITIAL($name) ->
        [vowel] Main d’{ $name }
       *[other] Main de { $name }
    }
gt_ui_hand_empty = Aucune carte en main
gt_ui_mat_of =
    { INITIAL($name) ->
        [vowel] Tapis d’{ $name }
       *[other] Tapis de { $name }
    }
gt_ui_under_mat =
    { $family ->
        [sweet] { $count ->
            [one] { $count } Douceur sous le tapis
           *[other] { $count } Douceurs sous le tapis
        }
        [rowdy] { $count ->
            [one] { $count } Farce sous le tapis
           *[other] { $count } Farces sous le tapis
        }
       *[mystery] { $count ->
            [one] { $count } Mystère sous le tapis
           *[other] { $count } Mystères sous le tapis
        }
    }
gt_ui_mat_empty = Rien sous le tapis.

## The piles

gt_ui_draw_pile = La pioche
gt_ui_draw_pile_about = Quand elle est vide, on mélange la défausse pour la refaire.
gt_ui_draw_label =
    { $count ->
        [one] Pioche, { $count } carte
       *[other] Pioche, { $count } cartes
    }
gt_ui_discards = La défausse
gt_ui_discard_label =
    { $count ->
        [one] Défausse, { $count } carte
       *[other] Défausse, { $count } cartes
    }
gt_ui_the_bars = Les barres
gt_ui_left_of = Il en reste { $count } sur { $total }
gt_ui_bars_about =
    { $count ->
        [one] L’une d’elles cache un Ticket d’or. Quand la dernière barre est prise, tout le monde déballe.
       *[other] { $count } d’entre elles cachent un Ticket d’or. Quand la dernière barre est prise, tout le monde déballe.
    }
gt_ui_bars_left =
    { $count ->
        [one] Reste { $counter } barre
       *[other] Reste { $counter } barres
    }
gt_ui_pile_label =
    { $count ->
        [one] Il reste { $count } barre sur { $total }
       *[other] Il reste { $count } barres sur { $total }
    }

## Places

gt_ui_piles = Les barres
gt_ui_pile_for = Pour { $count } joueurs
gt_ui_pile = Barres en tout : { $bars }. Avec un Ticket d’or : { $tickets }.
gt_ui_places = Les lieux
gt_ui_side = Face { $letter }
gt_ui_side_b_text = Face B : { $text }
gt_ui_place_label = { $place }, face { $letter }. { $text }
gt_ui_place_pawns = Ici : { $names }
gt_ui_offer = Pour { $name }, maintenant : { $gist }.
gt_ui_wonka_here = Wonka est ici.
gt_ui_wonka_gift =
    { $count ->
        [one] Finis ton tour avec lui, et il t’offre { $count } barre.
       *[other] Finis ton tour avec lui, et il t’offre { $count } barres.
    }

## Players

gt_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, toi
       *[other] { $who }
    } : { $bars ->
        [one] { $bars } barre
       *[other] { $bars } barres
    }, { $money } $, { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } ; sous le tapis, { $sweet ->
        [one] { $sweet } Douceur
       *[other] { $sweet } Douceurs
    }, { $rowdy ->
        [one] { $rowdy } Farce
       *[other] { $rowdy } Farces
    }, { $mystery ->
        [one] { $mystery } Mystère
       *[other] { $mystery } Mystères
    }
gt_ui_player_tickets =
    { $count ->
        [one] { $count } Ticket d’or
       *[other] { $count } Tickets d’or
    }
gt_ui_holdings =
    { $bars ->
        [one] { $bars } barre
       *[other] { $bars } barres
    }, { $money } $ et { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } en main.

## Moves

gt_ui_play = Jouer
gt_ui_play_both = Jouer les 2
gt_ui_refill = Repiocher
gt_ui_use = Utiliser
gt_ui_block = Bloquer
gt_ui_join = Suivre
gt_ui_walk = Défausse-la pour faire un pas
gt_ui_or_walk = ou défausse-la pour faire un pas
gt_ui_to_block = pour bloquer
gt_ui_to_join = pour suivre
gt_ui_discard_early = Choisis 1 carte à défausser

## The opening

gt_ui_opening = La partie commence
gt_ui_opening_aim = Trouve un Ticket d’or !
gt_ui_opening_advice = Plus tu ramasses de barres, plus tu as de chances.
gt_ui_opening_go = C’est parti

## The reveal

gt_ui_reveal = Le grand déballage
gt_ui_last_bar = C’était la dernière barre !
gt_ui_to_find =
    { $count ->
        [one] { $count } Ticket d’or à trouver.
       *[other] { $count } Tickets d’or à trouver.
    }
gt_ui_whose_luck = À qui la chance ?
gt_ui_unwrap_on_phones = Déballez sur vos téléphones !
gt_ui_unwrap_time = On déballe !
gt_ui_unwrap_tap = Touche pour déballer !
gt_ui_unwrap_one =
    { INITIAL($name) ->
        [vowel] Déballer une barre d’{ $name }
       *[other] Déballer une barre de { $name }
    }
gt_ui_unwrap_all = Tout déballer
gt_ui_unwrap_waiting = On attend { $names }…
gt_ui_unwrap_rest = Et voici les autres !
gt_ui_unwrapped_gold = Un Ticket d’or !
gt_ui_unwrapped_plain = Que du chocolat…
gt_ui_gold_for = De l’or pour { $names } !
gt_ui_struck_gold =
    { $party ->
        [you] Tu as trouvé de l’or !
        [you-and-others] { $names }, vous avez trouvé de l’or !
        [someone] { $names } a trouvé de l’or !
       *[several] { $names } ont trouvé de l’or !
    }
gt_ui_continue = Continuer
gt_ui_odds =
    { $count ->
        [one] { $count } barre · chance { $percent } %
       *[other] { $count } barres · chance { $percent } %
    }
gt_ui_tickets_found =
    { $count ->
        [one] { $count } ticket !
       *[other] { $count } tickets !
    }
gt_ui_no_ticket = pas de ticket
gt_ui_ticket = Ticket d’or
gt_ui_ticket_prize = Visite de la chocolaterie

## The result

gt_ui_winners =
    { $party ->
        [you] Tu as gagné !
        [you-and-others] { $names }, vous avez gagné !
        [someone] { $names } a gagné !
       *[several] { $names } ont gagné !
    }
gt_ui_most_bars =
    { $party ->
        [you] { $count ->
            [one] Tu as fait la plus belle récolte : { $count } barre.
           *[other] Tu as fait la plus belle récolte : { $count } barres.
        }
        [you-and-others] { $count ->
            [one] { $names }, vous avez fait la plus belle récolte : { $count } barre.
           *[other] { $names }, vous avez fait la plus belle récolte : { $count } barres.
        }
        [someone] { $count ->
            [one] { $names } a fait la plus belle récolte : { $count } barre.
           *[other] { $names } a fait la plus belle récolte : { $count } barres.
        }
       *[several] { $count ->
            [one] { $names } ont fait la plus belle récolte : { $count } barre.
           *[other] { $names } ont fait la plus belle récolte : { $count } barres.
        }
    }
gt_ui_rotten_luck = Quelle malchance !
gt_ui_haul =
    { $bars ->
        [one] { $bars } barre
       *[other] { $bars } barres
    }, { $tickets ->
        [one] { $tickets } ticket
       *[other] { $tickets } tickets
    }
gt_ui_play_again = Rejouer

## Setting up

gt_ui_side_b_off = Des lieux plus corsés, quand tu connais bien la ville.
gt_ui_side_b_on = Touche un lieu pour le retourner. Attention, { FORM($place, "the") } doit rester sur sa face B.
gt_ui_place_on_b = { $place } sur la face B
gt_ui_house_rules = Règles maison
gt_ui_head_start_about = Un peu d’avance équilibre une partie entre enfants et adultes.
gt_ui_head_start = { $name } commence avec
gt_ui_head_start_bars =
    { $count ->
        [one] { $count } barre
       *[other] { $count } barres
    }
gt_ui_tickets_option = Tickets d’or
gt_ui_tickets_usual = Normal
gt_ui_restless = Wonka a la bougeotte
gt_ui_restless_about = Il se déplace après chaque tour, même sans avoir offert de barre.
gt_ui_claim = c’est moi !
gt_ui_picture_key = Un par manche : 🍫 3 barres ou plus, 🟨 moins, ⬜ aucune
gt_ui_ladder = Le plus de barres, face à chaque robot

## The lesson

gt_ui_lesson_pair = Pour gagner, trouve un Ticket d’or : chaque barre peut en cacher un. Touche une carte « Barre », puis « Jouer les 2 ».
gt_ui_lesson_walk = Tu as deux actions. Une carte qui ne te sert pas peut payer un pas : touches-en une, puis le Marché.
gt_ui_lesson_visit = Utiliser le lieu où tu arrives ne coûte pas d’action. Dépense tes 3 $ !
gt_ui_lesson_wonka = Tu as fini ton tour avec Wonka, alors il t’a offert une barre. Maintenant, Augustus fait ses deux actions.
gt_ui_lesson_mat = Les cartes jouées restent sous ton tapis et peuvent resservir. Va aux Portes de l’usine : deux bleues y valent 2 barres.
gt_ui_lesson_sweep = Utilise les Portes de l’usine pour changer tes deux cartes bleues en barres.
gt_ui_lesson_ability = Ça s’appelle balayer ses cartes ! Après un coup de balai, le pouvoir de Charlie lui offre un pas gratuit.
gt_ui_lesson_refill = Ta main est vide ? Repiocher, c’est aussi une action.
gt_ui_lesson_free = Ramasse tout ce que tu peux ! Quand il n’y a plus de barres, tout le monde déballe. Un Ticket d’or, et c’est gagné !

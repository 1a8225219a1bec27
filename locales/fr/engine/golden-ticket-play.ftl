### Golden Ticket in play. Events use only verbs with "avoir", which do not agree with a player.

## Amounts

gt_amount_bars =
    { $bars ->
        [one] { $bars } barre
       *[other] { $bars } barres
    }
gt_amount_money = { $money } $
gt_amount_cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
gt_amount_copies = { $card } ×{ $copies }
    .a = { $copies } { FORM($card, "plural") }

## What a sweep takes

gt_takes_any =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
gt_takes_mystery =
    { $cards ->
        [one] { $cards } carte Mystère
       *[other] { $cards } cartes Mystère
    }
gt_takes_any_mystery = une ou plusieurs cartes Mystère
gt_takes_sweet =
    { $cards ->
        [one] { $cards } carte Douceur
       *[other] { $cards } cartes Douceur
    }
gt_takes_sweet_twins = { $cards } cartes Douceur identiques
gt_takes_some_rowdy = { $fewest } à { $cards } cartes Farce
gt_takes_different_rowdy = { $cards } cartes Farce différentes

## The question

gt_prompt_over = La partie est terminée
gt_ask_discard =
    { $cards ->
        [one] Choisis { $cards } carte à défausser
       *[other] Choisis { $cards } cartes à défausser
    }
gt_wait_discard =
    { $cards ->
        [one] { $name } choisit { $cards } carte à défausser
       *[other] { $name } choisit { $cards } cartes à défausser
    }
gt_ask_first_action = À toi : choisis une carte
gt_ask_first_refill = À toi : repioche
gt_ask_first_pass = À toi : rien à piocher, tu dois passer
gt_wait_first_action = { $name } joue son tour
gt_ask_second_action = Encore à toi : choisis une carte
gt_ask_second_refill = Encore à toi : repioche
gt_ask_second_pass = Encore à toi : rien à piocher, tu dois passer
gt_wait_second_action = { $name } a encore une action
gt_ask_third_action = Deux cartes Farce ! Une troisième action ?
gt_wait_third_action = { $name } a droit à une troisième action
gt_ask_corner = Choisis un coin libre où t’envoler
gt_ask_two_steps = Choisis un lieu à deux pas, ou reste
gt_ask_next_door = Choisis un lieu voisin
gt_ask_anywhere = Choisis n’importe quel autre lieu
gt_wait_go = { $name } choisit où aller
gt_ask_wander = Ton coup de balai t’offre un pas. Où vas-tu ?
gt_wait_wander = { $name } peut faire un pas gratuit
gt_ask_aim =
    { $bars ->
        [one] Choisis qui doit rendre { $bars } barre
       *[other] Choisis qui doit rendre { $bars } barres
    }
gt_wait_aim = { $name } va lancer un Bonbon pétard
gt_ask_treat = Choisis qui reçoit une barre
gt_wait_treat = { $name } choisit qui reçoit une barre
gt_ask_block = { $name } te lance un Bonbon pétard !
gt_wait_block = { $name } peut bloquer le Bonbon pétard
gt_ask_sizzle =
    { $cards ->
        [one] Ça pique ! Choisis { $cards } carte à défausser
       *[other] Ça pique ! Choisis { $cards } cartes à défausser
    }
gt_wait_sizzle =
    { $cards ->
        [one] Ça pique ! { $name } choisit { $cards } carte à défausser
       *[other] Ça pique ! { $name } choisit { $cards } cartes à défausser
    }
gt_ask_join = { $name } a joué des Pastilles. Tu suis ?
gt_wait_join = { $name } peut suivre avec des Pastilles
gt_ask_give = Donner une carte à { $name } contre { $money } $ ?
gt_wait_give =
    { PERSON($whom) ->
        [you] { $name } peut te donner une carte
       *[other] { $name } peut donner une carte à { $whom }
    }
gt_ask_steal = Choisis une carte à chiper
gt_wait_steal = { $name } choisit une carte à chiper
gt_ask_buy = Combien de barres, à { $price } $ pièce ?
gt_ask_visit = Utiliser { FORM($place, "the") } ?
gt_wait_visit = { $name } est { FORM($place, "at") }
gt_ask_sweep = Choisis { $takes } à balayer
gt_wait_sweep = { $name } balaie { $takes }
gt_ask_tuck =
    { $cards ->
        [one] Choisis { $cards } carte à glisser sous ton tapis
       *[other] Choisis { $cards } cartes à glisser sous ton tapis
    }
gt_wait_tuck =
    { $cards ->
        [one] { $name } choisit { $cards } carte à glisser sous son tapis
       *[other] { $name } choisit { $cards } cartes à glisser sous son tapis
    }
gt_ask_take =
    { $cards ->
        [one] Choisis { $cards } carte dans la défausse
       *[other] Choisis { $cards } cartes dans la défausse
    }
gt_wait_take =
    { $cards ->
        [one] { $name } choisit { $cards } carte dans la défausse
       *[other] { $name } choisit { $cards } cartes dans la défausse
    }
gt_ask_free_refill = Ta main est vide. Repiocher gratuitement ?
gt_wait_free_refill = { $name } peut repiocher gratuitement
gt_ask_earned_card = Ces barres t’offrent une carte. Tu la pioches ?
gt_wait_earned_card = { $name } peut piocher une carte
gt_ask_extra_card = Tu peux piocher une carte de plus
gt_wait_extra_card = { $name } peut piocher une carte de plus
gt_ask_share = Tu as un ticket en trop ! À qui l’offrir ?
gt_wait_share = { $name } peut offrir un ticket en trop

## Moves

gt_move_walk = Défausser { FORM($card, "a") } et aller { FORM($place, "at") }
gt_move_play = Jouer { FORM($card, "a") }
gt_move_pair = Jouer 2 { FORM($card, "plural") }
gt_move_pass = Passer
gt_move_refill = Repiocher
gt_move_stay_at = Rester { FORM($place, "at") }
gt_move_go = Aller { FORM($place, "at") }
gt_move_target = Choisir { $name }
gt_move_block = Bloquer
gt_move_join = Suivre
gt_move_give = Donner { FORM($card, "a") }
gt_move_steal = Chiper { FORM($card, "a") } à { $name }
gt_move_use = Utiliser { FORM($place, "the") }
gt_move_buy =
    { $bars ->
        [one] Acheter { $bars } barre
       *[other] Acheter { $bars } barres
    }
gt_move_sweep = Balayer { FORM($card, "a") }
gt_move_sweep_these = Balayer
gt_move_discard = Défausser { FORM($card, "a") }
gt_move_tuck = Glisser { FORM($card, "a") }
gt_move_take = Prendre { FORM($card, "a") }
gt_move_free_refill = Repiocher
gt_move_draw = Piocher
gt_move_share = Offrir un ticket à { $name }
gt_move_end_turn = Fin du tour
gt_move_take_hit = Tant pis
gt_move_stay = Rester ici
gt_move_keep_tickets = Tout garder
gt_move_decline = Non merci

## What a move or a place would do

gt_gist_bars =
    { $bars ->
        [one] +{ $bars } barre
       *[other] +{ $bars } barres
    }
gt_gist_bars_from_wonka =
    { $bars ->
        [one] +{ $bars } barre de Wonka
       *[other] +{ $bars } barres de Wonka
    }
gt_gist_up_to_bars =
    { $bars ->
        [one] jusqu’à +{ $bars } barre
       *[other] jusqu’à +{ $bars } barres
    }
gt_gist_lose_bars =
    { $bars ->
        [one] −{ $bars } barre
       *[other] −{ $bars } barres
    }
gt_gist_rival_gains =
    { $bars ->
        [one] { $name } +{ $bars } barre
       *[other] { $name } +{ $bars } barres
    }
gt_gist_rival_loses =
    { $bars ->
        [one] { $name } −{ $bars } barre
       *[other] { $name } −{ $bars } barres
    }
gt_gist_money = +{ $money } $
gt_gist_pay = −{ $money } $
gt_gist_cards =
    { $cards ->
        [one] +{ $cards } carte
       *[other] +{ $cards } cartes
    }
gt_gist_snatch =
    { $cards ->
        [one] pique { $cards } carte
       *[other] pique { $cards } cartes
    }
gt_gist_browse = pioche { $cards }, défausse { $shed }
gt_gist_browse_tuck = pioche { $cards }, glisse { $shed }
gt_gist_salvage =
    { $cards ->
        [one] récupère { $cards } carte
       *[other] récupère { $cards } cartes
    }
gt_gist_nothing_to_draw = rien à piocher
gt_gist_ends_game = finit la partie
gt_gist_with_wonka = avec Wonka
gt_gist_to_place = { FORM($place, "at") }
gt_gist_to_place_for = { FORM($place, "at") } : { $gist }
gt_gist_keep_bars = garde tes barres
gt_gist_pick_corner = choisis un coin
gt_gist_two_steps = fais deux pas, ou reste
gt_gist_pick_place = choisis un lieu
gt_gist_aim =
    { $bars ->
        [one] ta cible perd { $bars } barre
       *[other] ta cible perd { $bars } barres
    }
gt_gist_treat = offre 1 barre, va où tu veux
gt_gist_unless_blocked =
    { $bars ->
        [one] −{ $bars } barre, sauf blocage
       *[other] −{ $bars } barres, sauf blocage
    }
gt_gist_you_discard = tu dois défausser
gt_gist_others_discard =
    { $count ->
        [one] { $names } doit défausser
       *[other] { $names } doivent défausser
    }
gt_gist_steal = chipe une carte
gt_gist_sweep = balaie { $cards } : { $gist }
gt_gist_then_discard = puis défausse { $cards }
gt_gist_then_tuck = puis glisse { $cards }
gt_gist_nothing = sans effet : { $reason }

## What a place needs

gt_needs_bar = il faut 1 barre
gt_needs_money = il faut { $price } $
gt_needs_cards =
    { $cards ->
        [one] il faut { $cards } carte
       *[other] il faut { $cards } cartes
    }
gt_needs_sweet =
    { $cards ->
        [one] il faut { $cards } Douceur
       *[other] il faut { $cards } Douceurs
    }
gt_needs_rowdy =
    { $cards ->
        [one] il faut { $cards } Farce
       *[other] il faut { $cards } Farces
    }
gt_needs_mystery =
    { $cards ->
        [one] il faut { $cards } Mystère
       *[other] il faut { $cards } Mystères
    }
gt_needs_sweet_pair = il faut 1 paire Douceur
gt_needs_different_rowdy = il faut { $cards } Farces différentes
gt_needs_discard = défausse vide
gt_needs_played_card = il faut 1 carte jouée
gt_needs_nothing = rien à compléter

## Why nothing happens

gt_futile_corners = aucun coin n’est libre
gt_futile_nothing_to_draw = il n’y a rien à piocher
gt_futile_mat = trop peu de cartes sous le tapis
gt_futile_not_last = pas la dernière carte en main
gt_futile_small_hands =
    { $cards ->
        [one] personne n’a { $cards } carte
       *[other] personne n’a { $cards } cartes
    }
gt_futile_empty_mats = rien sous les autres tapis
gt_futile_mystery = trop peu de cartes Mystère sous le tapis
gt_futile_wonka_elsewhere = Wonka est ailleurs
gt_futile_wonka_here = Wonka est déjà là
gt_futile_condition = sa condition n’est pas remplie
gt_futile_no_rival_bars = personne d’autre n’a de barre
gt_futile_rival_no_bars = { $name } n’a pas de barre
gt_futile_no_bars = tu n’as pas de barre à perdre

## Why a tap does nothing

gt_cannot_here = Tu y es déjà. Pars et reviens pour réutiliser ce lieu.
gt_cannot_far = C’est trop loin. Un pas se fait vers le haut, le bas, la gauche ou la droite.
gt_cannot_walk = Ce lieu n’est pas à un pas. Pour te déplacer comme le dit la carte, touche d’abord « Jouer ».
gt_cannot_refill = Tu ne peux repiocher qu’avec moins de { $cards } cartes.
gt_cannot_draw = Il n’y a rien à piocher.
gt_cannot_occupied = Il y a déjà quelqu’un là-bas.
gt_cannot_not_corner = Ce n’est pas un coin.
gt_cannot_two_steps = Ce lieu n’est pas à deux pas exactement.
gt_cannot_target_self = Il faut choisir quelqu’un d’autre.
gt_cannot_block = Il faut un Bonbon pétard pour en bloquer un autre.
gt_cannot_join = Il faut une Pastille invisible pour suivre.
gt_cannot_sweep = Pour ce coup de balai, il faut { $takes }.
gt_cannot_share = { $name } a déjà un ticket.

## What happened

gt_told_began =
    { $tickets ->
        [one] Un Ticket d’or se cache parmi { $bars } barres.
       *[other] { $tickets } Tickets d’or se cachent parmi { $bars } barres.
    }
gt_told_drew =
    { PERSON($who) ->
        [you] Tu as pioché { FORM($named, "a") }.
       *[other] { $who } a pioché { FORM($named, "a") }.
    }
gt_told_drew_unseen =
    { PERSON($who) ->
        [you] { $cards ->
            [one] Tu as pioché { $cards } carte.
           *[other] Tu as pioché { $cards } cartes.
        }
       *[other] { $cards ->
            [one] { $who } a pioché { $cards } carte.
           *[other] { $who } a pioché { $cards } cartes.
        }
    }
gt_told_passed =
    { PERSON($who) ->
        [you] Tu as passé, faute de cartes à piocher.
       *[other] { $who } a passé, faute de cartes à piocher.
    }
gt_told_reshuffled = La défausse a été mélangée à la pioche.
gt_told_mats_reshuffled = Toutes les cartes étaient sous les tapis : elles forment la nouvelle pioche.
gt_told_discarded =
    { PERSON($who) ->
        [you] Tu as défaussé { FORM($card, "a") }.
       *[other] { $who } a défaussé { FORM($card, "a") }.
    }
gt_told_moved =
    { PERSON($who) ->
        [you] Tu as filé { FORM($place, "at") }.
       *[other] { $who } a filé { FORM($place, "at") }.
    }
gt_told_played =
    { PERSON($who) ->
        [you] Tu as joué { FORM($named, "a") }.
       *[other] { $who } a joué { FORM($named, "a") }.
    }
gt_told_fizzled = Aucun effet : { $reason }.
gt_told_visited =
    { PERSON($who) ->
        [you] Tu as utilisé { FORM($place, "the") }.
       *[other] { $who } a utilisé { FORM($place, "the") }.
    }
gt_told_earned =
    { PERSON($who) ->
        [you] Tu as gagné { $money } $.
       *[other] { $who } a gagné { $money } $.
    }
gt_told_paid =
    { PERSON($who) ->
        [you] Tu as payé { $money } $.
       *[other] { $who } a payé { $money } $.
    }
gt_told_gained =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Tu as gagné { $bars } barre.
           *[other] Tu as gagné { $bars } barres.
        }
       *[other] { $bars ->
            [one] { $who } a gagné { $bars } barre.
           *[other] { $who } a gagné { $bars } barres.
        }
    }
gt_told_threw =
    { PERSON($who, $whom) ->
        [you-other] Tu l’as lancé sur { $whom }.
        [other-you] { $who } l’a lancé sur toi.
       *[other-other] { $who } l’a lancé sur { $whom }.
    }
gt_told_treated =
    { PERSON($who, $whom) ->
        [you-other] Tu as choisi de régaler { $whom }.
        [other-you] { $who } a choisi de te régaler.
       *[other-other] { $who } a choisi de régaler { $whom }.
    }
gt_told_blocked =
    { PERSON($who) ->
        [you] Tu l’as bloqué avec un autre Bonbon pétard.
       *[other] { $who } l’a bloqué avec un autre Bonbon pétard.
    }
gt_told_returned_none =
    { PERSON($who) ->
        [you] Tu n’avais aucune barre à rendre.
       *[other] { $who } n’avait aucune barre à rendre.
    }
gt_told_returned =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Tu as rendu { $bars } barre.
           *[other] Tu as rendu { $bars } barres.
        }
       *[other] { $bars ->
            [one] { $who } a rendu { $bars } barre.
           *[other] { $who } a rendu { $bars } barres.
        }
    }
gt_told_joined =
    { PERSON($who) ->
        [you] { $copies ->
            [one] Tu as suivi avec { $copies } Pastille invisible.
           *[other] Tu as suivi avec { $copies } Pastilles invisibles.
        }
       *[other] { $copies ->
            [one] { $who } a suivi avec { $copies } Pastille invisible.
           *[other] { $who } a suivi avec { $copies } Pastilles invisibles.
        }
    }
gt_told_did_not_join =
    { PERSON($who) ->
        [you] Tu n’as pas suivi.
       *[other] { $who } n’a pas suivi.
    }
gt_told_gave_nothing =
    { PERSON($who) ->
        [you] Tu n’as rien donné.
       *[other] { $who } n’a rien donné.
    }
gt_told_gave =
    { PERSON($who, $whom) ->
        [you-other] Tu as donné { FORM($card, "a") } à { $whom }.
        [other-you] { $who } t’a donné { FORM($card, "a") }.
       *[other-other] { $who } a donné { FORM($card, "a") } à { $whom }.
    }
gt_told_gave_unseen =
    { PERSON($who, $whom) ->
        [you-other] Tu as donné une carte à { $whom }.
        [other-you] { $who } t’a donné une carte.
       *[other-other] { $who } a donné une carte à { $whom }.
    }
gt_told_snatched =
    { PERSON($who, $whom) ->
        [you-other] Tu as piqué { FORM($card, "a") } à { $whom }.
        [other-you] { $who } t’a piqué { FORM($card, "a") }.
       *[other-other] { $who } a piqué { FORM($card, "a") } à { $whom }.
    }
gt_told_snatched_unseen =
    { PERSON($who, $whom) ->
        [you-other] Tu as piqué une carte à { $whom }.
        [other-you] { $who } t’a piqué une carte.
       *[other-other] { $who } a piqué une carte à { $whom }.
    }
gt_told_stole =
    { PERSON($who, $whom) ->
        [you-other] { INITIAL($whom) ->
            [vowel] Tu as chipé { FORM($card, "a") } sous le tapis d’{ $whom }.
           *[other] Tu as chipé { FORM($card, "a") } sous le tapis de { $whom }.
        }
        [other-you] { $who } a chipé { FORM($card, "a") } sous ton tapis.
       *[other-other] { INITIAL($whom) ->
            [vowel] { $who } a chipé { FORM($card, "a") } sous le tapis d’{ $whom }.
           *[other] { $who } a chipé { FORM($card, "a") } sous le tapis de { $whom }.
        }
    }
gt_told_swept =
    { PERSON($who) ->
        [you] Tu as balayé { FORM($card, "a") }.
       *[other] { $who } a balayé { FORM($card, "a") }.
    }
gt_told_tucked =
    { PERSON($who) ->
        [you] Tu as glissé { FORM($card, "a") } sous ton tapis.
       *[other] { $who } a glissé { FORM($card, "a") } sous son tapis.
    }
gt_told_took =
    { PERSON($who) ->
        [you] Tu as pris { FORM($card, "a") } dans la défausse.
       *[other] { $who } a pris { FORM($card, "a") } dans la défausse.
    }
gt_told_free_refill =
    { PERSON($who) ->
        [you] Ta main était vide : tu as repioché gratuitement.
       *[other] { $who } n’avait plus de cartes et a repioché gratuitement.
    }
gt_told_earned_card =
    { PERSON($who) ->
        [you] Tu as gagné une carte grâce à ces barres.
       *[other] { $who } a gagné une carte grâce à ces barres.
    }
gt_told_free_step =
    { PERSON($who) ->
        [you] Tu as fait un pas gratuit après ton coup de balai.
       *[other] { $who } a fait un pas gratuit après son coup de balai.
    }
gt_told_third_action =
    { PERSON($who) ->
        [you] Tu as fait une troisième action.
       *[other] { $who } a fait une troisième action.
    }
gt_told_extra_card =
    { PERSON($who) ->
        [you] Tu as demandé une carte de plus.
       *[other] { $who } a demandé une carte de plus.
    }
gt_told_met_wonka =
    { PERSON($who) ->
        [you] { $bars ->
            [one] Wonka avait une barre pour toi.
           *[other] Wonka avait { $bars } barres pour toi.
        }
       *[other] { $bars ->
            [one] Wonka avait une barre pour { $who }.
           *[other] Wonka avait { $bars } barres pour { $who }.
        }
    }
gt_told_rolled = Le dé a fait { $roll } : voilà Wonka { FORM($place, "at") }.
gt_told_last_bar = C’était la dernière barre. On déballe !
gt_told_ticket =
    { PERSON($who) ->
        [you] Tu as trouvé un Ticket d’or !
       *[other] { $who } a trouvé un Ticket d’or !
    }
gt_told_shared =
    { PERSON($who, $whom) ->
        [you-other] Tu as offert un Ticket d’or à { $whom }.
        [other-you] { $who } t’a offert un Ticket d’or.
       *[other-other] { $who } a offert un Ticket d’or à { $whom }.
    }
gt_told_kept =
    { PERSON($who) ->
        [you] Tu as gardé tous tes tickets.
       *[other] { $who } a gardé tous ses tickets.
    }
gt_told_won =
    { PERSON($who) ->
        [you] Tu as gagné une visite de la chocolaterie !
       *[other] { $who } a gagné une visite de la chocolaterie !
    }
gt_told_several_won = { $names } ont gagné une visite de la chocolaterie !
gt_told_won_with_you = Tu as gagné une visite de la chocolaterie, avec { $names } !

## The recap

gt_recap_got =
    { PERSON($who) ->
        [you] Tu as gagné { $gains }.
       *[other] { $who } a gagné { $gains }.
    }
gt_recap_joined = Tu as suivi avec tes Pastilles.
gt_recap_passed = { $name } a passé.
gt_recap_blew_up =
    { PERSON($whom) ->
        [you] { $name } a fait sauter { $bars } de tes barres.
       *[other] { $name } a fait sauter { $bars ->
            [one] { $bars } barre
           *[other] { $bars } barres
        } { INITIAL($whom) ->
            [vowel] d’{ $whom }
           *[other] de { $whom }
        }.
    }
gt_recap_blocked =
    { PERSON($whom) ->
        [you] { INITIAL($name) ->
            [vowel] Tu as bloqué le Bonbon pétard d’{ $name }.
           *[other] Tu as bloqué le Bonbon pétard de { $name }.
        }
       *[other] { INITIAL($name) ->
            [vowel] { $whom } a bloqué le Bonbon pétard d’{ $name }.
           *[other] { $whom } a bloqué le Bonbon pétard de { $name }.
        }
    }
gt_recap_snatched =
    { PERSON($whom) ->
        [you] { $name } t’a piqué { FORM($named, "a") }.
       *[other] { $name } a piqué { FORM($named, "a") } à { $whom }.
    }
gt_recap_snatched_unseen =
    { PERSON($whom) ->
        [you] { $cards ->
            [one] { $name } t’a piqué { $cards } carte.
           *[other] { $name } t’a piqué { $cards } cartes.
        }
       *[other] { $cards ->
            [one] { $name } a piqué { $cards } carte à { $whom }.
           *[other] { $name } a piqué { $cards } cartes à { $whom }.
        }
    }
gt_recap_pinched =
    { PERSON($whom) ->
        [you] { $name } t’a chipé { FORM($named, "a") }.
       *[other] { $name } a chipé { FORM($named, "a") } à { $whom }.
    }
gt_recap_treated =
    { PERSON($whom) ->
        [you] { $bars ->
            [one] { $name } t’a offert { $bars } barre.
           *[other] { $name } t’a offert { $bars } barres.
        }
       *[other] { $bars ->
            [one] { $name } a offert { $bars } barre à { $whom }.
           *[other] { $name } a offert { $bars } barres à { $whom }.
        }
    }
gt_recap_sizzled =
    { PERSON($whom) ->
        [you] { $name } a pimenté ta main.
       *[other] { INITIAL($whom) ->
            [vowel] { $name } a pimenté la main d’{ $whom }.
           *[other] { $name } a pimenté la main de { $whom }.
        }
    }

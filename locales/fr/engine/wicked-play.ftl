### Wicked in play. A set and an area begin with "la" or "ta", so "à" and "de" never contract before them.

## One Wild card

wk_one_wild = un Joker

## The question

wk_ask_play =
    { $cards ->
        [one] À toi : joue { $cards } carte
       *[other] À toi : joue { $cards } cartes
    }
wk_wait_play =
    { $cards ->
        [one] { $name } joue { $cards } carte
       *[other] { $name } joue { $cards } cartes
    }
wk_ask_last_card = À toi : joue la dernière carte
wk_wait_last_card = { $name } joue la dernière carte
wk_ask_one_more = Joue encore 1 carte
wk_wait_one_more = { $name } joue encore 1 carte
wk_ask_bonus = Choisis un bonus pour l’équipe
wk_wait_bonus = L’équipe choisit un bonus
wk_ask_lose = Choisis quelle série perdre
wk_wait_lose = { $name } choisit une série à perdre
wk_ask_pick = Choisis une série à perdre
wk_wait_pick = L’équipe choisit une série à perdre
wk_ask_trade_early = Choisis une série à échanger en avance
wk_wait_trade_early = L’équipe peut échanger une série en avance
wk_ask_grow = Choisis une série à agrandir (jusqu’à +{ $most })
wk_wait_grow = L’équipe peut agrandir une série
wk_ask_trade_extra = Choisis une série à échanger (+{ $magic } magie)
wk_wait_trade_extra = L’équipe choisit une série à échanger (+{ $magic } magie)
wk_ask_trim =
    { $cards ->
        [one] Choisis la série qui perd { $cards } carte
       *[other] Choisis la série qui perd { $cards } cartes
    }
wk_wait_trim_own =
    { $cards ->
        [one] { $name } choisit la série qui perd { $cards } carte
       *[other] { $name } choisit la série qui perd { $cards } cartes
    }
wk_wait_trim =
    { $cards ->
        [one] L’équipe choisit la série qui perd { $cards } carte
       *[other] L’équipe choisit la série qui perd { $cards } cartes
    }
wk_ask_move =
    { $count ->
        [one] Choisis la série qui cède une carte
       *[other] Choisis la série qui cède une carte (encore { $count } fois)
    }
wk_wait_move = L’équipe choisit la série qui cède une carte
wk_ask_swap = Choisis une série à troquer ou à donner
wk_wait_swap = L’équipe choisit une série à troquer ou à donner
wk_ask_discard =
    { $cards ->
        [one] Choisis { $cards } carte à défausser
       *[other] Choisis { $cards } cartes à défausser
    }
wk_wait_discard =
    { $cards ->
        [one] L’équipe choisit { $cards } carte à défausser
       *[other] L’équipe choisit { $cards } cartes à défausser
    }
wk_ask_send =
    { $cards ->
        [one] Choisis { $cards } carte pour la Cité d’Émeraude
       *[other] Choisis { $cards } cartes pour la Cité d’Émeraude
    }
wk_wait_send =
    { $cards ->
        [one] L’équipe choisit { $cards } carte pour la Cité d’Émeraude
       *[other] L’équipe choisit { $cards } cartes pour la Cité d’Émeraude
    }
wk_ask_by_hand = Fais toi-même ce que dit la carte
wk_wait_by_hand = L’équipe applique elle-même une carte
wk_prompt_lost = Le Magicien a gagné, pour cette fois

## What a bot says

wk_last_call = { $name } va remplir la Cité. Échanger une série d’abord ?
wk_cue_page = { $name } attend que tu tournes la page. Touche le livre !
wk_excuse_only_card = Oups, c’est la seule carte qui reste.
wk_excuse_too_dear = Mille excuses ! Laisser { FORM($card, "a") } nous coûterait trop cher.
wk_excuse_nothing_fits = Rien ne va sur mes séries, alors je remplis la Cité.

## A set or an area

wk_set_of =
    { PERSON($owner) ->
        [you] { $size ->
            [one] ta série « { $story } » ({ $size } carte)
           *[other] ta série « { $story } » ({ $size } cartes)
        }
       *[other] la série « { $story } » { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        })
    }
    .kind = phrase
wk_some_set_of =
    { PERSON($owner) ->
        [you] ta série
       *[other] { INITIAL($owner) ->
            [vowel] la série d’{ $owner }
           *[other] la série de { $owner }
        }
    }
wk_area_of =
    { PERSON($owner) ->
        [you] ta zone { $area }
       *[other] { INITIAL($owner) ->
            [vowel] la zone { $area } d’{ $owner }
           *[other] la zone { $area } de { $owner }
        }
    }

## Moves

wk_move_start = Commencer une série avec { FORM($card, "a") }
    .cited = Commencer une série avec { $card }
wk_move_add_same =
    { PERSON($owner) ->
        [you] Ajouter { FORM($card, "a") } à ta série ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        })
       *[other] Ajouter { FORM($card, "a") } à la série { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        })
    }
# Here and in trade, lose and grow, a hint may give a story's bare name as $set.
wk_move_add =
    { FORM($set, "kind") ->
        [phrase] Ajouter { FORM($card, "a") } à { $set }
       *[other] Ajouter { FORM($card, "a") } à la série { $set }
    }
wk_move_city = Envoyer { FORM($card, "a") } à la Cité d’Émeraude
    .cited = Envoyer { $card } à la Cité d’Émeraude
wk_move_trade =
    { FORM($set, "kind") ->
        [phrase] Échanger { $set }
       *[other] Échanger la série { $set }
    }
wk_move_trade_early = Échanger en avance { $set }
wk_move_complete = Terminer le chapitre { $chapter }
wk_move_lose =
    { FORM($set, "kind") ->
        [phrase] Perdre { $set }
       *[other] Perdre la série { $set }
    }
wk_move_grow =
    { FORM($set, "kind") ->
        [phrase] Agrandir { $set }
       *[other] Agrandir la série { $set }
    }
wk_move_trim = Réduire { $set }
wk_move_discard = Défausser { FORM($card, "a") }
    .cited = Défausser { $card }
wk_move_set = Déplacer { $set } vers { $target }
wk_move_swap = Troquer { $set } contre { $target }
wk_move_card = Déplacer { FORM($card, "a") } de { $set } vers { $target }
wk_move_done = Terminé
wk_move_decline = Non merci

## What a move would do

wk_gist_wilds =
    { $count ->
        [one] { $count } Joker
       *[other] { $count } Jokers
    }
wk_gist_progress = { $size } sur { $next }
wk_gist_worth = vaut { $magic } en magie
wk_gist_fills = remplit { $filled } sur { $spaces }
wk_gist_magic = +{ $magic } magie
wk_gist_lose_magic = −{ $magic } magie
wk_gist_uses_pardon = utilise un pardon
wk_gist_pardon = +1 pardon
wk_gist_wizard_on = Magicien +{ $steps }
wk_gist_wizard_back = Magicien −{ $steps }
wk_gist_clears =
    { $cards ->
        [one] retire { $cards } carte
       *[other] retire { $cards } cartes
    }
wk_gist_sets_move = les séries tournent
wk_gist_new_cards =
    { $cards ->
        [one] { $cards } carte neuve
       *[other] { $cards } cartes neuves
    }
wk_gist_draws =
    { $cards ->
        [one] pioche { $cards } carte
       *[other] pioche { $cards } cartes
    }
wk_gist_returned =
    { $cards ->
        [one] { $cards } carte de retour en main
       *[other] { $cards } cartes de retour en main
    }
wk_gist_plays = +{ $count } à jouer
wk_gist_grows =
    { $cards ->
        [one] +{ $cards } carte : { $gist }
       *[other] +{ $cards } cartes : { $gist }
    }
wk_gist_wins = c’est gagné !
wk_gist_loses_sets =
    { $sets ->
        [one] perd { $sets } série
       *[other] perd { $sets } séries
    }
wk_gist_loses_cards =
    { $cards ->
        [one] perd { $cards } carte
       *[other] perd { $cards } cartes
    }
wk_gist_sets_gain =
    { $cards ->
        [one] les séries gagnent { $cards } carte
       *[other] les séries gagnent { $cards } cartes
    }
wk_gist_discards =
    { $cards ->
        [one] défausse { $cards } carte
       *[other] défausse { $cards } cartes
    }
wk_gist_city_gains =
    { $cards ->
        [one] la Cité reçoit { $cards } carte
       *[other] la Cité reçoit { $cards } cartes
    }
wk_gist_wizard_card = 1 carte Magicien
wk_gist_could_trade =
    { $sets ->
        [one] { $sets } série échangeable
       *[other] { $sets } séries échangeables
    }
wk_gist_could_grow =
    { $sets ->
        [one] { $sets } série peut grandir
       *[other] { $sets } séries peuvent grandir
    }
wk_gist_choice_of_losses = séries à perdre, au choix
wk_gist_by_hand = à faire soi-même
wk_gist_choice = un choix à faire
wk_gist_nothing = sans effet
wk_warning_city = La Cité sera pleine : le Magicien avance, et on retourne une carte Magicien.
wk_warning_supply =
    { $magic ->
        [one] Vous ne pouvez avoir que { $magic } point de magie : vous en perdriez { $wasted }.
       *[other] Vous ne pouvez avoir que { $magic } points de magie : vous en perdriez { $wasted }.
    }

## Why an effect does nothing

wk_futile_no_magic = il n’y a pas de magie à perdre
wk_futile_no_small_set = aucune série n’est sous son premier palier
wk_futile_no_ready_set = aucune série n’a atteint son premier palier
wk_futile_first_space = le Magicien est sur la première case
wk_futile_wizard_deck = la pioche du Magicien est vide
wk_futile_no_own_set = la personne qui joue n’a pas de série
wk_futile_no_stamp = aucune série n’a de tampon
wk_futile_no_wild = aucune série n’a de Joker
wk_futile_no_discards = aucune série n’a son histoire dans la défausse
wk_futile_no_fit = aucune carte des séries ne va ailleurs
wk_futile_empty_hand = la main est vide
wk_futile_empty_deck = il n’y a rien à piocher
wk_futile_plays = impossible de jouer plus en un tour
wk_futile_empty_city = la Cité est vide
wk_futile_no_set = personne n’a de série

## Why a tap does nothing

wk_cannot_afford =
    { $cost ->
        [one] Ce chapitre coûte { $cost } point de magie, et vous en avez { $magic }.
       *[other] Ce chapitre coûte { $cost } points de magie, et vous en avez { $magic }.
    }
wk_cannot_city = À cette table, la Cité ne sert que si aucune carte ne va sur ton plateau.
wk_cannot_other_board = Les cartes vont sur ton propre plateau, ou à la Cité.
wk_cannot_other_story = Seuls les Jokers et les cartes « { $story } » vont sur cette série.
wk_cannot_trade_wilds = Une série faite uniquement de Jokers ne peut pas être échangée.
wk_cannot_trade_yet =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] Il te manque { $cards } carte pour échanger cette série.
           *[other] Il te manque { $cards } cartes pour échanger cette série.
        }
       *[other] { $cards ->
            [one] Il manque { $cards } carte à { $owner } pour échanger cette série.
           *[other] Il manque { $cards } cartes à { $owner } pour échanger cette série.
        }
    }
wk_cannot_trade_early = Cette série a déjà atteint son premier palier.
wk_cannot_trade_extra = Cette série n’a pas atteint son premier palier.
wk_cannot_grow = Il n’y a aucune carte de son histoire dans la défausse.
wk_cannot_not_largest = Ce n’est pas l’une des plus grandes.
wk_cannot_not_smallest = Ce n’est pas l’une des plus petites.
wk_cannot_other_owner =
    { PERSON($owner) ->
        [you] Il faut choisir une de tes séries.
       *[other] { INITIAL($owner) ->
            [vowel] Il faut choisir une des séries d’{ $owner }.
           *[other] Il faut choisir une des séries de { $owner }.
        }
    }
wk_cannot_fit_anywhere = Aucune de ses cartes ne va ailleurs.
wk_cannot_same_player = Cette série doit aller à quelqu’un d’autre.
wk_cannot_fit = Aucune de ses cartes ne va sur cette série-là.

## What happened

wk_told_began = Le livre s’est ouvert.
wk_told_round =
    { PERSON($who) ->
        [you] Tu as commencé une nouvelle manche.
       *[other] { $who } a commencé une nouvelle manche.
    }
wk_told_drew_one =
    { PERSON($who) ->
        [you] Tu as pioché { FORM($card, "a") }.
       *[other] { $who } a pioché { FORM($card, "a") }.
    }
wk_told_drew =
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
wk_told_reshuffled = La défausse a été mélangée pour refaire la pioche.
wk_told_started =
    { PERSON($who) ->
        [you] Tu as commencé une série avec { FORM($card, "a") }.
       *[other] { $who } a commencé une série avec { FORM($card, "a") }.
    }
wk_told_added_wild =
    { PERSON($who) ->
        [you] Tu as ajouté un Joker à ta série « { $story } », qui passe à { $size } cartes.
       *[other] { $who } a ajouté un Joker à sa série « { $story } », qui passe à { $size } cartes.
    }
wk_told_added =
    { PERSON($who) ->
        [you] Tu as ajouté { FORM($card, "a") } à une série, qui passe à { $size } cartes.
       *[other] { $who } a ajouté { FORM($card, "a") } à une série, qui passe à { $size } cartes.
    }
wk_told_sent =
    { PERSON($who) ->
        [you] Tu as envoyé { FORM($card, "a") } à la Cité d’Émeraude ({ $filled } sur { $spaces }).
       *[other] { $who } a envoyé { FORM($card, "a") } à la Cité d’Émeraude ({ $filled } sur { $spaces }).
    }
wk_told_traded_own =
    { PERSON($who) ->
        [you] Tu as échangé ta série « { $story } » ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        }) contre { $magic ->
            [one] { $magic } point de magie
           *[other] { $magic } points de magie
        }.
       *[other] { $who } a échangé sa série « { $story } » ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        }) contre { $magic ->
            [one] { $magic } point de magie
           *[other] { $magic } points de magie
        }.
    }
wk_told_traded =
    { PERSON($who, $owner) ->
        [you-other] Tu as échangé la série « { $story } » { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        }) contre { $magic ->
            [one] { $magic } point de magie
           *[other] { $magic } points de magie
        }.
        [other-you] { $who } a échangé ta série « { $story } » ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        }) contre { $magic ->
            [one] { $magic } point de magie
           *[other] { $magic } points de magie
        }.
       *[other-other] { $who } a échangé la série « { $story } » { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } ({ $size ->
            [one] { $size } carte
           *[other] { $size } cartes
        }) contre { $magic ->
            [one] { $magic } point de magie
           *[other] { $magic } points de magie
        }.
    }
wk_told_colour_bonus = Bonus de couleur inclus.
wk_told_stamped = La série portait un tampon.
wk_told_overflow =
    { $wasted ->
        [one] Pas de place pour { $wasted } point de magie en plus.
       *[other] Pas de place pour { $wasted } points de magie en plus.
    }
wk_told_pardoned = Un pardon a empêché le tampon de faire avancer le Magicien.
wk_told_wizard_city = La Cité pleine a fait avancer le Magicien : il est à { $steps } pas de l’arrivée.
wk_told_wizard_stamp = Le tampon a fait avancer le Magicien : il est à { $steps } pas de l’arrivée.
wk_told_wizard_on = Le Magicien a avancé : il est à { $steps } pas de l’arrivée.
wk_told_wizard_back = Le Magicien a reculé : il est à { $steps } pas de l’arrivée.
wk_told_wizard_city_end = La Cité pleine a fait avancer le Magicien.
wk_told_wizard_stamp_end = Le tampon a fait avancer le Magicien.
wk_told_wizard_on_end = Le Magicien a avancé.
wk_told_wizard_card = Carte Magicien « { $title } » : { $text }
wk_told_city_cleared = La Cité d’Émeraude a été vidée.
wk_told_completed =
    { PERSON($who) ->
        [you] { $cost ->
            [one] Tu as terminé le chapitre { $chapter }, « { $title } », pour { $cost } point de magie.
           *[other] Tu as terminé le chapitre { $chapter }, « { $title } », pour { $cost } points de magie.
        }
       *[other] { $cost ->
            [one] { $who } a terminé le chapitre { $chapter }, « { $title } », pour { $cost } point de magie.
           *[other] { $who } a terminé le chapitre { $chapter }, « { $title } », pour { $cost } points de magie.
        }
    }
wk_told_bonus =
    { PERSON($who) ->
        [you] Tu as choisi un bonus : { $text }
       *[other] { $who } a choisi un bonus : { $text }
    }
wk_told_gained =
    { $magic ->
        [one] L’équipe a gagné { $magic } point de magie.
       *[other] L’équipe a gagné { $magic } points de magie.
    }
wk_told_lost_magic =
    { $magic ->
        [one] L’équipe a perdu { $magic } point de magie.
       *[other] L’équipe a perdu { $magic } points de magie.
    }
wk_told_lost_set =
    { PERSON($who) ->
        [you] { $size ->
            [one] Tu as perdu ta série « { $story } » ({ $size } carte).
           *[other] Tu as perdu ta série « { $story } » ({ $size } cartes).
        }
       *[other] { $size ->
            [one] { $who } a perdu sa série « { $story } » ({ $size } carte).
           *[other] { $who } a perdu sa série « { $story } » ({ $size } cartes).
        }
    }
wk_told_trimmed =
    { PERSON($who) ->
        [you] Tu as perdu { FORM($card, "a") } dans une de tes séries.
       *[other] { $who } a perdu { FORM($card, "a") } dans une de ses séries.
    }
wk_told_sets_passed = Tout le monde a passé ses séries à la personne suivante.
wk_told_sets_passed_back = Tout le monde a passé ses séries à la personne précédente.
wk_told_new_hand = Toute la main a été défaussée.
wk_told_pardon = L’équipe a gagné un pardon, valable pour un tampon.
wk_told_grew =
    { PERSON($owner) ->
        [you] { $cards ->
            [one] Ta série « { $story } » a reçu { $cards } carte de la défausse.
           *[other] Ta série « { $story } » a reçu { $cards } cartes de la défausse.
        }
       *[other] La série « { $story } » { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } a reçu { $cards ->
            [one] { $cards } carte
           *[other] { $cards } cartes
        } de la défausse.
    }
wk_told_moved_to_empty = L’équipe a déplacé { FORM($card, "a") } de { $set } vers { $target }.
wk_told_moved = L’équipe a déplacé { FORM($card, "a") } de { $set } vers { $target }, qui passe à { $size } cartes.
wk_told_moved_set = L’équipe a déplacé { $set } vers { $target }.
wk_told_swapped = L’équipe a troqué { $set } contre { $target }.
wk_told_discarded = La main a perdu { FORM($card, "a") }.
wk_told_extra_plays =
    { PERSON($who) ->
        [you] { $count ->
            [one] Tu as gagné le droit de jouer { $count } carte de plus à ce tour.
           *[other] Tu as gagné le droit de jouer { $count } cartes de plus à ce tour.
        }
       *[other] { $count ->
            [one] { $who } a gagné le droit de jouer { $count } carte de plus à ce tour.
           *[other] { $who } a gagné le droit de jouer { $count } cartes de plus à ce tour.
        }
    }
wk_told_dealt_to_city = La pioche a envoyé { FORM($card, "a") } à la Cité d’Émeraude ({ $filled } sur { $spaces }).
wk_told_left_city = La Cité d’Émeraude a perdu { FORM($card, "a") }.
wk_told_city_returned =
    { $cards ->
        [one] La main a récupéré { $cards } carte de la Cité d’Émeraude.
       *[other] La main a récupéré { $cards } cartes de la Cité d’Émeraude.
    }
wk_told_applied = Effet appliqué : { $text }
wk_told_by_hand = C’est tout ce que demandait la carte.
wk_told_by_hand_skipped = Cette carte, à appliquer soi-même, a été ignorée.
wk_told_fizzled = Il ne s’est rien passé : { $reason }.
wk_told_declined = L’équipe a laissé passer l’occasion.
wk_told_won = L’histoire est racontée. Tout le monde gagne !
wk_told_out_of_cards = Il n’y avait plus de cartes à piocher. La partie est perdue.
wk_told_lost = Le Magicien est arrivé au bout de sa piste. La partie est perdue.

## The recap

wk_recap_chapters =
    { PERSON($who) ->
        [you] { $count ->
            [one] Tu as terminé le chapitre { $numbers }.
           *[other] Tu as terminé les chapitres { $numbers }.
        }
       *[other] { $count ->
            [one] { $who } a terminé le chapitre { $numbers }.
           *[other] { $who } a terminé les chapitres { $numbers }.
        }
    }
wk_recap_traded_own =
    { PERSON($who) ->
        [you] { $sets ->
            [one] Tu as échangé une série (+{ $magic } magie).
           *[other] Tu as échangé { $sets } séries (+{ $magic } magie).
        }
       *[other] { $sets ->
            [one] { $who } a échangé une série (+{ $magic } magie).
           *[other] { $who } a échangé { $sets } séries (+{ $magic } magie).
        }
    }
wk_recap_traded =
    { PERSON($who, $owner) ->
        [you-other] Tu as échangé { $sets ->
            [one] une série
           *[other] { $sets } séries
        } { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } (+{ $magic } magie).
        [other-you] { $sets ->
            [one] { $who } a échangé ta série (+{ $magic } magie).
           *[other] { $who } a échangé { $sets } de tes séries (+{ $magic } magie).
        }
       *[other-other] { $who } a échangé { $sets ->
            [one] une série
           *[other] { $sets } séries
        } { INITIAL($owner) ->
            [vowel] d’{ $owner }
           *[other] de { $owner }
        } (+{ $magic } magie).
    }
wk_recap_grown =
    { $cards ->
        [one] Tu as reçu { $cards } carte de la défausse.
       *[other] Tu as reçu { $cards } cartes de la défausse.
    }
wk_recap_sent_one =
    { PERSON($who) ->
        [you] Tu as envoyé { FORM($card, "a") } à la Cité.
       *[other] { $who } a envoyé { FORM($card, "a") } à la Cité.
    }
wk_recap_sent =
    { PERSON($who) ->
        [you] { $cards ->
            [one] Tu as envoyé { $cards } carte à la Cité.
           *[other] Tu as envoyé { $cards } cartes à la Cité.
        }
       *[other] { $cards ->
            [one] { $who } a envoyé { $cards } carte à la Cité.
           *[other] { $who } a envoyé { $cards } cartes à la Cité.
        }
    }
wk_recap_collected_named =
    { PERSON($who) ->
        [you] Tu as posé { FORM($named, "a") }.
       *[other] { $who } a posé { FORM($named, "a") }.
    }
wk_recap_collected_pair =
    { PERSON($who) ->
        [you] Tu as posé { FORM($card, "a") } ×2.
       *[other] { $who } a posé { FORM($card, "a") } ×2.
    }
wk_recap_collected =
    { PERSON($who) ->
        [you] { $cards ->
            [one] Tu as posé { $cards } carte.
           *[other] Tu as posé { $cards } cartes.
        }
       *[other] { $cards ->
            [one] { $who } a posé { $cards } carte.
           *[other] { $who } a posé { $cards } cartes.
        }
    }
wk_recap_took_set =
    { PERSON($owner) ->
        [you] Le Magicien a pris ta série « { $story } ».
       *[other] { INITIAL($owner) ->
            [vowel] Le Magicien a pris la série « { $story } » d’{ $owner }.
           *[other] Le Magicien a pris la série « { $story } » de { $owner }.
        }
    }
wk_recap_took_sets =
    { PERSON($owner) ->
        [you] Le Magicien a pris { $sets } de tes séries.
       *[other] { $sets ->
            [one] Le Magicien a pris { $sets } série à { $owner }.
           *[other] Le Magicien a pris { $sets } séries à { $owner }.
        }
    }
wk_recap_trimmed =
    { PERSON($owner) ->
        [you] Le Magicien a réduit tes séries.
       *[other] { INITIAL($owner) ->
            [vowel] Le Magicien a réduit les séries d’{ $owner }.
           *[other] Le Magicien a réduit les séries de { $owner }.
        }
    }
wk_recap_passed_sets = Le Magicien a fait tourner toutes les séries.
wk_recap_took_magic =
    { $magic ->
        [one] Le Magicien a pris { $magic } point de magie.
       *[other] Le Magicien a pris { $magic } points de magie.
    }
wk_recap_new_hand = Le Magicien a fait s’envoler les cartes.
wk_recap_gave_magic =
    { $magic ->
        [one] Le Magicien vous a donné { $magic } point de magie.
       *[other] Le Magicien vous a donné { $magic } points de magie.
    }
wk_recap_moved = Le Magicien a bougé : il est à { $steps } pas de l’arrivée.
wk_recap_moved_for_stamp = Un tampon a mis le Magicien à { $steps } pas de l’arrivée.

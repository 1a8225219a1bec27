### A game's replay, and the coach's review.

## A replay

replay_title = Revoir
replay_slider = Coup
replay_back = Reculer d’un coup
replay_forward = Avancer d’un coup
replay_play = Lecture
replay_pause = Pause
replay_download = Télécharger la sauvegarde
replay_record = Sauvegarde
replay_move_number = Coup { $number }
replay_more_events = Et { $count } de plus…
replay_played = Coup joué : { $move }
replay_coming_up = À suivre : { $move }
replay_better = Mieux :
replay_link_damaged = La sauvegarde de ce lien est abîmée. Vérifie que le lien a été copié en entier.
replay_link_too_large = La sauvegarde de ce lien dépasse la limite de 4 Mo.

## Playing on

replay_play_on = Jouer d’ici
replay_play_on_from = Reprendre au coup { $number }
replay_fresh_luck = Pour la suite, le hasard repart de zéro : nouvelles cartes, nouveaux lancers de dé.
replay_next_game = La partie suivante
replay_others_again = Les autres refont une partie.
replay_join_them = Les rejoindre

## The review

review_open = Bilan
review_title = Le bilan de la partie
review_working = Le coach étudie la partie…
review_whose_game = Le bilan de qui
review_proud = Un coup de maître
review_worth_another_try = À retenter
review_nothing_to_try = Rien à retenter
review_much_the_same = Le coach aurait joué à peu près pareil.
review_try_move = Retenter le coup { $number }
review_sound_choices =
    { $sound ->
        [one] { $sound } choix sur { $choices } valait celui du coach, d’après ce que pouvait voir { $name }.
       *[other] { $sound } choix sur { $choices } valaient ceux du coach, d’après ce que pouvait voir { $name }.
    }

## Trying a move again

review_try_again = Retenter
review_find_better = Trouve un meilleur coup.
review_in_the_game = Pendant la partie : { $move }
review_show_me = Montre-moi
review_cancel = Renoncer

## The charts

review_charts = Les graphiques
review_chance =
    { $game ->
        [wicked] Les chances de gagner
       *[golden-ticket] Les chances d’avoir un Ticket d’or
    }
review_chance_told =
    { $game ->
        [wicked] { $name } : les chances de gagner étaient de { $from } au début et de { $to } à la fin.
       *[golden-ticket] { $name } : les chances d’avoir un Ticket d’or étaient de { $from } au début et de { $to } à la fin.
    }
review_dotted = pointillés : les autres
review_axis_start = le départ
review_axis_end = coup { $number }
review_turning_points = Les tournants
review_turning_point =
    { $cause ->
        [choice] Un choix : { $from } → { $to }
        [rivals] Une erreur adverse : { $from } → { $to }
       *[luck] Le hasard : { $from } → { $to }
    }
review_skill_and_luck = Talent et hasard
review_own_choices = Choix personnels
review_rivals_mistakes = Erreurs adverses
review_luck = Hasard
review_unit =
    { $game ->
        [wicked] En cases du Magicien, par rapport au jeu du coach avec une chance ordinaire.
       *[golden-ticket] En barres, par rapport au jeu du coach avec une chance ordinaire.
    }

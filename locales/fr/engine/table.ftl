### What the engine says in any game.

## Turns

told_turn =
    { PERSON($who) ->
        [you] C’est ton tour.
       *[other] { INITIAL($who) ->
            [vowel] C’est le tour d’{ $who }.
           *[other] C’est le tour de { $who }.
        }
    }
forecast_loses = Ce coup fait perdre la partie.

## Notices

notice_took_seat = { $name } a pris place.
notice_took_seat_as = { $name } a pris place et jouera { $character }.
notice_will_play = { $name } jouera { $character }.
notice_renamed = { $before } s’appelle maintenant { $after }.
notice_seat_open =
    { INITIAL($name) ->
        [vowel] La place d’{ $name } est de nouveau libre.
       *[other] La place de { $name } est de nouveau libre.
    }
notice_bot_seated = Un robot jouera { $name }.
notice_bot_stands_in = Un robot joue pour { $name }, qui peut reprendre sa place à tout moment.
notice_back = { $name } est de retour et reprend sa place.
notice_new_link = L’hôte a créé un nouveau lien pour { $name }. L’ancien ne marche plus.
notice_begun = La partie est lancée, et c’est { $name } qui commence.
notice_resumed = La partie reprend là où sa sauvegarde s’arrête.
notice_next_game = La partie suivante a commencé.
notice_faster = Les robots jouent maintenant plus vite.
notice_slower = Les robots jouent maintenant moins vite.
notice_moves_lost = Les derniers coups ont été perdus : la partie est revenue en arrière. Reprenez à partir d’ici.

## Refusals at a table

refused_no_table = Cette table n’existe pas. Vérifie le lien.
refused_wrong_token = Cette clé ne correspond à aucune place de cette table.
refused_not_host = C’est réservé à l’hôte, qui a préparé la table.
refused_no_hints = Les indices sont désactivés à cette table.
refused_hint_out_of_turn = Pas d’indice pour l’instant : ce n’est pas à toi de jouer.
refused_no_seat = Cette place n’existe pas à cette table.
refused_stale = La partie a avancé : elle en est à la version { $current }, et non { $sent }.
refused_secret_record = La sauvegarde dévoilerait des cartes cachées : elle sera disponible à la fin de la partie.
refused_undo = Tu n’as aucun coup à annuler. Un coup est définitif dès que le hasard ou quelqu’un d’autre s’en est mêlé.
refused_emotes = Ça fait beaucoup de réactions ! Attends un instant.
refused_damaged = La partie enregistrée à cette table est abîmée : impossible de rejouer la version { $version }
refused_unreadable = Ce navigateur empêche la page de lire son stockage : impossible d’ouvrir les anciennes parties.
refused_waiting_for = La table attend { $name }.
refused_full = La table est complète.
refused_begun = La partie a déjà commencé.
refused_not_begun = La partie n’a pas encore commencé.
refused_over = La partie est terminée.
refused_illegal = { $notation } ne fait pas partie de tes coups possibles pour l’instant.
refused_move_limit =
    { $moves ->
        [one] Cette table a atteint la limite de { $moves } coup.
       *[other] Cette table a atteint la limite de { $moves } coups.
    }
refused_change_limit = Cette table ne peut plus recevoir de modifications.
refused_early_rematch = La revanche pourra commencer à la fin de cette partie.
refused_stand_in = Un robot peut remplacer { $name } après une minute d’absence, ou deux minutes sans jouer.
refused_slow_stand_in = Un robot peut remplacer { $name } après plusieurs jours sans jouer.
refused_connected = { $name } est en ligne et n’a pas besoin d’un nouveau lien.
refused_too_many = Ce jeu se joue à { $most } au maximum, et vous êtes { $count }.
refused_seat_taken =
    { INITIAL($name) ->
        [vowel] Cette place est prise : c’est celle d’{ $name }.
       *[other] Cette place est prise : c’est celle de { $name }.
    }
refused_bot_playing = Un robot joue déjà pour { $name }.
refused_no_stand_in = Aucun robot ne remplace { $name }.
refused_no_link = Seule une place prise par une personne a un lien.
refused_character_taken = Quelqu’un joue déjà { $character }. Choisis un autre personnage.
refused_open_seats = Personne ne joue encore { $names }. Attends un peu, ou laisse jouer des robots.
refused_settled = Les cartes et les options de cette table ne peuvent plus changer.
refused_invalid = Impossible d’utiliser ces données. Voici le détail, en anglais : { $cause }

## Refusals by a server

refused_busy = Le serveur est débordé. Réessaie dans un instant.
refused_interrupted = Le serveur n’a pas pu terminer cette demande.
refused_database = La base de données est indisponible ou son disque est plein : cette action n’a pas été confirmée. Réessaie dans un instant.
refused_requests = Trop de demandes viennent de ton adresse. Attends un instant.
refused_passphrases = Trop de phrases secrètes incorrectes. Réessaie dans cinq minutes.
refused_sockets = Trop de tables sont ouvertes depuis ton adresse. Fermes-en quelques-unes.
refused_slow_request = La demande a mis trop de temps à arriver.
refused_large_request = La demande dépasse la limite de 4 Mo.
refused_foreign_page = La page d’un autre site ne peut pas faire cela ici. S’il s’agit de la page du serveur, derrière un proxy, lance le serveur avec --public-url.
refused_address_set = Ce serveur a été lancé avec une adresse imposée. Lance-le avec --lan pour accueillir les téléphones.
refused_cannot_listen = Le serveur n’a pas pu s’ouvrir au réseau : { $cause }.

## The coach

coach_only_move = C’est le seul coup possible.
coach_no_way = Je ne vois plus aucun moyen de gagner.
coach_leave_it = Laisse faire { $name } : { $label }
coach_answered = { $label }, en réponse à « { $question } »
coach_chose = { $name } a choisi : { $label }
coach_team = L’équipe
coach_team_won = L’équipe a gagné.
coach_team_lost = L’équipe a perdu.
coach_won = { $name } a gagné.
coach_lost = { $name } a perdu.
coach_ticket_found = À la fin, { $name } avait { $percent } % de chances de trouver un Ticket d’or. Le reste n’était que hasard, et { $name } a gagné.
coach_ticket_missed = À la fin, { $name } avait { $percent } % de chances de trouver un Ticket d’or. Le reste n’était que hasard, et { $name } n’a pas eu de ticket.
coach_try_best = Oui ! C’est le coup du coach.
coach_try_good = Oui ! C’est aussi bien que le coup du coach.
coach_try_same = C’est le coup joué pendant la partie.
coach_try_better = C’est mieux que pendant la partie, mais il y a encore mieux.
coach_try_no_better = Ce n’est pas mieux que le coup joué pendant la partie.

### The table at which either game is played.

## The toolbar and the menu

table_log_and_menu = Journal et menu
table_rules_button = Règles
table_undo_button = Annuler
table_nothing_to_undo = Rien à annuler. Un coup est définitif dès que le hasard ou quelqu’un d’autre s’en est mêlé.
table_no_move_yet = Il n’y a encore rien à annuler.
table_menu_title = Menu
table_back_to_games = Retour aux jeux
table_sound_switch = Son
table_music_switch = Musique
table_music_volume = Volume de la musique
table_large_text = Gros texte
table_tips_switch = Astuces pour débuter
table_keys_help = Fais un appui long ou un clic droit pour voir un élément de plus près. Au clavier : les flèches pour passer d’un choix à l’autre, Entrée pour valider, Échap pour renoncer et I pour voir de plus près.
table_bots_pace = Vitesse des robots
table_answer_for_me = Répondre à ma place
table_answers_secret = Personne d’autre ne voit ces réponses.
table_answer_ask = Demander
table_answer_always = Toujours
table_answer_never = Jamais

## The seats

table_seats_title = À la table
table_seat_here = Sur cet appareil
table_seat_connected = En ligne
table_seat_not_connected = Hors ligne
table_seat_own_time = Joue à son rythme
table_move_device = Autre appareil
table_move_device_of =
    { INITIAL($name) ->
        [vowel] Autre appareil pour jouer à la place d’{ $name }
       *[other] Autre appareil pour jouer à la place de { $name }
    }
table_new_link = Nouveau lien
table_give_to_bot = Confier au robot
table_give_to_bot_of = { table_give_to_bot } : { $name }
table_take_back = Reprendre
table_take_back_of = { table_take_back } : { $name }
table_seat_link = Le lien de cette place
table_seat_link_warning =
    { INITIAL($name) ->
        [vowel] Toute personne qui a ce lien joue à la place d’{ $name } et voit ses cartes.
       *[other] Toute personne qui a ce lien joue à la place de { $name } et voit ses cartes.
    }
table_old_link_dead = L’ancien lien ne marche plus.
table_let_seat_go = C’est ouvert là-bas : ne plus jouer ici
table_invite_watchers = Inviter une télé ou du public
table_spectators_link = Le lien pour le public
table_from_record = Cette table a démarré à partir d’une sauvegarde.
table_relink_question = Créer un nouveau lien pour { $name } ?
table_relink_no = Garder l’ancien
table_relink_yes = Créer un lien
table_relink_effect = L’ancien lien ne marchera plus, sur aucun appareil, et tout le monde sera prévenu.

## The rules

table_rules_title = Comment jouer
table_rules_characters = Personnages
table_rulings_title = Nos arbitrages
table_rulings_about = Les règles publiées ne tranchent pas ces points. Voici comment ils se jouent à cette table.

## The log

table_log_label = Journal
table_log_title = Ce qui s’est passé
table_log_contents = La partie jusqu’ici
table_log_missed = Pendant ton absence
table_log_empty = Il ne s’est encore rien passé.
table_open_log = Ouvrir le journal
table_open_log_spoken = Ouvrir le journal.
table_recap_title = Depuis ton dernier tour
table_recap_folded = Depuis ton dernier tour…
table_recap_more = { $count } de plus
table_announcements_label = Annonces

## Cards, places and players

table_closer_look = De plus près
table_playing_as = Joue { $character }
table_mark_stand_in = un robot joue à sa place
table_mark_not_connected = hors ligne
table_spot_walk = Aller
table_spot_played = Joué
table_spot_better = Mieux
table_spot_hinted = Le choix du coach
table_spot_suggested =
    { INITIAL($name) ->
        [vowel] Suggestion d’{ $name }
       *[other] Suggestion de { $name }
    }
table_point_at_card = Laissez-la-moi
table_point_at_spot = Montrer aux autres
table_follow_guide = Pas tout de suite : pour ce coup, suis le guide.
table_move_overtaken = Quelqu’un a joué juste avant toi. Regarde à nouveau.

## The prompt

table_prompt_label = Que faire
table_tab_your_move = ● À toi · { $game }
table_picked_of = { $picked } sur { $most }
table_picked_of_up_to = { $picked } sur { $most } max.
table_actions_left =
    { $left ->
        [one] Il reste { $left } action sur { $total }
       *[other] Il reste { $left } actions sur { $total }
    }
table_others_last_call = Dernier appel : les autres peuvent d’abord échanger une série
table_answered_always = { $question } Ta réponse est « { table_answer_always } ».
table_answered_never = { $question } Ta réponse est « { table_answer_never } ».
table_hint_button = Indice
table_see_my_cards = Voir mes cartes
table_amount_fewer = Moins
table_amount_more = Plus
table_confirm_move = Valider
table_confirm_anyway = Oui, quand même
table_cancel_move = Renoncer
table_go_ahead = Non, vas-y
table_show_result = Voir le résultat

## Notices

table_connection_lost = Connexion perdue. Nouvel essai…
table_player_not_connected = { $name } est hors ligne.
table_bot_playing_for =
    { PERSON($who) ->
        [you] Un robot joue pour toi.
       *[other] Un robot joue pour { $who }.
    }
table_take_seat_back = Reprendre la place
table_player_slow = { $name } n’a pas joué depuis un moment.
table_player_away = { $name } n’est plus là depuis un moment.
table_let_bot_play = Faire jouer un robot
table_notice_ok = OK
table_only_watching = Tu regardes cette partie sans y jouer.
table_nudge_question = Prévenir { $name } ?
table_nudge_button = Envoyer « À toi »
table_nudge_text = { $name }, à toi de jouer dans { $game } !
table_move_undone = { $name } a annulé un coup.
table_rematch_moving = Encore une partie ! Tout le monde passe à la nouvelle table…
table_still_trying = On essaie encore…
table_play_on_one_device = Jouer sur un seul appareil

## Passing a shared device

table_pass_label = Passe l’appareil à { $name }
table_pass_title = Passe à { $name }
table_no_peeking = Les autres, on ne regarde pas !
table_uncover_button = Je suis { $name } : voir mes cartes

## Emotes

table_emotes_label = Réactions
table_emote_cheer = Hourra !
table_emote_laugh = Ha ha !
table_emote_wow = Waouh !
table_emote_oops = Oups !
table_emote_think = Hum…
table_emote_thanks = Merci !

## After the game

table_result_label = Le résultat
table_after_game = Après la partie
table_result_table = Table
table_result_review = Bilan
table_result_games = Jeux
table_rematch_other_level = Quelqu’un avait déjà lancé la partie suivante, au niveau { $level }.
table_play_next = Passer à { $game }
table_who_sits_out = Qui ne joue pas cette fois ?
table_too_many_players = { $game } se joue à { $most } au maximum. Les autres peuvent regarder.
table_daily_short = Objectif manqué : { $score }, contre { $aim } pour le robot Costaud.
table_daily_level = Objectif atteint : { $score }, contre { $aim } pour le robot Costaud.
table_daily_better = Objectif dépassé : { $score }, contre { $aim } pour le robot Costaud.
table_daily_share = Partager
table_daily_text = Défi du jour storytable, { $date }. { $game }. { $result }
table_daily_hints = Avec des indices.
table_daily_bot = Un robot a pris le relais.
table_daily_practice = C’est un entraînement : seul le premier essai compte.
table_daily_about = Dans ce défi, le robot Costaud a fini avec { $score }.
table_daily_counts = Cet essai compte, et les indices sont signalés.
table_daily_streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
table_star_won = Nouvelle étoile : { $row }, { $column } !
table_star_next = Prochaine étoile : { $row }, { $column }.
table_star_whose = Pour { $names }.

### Setting up a table, past games and files.

## Shared

lobby_page_title = { $page } · storytable
lobby_back = Retour
lobby_copied = C’est copié : tu peux le coller dans un message.
lobby_how_to_play = Comment jouer
lobby_the_rules = Les règles

## Bots

lobby_bot_silly = Zinzin
lobby_bot_casual = Relax
lobby_bot_strong = Costaud
lobby_bot_expert = Expert
lobby_bot_silly_about = Joue au hasard
lobby_bot_casual_about = Parfait pour jouer en famille
lobby_bot_strong_about = Prévoit ses coups
lobby_bot_expert_about = Réfléchit à fond
lobby_bot_at_seat =
    { $level ->
        [random] Robot Zinzin
        [casual] Robot Relax
        [strong] Robot Costaud
        [expert] Robot Expert
       *[other] Un robot
    }
lobby_bot_standing_in = Un robot joue à sa place
lobby_pace = Vitesse des robots
lobby_pace_leisurely = Tranquille
lobby_pace_steady = Normale
lobby_pace_brisk = Rapide

## Setting up a table

lobby_who_is_playing = Qui joue ?
lobby_who_plays = Qui joue { $character }
lobby_seat_here = Ici
lobby_seat_here_note = sur place
lobby_seat_invite = Inviter
lobby_seat_invite_note = par lien
lobby_seat_bot = Robot
lobby_seat_nobody = Personne
lobby_how_well =
    { INITIAL($character) ->
        [vowel] Niveau d’{ $character }
       *[other] Niveau de { $character }
    }
lobby_your_name = Ton prénom (facultatif)
lobby_name_of = Prénom de la personne qui joue { $character }
lobby_how_shall_we_play = Comment joue-t-on ?
lobby_over_days = Sur plusieurs jours
lobby_over_days_note = Joue quand tu peux. On ne presse ni ne remplace personne.
lobby_hints = Indices
lobby_hints_for = Indices pour { $name }
lobby_tips = Astuces pour débuter
lobby_open_table = Ouvrir la table
lobby_start_with = Commencer à { $count } joueurs
lobby_choose_players = Choisis { $fewest } à { $most } joueurs
lobby_takes_players = Ce jeu se joue de { $fewest } à { $most } joueurs.
lobby_who_starts = Qui commence ?
lobby_claim = { $name } : { $claim }

## Editions

lobby_cards = Cartes
lobby_choose_cards = Choisir les cartes
lobby_usual_cards = Les cartes habituelles
lobby_your_box = { $edition } (ta boîte)
lobby_edit_cards = Modifier les cartes
lobby_even_about = L’argent de poche n’est pas celui du jeu imprimé. Le labo l’a ajusté pour équilibrer les personnages.

## Past games

lobby_which_game = Jeu
lobby_you = Toi
lobby_games_played =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
lobby_wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
lobby_best = record : { $score }
lobby_beaten = Réussi
lobby_try_next = À tenter : { $row }, { $column }
lobby_won_at = Victoire au niveau { $level }
lobby_lost_at = Défaite au niveau { $level }
lobby_others_won =
    { $count ->
        [one] { $names } a gagné
       *[other] { $names } ont gagné
    }
lobby_you_won = Tu as gagné
lobby_you_and_others_won = { $names }, vous avez gagné
lobby_finished_game = Une partie terminée
lobby_score = { $name } : { $score }
lobby_finished_by_bot = terminée par un robot
lobby_daily_par = défi du jour, objectif { $par }
lobby_daily_hints = avec des indices
lobby_daily_bot = un robot a pris le relais
lobby_daily_practice = entraînement
lobby_daily_deals = Défis du jour
lobby_daily_practise = Rejouer pour s’entraîner
lobby_earlier_month = Mois précédent
lobby_later_month = Mois suivant
lobby_part_of_game = bout de partie
lobby_review = Bilan
lobby_replay = Revoir
lobby_no_past_games = Termine une partie, et tu la retrouveras ici.
lobby_show_earlier = Voir les plus anciennes

## Files

lobby_files = Fichiers
lobby_files_about = Tout cela n’est conservé que sur cet appareil. Un fichier permet de l’emporter sur un autre, avec tes éditions. Tu peux aussi ouvrir ici une sauvegarde ou une édition.
lobby_save_to_file = Créer un fichier
lobby_open_file = Ouvrir un fichier
lobby_edition_was_here = Cette édition était déjà là.
lobby_lines_passed_over = Certaines lignes de la sauvegarde ont été ignorées.
lobby_no_record = Aucune sauvegarde n’est ouverte. Choisis-en une dans « Parties passées ».
lobby_file_unopened = Impossible d’ouvrir le fichier { $file }.
lobby_file_too_large = Il dépasse la limite de 10 Mo.
lobby_file_badly_encoded = Ce n’est pas du texte UTF-8. S’il est passé par un éditeur de texte, enregistre-le à nouveau en UTF-8 dans cet éditeur.
lobby_file_not_text = Ce n’est pas du texte UTF-8. Enregistre-le à nouveau en UTF-8.
lobby_file_empty = Il est vide.
lobby_file_unknown = Ce n’est ni un fichier venant de « Créer un fichier », ni une sauvegarde, ni une édition.
lobby_file_changed = Ce n’est pas un fichier complet venant de « Créer un fichier », ou bien il a été modifié.
lobby_file_later = Il vient d’une version plus récente de storytable.

## What opening a file did

lobby_import_added = Ce fichier a ajouté { $things }.
lobby_import_updated = Le fichier a mis à jour { $things }.
lobby_import_no_room = Le stockage de ce navigateur est désactivé ou plein : impossible de conserver { $things }.
lobby_import_damaged = Le fichier est abîmé : il a fallu laisser de côté { $things }.
lobby_import_nothing = Ce fichier ne contient rien de nouveau pour cet appareil.
lobby_import_replays =
    { $count ->
        [one] { $count } sauvegarde
       *[other] { $count } sauvegardes
    }
lobby_import_editions =
    { $count ->
        [one] { $count } édition
       *[other] { $count } éditions
    }
lobby_import_puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
lobby_import_settings = quelques réglages
lobby_import_daily = un défi du jour commencé

## An edition that comes in a link

edition_in_play = Cartes en jeu : « { $name } »
edition_look = Garder ou partager ces cartes
edition_usual_shown = Ces règles montrent les cartes habituelles.
edition_about = Quelqu’un a écrit ces cartes, d’après sa boîte ou son imagination.
edition_play = Jouer avec ces cartes
edition_keep = En faire ma boîte
edition_kept = C’est ta boîte. « Jouer » s’en sert.
edition_differences = Ce qui change par rapport aux nôtres
edition_no_differences = Aucune carte n’est différente des nôtres.
edition_list = { $title } (différences : { $count })
edition_difference =
    { $kind ->
        [added] ajout
        [removed] en moins
       *[changed] changement
    }
edition_ours = Chez nous : { $text }
edition_share = Partager ces cartes
edition_link = Le lien vers ces cartes
edition_share_about = Les cartes sont dans le lien, telles qu’elles sont maintenant. Après un changement, envoie un nouveau lien.
edition_link_damaged = Ce lien vers des cartes a été coupé ou modifié en chemin, ou demande un storytable plus récent. Redemande le lien en entier.

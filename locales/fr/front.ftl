### The front page.

## The language

language_name = Français
language_label = Langue
browser_too_old = Ce navigateur est trop ancien pour storytable. Il faut Safari 15, Chrome 87, Firefox 110 ou une version plus récente. Mets le navigateur à jour, ou ouvre cette adresse sur un autre appareil.
words_unfetched = Impossible de charger les textes dans cette langue. Vérifie ta connexion et réessaie.

## On any page

front_loading = On met la table…
front_close = Fermer
front_back_to_games = Retour aux jeux
front_error_heading = Ça n’a pas marché
front_error_general = Il y a eu un problème. Réessaie.
front_no_such_page = Cette page n’existe pas.
front_no_such_game = Ce jeu n’existe pas.
front_part_will_load = Un morceau de storytable n’a pas pu être chargé. Il se chargera tout seul au retour de la connexion.
front_part_needs_reload = Un morceau de storytable n’a pas pu être chargé. Recharge la page au retour de la connexion.

## The connection

front_unreachable = La table est injoignable. Vérifie ta connexion, et que storytable tourne toujours.
front_unreachable_retrying = La table est injoignable. Nouvel essai…
front_no_websockets = Le serveur répond, mais quelque chose bloque en chemin sa connexion en direct (un WebSocket). C’est peut-être un proxy devant le serveur, ou ce réseau. Essaie un autre réseau, ou préviens la personne qui gère le serveur.
front_server_answered = Le serveur a répondu { $status }.
front_file_too_large = Ce fichier dépasse la limite de 4 Mo.
front_rematch_false_link = Cet appareil a rejoint la partie suivante par un lien qui ne venait pas de son hôte.
front_rematch_quicker = Quelqu’un a été plus rapide et a choisi ce jeu.

## A server's passphrase

front_passphrase_needed = Il faut la phrase secrète de ce serveur. Demande-la à la personne qui le gère.
front_passphrase_question = Quelle est la phrase secrète ?
front_passphrase_wrong = Ce n’est pas la phrase secrète de ce serveur.
front_passphrase_about = La personne qui gère ce serveur la connaît. Cet appareil s’en souviendra.
front_passphrase = Phrase secrète
front_passphrase_send = Valider

## When the browser will not store something

front_unsaved_changes = Le stockage de ce navigateur est désactivé ou plein : tes dernières modifications seront perdues à la fermeture de cette page. « Créer un fichier », dans « Parties passées », conserve les résultats et les éditions.
front_unsaved_result = Le stockage de ce navigateur est désactivé ou plein : le résultat de cette partie sera perdu à la fermeture de cette page.
front_unsaved_move = Le stockage de ce navigateur est désactivé ou plein : un coup commencé sera perdu à la fermeture de cette page.
front_unsaved_other = Le stockage de ce navigateur est désactivé ou plein : ce changement sera perdu à la fermeture de cette page.
front_unsaved_seat = Le stockage de ce navigateur est désactivé ou plein : ta place est donc notée dans l’adresse de cette page. Garde cette adresse pour toi.

## The front page

front_past_games = Parties passées
front_to_home_screen = Ajouter à ton écran d’accueil
front_from_browser = Récupérer tes affaires du navigateur
front_unofficial = Un projet de fans non officiel, sans l’aval des éditeurs des jeux.

## The games' boxes

# It runs on into the game's name.
front_gt_kicker = Willy Wonka et le
front_gt_name = Ticket d’or
front_gt_pitch = Cours dans toute la ville pour ramasser des barres de chocolat, puis déballe-les en rêvant d’or.
front_gt_rivals = En rivaux
front_gt_secret_hands = Mains cachées
front_wicked_one_team = En équipe
front_wicked_open_cards = Jeu visible
front_players = 2–{ $most } joueurs
front_wicked_kicker = Un conte du pays d’Oz
front_wicked_pitch = Faites passer les cartes, formez des séries ensemble et finissez l’histoire avant le Magicien.
front_play = Jouer
front_play_together = Jouer ensemble
front_teach_me = Apprendre
front_puzzles = Énigmes
front_todays_deal = Défi du jour
front_daily_aim =
    { $kind ->
        [practice] Essai libre : { $par } à battre
        [earlier] But : { $par } à battre
       *[today] Défi : { $par } à battre
    }
front_daily_done = Défi joué
front_set_up = Préparer une table
front_more_of = Plus de choix pour { $game }
front_be_the_board = Faire de cet écran le plateau
front_rules = Règles
front_your_box = Ta boîte : { $edition }
front_own_the_box = Tu as la boîte ? Ajoute ses cartes

## What Play will deal

front_deal_first =
    { $count ->
        [one] avec { $count } robot Relax
       *[other] avec { $count } robots Relax
    }
front_deal_as =
    { PERSON($who) ->
        [you] Tu joues { $character }
       *[other] { $who } joue { $character }
    }
front_deal_guests =
    { $count ->
        [one] { $count } invitation
       *[other] { $count } invitations
    }
front_deal_silly =
    { $count ->
        [one] { $count } robot Zinzin
       *[other] { $count } robots Zinzins
    }
front_deal_casual =
    { $count ->
        [one] { $count } robot Relax
       *[other] { $count } robots Relax
    }
front_deal_strong =
    { $count ->
        [one] { $count } robot Costaud
       *[other] { $count } robots Costauds
    }
front_deal_expert =
    { $count ->
        [one] { $count } robot Expert
       *[other] { $count } robots Experts
    }
front_deal_over_days = Sur plusieurs jours
front_deal_no_hints = Sans indices
front_deal_edition = « { $edition } »
front_gt_side_b = Face B
front_gt_some_side_b =
    { $count ->
        [one] { $count } lieu sur la face B
       *[other] { $count } lieux sur la face B
    }
front_gt_head_start =
    { $count ->
        [one] { $character } +{ $count } barre
       *[other] { $character } +{ $count } barres
    }
front_gt_tickets =
    { $count ->
        [one] { $count } ticket
       *[other] { $count } tickets
    }
front_gt_restless = Wonka a la bougeotte
front_wicked_cosy = Douillet
front_wicked_steps = Magicien à { $count } pas
front_wicked_head_start = +{ $count } magie
front_wicked_last_resort = Cité en dernier recours

## Editions

front_edition_untitled = Sans titre
front_edition_even = À armes égales
front_edition_even_full = À armes égales (règle maison)
front_edition_gone = Cette édition n’est plus dans ce navigateur. Choisis d’autres cartes pour jouer.
front_edition_needs_passphrase = L’édition « { $edition } » demande la phrase secrète de ce serveur.
front_edition_faulty = Il y a quelque chose à corriger dans « { $edition } » avant de pouvoir y jouer.

## Unfinished games

front_unfinished = Tes parties en cours
front_title_your_turn = À toi ({ $count })
front_line_carry_on =
    { $kind ->
        [lesson] Reprendre ta leçon de { $game }
        [today] Reprendre le défi { $game } du jour
        [earlier] Reprendre un ancien défi { $game }
       *[game] Reprendre { $game }
    }
front_line_ended =
    { $kind ->
        [lesson] Voir la fin de ta leçon de { $game }
        [today] Voir la fin du défi { $game } du jour
        [earlier] Voir la fin d’un ancien défi { $game }
       *[game] Voir la fin de { $game }
    }
front_line_your_turn = À toi de jouer dans { $game }
front_line_turn_in = À { $name } de jouer dans { $game }
front_line_again = Les autres rejouent à { $game }
front_line_gone = Cette partie de { $game } a disparu
front_line_not_kept = N’est plus conservée
front_line_unreachable = Injoignable pour l’instant
front_line_ready = Tout est prêt
front_line_turn = À { $name } de jouer
front_line_so_far =
    { $count ->
        [one] { $count } joueur pour l’instant
       *[other] { $count } joueurs pour l’instant
    }
front_line_to_fill =
    { $count ->
        [one] { $count } place à prendre
       *[other] { $count } places à prendre
    }
front_more_games =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
front_put_away = Ranger cette partie de { $game }
front_put_away_question = Ranger cette partie ?
front_put_away_no = La garder
front_put_away_yes = La ranger
front_put_away_about = La partie de { $game } quittera cette page. Seul son lien permettra de la rouvrir.
front_put_away_about_details = La partie de { $game } ({ $details }) quittera cette page. Seul son lien permettra de la rouvrir.

## The site with no server

front_site_saving = Enregistrement des deux jeux pour jouer sans réseau…
front_site_kept = Les deux jeux marchent maintenant sans réseau.
front_site_kept_in_browser = Les deux jeux marchent maintenant sans réseau, dans ce navigateur.
front_site_failed = Les jeux ont encore besoin du réseau : leur enregistrement a échoué. Nouvel essai…
front_site_full = Les jeux ont besoin du réseau : cet appareil n’a pas la place de les enregistrer.
front_site_unable = Les jeux ont besoin du réseau : ce navigateur ne peut pas les enregistrer.
front_site_one_sitting = Ici, on joue d’une traite. Pour une partie sur plusieurs jours, il faut un serveur.
front_site_get_server = Comment en avoir un
front_site_one_device = Ce site s’utilise sur un seul appareil.
front_site_phone_each = Un téléphone par personne ?
front_site_play_at = Jouer sur { $host }
front_site_fetching = Chargement des jeux…
front_site_unfetched = Impossible de charger les jeux. La première fois, il leur faut une connexion.
front_site_damaged = Les jeux ne sont pas arrivés en entier. Réessaie. Si rien n’y fait, ce navigateur est peut-être trop ancien pour eux.
front_site_cannot_run = Les jeux ne marchent pas ici
front_site_no_webassembly = Ce navigateur ne peut pas lancer les jeux, car WebAssembly y est désactivé ou trop ancien. Le mode Isolement et certains réglages de sécurité le désactivent. Autorise-le pour ce site, ou utilise un autre navigateur.
front_site_restarting = Le moteur du jeu a planté et redémarre. Aucun coup n’a été perdu.
front_site_stopped = Le moteur du jeu s’est arrêté avant d’avoir pu le faire. Aucun coup n’a été perdu.
front_site_no_relay = Aucun relais ne répond : les autres appareils ne peuvent pas joindre cette partie. Nouvel essai…
front_site_unsaved = Cette partie n’est pas enregistrée
front_site_storage_full = Le stockage de ce navigateur est plein : les derniers coups seront perdus à la fermeture de la page.
front_site_storage_blocked = Ce navigateur bloque le stockage : les derniers coups seront perdus à la fermeture de la page.
front_site_how_to_keep = Pour garder la partie, enregistre-la dans un fichier. « Ouvrir un fichier », dans « Parties passées », te permettra de la reprendre.
front_site_save = Enregistrer le fichier
front_site_save_later = Tu peux aussi le faire plus tard, depuis le menu.
front_site_play_on = Continuer

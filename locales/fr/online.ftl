### The waiting room, invitations, and an iPhone's Home Screen.

## The waiting room

waiting_heading = Tout le monde à table !
waiting_connection_lost = Connexion perdue. Nouvel essai…
waiting_table_full = La table est complète
waiting_stay_to_watch = Reste ici pour regarder la partie quand elle commencera.
waiting_players_so_far =
    { $count ->
        [one] { $count } joueur pour l’instant
       *[other] { $count } joueurs pour l’instant
    }
waiting_nobody_yet = Personne pour l’instant
waiting_seats_to_fill =
    { $count ->
        [one] { $count } place à prendre
       *[other] { $count } places à prendre
    }
waiting_every_seat_taken = Toutes les places sont prises
waiting_first_starts = La première personne arrivée lancera la partie.
waiting_starter_away = On attend { $name }. Sans nouvelles d’ici une minute, quelqu’un d’autre pourra lancer la partie.
waiting_more_needed =
    { $count ->
        [one] Il faut encore { $count } personne, ou un robot.
       *[other] Il faut encore { $count } personnes, ou un robot.
    }
waiting_who_starts = { $name } lancera la partie quand tout le monde sera là.
waiting_from_record = Cette table reprend une partie sauvegardée.
waiting_play_here = Jouer sur cet écran
waiting_seat_another = Ajouter quelqu’un sur cet appareil
waiting_invite_phones = Inviter d’autres téléphones
waiting_be_board = Faire de cet écran le plateau
waiting_read_rules = Lire les règles en attendant
waiting_rules_title = Comment jouer

## Taking a seat

join_invited = On t’invite à jouer !
join_your_name = Ton prénom
join_your_character = Ton personnage
join_take_seat = Prendre place
join_save = Valider
join_character_taken = Quelqu’un a pris ce personnage juste avant toi, alors tu en as un autre. Tu peux en changer.
join_link_dead = Ce lien ne marche plus. L’hôte peut en créer un nouveau.
join_seat_link_dead = Le lien de ta place ne marche plus. L’hôte peut en créer un nouveau.
join_seat_lost_take_another = Cette place n’est plus la tienne. Tu peux prendre n’importe quelle place libre.
join_seat_lost_watch = Cette place n’est plus la tienne. Tu peux rester pour regarder.

## A seat in the list

waiting_seat_empty = Place libre
waiting_seat_open = En attente de quelqu’un
waiting_seat_here = Sur cet appareil
waiting_seat_ready = En place
waiting_seat_away = Hors ligne
waiting_seat_add_name = Mets ton prénom
waiting_seat_change = Modifier
waiting_seat_change_named = Modifier { $name }
waiting_seat_remove = Retirer
waiting_seat_remove_named = Retirer { $name }
waiting_seat_remove_question = Retirer { $name } ?
waiting_seat_remove_outcome = Avec le lien, n’importe qui pourra prendre sa place, même cette personne.
waiting_seat_remove_no = Lui laisser sa place
waiting_seat_remove_yes = Libérer la place
waiting_seat_title = Ta place
waiting_seat_give_up = Quitter cette place
waiting_add_bot = Ajouter un robot
waiting_which_bot = Quel robot ?

## Cards and options

waiting_options_title = Cartes et options
waiting_options_pace = Vitesse des robots
waiting_options_hints = Indices
waiting_options_done = Terminé
this_game_label = Cette partie :
this_game_no_hints = Sans indices
this_game_edition = « { $name } »
this_game_untitled = « Sans titre »

## Starting

waiting_everyone_here = Tout le monde est là
waiting_ritual_tap = Cette personne commence : à elle d’appuyer pour lancer la partie.
waiting_ritual_pick = { $ritual } Cette personne commence.
waiting_ritual_claim = { $name } : { $claim }
waiting_start = Commencer
waiting_start_with =
    { $count ->
        [one] Commencer à { $count } joueur
       *[other] Commencer à { $count } joueurs
    }
waiting_start_too_late = Quelqu’un a été plus rapide !

## Inviting

invite_scan = Scanne pour jouer
invite_others = Inviter les autres
invite_table_link = Le lien de la table
invite_qr_code = Le code QR du lien
invite_too_long = Ce lien est trop long pour un code QR. Copie-le et envoie-le.
invite_copy = Copier le lien
invite_copied = Le lien est copié.
invite_selected = Le lien est sélectionné, prêt à être copié.
invite_share = Partager
invite_no_relay = Aucun relais ne répond : les autres appareils ne peuvent pas rejoindre la table pour l’instant. Nouvel essai…
invite_one_device = Jouer sur un seul appareil
invite_let_phones_join = Ouvrir aux téléphones
invite_opens_network = Ce bouton ouvre la table au réseau de la maison. En attendant, le lien ne marche que sur cet ordinateur.
invite_no_network = Le lien ne marche que sur cet ordinateur. Pour les téléphones, connecte-toi à un réseau et démarre avec { $command }.
invite_other_address = Les téléphones n’y arrivent pas ? Essaie une autre adresse

## An icon on an iPhone's Home Screen

home_screen_tab = Écran d’accueil · storytable
home_screen_heading = Sur ton écran d’accueil
home_screen_step_copy = Au début, l’icône est vide : emporte tes parties avec toi. La copie contient tes places, alors ne l’envoie à personne.
home_screen_copy = Copier mes affaires
home_screen_copied = Copié
home_screen_not_copied = Ce navigateur a refusé de les copier.
home_screen_step_add = Touche { $share }, qui se cache parfois sous { $more }, puis { $add }.
home_screen_apple_share = Partager
home_screen_apple_add = Sur l’écran d’accueil
home_screen_step_bring = Ouvre la nouvelle icône. Sous les jeux, touche { $bring }, puis colle.
home_screen_step_offline = Laisse-la ouverte, avec du réseau, jusqu’à ce qu’elle annonce que les deux jeux marchent sans réseau.
home_screen_bring = Récupérer tes affaires
home_screen_apart = Cette icône n’a pas accès aux parties, aux éditions ni aux réglages du navigateur.
home_screen_step_browser = Dans le navigateur, ouvre storytable, puis touche { $link } et { $copy }.
home_screen_link = Ajouter à ton écran d’accueil
home_screen_step_paste = Garde le doigt appuyé dans ce cadre, et choisis { $paste }.
home_screen_apple_paste = Coller
home_screen_arrived = Tes affaires sont là. Désormais, joue depuis cette icône.
home_screen_wrong_text = Ce n’est pas ce que storytable a copié. Copie à nouveau tes affaires dans le navigateur, puis colle-les ici.
home_screen_no_room = Le stockage de cette icône est désactivé ou plein : tes parties n’ont pas pu être conservées.
home_screen_back = Retour aux jeux

### Wicked: its table, scenes, options and lesson.

## Players

wk_ui_boards = Les plateaux des joueurs
wk_ui_you = Toi
wk_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, toi
       *[other] { $who }
    }
# Said of the board, so that the colour does not agree with the player.
wk_ui_player_color =
    { $color ->
        [green] plateau vert
        [pink] plateau rose
        [blue] plateau bleu
        [red] plateau rouge
       *[other] plateau { $color }
    }
wk_ui_player_first = jeton Premier joueur
wk_ui_first_about = A le jeton Premier joueur : a commencé cette manche.

## Areas and sets

wk_ui_area_label =
    { INITIAL($name) ->
        [vowel] Zone { $number } d’{ $name } : { $story }, { $about }
       *[other] Zone { $number } de { $name } : { $story }, { $about }
    }
wk_ui_area_empty_label =
    { INITIAL($name) ->
        [vowel] Zone { $number } d’{ $name } : libre
       *[other] Zone { $number } de { $name } : libre
    }
wk_ui_area_about = Cette zone est libre. N’importe quelle carte peut y commencer une série.
wk_ui_area_free = Libre
wk_ui_area_trade = Échange { $icon }{ $magic }
wk_ui_area_more = Encore { $count } : { $icon }{ $magic }
wk_ui_any_story = au choix
wk_ui_area_new = Début : { $gist }
wk_ui_area_lose = La perdre
wk_ui_set_of =
    { INITIAL($name) ->
        [vowel] Série d’{ $name }
       *[other] Série de { $name }
    }
wk_ui_set_size =
    { $count ->
        [one] { $count } carte.
       *[other] { $count } cartes.
    }
wk_ui_set_worth =
    { $matching ->
        [true] { $magic ->
            [one] Vaut { $magic } point de magie avec le bonus de couleur.
           *[other] Vaut { $magic } points de magie avec le bonus de couleur.
        }
       *[false] { $magic ->
            [one] Vaut { $magic } point de magie.
           *[other] Vaut { $magic } points de magie.
        }
    }
wk_ui_set_next =
    Avec { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } de plus : { $magic ->
        [one] { $magic } point
       *[other] { $magic } points
    }.

## Story cards

wk_ui_story_cards = Cartes Histoire
wk_ui_first_reward =
    { $cards ->
        [one] { $cards } carte rapporte
       *[other] { $cards } cartes rapportent
    } { $magic ->
        [one] { $magic } point de magie
       *[other] { $magic } points de magie
    }.
wk_ui_later_reward = { $cards } cartes en rapportent { $magic }.
wk_ui_story_color =
    { $color ->
        [green] Une histoire verte.
        [pink] Une histoire rose.
        [blue] Une histoire bleue.
        [red] Une histoire rouge.
       *[other] Une histoire de couleur « { $color } ».
    }
wk_ui_stamp_about = Son tampon fait avancer le Magicien.
wk_ui_your_color = Ta couleur : +1.
wk_ui_wild_about = Il compte comme une carte de n’importe quelle série.
wk_ui_any_set = va partout
wk_ui_card_copies = { $count } en pioche
wk_ui_copies = { $count } dans le jeu.
wk_ui_still_in_deck = Encore { $count } sur { $total } dans la pioche

## The hand and the deck

wk_ui_hand_label = La main commune, tenue par { $name }
wk_ui_hand_card = { $story }, { $count } dans la main. { $about }
wk_ui_collected_by = Histoire collectionnée par { $names }
wk_ui_deck = La pioche
wk_ui_deck_label =
    La pioche, { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }, et la défausse, { $discards ->
        [one] { $discards } carte
       *[other] { $discards } cartes
    }
wk_ui_used_count =
    { $count ->
        [one] { $counter } jetée
       *[other] { $counter } jetées
    }
wk_ui_column_story = Histoire
wk_ui_column_deck = Pioche
wk_ui_column_used = Jetées

## Moves

wk_ui_trade = Échanger
wk_ui_discard = Défausser
wk_ui_tap_area = Touche une zone allumée
wk_ui_tap_city = Touche la Cité
wk_ui_tap_area_or_city = Touche une zone allumée ou la Cité
wk_ui_tap_move = Montre où va sa carte
wk_ui_tap_swap = Montre où elle va

## A card that the players carry out themselves

wk_ui_by_hand = La carte à appliquer vous-mêmes
wk_ui_apply = Appliquer un effet
wk_ui_apply_about = Un par un, autant de fois que la carte le demande.
wk_ui_in_hand = Dans la main : { $stories }.
wk_ui_in_hand_nothing = Dans la main : rien.

## The storybook

wk_ui_storybook = Le livre
wk_ui_book_label =
    { $cost ->
        [one] Le livre. Le chapitre { $number } sur { $total } coûte { $cost } point de magie
       *[other] Le livre. Le chapitre { $number } sur { $total } coûte { $cost } points de magie
    }
wk_ui_book_finished = Le livre est terminé
wk_ui_book_about = Terminez tous les chapitres pour gagner.
wk_ui_group_magic =
    { $magic ->
        [one] L’équipe a { $magic } point de magie.
       *[other] L’équipe a { $magic } points de magie.
    }
wk_ui_book_meter = Magie : { $magic } sur { $cost }
wk_ui_turn_page = Tourne la page !
wk_ui_the_end = Fin
wk_ui_chapter = Chapitre { $number }
wk_ui_chapter_of = Chapitre { $number } sur { $total }
wk_ui_chapters_for =
    { $count ->
        [one] Chapitres pour { $count } joueur
       *[other] Chapitres pour { $count } joueurs
    }
wk_ui_chapter_cost =
    { $cost ->
        [one] { $number }. { $title } : { $cost } point de magie
       *[other] { $number }. { $title } : { $cost } points de magie
    }
wk_ui_chapter_done = { $number }. { $title } : terminé
wk_ui_chapter_wins = Fait gagner la partie.
wk_ui_introduction = Introduction
wk_ui_welcome = Bienvenue à Oz
wk_ui_reader =
    { PERSON($who) ->
        [you] Lis à voix haute
       *[other] { $who } lit à voix haute
    }
wk_ui_begin = Commencer l’histoire
wk_ui_read_on = La suite
wk_ui_bonuses = Les bonus
wk_ui_bonus_label = Bonus { $number } : { $text } Maintenant : { $gist }
wk_ui_bonus_idle = rien
wk_ui_or_bonus = Ou : { $text }

## The Emerald City

wk_ui_city = La Cité d’Émeraude
wk_ui_city_label =
    La Cité d’Émeraude contient { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } sur 3. Vous avez { $magic ->
        [one] { $magic } point de magie
       *[other] { $magic } points de magie
    }
wk_ui_city_holds =
    { $count ->
        [one] Elle contient { $count } carte sur 3.
       *[other] Elle contient { $count } cartes sur 3.
    }
wk_ui_city_about = À la troisième, le Magicien avance et retourne une de ses cartes.
wk_ui_group_magic_of =
    { $magic ->
        [one] L’équipe a { $magic } point de magie, sur { $total } au maximum.
       *[other] L’équipe a { $magic } points de magie, sur { $total } au maximum.
    }

## The Wizard

wk_ui_wizard = Le Magicien
wk_ui_wizard_about = S’il arrive au bout, tout le monde perd. Il avance quand la Cité est pleine, et quand on échange une série à tampon.
wk_ui_steps_to_go = À { $count } pas de l’arrivée
wk_ui_track_to_go = Magicien à { $count } pas
wk_ui_track_arrived = Le Magicien est arrivé
wk_ui_track_label =
    { $pardons ->
        [0] Le Magicien est à la case { $number } sur { $total }
        [one] Le Magicien est à la case { $number } sur { $total }. { $pardons } pardon
       *[other] Le Magicien est à la case { $number } sur { $total }. { $pardons } pardons
    }
wk_ui_pardons_about =
    { $count ->
        [one] Vous avez { $count } pardon. Un pardon annule un tampon.
       *[other] Vous avez { $count } pardons. Chacun annule un tampon.
    }
wk_ui_wizard_cards = Cartes Magicien
wk_ui_wizard_deck = Encore dans la pioche du Magicien
wk_ui_wizard_deck_empty = Rien. Elle sera refaite avec toutes ses cartes.
wk_ui_a_wizard_card = Une carte Magicien
wk_ui_wizard_steps = Le Magicien fait un pas, et…
wk_ui_more_takings =
    { $count ->
        [one] Et { $count } autre perte du même genre.
       *[other] Et { $count } autres pertes du même genre.
    }
wk_ui_so_be_it = D’accord
wk_ui_exhibit = La carte Magicien
wk_ui_exhibit_aside = Mettre la carte Magicien de côté

## Stand-ins

wk_ui_stand_in = Notre invention : ça ne vient pas du jeu imprimé.
wk_ui_stand_in_values = Valeurs inventées : { $marks }.
wk_ui_stand_in_mark =
    { $mark ->
        [name] nom
        [count] nombre d’exemplaires
        [color] couleur
        [stamp] tampon
        [rewards] récompenses
        [effects] effets
        [players] nombre de joueurs
        [cost] coût
        [bonuses] bonus
        [title] titre
        [text] texte
        [picture] image
       *[other] { $mark }
    }

## The result

wk_ui_won = Vous avez gagné !
wk_ui_lost = Le Magicien gagne
wk_ui_lost_to_stamp = Le tampon a mené le Magicien jusqu’au bout.
wk_ui_lost_to_city = La Cité pleine a mené le Magicien jusqu’au bout.
wk_ui_lost_to_card = C’est ce qui l’a mené jusqu’au bout.
wk_ui_told_all =
    { $count ->
        [one] Vous avez raconté l’unique chapitre, et le Magicien était à { $steps } pas de l’arrivée.
       *[other] Vous avez raconté les { $count } chapitres, et le Magicien était à { $steps } pas de l’arrivée.
    }
wk_ui_told_some =
    { $count ->
        [one] Vous avez raconté { $count } chapitre sur { $total }, mais le Magicien a eu le dernier mot.
       *[other] Vous avez raconté { $count } chapitres sur { $total }, mais le Magicien a eu le dernier mot.
    }
wk_ui_trades =
    { $count ->
        [one] { $count } série a
       *[other] { $count } séries ont
    } rapporté { $magic ->
        [one] { $magic } point de magie
       *[other] { $magic } points de magie
    }, et { $name } a eu la meilleure, qui en valait { $best }.
wk_ui_no_trades = Aucune série n’a été échangée.
wk_ui_moved_city =
    { $count ->
        [one] La Cité pleine a fait avancer le Magicien une fois.
       *[other] La Cité pleine a fait avancer le Magicien { $count } fois.
    }
wk_ui_moved_stamp =
    { $count ->
        [one] Un tampon a fait avancer le Magicien une fois.
       *[other] Un tampon a fait avancer le Magicien { $count } fois.
    }
wk_ui_moved_card =
    { $count ->
        [one] Une carte a fait avancer le Magicien une fois.
       *[other] Une carte a fait avancer le Magicien { $count } fois.
    }
wk_ui_moved_back =
    { $count ->
        [one] Le Magicien a reculé une fois.
       *[other] Le Magicien a reculé { $count } fois.
    }
wk_ui_never_moved = Le Magicien n’a jamais bougé.
wk_ui_play_again = Rejouer
wk_ui_harder = Plus dur : { $level }
wk_ui_easier = Plus facile : { $level }
wk_ui_steps_to_spare = { $count } pas d’avance
wk_ui_no_win = pas de victoire
wk_ui_picture_key = 📗 un chapitre, 🎈 le Magicien avance

## Setting up

wk_ui_difficulty = Difficulté
wk_ui_difficulty_about = Difficulté : le chemin qui reste au Magicien
# Messages that take a level put "niveau" before it.
wk_ui_custom_level = sur mesure
wk_ui_steps = { $count } pas
wk_ui_extra_magic = +{ $magic } magie
wk_ui_house_rules = Règles maison
wk_ui_wizard_start = Le Magicien part de
wk_ui_wizard_start_space = la case { $number }
wk_ui_head_start = Magie de l’équipe au départ
wk_ui_head_start_magic =
    { $magic ->
        [0] aucune
        [one] { $magic } point
       *[other] { $magic } points
    }
wk_ui_last_resort = La Cité en dernier recours
wk_ui_last_resort_about = Une carte ne peut y aller que si aucune ne va sur ton plateau.
wk_ui_silly_caution = Un robot Zinzin joue au hasard et vous fera perdre la partie.
wk_ui_claim = « Bienvenue à Oz ! »
wk_ui_ladder = Une étoile par niveau réussi
wk_ui_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

## The lesson

wk_ui_lesson_play = Ensemble, terminez le livre avant l’arrivée du Magicien. Touche « Cours de magie » en bas, puis ta série du même nom.
wk_ui_lesson_trade = Quatre cartes rapportent 2 points de magie, et 1 de plus car c’est ta couleur. Touche la série pour l’échanger.
wk_ui_lesson_chapter = Voilà assez de magie pour un chapitre ! Touche le livre.
wk_ui_lesson_bonus = Chaque chapitre offre un bonus. Prends celui qui agrandit une série grâce à la défausse.
wk_ui_lesson_grow = Touche ta série « Soir de bal ».
wk_ui_lesson_city = Personne ne collectionne « Couple idéal ». Envoie cette carte à la Cité d’Émeraude. À la troisième, gare à la carte Magicien !
wk_ui_lesson_pass = La même main passe à Glinda. Elle y ajoute une carte de la pioche, puis en joue deux.
wk_ui_lesson_faces = Le visage sur une carte dit qui la collectionne. Les grandes séries valent plus, et tu peux échanger celles de Glinda pour elle.
wk_ui_lesson_stamp = Plus qu’un chapitre ! Échange des séries pour le payer, mais attention : un tampon violet fait avancer le Magicien.

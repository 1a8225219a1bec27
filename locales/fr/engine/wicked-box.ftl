### Wicked's cards, story and rules. What the whole team does is said with "vous".

wk_title = Wicked, le jeu

## Who starts

wk_ritual = Qui criera « Bienvenue à Oz ! » avant les autres ?

## Story cards

wk_story_wild = Joker
wk_story_glinda_fied = Le chic selon Glinda
    .a = « { wk_story_glinda_fied } »
wk_story_shiz_university = Université de Shiz
    .a = « { wk_story_shiz_university } »
wk_story_perfect_couple = Couple idéal
    .a = « { wk_story_perfect_couple } »
wk_story_magic_lessons = Cours de magie
    .a = « { wk_story_magic_lessons } »
wk_story_ballroom_night = Soir de bal
    .a = « { wk_story_ballroom_night } »
wk_story_poppy_field = Champ de coquelicots
    .a = « { wk_story_poppy_field } »
wk_story_lion_cub = Le lionceau
    .a = « { wk_story_lion_cub } »
wk_story_pointed_hat = Le chapeau pointu
    .a = « { wk_story_pointed_hat } »
wk_story_emerald_express = Émeraude Express
    .a = « { wk_story_emerald_express } »
wk_story_winged_monkeys = Singes ailés
    .a = « { wk_story_winged_monkeys } »

## Wizard cards

wk_trick_guards = Gardes à la porte
wk_trick_whispers = Bruits de couloir
wk_trick_smoke = Poudre aux yeux
wk_trick_quiz = Interro surprise
wk_trick_decree = Décret royal
wk_trick_room_swap = On déménage
wk_trick_cyclone = Cyclone soudain
wk_trick_talent = Éclair de génie
wk_trick_friend = Coup de pouce
wk_trick_lost_and_found = Objets trouvés
wk_trick_curtain = Derrière le rideau

## The characters

wk_ability_green =
    { $magic ->
        [one] Les séries vertes rapportent { $magic } point de magie de plus.
       *[other] Les séries vertes rapportent { $magic } points de magie de plus.
    }
wk_ability_pink =
    { $magic ->
        [one] Les séries roses rapportent { $magic } point de magie de plus.
       *[other] Les séries roses rapportent { $magic } points de magie de plus.
    }
wk_ability_blue =
    { $magic ->
        [one] Les séries bleues rapportent { $magic } point de magie de plus.
       *[other] Les séries bleues rapportent { $magic } points de magie de plus.
    }
wk_ability_red =
    { $magic ->
        [one] Les séries rouges rapportent { $magic } point de magie de plus.
       *[other] Les séries rouges rapportent { $magic } points de magie de plus.
    }
wk_ability_colour =
    { $magic ->
        [one] Les séries de couleur « { $colour } » rapportent { $magic } point de magie de plus.
       *[other] Les séries de couleur « { $colour } » rapportent { $magic } points de magie de plus.
    }
wk_ability_none = N’a pas de couleur attitrée.

## The levels

wk_level_gentle = Paisible
wk_level_tricky = Corsé
wk_level_daring = Hardi
wk_level_wicked = Terrible

## What Wizard cards and bonuses do

wk_effect_nothing = Il ne se passe rien.
wk_effect_gain_magic =
    { $magic ->
        [one] Gagnez { $magic } point de magie.
       *[other] Gagnez { $magic } points de magie.
    }
wk_effect_lose_magic =
    { $magic ->
        [one] Perdez { $magic } point de magie.
       *[other] Perdez { $magic } points de magie.
    }
wk_effect_trade_early = Vous pouvez échanger une petite série comme si elle avait atteint son premier palier.
wk_effect_trade_extra =
    { $magic ->
        [one] Vous pouvez échanger une série tout de suite, avec { $magic } point de magie en plus.
       *[other] Vous pouvez échanger une série tout de suite, avec { $magic } points de magie en plus.
    }
wk_effect_wizard_forward =
    { $spaces ->
        [one] Le Magicien avance d’une case.
       *[other] Le Magicien avance de { $spaces } cases.
    }
wk_effect_wizard_back =
    { $spaces ->
        [one] Le Magicien recule d’une case.
       *[other] Le Magicien recule de { $spaces } cases.
    }
wk_effect_pardon_stamp = Gagnez un pardon : un tampon ne fera pas avancer le Magicien.
wk_effect_next_wizard_card = Retournez une autre carte Magicien.
wk_effect_discard_largest = Tout le monde perd sa plus grande série.
wk_effect_discard_smallest = Tout le monde perd sa plus petite série.
wk_effect_discard_chosen = Tout le monde perd une série de son choix.
wk_effect_discard_own_largest = La personne dont c’est le tour perd sa plus grande série.
wk_effect_discard_own_smallest = La personne dont c’est le tour perd sa plus petite série.
wk_effect_discard_own_chosen = La personne dont c’est le tour perd une série de son choix.
wk_effect_discard_one_set = L’équipe choisit une série à perdre.
wk_effect_discard_stamped = Toutes les séries à tampon sont perdues.
wk_effect_trim_sets = Chaque série perd une carte, un Joker en priorité.
wk_effect_trim_chosen =
    { $cards ->
        [one] Tout le monde perd { $cards } carte d’une série de son choix.
       *[other] Tout le monde perd { $cards } cartes d’une série de son choix.
    }
wk_effect_trim_own_sets = La personne dont c’est le tour perd une carte de chacune de ses séries.
wk_effect_trim_one_set =
    { $cards ->
        [one] L’équipe choisit une série, qui perd { $cards } carte.
       *[other] L’équipe choisit une série, qui perd { $cards } cartes.
    }
wk_effect_discard_wilds = Chaque série perd ses Jokers.
wk_effect_grow_set =
    { $cards ->
        [one] Une série peut prendre jusqu’à { $cards } carte de son histoire dans la défausse.
       *[other] Une série peut prendre jusqu’à { $cards } cartes de son histoire dans la défausse.
    }
wk_effect_grow_sets =
    { $cards ->
        [one] Chaque série prend jusqu’à { $cards } carte de son histoire dans la défausse.
       *[other] Chaque série prend jusqu’à { $cards } cartes de son histoire dans la défausse.
    }
wk_effect_move_cards =
    { $cards ->
        [one] Vous pouvez déplacer jusqu’à { $cards } carte d’une série à une autre.
       *[other] Vous pouvez déplacer jusqu’à { $cards } cartes d’une série à une autre.
    }
wk_effect_swap_sets = Deux joueurs peuvent troquer une série, ou l’un peut en donner une à l’autre.
wk_effect_pass_sets = Tout le monde passe ses séries à la personne suivante.
wk_effect_pass_sets_back = Tout le monde passe ses séries à la personne précédente.
wk_effect_new_hand = Remplacez toute la main par autant de nouvelles cartes.
wk_effect_draw_cards =
    { $cards ->
        [one] Piochez { $cards } carte pour la main.
       *[other] Piochez { $cards } cartes pour la main.
    }
wk_effect_discard_cards =
    { $cards ->
        [one] Défaussez { $cards } carte de la main, au choix.
       *[other] Défaussez { $cards } cartes de la main, au choix.
    }
wk_effect_discard_random =
    { $cards ->
        [one] Défaussez { $cards } carte de la main, au hasard.
       *[other] Défaussez { $cards } cartes de la main, au hasard.
    }
wk_effect_extra_plays =
    { $cards ->
        [one] La personne dont c’est le tour joue { $cards } carte de plus cette fois-ci.
       *[other] La personne dont c’est le tour joue { $cards } cartes de plus cette fois-ci.
    }
wk_effect_clear_city = Videz la Cité d’Émeraude.
wk_effect_free_city =
    { $cards ->
        [one] Défaussez { $cards } carte de la Cité d’Émeraude.
       *[other] Défaussez { $cards } cartes de la Cité d’Émeraude.
    }
wk_effect_city_to_hand = Les cartes de la Cité d’Émeraude reviennent dans la main.
wk_effect_hand_to_city =
    { $cards ->
        [one] Envoyez { $cards } carte de la main à la Cité d’Émeraude.
       *[other] Envoyez { $cards } cartes de la main à la Cité d’Émeraude.
    }
wk_effect_deck_to_city =
    { $cards ->
        [one] Envoyez { $cards } carte de la pioche à la Cité d’Émeraude.
       *[other] Envoyez { $cards } cartes de la pioche à la Cité d’Émeraude.
    }
wk_effect_by_hand = Faites vous-mêmes ce que dit la carte imprimée.

## The headings in a list of those

wk_group_magic = La magie
wk_group_wizard = Le Magicien
wk_group_losing_sets = Perdre des séries
wk_group_losing_cards = Réduire des séries
wk_group_growing = Agrandir et déplacer des séries
wk_group_hand = La main
wk_group_city = La Cité d’Émeraude
wk_group_other = Tout le reste

## Stand-ins

wk_stand_ins = Nous avons inventé ceci, en tout ou en partie, et le jeu imprimé peut être différent : { $what }.
wk_stand_in_every_story = toutes les cartes Histoire
wk_stand_in_stories =
    { $count ->
        [one] { $count } carte Histoire
       *[other] { $count } cartes Histoire
    }
wk_stand_in_every_trick = toutes les cartes Magicien
wk_stand_in_tricks =
    { $count ->
        [one] { $count } carte Magicien
       *[other] { $count } cartes Magicien
    }
wk_stand_in_every_chapter = tous les chapitres
wk_stand_in_chapters =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
wk_stand_in_every_character = tous les personnages
wk_stand_in_characters =
    { $count ->
        [one] { $count } personnage
       *[other] { $count } personnages
    }
wk_stand_in_numbers = le nombre de Jokers, de jetons de magie et de cases
wk_stand_in_wilds = le nombre de Jokers
wk_stand_in_magic = le nombre de jetons de magie
wk_stand_in_spaces = le nombre de cases

## How to play

wk_manual_aim_title = Le but du jeu
wk_manual_aim = Vous gagnez ou vous perdez ensemble. Formez des séries de cartes Histoire, échangez-les contre de la magie, et dépensez-la pour terminer tous les chapitres du livre avant que le Magicien n’atteigne la dernière des { $spaces } cases de sa piste.
wk_manual_hand_title = Une main pour tout le monde
wk_manual_hand =
    { $cards ->
        [one] Une manche commence avec une main de { $cards } carte, que tout le monde peut voir. À ton tour, ajoutes-y 1 carte de la pioche, joues-en { $plays }, puis fais passer le reste.
       *[other] Une manche commence avec une main de { $cards } cartes, que tout le monde peut voir. À ton tour, ajoutes-y 1 carte de la pioche, joues-en { $plays }, puis fais passer le reste.
    }
wk_manual_round = Quand la main est vide, le jeton Premier joueur passe à la personne suivante, qui commence une nouvelle manche.
wk_manual_playing_title = Jouer une carte
wk_manual_board = Pose-la sur ton plateau : sur une série de la même histoire, ou dans une zone libre pour en commencer une. À deux, vous avez 3 zones par personne ; à trois ou plus, 2 zones. Un Joker va sur n’importe quelle série.
wk_manual_send = Ou bien envoie-la à la Cité d’Émeraude. C’est là que finissent les cartes qui ne vont nulle part, mais cela a un prix.
wk_manual_trading_title = Échanger une série
wk_manual_boxes = Les paliers d’une carte montrent ce que vaut sa série : tant de cartes pour tant de magie. Dès qu’une de tes séries atteint son premier palier, tu peux l’échanger à tout moment, même pendant le tour des autres, sans que cela compte comme une carte jouée.
wk_manual_colour =
    Une série de la couleur de ton plateau rapporte { $count ->
        [one] { $count } point
       *[other] { $count } points
    } de magie en plus. Une série qui porte le tampon du Magicien le fait avancer d’une case. Toute la magie est mise en commun, et vous pouvez en avoir { $magic ->
        [one] { $magic } point
       *[other] { $magic } points
    } au maximum.
wk_manual_city_title = La Cité d’Émeraude
wk_manual_city = À la troisième carte envoyée à la Cité, le Magicien avance d’une case et on retourne une carte Magicien : bonne ou mauvaise surprise ! Ensuite, on vide la Cité.
wk_manual_chapters_title = Les chapitres
wk_manual_chapters = Dès que vous avez assez de magie, n’importe qui peut la dépenser pour terminer le chapitre suivant. L’équipe choisit alors l’un des bonus de ce chapitre. Terminez le dernier chapitre, et c’est gagné sur-le-champ.

## Our rulings

wk_ruling_city = Une carte peut aller à la Cité même si elle a sa place sur ton plateau. Une option ne le permet qu’en dernier recours.
wk_ruling_hand = Tout le monde voit la main commune.
wk_ruling_empty_deck = Quand la pioche est vide, on la refait avec la défausse. Si une manche commence sans aucune carte à piocher, la partie est perdue.
wk_ruling_twin_sets = Une même personne peut avoir deux séries de la même histoire.
wk_ruling_wilds = Une série faite uniquement de Jokers ne peut pas être échangée.
wk_ruling_between_plays = On échange les séries et on termine les chapitres entre deux cartes jouées, jamais pendant l’effet d’une carte ou d’un bonus.
wk_ruling_supply = La magie qui dépasse la réserve est perdue.
wk_ruling_full_city = Personne n’échange de série entre la troisième carte de la Cité et sa carte Magicien.
wk_ruling_end = La partie est perdue dès que le Magicien arrive au bout, même si l’échange qui l’a fait avancer rapportait assez pour le dernier chapitre.

## Tips for a first game

wk_tip_play = Touche une carte, puis une zone de ton plateau. Laisse les cartes marquées aux partenaires qui les collectionnent.
wk_tip_bonus = Chaque bonus montre ce qu’il ferait tout de suite. Discutez-en.
wk_tip_lose = Tes séries sont à égalité : à toi de choisir celle qui s’en va.
wk_tip_trade_early = Une petite série rapporte son premier palier et libère sa zone. Un tampon fait quand même avancer le Magicien.
wk_tip_grow = Cherche une série qui atteindrait son prochain palier.
wk_tip_pick = Une petite série, ou une série loin de son prochain palier, vous manquera moins.
wk_tip_trade_extra = Le supplément s’ajoute au palier de la série. Un tampon fait quand même avancer le Magicien.
wk_tip_move = Touche une série, puis l’endroit où envoyer sa carte. C’est une carte de son histoire qui part si elle y a sa place, sinon un Joker.
wk_tip_swap = Touche une série, puis une zone d’un autre joueur. Une série rapporte plus sur un plateau de sa couleur.
wk_tip_discard = Défausse les cartes que personne ne collectionne.
wk_tip_send = Envoie les cartes que personne ne collectionne. Quand la Cité est pleine, le Magicien avance.
wk_tip_by_hand = Lis la carte, applique un par un les effets qui lui correspondent, puis touche « Terminé ».

## The storybook

wk_tale_introduction = Le bateau vient cogner contre les marches de l’université. Deux étudiantes en descendent, aussi différentes que le jour et la nuit. Très loin de là, dans une cité verte aux tours de verre, un homme caché derrière un rideau décide qui aura le mauvais rôle dans cette histoire. Racontez-la à votre façon, avant qu’il ne la raconte à la sienne.
wk_tale_trunks_title = Une chambre, deux malles
wk_tale_trunks = L’une des malles est rose et refuse de fermer. L’autre contient trois livres et des bottes de rechange. On trace un trait à la craie au milieu du plancher… et avant minuit, les deux étudiantes l’ont déjà franchi.
wk_tale_chandeliers_title = Sous les lustres
wk_tale_chandeliers = Le chapeau, c’était pour se moquer. Elle le porte quand même, et danse seule sous les regards de toute la salle. Alors quelqu’un traverse la piste pour danser comme elle, et plus personne ne se moque.
wk_tale_cub_title = Le lionceau des coquelicots
wk_tale_cub = Il y avait une cage dans la classe, et voilà qu’il n’y en a plus. Parmi les coquelicots, un petit lion se dégourdit les pattes, et deux complices découvrent que certaines choses valent bien quelques ennuis.
wk_tale_express_title = Le grand train vert
wk_tale_express = L’invitation est bordée d’or, et le train est le plus rapide du pays d’Oz. La Cité est aussi belle que dans leurs rêves, jusqu’à ce qu’elles remarquent les fils, les leviers, et un monsieur tout à fait ordinaire.
wk_tale_stairs_title = L’escalier dérobé
wk_tale_stairs = À l’étage du dessous, les gardes crient. Deux amies filent vers le grenier, agrippées à un livre volé, et aucune ne veut le lâcher la première.
wk_tale_word_title = La rumeur court
wk_tale_word = Au matin, un visage s’affiche sur tous les murs d’Oz, et le portrait n’est pas flatteur. Dans les granges et les terriers, ceux qui savent la vérité laissent une lampe à la fenêtre.
wk_tale_letters_title = Deux lettres
wk_tale_letters = L’une est écrite sur du papier parfumé, l’autre au dos d’une affiche. Elles se croisent dans la nuit et disent presque la même chose.
wk_tale_sky_title = Le ciel de l’Ouest
wk_tale_sky = L’une reste, pour réparer les choses de l’intérieur. L’autre enfourche le balai. Le Magicien peut bien l’appeler comme il veut : vous savez ce qui s’est vraiment passé, et désormais cette histoire est la vôtre.

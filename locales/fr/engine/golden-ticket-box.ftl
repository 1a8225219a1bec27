### Golden Ticket's cards, places, characters and rules. glossary.md describes the forms.

gt_title = Le jeu du Ticket d’or

## Who starts

gt_ritual = Qui a mangé du chocolat en dernier ?

## The three families of cards

gt_family_sweet = Douceur
gt_family_rowdy = Farce
gt_family_mystery = Mystère

## Sweet cards

gt_fizzy_name = Limonade volante
    .a = une Limonade volante
    .plural = Limonades volantes
gt_fizzy_text = Envole-toi vers un coin où il n’y a aucun joueur.
gt_fizzy_brief = { ICON("steps") } coin libre
gt_teacup_name = Tasse au miel
    .a = une Tasse au miel
    .plural = Tasses au miel
gt_teacup_text = Fais exactement deux pas, ou réutilise le lieu où tu es.
gt_teacup_brief = { ICON("steps") }2 ou reste
gt_rock_candy_name = Bonbon casse-dents
    .a = un Bonbon casse-dents
    .plural = Bonbons casse-dents
gt_rock_candy_text =
    { $cards ->
        [one] Pioche { $cards } carte, ou { $pair } si tu joues la paire.
       *[other] Pioche { $cards } cartes, ou { $pair } si tu joues la paire.
    }
gt_rock_candy_brief = +{ $cards }{ ICON("card") } · paire { $pair }
gt_cup_name = Coupe triple crème
    .a = une Coupe triple crème
    .plural = Coupes triple crème
gt_cup_text =
    { $cards ->
        [one] Balaie { $cards } carte de ton tapis et gagne { $money } $. Cette carte compte aussi.
       *[other] Balaie { $cards } cartes de ton tapis et gagne { $money } $. Cette carte compte aussi.
    }
gt_cup_brief = { ICON("sweep") }{ $cards } → { $money } $
gt_licorice_name = Rond de réglisse
    .a = un Rond de réglisse
    .plural = Ronds de réglisse
gt_licorice_text = Vaut { $money } $ si c’est la dernière carte de ta main.
gt_licorice_brief = dernière : { $money } $
gt_wonkavision_name = Barre Wonkavision
    .a = une Barre Wonkavision
    .plural = Barres Wonkavision
gt_wonkavision_text =
    { $bars ->
        [one] Téléporte-toi à l’École et gagne { $bars } barre.
       *[other] Téléporte-toi à l’École et gagne { $bars } barres.
    }
gt_wonkavision_brief = { ICON("steps") } École +{ $bars }{ ICON("bar") }
gt_mallow_name = Guimauve choco
    .a = une Guimauve choco
    .plural = Guimauves choco
gt_mallow_text = Gagne { $money } $, ou { $pair } $ si tu joues la paire.
gt_mallow_brief = +{ $money } $ · paire { $pair } $

## Rowdy cards

gt_slingshot_name = Gomme catapulte
    .a = une Gomme catapulte
    .plural = Gommes catapultes
gt_slingshot_text = Fais un pas, puis pique une carte au hasard à chaque joueur sur place.
gt_slingshot_brief = { ICON("steps") }1, pique{ ICON("card") }
gt_exploding_name = Bonbon pétard
    .a = un Bonbon pétard
    .plural = Bonbons pétards
gt_exploding_text =
    { $bars ->
        [one] Le joueur de ton choix rend { $bars } barre. Ou garde ce bonbon pour en bloquer un autre.
       *[other] Le joueur de ton choix rend { $bars } barres. Ou garde ce bonbon pour en bloquer un autre.
    }
gt_exploding_brief = cible −{ $bars }{ ICON("bar") }
gt_sizzler_name = Piment de Slugworth
    .a = un Piment de Slugworth
    .plural = Piments de Slugworth
gt_sizzler_text = Chaque joueur qui a { $from } cartes ou plus, même toi, n’en garde que { $to }.
gt_sizzler_brief = { $from }+{ ICON("card") } → { $to }{ ICON("card") }
gt_gumdrop_name = Pastille invisible
    .a = une Pastille invisible
    .plural = Pastilles invisibles
gt_gumdrop_text =
    { $bars ->
        [one] Pose toutes tes Pastilles : chacune vaut { $bars } barre. Les autres peuvent suivre avec les leurs.
       *[other] Pose toutes tes Pastilles : chacune vaut { $bars } barres. Les autres peuvent suivre avec les leurs.
    }
gt_gumdrop_brief = +{ $bars }{ ICON("bar") } chacune
gt_fudge_name = Fondant Fickelgruber
    .a = un Fondant Fickelgruber
    .plural = Fondants Fickelgruber
gt_fudge_text = Chipe une carte sous le tapis d’un autre joueur et prends-la en main.
gt_fudge_brief = chipe sous { ICON("mat") }
gt_juicy_name = Barre juteuse Fickelgruber
    .a = une Barre juteuse Fickelgruber
    .plural = Barres juteuses Fickelgruber
gt_juicy_text = Gagne { $money } $. Chaque autre joueur peut te donner une carte : la banque lui verse { $price } $.
gt_juicy_brief = +{ $money } $, cadeaux

## Mystery cards

gt_taffy_name = Caramel tire-tire
    .a = un Caramel tire-tire
    .plural = Caramels tire-tire
gt_taffy_text =
    { $bars ->
        [one] Vaut { $bars } barre si c’est la dernière carte de ta main.
       *[other] Vaut { $bars } barres si c’est la dernière carte de ta main.
    }
gt_taffy_brief = dernière : { $bars }{ ICON("bar") }
gt_egg_name = Œuf d’or
    .a = un Œuf d’or
    .plural = Œufs d’or
gt_egg_text =
    Vaut { $bars ->
        [one] { $bars } barre
       *[other] { $bars } barres
    } si tu as déjà { $needs ->
        [one] { $needs } autre carte
       *[other] { $needs } autres cartes
    } Mystère sous ton tapis.
gt_egg_brief = { $needs }{ ICON("mystery") } : +{ $bars }{ ICON("bar") }
gt_gobstopper_name = Boule sans fin
    .a = une Boule sans fin
    .plural = Boules sans fin
gt_gobstopper_text =
    { $bars ->
        [one] Vaut { $bars } barre si tu es avec Wonka.
       *[other] Vaut { $bars } barres si tu es avec Wonka.
    }
gt_gobstopper_brief = avec { ICON("hat") } : { $bars }{ ICON("bar") }
gt_chewing_gum_name = Gomme trois plats
    .a = une Gomme trois plats
    .plural = Gommes trois plats
gt_chewing_gum_text =
    { $bars ->
        [one] Fais gagner { $bars } barre à un autre joueur, puis va dans n’importe quel autre lieu.
       *[other] Fais gagner { $bars } barres à un autre joueur, puis va dans n’importe quel autre lieu.
    }
gt_chewing_gum_brief = { ICON("steps") } où tu veux
gt_wallpaper_name = Papier peint à lécher
    .a = un Papier peint à lécher
    .plural = Papiers peints à lécher
gt_wallpaper_text = File rejoindre Wonka, sauf si tu es déjà avec lui.
gt_wallpaper_brief = { ICON("steps") } rejoins { ICON("hat") }
gt_scrum_name = Barre miamifique
    .a = une Barre miamifique
    .plural = Barres miamifiques
gt_scrum_text =
    { $bars ->
        [one] Gagne { $bars } barre, ou { $pair } si tu joues la paire.
       *[other] Gagne { $bars } barres, ou { $pair } si tu joues la paire.
    }
gt_scrum_brief = +{ $bars }{ ICON("bar") } · paire { $pair }

## The places

gt_place_newsstand = Kiosque
    .the = le Kiosque
    .at = au Kiosque
gt_place_market = Marché
    .the = le Marché
    .at = au Marché
gt_place_factory_gates = Portes de l’usine
    .the = les Portes de l’usine
    .at = aux Portes de l’usine
gt_place_tv_shop = Magasin télé
    .the = le Magasin télé
    .at = au Magasin télé
gt_place_city_square = Grand-Place
    .the = la Grand-Place
    .at = sur la Grand-Place
gt_place_candy_shop = Confiserie
    .the = la Confiserie
    .at = à la Confiserie
gt_place_snack_delivery = Goûter express
    .the = le Goûter express
    .at = au Goûter express
gt_place_classroom = École
    .the = l’École
    .at = à l’École
gt_place_auction_house = Salle des ventes
    .the = la Salle des ventes
    .at = à la Salle des ventes

## What the places do

gt_buy_bars_text =
    { $bars ->
        [one] Achète { $bars } barre pour { $price } $.
       *[other] Achète { $bars } barres pour { $price } $.
    }
gt_buy_bars_brief = { $price } $ → { $bars }{ ICON("bar") }
gt_double_bars_text = Pour { $price } $, double ton nombre de barres.
gt_double_bars_brief = { $price } $ → { ICON("bar") }×2
gt_buy_each_text = Achète autant de barres que tu veux, à { $price } $ pièce.
gt_buy_each_brief = { $price } $ par { ICON("bar") }
gt_any_three_text =
    { $cards ->
        [one] Balaie { $cards } carte au choix de ton tapis et gagne { $money } $.
       *[other] Balaie { $cards } cartes au choix de ton tapis et gagne { $money } $.
    }
gt_any_three_brief = { $cards }{ ICON("card") } → { $money } $
gt_two_mystery_text =
    { $bars ->
        [one] Balaie { $cards } cartes Mystère de ton tapis et gagne { $bars } barre.
       *[other] Balaie { $cards } cartes Mystère de ton tapis et gagne { $bars } barres.
    }
gt_two_mystery_brief = { $cards }{ ICON("mystery") } → { $bars }{ ICON("bar") }
gt_any_mystery_text =
    { $cards ->
        [one] Balaie une ou plusieurs cartes Mystère de ton tapis et pioche { $cards } carte pour chacune.
       *[other] Balaie une ou plusieurs cartes Mystère de ton tapis et pioche { $cards } cartes pour chacune.
    }
gt_any_mystery_brief =
    { $cards ->
        [one] { ICON("mystery") } → { ICON("card") } chacune
       *[other] { ICON("mystery") } → { $cards }{ ICON("card") } chacune
    }
gt_three_sweet_text =
    { $bars ->
        [one] Balaie { $cards } cartes Douceur de ton tapis et gagne { $bars } barre.
       *[other] Balaie { $cards } cartes Douceur de ton tapis et gagne { $bars } barres.
    }
gt_three_sweet_brief = { $cards }{ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_sweet_twins_text =
    { $bars ->
        [one] Balaie { $cards } cartes Douceur identiques de ton tapis et gagne { $bars } barre.
       *[other] Balaie { $cards } cartes Douceur identiques de ton tapis et gagne { $bars } barres.
    }
gt_sweet_twins_brief = { ICON("sweet") }={ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_some_rowdy_text =
    { $bars ->
        [one] Balaie { $fewest } à { $cards } cartes Farce de ton tapis et gagne { $bars } barre pour chacune.
       *[other] Balaie { $fewest } à { $cards } cartes Farce de ton tapis et gagne { $bars } barres pour chacune.
    }
gt_some_rowdy_brief =
    { $bars ->
        [one] { $fewest }–{ $cards }{ ICON("rowdy") } → { ICON("bar") } chac.
       *[other] { $fewest }–{ $cards }{ ICON("rowdy") } → { $bars }{ ICON("bar") } chac.
    }
gt_different_rowdy_text =
    { $bars ->
        [one] Balaie { $cards } cartes Farce différentes de ton tapis et gagne { $bars } barre et { $money } $.
       *[other] Balaie { $cards } cartes Farce différentes de ton tapis et gagne { $bars } barres et { $money } $.
    }
gt_different_rowdy_brief = { $cards }≠{ ICON("rowdy") } → { $bars }{ ICON("bar") }{ $money } $
gt_browse_text =
    { $cards ->
        [one] Pioche { $cards } carte, puis défausses-en { $shed } au choix.
       *[other] Pioche { $cards } cartes, puis défausses-en { $shed } au choix.
    }
gt_browse_brief = +{ $cards }{ ICON("card") } −{ $shed }{ ICON("card") }
gt_browse_tuck_text =
    { $cards ->
        [one] Pioche { $cards } carte, puis glisses-en { $shed } au choix sous ton tapis, sans effet.
       *[other] Pioche { $cards } cartes, puis glisses-en { $shed } au choix sous ton tapis, sans effet.
    }
gt_browse_tuck_brief = +{ $cards }{ ICON("card") }, { $shed } sous { ICON("mat") }
gt_buy_cards_text =
    { $cards ->
        [one] Achète { $cards } carte de la pioche pour { $price } $.
       *[other] Achète { $cards } cartes de la pioche pour { $price } $.
    }
gt_buy_cards_brief = { $price } $ → { $cards }{ ICON("card") }
gt_salvage_text =
    { $cards ->
        [one] Prends en main { $cards } carte de la défausse. Le reste est mélangé à la pioche.
       *[other] Prends en main { $cards } cartes de la défausse. Le reste est mélangé à la pioche.
    }
gt_salvage_brief = { ICON("discard") } → { $cards }{ ICON("card") }
gt_wages_text = Gagne { $money } $.
gt_tips_text = Gagne { $money } $ par carte différente sous ton tapis.
gt_tips_brief = +{ $money } $ par ≠{ ICON("card") }
gt_allowance_text = Prends ce qui te manque pour avoir tout ton argent de poche.
gt_allowance_brief = complète { ICON("coin") }
gt_allowance_refill_text =
    { $cards ->
        [one] Prends ce qui te manque pour avoir tout ton argent de poche, et complète ta main jusqu’à { $cards } carte.
       *[other] Prends ce qui te manque pour avoir tout ton argent de poche, et complète ta main jusqu’à { $cards } cartes.
    }
gt_allowance_refill_brief = complète { ICON("coin") }{ ICON("card") }

## The characters

gt_ability_augustus = Main vide ? Il repioche gratuitement.
gt_ability_violet =
    { $bars ->
        [one] Gagner { $bars } barre ou plus à la fois lui rapporte une carte.
       *[other] Gagner { $bars } barres ou plus à la fois lui rapporte une carte.
    }
gt_ability_charlie = Chaque coup de balai lui offre un pas gratuit.
gt_ability_mike = Deux cartes Farce dans le même tour lui offrent une troisième action.
gt_ability_veruca = Chaque fois qu’elle pioche, elle a droit à une carte de plus.
gt_ability_allowance = Argent de poche : { $money } $.

## Stand-ins

gt_stand_ins = Nous avons inventé ceci, et le jeu imprimé peut être différent : { $what }.
gt_stand_in_some_cards = le nombre d’exemplaires de certaines cartes
gt_stand_in_some_allowances = l’argent de poche de certains personnages
gt_stand_in_some_bars = certains nombres de barres et de tickets
gt_stand_in_deck = le nombre d’exemplaires de chaque carte
gt_stand_in_allowances = l’argent de poche
gt_stand_in_bars = le nombre de barres et de tickets
gt_stand_in_all = tous les nombres

## How to play

gt_manual_aim_title = Le but du jeu
gt_manual_aim = Dans la pile, quelques barres de chocolat cachent un Ticket d’or. Ramasse un maximum de barres : chacune est une chance de plus. Quand la pile est vide, tout le monde déballe, et chaque personne qui a un ticket gagne.
gt_manual_start_title = Le départ
gt_manual_start =
    { $first ->
        [one] Tout le monde commence à l’École, avec son argent de poche et { $dealt } cartes secrètes. Wonka attend aux Portes de l’usine. La personne qui commence défausse { $first } carte, et chacune des autres en défausse { $later }.
       *[other] Tout le monde commence à l’École, avec son argent de poche et { $dealt } cartes secrètes. Wonka attend aux Portes de l’usine. La personne qui commence défausse { $first } cartes, et chacune des autres en défausse { $later }.
    }
gt_manual_turn_title = Ton tour
gt_manual_turn = Tu as deux actions, à choisir parmi ces trois-là. Tu peux faire deux fois la même.
gt_manual_play = { gt_manual_play.term } fais ce qu’elle dit, puis laisse-la sous ton tapis.
    .term = Jouer une carte :
gt_manual_walk = { gt_manual_walk.term } fais un pas vers le haut, le bas, la gauche ou la droite. L’effet de la carte est perdu.
    .term = Défausser une carte pour marcher :
gt_manual_refill = { gt_manual_refill.term } si tu as moins de { $cards } cartes, pioche jusqu’à en avoir { $cards }.
    .term = Repiocher :
gt_manual_arrive = Chaque fois que tu arrives dans un lieu, à pied ou grâce à une carte, tu peux l’utiliser sans dépenser d’action. Pour le réutiliser, il faut y arriver de nouveau.
gt_manual_wonka_title = Wonka
gt_manual_wonka =
    { $bars ->
        [one] Finis ton tour là où se trouve Wonka, et il t’offre une barre. Ensuite, le dé l’envoie dans l’un des neuf lieux.
       *[other] Finis ton tour là où se trouve Wonka, et il t’offre { $bars } barres. Ensuite, le dé l’envoie dans l’un des neuf lieux.
    }
gt_manual_sweeping_title = Le coup de balai
gt_manual_sweeping = Les cartes jouées s’entassent sous ton tapis, en trois familles : Douceur, Farce et Mystère. Certains lieux te permettent de les balayer vers la défausse contre une récompense : la plupart des cartes te servent donc deux fois.
gt_manual_reveal_title = Le grand déballage
gt_manual_reveal = Dès que la dernière barre est prise, le jeu s’arrête et on déballe tout. Si tu trouves plusieurs tickets, tu peux offrir ceux que tu as en trop aux joueurs qui n’en ont pas : ils gagnent alors eux aussi.
gt_manual_side_b_title = La face B
gt_manual_side_b = Chaque lieu a une seconde face, avec un autre effet. Retourne d’abord la Grand-Place ; tu peux ensuite retourner les autres lieux de ton choix.

## Our rulings

gt_ruling_wonka = Wonka ne se déplace qu’après un cadeau. Une option le fait bouger après chaque tour.
gt_ruling_tickets = Jouer avec plus de tickets ne change pas le nombre de barres.
gt_ruling_bank = La banque n’est jamais à court d’argent.
gt_ruling_die = Le dé va de 1 à 9, et chaque nombre a autant de chances de sortir.
gt_ruling_empty_pile = Quand la pioche est vide, on la refait avec la défausse. Si un tour commence alors que la pioche, la défausse et toutes les mains sont vides, les cartes sous tous les tapis forment la pioche.
gt_ruling_veruca =
    { $dealt ->
        [one] Veruca reçoit { $dealt } carte, comme tout le monde.
       *[other] Veruca reçoit { $dealt } cartes, comme tout le monde.
    }
gt_ruling_pass = Avec une main vide et rien à piocher, repiocher revient à passer.
gt_ruling_effect = L’effet d’une carte jouée est obligatoire.
gt_ruling_corner = Pour la Limonade volante, un coin où il n’y a que Wonka est libre.
gt_ruling_cup = La Coupe triple crème compte parmi ses trois cartes et peut se balayer elle-même.
gt_ruling_exploding = Un Bonbon pétard peut viser n’importe quel autre joueur, et seule sa cible peut le bloquer.
gt_ruling_sizzler = Le Piment de Slugworth touche aussi la personne qui le joue, et en premier.
gt_ruling_fudge = La carte chipée avec le Fondant Fickelgruber va dans ta main.
gt_ruling_chewing_gum = La Gomme trois plats t’oblige à changer de lieu.
gt_ruling_sweep = Quand le nombre de cartes à balayer est libre, il en faut au moins une.
gt_ruling_one_card = S’il faut défausser, glisser ou prendre deux cartes et qu’il n’y en a qu’une, une seule suffit.
gt_ruling_augustus = Augustus repioche dès qu’il pose sa dernière carte, avant d’en appliquer l’effet. Elle compte quand même comme sa dernière carte.
gt_ruling_spare_ticket = Un ticket en trop ne peut aller qu’à quelqu’un qui n’en a pas.

## Tips for a first game

gt_tip_opening = Garde les cartes qui rapportent des barres ou de l’argent. Tu te passeras plus facilement de celles qui ont une condition.
gt_tip_action = Choisis une carte. Touche « Jouer » pour son effet, ou un lieu marqué « Aller » pour la défausser et y aller.
gt_tip_visit = Utiliser un lieu ne coûte jamais d’action.
gt_tip_go = Chaque lieu qui brille montre ce qu’il te rapporterait.
gt_tip_target = Touche l’un des autres joueurs.
gt_tip_sweep = Voici les cartes que tu as jouées. Balaie-les pour gagner la récompense.
gt_tip_discard = Les paires rapportent plus que les cartes seules : évite de les séparer.
gt_tip_tuck = Les cartes glissées sous le tapis ne font rien, mais tu pourras les balayer plus tard.
gt_tip_block = Bloquer ne coûte pas d’action, et la carte va sous ton tapis : tu pourras la balayer plus tard.
gt_tip_join = Suivre te rapporte des barres, sans coûter d’action.
gt_tip_give = Ici, une carte dont tu ne veux pas vaut { $money } $, mais ton adversaire pourra s’en servir.
gt_tip_ability = C’est le pouvoir de ton personnage. Il est gratuit.

## Standing answers

gt_standing_block = Bloquer un Bonbon pétard
gt_standing_join = Suivre avec mes Pastilles
gt_standing_ability = Prendre les cartes gratuites

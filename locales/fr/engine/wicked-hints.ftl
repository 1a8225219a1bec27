### Why one move in Wicked beats another.

## The verdict

wk_why_beats = C’est mieux que { $other }.
wk_why_close = C’est un peu mieux que { $other }.
wk_why_even = C’est à peu près aussi bien que { $other }.
wk_why_unclear = Je ne vois pas de raison simple, mais quand j’imagine la suite, c’est mieux que { $other }.
wk_why_wins = Comme ça, l’équipe peut terminer le dernier chapitre et gagner tout de suite.
wk_why_wins_later = Comme ça, on peut gagner en laissant le Magicien plus en arrière qu’avec { $other }, qui permet de gagner tout de suite.

## The other move

wk_why_other_bonus = l’autre bonus
wk_why_other_move = « { FORM($label, "cited") } »
wk_why_move_add = Ajouter { $card } à sa série
wk_why_move_add_to_wilds = Ajouter { $card } à la série de Jokers

## The Wizard and the city

wk_why_loses = Sinon, je vois l’équipe perdre ce tour-ci.
wk_why_no_summons = Comme ça, la Cité ne sera pas pleine ce tour-ci : pas de carte Magicien à retourner.
wk_why_wizard_first = Comme ça, la carte Magicien est retournée d’abord, et on joue la suivante en sachant ce qu’elle a fait.
wk_why_wizard = Comme ça, le Magicien finit le tour sur la case { $ours }, au lieu de la case { $theirs }.
wk_why_wizard_back =
    { $steps ->
        [one] Comme ça, le Magicien recule d’abord d’une case.
       *[other] Comme ça, le Magicien recule d’abord de { $steps } cases.
    }
wk_why_city =
    { $ours ->
        [0] Comme ça, la Cité sera vide, et le Magicien avancera plus tard.
        [one] Comme ça, la Cité aura { $ours } carte au lieu de { $theirs }, et le Magicien avancera plus tard.
       *[other] Comme ça, la Cité aura { $ours } cartes au lieu de { $theirs }, et le Magicien avancera plus tard.
    }
wk_why_pardon = Comme ça, l’équipe a un pardon en réserve : un tampon ne fera pas avancer le Magicien.

## Magic and chapters

wk_why_magic =
    { $magic ->
        [one] Comme ça, l’équipe gagne { $magic } point de magie de plus.
       *[other] Comme ça, l’équipe gagne { $magic } points de magie de plus.
    }
wk_why_set_worth =
    { $ours ->
        [one] À la fin du tour, la série { FORM($card, "a") } s’échange contre { $ours } point de magie, au lieu de { $theirs }.
       *[other] À la fin du tour, la série { FORM($card, "a") } s’échange contre { $ours } points de magie, au lieu de { $theirs }.
    }
wk_why_worth =
    { $magic ->
        [one] Comme ça, l’équipe a { $magic } point de magie de plus, en comptant les séries prêtes à échanger.
       *[other] Comme ça, l’équipe a { $magic } points de magie de plus, en comptant les séries prêtes à échanger.
    }
wk_why_safe = Une carte Magicien approche, et elle ne peut rien contre une série déjà échangée.
wk_why_makes_room = Échanger fait de la place pour { FORM($card, "a") } : moins de cartes vont à la Cité.
wk_why_chapter = Comme ça, le chapitre { $chapter } est terminé dès ce tour.
wk_why_saves_clearing = Le chapitre { $chapter } peut vider la Cité : autant le garder pour quand rien d’autre ne l’empêchera de se remplir.
wk_why_saves_rescue = Le chapitre { $chapter } peut finir une petite série : autant attendre qu’un plateau manque de place.
wk_why_saves_choice = Le chapitre { $chapter } peut attendre : plus tard, on saura mieux quel bonus choisir.

## The hand

wk_why_wild = Comme ça, on garde un Joker, qui va sur toutes les séries.
wk_why_left_for = Comme ça, la carte { FORM($card, "a") } reste dans la main pour { $set }.
wk_why_matches =
    { $ours ->
        [one] Comme ça, la main garde { $ours } carte qui ira sur une série dans cette manche, au lieu de { $theirs }.
       *[other] Comme ça, la main garde { $ours } cartes qui iront sur une série dans cette manche, au lieu de { $theirs }.
    }

## The sets

wk_why_nearer =
    À la fin du tour, il { $cards ->
        [one] ne manque qu’une carte
       *[other] manque { $cards } cartes
    } à la série { FORM($card, "a") } pour valoir { $magic ->
        [one] { $magic } point
       *[other] { $magic } points
    } de magie.
wk_why_grows_on =
    Comme ça, la série { FORM($card, "a") } peut encore grandir : avec { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } de plus, elle vaut { $magic ->
        [one] { $magic } point
       *[other] { $magic } points
    } de magie.
wk_why_room = Comme ça, une zone reste libre pour une meilleure série.
wk_why_colour =
    { $magic ->
        [one] Comme ça, la série { FORM($card, "a") } est sur un plateau de sa couleur, et rapporte { $magic } point de magie de plus.
       *[other] Comme ça, la série { FORM($card, "a") } est sur un plateau de sa couleur, et rapporte { $magic } points de magie de plus.
    }
wk_why_no_stamp = Comme ça, l’équipe peut miser sur { FORM($card, "a") } plutôt que sur { FORM($rival, "a") }, dont le tampon fait avancer le Magicien.
wk_why_commoner = Comme ça, l’équipe peut miser sur { FORM($card, "a") } (encore { $ours } dans la pioche) plutôt que sur { FORM($rival, "a") } ({ $theirs }).

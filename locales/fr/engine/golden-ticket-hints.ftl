### Why one move in Golden Ticket beats another.

## The verdict

gt_why_beats = C’est mieux que « { $other } ».
gt_why_patient = Tu finis ce tour avec moins de barres, mais c’est mieux que « { $other } ».
gt_why_close = C’est un peu mieux que « { $other } ».
gt_why_sweep_on = C’est mieux que de s’arrêter là.
gt_why_same_sweep = { $card } ou { $rival }, c’est pareil pour ce coup de balai.
gt_why_last_bars =
    { $bars ->
        [one] Comme ça, tu peux prendre la dernière barre ce tour-ci, avant les autres.
       *[other] Comme ça, tu peux prendre les { $bars } dernières barres ce tour-ci, avant les autres.
    }
gt_why_even = « { $other } », c’est à peu près aussi bien : fais comme tu veux.
gt_why_unclear = Je ne vois pas de raison simple, mais quand j’imagine la suite, c’est mieux que « { $other } ».

## Bars

gt_why_wonka = Wonka
gt_why_bars =
    { $ours ->
        [one] Comme ça, tu peux compter sur { $ours } barre ce tour-ci ({ $sources }), au lieu de { $theirs }.
       *[other] Comme ça, tu peux compter sur { $ours } barres ce tour-ci ({ $sources }), au lieu de { $theirs }.
    }
gt_why_next_turn =
    { $ours ->
        [one] Comme ça, tu pourras gagner { $ours } barre au prochain tour ({ $sources }), au lieu de { $theirs }.
       *[other] Comme ça, tu pourras gagner { $ours } barres au prochain tour ({ $sources }), au lieu de { $theirs }.
    }
gt_why_two_turns =
    { $ours ->
        [one] Comme ça, tu peux gagner { $ours } barre en deux tours ({ $sources }), au lieu de { $theirs }.
       *[other] Comme ça, tu peux gagner { $ours } barres en deux tours ({ $sources }), au lieu de { $theirs }.
    }

## Money and cards

gt_why_money = Comme ça, tu auras { $ours } $ à dépenser, au lieu de { $theirs } $.
gt_why_cards =
    { $ours ->
        [one] Comme ça, tu auras { $ours } carte en main, au lieu de { $theirs }.
       *[other] Comme ça, tu auras { $ours } cartes en main, au lieu de { $theirs }.
    }
gt_why_draws =
    { $ours ->
        [one] Comme ça, tu reçois { $ours } nouvelle carte, au lieu de { $theirs }.
       *[other] Comme ça, tu reçois { $ours } nouvelles cartes, au lieu de { $theirs }.
    }
gt_why_draws_first =
    { $ours ->
        [one] Comme ça, tu vois { $ours } nouvelle carte avant de choisir ta prochaine action.
       *[other] Comme ça, tu vois { $ours } nouvelles cartes avant de choisir ta prochaine action.
    }

## A card for later

gt_why_keeps_bars =
    { $bars ->
        [one] Comme ça, tu as { FORM($card, "a") }, qui peut rapporter { $bars } barre plus tard.
       *[other] Comme ça, tu as { FORM($card, "a") }, qui peut rapporter { $bars } barres plus tard.
    }
gt_why_keeps_money = Comme ça, tu as { FORM($card, "a") }, qui peut rapporter { $money } $ plus tard.
gt_why_keeps_cards =
    { $cards ->
        [one] Comme ça, tu as { FORM($card, "a") } pour piocher { $cards } carte plus tard.
       *[other] Comme ça, tu as { FORM($card, "a") } pour piocher { $cards } cartes plus tard.
    }
gt_why_keeps_pair = Comme ça, tu as 2 { FORM($card, "plural") }, et une paire se joue en une seule action.
gt_why_keeps_block = Comme ça, tu as { FORM($card, "a") } pour attaquer ou bloquer plus tard.
gt_why_keeps_wonka = Comme ça, tu as { FORM($card, "a") } pour filer rejoindre Wonka plus tard.
gt_why_keeps_corner = Comme ça, tu as { FORM($card, "a") } pour t’envoler plus tard vers un coin.
gt_why_keeps_two_steps = Comme ça, tu as { FORM($card, "a") } pour faire deux pas ou réutiliser un lieu plus tard.
gt_why_keeps_anywhere = Comme ça, tu as { FORM($card, "a") } pour aller plus tard dans le lieu de ton choix.
gt_why_keeps_step = Comme ça, tu as { FORM($card, "a") } pour plus tard : tu fais un pas, et la carte va sous ton tapis.
gt_why_keeps_join = Comme ça, tu as { FORM($card, "a") } pour suivre gratuitement quand un autre joueur en pose une.
gt_why_keeps_pinch = Comme ça, tu as { FORM($card, "a") } pour chiper plus tard une bonne carte déjà jouée.
gt_why_keeps_sweep = Comme ça, tu as { FORM($card, "a") } pour plus tard : une fois jouée, cette carte se balaie contre des barres.

## The town

gt_why_explodes =
    { $bars ->
        [one] Comme ça, tu lances { FORM($card, "a") }, et { $name } doit bloquer ou rendre { $bars } barre.
       *[other] Comme ça, tu lances { FORM($card, "a") }, et { $name } doit bloquer ou rendre { $bars } barres.
    }
gt_why_no_treat = Comme ça, { $name } ne reçoit pas de barre gratuite.
gt_why_sweep =
    { $ours ->
        [one] Comme ça, tu finis le tour avec { $ours } carte de côté pour un coup de balai { FORM($place, "at") }, au lieu de { $theirs }.
       *[other] Comme ça, tu finis le tour avec { $ours } cartes de côté pour un coup de balai { FORM($place, "at") }, au lieu de { $theirs }.
    }
gt_why_near_wonka =
    { $ours ->
        [0] Comme ça, tu finis le tour avec Wonka, et non à { $theirs } pas de lui.
       *[other] Comme ça, tu finis à { $ours } pas de Wonka, au lieu de { $theirs }.
    }

## Answers that need no verdict

gt_why_block =
    { $bars ->
        [one] Si tu ne bloques pas, tu perds { $bars } barre.
       *[other] Si tu ne bloques pas, tu perds { $bars } barres.
    }
gt_why_nothing_to_block = Tu n’as pas de barre à perdre : inutile de bloquer.
gt_why_join =
    { $bars ->
        [one] Tu gagnes { $bars } barre tout de suite, sans dépenser d’action à ton tour.
       *[other] Tu gagnes { $bars } barres tout de suite, sans dépenser d’action à ton tour.
    }
gt_why_free_draw = Ici, piocher est gratuit et ne coûte pas d’action : profites-en !
gt_why_share = Un seul ticket suffit pour gagner, et avec ton ticket en trop, { $name } gagne aussi.
gt_why_level = { $name } et { $rival } ont autant de barres ({ $bars }) : fais comme tu veux.
gt_why_aim =
    { $ours ->
        [one] { $name } a { $ours } barre et { $rival } en a { $theirs } : freine la personne qui en a le plus.
       *[other] { $name } a { $ours } barres et { $rival } en a { $theirs } : freine la personne qui en a le plus.
    }
gt_why_treat =
    { $ours ->
        [one] { $name } a { $ours } barre et { $rival } en a { $theirs } : régale la personne qui en a le moins.
       *[other] { $name } a { $ours } barres et { $rival } en a { $theirs } : régale la personne qui en a le moins.
    }

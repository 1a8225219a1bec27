### Why one move in Wicked beats another.

## The verdict

wk_why_beats = Es mejor que { $other }.
wk_why_close = Es un poco mejor que { $other }.
wk_why_even = Vale más o menos lo mismo que { $other }, así que da igual.
wk_why_unclear = No veo una razón sencilla, pero a la larga sale mejor que { $other }.
wk_why_wins = Así el equipo puede completar el último capítulo y ganar ahora mismo.
wk_why_wins_later = Así se puede ganar con el Mago más atrás que con { $other }, que permite ganar ahora mismo.

## The other move

wk_why_other_bonus = el otro premio
wk_why_other_move = «{ FORM($label, "cited") }»
wk_why_move_add = Añadir { $card } a la serie
wk_why_move_add_to_wilds = Añadir { $card } a la serie de Comodines

## The Wizard and the city

wk_why_loses = Con la otra jugada, veo que el equipo pierde en este turno.
wk_why_no_summons = Así la ciudad no se llena en este turno, y no se descubre ninguna carta del Mago.
wk_why_wizard_first = Así se descubre antes la carta del Mago, y la siguiente se juega sabiendo qué ha pasado.
wk_why_wizard = Así el Mago termina el turno en la casilla { $ours }, y no en la { $theirs }.
wk_why_wizard_back =
    { $steps ->
        [one] Así el Mago retrocede antes { $steps } casilla.
       *[other] Así el Mago retrocede antes { $steps } casillas.
    }
wk_why_city =
    { $ours ->
        [0] Así no queda ninguna carta en la ciudad, y el Mago tarda más en avanzar.
        [one] Así la ciudad queda con { $ours } carta en vez de { $theirs }, y el Mago tarda más en avanzar.
       *[other] Así la ciudad queda con { $ours } cartas en vez de { $theirs }, y el Mago tarda más en avanzar.
    }
wk_why_pardon = Así al equipo le queda un perdón: un sello no moverá al Mago.

## Magic and chapters

wk_why_magic = Así el equipo gana { $magic } más de magia.
wk_why_set_worth = Al final del turno, la serie { FORM($card, "quoted") } se puede canjear por { $ours } de magia, en vez de { $theirs }.
wk_why_worth = Así el equipo tiene { $magic } de magia más, contando las series listas para canjear.
wk_why_safe = Se acerca una carta del Mago, y no puede dañar una serie ya canjeada.
wk_why_makes_room = Canjear deja sitio para { FORM($card, "quoted") }, y así van menos cartas a la ciudad.
wk_why_chapter = Así el capítulo { $chapter } se completa en este turno.
wk_why_saves_clearing = El capítulo { $chapter } puede vaciar la ciudad: conviene guardarlo hasta que no haya otra forma de evitar que se llene.
wk_why_saves_rescue = El capítulo { $chapter } puede terminar una serie pequeña: conviene guardarlo hasta que falte sitio en un tablero.
wk_why_saves_choice = El capítulo { $chapter } puede esperar, y después se verá mejor qué premio hace falta.

## The hand

wk_why_wild = Así se ahorra un Comodín, que encaja en cualquier serie.
wk_why_left_for = Así { FORM($card, "quoted") } se queda en la mano para { $set }.
wk_why_matches =
    { $ours ->
        [one] Así queda en la mano { $ours } carta que encaja en alguna serie esta ronda, en vez de { $theirs }.
       *[other] Así quedan en la mano { $ours } cartas que encajan en alguna serie esta ronda, en vez de { $theirs }.
    }

## The sets

wk_why_nearer =
    { $cards ->
        [one] Al final del turno solo falta { $cards } carta para que { FORM($card, "quoted") } valga { $magic } de magia.
       *[other] Al final del turno faltan { $cards } cartas para que { FORM($card, "quoted") } valga { $magic } de magia.
    }
wk_why_grows_on =
    { $cards ->
        [one] Así la serie { FORM($card, "quoted") } puede seguir creciendo: con { $cards } carta más, vale { $magic } de magia.
       *[other] Así la serie { FORM($card, "quoted") } puede seguir creciendo: con { $cards } cartas más, vale { $magic } de magia.
    }
wk_why_room = Así queda una zona libre para una serie mejor.
wk_why_colour = Así se junta { FORM($card, "quoted") } en un tablero de su color, y da { $magic } de magia extra.
wk_why_no_stamp = Así el equipo elige { FORM($card, "quoted") } antes que { FORM($rival, "quoted") }, cuyo sello mueve al Mago.
wk_why_commoner = Así el equipo elige { FORM($card, "quoted") }, con { $ours } en el mazo, antes que { FORM($rival, "quoted") }, con { $theirs }.

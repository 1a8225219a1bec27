### Why one move in Golden Ticket beats another.

## The verdict

gt_why_beats = Es mejor que «{ $other }».
gt_why_patient = Acabas este turno con menos barras, pero es mejor que «{ $other }».
gt_why_close = Es un poco mejor que «{ $other }».
gt_why_sweep_on = Es mejor que parar ahora.
gt_why_same_sweep = { $card } y { $rival } valen lo mismo para barrer aquí, así que da igual.
gt_why_last_bars =
    { $bars ->
        [one] Así puedes llevarte la última barra en este turno, antes que nadie.
       *[other] Así puedes llevarte las últimas { $bars } barras en este turno, antes que nadie.
    }
gt_why_even = «{ $other }» vale más o menos lo mismo, así que da igual.
gt_why_unclear = No veo una razón sencilla, pero a la larga sale mejor que «{ $other }».

## Bars

gt_why_wonka = Wonka
gt_why_bars =
    { $ours ->
        [one] Así te aseguras { $ours } barra en este turno ({ $sources }), en vez de { $theirs }.
       *[other] Así te aseguras { $ours } barras en este turno ({ $sources }), en vez de { $theirs }.
    }
gt_why_next_turn =
    { $ours ->
        [one] Así podrás conseguir { $ours } barra en el próximo turno ({ $sources }), en vez de { $theirs }.
       *[other] Así podrás conseguir { $ours } barras en el próximo turno ({ $sources }), en vez de { $theirs }.
    }
gt_why_two_turns =
    { $ours ->
        [one] Así puedes juntar { $ours } barra en dos turnos ({ $sources }), en vez de { $theirs }.
       *[other] Así puedes juntar { $ours } barras en dos turnos ({ $sources }), en vez de { $theirs }.
    }

## Money and cards

gt_why_money = Así terminas con ${ $ours } para gastar, en vez de ${ $theirs }.
gt_why_cards =
    { $ours ->
        [one] Así terminas con { $ours } carta en la mano, en vez de { $theirs }.
       *[other] Así terminas con { $ours } cartas en la mano, en vez de { $theirs }.
    }
gt_why_draws =
    { $ours ->
        [one] Así consigues { $ours } carta nueva, en vez de { $theirs }.
       *[other] Así consigues { $ours } cartas nuevas, en vez de { $theirs }.
    }
gt_why_draws_first =
    { $ours ->
        [one] Así ves { $ours } carta nueva antes de elegir tu siguiente acción.
       *[other] Así ves { $ours } cartas nuevas antes de elegir tu siguiente acción.
    }

## A card for later

gt_why_keeps_bars =
    { $bars ->
        [one] Así tienes { FORM($card, "a") } para después, y puede darte { $bars } barra.
       *[other] Así tienes { FORM($card, "a") } para después, y puede darte { $bars } barras.
    }
gt_why_keeps_money = Así tienes { FORM($card, "a") } para después, y puede darte ${ $money }.
gt_why_keeps_cards =
    { $cards ->
        [one] Así tienes { FORM($card, "a") } para robar { $cards } carta después.
       *[other] Así tienes { FORM($card, "a") } para robar { $cards } cartas después.
    }
gt_why_keeps_pair = Así tienes 2 { FORM($card, "many") }, y un par se juega con una sola acción.
gt_why_keeps_block = Así tienes { FORM($card, "a") } para lanzar o bloquear después.
gt_why_keeps_wonka = Así tienes { FORM($card, "a") } para ir directo hasta Wonka después.
gt_why_keeps_corner = Así tienes { FORM($card, "a") } para flotar después hasta una esquina.
gt_why_keeps_two_steps = Así tienes { FORM($card, "a") } para dar dos pasos o repetir un lugar después.
gt_why_keeps_anywhere = Así tienes { FORM($card, "a") } para ir después a cualquier lugar.
gt_why_keeps_step = Así tienes { FORM($card, "a") } para después: das un paso y además va bajo tu tapete.
gt_why_keeps_join = Así tienes { FORM($card, "a") } para después, y puedes sumarte gratis cuando un rival juegue una.
gt_why_keeps_pinch = Así tienes { FORM($card, "a") } para llevarte después una buena carta del tapete de un rival.
gt_why_keeps_sweep = Así tienes { FORM($card, "a") } para después: una vez jugada, esa carta se puede barrer para ganar barras.

## The town

gt_why_explodes =
    { $bars ->
        [one] Así lanzas { FORM($card, "a") }, y { $name } tiene que bloquear o devolver { $bars } barra.
       *[other] Así lanzas { FORM($card, "a") }, y { $name } tiene que bloquear o devolver { $bars } barras.
    }
gt_why_no_treat = Así { $name } no se lleva una barra gratis.
gt_why_sweep =
    { $ours ->
        [one] Así acabas el turno con { $ours } carta para barrer en { FORM($place, "the") }, en vez de { $theirs }.
       *[other] Así acabas el turno con { $ours } cartas para barrer en { FORM($place, "the") }, en vez de { $theirs }.
    }
gt_why_near_wonka =
    { $ours ->
        [0] { $theirs ->
            [one] Así acabas el turno en el lugar de Wonka, y no a { $theirs } paso de él.
           *[other] Así acabas el turno en el lugar de Wonka, y no a { $theirs } pasos de él.
        }
        [one] Así terminas a { $ours } paso de Wonka, en vez de a { $theirs }.
       *[other] Así terminas a { $ours } pasos de Wonka, en vez de a { $theirs }.
    }

## Answers that need no verdict

gt_why_block =
    { $bars ->
        [one] Si no bloqueas, pierdes { $bars } barra.
       *[other] Si no bloqueas, pierdes { $bars } barras.
    }
gt_why_nothing_to_block = No tienes barras que perder, así que no hace falta bloquear.
gt_why_join =
    { $bars ->
        [one] Ganas { $bars } barra ahora, sin gastar una acción de tu turno.
       *[other] Ganas { $bars } barras ahora, sin gastar una acción de tu turno.
    }
gt_why_free_draw = Robar ahora es gratis y no gasta una acción: ¡aprovecha!
gt_why_share = Para ganar basta un boleto, y con el que te sobra { $name } también gana.
gt_why_level = { $name } y { $rival } tienen las mismas barras ({ $bars }), así que da igual.
gt_why_aim =
    { $ours ->
        [one] { $name } tiene { $ours } barra y { $rival } tiene { $theirs }: frena a quien tiene más.
       *[other] { $name } tiene { $ours } barras y { $rival } tiene { $theirs }: frena a quien tiene más.
    }
gt_why_treat =
    { $ours ->
        [one] { $name } tiene { $ours } barra y { $rival } tiene { $theirs }: hazle el regalo a quien tiene menos.
       *[other] { $name } tiene { $ours } barras y { $rival } tiene { $theirs }: hazle el regalo a quien tiene menos.
    }

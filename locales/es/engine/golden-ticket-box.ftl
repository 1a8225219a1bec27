### Golden Ticket's cards, places, characters and rules.

gt_title = El juego del Boleto Dorado

gt_ritual = ¿Quién comió chocolate hace menos tiempo?

## The three families of cards

gt_family_sweet = Dulce
gt_family_rowdy = Traviesa
gt_family_mystery = Misterio

## Sweet cards

# A card's `.a` has its indefinite article, and `.many` is its plural.
gt_fizzy_name = Refresco Flotador
    .a = un Refresco Flotador
    .many = Refrescos Flotadores
gt_fizzy_text = Flota hasta una esquina donde no haya ningún jugador.
gt_fizzy_brief = { ICON("steps") } esquina libre
gt_teacup_name = Tacita de Miel
    .a = una Tacita de Miel
    .many = Tacitas de Miel
gt_teacup_text = Da exactamente dos pasos, o vuelve a usar el lugar donde estás.
gt_teacup_brief = { ICON("steps") }2 o quédate
gt_rock_candy_name = Caramelo Durísimo
    .a = un Caramelo Durísimo
    .many = Caramelos Durísimos
gt_rock_candy_text = Roba { $cards } cartas. Si juegas un par a la vez, roba { $pair }.
gt_rock_candy_brief = +{ $cards }{ ICON("card") } · par { $pair }
gt_cup_name = Copa Tres Cremas
    .a = una Copa Tres Cremas
    .many = Copas Tres Cremas
gt_cup_text = Barre de tu tapete { $cards } cartas que elijas y gana ${ $money }. Esta también cuenta.
gt_cup_brief = { ICON("sweep") }{ $cards } → ${ $money }
gt_licorice_name = Rizo de Regaliz
    .a = un Rizo de Regaliz
    .many = Rizos de Regaliz
gt_licorice_text = Vale ${ $money } si es la última carta de tu mano.
gt_licorice_brief = última carta: ${ $money }
gt_wonkavision_name = Tableta Wonkavisión
    .a = una Tableta Wonkavisión
    .many = Tabletas Wonkavisión
gt_wonkavision_text =
    { $bars ->
        [one] Salta a la Escuela y gana { $bars } barra.
       *[other] Salta a la Escuela y gana { $bars } barras.
    }
gt_wonkavision_brief = { ICON("steps") } Escuela +{ $bars }{ ICON("bar") }
gt_mallow_name = Nube de Cacao
    .a = una Nube de Cacao
    .many = Nubes de Cacao
gt_mallow_text = Gana ${ $money }. Si juegas un par a la vez, gana ${ $pair }.
gt_mallow_brief = +${ $money } · par ${ $pair }

## Rowdy cards

gt_slingshot_name = Chicle Catapulta
    .a = un Chicle Catapulta
    .many = Chicles Catapulta
gt_slingshot_text = Da un paso y quítale una carta al azar a cada rival que esté allí.
gt_slingshot_brief = { ICON("steps") }1, quita{ ICON("card") }
gt_exploding_name = Bombón Bomba
    .a = un Bombón Bomba
    .many = Bombones Bomba
gt_exploding_text = Elige quién devuelve { $bars } barras. O consérvalo para bloquear uno que te lancen.
gt_exploding_brief = rival −{ $bars }{ ICON("bar") }
gt_sizzler_name = Chispazo de Slugworth
    .a = un Chispazo de Slugworth
    .many = Chispazos de Slugworth
gt_sizzler_text = Quien tenga { $from } cartas o más se queda con { $to }. Tú también.
gt_sizzler_brief = { $from }+{ ICON("card") } → { $to }{ ICON("card") }
gt_gumdrop_name = Gomita Invisible
    .a = una Gomita Invisible
    .many = Gomitas Invisibles
gt_gumdrop_text =
    { $bars ->
        [one] Juega todas tus Gomitas: { $bars } barra por cada una. Los demás pueden sumarse con las suyas.
       *[other] Juega todas tus Gomitas: { $bars } barras por cada una. Los demás pueden sumarse con las suyas.
    }
gt_gumdrop_brief = +{ $bars }{ ICON("bar") } cada una
gt_fudge_name = Trufa de Fickelgruber
    .a = una Trufa de Fickelgruber
    .many = Trufas de Fickelgruber
gt_fudge_text = Llévate a la mano una carta de debajo del tapete de un rival.
gt_fudge_brief = llévate 1 de { ICON("mat") }
gt_juicy_name = Delicia de Fickelgruber
    .a = una Delicia de Fickelgruber
    .many = Delicias de Fickelgruber
gt_juicy_text = Gana ${ $money }. Cada rival puede darte una carta, y el banco le paga ${ $price }.
gt_juicy_brief = +${ $money }, regalos

## Mystery cards

gt_taffy_name = Turrón del Tirón
    .a = un Turrón del Tirón
    .many = Turrones del Tirón
gt_taffy_text = Vale { $bars } barras si es la última carta de tu mano.
gt_taffy_brief = última carta: { $bars }{ ICON("bar") }
gt_egg_name = Huevo de Oro
    .a = un Huevo de Oro
    .many = Huevos de Oro
gt_egg_text = Vale { $bars } barras si ya tienes otras { $needs } cartas de Misterio bajo tu tapete.
gt_egg_brief = { $needs }{ ICON("mystery") }: +{ $bars }{ ICON("bar") }
gt_gobstopper_name = Confite Sin Fin
    .a = un Confite Sin Fin
    .many = Confites Sin Fin
gt_gobstopper_text = Vale { $bars } barras si estás con Wonka.
gt_gobstopper_brief = con { ICON("hat") }: { $bars }{ ICON("bar") }
gt_chewing_gum_name = Chicle de Tres Platos
    .a = un Chicle de Tres Platos
    .many = Chicles de Tres Platos
gt_chewing_gum_text =
    { $bars ->
        [one] Regala { $bars } barra a un rival y luego ve a cualquier otro lugar.
       *[other] Regala { $bars } barras a un rival y luego ve a cualquier otro lugar.
    }
gt_chewing_gum_brief = { ICON("steps") } a elegir
gt_wallpaper_name = Pared para Lamer
    .a = una Pared para Lamer
    .many = Paredes para Lamer
gt_wallpaper_text = Ve directo hasta Wonka, si no estás ya con él.
gt_wallpaper_brief = { ICON("steps") } hasta { ICON("hat") }
gt_scrum_name = Tableta Requeterrica
    .a = una Tableta Requeterrica
    .many = Tabletas Requeterricas
gt_scrum_text =
    { $bars ->
        [one] Gana { $bars } barra. Si juegas un par a la vez, gana { $pair }.
       *[other] Gana { $bars } barras. Si juegas un par a la vez, gana { $pair }.
    }
gt_scrum_brief = +{ $bars }{ ICON("bar") } · par { $pair }

## The places

# A place's `.the` has its article, and `.to` has "a" before that, since "a el" becomes "al".
gt_place_newsstand = Quiosco
    .the = el Quiosco
    .to = al Quiosco
gt_place_market = Mercado
    .the = el Mercado
    .to = al Mercado
gt_place_factory_gates = Gran Portón
    .the = el Gran Portón
    .to = al Gran Portón
gt_place_tv_shop = Tienda de TV
    .the = la Tienda de TV
    .to = a la Tienda de TV
gt_place_city_square = Plaza Mayor
    .the = la Plaza Mayor
    .to = a la Plaza Mayor
gt_place_candy_shop = Dulcería
    .the = la Dulcería
    .to = a la Dulcería
gt_place_snack_delivery = Reparto Exprés
    .the = el Reparto Exprés
    .to = al Reparto Exprés
gt_place_classroom = Escuela
    .the = la Escuela
    .to = a la Escuela
gt_place_auction_house = Casa de Subastas
    .the = la Casa de Subastas
    .to = a la Casa de Subastas

## What the places do

gt_buy_bars_text =
    { $bars ->
        [one] Compra { $bars } barra por ${ $price }.
       *[other] Compra { $bars } barras por ${ $price }.
    }
gt_buy_bars_brief = ${ $price } → { $bars }{ ICON("bar") }
gt_double_bars_text = Duplica tus barras por ${ $price }.
gt_double_bars_brief = ${ $price } → { ICON("bar") }×2
gt_buy_each_text = Compra todas las barras que quieras, a ${ $price } cada una.
gt_buy_each_brief = ${ $price } por cada { ICON("bar") }
gt_any_three_text = Barre de tu tapete { $cards } cartas que elijas y gana ${ $money }.
gt_any_three_brief = { $cards }{ ICON("card") } → ${ $money }
gt_two_mystery_text =
    { $bars ->
        [one] Barre de tu tapete { $cards } cartas de Misterio y gana { $bars } barra.
       *[other] Barre de tu tapete { $cards } cartas de Misterio y gana { $bars } barras.
    }
gt_two_mystery_brief = { $cards }{ ICON("mystery") } → { $bars }{ ICON("bar") }
gt_any_mystery_text =
    { $cards ->
        [one] Barre de tu tapete una o más cartas de Misterio y roba una carta por cada una.
       *[other] Barre de tu tapete una o más cartas de Misterio y roba { $cards } cartas por cada una.
    }
gt_any_mystery_brief =
    { $cards ->
        [one] cada { ICON("mystery") } → { ICON("card") }
       *[other] cada { ICON("mystery") } → { $cards }{ ICON("card") }
    }
gt_three_sweet_text =
    { $bars ->
        [one] Barre de tu tapete { $cards } cartas Dulces y gana { $bars } barra.
       *[other] Barre de tu tapete { $cards } cartas Dulces y gana { $bars } barras.
    }
gt_three_sweet_brief = { $cards }{ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_sweet_twins_text =
    { $bars ->
        [one] Barre de tu tapete { $cards } cartas Dulces iguales y gana { $bars } barra.
       *[other] Barre de tu tapete { $cards } cartas Dulces iguales y gana { $bars } barras.
    }
gt_sweet_twins_brief = { ICON("sweet") }={ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_some_rowdy_text =
    { $bars ->
        [one] Barre de tu tapete de { $fewest } a { $cards } cartas Traviesas y gana { $bars } barra por cada una.
       *[other] Barre de tu tapete de { $fewest } a { $cards } cartas Traviesas y gana { $bars } barras por cada una.
    }
# "c/u" is "cada una".
gt_some_rowdy_brief =
    { $bars ->
        [one] { $fewest }–{ $cards }{ ICON("rowdy") } → { ICON("bar") } c/u
       *[other] { $fewest }–{ $cards }{ ICON("rowdy") } → { $bars }{ ICON("bar") } c/u
    }
gt_different_rowdy_text =
    { $bars ->
        [one] Barre de tu tapete { $cards } cartas Traviesas distintas y gana { $bars } barra y ${ $money }.
       *[other] Barre de tu tapete { $cards } cartas Traviesas distintas y gana { $bars } barras y ${ $money }.
    }
gt_different_rowdy_brief = { $cards }≠{ ICON("rowdy") } → { $bars }{ ICON("bar") }${ $money }
gt_browse_text =
    { $cards ->
        [one] Roba { $cards } carta y descarta { $shed } de tu mano.
       *[other] Roba { $cards } cartas y descarta { $shed } de tu mano.
    }
gt_browse_brief = +{ $cards }{ ICON("card") } −{ $shed }{ ICON("card") }
gt_browse_tuck_text =
    { $cards ->
        [one] Roba { $cards } carta y guarda { $shed } de tu mano bajo el tapete, sin efecto.
       *[other] Roba { $cards } cartas y guarda { $shed } de tu mano bajo el tapete, sin efecto.
    }
gt_browse_tuck_brief = +{ $cards }{ ICON("card") }, { $shed } al { ICON("mat") }
gt_buy_cards_text =
    { $cards ->
        [one] Compra { $cards } carta del mazo por ${ $price }.
       *[other] Compra { $cards } cartas del mazo por ${ $price }.
    }
gt_buy_cards_brief = ${ $price } → { $cards }{ ICON("card") }
gt_salvage_text =
    { $cards ->
        [one] Rescata { $cards } carta del descarte para tu mano. Las demás se barajan con el mazo.
       *[other] Rescata { $cards } cartas del descarte para tu mano. Las demás se barajan con el mazo.
    }
gt_salvage_brief = { ICON("discard") } → { $cards }{ ICON("card") }
gt_wages_text = Gana ${ $money }.
gt_tips_text = Gana ${ $money } por cada carta distinta que tengas bajo el tapete.
gt_tips_brief = +${ $money } por ≠{ ICON("card") }
gt_allowance_text = Repón lo que te falte de tu dinero inicial.
gt_allowance_brief = repón { ICON("coin") }
gt_allowance_refill_text = Repón lo que te falte de tu dinero inicial y roba hasta tener { $cards } cartas.
gt_allowance_refill_brief = repón { ICON("coin") }{ ICON("card") }

## The characters

gt_ability_augustus = Si se queda sin cartas, las repone gratis.
gt_ability_violet = Si gana de golpe { $bars } barras o más, roba una carta.
gt_ability_charlie = Después de barrer, da un paso gratis.
gt_ability_mike = Si juega dos cartas Traviesas en un turno, gana una tercera acción.
gt_ability_veruca = Cada vez que roba, saca una carta más.
gt_ability_allowance = Dinero inicial: ${ $money }.

## Stand-ins

gt_stand_ins = Datos provisionales, que pueden ser distintos en el juego impreso: { $what }.
gt_stand_in_some_cards = cuántas copias de algunas cartas hay en el mazo
gt_stand_in_some_allowances = el dinero inicial de algunos personajes
gt_stand_in_some_bars = algunas cantidades de barras y boletos
gt_stand_in_deck = cuántas copias de cada carta hay en el mazo
gt_stand_in_allowances = el dinero inicial
gt_stand_in_bars = las cantidades de barras y boletos
gt_stand_in_all = todas las cantidades

## How to play

gt_manual_aim_title = El objetivo
gt_manual_aim = Unas pocas barras de chocolate del montón esconden un Boleto Dorado. Consigue todas las que puedas: cada barra es una oportunidad más. Cuando se acaba el montón, todo el mundo abre las suyas, y gana quien tenga un boleto.
gt_manual_start_title = El comienzo
gt_manual_start =
    { $first ->
        [one] Cada jugador sale de la Escuela con su dinero inicial y { $dealt } cartas secretas. Wonka espera en el Gran Portón de su fábrica. Quien empieza descarta { $first } carta, y los demás, { $later } cada uno.
       *[other] Cada jugador sale de la Escuela con su dinero inicial y { $dealt } cartas secretas. Wonka espera en el Gran Portón de su fábrica. Quien empieza descarta { $first } cartas, y los demás, { $later } cada uno.
    }
gt_manual_turn_title = Tu turno
gt_manual_turn = Tienes dos acciones. Elígelas entre estas tres; puedes repetir la misma.
gt_manual_play = { gt_manual_play.term } haz lo que dice y déjala bajo tu tapete.
    .term = Jugar una carta:
gt_manual_walk = { gt_manual_walk.term } da un paso hacia arriba, hacia abajo o hacia un lado. El efecto de la carta se pierde.
    .term = Descartar una carta para caminar:
gt_manual_refill = { gt_manual_refill.term } si tienes menos de { $cards } cartas, roba hasta tener { $cards }.
    .term = Reponer:
gt_manual_arrive = Cada vez que llegas a un lugar, a pie o gracias a una carta, puedes usarlo sin gastar acciones. Para usarlo otra vez tienes que volver a llegar.
gt_manual_wonka_title = Wonka
gt_manual_wonka =
    { $bars ->
        [one] Si terminas tu turno donde está Wonka, te regala una barra. Después, el dado lo manda a uno de los nueve lugares.
       *[other] Si terminas tu turno donde está Wonka, te regala { $bars } barras. Después, el dado lo manda a uno de los nueve lugares.
    }
gt_manual_sweeping_title = Barrer
gt_manual_sweeping = Las cartas que juegas se van juntando bajo tu tapete en tres familias: Dulces, Traviesas y de Misterio. En algunos lugares puedes barrerlas al descarte a cambio de una recompensa, así que casi todas te sirven dos veces.
gt_manual_reveal_title = La gran sorpresa
gt_manual_reveal = En cuanto alguien se lleva la última barra, el juego se detiene y se abren todas. Si encuentras más de un boleto, puedes regalar los que te sobren a quienes no tengan ninguno, y así también ganan.
gt_manual_side_b_title = Cara B
gt_manual_side_b = Cada lugar tiene una segunda cara con otro efecto. Dale la vuelta primero a la Plaza Mayor y, después, a los lugares que quieras.

## Our rulings

gt_ruling_wonka = Wonka solo se mueve después de hacer un regalo. Hay una opción para que se mueva después de cada turno.
gt_ruling_tickets = Jugar con más boletos no cambia el número de barras.
gt_ruling_bank = El banco nunca se queda sin dinero.
gt_ruling_die = El dado va del 1 al 9, y todos los números son igual de probables.
gt_ruling_empty_pile = Si el mazo se acaba, se forma otro con el descarte. Si al empezar un turno no hay cartas en el mazo, en el descarte ni en ninguna mano, las de todos los tapetes forman el mazo.
gt_ruling_veruca = Veruca recibe { $dealt } cartas, como todo el mundo.
gt_ruling_pass = Con la mano vacía y nada que robar, reponer es lo mismo que pasar.
gt_ruling_effect = El efecto de una carta jugada es obligatorio.
gt_ruling_corner = Para el Refresco Flotador, una esquina donde solo está Wonka cuenta como libre.
gt_ruling_cup = La Copa Tres Cremas cuenta como una de sus tres cartas y puede barrerse a sí misma.
gt_ruling_exploding = El Bombón Bomba se puede lanzar a cualquier rival, y solo quien lo recibe puede bloquearlo.
gt_ruling_sizzler = El Chispazo de Slugworth también afecta a quien lo juega, y antes que a nadie.
gt_ruling_fudge = La carta que te llevas con la Trufa de Fickelgruber va a tu mano.
gt_ruling_chewing_gum = Con el Chicle de Tres Platos tienes que ir a un lugar distinto.
gt_ruling_sweep = Cuando puedes elegir cuántas cartas barrer, tienes que barrer al menos una.
gt_ruling_one_card = Si hay que descartar, guardar o rescatar dos cartas y solo hay una, basta con esa.
gt_ruling_augustus = Augustus repone en cuanto juega su última carta, antes de aplicar el efecto. Sigue contando como su última carta.
gt_ruling_spare_ticket = Un boleto que sobra solo se puede dar a quien no tenga ninguno.

## Tips for a first game

gt_tip_opening = Quédate con las cartas que dan barras o dinero. Las que piden algo especial se pueden descartar sin miedo.
gt_tip_action = Toca una carta. Luego toca «Jugar» para usar su efecto, o un lugar que diga «Ir» para descartarla e ir allí.
gt_tip_visit = Usar un lugar nunca gasta una acción.
gt_tip_go = Cada lugar iluminado muestra lo que te daría.
gt_tip_target = Toca a uno de tus rivales.
gt_tip_sweep = Estas son las cartas que ya jugaste. Bárrelas y tendrás recompensa.
gt_tip_discard = Los pares valen más que las cartas sueltas: intenta no separarlos.
gt_tip_tuck = Las cartas que guardas no hacen nada ahora, pero podrás barrerlas después.
gt_tip_block = Bloquear no gasta una acción, y la carta queda bajo tu tapete para barrerla después.
gt_tip_join = Si te sumas, ganas barras gratis y sin gastar una acción.
gt_tip_give = Una carta que no quieras aquí vale ${ $money }, pero tu rival podrá usarla.
gt_tip_ability = Esta es la habilidad de tu personaje. Es gratis.

## Standing answers

gt_standing_block = Bloquear un Bombón Bomba
gt_standing_join = Sumarme con Gomitas
gt_standing_ability = Robar cartas gratis

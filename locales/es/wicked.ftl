### Wicked's table, scenes, options and lesson.

## Players

wk_ui_boards = Los tableros de los jugadores
wk_ui_you = Tú
wk_ui_player_label =
    { PERSON($who) ->
        [you] { $who }, tú
       *[other] { $who }
    }
wk_ui_player_color =
    { $color ->
        [green] color verde
        [pink] color rosa
        [blue] color azul
        [red] color rojo
       *[other] color { $color }
    }
wk_ui_player_first = con la ficha de inicio
wk_ui_first_about = Tiene la ficha de inicio: empezó esta ronda.

## Areas and sets

wk_ui_area_label = Zona { $number } de { $name }: { $story }, { $about }
wk_ui_area_empty_label = Zona { $number } de { $name }: vacía
wk_ui_area_about = Esta zona está vacía. Aquí se puede empezar una serie con cualquier carta.
wk_ui_area_free = Libre
wk_ui_area_trade = Canjear { $icon }{ $magic }
wk_ui_area_more = { $count } más: { $icon }{ $magic }
wk_ui_any_story = cualquiera
wk_ui_area_new = Nueva: { $gist }
wk_ui_area_lose = Perder esta
wk_ui_set_of = Serie de { $name }
wk_ui_set_size =
    { $count ->
        [one] { $count } carta.
       *[other] { $count } cartas.
    }
wk_ui_set_worth =
    { $matching ->
        [true] Vale { $magic } de magia con el extra por color.
       *[false] Vale { $magic } de magia.
    }
wk_ui_set_next =
    { $count ->
        [one] Con { $count } carta más daría { $magic } de magia.
       *[other] Con { $count } cartas más daría { $magic } de magia.
    }

## Story cards

wk_ui_story_cards = Cartas de Historia
wk_ui_first_reward = Una serie de { $cards } da { $magic } de magia.
wk_ui_later_reward = Una de { $cards } da { $magic }.
# Never "historia verde", which is a dirty story.
wk_ui_story_color =
    { $color ->
        [green] Es de color verde.
        [pink] Es de color rosa.
        [blue] Es de color azul.
        [red] Es de color rojo.
       *[other] Es de color { $color }.
    }
wk_ui_stamp_about = Su sello hace avanzar al Mago.
wk_ui_your_color = Tu color: +1.
wk_ui_wild_about = Cuenta como una carta de cualquier serie.
wk_ui_any_set = para todo
wk_ui_card_copies = { $count } en mazo
wk_ui_copies = { $count } en el mazo.
wk_ui_still_in_deck =
    { $count ->
        [one] Queda { $count } de { $total } en el mazo
       *[other] Quedan { $count } de { $total } en el mazo
    }

## The hand and the deck

wk_ui_hand_label = La mano compartida, que ahora tiene { $name }
wk_ui_hand_card = { $story }, { $count } en la mano. { $about }
wk_ui_collected_by = En la colección de { $names }
wk_ui_deck = El mazo
wk_ui_deck_label =
    { $cards ->
        [one] El mazo: { $cards } carta, y { $discards } en el descarte
       *[other] El mazo: { $cards } cartas, y { $discards } en el descarte
    }
wk_ui_used_count =
    { $count ->
        [one] { $counter } usada
       *[other] { $counter } usadas
    }
wk_ui_column_story = Historia
wk_ui_column_deck = En el mazo
wk_ui_column_used = Usadas

## Moves

wk_ui_trade = Canjear
wk_ui_discard = Descartar
wk_ui_tap_area = Toca una zona con luz
wk_ui_tap_city = Toca la ciudad
wk_ui_tap_area_or_city = Toca una zona con luz o la ciudad
wk_ui_tap_move = Toca adónde va su carta
wk_ui_tap_swap = Toca adónde va

## A card that is played by hand

wk_ui_by_hand = La carta de efecto manual
wk_ui_apply = Aplicar un efecto
wk_ui_apply_about = Uno por uno, tantas veces como pida la carta.
wk_ui_in_hand = En la mano: { $stories }.
wk_ui_in_hand_nothing = En la mano: nada.

## The storybook

wk_ui_storybook = El cuento
wk_ui_book_label = El cuento. El capítulo { $number } de { $total } cuesta { $cost } de magia
wk_ui_book_finished = El cuento está terminado
wk_ui_book_about = Completen todos los capítulos para ganar.
wk_ui_group_magic = El equipo tiene { $magic } de magia.
wk_ui_book_meter = Magia: { $magic } de { $cost }
wk_ui_turn_page = ¡Pasa la página!
wk_ui_the_end = Fin
wk_ui_chapter = Capítulo { $number }
wk_ui_chapter_of = Capítulo { $number } de { $total }
wk_ui_chapters_for =
    { $count ->
        [one] Capítulos para { $count } jugador
       *[other] Capítulos para { $count } jugadores
    }
wk_ui_chapter_cost = { $number }. { $title }: { $cost } de magia
wk_ui_chapter_done = { $number }. { $title }: completado
wk_ui_chapter_wins = Al completarlo, ganan.
wk_ui_introduction = Introducción
wk_ui_welcome = Llegamos a Oz
wk_ui_reader =
    { PERSON($who) ->
        [you] Lee esto en voz alta
       *[other] { $who } lee esto en voz alta
    }
wk_ui_begin = Empezar el cuento
wk_ui_read_on = Seguir
wk_ui_bonuses = Los premios
wk_ui_bonus_label = Premio { $number }: { $text } Ahora: { $gist }
wk_ui_bonus_idle = nada
wk_ui_or_bonus = O bien: { $text }

## The Emerald City

wk_ui_city = Ciudad Esmeralda
wk_ui_city_label = La Ciudad Esmeralda tiene { $count } de 3 cartas. El equipo tiene { $magic } de magia
wk_ui_city_holds = Tiene { $count } de 3 cartas.
wk_ui_city_about = Con la tercera, el Mago avanza y se descubre una de sus cartas.
wk_ui_group_magic_of = El equipo tiene { $magic } de magia, de un máximo de { $total }.

## The Wizard

wk_ui_wizard = El Mago
wk_ui_wizard_about = Si llega al final, el equipo pierde. Avanza cuando se llena la ciudad y cuando se canjea una serie con sello.
wk_ui_steps_to_go =
    { $count ->
        [one] Le falta { $count } paso
       *[other] Le faltan { $count } pasos
    }
wk_ui_track_to_go =
    { $count ->
        [one] Mago: a { $count } paso
       *[other] Mago: a { $count } pasos
    }
wk_ui_track_arrived = El Mago ya llegó
wk_ui_track_label =
    { $pardons ->
        [0] El Mago está en la casilla { $number } de { $total }
        [one] El Mago está en la casilla { $number } de { $total }. { $pardons } perdón
       *[other] El Mago está en la casilla { $number } de { $total }. { $pardons } perdones
    }
wk_ui_pardons_about =
    { $count ->
        [one] Tienen { $count } perdón, que anula un sello.
       *[other] Tienen { $count } perdones. Cada uno anula un sello.
    }
wk_ui_wizard_cards = Cartas del Mago
wk_ui_wizard_deck = Lo que queda en el mazo del Mago
wk_ui_wizard_deck_empty = Nada. Se formará de nuevo con todas sus cartas.
wk_ui_a_wizard_card = Una carta del Mago
wk_ui_wizard_steps = El Mago da un paso y…
wk_ui_more_takings =
    { $count ->
        [one] Y { $count } pérdida más.
       *[other] Y { $count } pérdidas más.
    }
wk_ui_so_be_it = Que así sea
wk_ui_exhibit = La carta del Mago
wk_ui_exhibit_aside = Apartar la carta del Mago

## Stand-ins

wk_ui_stand_in = Provisional: no es del juego impreso.
wk_ui_stand_in_values = Datos provisionales: { $marks }.
wk_ui_stand_in_mark =
    { $mark ->
        [name] nombre
        [count] copias
        [color] color
        [stamp] sello
        [rewards] recompensas
        [effects] efectos
        [players] número de jugadores
        [cost] precio
        [bonuses] premios
        [title] título
        [text] texto
        [picture] imagen
       *[other] { $mark }
    }

## The result

wk_ui_won = ¡Gana el equipo!
wk_ui_lost = Gana el Mago
wk_ui_lost_to_stamp = Ese sello llevó al Mago hasta el final.
wk_ui_lost_to_city = La ciudad se llenó y el Mago llegó al final.
wk_ui_lost_to_card = Eso llevó al Mago hasta el final.
wk_ui_told_all =
    { $count ->
        [one]
            { $steps ->
                [one] Contaron el único capítulo con el Mago a { $steps } paso del final.
               *[other] Contaron el único capítulo con el Mago a { $steps } pasos del final.
            }
       *[other]
            { $steps ->
                [one] Contaron los { $count } capítulos con el Mago a { $steps } paso del final.
               *[other] Contaron los { $count } capítulos con el Mago a { $steps } pasos del final.
            }
    }
wk_ui_told_some =
    { $total ->
        [one] Contaron { $count } de { $total } capítulo antes de que el Mago se saliera con la suya.
       *[other] Contaron { $count } de { $total } capítulos antes de que el Mago se saliera con la suya.
    }
wk_ui_trades =
    { $count ->
        [one] Canjearon { $count } serie por { $magic } de magia: la de { $name }, que valió { $best }.
       *[other] Canjearon { $count } series por { $magic } de magia. La mejor fue de { $name } y valió { $best }.
    }
wk_ui_no_trades = No se canjeó ninguna serie.
wk_ui_moved_city =
    { $count ->
        [one] La ciudad llena movió al Mago una vez.
       *[other] La ciudad llena movió al Mago { $count } veces.
    }
wk_ui_moved_stamp =
    { $count ->
        [one] Un sello movió al Mago una vez.
       *[other] Los sellos movieron al Mago { $count } veces.
    }
wk_ui_moved_card =
    { $count ->
        [one] Una carta movió al Mago una vez.
       *[other] Las cartas movieron al Mago { $count } veces.
    }
wk_ui_moved_back =
    { $count ->
        [one] El Mago retrocedió una vez.
       *[other] El Mago retrocedió { $count } veces.
    }
wk_ui_never_moved = El Mago no se movió ni una vez.
wk_ui_play_again = Otra partida
wk_ui_harder = Más difícil: { $level }
wk_ui_easier = Más fácil: { $level }
wk_ui_steps_to_spare =
    { $count ->
        [one] { $count } paso de margen
       *[other] { $count } pasos de margen
    }
wk_ui_no_win = sin victoria
wk_ui_picture_key = 📗 un capítulo, 🎈 el Mago avanza

## Setting up

wk_ui_difficulty = Dificultad
wk_ui_difficulty_about = Dificultad: cuánto camino le falta al Mago
# It follows "el nivel", as a level's name does.
wk_ui_custom_level = personalizado
wk_ui_steps =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
wk_ui_extra_magic = +{ $magic } magia
wk_ui_house_rules = Reglas de la casa
wk_ui_wizard_start = El Mago empieza en
wk_ui_wizard_start_space = la casilla { $number }
wk_ui_head_start = El equipo empieza con
wk_ui_head_start_magic = { $magic } de magia
wk_ui_last_resort = La ciudad es el último recurso
wk_ui_last_resort_about = Solo puedes enviar una carta allí si ninguna encaja en tu tablero.
wk_ui_silly_caution = Un bot Alocado juega al azar y hará perder al equipo.
wk_ui_claim = «¡Llegamos a Oz!»
wk_ui_ladder = Una estrella por nivel superado
wk_ui_players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

## The lesson

wk_ui_lesson_play = Terminen el cuento en equipo antes de que llegue el Mago. Toca «Clases de Magia», abajo, y luego tu serie de esa carta.
wk_ui_lesson_trade = Cuatro de estas dan 2 de magia, y 1 más por ser de tu color. Toca la serie para canjearla.
wk_ui_lesson_chapter = ¡Ya hay magia para un capítulo! Toca el cuento.
wk_ui_lesson_bonus = Cada capítulo trae un premio. Elige el que amplía una serie con cartas del descarte.
wk_ui_lesson_grow = Toca tu serie «Noche de Baile».
wk_ui_lesson_city = Nadie colecciona «Pareja Perfecta». Envíala a la Ciudad Esmeralda. ¡Cuando se juntan tres allí, sale una carta del Mago!
wk_ui_lesson_pass = Ahora la misma mano pasa a Glinda, que roba una carta y juega dos.
wk_ui_lesson_faces = La carita de una carta indica quién la colecciona. Las series grandes dan más, y tú puedes canjear las de Glinda.
wk_ui_lesson_stamp = Falta un capítulo. Canjea series para pagarlo, pero ¡ojo!: una serie con sello morado hace avanzar al Mago.

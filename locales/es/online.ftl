### The waiting room, invitations, and an iPhone's Home Screen.

## The waiting room

waiting_heading = ¡A la mesa!
waiting_connection_lost = Se perdió la conexión. Reintentando…
waiting_table_full = La mesa está llena
waiting_stay_to_watch = Quédate aquí para mirar cuando empiece.
waiting_players_so_far =
    { $count ->
        [one] { $count } persona por ahora
       *[other] { $count } personas por ahora
    }
waiting_nobody_yet = Aún no hay nadie
waiting_seats_to_fill =
    { $count ->
        [one] { $count } asiento por ocupar
       *[other] { $count } asientos por ocupar
    }
waiting_every_seat_taken = No quedan asientos libres
waiting_first_starts = Quien entre primero dará comienzo a la partida.
waiting_starter_away = Esperando a { $name }. Si se fue, otra persona podrá empezar dentro de un minuto.
waiting_more_needed =
    { $count ->
        [one] Falta { $count } persona más, o un bot.
       *[other] Faltan { $count } personas más, o bots.
    }
waiting_who_starts = { $name } dará comienzo a la partida cuando no falte nadie.
waiting_from_record = Esta mesa continúa a partir de un registro guardado.
waiting_play_here = Jugar en esta pantalla
waiting_seat_another = Añadir a alguien en este dispositivo
waiting_invite_phones = Invitar a otros teléfonos
waiting_be_board = Usar esta pantalla de tablero
waiting_read_rules = Leer las reglas mientras tanto
waiting_rules_title = Cómo se juega

## Taking a seat

join_invited = ¡Te invitan a jugar!
join_your_name = Tu nombre
join_your_character = Tu personaje
join_take_seat = Tomar asiento
join_save = Guardar
join_character_taken = Alguien eligió ese personaje justo antes que tú, así que tienes otro. Puedes cambiarlo.
join_link_dead = Ese enlace ya no funciona. Quien creó la mesa puede hacer uno nuevo.
join_seat_link_dead = El enlace de tu asiento ya no funciona. Quien creó la mesa puede hacer uno nuevo.
join_seat_lost_take_another = Ese asiento ya no es tuyo. Puedes ocupar cualquiera que esté libre.
join_seat_lost_watch = Ese asiento ya no es tuyo. Puedes quedarte a mirar.

## A seat in the list

waiting_seat_empty = Asiento libre
waiting_seat_open = Esperando a alguien
waiting_seat_here = En este dispositivo
waiting_seat_ready = Ya está aquí
waiting_seat_away = Sin conexión
waiting_seat_add_name = Pon tu nombre
waiting_seat_change = Cambiar
waiting_seat_change_named = Cambiar los datos de { $name }
waiting_seat_remove = Quitar
waiting_seat_remove_named = Quitar a { $name }
waiting_seat_remove_question = ¿Quitar a { $name }?
waiting_seat_remove_outcome = Su asiento quedará libre para cualquiera que tenga el enlace, incluida esa persona.
waiting_seat_remove_no = Que se quede
waiting_seat_remove_yes = Liberar el asiento
waiting_seat_title = Tu asiento
waiting_seat_give_up = Dejar este asiento
waiting_add_bot = Añadir un bot
waiting_which_bot = ¿Qué bot?

## Cards and options

waiting_options_title = Cartas y opciones
waiting_options_pace = Velocidad de los bots
waiting_options_hints = Pistas
waiting_options_done = Listo
this_game_label = Esta partida:
this_game_no_hints = Sin pistas
this_game_edition = «{ $name }»
this_game_untitled = «Sin título»

## Starting

waiting_everyone_here = Ya no falta nadie
waiting_ritual_tap = Esa persona juega primero, y con su toque empieza la partida.
waiting_ritual_pick = { $ritual } Esa persona juega primero.
waiting_ritual_claim = { $name }: { $claim }
waiting_start = Empezar
waiting_start_with =
    { $count ->
        [one] Empezar con { $count } jugador
       *[other] Empezar con { $count } jugadores
    }
waiting_start_too_late = ¡Alguien se te adelantó!

## Inviting

invite_scan = Escanea para entrar
invite_others = Invita a los demás
invite_table_link = El enlace de la mesa
invite_qr_code = Un código QR del enlace
invite_too_long = Este enlace es demasiado largo para un código QR. Cópialo y envíalo.
invite_copy = Copiar el enlace
invite_copied = Enlace copiado.
invite_selected = El enlace está seleccionado, listo para copiar.
invite_share = Compartir
invite_no_relay = No responde ningún servidor puente, así que por ahora no pueden entrar otros dispositivos. Reintentando…
invite_one_device = Jugar en un solo dispositivo
invite_let_phones_join = Admitir teléfonos
invite_opens_network = Así abres la mesa a la red de tu casa. Hasta entonces, el enlace solo funciona en esta computadora.
invite_no_network = El enlace solo funciona en esta computadora. Para usar teléfonos, conéctate a una red e inicia el programa con { $command }.
invite_other_address = ¿Los teléfonos no se conectan? Prueba otra dirección

## An icon on an iPhone's Home Screen

home_screen_tab = Pantalla de inicio · storytable
home_screen_heading = En tu pantalla de inicio
home_screen_step_copy = El icono empieza vacío, así que llévate tus partidas. La copia incluye tus asientos: no se la envíes a nadie.
home_screen_copy = Copiar mis cosas
home_screen_copied = Copiadas
home_screen_not_copied = Este navegador no dejó copiarlas.
# An iPhone's button differs between Spain and Latin America, so both are given.
home_screen_step_add = Toca { $share }, que puede estar dentro de { $more }, y luego { $add } (o «Agregar a Inicio»).
home_screen_apple_share = Compartir
home_screen_apple_add = Añadir a pantalla de inicio
home_screen_step_bring = Abre el icono nuevo. Debajo de los juegos, toca { $bring } y pega lo que copiaste.
home_screen_step_offline = Déjalo abierto, con conexión, hasta que diga que los dos juegos ya funcionan sin ella.
home_screen_bring = Trae tus cosas
home_screen_apart = Este icono no comparte las partidas, las ediciones ni los ajustes del navegador.
home_screen_step_browser = En el navegador, abre storytable y toca { $link } y luego { $copy }.
home_screen_link = Ponlo en tu pantalla de inicio
home_screen_step_paste = Mantén el dedo en este cuadro y elige { $paste }.
home_screen_apple_paste = Pegar
home_screen_arrived = Tus cosas ya están aquí. A partir de ahora, juega desde este icono.
home_screen_wrong_text = Eso no es lo que copió storytable. Vuelve a copiar tus cosas en el navegador y pégalas aquí.
home_screen_no_room = El almacenamiento de este icono está desactivado o lleno, así que no se pudieron guardar tus partidas.
home_screen_back = Volver a los juegos

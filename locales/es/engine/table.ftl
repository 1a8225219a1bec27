### What the engine says in any game.

told_turn =
    { PERSON($who) ->
        [you] Te toca.
       *[other] Le toca a { $who }.
    }
forecast_loses = Con esto se pierde la partida.

## Notices

notice_took_seat = { $name } se sentó a la mesa.
notice_took_seat_as = { $name } se sentó a jugar como { $character }.
notice_will_play = { $name } jugará como { $character }.
notice_renamed = { $before } ahora se llama { $after }.
notice_seat_open = El asiento de { $name } vuelve a estar libre.
notice_bot_seated = Un bot jugará como { $name }.
notice_bot_stands_in = Un bot juega por { $name }, que puede recuperar su asiento cuando quiera.
notice_back = { $name } volvió y ya no necesita al bot.
notice_new_link = Quien creó la mesa hizo un enlace nuevo para { $name }. El anterior ya no funciona.
notice_begun = ¡A jugar! Empieza { $name }.
notice_resumed = La partida sigue desde donde termina su registro.
notice_next_game = Ya empezó la siguiente partida.
notice_faster = Ahora los bots juegan más rápido.
notice_slower = Ahora los bots juegan más despacio.
notice_moves_lost = Se perdieron las últimas jugadas y la mesa volvió atrás. Sigan desde aquí.

## Refusals at a table

refused_no_table = Esa mesa no existe. Revisa el enlace.
refused_wrong_token = Esa clave no es de ningún asiento de esta mesa.
refused_not_host = Eso solo puede hacerlo quien creó la mesa.
refused_no_hints = En esta mesa las pistas están desactivadas.
refused_hint_out_of_turn = Ahora no hay pista, porque no te toca.
refused_no_seat = Ese asiento no existe en esta mesa.
refused_stale = La mesa ya avanzó: va por la versión { $current }, no por la { $sent }.
refused_secret_record = El registro revelaría cartas ocultas, así que estará disponible al terminar la partida.
refused_undo = No tienes ninguna jugada que deshacer. Cuando interviene la suerte u otra persona, ya no hay vuelta atrás.
refused_emotes = ¡Cuántas reacciones! Espera un momento.
refused_damaged = La partida guardada de esta mesa está dañada: no se puede reproducir la versión { $version }
refused_unreadable = Este navegador no deja que la página lea su almacenamiento, así que no se pueden abrir las partidas anteriores.
refused_waiting_for = La mesa está esperando a { $name }.
refused_full = La mesa está llena.
refused_begun = La partida ya empezó.
refused_not_begun = La partida aún no ha empezado.
refused_over = La partida ya terminó.
refused_illegal = Ahora no puedes hacer la jugada { $notation }.
refused_move_limit = Esta mesa llegó al límite de { $moves } jugadas.
refused_change_limit = Esta mesa ya no admite más cambios.
refused_early_rematch = La siguiente partida podrá empezar cuando termine esta.
refused_stand_in = Un bot podrá jugar por { $name } cuando lleve un minuto fuera, o dos haciendo esperar a la mesa.
refused_slow_stand_in = Un bot podrá jugar por { $name } cuando lleve días haciendo esperar a la mesa.
refused_connected = { $name } tiene conexión y no necesita un enlace nuevo.
refused_too_many = Ese juego es para { $most } jugadores como máximo, y ustedes son { $count }.
refused_seat_taken = Ese asiento está ocupado: es de { $name }.
refused_bot_playing = Ya hay un bot jugando por { $name }.
refused_no_stand_in = No hay ningún bot jugando por { $name }.
refused_no_link = Solo tienen enlace los asientos ocupados por una persona.
refused_character_taken = Alguien ya eligió a { $character }. Elige otro personaje.
refused_open_seats = Todavía nadie juega como { $names }. Espera un poco o deja que jueguen bots.
refused_settled = Las cartas y las opciones de esta mesa ya no se pueden cambiar.
refused_invalid = No se pudo usar el archivo o la solicitud. El detalle está en inglés: { $cause }

## Refusals by a server

refused_busy = El servidor está muy ocupado. Inténtalo de nuevo en un momento.
refused_interrupted = El servidor no pudo terminar esa solicitud.
refused_database = La base de datos no está disponible o su disco está lleno, así que eso quedó sin confirmar. Inténtalo de nuevo en un momento.
refused_requests = Hay demasiadas solicitudes desde tu dirección. Espera un momento.
refused_passphrases = Demasiadas contraseñas incorrectas. Inténtalo de nuevo en cinco minutos.
refused_sockets = Hay demasiadas mesas abiertas desde tu dirección. Cierra algunas.
refused_slow_request = La solicitud tardó demasiado en llegar.
refused_large_request = La solicitud supera el límite de 4 MB.
refused_foreign_page = Una página de otro sitio no puede hacer eso aquí. Si es la página del propio servidor detrás de un proxy, inicia el servidor con --public-url.
refused_address_set = Este servidor se inició con una dirección fija. Inícialo con --lan para que puedan entrar teléfonos.
refused_cannot_listen = El servidor no pudo abrirse a la red: { $cause }.

## The coach

coach_only_move = Es la única jugada posible.
coach_no_way = Ya no veo ninguna forma de ganar.
coach_leave_it = Deja que lo haga { $name }: { $label }
coach_answered = { $label }, en respuesta a «{ $question }»
coach_chose = { $name } eligió: { $label }
coach_team = El equipo
    .the = el equipo
coach_team_won = El equipo ganó.
coach_team_lost = El equipo perdió.
coach_won = { $name } ganó.
coach_lost = { $name } perdió.
coach_ticket_found = { $name } terminó con un { $percent }% de probabilidad de encontrar un Boleto Dorado. El resto era cosa de suerte, y ganó.
coach_ticket_missed = { $name } terminó con un { $percent }% de probabilidad de encontrar un Boleto Dorado. El resto era cosa de suerte, y no la tuvo.
coach_try_best = ¡Sí! Esa es la jugada del entrenador.
coach_try_good = ¡Sí! Es tan buena como la del entrenador.
coach_try_same = Esa es la misma jugada de la partida.
coach_try_better = Mejor que en la partida, pero hay otra aún mejor.
coach_try_no_better = Esa no mejora la jugada de la partida.

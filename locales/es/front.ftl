### The front page.

## The language

language_name = Español
language_label = Idioma
browser_too_old = Este navegador es demasiado antiguo para storytable. Hace falta Safari 15, Chrome 87, Firefox 110 o algo más reciente. Actualiza el navegador o abre esta dirección en otro dispositivo.
words_unfetched = No se pudieron descargar los textos de este idioma. Revisa tu conexión e inténtalo de nuevo.

## On any page

front_loading = Poniendo la mesa…
front_close = Cerrar
front_back_to_games = Volver a los juegos
front_error_heading = Eso no funcionó
front_error_general = Algo salió mal. Inténtalo de nuevo.
front_no_such_page = Esa página no existe.
front_no_such_game = Ese juego no existe.
front_part_will_load = No se pudo descargar una parte de storytable. Se cargará sola cuando haya conexión.
front_part_needs_reload = No se pudo descargar una parte de storytable. Recarga la página cuando haya conexión.

## The connection

front_unreachable = No se puede conectar con la mesa. Revisa tu conexión y que storytable siga en marcha.
front_unreachable_retrying = No se puede conectar con la mesa. Reintentando…
front_no_websockets = El servidor responde, pero algo en el camino bloquea su conexión en tiempo real (un WebSocket). Puede ser un proxy delante del servidor, o esta red. Prueba con otra red o avisa a quien administra el servidor.
front_server_answered = El servidor respondió con el código { $status }.
front_file_too_large = Ese archivo supera el límite de 4 MB.
front_rematch_false_link = Este dispositivo entró en la siguiente partida con un enlace que no era de quien creó la mesa.
front_rematch_quicker = Alguien se adelantó y eligió este juego.

## A server's passphrase

front_passphrase_needed = Para eso hace falta la contraseña de este servidor. La tiene quien lo administra.
front_passphrase_question = ¿Cuál es la contraseña?
front_passphrase_wrong = Esa no es la contraseña de este servidor.
front_passphrase_about = La tiene quien administra este servidor. Este dispositivo la recordará.
front_passphrase = Contraseña
front_passphrase_send = Seguir

## When the browser will not store something

front_unsaved_changes = El almacenamiento de este navegador está desactivado o lleno, así que tus últimos cambios se perderán al cerrar la página. Con «Guardar en un archivo», en «Partidas anteriores», conservas los resultados y las ediciones.
front_unsaved_result = El almacenamiento de este navegador está desactivado o lleno, así que el resultado de esta partida se perderá al cerrar la página.
front_unsaved_move = El almacenamiento de este navegador está desactivado o lleno, así que una jugada a medias se perderá al cerrar la página.
front_unsaved_other = El almacenamiento de este navegador está desactivado o lleno, así que ese cambio se perderá al cerrar la página.
front_unsaved_seat = El almacenamiento de este navegador está desactivado o lleno, así que tu asiento se guarda en la dirección de esta página. No la compartas.

## The front page

front_past_games = Partidas anteriores
front_to_home_screen = Ponlo en tu pantalla de inicio
front_from_browser = Trae tus cosas del navegador
front_unofficial = Un proyecto no oficial hecho por fans, sin el respaldo de las editoriales de los juegos.

## The games' boxes

front_gt_kicker = Willy Wonka y el
front_gt_name = Boleto Dorado
front_gt_pitch = Recorre la ciudad juntando barras de chocolate, ábrelas todas ¡y a ver si sale oro!
front_gt_rivals = Rivales
front_gt_secret_hands = Mano secreta
front_wicked_one_team = En equipo
front_wicked_open_cards = Mano visible
front_players = 2–{ $most } jugadores
front_wicked_kicker = Un cuento de Oz
front_wicked_pitch = Compartan una mano de cartas, reúnan series y terminen el cuento antes que el Mago.
front_play = Jugar
front_play_together = Jugar en grupo
front_teach_me = Enséñame
front_puzzles = Acertijos
front_todays_deal = Reto de hoy
front_daily_aim =
    { $kind ->
        [practice] Práctica: supera { $par }
        [earlier] Reto: supera { $par }
       *[today] Hoy: supera { $par }
    }
front_daily_done = Hoy: jugado
front_set_up = Preparar una mesa
front_more_of = Más de { $game }
front_be_the_board = Usar esta pantalla de tablero
front_rules = Reglas
front_your_box = Tu caja: { $edition }
front_own_the_box = ¿Tienes la caja? Añade sus cartas

## What Play will deal

front_deal_first =
    { $count ->
        [one] con { $count } bot Normal
       *[other] con { $count } bots Normales
    }
front_deal_as =
    { PERSON($who) ->
        [you] Tú como { $character }
       *[other] { $who } como { $character }
    }
front_deal_guests = { $count } por invitación
front_deal_silly =
    { $count ->
        [one] { $count } bot Alocado
       *[other] { $count } bots Alocados
    }
front_deal_casual =
    { $count ->
        [one] { $count } bot Normal
       *[other] { $count } bots Normales
    }
front_deal_strong =
    { $count ->
        [one] { $count } bot Fuerte
       *[other] { $count } bots Fuertes
    }
front_deal_expert =
    { $count ->
        [one] { $count } bot Experto
       *[other] { $count } bots Expertos
    }
front_deal_over_days = Varios días
front_deal_no_hints = Sin pistas
front_deal_edition = «{ $edition }»
front_gt_side_b = Cara B
front_gt_some_side_b =
    { $count ->
        [one] { $count } lugar en cara B
       *[other] { $count } lugares en cara B
    }
front_gt_head_start =
    { $count ->
        [one] { $character } +{ $count } barra
       *[other] { $character } +{ $count } barras
    }
front_gt_tickets =
    { $count ->
        [one] { $count } boleto
       *[other] { $count } boletos
    }
front_gt_restless = Wonka inquieto
front_wicked_cosy = Paseo
front_wicked_steps =
    { $count ->
        [one] Mago a { $count } paso
       *[other] Mago a { $count } pasos
    }
front_wicked_head_start = +{ $count } magia
front_wicked_last_resort = Ciudad como último recurso

## Editions

front_edition_untitled = Sin título
front_edition_even = Equilibrada
front_edition_even_full = Equilibrada (regla de la casa)
front_edition_gone = Esa edición ya no está en este navegador. Elige otras cartas para jugar.
front_edition_needs_passphrase = Para usar «{ $edition }» hace falta la contraseña de este servidor.
front_edition_faulty = Hay que corregir algo en «{ $edition }» antes de jugar.

## Unfinished games

front_unfinished = Tus partidas sin terminar
front_title_your_turn = Te toca ({ $count })
front_line_carry_on =
    { $kind ->
        [lesson] Sigue con tu lección de { $game }
        [today] Sigue con el reto de hoy de { $game }
        [earlier] Sigue con un reto anterior de { $game }
       *[game] Sigue jugando a { $game }
    }
front_line_ended =
    { $kind ->
        [lesson] Mira cómo terminó tu lección de { $game }
        [today] Mira cómo terminó el reto de hoy de { $game }
        [earlier] Mira cómo terminó un reto anterior de { $game }
       *[game] Mira cómo terminó { $game }
    }
front_line_your_turn = Te toca en { $game }
front_line_turn_in = Le toca a { $name } en { $game }
front_line_again = Los demás están jugando otra vez a { $game }
front_line_gone = Esta partida de { $game } ya no existe
front_line_not_kept = Ya no está guardada
front_line_unreachable = Sin conexión por ahora
front_line_ready = Todo listo para empezar
front_line_turn = Le toca a { $name }
front_line_so_far =
    { $count ->
        [one] { $count } persona por ahora
       *[other] { $count } personas por ahora
    }
front_line_to_fill =
    { $count ->
        [one] { $count } asiento por ocupar
       *[other] { $count } asientos por ocupar
    }
front_more_games = { $count } más
front_put_away = Quitar esta partida de { $game }
front_put_away_question = ¿Quitar esta partida?
front_put_away_no = Dejarla
front_put_away_yes = Quitarla
front_put_away_about = La partida de { $game } desaparecerá de esta página. Solo se podrá abrir con su enlace.
front_put_away_about_details = La partida de { $game } ({ $details }) desaparecerá de esta página. Solo se podrá abrir con su enlace.

## The site with no server

front_site_saving = Guardando los dos juegos para cuando no haya conexión…
front_site_kept = Los dos juegos ya funcionan sin conexión.
front_site_kept_in_browser = Los dos juegos ya funcionan sin conexión en este navegador.
front_site_failed = Los juegos aún necesitan conexión: no se pudieron guardar. Reintentando…
front_site_full = Los juegos necesitan conexión: este dispositivo no tiene espacio para guardarlos.
front_site_unable = Los juegos necesitan conexión: este navegador no puede guardarlos.
front_site_one_sitting = Aquí se juega en una sola sesión. Para una partida de varios días hace falta un servidor.
front_site_get_server = Cómo tener uno
front_site_one_device = Este sitio es para un solo dispositivo.
front_site_phone_each = ¿Un teléfono por persona?
front_site_play_at = Juega en { $host }
front_site_fetching = Descargando los juegos…
front_site_unfetched = No se pudieron descargar los juegos. La primera vez necesitan conexión.
front_site_damaged = Los juegos no llegaron completos. Inténtalo de nuevo. Si sigue pasando, puede que este navegador sea demasiado antiguo.
front_site_cannot_run = Los juegos no funcionan aquí
front_site_no_webassembly = Este navegador no puede ejecutar los juegos, porque tiene WebAssembly desactivado o demasiado antiguo. El modo de aislamiento (o modo hermético) y algunos ajustes de seguridad lo desactivan. Permítelo para este sitio o usa otro navegador.
front_site_restarting = El motor del juego falló y se está reiniciando. No se perdió ninguna jugada.
front_site_stopped = El motor del juego se detuvo antes de poder hacerlo. No se perdió ninguna jugada.
front_site_no_relay = No responde ningún servidor puente, así que otros dispositivos no pueden conectarse a esta partida. Reintentando…
front_site_unsaved = Esta partida no se está guardando
front_site_storage_full = El almacenamiento de este navegador está lleno, así que las últimas jugadas se perderán al cerrar la página.
front_site_storage_blocked = Este navegador bloquea el almacenamiento, así que las últimas jugadas se perderán al cerrar la página.
front_site_how_to_keep = Para conservar la partida, guárdala como archivo. Con «Abrir un archivo», en «Partidas anteriores», podrás abrirla y seguir jugando.
front_site_save = Guardar como archivo
front_site_save_later = También puedes hacerlo más tarde, desde el menú.
front_site_play_on = Continuar

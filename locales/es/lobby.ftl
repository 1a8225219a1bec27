### Setting up a table, past games and files.

## Shared

lobby_page_title = { $page } · storytable
lobby_back = Atrás
lobby_copied = Copiado. Ya puedes pegarlo en un mensaje.
lobby_how_to_play = Cómo se juega
lobby_the_rules = Las reglas

## Bots

lobby_bot_silly = Alocado
lobby_bot_casual = Normal
lobby_bot_strong = Fuerte
lobby_bot_expert = Experto
lobby_bot_silly_about = Juega al azar
lobby_bot_casual_about = Ideal para jugar en familia
lobby_bot_strong_about = Planea sus jugadas
lobby_bot_expert_about = Piensa a fondo
lobby_bot_at_seat =
    { $level ->
        [random] Bot Alocado
        [casual] Bot Normal
        [strong] Bot Fuerte
        [expert] Bot Experto
       *[other] Un bot
    }
lobby_bot_standing_in = Un bot juega en su lugar
lobby_pace = Velocidad de los bots
lobby_pace_leisurely = Lenta
lobby_pace_steady = Media
lobby_pace_brisk = Rápida

## Setting up a table

lobby_who_is_playing = ¿Quién juega?
lobby_who_plays = Quién juega como { $character }
lobby_seat_here = Aquí
lobby_seat_here_note = en persona
lobby_seat_invite = Invitar
lobby_seat_invite_note = por enlace
lobby_seat_bot = Bot
lobby_seat_nobody = Nadie
lobby_how_well = Nivel de { $character }
lobby_your_name = Tu nombre (opcional)
lobby_name_of = Nombre de quien juega como { $character }
lobby_how_shall_we_play = ¿Cómo jugamos?
lobby_over_days = Partida de varios días
lobby_over_days_note = Juega cuando puedas. No hay prisas ni se reemplaza a nadie.
lobby_hints = Pistas
lobby_hints_for = Pistas para { $name }
lobby_tips = Primeros consejos
lobby_open_table = Abrir la mesa
lobby_start_with = Empezar con { $count } jugadores
lobby_choose_players = Elige de { $fewest } a { $most } jugadores
lobby_takes_players = Este juego admite de { $fewest } a { $most } jugadores.
lobby_who_starts = ¿Quién empieza?
lobby_claim = { $name }: { $claim }

## Editions

lobby_cards = Cartas
lobby_choose_cards = Elige las cartas
lobby_usual_cards = Las cartas de siempre
lobby_your_box = { $edition } (tu caja)
lobby_edit_cards = Editar las cartas
lobby_even_about = El dinero inicial no es el del juego impreso. Lo eligió el laboratorio para equilibrar a los personajes.

## Past games

lobby_which_game = Juego
lobby_you = Tú
lobby_games_played =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
lobby_wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
lobby_best = récord: { $score }
lobby_beaten = Superado
lobby_try_next = Prueba ahora: { $row }, { $column }
lobby_won_at = Victoria en el nivel { $level }
lobby_lost_at = Derrota en el nivel { $level }
lobby_others_won =
    { $count ->
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
lobby_you_won = Ganaste
lobby_you_and_others_won = { $names } ganaron
lobby_finished_game = Una partida terminada
lobby_score = { $name }: { $score }
lobby_finished_by_bot = la terminó un bot
lobby_daily_par = reto diario, marca: { $par }
lobby_daily_hints = con pistas
lobby_daily_bot = con un bot de suplente
lobby_daily_practice = práctica
lobby_daily_deals = Retos diarios
lobby_daily_practise = Repetirlo para practicar
lobby_earlier_month = Mes anterior
lobby_later_month = Mes siguiente
lobby_part_of_game = parte de una partida
lobby_review = Repaso
lobby_replay = Repetición
lobby_no_past_games = Termina una partida y aparecerá aquí.
lobby_show_earlier = Ver partidas más antiguas

## Files

lobby_files = Archivos
lobby_files_about = Todo esto se guarda solo en este dispositivo. Con un archivo puedes llevarlo a otro, junto con tus ediciones. Aquí también puedes abrir una partida guardada o una edición.
lobby_save_to_file = Guardar en un archivo
lobby_open_file = Abrir un archivo
lobby_edition_was_here = Esa edición ya estaba aquí.
lobby_lines_passed_over = Se omitieron algunas líneas del registro.
lobby_no_record = No hay ningún registro abierto. Elige uno en «Partidas anteriores».
lobby_file_unopened = No se pudo abrir { $file }.
lobby_file_too_large = Supera el límite de 10 MB.
lobby_file_badly_encoded = No es texto UTF-8. Si pasó por un editor de texto, guárdalo allí de nuevo como UTF-8.
lobby_file_not_text = No es texto UTF-8. Guárdalo de nuevo como UTF-8.
lobby_file_empty = Está vacío.
lobby_file_unknown = No es una partida guardada, ni una edición, ni se creó con «Guardar en un archivo».
lobby_file_changed = Está incompleto o ya no es igual al que se creó con «Guardar en un archivo».
lobby_file_later = Es de una versión más reciente de storytable.

## What opening a file did

lobby_import_added = Se añadió lo siguiente: { $things }.
lobby_import_updated = Se actualizó lo siguiente: { $things }.
lobby_import_no_room = El almacenamiento de este navegador está desactivado o lleno, así que no se pudo guardar lo siguiente: { $things }.
lobby_import_damaged = El archivo está dañado, así que hubo que dejar fuera { $things }.
lobby_import_nothing = Ese archivo no trae nada nuevo para este dispositivo.
lobby_import_replays =
    { $count ->
        [one] { $count } repetición
       *[other] { $count } repeticiones
    }
lobby_import_editions =
    { $count ->
        [one] { $count } edición
       *[other] { $count } ediciones
    }
lobby_import_puzzles =
    { $count ->
        [one] { $count } acertijo
       *[other] { $count } acertijos
    }
lobby_import_settings = algunos ajustes
lobby_import_daily = un reto diario empezado

## An edition that comes in a link

edition_in_play = Cartas en juego: «{ $name }»
edition_look = Guardar o compartir estas cartas
edition_usual_shown = Estas reglas muestran las cartas de siempre.
edition_about = Alguien ha escrito estas cartas, copiadas de su caja o inventadas.
edition_play = Jugar con ellas
edition_keep = Guardar como mi caja
edition_kept = Esta es tu caja. «Jugar» la usa.
edition_differences = En qué se diferencian de las nuestras
edition_no_differences = Ninguna carta es distinta de las nuestras.
edition_list = { $title } (diferencias: { $count })
edition_difference =
    { $kind ->
        [added] novedad
        [removed] no está
       *[changed] con cambios
    }
edition_ours = En las nuestras: { $text }
edition_share = Compartir estas cartas
edition_link = El enlace a estas cartas
edition_share_about = Las cartas van dentro del enlace, tal como están ahora. Si las cambias, envía otro.
edition_link_damaged = Este enlace a unas cartas se ha cortado o cambiado por el camino, o necesita un storytable más nuevo. Pide otra vez el enlace entero.

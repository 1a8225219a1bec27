### The table at which either game is played.

## The toolbar and the menu

table_log_and_menu = Historial y menú
table_rules_button = Reglas
table_undo_button = Deshacer
table_nothing_to_undo = No hay nada que deshacer. Cuando interviene la suerte u otra persona, ya no hay vuelta atrás.
table_no_move_yet = Todavía no hay nada que deshacer.
table_menu_title = Menú
table_back_to_games = Volver a los juegos
table_sound_switch = Sonido
table_music_switch = Música
table_music_volume = Volumen de la música
table_large_text = Letra grande
table_tips_switch = Primeros consejos
table_keys_help = Para ver algo de cerca, deja el dedo encima o haz clic derecho. Con teclado: las flechas recorren las opciones, Enter elige, Esc cancela y la tecla I muestra de cerca.
table_bots_pace = Velocidad de los bots
table_answer_for_me = Responder por mí
table_answers_secret = Nadie más ve estas respuestas.
table_answer_ask = Preguntar
table_answer_always = Siempre
table_answer_never = Nunca

## The seats

table_seats_title = En la mesa
table_seat_here = En este dispositivo
table_seat_connected = Con conexión
table_seat_not_connected = Sin conexión
table_seat_own_time = Juega a su ritmo
table_move_device = Otro dispositivo
table_move_device_of = Jugar como { $name } en otro dispositivo
table_new_link = Enlace nuevo
table_give_to_bot = Ceder a un bot
table_give_to_bot_of = { table_give_to_bot }: { $name }
table_take_back = Recuperar
table_take_back_of = { table_take_back }: { $name }
table_seat_link = El enlace del asiento
table_seat_link_warning = Quien tenga este enlace jugará en el asiento de { $name } y verá sus cartas.
table_old_link_dead = El enlace anterior ya no funciona.
table_let_seat_go = Ya se abrió allí: dejar de jugar aquí
table_invite_watchers = Invitar a mirar, o usar un televisor
table_spectators_link = El enlace para mirar
table_from_record = Esta mesa empezó a partir de un registro guardado.
table_relink_question = ¿Crear un enlace nuevo para { $name }?
table_relink_no = Dejar el anterior
table_relink_yes = Crear enlace nuevo
table_relink_effect = El enlace anterior dejará de funcionar en todos los dispositivos, y se avisará a toda la mesa.

## The rules

table_rules_title = Cómo se juega
table_rules_characters = Personajes
table_rulings_title = Nuestras aclaraciones
table_rulings_about = Las reglas publicadas no aclaran estos casos. Así se juegan en esta mesa.

## The log

table_log_label = Historial
table_log_title = Lo que ha pasado
table_log_contents = La partida hasta ahora
table_log_missed = Mientras no estabas
table_log_empty = Todavía no ha pasado nada.
table_open_log = Abrir el historial
table_open_log_spoken = Abrir el historial.
table_recap_title = Desde tu último turno
table_recap_folded = Desde tu último turno…
table_recap_more = { $count } más
table_announcements_label = Avisos

## Cards, places and players on the table

table_closer_look = De cerca
table_playing_as = Juega como { $character }
table_mark_stand_in = un bot juega en su lugar
table_mark_not_connected = sin conexión
table_spot_walk = Ir
table_spot_played = Se jugó
table_spot_better = Mejor
table_spot_hinted = La elección del entrenador
table_spot_suggested = Sugerencia de { $name }
table_point_at_card = Déjenme esta
table_point_at_spot = Señalar para los demás
table_follow_guide = Todavía no: en esta jugada, sigue la guía.
table_move_overtaken = Alguien jugó justo antes que tú. Vuelve a mirar.

## The prompt

table_prompt_label = Qué hacer
table_tab_your_move = ● Te toca · { $game }
table_picked_of = { $picked } de { $most }
table_picked_of_up_to = { $picked } de hasta { $most }
table_actions_left =
    { $left ->
        [one]
            { $total ->
                [one] Queda { $left } de { $total } acción
               *[other] Queda { $left } de { $total } acciones
            }
       *[other]
            { $total ->
                [one] Quedan { $left } de { $total } acción
               *[other] Quedan { $left } de { $total } acciones
            }
    }
table_others_last_call = Último aviso: los demás aún pueden canjear una serie
table_answered_always = { $question } Tu respuesta es «{ table_answer_always }».
table_answered_never = { $question } Tu respuesta es «{ table_answer_never }».
table_hint_button = Pista
table_see_my_cards = Ver mis cartas
table_amount_fewer = Menos
table_amount_more = Más
table_confirm_move = Confirmar
table_confirm_anyway = Sí, hacerlo
table_cancel_move = Cancelar
table_go_ahead = No, adelante
table_show_result = Ver el resultado

## Notices

table_connection_lost = Se perdió la conexión. Reintentando…
table_player_not_connected = { $name } no tiene conexión.
table_bot_playing_for =
    { PERSON($who) ->
        [you] Un bot juega por ti.
       *[other] Un bot juega por { $who }.
    }
table_take_seat_back = Recuperar el asiento
table_player_slow = { $name } lleva un rato sin jugar.
table_player_away = { $name } lleva un rato fuera.
table_let_bot_play = Que juegue un bot
table_notice_ok = Bien
table_only_watching = En esta partida solo estás mirando.
table_nudge_question = ¿Avisar a { $name }?
table_nudge_button = Enviar «Te toca»
table_nudge_text = ¡{ $name }, te toca en { $game }!
table_move_undone = { $name } deshizo una jugada.
table_rematch_moving = ¡Otra partida! Todo el mundo pasa a la mesa nueva…
table_still_trying = Seguimos intentándolo…
table_play_on_one_device = Jugar en un solo dispositivo

## Passing a shared device

table_pass_label = Pasa el dispositivo a { $name }
table_pass_title = Pásaselo a { $name }
table_no_peeking = ¡Que nadie más mire!
table_uncover_button = Soy { $name }: ver mis cartas

## Emotes

table_emotes_label = Reacciones
table_emote_cheer = ¡Hurra!
table_emote_laugh = ¡Ja, ja!
table_emote_wow = ¡Guau!
table_emote_oops = ¡Uy!
table_emote_think = Mmm…
table_emote_thanks = ¡Gracias!

## After the game

table_result_label = El resultado
table_after_game = Después de la partida
table_result_table = Mesa
table_result_review = Repaso
table_result_games = Juegos
table_rematch_other_level = Alguien ya había empezado la siguiente partida y eligió el nivel { $level }.
table_play_next = Ahora, { $game }
table_who_sits_out = ¿Quién descansa esta vez?
table_too_many_players =
    { $most ->
        [one] { $game } es para { $most } jugador como máximo. Quien descanse puede mirar.
       *[other] { $game } es para { $most } jugadores como máximo. Quien descanse puede mirar.
    }
table_daily_short = Por debajo de la marca: { $score }, frente a { $aim } del bot Fuerte.
table_daily_level = Marca igualada: { $score }, frente a { $aim } del bot Fuerte.
table_daily_better = Marca superada: { $score }, frente a { $aim } del bot Fuerte.
table_daily_share = Compartir
table_daily_text = Reto diario de storytable, { $date }. { $game }. { $result }
table_daily_hints = Con pistas.
table_daily_bot = Con un bot de suplente.
table_daily_practice = Es de práctica: solo cuenta el primer intento.
table_daily_about = En este reto, el bot Fuerte terminó con { $score }.
table_daily_counts = Este intento cuenta, y las pistas quedan anotadas.
table_daily_streak =
    { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
table_star_won = ¡Nueva estrella: { $row }, { $column }!
table_star_next = Próxima estrella: { $row }, { $column }.
table_star_whose = Para { $names }.

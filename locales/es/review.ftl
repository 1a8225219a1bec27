### A game's replay and review.

## A replay

replay_title = Repetición
replay_slider = Jugada
replay_back = Retroceder una jugada
replay_forward = Avanzar una jugada
replay_play = Reproducir
replay_pause = Pausa
replay_download = Descargar el registro
replay_record = Registro
replay_move_number = Jugada { $number }
replay_more_events = Y { $count } más…
replay_played = Se jugó: { $move }
replay_coming_up = A continuación: { $move }
replay_better = Mejor:
replay_link_damaged = El registro de este enlace está dañado. Comprueba que se copió el enlace completo.
replay_link_too_large = El registro de este enlace supera el límite de 4 MB.

## Playing on

replay_play_on = Seguir
replay_play_on_from = Seguir desde la jugada { $number }
replay_fresh_luck = A partir de aquí, las cartas y los dados vuelven a salir al azar.
replay_next_game = La siguiente partida
replay_others_again = Los demás están jugando otra vez.
replay_join_them = Unirme

## The review

review_open = Repaso
review_title = Así fue la partida
review_working = El entrenador está repasando la partida…
review_whose_game = De quién es el repaso
review_proud = Una jugada para presumir
review_worth_another_try = Merecen otro intento
review_nothing_to_try = Nada que reintentar
review_much_the_same = El entrenador habría jugado casi igual.
review_try_move = Reintentar la jugada { $number }
review_sound_choices = Decisiones tan buenas como las del entrenador, según lo que podía ver { FORM($name, "the") }: { $sound } de { $choices }.

## Trying a move again

review_try_again = Otro intento
review_find_better = Busca una jugada mejor.
review_in_the_game = En la partida: { $move }
review_show_me = Ver solución
review_cancel = Cancelar

## The charts

review_charts = Los gráficos
review_chance =
    { $game ->
        [wicked] Probabilidad de ganar
       *[golden-ticket] Probabilidad de un Boleto Dorado
    }
review_chance_told =
    { $game ->
        [wicked] { $name }: la probabilidad de ganar era del { $from } al principio y del { $to } al final.
       *[golden-ticket] { $name }: la probabilidad de un Boleto Dorado era del { $from } al principio y del { $to } al final.
    }
review_dotted = con puntos: los demás
review_axis_start = inicio
review_axis_end = jugada { $number }
review_turning_points = Momentos clave
review_turning_point =
    { $cause ->
        [choice] Una decisión: { $from } → { $to }
        [rivals] Un error rival: { $from } → { $to }
       *[luck] Suerte: { $from } → { $to }
    }
review_skill_and_luck = Destreza y suerte
review_own_choices = Decisiones propias
review_rivals_mistakes = Errores de rivales
review_luck = Suerte
review_unit =
    { $game ->
        [wicked] En casillas del Mago, frente a lo que lograría el entrenador con una suerte normal.
       *[golden-ticket] En barras, frente a lo que lograría el entrenador con una suerte normal.
    }

### Reading aloud.

speech_button = Leer en voz alta
speech_switch = Lectura automática
speech_switch_note = Preguntas, consejos y el cuento, pero nunca una carta secreta.
speech_board_switch = Narrar la partida
speech_needs_touch = Toca la pantalla o pulsa una tecla para oír la partida.
speech_turned_on = Voy a leer para ti.
speech_snatched = { $name } te quitó algo de la mano.
speech_refused = Ahí no. Prueba con algo que brille.
speech_money =
    { $count ->
        [one] { $count } dólar
       *[other] { $count } dólares
    }
speech_plus = más
speech_minus = menos
speech_times = por { $count }

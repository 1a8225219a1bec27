### Reading aloud.

speech_button = Ler em voz alta
speech_switch = Leitura automática
speech_switch_note = Perguntas, ajudas e a história, mas nunca uma carta secreta.
speech_board_switch = Narrar a partida
speech_needs_touch = Toque na tela ou aperte uma tecla para ouvir a partida.
speech_turned_on = Vou ler para você.
speech_snatched = { $name } fisgou algo da sua mão.
speech_refused = Aí não. Tente algo que esteja brilhando.
speech_money =
    { $count ->
        [0] { $count } dólares
        [one] { $count } dólar
       *[other] { $count } dólares
    }
speech_plus = mais
speech_minus = menos
speech_times = vezes { $count }

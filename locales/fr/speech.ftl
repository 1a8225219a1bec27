### Reading aloud.

speech_button = Lire à voix haute
speech_switch = Lecture automatique
speech_switch_note = Les questions, les astuces et l’histoire, mais jamais une carte secrète.
speech_board_switch = Raconter la partie
speech_needs_touch = Touche l’écran ou appuie sur une touche pour entendre la partie.
speech_turned_on = Je vais lire pour toi.
speech_snatched = { $name } a piqué quelque chose dans ta main.
speech_refused = Pas ici. Essaie quelque chose qui brille.
speech_money =
    { $count ->
        [one] { $count } dollar
       *[other] { $count } dollars
    }
speech_plus = plus
speech_minus = moins
speech_times = fois { $count }

### Reading aloud.

speech_button = Vorlesen
speech_switch = Von selbst vorlesen
speech_switch_note = Fragen, Hilfen und die Geschichte, aber nie eine geheime Karte.
speech_board_switch = Die Partie erzählen
speech_needs_touch = Tippe auf den Bildschirm oder drück eine Taste, um die Partie zu hören.
speech_turned_on = Ich lese dir vor.
speech_snatched = { $name } hat dir etwas aus der Hand weggeschnappt.
speech_refused = Das geht nicht. Probier etwas, das leuchtet.
speech_money =
    { $count ->
        [one] ein Dollar
       *[other] { $count } Dollar
    }
speech_plus = plus
speech_minus = minus
speech_times = { $count }-mal

### The site with no server.

## A guest who cannot reach the table

site_table_full = Mehr Geräte passen nicht an diesen Tisch. Wir warten, bis eins geht …
site_no_relay = Kein Vermittlungsserver antwortet, darum finden sich die Handys nicht. Prüfe deine Verbindung.
site_waiting_for_inviter = Wir warten auf das Gerät, das dich eingeladen hat. Es muss an sein und das Spiel zeigen.
site_waiting_for_host = Wir warten auf das Gerät von { $name }. Es muss an sein und das Spiel zeigen.
site_waiting_for_board = Wir warten auf den Bildschirm mit dem Spielplan. Er muss an sein und das Spiel zeigen.
site_cannot_send = Das lässt sich nicht an das Gerät mit dem Tisch senden. Prüfe den Link.
site_invitation_damaged = Diese Einladung ist unvollständig oder wurde verändert. Lass dir den Link noch einmal geben oder scanne den Code.
site_invitation_other_version = Diese Einladung stammt von einer anderen Version der Website. Wenn die Seite nicht gleich neu lädt, bitte um eine neue Einladung.
site_too_many = Das ist viel auf einmal. Warte kurz.

## The page on running the storytable program

site_phone_each = Alle am eigenen Handy
site_for_phone_each = Auf dieser Website teilen sich alle ein Gerät. Damit alle am eigenen Handy spielen können, muss auf einem Computer im Haus das kostenlose Programm storytable laufen.
site_for_over_days = Hier läuft eine Partie nur, solange die Seite der Spielleitung offen ist. Für eine Partie über mehrere Tage muss auf einem Computer im Haus das kostenlose Programm storytable laufen.
site_step_download = Lade storytable auf diesen Computer herunter und entpacke es.
site_step_get = Besorge storytable für diesen Computer. Wer dich hergeschickt hat, weiß, wo es das gibt.
site_step_start = Starte es. Es öffnet eine Seite wie diese hier.
site_step_invite = Bereite einen Tisch vor, wähle „Einladen“ und dann „Handys zulassen“.
site_step_scan = Jedes Handy in deinem WLAN scannt den Code.
site_far_away = Für Familie in der Ferne läuft dasselbe Programm auf einem Server. Eine Anleitung dazu liegt bei.
site_licences = Lizenzen

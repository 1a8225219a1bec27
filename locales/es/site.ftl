### The site with no server.

## A guest who cannot reach the table

site_table_full = Esta mesa ya no admite más dispositivos. Esperando a que salga alguno…
site_no_relay = No responde ningún servidor puente, así que los teléfonos no pueden conectarse entre sí. Revisa tu conexión.
site_waiting_for_inviter = Esperando al dispositivo que te invitó. Debe tener la pantalla encendida y el juego abierto.
site_waiting_for_host = Esperando al dispositivo de { $name }. Debe tener la pantalla encendida y el juego abierto.
site_waiting_for_board = Esperando al tablero. Debe tener la pantalla encendida y el juego abierto.
site_cannot_send = Eso no se puede enviar al dispositivo que tiene la mesa. Revisa el enlace.
site_invitation_damaged = Esta invitación está incompleta o modificada. Pide el enlace otra vez o escanea el código.
site_invitation_other_version = Esta invitación es de otra versión del sitio. Si la página no se recarga pronto, pide una nueva.
site_too_many = Son muchas cosas a la vez. Espera un momento.

## The page on running the storytable program

site_phone_each = Un teléfono por persona
site_for_phone_each = En este sitio todo el mundo comparte un dispositivo. Para jugar con un teléfono por persona, hay que abrir el programa gratuito storytable en una computadora de la casa.
site_for_over_days = Aquí una partida solo sigue mientras quien creó la mesa tiene la página abierta. Para una de varios días, hay que abrir el programa gratuito storytable en una computadora de la casa.
site_step_download = Descarga storytable en esa computadora y descomprímelo.
site_step_get = Consigue storytable para esa computadora. Quien te envió aquí puede decirte dónde.
site_step_start = Inícialo. Se abrirá una página como la de este sitio.
site_step_invite = Prepara una mesa, elige «Invitar» y luego «Admitir teléfonos».
site_step_scan = Escaneen el código con cada teléfono conectado al wifi de la casa.
site_far_away = Para la familia que vive lejos, el mismo programa funciona en un servidor. Incluye una guía para instalarlo.
site_licences = Licencias

### The site with no server.

## A guest who cannot reach the table

site_table_full = Cette table ne peut pas accueillir plus d’appareils. On attend que l’un d’eux s’en aille…
site_no_relay = Aucun relais ne répond : les téléphones ne peuvent pas communiquer. Vérifie ta connexion.
site_waiting_for_inviter = On attend l’appareil qui a envoyé l’invitation. Son écran doit être allumé, avec le jeu ouvert.
site_waiting_for_host =
    { INITIAL($name) ->
        [vowel] On attend l’appareil d’{ $name }. Son écran doit être allumé, avec le jeu ouvert.
       *[other] On attend l’appareil de { $name }. Son écran doit être allumé, avec le jeu ouvert.
    }
site_waiting_for_board = On attend le plateau. Son écran doit être allumé, avec le jeu ouvert.
site_cannot_send = Impossible d’envoyer cela à l’appareil qui héberge la table. Vérifie le lien.
site_invitation_damaged = Cette invitation a été coupée ou modifiée. Redemande le lien, ou scanne le code.
site_invitation_other_version = Cette invitation vient d’une autre version du site. Si cette page ne se recharge pas bientôt, demande une nouvelle invitation.
site_too_many = Ça fait beaucoup d’un coup. Attends un instant.

## The page on running the storytable program

site_phone_each = Un téléphone par personne
site_for_phone_each = Sur ce site, tout le monde partage le même appareil. Pour avoir un téléphone par personne, il faut lancer le programme gratuit storytable sur un ordinateur de la maison.
site_for_over_days = Ici, une partie ne continue que si la page de son hôte reste ouverte. Pour jouer sur plusieurs jours, il faut lancer le programme gratuit storytable sur un ordinateur de la maison.
site_step_download = Télécharge storytable sur cet ordinateur, et décompresse-le.
site_step_get = Procure-toi storytable pour cet ordinateur. La personne qui t’a donné cette adresse saura te dire où.
site_step_start = Lance-le. Il ouvre une page qui ressemble à ce site.
site_step_invite = Prépare une table, choisis « Inviter », puis « Ouvrir aux téléphones ».
site_step_scan = Chaque téléphone connecté à ton Wi-Fi scanne le code.
site_far_away = Pour la famille qui habite loin, le même programme peut tourner sur un serveur. Il est fourni avec un guide d’hébergement.
site_licences = Licences

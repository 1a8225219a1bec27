### The site with no server, where one device holds the game and the others reach it through a relay.

## A guest who cannot reach the table

site_table_full = This table has all the devices that it can take. Waiting for one to leave…
# A relay is a server that passes messages between the phones.
site_no_relay = No relay answers, so the phones cannot reach each other. Check your connection.
site_waiting_for_inviter = Waiting for the device that invited you. It must be awake, with the game open.
site_waiting_for_host = Waiting for { $name }’s device. It must be awake, with the game open.
# The board is a television or tablet that shows the game.
site_waiting_for_board = Waiting for the board. It must be awake, with the game open.
site_cannot_send = That cannot be sent to the device that has the table. Check the link.
site_invitation_damaged = This invitation has been cut short or changed. Ask for the link again, or scan the code.
site_invitation_other_version = This invitation is from another version of the site. If this page does not reload soon, ask for a new one.
site_too_many = That is a lot at once. Wait a moment.

## The page on running the storytable program

# Its heading, where the site cannot link phones. Where it can, the heading is lobby_over_days.
site_phone_each = A phone each
site_for_phone_each = On this site everyone shares one device. For a phone each, one computer in the house runs the free storytable program.
site_for_over_days = Here a game goes on only while its host’s page is open. For one over days, one computer in the house runs the free storytable program.
site_step_download = Download storytable on that computer, and unpack it.
site_step_get = Get storytable for that computer. Whoever sent you here can say where from.
site_step_start = Start it. It opens a page like this site’s.
# The quoted words are buttons: lobby_seat_invite, and one in the waiting room.
site_step_invite = Set up a table, choose “Invite”, and then “Let phones join”.
site_step_scan = Each phone on your Wi-Fi scans the code.
site_far_away = For family far away, the same program runs on a server. It comes with a guide to hosting.
site_licences = Licences

### Reading aloud, with the device's own voice, for a child who cannot read yet.
### Numbers: $count

## On the screen

# The name of a button with a picture of a loudspeaker.
speech_button = Read aloud
# A switch in the menu of a player's device, and the line under it.
speech_switch = Read aloud by itself
speech_switch_note = Questions, tips and the story, but never a secret card.
# The same switch on the board, which is the screen that everyone watches.
speech_board_switch = Narrate the game
# On the board. A browser stays silent until someone has touched the page.
speech_needs_touch = Tap the screen or press a key to hear the game.

## Only heard, and never shown. Write words, with no symbols or abbreviations.

# As either switch is turned on, so that the volume can be set.
speech_turned_on = I will read to you.
# In place of "{ $name } snatched your Golden Egg". The whole room hears it, so it must not say which card.
speech_snatched = { $name } snatched from your hand.
# In place of the reason for a refused tap, where that would tell the room which card is being tried.
speech_refused = Not that one. Try one that is lit.

## How symbols are said. These take their place in the middle of a sentence.

# "$3" or "3 $".
speech_money =
    { $count ->
        [one] { $count } dollar
       *[other] { $count } dollars
    }
# The sign in "+2 bars" or "+$3".
speech_plus = plus
# The sign in "−2 bars" or "−$3".
speech_minus = minus
# "×2" or "2×", wherever this language puts that beside a card's name, as in "Fudge Mallow ×2".
speech_times = times { $count }

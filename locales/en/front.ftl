### The front page, and whatever its code can show. It is fetched before all else, so nothing more belongs here.

## The language

# In the language itself.
language_name = English
language_label = Language
browser_too_old = This browser is too old for storytable. It needs Safari 15, Chrome 87 or Firefox 110, or anything newer. Update the browser, or open this address on another device.
words_unfetched = The words for this language could not be fetched. Check your connection, and try again.

app-name = Dvaoka
menu = Menu
skip-to-content = Skip to the content
player-who = Who is playing?
player-is = { $name } is playing. Switch player
to-first-screen = To the first screen
not-found-title = There is no such page
not-found-text = The link may be mistyped or cut short.
guest-title = You are a guest here
guest-text = This is your friend’s computer. Open the link that they sent to get to your game.

close = Close
cancel = Cancel
try-again = Try again
loading = Loading…
still-trying = No answer yet. Still trying…

error-title = Something went wrong
error-unexpected = This page met an unexpected error. Your games are safe.
error-unreachable = Dvaoka is not answering. Check that it is still running and that you are connected.
error-timeout = No answer came in time. Check your connection, then see whether it went through.
error-status = The server answered with error { $status }. Try again in a moment.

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

engine-loading = Downloading the lessons and your opponent. This happens only once…
engine-busy = One moment…
engine-missing = Dvaoka has not been downloaded in full. Connect to the internet and try again.
engine-unsupported = This browser cannot run Dvaoka. Update it, or turn WebAssembly on.
engine-stopped = Dvaoka was stopped in the middle of this. See whether it went through.
engine-restarted = Dvaoka was stopped, and has started again. Nothing is lost.
copy-offline = No server: your work is kept on this device for now.
copy-sent = Connected again. What you did offline is on the server.
copy-parted = Connected again. This had also changed on the server, so both versions are kept.
copy-refused = Something that you did offline stays only on this device. Settings says why.
sections = Sections
home-nav = Today
rank-nav = Rank
rank =
    { $number } { $kind ->
        [d] dan
        [p] dan pro
       *[k] kyu
    }
classes-nav = Classes
class-have-code = I have a class code
class-bar = Your class: { $name }
homework-back = Homework: { $title }
homework-dismiss = Hide the homework
club-nav = Club
menu-main = Main

var t=`black = Black
white = White
blue = Blue
red = Red
pass = pass
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
rules-basic = Basic
rules-chinese = Chinese
rules-japanese = Japanese
rules-korean = Korean
rules-aga = American (AGA)
rules-new-zealand = New Zealand
rules-tromp-taylor = Tromp–Taylor
result-points =
    { $winner ->
        [black] Black wins
        [blue] Blue wins
        [red] Red wins
       *[white] White wins
    } by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
result-resignation =
    { $winner ->
        [black] Black wins: White resigned.
        [blue] Blue wins: Red resigned.
        [red] Red wins: Blue resigned.
       *[white] White wins: Black resigned.
    }
result-time =
    { $winner ->
        [black] Black wins: White ran out of time.
        [blue] Blue wins: Red ran out of time.
        [red] Red wins: Blue ran out of time.
       *[white] White wins: Black ran out of time.
    }
result-captures =
    { $winner ->
        [black] Black wins by capturing first.
        [blue] Blue wins by reaching the target first.
        [red] Red wins by reaching the target first.
       *[white] White wins by capturing first.
    }
result-more-captures =
    Both passed, and { $winner ->
        [black] Black
       *[white] White
    } wins, having captured more stones.
result-draw = The game is a draw.
result-void = No result: the same position came up three times.
count-komi = Komi
character-hedgehog = Hedgehog
character-hare = Hare
character-squirrel = Squirrel
character-frog = Frog
character-beaver = Beaver
character-stork = Stork
character-badger = Badger
character-fox = Fox
character-lynx = Lynx
character-wolf = Wolf
character-bear = Bear
character-bison = Bison
character-owl = Owl
board-captured =
    { $count ->
        [one] { $count } stone is captured: { $points }.
       *[other] { $count } stones are captured: { $points }.
    }
board-atari =
    { $color ->
        [black] The black
       *[white] The white
    } { $count ->
        [1] stone on { $at }
       *[other] group at { $at }
    } is in atari: it has one liberty left.
rank-fitting =
    { $count ->
        [0] { $opponent }
       *[other]
            { $color ->
                [black] { $opponent }, with { $count } handicap stones for you
               *[white] { $opponent }, with { $count } handicap stones from you
            }
    }
character-won = Thank you for the game! Shall we look at it together, or play again?
game-against-computer = Computer, level { $level }
game-at-one-screen = Two at one screen
game-by-message = A game by message
game-with-friend = A game with a friend
game-board = Board
game-rules = Rules
game-handicap = Handicap
game-handicap-stones =
    { $count ->
        [0] None
        [1] Black just moves first
       *[other] { $count } stones
    }
game-capture-go = Capture Go
game-capture-goal =
    { $count ->
        [1] The first to capture a stone wins.
       *[other] The first to capture { $count } stones wins.
    }
game-capture-passes = If both pass, whoever has captured more wins.
game-dots = Dots
game-dots-start = Start
game-dots-cross = A cross
game-dots-empty = An empty field
game-dots-end = The end
game-dots-goal =
    { $count ->
        [0] Whoever has captured more when play ends wins.
        [1] The first to capture a dot wins.
       *[other] The first to capture { $count } dots wins.
    }
game-clock = Clock
game-minutes = { $count } min
game-seconds = { $count } s
game-timing-none = None
game-timing-absolute = { $main } for the whole game
game-timing-fischer = { $main }, plus { $increment } a move
game-timing-byoyomi = { $main }, then byo-yomi: { $count } × { $period }
game-timing-canadian =
    { $main }, then { $period } for { $count ->
        [1] each move
       *[other] every { $count } moves
    }
game-waiting = Waiting for your friend
game-counting = Counting
game-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
game-timing-each = { $period } for each move
records-too-large = The file is larger than the limit of { $limit } MiB.
records-ogs-unreachable = OGS did not answer. Check the connection, or download the game’s SGF there and open that.
records-ogs-missing = OGS has no such game.
records-ogs-private = OGS does not give this game out: it is private, or is still being played.
records-ogs-failed = OGS gave an answer that Dvaoka cannot use (status { $status }). Try again later.
records-ogs-busy = OGS asks for fewer requests. Try again in a few minutes.
records-ogs-link = This link leads to no game. One that does looks like online-go.com/game/12345.
records-ogs-no-player = OGS has no player called { $name }. Capital letters matter.
club-bar = Looking for an opponent…
dots-card = Played Dots at school?
dots-card-text = Start from the game that you know.
dots-rules = The rules of Dots
dots-bridge = From Dots to Go
games-nav = Games
games-continue = Continue your game
games-standing =
    { $color ->
        [black] Move { $number }, Black to play
        [blue] Move { $number }, Blue to play
        [red] Move { $number }, Red to play
       *[white] Move { $number }, White to play
    }
games-color =
    { $phase ->
        [finished] You played
       *[other] You play
    } { $color ->
        [black] Black
        [blue] Blue
        [red] Red
       *[white] White
    }
home-title = Learn and play Go
home-lead = Black and white stones, a handful of rules, and enough depth for a lifetime.
home-play = Play a game
home-picture = A small Go board. The white group in its corner has two eyes.
home-placement = I already play
learn-nav = Learn
learn-title = The Go course
learn-card = From your first stone to your first game in fifteen minutes.
learn-start = Learn to play
learn-continue = Continue: { $title }
learn-to-problems = Solve problems
learn-lessons-done = Lessons done: { $done } of { $count }
library-title = Library
new-nav = Play
new-card-friend = Play a friend
new-card-friend-text = Send a link in any messenger.
offline-state-saving = Saving for offline use…
offline-state-ready = Ready to work offline
offline-state-failed = Dvaoka is not saved for offline use yet. Check your connection and the free space on this device.
offline-state-impossible = Dvaoka cannot be saved for offline use here. That needs an https:// address, and an ordinary window of a browser.
offline-update-ready = A new version is saved, and starts the next time you open Dvaoka.
offline-update-held = Dvaoka is open in another tab or window too. Close that one, then update.
offline-apply = Update now
offline-install = Add to the home screen
offline-install-short = Install
offline-how-android = On Android, open the browser’s menu and choose “Add to Home screen” or “Install”.
offline-how-iphone = On an iPhone or iPad, tap “Share”, then “Add to Home Screen”. Do it before you play: there the app keeps its games apart from Safari’s.
offline-how-messenger = If this page opened inside a messenger, first open it in your browser.
problems-title = Problems
problems-card = From a capture in one to life and death. The difficulty follows you.
problems-due =
    { $count ->
        [one] { $count } problem is waiting for another try.
       *[other] { $count } problems are waiting for another try.
    }
reference-nav = Rules
reference-rules = The rules of Go
reference-rules-lead = All on one page, in five minutes. And a glossary with pictures.
settings-title = Settings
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
`;export{t as default};

var t=`
black = Black
white = White
blue = Blue
red = Red
pass = pass
record-untitled = Untitled record
record-collection = Collection of games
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


illegal-occupied = There is already a stone on { $at }.
illegal-suicide =
    { $count ->
        [1] A stone on { $at } would have no liberty and captures nothing, so it cannot go there.
       *[other] After { $at } your { $count } stones ({ $stones }) would have no liberty, and the move captures nothing.
    }
illegal-ko = This is ko: taking back on { $at } at once would repeat the position, so play elsewhere first.
illegal-superko =
    { $repeats ->
        [0] A stone on { $at } would bring back the starting position, and these rules forbid repeating one.
       *[other] A stone on { $at } would bring back the position after move { $repeats }, and these rules forbid repeating one.
    }
illegal-taken = There is already a dot on { $at }.
illegal-in-base = { $at } is inside a base, and so is out of play.
illegal-off-board = { $at } is not on this board.
illegal-not-your-turn = It is not your turn.
illegal-not-playing = Play has stopped, so no move can be made now.
illegal-handicap-pass = Place the remaining handicap stones first.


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


count-stones = Stones
count-territory = Territory
count-prisoners = Prisoners
count-komi = Komi
count-compensation = For the handicap
count-total = Total
count-neutral =
    { $count ->
        [one] { $count } neutral point counts for no one.
       *[other] { $count } neutral points count for no one.
    }
count-no-stone = There is no stone on { $at }. Choose a stone to mark its group.
count-all-alive = Under these rules every stone left on the board is alive. Resume play to capture a group.
count-objection = The computer does not agree with how these stones are marked: { $stones }. Change the marks back, or play on and prove it.
count-not-now = That can be done only during the count, after two passes.

undo-nothing = There is no move to take back.
computer-name = Dvaoka, level { $level }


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

board-name =
    { $game ->
        [dots] Field for Dots, { $width } by { $height }
       *[go] Go board, { $width } by { $height }
    }
board-help =
    { $game ->
        [dots] Arrows or a name such as D4 choose a point. Enter puts a dot there, and ? tells about it.
       *[go] Arrows or a name such as D4 choose a point. Enter plays there, and ? tells about its group.
    }
board-mistyped = There is no point { $text } here.
board-confirm = Play { $at }

board-played =
    { $color ->
        [black] Black plays { $at }.
        [blue] Blue plays { $at }.
        [red] Red plays { $at }.
       *[white] White plays { $at }.
    }
board-passed =
    { $color ->
        [black] Black passes.
       *[white] White passes.
    }
board-captured =
    { $count ->
        [one] { $count } stone is captured: { $points }.
       *[other] { $count } stones are captured: { $points }.
    }
board-group =
    { $color ->
        [black] A black
       *[white] A white
    } { $count ->
        [1] stone on { $points }.
       *[other] group of { $count } stones: { $points }.
    }
board-liberties =
    { $count ->
        [0] It has no liberties.
        [one] It has { $count } liberty: { $points }.
       *[other] It has { $count } liberties: { $points }.
    }
board-atari =
    { $color ->
        [black] The black
       *[white] The white
    } { $count ->
        [1] stone on { $at }
       *[other] group at { $at }
    } is in atari: it has one liberty left.


board-point =
    { $color ->
        [black] black stone
        [blue] blue dot
        [red] red dot
        [white] white stone
       *[none] empty
    }
board-note-last = last move
board-note-dead = dead
board-note-unsure = may be dead or alive
board-note-territory =
    { $color ->
        [black] Black’s territory
       *[white] White’s territory
    }
board-note-neutral = neutral
board-note-liberty = liberty
board-note-highlighted = highlighted
board-note-candidate = suggested move
board-note-atari = in atari
board-note-mark =
    { $shape ->
        [circle] marked with a circle
        [triangle] marked with a triangle
        [square] marked with a square
        [cross] marked with a cross
        [eye] an eye
       *[dot] marked with a dot
    }


board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-held = Dots captured: by Blue { $black }, by Red { $white }.
board-note-captured = captured
board-note-ring = part of a ring
board-note-base =
    { $color ->
        [black] in Blue’s base
       *[white] in Red’s base
    }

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

game-to-play =
    { $color ->
        [black] Black to play
        [blue] Blue to play
        [red] Red to play
       *[white] White to play
    }
game-waiting = Waiting for your friend
game-counting = Counting
game-download = Download SGF
game-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
game-timing-each = { $period } for each move

records-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
records-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
records-search = Find by player, title or date
records-nothing-found = Nothing was found.
records-more = Show more
records-too-large = The file is larger than the limit of { $limit } MiB.
records-dots-winner =
    { $winner ->
        [blue] Blue won.
       *[red] Red won.
    }
records-choose-files = Choose files
records-choose-folder = Choose a folder
records-drop-many = Or drop SGF files, a folder or a zip archive here.
records-ogs-unreachable = OGS did not answer. Check the connection, or download the game’s SGF there and open that.
records-ogs-missing = OGS has no such game.
records-ogs-private = OGS does not give this game out: it is private, or is still being played.
records-ogs-failed = OGS gave an answer that Dvaoka cannot use (status { $status }). Try again later.
records-ogs-busy = OGS asks for fewer requests. Try again in a few minutes.
records-ogs-link = This link leads to no game. One that does looks like online-go.com/game/12345.
records-ogs-no-player = OGS has no player called { $name }. Capital letters matter.

device-title = Your data
device-alone = Your games and progress are only on this device. To keep a copy or move them, save your player to a file.
device-with-server = This device keeps a copy of your data. What you do offline goes to the server when you are connected again.
device-unsent = Not on the server yet: { $reason }
device-persisted = The browser will not clear it by itself.
device-not-persisted = The browser may clear it if the device runs short of room, or if you stay away for long.
device-persist = Ask the browser to keep it
device-persist-refused = The browser said no. It is likelier to agree once Dvaoka is on your home screen.

dots-card = Played Dots at school?
dots-card-text = Start from the game that you know.
dots-lead = The game from the back of an exercise book: surround the other side’s dots. Go is one step away from it.
dots-play = Play Dots
dots-rules = The rules of Dots
dots-rules-text = Rings, houses and grounding, in three minutes.
dots-bridge = From Dots to Go
dots-bridge-text = The same shapes in both games, side by side.


dots-first-move = Put a dot on any point where lines meet.
dots-ground = Ground
dots-ground-wins = You can ground now, and win.
dots-ground-confirm = Ground and end
dots-ground-text =
    { $count ->
        [0] All your free dots are joined to the edge, so you give up none.
        [1] You give up the ringed dot: it is not joined to the edge.
       *[other] You give up the { $count } ringed dots: they are not joined to the edge.
    }
dots-ground-score =
    { $lead ->
        [1] You would win, { $own } to { $other }.
        [0] It would be a draw, { $own } to { $other }.
       *[other] You would lose, { $own } to { $other }.
    }
dots-grounded =
    { $color ->
        [black] Blue
       *[white] Red
    } grounded{ $count ->
        [0] , and gave up nothing.
        [1] , and gave up the ringed dot, which is not joined to the edge.
       *[other] , and gave up the { $count } ringed dots, which are not joined to the edge.
    }

game-missing-title = There is no such game
game-missing-text = It may have been deleted, or the link may be cut short.
game-reconnecting = The connection is lost. Trying again; the game is safe.
game-watching = You are watching this game.
game-about = Terms and options


game-players = Players
game-you = You
game-level = Level { $level }
game-captures = Captured: { $count }
game-captures-of = Captured: { $count } of { $goal }
game-here = here
game-away = away
game-clock-periods =
    { $count ->
        [one] last period
       *[other] { $count } periods
    }
game-clock-moves =
    { $count ->
        [one] for { $count } move
       *[other] for { $count } moves
    }
game-clock-short =
    { $color ->
        [black] Black is almost out of time.
        [blue] Blue is almost out of time.
        [red] Red is almost out of time.
       *[white] White is almost out of time.
    }


game-your-move = Your move
game-their-move = Your opponent’s move
game-thinking = The computer is thinking…
game-place-handicap =
    { $count ->
        [one] Black places { $count } more handicap stone
       *[other] Black places { $count } more handicap stones
    }
game-first-move = Put a stone on any point where lines meet.
game-pass-ends = One more pass ends the game.
game-pass-white-last = Two passes in a row end the game, and White’s must come last.
game-liberties =
    { $count ->
        [one] Its group has { $count } liberty.
       *[other] Its group has { $count } liberties.
    }
game-pass = Pass
game-undo = Undo
game-resign = Resign
game-resign-title =
    { $color ->
        [black] Resign for Black?
        [blue] Resign for Blue?
        [red] Resign for Red?
        [white] Resign for White?
       *[own] Resign this game?
    }
game-resign-text =
    { $color ->
        [black] The game ends at once, and White wins.
        [blue] The game ends at once, and Red wins.
        [red] The game ends at once, and Blue wins.
       *[white] The game ends at once, and Black wins.
    }

game-moves = Moves: { $count }
game-past = After move { $number }
game-past-back = The move before
game-past-forward = The next move
game-past-leave = Back to the game


game-count-lead =
    { $color ->
        [black] Black leads
       *[white] White leads
    } by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
game-count-level = The score is level
game-count-mark = Tap a group to mark it dead, or alive again.
game-count-all-alive = Under these rules every stone on the board is alive. To remove one, play on and capture it.
game-count-unsure = The computer is not sure of the stones marked “?”. If you are not either, play on and see.
game-count-close =
    { $count ->
        [0] You can play on.
       *[other] You can resume play to close it.
    }
game-count-objected = The computer objects
game-count-objection =
    It does not agree with how the ringed { $count ->
        [1] stone is
       *[other] stones are
    } marked. Tap to change that back, or play on and settle it.
game-count-accept = Accept
game-count-resume = Resume play
game-count-you-accepted = You have accepted. Waiting for your opponent.
game-count-they-accepted = Your opponent has accepted this count.
game-count-walk = Count step by step
game-count-by-area = Count by area
game-count-by-territory = Count by territory

game-step = Step { $number } of { $total }
game-step-back = Back
game-step-next = Next
game-step-done = Done
game-step-dead =
    { $count ->
        [0] First the dead stones are lifted from the board. Here there are none.
        [1] First lift the dead stone: it could not escape capture.
       *[other] First lift the { $count } dead stones: they could not escape capture.
    }
game-step-stones = Each stone left on the board is one point.
game-step-territory =
    Each empty point that only one color surrounds is one point for that color{ $method ->
        [territory] , except in seki and where a stone must still be added.
       *[area] .
    }
game-step-prisoners = Each stone taken from the opponent, captured or dead, is one point. Stones on the board are not counted.
game-step-neutral =
    { $count ->
        [0] A point that touches both colors would count for no one. Here there are none.
        [1] Skip the neutral point: it is nobody’s territory.
       *[other] Skip the { $count } neutral points: they are nobody’s territory.
    }
game-step-compensation = These rules give White points for Black’s handicap stones.
game-step-komi =
    White adds the komi that was agreed for moving second: { $count ->
        [one] { $count } point.
       *[other] { $count } points.
    }
game-methods-agree = Every stone played either stays on the board, a point for its owner by area, or is taken, a point for the opponent by territory. The players take turns and play about as many stones, so the two counts nearly agree.
game-methods-differ =
    { $count ->
        [0] Here the lead is exactly the same.
        [1] Here the lead differs by 1 point.
       *[other] Here the lead differs by { $count } points: extra passes, handicap stones and seki widen the gap.
    }


game-over = The game is over
game-you-won = You won!
game-again = Play again


game-news-undone = The move is taken back.
game-news-move-stays = The move stays.
game-news-counting = Play has ended, and counting begins.
game-news-score = Dead stones: { $dead }. Black has { $black }, White has { $white }.
game-news-resumed = Play resumes.
game-news-here = Your opponent is here.
game-news-away = Your opponent has left the page.

game-send-label =
    { $phase ->
        [counting] Send your friend this link to agree on the count
        [finished] Send your friend this link to show the result
       *[playing] Send your friend this link. It is their move
    }
game-send = Send
game-send-answer = Paste their answer
game-paused = The teacher has paused the game.
game-clock-each = for the move

games-nav = Games
games-title = Your games
games-none = No games yet. Each one that you play is saved here, move by move.
games-unfinished = In progress
games-finished = Finished
games-older = Older games
games-latest = The latest
games-continue = Continue your game
games-standing =
    { $color ->
        [black] Move { $number }, Black to play
        [blue] Move { $number }, Blue to play
        [red] Move { $number }, Red to play
       *[white] Move { $number }, White to play
    }
games-delete = Delete
games-delete-title = Delete this game?
games-delete-text = It cannot be brought back.
games-delete-text-friend = You lose it and your seat for good, and an unfinished game counts as resigned. Your friend is told, and keeps their copy.
games-kind =
    { $game ->
        [dots] Dots
       *[go] Capture Go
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
learn-lead = The first chapter takes fifteen minutes and ends in a real game. You can skip any lesson, or come back to it.
learn-card = From your first stone to your first game in fifteen minutes.
learn-start = Learn to play
learn-continue = Continue: { $title }
learn-to-problems = Solve problems
learn-back = To the course
learn-why = Why? A short lesson
learn-lessons-done = Lessons done: { $done } of { $count }
learn-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
learn-steps-done = Steps done: { $done } of { $count }
learn-left-out =
    { $count ->
        [1] For the teacher: a lesson has a fault and is left out ({ $folders }).
       *[other] For the teacher: some lessons have faults and are left out ({ $folders }).
    }
learn-left-out-advice = Correct the files and reload this page.
learn-lesson-done = Done

learn-all = All lessons
learn-step-list = The lesson’s steps
learn-step = Step { $number }
learn-step-done = Step { $number }, done
learn-next = Next
learn-next-lesson = Next lesson
learn-finish = Finish
learn-practise = Problems on this
learn-pass = Pass
learn-play = Play the computer
learn-play-capture = Play Capture Go
learn-from = from { $rank }
learn-judged = Nothing can be proved here. Moves are judged by a strong network, which can be wrong.

library-title = Library
library-lead = Open a game record to step through it, try other moves and write notes.
library-open = Open a file
library-paste = Paste text
library-new = Empty board
library-played = My games
library-drop = Or drop a file here: SGF, GIB, NGF or UGF.
library-text = The text of a record, or a link to a game on OGS
library-go = Open
library-size = Board
library-size-other = Other
library-lines = Size
library-lines-hint = From 2 to 25 lines each way, such as 7 or 9x13.
library-drafts = Unsaved work
library-discard = Discard
library-discard-warning = The changes that you have not saved will be lost.
library-saved = Saved records
library-empty = The records that you save will be here.
library-delete = Delete
library-delete-warning = The record will be deleted from the library for good.
library-found = Games that match: { $count }

message-paste = Paste the link that your friend sent
message-open = Open the game
message-old = That link is an old one. This is how the game stands now.
message-own = That is your own link. Send it to your friend.

new-nav = Play
new-title = New game
new-form-title =
    { $game ->
        [dots] New game of Dots
       *[go]
            { $capture ->
                [0] New game
               *[other] Capture Go
            }
    }
new-board =
    { $game ->
        [dots] Field
       *[go] Board
    }
new-start = Start the game
new-invite = Get a link
new-more = More

new-card-friend = Play a friend
new-card-friend-text = Send a link in any messenger.

new-message = Play by message
new-message-hint = Each move makes a link to send in any messenger. You need not be online together.
new-opponent = Opponent
new-opponent-computer = Computer
new-opponent-local = Two at one screen
new-opponent-friend = Friend by link

new-color =
    { $game ->
        [dots] Your ink
       *[go] Your stones
    }
new-color-random = By lot

new-level = Level
new-level-hint =
    { $game ->
        [dots] 1 suits a child, and 3 reads fights ahead.
       *[go] 1 is for your very first games, and 10 is full strength.
    }

new-komi = Komi
new-komi-hint = Points that White gets for moving second. The players agree on them, usually from 2.5 to 7.5.
new-komi-hint-handicap = Points that White gets. With a handicap, players usually agree on 0.5, to rule out a draw.
new-komi-invalid = Komi is a whole or a half number, such as 6 or 5.5.
new-komi-less = One point less
new-komi-more = One point more

new-capture =
    { $count ->
        [0] Off
        [1] 1 stone
       *[other] { $count } stones
    }
new-capture-hint = A short game for beginners: capture first, and you win.
new-handicap-hint = The weaker player takes Black and starts with stones on the board.
new-free-handicap = Black chooses where they go
new-width = Lines across
new-height = Lines down

new-rules-basic = Stones and territory count. The simplest to learn.
new-rules-chinese = Stones and territory count, and no position may repeat.
new-rules-japanese = Territory and prisoners count, and nothing in seki.
new-rules-aga = Stones and territory count, and White passes last.
new-rules-new-zealand = Stones and territory count, and suicide of several stones is allowed.
new-rules-tromp-taylor = Every stone left on the board is alive, so capture the dead ones.

new-clock-type-none = No clock
new-clock-type-absolute = Absolute
new-clock-type-fischer = Fischer
new-clock-type-byoyomi = Byo-yomi
new-clock-type-canadian = Canadian
new-clock-hint-absolute = Each player has one allowance for the whole game.
new-clock-hint-fischer = Each move adds some time.
new-clock-hint-byoyomi = After the main time, a period is used up only if you think through all of it.
new-clock-hint-canadian = After the main time, each period must hold so many moves.
new-clock-main = Main time, min
new-clock-increment = Added a move, s
new-clock-period-seconds = Period, s
new-clock-period-minutes = Period, min
new-clock-periods = Periods
new-clock-stones = Moves

new-dots-goal =
    { $count ->
        [0] No target
       *[other] To { $count }
    }
new-character = Who plays you
new-strength = An exact rank or level

offline-title = Without the internet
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

open-title = Shared with Dvaoka
open-file = Open { $name }
open-text = Open the text
open-nothing = Nothing has arrived. Save the file on this device, then open it in the library.
open-lost = The file could not be received. Check the free space on this device, or open the file in the library.

player-link-title = Play on this device too
player-link-text = This link adds a player here, with their lessons, problems and games. Use it only on a device that you trust.
player-link-follow = Add the player

players-title = Players
players-lead = Each player has their own lessons, problems, games and reviews. A name is all it takes.
players-open = Players and devices
players-none = No one has played here yet. Just start the course, or add a player by name.
players-unnamed = No name
players-progress = Lessons done: { $lessons }. Problems solved: { $problems }.
players-current = Playing now
players-choose = Choose
players-add = Add a player
players-name-me = Give your name
players-name = Name
players-name-needed = Type a name.
players-save = Save
players-rename = Rename

players-export = Save to a file
players-import = Open a player’s file
players-imported = The file has been added.
players-whose-file = Whose file is this?
players-whose-text = What is in this text will be added to the player you choose. That cannot be undone.
players-whose-file-text = What is in { $file } will be added to the player you choose. That cannot be undone.
players-into-new = A new player

players-delete = Delete
players-delete-title = Delete the player “{ $name }”?
players-delete-text = Their lessons, problems, games and reviews will be deleted from all their devices. Friends keep the games played with them.

players-devices = Devices
players-devices-title = Devices: { $name }
players-device-this = This device
players-device-host = The computer that runs Dvaoka
players-device-added = Added on { $when }
players-device-remove = Remove
players-device-add = Add a device
players-link = Secret link
players-link-text = Scan the code or open the link on your other device. Keep it to yourself: it lets one device play as you, and works for a day.

problems-title = Problems
problems-card = From a capture in one to life and death. The difficulty follows you.
problems-lead = The difficulty follows you: now it is about { $kyu } kyu. Problems that you miss come back later.
problems-due =
    { $count ->
        [one] { $count } problem is waiting for another try.
       *[other] { $count } problems are waiting for another try.
    }
problems-start = Start solving
problems-print = Sheets to print
problems-solved = { $solved } of { $count } solved
problems-one = Problem
problems-rank = About { $kyu } kyu
problems-place = Problem { $number } of { $count }
problems-again = Another try
problems-next = Next problem
problems-lesson = The lesson on this
problems-all = All themes

run-title = Timed run
run-lead = Solve as many problems as you can in { $minutes } minutes. They get harder, and the third miss ends the run.
run-start = Start the run
run-again = Run again
run-score = Solved: { $solved } · Missed: { $missed } of { $most }
run-skip = Skip, as a miss
run-go-on = Go on
run-result = The run is over. Problems solved: { $count }.
run-best = Your best: { $count }.

sets-title = Your own books
sets-lead = Bring problems as SGF files, and solve them here with the answers hidden.
sets-new = A new set
sets-name = The set’s name
sets-name-taken = You have a set of this name, so the problems are added to it.
sets-untitled = My problems
sets-make = Make the set
sets-add = Add to the set
sets-reading = Reading the files…
sets-some-files = Some of the files
sets-count =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
sets-added =
    { $count ->
        [0] No problem was added.
        [one] { $count } problem was added.
       *[other] { $count } problems were added.
    }
sets-skipped = Left out: { $count }
sets-tile =
    { $state ->
        [solved] Problem { $number }, solved
        [missed] Problem { $number }, to try again
       *[new] Problem { $number }
    }
sets-all-problems = All problems of the set
sets-edit = Open on the study board
sets-delete = Delete the set
sets-delete-warning = Its problems are deleted from Dvaoka. Your own files stay where they are.
sets-save = Save as a problem
sets-save-lead = The position shown becomes a problem for the player to move. Dvaoka judges the answers by its own reading.
sets-which = Set
sets-saved = Saved in “{ $name }”.

worksheet-title = Sheets to print
worksheet-lead = Twelve problems on a sheet of A4, with the answers on a separate page.
worksheet-no-answer = The file gives no answer.
worksheet-theme = Theme
worksheet-sheet = Sheet
worksheet-print = Print
worksheet-name = Name:
worksheet-task = Black to play. { $task }
worksheet-problem = Problem { $number }
worksheet-answers = Answers: { $title }
worksheet-answer = The answer to problem { $number }: { $moves }
worksheet-or = or { $points }
worksheet-at = move { $move } at { $at }
worksheet-pass = move { $move } passes

reference-nav = Rules
reference-rules = The rules of Go
reference-rules-lead = All on one page, in five minutes. And a glossary with pictures.
reference-aim = The aim is to occupy and surround more of the board than your opponent does.
reference-glossary = Glossary
reference-print = Print
reference-try = Try it in a lesson
reference-search = Find a term
reference-nothing = The glossary has no such term.
reference-picture = A diagram. Black: { $black }. White: { $white }.
reference-no-stones = no stones
reference-also = Also called: { $names }.

settings-title = Settings
settings-look = Language and look
settings-language = Language
settings-theme = Theme
settings-theme-auto = As the system
settings-theme-light = Light
settings-theme-dark = Dark
settings-board = The board
settings-atari = Warn of atari
settings-atari-hint = Marks stones that have only one liberty left.
settings-liberties = Show liberties
settings-liberties-hint = Point at a group, or tap it, to see them.
settings-coordinates = Coordinates
settings-sound = The sound of stones
settings-confirm = Confirm each move
settings-confirm-hint = The first tap shows the stone, and the second plays it.
settings-confirm-auto = On dense boards
settings-confirm-always = Always
settings-confirm-never = Never
settings-network = Friends nearby
settings-licences = Licences of the libraries in this app

share-qr = The link as a QR code
share-copy = Copy
share-copied = Copied
share-copy-by-hand = The browser did not allow copying. The link is selected: copy it yourself.

share-network = Open to the local network
share-network-hint = Friends on the same Wi-Fi reach the games that you invite them to, and nothing else. It stays on until you turn it off.
share-network-none = This computer is on no network. Connect it to the same Wi-Fi as your friend.
share-only-here = Until you open it to the network, this link works only on this computer.
share-address = This computer’s address
share-address-hint = If the link does not open, try another address, and check that the firewall lets Dvaoka in.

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

tutor-hint = Hint
tutor-hint-more = Another hint
tutor-hint-near = Look at the ringed points: { $points }. One of them is right.
tutor-hint-answer = The right point is { $at }.
tutor-hint-pass = The right move is to pass.
tutor-replay = Show again
tutor-skip = Skip
tutor-turn =
    { $color ->
        [black] Black to play
        [blue] Blue to play
        [red] Red to play
       *[white] White to play
    }
tutor-go = Go
`;export{t as default};

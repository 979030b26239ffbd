var o=`record-untitled = Untitled record
record-collection = Collection of games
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
count-stones = Stones
count-territory = Territory
count-prisoners = Prisoners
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
rank-graph = The rank after each result, from { $from } to { $to }
hello-hedgehog = “I have only just learned too. Let us take it slowly.”
beaten-hedgehog = Oh, you rolled me up! Well done.
hello-hare = “I hop about, and sometimes forget to look.”
beaten-hare = You caught me! I never saw it coming.
hello-squirrel = “I collect stones like nuts. Mind yours!”
beaten-squirrel = You have gathered more than I have. Well played!
hello-frog = “Two eyes are enough to live. Look at mine.”
beaten-frog = What a leap you have made!
hello-beaver = “I build walls. Do yours have holes?”
beaten-beaver = Your walls held better than mine.
hello-stork = “From up here I can see the whole board.”
beaten-stork = You see far. It was a pleasure.
hello-badger = “I dig into a corner, and there I stay.”
beaten-badger = You dug deeper than I did.
hello-fox = “I might have a little trick for you.”
beaten-fox = Outfoxed! You should be proud.
hello-lynx = “I wait quietly for a weak group.”
beaten-lynx = You left me nothing to catch. Splendid!
hello-wolf = “My stones hunt together.”
beaten-wolf = A fine fight. The pack bows to you.
hello-bear = “I am in no hurry. Strength comes first.”
beaten-bear = You are stronger than a bear today.
hello-bison = “I stand firm, and I count.”
beaten-bison = Few can move me. You did.
hello-owl = “I read ahead as far as I can. Take your time.”
beaten-owl = I have nothing left to teach you. Thank you for the game.
game-to-play =
    { $color ->
        [black] Black to play
        [blue] Blue to play
        [red] Red to play
       *[white] White to play
    }
game-download = Download SGF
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
records-dots-winner =
    { $winner ->
        [blue] Blue won.
       *[red] Red won.
    }
records-choose-files = Choose files
records-choose-folder = Choose a folder
records-drop-many = Or drop SGF files, a folder or a zip archive here.
class-new = A new class
class-name = Name of the class
class-names = Pupils
class-names-hint = One name to a line. Names so far: { $count }.
class-open-csv = Open a CSV file
class-open-file = Open a file
class-create = Create the class
class-you-teach = You teach it
class-you-attend = Your class
class-archived = In the archive
class-reconnecting = No connection to the class. Trying again…
class-tab-door = Join
class-tab-board = Board
class-tab-games = Games
class-tab-homework = Homework
class-tab-progress = Progress
class-tab-pupils = Pupils
class-link = Link
class-print = Print
class-open = Let pupils in
class-open-hint = Connect this computer and the phones to one Wi-Fi network. It needs no internet. If the firewall asks, allow Dvaoka.
class-shut = Close the network
class-door-text = Scan the code with your camera, or open this address and type the number.
class-joined-count = Joined: { $count } of { $total }
class-renew = Change the code
class-enter-title = Join a class
class-code = Class code
class-code-hint = The eight digits on your teacher’s screen.
class-enter = Join
class-tap-name = Tap your name.
class-is-it-you = { $name }, is that you?
class-its-me = Yes, that’s me
class-requests = These names are asked for on another phone. Check the number on the child’s screen.
class-allow = Allow { $ticket }
class-allow-all = Allow all
class-refuse = Refuse
class-teach-title = Teach this class
class-teach-text = You will see its pupils and their work, and can lead its lessons.
class-teach = Become its teacher
class-waiting = You are in! This screen will change when the teacher shows a board or starts the games.
class-learn-meanwhile = Take a lesson meanwhile
class-your-game = To your game
class-pupil = Pupil
class-pupil-name = Name
class-joined = joined
class-not-joined = not joined yet
class-shares = shares a phone
class-edit = Change: { $name }
class-add-pupils = Add pupils
class-add = Add
class-release = Free the name
class-release-hint = If the wrong child took this name, free it. It leaves every phone, and the work stays.
class-archive-pupil-hint = The pupil takes no part, and their work is kept.
class-archive-hint = Nobody can enter a class that is in the archive. All its work is kept.
class-itself = The class
class-delete = Delete
class-delete-title = Delete “{ $name }”?
class-delete-pupil = Their progress, homework and games go too, also from their opponents’ lists. This cannot be undone.
class-delete-class = Every pupil goes too, with their progress, homework and games. This cannot be undone.
class-teachers = Teachers: { $count }
class-add-teacher = Add a teacher
class-add-teacher-hint = This link works once. Keep it off the projector.
class-drop-teachers = Remove the others
class-pick-lead = Choose a position, and every phone will show it.
class-pick-other = Another position
class-source = What to show
class-source-empty = Empty
class-source-lesson = Lesson
class-source-problem = Problem
class-source-record = Record
class-theme = Theme or set
class-step-first = To the start
class-step-back = Back
class-step-forward = Forward
class-step-last = To the end
class-turn = To move
class-hide = Take it off the phones
class-ask = Where would you play?
class-ask-class = Ask “Where would you play?”
class-answered = Your answer: { $at }
class-answer-count = Answers so far: { $count }
class-answers = The class chose: { $list }.
class-reveal = Show the answers
class-hand = Who plays on the board
class-hand-nobody = Only I do
class-you-hold = The board is yours. Play!
class-holder = At the board: { $name }
class-watch = The teacher’s board
class-game = Game
class-game-capture = Capture Go
class-game-go = Go
class-game-dots = Dots
class-size = Board
class-handicaps = Give the weaker a handicap
class-clock = Time for each, with 10 s a move
class-minutes =
    { $count ->
        [0] None
       *[other] { $count } min
    }
class-odd = The odd child plays
class-computer = Computer
class-teacher = Teacher
class-present = Present
class-pair = Pair them and start ({ $count })
class-round = Round { $number }
class-new-round = New round
class-pause = Pause all
class-go-on = Go on
class-change-pair = Change a pair
class-change-pair-hint = They start a new game, and so do their former partners.
class-opponent = Opponent
class-seat = Seat them
class-moves = Moves: { $count }
class-flag-away = Not connected: { $name }
class-flag-stuck = Long without a move: { $name }
class-flag-counting = Counting
class-take-back = Take a move back
class-settle = Settle the count
class-settle-hint = Tap a group to mark it dead or alive. As it stands: { $result }
class-resume = Play on
class-project = Show it large
class-review = Go over it with the class
class-set-task = Set homework
class-set = Set it
class-task-title = Title
class-due = Due date
class-due-by = due { $date }
class-none = None
class-another-lesson = Another lesson
class-difficulty = Difficulty
class-how-many = How many
class-own-set = Your own set
class-from = From number
class-problem = Problem { $number }
class-play-game = Game { $number }
class-done = Done
class-done-of = { $done } of { $parts }
class-all-done = All done. Your teacher can see it.
class-all-done-home = All done. Now hand it in.
class-missing-parts = Parts that this copy of Dvaoka does not have: { $count }. Ask your teacher about them.
class-mistakes = Mistakes, the commonest first
class-send-home = Send it home
class-app-address = Address of the app for phones
class-app-address-hint = The site from which your pupils installed Dvaoka. It works at home, with no need for this computer.
class-too-long-for-qr = This is too long for a QR code, so send the link.
class-hand-in = Hand it in
class-hand-in-hint = Send this link or the file to your teacher. Or open the link yourself when you are next in class.
class-save-file = Save as a file
class-take-result = Take a result
class-result-link = The link that the pupil sent
class-take = Take it
class-taken = Handed in: { $name }.
class-whose = The class has no “{ $name }”. Whose work is it?
class-whose-unnamed = This work has no name on it. Whose is it?
class-lessons = Lessons
class-rank = Rank
class-csv = Download CSV
class-print-pages = Print a page for each
class-guide-title = A first lesson
class-guide-lead = Forty-five minutes, one laptop and the children’s phones. You need not be a strong player.
class-guide-before-title = The day before
class-guide-before =
    Take the first chapter of the course yourself. It is fifteen minutes.
    Open “Classes”, name the class, and type the pupils’ names or open a CSV file of them.
    Try it with one phone in the classroom. Some school networks keep devices apart; any spare router will do instead, with no internet.
class-guide-door-title = 1. Let them in (5 minutes)
class-guide-door = On the “Join” tab press “Let pupils in”, and put the screen on the projector. Each child scans the code and taps their name.
class-guide-board-title = 2. Show a capture (10 minutes)
class-guide-board =
    On the “Board” tab choose the lesson on capturing, and a position. It appears on every phone.
    Ask “Where would you play?”, then show the answers. Hand the board to one child to play the move.
class-guide-games-title = 3. Play (25 minutes)
class-guide-games =
    On the “Games” tab choose Capture Go, where the first capture wins, and press the button. The phones go to their games. Each new round looks for new opponents.
    A marked board needs you. Open it to take a move back, settle a count, or go over it with the class.
class-guide-homework-title = 4. Set homework (5 minutes)
class-guide-homework =
    On the “Homework” tab choose a lesson and a few problems. On a school’s server the work reaches you by itself.
    With only a laptop, press “Send it home”. The link opens in the app for phones, and the child sends a link or a file back.
class-guide-trouble-title = If something goes wrong
class-guide-trouble =
    The laptop switched off: start Dvaoka again. The games come back, and the clocks stood still meanwhile.
    A child has another phone, or the laptop has another address: they scan the code again, and you allow the number on their screen.
    Somebody took the wrong name: free it on the “Pupils” tab.
class-guide-fair-title = Fair play
class-guide-fair = There is no chat, only a few set phrases. Dvaoka gives no hint, analysis or review during a game between people. It cannot stop another program, or another copy of itself, so that is a matter of trust.
class-hold-tournament = Hold a Go tournament on { $size }
class-open-tournament = The tournament
class-in-club = Pupils may be listed in the club
class-in-club-hint = Anybody on this server could then see their names and games, and challenge them.
club-needs-server = Meeting other players needs a shared server: open the address that your club gives you.
club-tab-play = Play
club-tab-watch = Watch
club-tab-table = Table
club-back = To the club
club-join-title = Play other people
club-join-text = Your rank in the club starts from the one that you have from practice. A handicap evens every game.
club-join = Join the club
club-save = Save
club-edit = Name and listing
club-name = Your name in the club
club-name-hint = Your opponents see it. A nickname will do.
club-listed = List me
club-listed-hint = Anybody here can then see your rank and your games, and challenge you. A quick match works either way.
club-pupil-hint = Pupils are not listed unless their teacher allows it. A quick match works all the same.
club-you-are-banned = The host has barred you from games in the club.
club-find = Find a game
club-pace-fast = 5 min + 10 s a move
club-pace-steady = 20 min + 30 s a move
club-pace-day = a day for each move
club-pace-three_days = 3 days for each move
club-rate = Rated game
club-rated = rated
club-unrated = unrated
club-handicap-hint = The handicap follows from your ranks.
club-quick = Quick match
club-post = Post a challenge
club-challenge = Challenge
club-challenged = You are challenged
club-accept = Accept
club-decline = Decline
club-open = Open challenges
club-open-none = There are none just now.
club-waiting = Waiting for an opponent
club-for-near = Somebody near your rank
club-for-anybody = Anybody
club-nobody = Nobody else is looking for a live game just now. Keep Dvaoka open, and your game will open by itself when somebody comes.
club-meanwhile = Keep Dvaoka open, and your game will open by itself. You can practise meanwhile.
club-slow-hint = You can leave. The offer stands for two weeks, and the clock starts when it is taken, so look in every day.
club-practise = Solve problems
club-computer = Play the computer
club-your-games = Your games
club-games = Games
club-your-turn = Your turn
club-counting = Counting
club-moves = Moves: { $count }
club-annulled = Annulled by the host
club-hidden = Hidden player
club-watch-none = No listed players are playing just now.
club-search = Find a player by name
club-table-none = Nobody is listed here.
club-games-count = Rated games: { $count }
club-rank-range = Most likely { $range }. Rated games: { $count }.
club-rank-now = Your rank in the club is now { $rank } ({ $range }).
club-not-counted = This game did not change your rank.
club-rematch-hint = A rematch is not rated.
club-block = Block { $name }
club-unblock = Unblock { $name }
club-first-page = To the start
club-next-page = More
club-host = The host’s page
club-host-no-key = This page opens only by the host’s secret link.
club-all-members = All players
club-ban = Banned
club-is-banned = Banned
club-ban-hint = They leave the lists and can start no game in the club.
club-new-name = New name
club-rename = Rename
club-rename-hint = The player cannot change it back.
club-annul = Annul
club-annul-title = Annul this game?
club-annul-text = Both players’ ranks are worked out again without it. This cannot be undone.
device-title = Your data
device-alone = Your games and progress are only on this device. To keep a copy or move them, save your player to a file.
device-with-server = This device keeps a copy of your data. What you do offline goes to the server when you are connected again.
device-unsent = Not on the server yet: { $reason }
device-persisted = The browser will not clear it by itself.
device-not-persisted = The browser may clear it if the device runs short of room, or if you stay away for long.
device-persist = Ask the browser to keep it
device-persist-refused = The browser said no. It is likelier to agree once Dvaoka is on your home screen.
dots-lead = The game from the back of an exercise book: surround the other side’s dots. Go is one step away from it.
dots-play = Play Dots
dots-rules-text = Rings, houses and grounding, in three minutes.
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
computer-hint = Hint
computer-estimate = Who is ahead?
computer-looking = The computer is looking…
computer-hint-move = A good move here is { $at }.
computer-hint-pass = The best move here is to pass.
computer-even = The game looks even.
computer-lead =
    { $color ->
        [black] Black
       *[white] White
    } seems to be about { $count ->
        [one] { $count } point
       *[other] { $count } points
    } ahead, komi included.
computer-time-to-pass = Nothing useful is left to play. It is time to pass.
computer-far-from-over = The game is far from over: much of the board is still open.
computer-open = A border is still open at the ringed points, so the space behind it is not yet territory.
computer-unsettled = The stones in dashed rings may yet live or die.
computer-play-on = Play on
computer-pass-anyway = Pass anyway
computer-why-dead = Why is this dead?
computer-why-alive = Why is this alive?
computer-why-title = Dead or alive?
computer-why-text = Tap a dead group to try saving it, or a living one to see its eyes.
computer-why-test = Test it on a side board
computer-eyes = These stones surround { $count } separate spaces: their eyes. A group with two real eyes cannot be captured.
computer-eyes-one =
    These stones surround one space of { $count ->
        [one] { $count } point
       *[other] { $count } points
    }. They live if there is room in it to make two eyes.
computer-eyes-shared = These stones share the ringed liberties with the opponent. If whoever fills one is captured, both sides live: that is seki.
computer-eyes-none = These stones surround no eye of their own. They live only if they can make eyes, or connect to a group that has them.
computer-rescue-title = Side board
computer-rescue-start =
    { $color ->
        [black] Play Black
       *[white] Play White
    } and try to save the ringed stones, or pass to watch. The game itself does not change.
computer-rescue-next = Your move.
computer-rescue-captured = The stones are captured: they had no way to two eyes in this line. Try another, if you like.
computer-rescue-saved = The computer finds no way to capture them now. If the count depends on these stones, play on to settle it.
computer-rescue-again = Start again
computer-next = Next game
computer-suggested = Suggested: { $game }.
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
friend-name = Your name (optional)
friend-invite-title = Invite a friend
friend-invite-text = The first to accept takes the seat. Anyone else with the link can watch.
friend-invite-link = Invitation link
friend-not-begun = This game has not begun
friend-not-begun-text = It begins when the second player sits down.
friend-you-play =
    { $color ->
        [black] You play Black
        [blue] You play Blue
        [red] You play Red
       *[white] You play White
    }
friend-invited =
    { $game ->
        [dots] You are invited to a game of Dots
       *[go] You are invited to a game of Go
    }
friend-invited-by =
    { $game ->
        [dots] { $name } invites you to a game of Dots
       *[go] { $name } invites you to a game of Go
    }
friend-own-invitation = This invitation was made on this device. Send the link to your friend: if you take the seat here, they can only watch.
friend-own-back = Back to my game
friend-join = Sit down and play
friend-just-watch = Just watch
friend-links = Share
friend-link = Link
friend-links-for-watch = For watchers
friend-links-for-seat = My other device
friend-links-watch-hint = Anyone with this link can watch the game, but not play.
friend-links-seat-hint = Keep this link to yourself: whoever opens it takes over your seat.
friend-seat-title = Continue on this device
friend-seat-text = Your seat moves here, and the other device can then only watch.
friend-seat-take = Continue here
friend-seat-gone = Your seat has moved to another device. Here you can only watch.
friend-agree = Agree
friend-decline = Decline
friend-withdraw = Withdraw
friend-undo-asked = You have asked to take back your move.
friend-undo-request = Your opponent asks to take back their move.
friend-rematch = Offer a rematch
friend-rematch-offered =
    { $colors ->
        [same] You have offered a rematch with the same colors and handicap.
       *[swapped] You have offered a rematch with the colors swapped.
    }
friend-rematch-offer =
    { $colors ->
        [same] Your opponent offers a rematch with the same colors and handicap.
       *[swapped] Your opponent offers a rematch with the colors swapped.
    }
friend-rematch-declined = Your opponent has declined the rematch.
friend-left = Your opponent has deleted this game from their list, and will not be back.
friend-rematch-open = Open the rematch
friend-say = Say something
friend-phrase-hello = Hello!
friend-phrase-good-luck = Have a good game!
friend-phrase-nice-move = Nice move!
friend-phrase-oops = Oops!
friend-phrase-one-moment = One moment…
friend-phrase-good-game = Well played!
friend-phrase-thanks = Thank you!
friend-judge-within = If you do not agree within { $time }, the computer decides which stones are dead.
friend-judge-ask = Let the computer decide
games-title = Your games
games-none = No games yet. Each one that you play is saved here, move by move.
games-unfinished = In progress
games-finished = Finished
games-older = Older games
games-latest = The latest
games-delete = Delete
games-delete-title = Delete this game?
games-delete-text = It cannot be brought back.
games-delete-text-friend = You lose it and your seat for good, and an unfinished game counts as resigned. Your friend is told, and keeps their copy.
games-kind =
    { $game ->
        [dots] Dots
       *[go] Capture Go
    }
guess-title = Guess the move
guess-lead = You get 3 for the move that was played, 2 for one that the engine likes as much, and 1 for one a little worse. Whose moves will you guess?
guess-no-record = Open a game in the library, and press “Guess the move” there.
guess-black = Black’s
guess-white = White’s
guess-both = Both
guess-ask =
    Where did { $color ->
        [black] Black
       *[white] White
    } play? Move { $number } of { $total }.
guess-same = Yes, { $played }!
guess-equal = The game went { $played }. The engine thinks yours about as good.
guess-better =
    The game went { $played }. The engine prefers yours, by about { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
guess-worse =
    The game went { $played }. The engine prefers that, by about { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
guess-next = Next
guess-over = There are no more moves to guess.
guess-score = Score: { $score } of { $most }. Guessed exactly: { $same } of { $count }.
guess-skip = Skip { $count } moves
guess-again = Start again
guess-to-record = To the record
learn-lead = The first chapter takes fifteen minutes and ends in a real game. You can skip any lesson, or come back to it.
learn-back = To the course
learn-why = Why? A short lesson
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
many-title = Add many games
many-card = From a folder, a zip archive or OGS.
many-lead = Games that the library already has are skipped.
many-progress = Files: { $done } of { $total }.
many-added = Games added: { $count }.
many-duplicates = Already here: { $count }.
many-skipped = Could not be read: { $count }
many-repaired = Added with repairs
many-archive-too-large = An archive may unpack to { $limit } MiB at most.
many-stop = Stop
many-see = See the games
many-ogs = From OGS
many-ogs-field = A player’s name, or a link to a game
many-ogs-hint = Your browser will ask online-go.com for them.
many-latest = The latest games
many-fetch = Fetch
many-games = All games
many-games-card = By player, date, event and result.
many-none = The library has no games yet.
many-found = Games: { $count } of { $total }
many-filters = More filters
many-by-player = Player
many-by-event = Event
many-by-from = From
many-by-to = To
many-by-size = Board
many-by-result = Result
many-by-collection = Collection
many-date-hint = 2026 or 2026-03-07
many-any = Any
many-result-black = Black won
many-result-white = White won
many-result-won = This player won
many-result-lost = This player lost
many-later = Later games
many-earlier = Earlier games
many-delete = Delete the collection
many-delete-warning = All the games of this collection will be deleted from the library for good.
many-mine = These are my games
many-mine-hint = Type your own name to have your games reviewed.
many-mine-started = The coach is reviewing your latest games ({ $count }). Their mistakes will come up in your daily practice.
explorer-title = What is played here?
explorer-card = Corner sequences and openings, from the book and your games.
explorer-lead = Place stones, and see what was played next. Orientation and colors do not matter.
explorer-turn = The next stone
explorer-clear = Clear the board
explorer-next = Played next
explorer-won =
    { $color ->
        [black] Black
       *[white] White
    } won { $share }
explorer-book = in the book
explorer-book-hint = The book was made by Dvaoka’s engine with a strong network. It has good moves, but not all of them.
explorer-unknown =
    Neither the book nor your games have a move for { $color ->
        [black] Black
       *[white] White
    } here.
explorer-area = Where to look
explorer-corner = Corner
explorer-side = Side
explorer-whole = Whole board
explorer-add = Add games to search
message-paste = Paste the link that your friend sent
message-open = Open the game
message-old = That link is an old one. This is how the game stands now.
message-own = That is your own link. Send it to your friend.
networks-title = A stronger coach
networks-lead = Analysis, reviews and counts can use a larger neural network.
networks-open = Choose a network
networks-about = A larger network sees more, and takes longer. It serves analysis, reviews and counts. Your opponents stay as they are.
networks-built-in = Built-in network
networks-recommended = Recommended for this device
networks-seconds = Reviews a 19×19 game here in about { $count } s.
networks-minutes = Reviews a 19×19 game here in about { $count } min.
networks-unreadable = Its file cannot be read. Delete it, and install it again.
networks-in-use = In use
networks-use = Use it
networks-remove = Delete { $name }
networks-download = Download { $megabytes } MB
networks-downloading = Downloading
networks-stop = Stop
networks-installed = { $name } is installed and in use.
networks-refused = GitHub answered with error { $status }. Nothing was installed; try again later.
networks-broken-off = The download did not finish. Nothing was installed. Check the internet connection, and try again.
networks-source = These are KataGo’s networks, and they come from GitHub. There are more at katagotraining.org.
networks-pick = Open a network’s file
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
problems-lead = The difficulty follows you: now it is about { $kyu } kyu. Problems that you miss come back later.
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
rank-title = Your rank
rank-likely = Most likely { $rank }. The range narrows as you play.
rank-method = It comes from your games against the computer, and a little from problems. Small boards, undo and hints count for less. A club or a server may rank you otherwise.
rank-unknown = Everybody starts at 30 kyu, and the number falls as you grow stronger. Play a game, and your rank will appear here.
rank-place-again = Find my rank afresh
rank-opponents = Opponents
rank-beaten = Passed
rank-fits = For you
today-hello = Hello, { $name }!
today-begin = Ten minutes is enough for today. Shall we begin?
today-all-done = That is today’s practice done. Play on if you feel like it!
today-done = Done for today
today-lesson = A few steps of the course
today-game = One game
today-problems =
    { $count ->
        [one] { $count } problem at your level
       *[other] { $count } problems at your level
    }
today-rank = Your rank: { $range }
today-days =
    { $count ->
        [one] { $count } day of practice so far
       *[other] { $count } days of practice so far
    }
placement-title = Find your rank
placement-lead = Ten problems, about five minutes. They get harder as long as you solve them, so it is fine to miss some.
placement-start = Begin
placement-known = Or say your rank, if you know it
placement-use = Start from this rank
placement-unsure = I don’t know
placement-result = We will start at about { $rank }, with the lessons, problems and opponents to match. A few games will tell more exactly.
placement-onward = To today’s practice
review-title = Game review
review-offer = Review the game
review-reading = Going through the moves…
review-proving = Looking for the reasons…
review-cancel = Cancel
review-queued = Other reviews are under way. Yours is number { $place } in line.
review-cut-off = The review was cut off before its end. Your game is safe, and the review can start again.
review-graph = The score through the game
review-move =
    { $number ->
        [0] The start.
       *[other] Move { $number }.
    }
review-lead =
    { $color ->
        [none] The game is even.
       *[other]
            { $color ->
                [black] Black
               *[white] White
            } leads by about { $count ->
                [one] { $count } point
               *[other] { $count } points
            }.
    }
review-whose = Whose moves
review-side =
    { $color ->
        [black] Black
        [white] White
       *[both] Both
    }
review-save = Save as a page
review-retry = Try again
review-show-after = What follows
review-show-instead = What was possible
review-step = Next move ({ $steps } of { $total })
review-back = Back to the game
review-lesson = The lesson
review-pass = Pass
review-your-move =
    Find a better move for { $color ->
        [black] Black
       *[white] White
    }.
review-right = Yes! That is a good move here.
review-coach = Warn me about blunders
review-coach-hint = Against the computer, the coach says why a move is bad and offers to take it back.
review-take-back = Take it back
review-play-on = Play on
review-analysis = Analysis
review-thinking = Thinking…
review-candidates = The best moves, and what would follow
review-settings = Coach and analysis
review-habit = The habit to watch
review-trend =
    { $trend ->
        [rarer] It is getting rarer. Keep going!
        [commoner] It has come up more often lately.
        [steady] It comes up about as often as before.
       *[unknown] Review a few more games to see whether it is getting rarer.
    }
review-slips = Every mistake ({ $count })
review-lost = Points lost
review-size =
    { $size ->
        [large] 10 or more
        [medium] 5 to 10
       *[small] Under 5
    }
review-phase =
    { $phase ->
        [opening] Opening
        [middle] Middle game
       *[endgame] Endgame
    }
review-background = Reviewing your games. Left: { $count }
review-book-hint = The book is small and was made by the engine, so leaving it need not be a mistake.
reference-aim = The aim is to occupy and surround more of the board than your opponent does.
reference-glossary = Glossary
reference-print = Print
reference-try = Try it in a lesson
reference-search = Find a term
reference-nothing = The glossary has no such term.
reference-picture = A diagram. Black: { $black }. White: { $white }.
reference-no-stones = no stones
reference-also = Also called: { $names }.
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
study-link = Study
study-game-of = Game { $number } of { $count }
study-komi = komi { $komi }
study-cannot-open = This record cannot be opened
study-to-library = To the library
study-remarks =
    { $count ->
        [one] { $count } remark about this file
       *[other] { $count } remarks about this file
    }
study-save = Save
study-saved = Saved
study-saved-to-library = Saved to the library.
study-not-saved = Not saved
study-deleted = This record is no longer in the library.
study-save-copy = Save as a copy
study-undo = Undo
study-redo = Redo
study-first = To the start
study-back = Back
study-forward = Forward
study-last = To the end
study-slider = Place in the game
study-at-move =
    { $number ->
        [0] Start
       *[other] Move { $number }
    }
study-at-pass = { $number }: pass
study-at-ground = { $number }: grounding
study-ground = grounding
study-final-score = Final score: Blue { $black }, Red { $white }.
study-tree = The tree of variations. The left and right arrows step; up and down change the variation.
study-choices = Continuations
study-choice = Variation { $number }
study-raise = Move the variation up
study-lower = Move the variation down
study-make-main = Make main line
study-prune = Delete this move and all after it
study-pruned = The move and all after it were deleted. Undo brings them back.
study-comment = Comment
study-comment-unsent = The comment is not stored yet.
study-tool = What a click on the board does
study-tool-play = Play
study-tool-set-up = Set up
study-tool-mark = Mark
study-tool-count = Count
study-life = Can this group live?
study-life-tap = Choose a group on the board, and Dvaoka reads out whether it can live.
study-life-show = Show
study-life-show-for =
    { $first ->
        [black] Show the play with Black first
       *[white] Show the play with White first
    }
study-captures =
    { $game ->
        [dots] Captured: by Blue { $black }, by Red { $white }
       *[go] Captured: by Black { $black }, by White { $white }
    }
study-pass = Pass
study-brush = What to place
study-next-player = Who plays next
study-pen = Kind of mark
study-pen-triangle = Triangle
study-pen-square = Square
study-pen-circle = Circle
study-pen-cross = Cross
study-pen-letter = Letter
study-pen-number = Number
study-pen-eraser = Erase
study-even = The scores are equal.
study-lead =
    { $color ->
        [black] Black leads
       *[white] White leads
    } by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
study-count-open = That is a guess, since some borders are still open. The table counts only what is closed.
study-count-no-rules =
    { $method ->
        [territory] The record names no known rules, so it is counted by territory.
       *[area] The record names no known rules, so it is counted by area.
    }
study-count-other =
    { $method ->
        [territory] Count by area
       *[area] Count by territory
    }
study-count-no-komi = The record gives no komi, so { $komi } was taken.
study-count-hint = Choose a group to mark it dead or alive.
study-count-all-alive = Under these rules every stone on the board is alive.
study-details = Game details
study-detail-PB =
    { $game ->
        [dots] Blue
       *[go] Black
    }
study-detail-BR =
    { $game ->
        [dots] Blue’s rank
       *[go] Black’s rank
    }
study-detail-PW =
    { $game ->
        [dots] Red
       *[go] White
    }
study-detail-WR =
    { $game ->
        [dots] Red’s rank
       *[go] White’s rank
    }
study-detail-GN = Title
study-detail-EV = Event
study-detail-DT = Date
study-detail-PC = Place
study-detail-RE = Result
study-detail-KM = Komi
study-detail-RU = Rules
study-rules-none = Not given
study-detail-GC = About the game
study-apply = Apply
study-export = Export
study-export-sgf = Download the record as SGF
study-export-game = Download this game as SGF
study-export-collection = Download the whole collection
study-picture = A picture of this position
study-preview = Preview of the picture
study-look-numbers = Move numbers
study-look-print = Black and white
study-look-crop = Crop
study-look-coordinates = Coordinates
study-from = Number from move
study-caption = Caption
study-live-game = This game can be studied once it is over.
tournaments-lead = Pair the rounds, take the results and print the table.
tournaments-needs-server = Tournaments need a Dvaoka server, and this copy runs on your device alone. Open your club’s Dvaoka, or run “dvaoka serve” on a computer.
tournaments-none = You have not organised any yet. To play in one, ask its organiser for the link.
tournaments-older = Older tournaments
tournaments-new = New tournament
tournaments-create = Create
tournaments-save = Save
tournaments-print = Print
tournaments-show = Show
tournaments-open = To the tournament
tournaments-name = Name
tournaments-pairing = System
tournaments-system-swiss = Swiss
tournaments-system-mcmahon = McMahon
tournaments-system-round-robin = Round robin
tournaments-kind =
    { $system ->
       *[swiss] Swiss
        [mcmahon] McMahon
        [round-robin] Round robin
    }
tournaments-about-swiss = Players with as many wins meet.
tournaments-about-mcmahon = Players start with points for their rank, so they meet their equals from the first round.
tournaments-about-round-robin = Everybody meets everybody.
tournaments-round-count = Number of rounds
tournaments-bar = Bar
tournaments-bar-hint = From this rank up, all start level.
tournaments-floor = Floor
tournaments-floor-hint = From this rank down, all start level.
tournaments-automatic = Automatic
tournaments-where = Games are played
tournaments-wooden = On real boards
tournaments-online = In Dvaoka
tournaments-online-hint = Players who enter by the link get their games here, and the results come in by themselves.
tournaments-size = Board
tournaments-handicap = Handicap
tournaments-even = None
tournaments-reduction =
    { $ranks ->
        [0] Full
       *[other] Reduced by { $ranks }
    }
tournaments-settings = Tournament settings
tournaments-town = Country and town
tournaments-town-hint = For example: UA, Lviv
tournaments-dates = First and last day
tournaments-dates-hint = For example: 2027-03-06,2027-03-07
tournaments-delete = Delete the tournament
tournaments-delete-text = Its players, rounds and results will be gone for good.
tournaments-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournaments-gathering = not begun
tournaments-round-of = round { $round } of { $rounds }
tournaments-over = finished
tournaments-tab-players = Players
tournaments-tab-rounds = Rounds
tournaments-tab-standings = Standings
tournaments-add = Add a player
tournaments-link = Entry link
tournaments-link-label = Link for players
tournaments-entries-open = Entries are open
tournaments-entries-closed = Entries are closed.
tournaments-csv = From a CSV file
tournaments-how-to-add = Add players one by one, send them the entry link, or load a table with the headings Name, Rank, Club and Country.
tournaments-nobody = Nobody has entered yet.
tournaments-enter = Enter
tournaments-entered = Your entry is in.
tournaments-public = Anyone with a link to the tournament will see these details.
tournaments-player = Player
tournaments-full-name = Surname and name
tournaments-rank = Rank
tournaments-club = Club
tournaments-for-egd = For the European Go Database
tournaments-latin = In Latin letters
tournaments-latin-hint = If empty, as in a Ukrainian passport.
tournaments-country = Country
tournaments-country-hint = Two letters, such as UA.
tournaments-pin = PIN
tournaments-gor = Rating (GoR)
tournaments-head-start = Extra starting points
tournaments-withdrawn = Withdrawn
tournaments-misses = Misses round { $rounds }
tournaments-remove = Remove from the list
tournaments-no-rounds = The first round has not been paired yet.
tournaments-round = Round { $round }
tournaments-pair = Pair round { $round }
tournaments-by-hand = Pairs by hand
tournaments-fix = Pair them this round
tournaments-part = Keep them apart
tournaments-fixed = { $black } has Black against { $white }
tournaments-parted = Kept apart: { $first } and { $second }
tournaments-drop = Remove: { $pair }
tournaments-undo = Undo round { $round }
tournaments-undo-text = Its pairs and results will be gone, and you can pair it again.
tournaments-how-to-score = Press the winner’s name, or choose a result from the list.
tournaments-odds =
    { $handicap ->
        [0] komi { $komi }
        [1] komi { $komi }
       *[other] handicap { $handicap }
    }
tournaments-board-result = Result on board { $board }
tournaments-result-none = No result
tournaments-result-black = Black won
tournaments-result-white = White won
tournaments-result-jigo = Jigo
tournaments-result-black-forfeit = White forfeited
tournaments-result-white-forfeit = Black forfeited
tournaments-result-void = Both lost
tournaments-play = Play
tournaments-watch = Watch
tournaments-bye = Bye, which counts as a win: { $name }
tournaments-place = Place
tournaments-score = Score
tournaments-wins = Wins
tournaments-sos = SOS
tournaments-sosos = SOSOS
tournaments-gor-change = GoR ±
tournaments-legend = SOS is the sum of the opponents’ scores, and SOSOS of their SOS. A round shows the opponent’s place with + for a win, − for a loss or = for jigo. GoR ± estimates the change in European rating on 19×19, from the rank where no rating is given.
tournaments-egd = Table for the EGD
tournaments-wall = Wall list
tournaments-hold = Hold this page
tournaments-diplomas = Diplomas
tournaments-for-all = For everyone who played
tournaments-diploma = Diploma
tournaments-for-place =
    { $place ->
        [1] First place in the Go tournament
        [2] Second place in the Go tournament
       *[3] Third place in the Go tournament
    }
tournaments-for-playing = For playing in the Go tournament
tournaments-organiser = Organiser
tournaments-title = Tournaments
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
`;export{o as default};

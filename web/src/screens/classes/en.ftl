
## Starting a class.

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

## Getting in.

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

## The roster.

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

## The teacher's board.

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

## Rounds.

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

## Homework and progress.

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

## The guide. Each line is a paragraph.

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

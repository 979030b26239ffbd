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

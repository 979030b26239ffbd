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

dots-card = Played Dots at school?
dots-card-text = Start from the game that you know.
dots-lead = The game from the back of an exercise book: surround the other side’s dots. Go is one step away from it.
dots-play = Play Dots
dots-rules = The rules of Dots
dots-rules-text = Rings, houses and grounding, in three minutes.
dots-bridge = From Dots to Go
dots-bridge-text = The same shapes in both games, side by side.

## Playing.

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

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
dots-ground-title = Ground, and end the game?
dots-ground-text = Your dots that are not joined to the edge along the lines go to your opponent, and any prisoners among them go free.
dots-ground-score =
    { $lead ->
        [1] You would win, { $own } to { $other }.
        [0] It would be a draw, { $own } to { $other }.
       *[other] You would lose, { $own } to { $other }.
    }
dots-grounded =
    { $color ->
        [black] Blue grounded, and gave up any dots not joined to the edge.
       *[white] Red grounded, and gave up any dots not joined to the edge.
    }

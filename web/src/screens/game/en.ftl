game-missing-title = There is no such game
game-missing-text = It may have been deleted, or the link may be cut short.
game-reconnecting = The connection is lost. Trying again; the game is safe.
game-watching = You are watching this game.
game-about = Terms and options

## The players.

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

## Playing.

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

## Counting.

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

## The end.

game-over = The game is over
game-you-won = You won!
game-again = Play again

## Changes, mostly for a screen reader.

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

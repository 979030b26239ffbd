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

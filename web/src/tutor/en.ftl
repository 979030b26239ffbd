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

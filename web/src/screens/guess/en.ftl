guess-title = Guess the move
guess-lead = You get 3 for the move that was played, 2 for one that the engine likes as much, and 1 for one a little worse. Whose moves will you guess?
guess-no-record = Open a game in the library, and press “Guess the move” there.
guess-black = Black’s
guess-white = White’s
guess-both = Both
guess-ask = Where did { $color ->
    [black] Black
   *[white] White
} play? Move { $number } of { $total }.
guess-same = Yes, { $played }!
guess-equal = The game went { $played }. The engine thinks yours about as good.
guess-better = The game went { $played }. The engine prefers yours, by about { $count ->
    [one] { $count } point
   *[other] { $count } points
}.
guess-worse = The game went { $played }. The engine prefers that, by about { $count ->
    [one] { $count } point
   *[other] { $count } points
}.
guess-next = Next
guess-over = There are no more moves to guess.
guess-score = Score: { $score } of { $most }. Guessed exactly: { $same } of { $count }.
guess-skip = Skip { $count } moves
guess-again = Start again
guess-to-record = To the record

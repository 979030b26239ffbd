# The words of the game, shared by the terminal, the server and the web app.

black = Black
white = White
blue = Blue
red = Red
pass = pass
record-untitled = Untitled record
record-collection = Collection of games
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

rules-basic = Basic
rules-chinese = Chinese
rules-japanese = Japanese
rules-korean = Korean
rules-aga = American (AGA)
rules-new-zealand = New Zealand
rules-tromp-taylor = Tromp–Taylor

## Why a move is refused.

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

## How a game ended. $winner is "black" or "white", or in Dots "blue" or "red".

result-points =
    { $winner ->
        [black] Black wins
        [blue] Blue wins
        [red] Red wins
       *[white] White wins
    } by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
result-resignation =
    { $winner ->
        [black] Black wins: White resigned.
        [blue] Blue wins: Red resigned.
        [red] Red wins: Blue resigned.
       *[white] White wins: Black resigned.
    }
result-time =
    { $winner ->
        [black] Black wins: White ran out of time.
        [blue] Blue wins: Red ran out of time.
        [red] Red wins: Blue ran out of time.
       *[white] White wins: Black ran out of time.
    }
result-captures =
    { $winner ->
        [black] Black wins by capturing first.
        [blue] Blue wins by reaching the target first.
        [red] Red wins by reaching the target first.
       *[white] White wins by capturing first.
    }
result-more-captures =
    Both passed, and { $winner ->
        [black] Black
       *[white] White
    } wins, having captured more stones.
result-draw = The game is a draw.
result-void = No result: the same position came up three times.

## The lines of a count.

count-stones = Stones
count-territory = Territory
count-prisoners = Prisoners
count-komi = Komi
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

## The animals as whom the computer plays.

character-hedgehog = Hedgehog
character-hare = Hare
character-squirrel = Squirrel
character-frog = Frog
character-beaver = Beaver
character-stork = Stork
character-badger = Badger
character-fox = Fox
character-lynx = Lynx
character-wolf = Wolf
character-bear = Bear
character-bison = Bison
character-owl = Owl

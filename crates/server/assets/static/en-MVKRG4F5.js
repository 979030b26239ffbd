var o=`
black = Black
white = White
pass = pass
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
illegal-off-board = { $at } is not on this board.
illegal-not-your-turn = It is not your turn.
illegal-not-playing = Play has stopped, so no move can be made now.
illegal-handicap-pass = Place the remaining handicap stones first.


result-points =
    { $winner ->
        [black] Black wins
       *[white] White wins
    } by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
result-resignation =
    { $winner ->
        [black] Black wins: White resigned.
       *[white] White wins: Black resigned.
    }
result-time =
    { $winner ->
        [black] Black wins: White ran out of time.
       *[white] White wins: Black ran out of time.
    }
result-captures =
    { $winner ->
        [black] Black wins by capturing first.
       *[white] White wins by capturing first.
    }
result-draw = The game is a draw.
result-void = No result: the same position came up three times.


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
count-not-now = That can be done only during the count, after two passes.

undo-nothing = There is no move to take back.
computer-name = Dvaoka, level { $level }

board-name = Go board, { $width } by { $height }
board-help = Arrows or a name such as D4 choose a point. Enter plays there, and ? tells about its group.
board-confirm = Play { $at }

board-played =
    { $color ->
        [black] Black plays { $at }.
       *[white] White plays { $at }.
    }
board-passed =
    { $color ->
        [black] Black passes.
       *[white] White passes.
    }
board-captured =
    { $count ->
        [one] { $count } stone is captured: { $points }.
       *[other] { $count } stones are captured: { $points }.
    }
board-group =
    { $color ->
        [black] A black
       *[white] A white
    } { $count ->
        [1] stone on { $points }.
       *[other] group of { $count } stones: { $points }.
    }
board-liberties =
    { $count ->
        [0] It has no liberties.
        [one] It has { $count } liberty: { $points }.
       *[other] It has { $count } liberties: { $points }.
    }
board-atari =
    { $color ->
        [black] The black
       *[white] The white
    } { $count ->
        [1] stone on { $at }
       *[other] group at { $at }
    } is in atari: it has one liberty left.


board-point =
    { $color ->
        [black] black stone
        [white] white stone
       *[none] empty
    }
board-note-last = last move
board-note-dead = dead
board-note-unsure = may be dead or alive
board-note-territory =
    { $color ->
        [black] Black’s territory
       *[white] White’s territory
    }
board-note-neutral = neutral
board-note-liberty = liberty
board-note-highlighted = highlighted
board-note-candidate = suggested move
board-note-atari = in atari
board-note-mark =
    { $shape ->
        [circle] marked with a circle
        [triangle] marked with a triangle
        [square] marked with a square
        [cross] marked with a cross
        [eye] an eye
       *[dot] marked with a dot
    }

home-title = Learn and play Go
home-lead = Black and white stones, a handful of rules, and enough depth for a lifetime.
home-play = Play a game
home-picture = A small Go board. The white group in its corner has two eyes.

settings-title = Settings
settings-look = Language and look
settings-language = Language
settings-theme = Theme
settings-theme-auto = As the system
settings-theme-light = Light
settings-theme-dark = Dark
settings-board = The board
settings-atari = Warn of atari
settings-atari-hint = Marks stones that have only one liberty left.
settings-liberties = Show liberties
settings-liberties-hint = Point at a group, or tap it, to see them.
settings-coordinates = Coordinates
settings-sound = The sound of stones
settings-confirm = Confirm each move
settings-confirm-hint = The first tap shows the stone, and the second plays it.
settings-confirm-auto = On dense boards
settings-confirm-always = Always
settings-confirm-never = Never
settings-licences = Licences of the libraries in this app

app-name = Dvaoka
menu = Menu
skip-to-content = Skip to the content
to-first-screen = To the first screen
not-found-title = There is no such page
not-found-text = The link may be mistyped or cut short.

close = Close
cancel = Cancel
try-again = Try again
loading = Loading…

error-title = Something went wrong
error-unexpected = This page met an unexpected error. Your games are safe.
error-unreachable = Dvaoka is not answering. Check that it is still running and that you are connected.
error-status = The server answered with error { $status }. Try again in a moment.
`;export{o as default};

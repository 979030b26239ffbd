board-name =
    { $game ->
        [dots] Field for Dots, { $width } by { $height }
       *[go] Go board, { $width } by { $height }
    }
board-help =
    { $game ->
        [dots] Arrows or a name such as D4 choose a point. Enter puts a dot there, and ? tells about it.
       *[go] Arrows or a name such as D4 choose a point. Enter plays there, and ? tells about its group.
    }
board-mistyped = There is no point { $text } here.
board-confirm = Play { $at }

board-played =
    { $color ->
        [black] Black plays { $at }.
        [blue] Blue plays { $at }.
        [red] Red plays { $at }.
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

## What a screen reader says of a point, after its name.

board-point =
    { $color ->
        [black] black stone
        [blue] blue dot
        [red] red dot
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

## A field of Dots.

board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-held = Dots captured: by Blue { $black }, by Red { $white }.
board-note-captured = captured
board-note-ring = part of a ring
board-note-base =
    { $color ->
        [black] in Blue’s base
       *[white] in Red’s base
    }

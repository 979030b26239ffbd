study-link = Study
study-game-of = Game { $number } of { $count }
study-komi = komi { $komi }

## Opening and saving.

study-cannot-open = This record cannot be opened
study-to-library = To the library
study-remarks =
    { $count ->
        [one] { $count } remark about this file
       *[other] { $count } remarks about this file
    }
study-save = Save
study-saved = Saved
study-saved-to-library = Saved to the library.
study-not-saved = Not saved
study-deleted = This record is no longer in the library.
study-save-copy = Save as a copy
study-undo = Undo
study-redo = Redo

## Stepping and variations.

study-first = To the start
study-back = Back
study-forward = Forward
study-last = To the end
study-slider = Place in the game
study-at-move =
    { $number ->
        [0] Start
       *[other] Move { $number }
    }
study-at-pass = { $number }: pass
study-at-ground = { $number }: grounding
study-ground = grounding
study-final-score = Final score: Blue { $black }, Red { $white }.
study-tree = The tree of variations. The left and right arrows step; up and down change the variation.
study-choices = Continuations
study-choice = Variation { $number }
study-raise = Move the variation up
study-lower = Move the variation down
study-make-main = Make main line
study-prune = Delete this move and all after it
study-pruned = The move and all after it were deleted. Undo brings them back.
study-comment = Comment
study-comment-unsent = The comment is not stored yet.

## Tools.

study-tool = What a click on the board does
study-tool-play = Play
study-tool-set-up = Set up
study-tool-mark = Mark
study-tool-count = Count
study-life = Can this group live?
study-life-tap = Choose a group on the board, and Dvaoka reads out whether it can live.
study-life-show = Show
study-life-show-for =
    { $first ->
        [black] Show the play with Black first
       *[white] Show the play with White first
    }
study-captures =
    { $game ->
        [dots] Captured: by Blue { $black }, by Red { $white }
       *[go] Captured: by Black { $black }, by White { $white }
    }
study-pass = Pass
study-brush = What to place
study-next-player = Who plays next
study-pen = Kind of mark
study-pen-triangle = Triangle
study-pen-square = Square
study-pen-circle = Circle
study-pen-cross = Cross
study-pen-letter = Letter
study-pen-number = Number
study-pen-eraser = Erase
study-even = The scores are equal.
study-lead =
    { $color ->
        [black] Black leads
       *[white] White leads
    } by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
study-count-open = That is a guess, since some borders are still open. The table counts only what is closed.
study-count-no-rules =
    { $method ->
        [territory] The record names no known rules, so it is counted by territory.
       *[area] The record names no known rules, so it is counted by area.
    }
study-count-other =
    { $method ->
        [territory] Count by area
       *[area] Count by territory
    }
study-count-no-komi = The record gives no komi, so { $komi } was taken.
study-count-hint = Choose a group to mark it dead or alive.
study-count-all-alive = Under these rules every stone on the board is alive.

## The game's details.

study-details = Game details
study-detail-PB =
    { $game ->
        [dots] Blue
       *[go] Black
    }
study-detail-BR =
    { $game ->
        [dots] Blue’s rank
       *[go] Black’s rank
    }
study-detail-PW =
    { $game ->
        [dots] Red
       *[go] White
    }
study-detail-WR =
    { $game ->
        [dots] Red’s rank
       *[go] White’s rank
    }
study-detail-GN = Title
study-detail-EV = Event
study-detail-DT = Date
study-detail-PC = Place
study-detail-RE = Result
study-detail-KM = Komi
study-detail-RU = Rules
study-rules-none = Not given
study-detail-GC = About the game
study-apply = Apply

## Export.

study-export = Export
study-export-sgf = Download the record as SGF
study-export-game = Download this game as SGF
study-export-collection = Download the whole collection
study-picture = A picture of this position
study-preview = Preview of the picture
study-look-numbers = Move numbers
study-look-print = Black and white
study-look-crop = Crop
study-look-coordinates = Coordinates
study-from = Number from move
study-caption = Caption
study-live-game = This game can be studied once it is over.

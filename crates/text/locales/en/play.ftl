# A game in the terminal.

help-play = Play in the terminal: two people, or against the computer with --level
help-play-size = The board, such as 9, 19 or 9x13; 9 by default
help-play-komi = White’s extra points; by default the rule set’s own, or 0.5 with a handicap
help-play-rules = basic (the default), chinese, japanese, korean, aga, new-zealand or tromp-taylor
help-play-handicap = Stones that Black starts with
help-play-free-handicap = Black places the handicap stones by hand
help-play-capture = Capture Go: the first to take so many stones wins
help-play-level = Play the computer at this level, from 1 to 10
help-play-color = Your color against the computer: black (the default) or white
help-play-save = Keep the game in this SGF file, after every move. What it held before is kept as NAME.1.sgf

## The words that a player may type, separated by spaces.

play-word-pass = pass
play-word-undo = undo back
play-word-resign = resign
play-word-accept = accept done ok
play-word-resume = resume
play-word-help = help ?
play-word-quit = quit exit q

## What the program says. $color is "black" or "white".

play-facts = Board: { $width }×{ $height }. Rules: { $rules }. Komi: { $komi }.
play-capture-facts =
    Board: { $width }×{ $height }. Capture Go: the first to take { $count ->
        [one] a stone
       *[other] { $count } stones
    } wins. If both pass, whoever has taken more does.
play-help = Type a point, such as D4, to place a stone. Other words: pass, undo, resign, help, quit.
play-counting = Type a point to mark its group dead or alive, “accept” to agree with the count, or “resume” to play on.
play-unknown = “{ $text }” is neither a point such as D4 nor a word that I know. Type “help” for the words.
play-captures = Captured: { $black } by Black, { $white } by White.
play-turn =
    { $color ->
        [black] Black
       *[white] White
    } to move.
play-place = Black places the handicap. Stones left: { $count }.
play-moved =
    { $color ->
        [black] Black
       *[white] White
    } plays { $at }{ $count ->
        [0] .
        [one] {" "}and captures { $count } stone.
       *[other] {" "}and captures { $count } stones.
    }
play-passed =
    { $color ->
        [black] Black
       *[white] White
    } passes.
play-atari = Atari! One liberty is left for { $stones }.
play-unsettled = The game may not be over: look at { $points }.
play-far-from-over = The game is far from over: much of the board is still open. Type “resume” to play on.
play-kept = What { $file } held before this game is kept in { $copy }.

# Game records: what the reader repaired or refused, and the commands that read them.

## Repairs. $found is what stood in the file, and $used is what was read instead.

record-at-line =
    { $more ->
        [0] Line { $line }: { $sentence }
       *[other] Line { $line }: { $sentence } More like it: { $more }.
    }
record-repair-byte_order_mark = The file starts with a byte-order mark, and was read as { $used }.
record-repair-encoding = The text was converted from the { $used } encoding.
record-repair-encoding_guessed = The file names no encoding. It was read as { $used }, which is a guess.
record-repair-encoding_wrong = The file names the encoding { $found }, but was read as { $used }, which is a guess.
record-repair-damaged_text = Some bytes are not valid { $used }, and show as �.
record-repair-line_endings = The line endings were changed to line feeds.
record-repair-text_around = Text outside the record was left out: “{ $found }”.
record-repair-text_inside = Text that belongs to no property was left out: “{ $found }”.
record-repair-property_name = The property name { $found } was read as { $used }.
record-repair-unescaped_bracket = A “]” with no backslash before it was kept as part of the text of { $found }.
record-repair-swallowed_property = A text ends in “{ $found }”. If that was meant as a move or a property, the “]” before it is missing or has a stray backslash.
record-repair-missing = A missing “{ $used }” was added.
record-repair-cut_short = The file ends in the middle of “{ $found }”, which was left out.
record-repair-repeated_property = { $found } stands more than once in one node. Its values were joined.
record-repair-value = { $found } was read as { $used }.
record-repair-komi_units = The komi { $found } is in the server’s own units. In points it is { $used }.
record-repair-komi_assumed = Fox wrote komi 0 for an even game. The usual { $used } was taken; please check it.
record-repair-komi_unknown = The komi “{ $found }” is not a multiple of 0.5, and is not used.
record-repair-optional_capture = Capture was optional in this game ({ $found }). Here every ring captures at once, so the count may differ.
record-repair-rules_unknown = The rules “{ $found }” are not known, so the basic rules apply.
record-repair-rules_nearest = The rules “{ $found }” have a part that Dvaoka does not know, so the nearest apply: { $used }. The count may differ.
record-repair-bad_point = { $found } names a point that is not on the board, which is not shown.
record-repair-handicap_placed = The handicap is { $found }, but the file places no stones. They were put on the usual points.
record-repair-handicap_missing = The handicap is { $found }, but the file does not say where the stones go.
record-repair-move_count = The header gives the number of moves as { $found }, but the file has only { $used }.
record-repair-kept_as_text = The diagram “{ $found }” was kept as a comment.

## Refusals.

record-at-column = Line { $line }, column { $column }: { $sentence }
record-error-too_large = The file is larger than the limit of 64 MiB.
record-error-empty = The file is empty.
record-error-archive = This is an archive. Unpack it, and open the records inside.
record-error-not_a_record = This is not an SGF, GIB, NGF or UGF game record.
record-error-unknown_encoding = There is no encoding “{ $found }”. Try utf-8, windows-1251, koi8-u, shift_jis, gbk, big5 or euc-kr.
record-error-stray_bracket = The bracket in “{ $found }” belongs to no property, so a move or part of a text may be lost. Mend it in a text editor; inside a text, “]” is written “\]”.
record-error-moves_after_end = Moves follow the “)” that ends the game: “{ $found }”. Remove that “)”, or add the “(” that is missing.
record-error-bad_move = The move “{ $found }” cannot be read.
record-error-contradiction = “{ $found }” contradicts another value of the same property. Keep only the right one.
record-error-bad_size = The board size “{ $found }” cannot be read.
record-error-size_limit = The board size is { $found }, and the limit is 2 to 25 lines each way.
record-error-bad_handicap = A handicap of “{ $found }” has no fixed points on this board.
record-error-bad_header = The header of this NGF file cannot be read.
record-error-encrypted = The moves in this UGF file are encrypted. Save it as SGF in Pandanet’s program.
record-error-dots = This is a game of Dots, and only a game of Go can be counted or reviewed. Its captures are shown by “dvaoka check” and on the study board.
record-error-field_limit = The field’s size is { $found }, and the limit for Dots is 2 to 52 lines each way.
record-error-other_game = This is a record of another game ({ $found }), not of Go.

## Illegal moves.

record-illegal-occupied = Move { $number } is illegal: there is already a stone on { $at }.
record-illegal-suicide = Move { $number } is illegal: { $at } is suicide.
record-illegal-ko = Move { $number } is illegal: { $at } retakes the ko at once.
record-illegal-superko = Move { $number } is illegal: { $at } repeats an earlier position.
record-illegal-dots-occupied = Move { $number } is left out: there is already a dot on { $at }.
record-illegal-dots-in_base = Move { $number } is illegal: { $at } is inside a base.
record-illegal-dots-off_board = Move { $number } is off the field, and is left out.
record-illegal-off_board = Move { $number } is off the board, and counts as a pass.

## The commands.

records-none-found = No game records were found there.
records-skipped = Files skipped because they are not game records: { $count }.
records-no-such-game = There is no game { $number }: the last one in the file is game { $count }.
records-is-input = { $path } is one of the inputs, so it was not replaced. Give -o another name.

help-check = Read game records, and report repairs and illegal moves
help-check-files = { -records-files }
help-check-encoding = { -records-encoding }
help-check-json = Print one line of JSON for each game
check-handicap = handicap { $count }
check-komi = komi { $komi }
check-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
check-dots = Dots, captured { $black }:{ $white }
check-more-illegal = More illegal moves: { $count }. Add --json to list them all.

help-convert = Save any game record as clean SGF
help-convert-files = { -records-files }
help-convert-encoding = { -records-encoding }
help-convert-output = An .sgf file for all the games, or a folder for a file each; by default, standard output

help-score = Count the last position of a game record
help-score-files = { -records-files }
help-score-encoding = { -records-encoding }
help-score-rules = basic, chinese, japanese, korean, aga, new-zealand or tromp-taylor; by default, the record’s
help-score-komi = White’s komi; by default, the record’s
help-score-dead = The dead stones: auto (judged by the network; the default), none, marked (as in the record), or a stone of each group, such as D4,E5
help-score-game = Count only this game of a collection
help-score-json = Print one line of JSON for each game
score-key = X Black   O White   x o dead   + Black’s point   - White’s point
score-rules = Rules: { $rules }
score-recorded = The result in the record is { $result }.
score-no-rules = The record names no rules, so it is counted by area. For a count by territory, add --rules japanese.
score-no-komi = The record gives no komi, so { $komi } is used. Change it with --komi.
score-no-stone = There is no stone on { $at } in the last position, so it cannot be dead.
score-not-marked = The last position of this record has no territory marks.
score-all-alive = Under these rules every stone on the board is alive. To lift dead stones, choose other rules with --rules.

help-diagram = Draw a position or numbered moves as SVG or PNG
help-diagram-files = { -records-files }
help-diagram-encoding = { -records-encoding }
help-diagram-output = An .svg or .png file, or a folder for a picture each; by default, standard output
help-diagram-format = The kind of picture, when the name of the output does not say; by default, svg
help-diagram-width = The width of a PNG; by default, 80 pixels from line to line
help-diagram-game = Which game of a collection; by default, the first
help-diagram-last = Show the position after this move; by default, the last
help-diagram-from = Number the moves from this one on, as in a book; 1 numbers them all
help-diagram-crop = The part of the board: auto, none, or two corners, such as A1:K10
help-diagram-style = wood (the default), or print for black and white
help-diagram-no-coordinates = Leave out the letters and numbers beside the board
help-diagram-caption = A text under the board
diagram-at = at
diagram-elsewhere = elsewhere
diagram-needs-folder = Several records make several pictures: give -o a folder.
diagram-which-format = End the name of the output in .svg or .png, or add --format.
diagram-first-game = The number of games in the file is { $count }, and the first is drawn. Choose another with --game.
diagram-no-such-move = There is no move { $number }: the game ends at move { $count }.
diagram-from-after-last = The numbers cannot start at move { $from }, since the picture ends at move { $last }.
diagram-too-large = The picture would be too large. Number fewer moves, or make it narrower.

-records-files = SGF, GIB, NGF or UGF files, or folders of them; - is standard input
-records-encoding = The files’ text encoding, such as koi8-u; by default it is recognised

## The study board's server.

study-too-many-games = The file has more games than the study board’s limit of { $limit }.
study-too-complex = The record has more positions or changes than the study board’s limit of { $limit } million.
study-changed-elsewhere = This record has been saved from another window since you opened it. Save yours as a copy to keep both.
study-library-full = The library is at its limit of { $limit } records. Delete one to make room.
study-draft-gone = This record is no longer on the study board. Open it again from the library or from its file.
study-no-such-game = The collection has no such game.
study-cannot-undo = This cannot be taken back, because it has since been changed in another tab.
study-bad-komi = Komi is a multiple of 0.5 between −{ $limit } and { $limit }.
study-too-many-edits = The changes to this record have reached the limit of { $limit } MiB. Export it, and open that file to go on.
study-too-many-drafts = You have the most unsaved records allowed: { $limit }. Save or discard one in the library.

# `dvaoka gtp`, `dvaoka analysis` and `dvaoka match`.

help-gtp = Be an engine for Sabaki, Lizzie, KGS and other programs that speak GTP
help-gtp-model = The network: a name from “dvaoka models list”, or a file
help-gtp-level = Play at one of the ten levels, from 1 to 10; by default, at full strength
help-gtp-rank = Play at a rank, such as 12k or 1d
gtp-rank-beyond = The engine’s best is about { $best }, so it plays at that.
help-gtp-visits = The most positions to search for a move
help-gtp-seconds = The most time for a move; 2 if nothing else sets a limit
help-gtp-threads = How many threads think; by default one for each core, up to 8, or 1 with --seed
help-gtp-rules = The rules: basic (the default), chinese, japanese, korean, aga, new-zealand or tromp-taylor
help-gtp-seed = A number that makes play repeat exactly, given --visits and one thread
help-gtp-resign = Resign hopeless games instead of playing them out
help-gtp-like-katago = Answer as KataGo does, for Lizzie and for records with a suicide: its name and version, and any move that it would accept
help-gtp-ponder = Think on the opponent’s time too, for up to a minute a move
help-gtp-precision = exact (32-bit floats) or fast (16-bit integers); by default the search is fast and kata-raw-nn is exact

help-analysis = Be an engine for KaTrain and other programs that speak KataGo’s analysis protocol
help-analysis-model = { help-gtp-model }
help-analysis-threads = How many threads think; by default one for each core, up to 8

help-match = Play two GTP engines against each other and compare their strength
help-match-first = The command that starts one engine, in quotes, such as "dvaoka gtp --seconds 1"
help-match-second = The command that starts the other, such as "gnugo --mode gtp --chinese-rules"
help-match-games = How many games the match has in all; 100 by default
help-match-size = The board; 9 by default
help-match-komi = Komi; by default, the usual one for the rules
help-match-rules = The rules: basic (the default), chinese, japanese, korean, aga, new-zealand or tromp-taylor
help-match-opening = How many first moves are drawn at random for each pair of games; 4 by default
help-match-seed = A number that decides the openings; 0 by default
help-match-model = The network that draws the openings
help-match-timeout = The seconds to wait for an engine’s answer; 600 by default
help-match-output = A folder for the records; the same command then resumes an interrupted match
help-match-json = Print the result as JSON

match-game = Game { $number } of { $games }: { $black } – { $white }, { $result }. The first engine has { $score }.
match-illegal = { $engine } forfeits by answering “{ $answer }”, which is not a legal move.
match-disputed = The engines disagreed about dead stones, so they played on.
match-endless = The engines would not finish the game, so it has no result.
match-tally = Games: { $games }. The first engine won { $wins }, lost { $losses } and drew { $draws }.
match-score = Its score is { $share }%, with a 95% interval from { $low }% to { $high }%.
match-elo = The Elo difference is { $elo }, with a 95% interval from { $low } to { $high }.
match-time = A move took the first engine { $first } ms on average, and the second { $second } ms.

match-bad-command = “{ $command }” cannot start an engine: it is empty, or a quote in it is not closed.
match-cannot-start = Cannot start { $program }: { $cause }.
match-refused = The engine “{ $engine }” refused the command “{ $command }”: { $answer }
match-silent = The engine “{ $engine }” did not answer “{ $command }” in time. Check that it is started in GTP mode, or raise --timeout.
match-stopped = The engine “{ $engine }” stopped unexpectedly.
match-unreadable = { $path } is damaged, or was written by a newer Dvaoka. Choose another folder.
match-other-terms = { $path } belongs to a match with other engines or settings. Repeat that command to resume it, or choose another folder.
match-busy = Another match is being played in { $path }.

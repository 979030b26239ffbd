library-archive-too-large = An archive may unpack to { $limit } MiB at most.
library-too-many-games = A library holds up to { $limit } games, and this one is full.
library-game-of = { $file }, game { $number }
library-bad-date = Write a date as 2026, 2026-03 or 2026-03-07.
library-no-own-games = No game of Go that can be reviewed has this name for just one of its players.
library-left-book = { $who ->
    [you] You
    [black] Black
   *[white] White
} left the book here, at move { $number }. It has { $book }.

help-search = Find a position in game records, and say what was played next
help-search-pattern = A record whose first position, inside its VW rectangle, is looked for
help-search-files = { -records-files }
help-search-encoding = { -records-encoding }
help-search-json = Print one line of JSON, with the matches and the next moves
search-match = { $file }: after move { $number }
search-found = Games with this position: { $count } of { $total }.
search-next = { $color } { $at }: games { $count }, won { $won }, lost { $lost }

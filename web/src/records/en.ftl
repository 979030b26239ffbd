records-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
records-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
records-search = Find by player, title or date
records-nothing-found = Nothing was found.
records-more = Show more
records-too-large = The file is larger than the limit of { $limit } MiB.
records-dots-winner =
    { $winner ->
        [blue] Blue won.
       *[red] Red won.
    }
records-choose-files = Choose files
records-choose-folder = Choose a folder
records-drop-many = Or drop SGF files, a folder or a zip archive here.
records-ogs-unreachable = OGS did not answer. Check the connection, or download the game’s SGF there and open that.
records-ogs-missing = OGS has no such game.
records-ogs-private = OGS does not give this game out: it is private, or is still being played.
records-ogs-failed = OGS gave an answer that Dvaoka cannot use (status { $status }). Try again later.
records-ogs-busy = OGS asks for fewer requests. Try again in a few minutes.
records-ogs-link = This link leads to no game. One that does looks like online-go.com/game/12345.
records-ogs-no-player = OGS has no player called { $name }. Capital letters matter.

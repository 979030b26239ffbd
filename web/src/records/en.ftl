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
records-first-file = Only { $name } was opened. Open the other files one at a time.
records-dots-winner =
    { $winner ->
        [blue] Blue won.
       *[red] Red won.
    }

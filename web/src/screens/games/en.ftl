games-nav = Games
games-title = Your games
games-none = No games yet. Each one that you play is saved here, move by move.
games-unfinished = In progress
games-finished = Finished
games-older = Older games
games-latest = The latest
games-continue = Continue your game
games-standing =
    { $color ->
        [black] Move { $number }, Black to play
        [blue] Move { $number }, Blue to play
        [red] Move { $number }, Red to play
       *[white] Move { $number }, White to play
    }
games-delete = Delete
games-delete-title = Delete this game?
games-delete-text = It cannot be brought back.
games-delete-text-friend = You lose it and your seat for good, and an unfinished game counts as resigned. Your friend is told, and keeps their copy.
games-kind =
    { $game ->
        [dots] Dots
       *[go] Capture Go
    }
games-color =
    { $phase ->
        [finished] You played
       *[other] You play
    } { $color ->
        [black] Black
        [blue] Blue
        [red] Red
       *[white] White
    }

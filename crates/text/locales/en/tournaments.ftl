tournament-name-needed = Type a name.
tournament-too-many-rounds = That is too many rounds: { $players } players can play at most { $most } without meeting twice.
tournament-round-limit = A tournament has from 1 to { $limit } rounds.
tournament-player-limit = A tournament can have at most { $limit } players.
tournament-too-few-players = A round needs at least two players.
tournament-missing-results =
    { $count ->
        [one] One game has no result yet.
       *[other] { $count } games have no result yet.
    }
tournament-no-more-rounds = All the rounds have been paired.
tournament-rounds-paired = More rounds than that have been paired already.
tournament-rematch = Somebody would meet the same opponent twice. Change who is absent or paired by hand, or play fewer rounds.
tournament-not-free = { $name } is away this round, or is in two pairs.
tournament-fixed-schedule = A round robin follows a fixed schedule: nobody is paired by hand, and nobody is added or removed once it has begun.
tournament-has-played = This player has been paired already, and can only withdraw.
tournament-begun = The bar and the floor cannot change after the first round is paired.
tournament-bar-below-floor = The bar cannot be below the floor.
tournament-stale = The rounds have changed meanwhile. Look at them again.
tournament-result = A result is B+, W+, B+F or W+F for a forfeit, 0 for jigo, or Void.
tournament-no-player = There is no such player in this tournament.
tournament-no-game = There is no such game in this tournament. Its round may have been undone.
tournament-pin = A PIN of the European Go Database has eight digits.
tournament-gor = A European rating is a number from { $low } to { $high }.
tournament-wrong-code = This entry link is not right. Ask the organiser for it again.
tournament-entries-closed = Entries are closed.
tournament-name-taken = Somebody with this name has entered already. If that is not you, add an initial.
tournament-entered = You have entered already.
tournament-not-organiser = Only the organiser can change this tournament.
tournament-csv-headings = No players were found. Save the table as CSV, with headings such as Name, Rank, Club and Country.
tournament-csv-row = Line { $line } ({ $row }): { $reason }

tournaments-lead = Pair the rounds, take the results and print the table.
tournaments-needs-server = Tournaments need a Dvaoka server, and this copy runs on your device alone. Open your club’s Dvaoka, or run “dvaoka serve” on a computer.
tournaments-none = You have not organised any yet. To play in one, ask its organiser for the link.
tournaments-older = Older tournaments
tournaments-new = New tournament
tournaments-create = Create
tournaments-save = Save
tournaments-print = Print
tournaments-show = Show
tournaments-open = To the tournament
tournaments-name = Name
tournaments-pairing = System
tournaments-system-swiss = Swiss
tournaments-system-mcmahon = McMahon
tournaments-system-round-robin = Round robin
tournaments-kind =
    { $system ->
       *[swiss] Swiss
        [mcmahon] McMahon
        [round-robin] Round robin
    }
tournaments-about-swiss = Players with as many wins meet.
tournaments-about-mcmahon = Players start with points for their rank, so they meet their equals from the first round.
tournaments-about-round-robin = Everybody meets everybody.
tournaments-round-count = Number of rounds
tournaments-bar = Bar
tournaments-bar-hint = From this rank up, all start level.
tournaments-floor = Floor
tournaments-floor-hint = From this rank down, all start level.
tournaments-automatic = Automatic
tournaments-where = Games are played
tournaments-wooden = On real boards
tournaments-online = In Dvaoka
tournaments-online-hint = Players who enter by the link get their games here, and the results come in by themselves.
tournaments-size = Board
tournaments-handicap = Handicap
tournaments-even = None
tournaments-reduction =
    { $ranks ->
        [0] Full
       *[other] Reduced by { $ranks }
    }
tournaments-settings = Tournament settings
tournaments-town = Country and town
tournaments-town-hint = For example: UA, Lviv
tournaments-dates = First and last day
tournaments-dates-hint = For example: 2027-03-06,2027-03-07
tournaments-delete = Delete the tournament
tournaments-delete-text = Its players, rounds and results will be gone for good.
tournaments-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournaments-gathering = not begun
tournaments-round-of = round { $round } of { $rounds }
tournaments-over = finished
tournaments-tab-players = Players
tournaments-tab-rounds = Rounds
tournaments-tab-standings = Standings
tournaments-add = Add a player
tournaments-link = Entry link
tournaments-link-label = Link for players
tournaments-entries-open = Entries are open
tournaments-entries-closed = Entries are closed.
tournaments-csv = From a CSV file
tournaments-how-to-add = Add players one by one, send them the entry link, or load a table with the headings Name, Rank, Club and Country.
tournaments-nobody = Nobody has entered yet.
tournaments-enter = Enter
tournaments-entered = Your entry is in.
tournaments-public = Anyone with a link to the tournament will see these details.
tournaments-player = Player
tournaments-full-name = Surname and name
tournaments-rank = Rank
tournaments-club = Club
tournaments-for-egd = For the European Go Database
tournaments-latin = In Latin letters
tournaments-latin-hint = If empty, as in a Ukrainian passport.
tournaments-country = Country
tournaments-country-hint = Two letters, such as UA.
tournaments-pin = PIN
tournaments-gor = Rating (GoR)
tournaments-head-start = Extra starting points
tournaments-withdrawn = Withdrawn
tournaments-misses = Misses round { $rounds }
tournaments-remove = Remove from the list
tournaments-no-rounds = The first round has not been paired yet.
tournaments-round = Round { $round }
tournaments-pair = Pair round { $round }
tournaments-by-hand = Pairs by hand
tournaments-fix = Pair them this round
tournaments-part = Keep them apart
tournaments-fixed = { $black } has Black against { $white }
tournaments-parted = Kept apart: { $first } and { $second }
tournaments-drop = Remove: { $pair }
tournaments-undo = Undo round { $round }
tournaments-undo-text = Its pairs and results will be gone, and you can pair it again.
tournaments-how-to-score = Press the winner’s name, or choose a result from the list.
tournaments-odds =
    { $handicap ->
        [0] komi { $komi }
        [1] komi { $komi }
       *[other] handicap { $handicap }
    }
tournaments-board-result = Result on board { $board }
tournaments-result-none = No result
tournaments-result-black = Black won
tournaments-result-white = White won
tournaments-result-jigo = Jigo
tournaments-result-black-forfeit = White forfeited
tournaments-result-white-forfeit = Black forfeited
tournaments-result-void = Both lost
tournaments-play = Play
tournaments-watch = Watch
tournaments-bye = Bye, which counts as a win: { $name }
tournaments-place = Place
tournaments-score = Score
tournaments-wins = Wins
tournaments-sos = SOS
tournaments-sosos = SOSOS
tournaments-gor-change = GoR ±
tournaments-legend = SOS is the sum of the opponents’ scores, and SOSOS of their SOS. A round shows the opponent’s place with + for a win, − for a loss or = for jigo. GoR ± estimates the change in European rating on 19×19, from the rank where no rating is given.
tournaments-egd = Table for the EGD
tournaments-wall = Wall list
tournaments-hold = Hold this page
tournaments-diplomas = Diplomas
tournaments-for-all = For everyone who played
tournaments-diploma = Diploma
tournaments-for-place =
    { $place ->
        [1] First place in the Go tournament
        [2] Second place in the Go tournament
       *[3] Third place in the Go tournament
    }
tournaments-for-playing = For playing in the Go tournament
tournaments-organiser = Organiser
tournaments-title = Tournaments

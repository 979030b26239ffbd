many-title = Add many games
many-card = From a folder, a zip archive or OGS.
many-lead = Games that the library already has are skipped.
many-progress = Files: { $done } of { $total }.
many-added = Games added: { $count }.
many-duplicates = Already here: { $count }.
many-skipped = Could not be read: { $count }
many-repaired = Added with repairs
many-archive-too-large = An archive may unpack to { $limit } MiB at most.
many-stop = Stop
many-see = See the games
many-ogs = From OGS
many-ogs-field = A player’s name, or a link to a game
many-ogs-hint = Your browser will ask online-go.com for them.
many-latest = The latest games
many-fetch = Fetch

many-games = All games
many-games-card = By player, date, event and result.
many-none = The library has no games yet.
many-found = Games: { $count } of { $total }
many-filters = More filters
many-by-player = Player
many-by-event = Event
many-by-from = From
many-by-to = To
many-by-size = Board
many-by-result = Result
many-by-collection = Collection
many-date-hint = 2026 or 2026-03-07
many-any = Any
many-result-black = Black won
many-result-white = White won
many-result-won = This player won
many-result-lost = This player lost
many-later = Later games
many-earlier = Earlier games
many-delete = Delete the collection
many-delete-warning = All the games of this collection will be deleted from the library for good.
many-mine = These are my games
many-mine-hint = Type your own name to have your games reviewed.
many-mine-started = The coach is reviewing your latest games ({ $count }). Their mistakes will come up in your daily practice.

explorer-title = What is played here?
explorer-card = Corner sequences and openings, from the book and your games.
explorer-lead = Place stones, and see what was played next. Orientation and colors do not matter.
explorer-turn = The next stone
explorer-clear = Clear the board
explorer-next = Played next
explorer-won = { $color ->
    [black] Black
   *[white] White
} won { $share }
explorer-book = in the book
explorer-book-hint = The book was made by Dvaoka’s engine with a strong network. It has good moves, but not all of them.
explorer-unknown = Neither the book nor your games have a move for { $color ->
    [black] Black
   *[white] White
} here.
explorer-area = Where to look
explorer-corner = Corner
explorer-side = Side
explorer-whole = Whole board
explorer-add = Add games to search

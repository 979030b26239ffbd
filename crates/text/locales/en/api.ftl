# Why the server refuses a request.

api-not-found = There is nothing at this address. Check the link.
api-method = This address does not take that kind of request.
api-forbidden = This is open only to its owner.
api-host = The server does not answer to this name. Use the address that it printed when it started, or start it with --public-url.
api-origin = Pages on other sites may not use this server.
api-internal = Something went wrong in Dvaoka. The server’s log has the cause.
api-database = The database is not answering. Try again in a moment.
api-engine-busy = The computer has too much to think about just now. Try again in a moment.
api-full = The server has no room for more connections. Try again in a moment.
api-disk-full = This was not saved: the disk is full on the computer that runs Dvaoka. Free some room there, and try again.
api-database-damaged = Dvaoka’s database is damaged. Whoever runs Dvaoka must stop it, move the database elsewhere and restore a backup.
api-damaged-row = This cannot be opened, because its stored copy is damaged. Restoring a backup may bring it back.
api-storage-full = The server’s storage is full, so nothing new can be started or saved. Games under way can be finished.
api-too-frequent = Too many requests are coming from this address. Wait a moment.
api-too-many-connections = This address has reached its limit of open games: { $limit }. Close some tabs.
api-too-large =
    This is larger than the limit of { $size } { $unit ->
        [mib] MiB
       *[kib] KiB
    }.
api-timeout = The request took too long to arrive.
api-not-object = The request must be a JSON object.
api-not-json = The request is not valid JSON: see line { $line }, column { $column }.
api-bad-value = A value in the request cannot be used: { $field } ({ $detail }).
api-bad-query = The query cannot be read ({ $detail }).
api-invalid-field = “{ $field }” is missing or cannot be used.
api-websocket = This address takes only WebSocket connections.
api-network-failed = The local network could not be let in ({ $cause }).

api-rules = There is no such rule set. Choose one of: { $choices }.
api-color = The color must be black, white or random.
api-capture-goal = Capture Go is played to 1, 3 or 5 stones.
api-clock = A clock needs from one second to one day, and from 1 to 100 periods or moves. Games against the computer or by message have none.
api-name = That name is too long: the limit is { $limit } characters.

api-no-token = To act in a game, send its token in the header “Authorization: Bearer”.
api-no-seat = You have no seat at this game. It may have been moved to another device.
api-wrong-invite = This invitation is not valid. Ask your friend for the link again.
api-seat-taken = Someone has already taken this seat. You can watch the game.
api-stale = The game has moved on in the meantime. Look at the board and try again.
api-waiting = Your friend has not joined yet.
api-finished = This game is over.
api-out-of-place = That cannot be done at this point of the game.
api-too-many-phrases = You have used up your phrases for this game.
api-no-advice = The computer gives no advice while friends are playing.
api-too-long = This game has reached the limit of { $limit } actions. It can only be resigned.
api-only-go = The computer gives advice and reviews only for Go, and this is a game of Dots.
api-dots-size = A field has 2 to 52 lines each way: write 20, or 39x32.
api-dots-level = The levels of Dots run from 1 to 3.
api-dots-goal = Dots is played to a number of dots from 1 to { $limit }, or to the end.
api-dots-terms = Dots has no komi, handicap or choice of rules.
api-rank-or-level = Give the computer either a rank or a level. Only Go has ranks.

rank-title = Your rank
rank-likely = Most likely { $rank }. The range narrows as you play.
rank-method = It comes from your games against the computer, and a little from problems. Small boards, undo and hints count for less. A club or a server may rank you otherwise.
rank-unknown = Everybody starts at 30 kyu, and the number falls as you grow stronger. Play a game, and your rank will appear here.
rank-place-again = Find my rank afresh
rank-opponents = Opponents
rank-beaten = Passed
rank-fits = For you

## The first screen of a returning player.

today-hello = Hello, { $name }!
today-begin = Ten minutes is enough for today. Shall we begin?
today-all-done = That is today’s practice done. Play on if you feel like it!
today-done = Done for today
today-lesson = A few steps of the course
today-game = One game
today-problems =
    { $count ->
        [one] { $count } problem at your level
       *[other] { $count } problems at your level
    }
today-rank = Your rank: { $range }
today-days =
    { $count ->
        [one] { $count } day of practice so far
       *[other] { $count } days of practice so far
    }

## The placement.

placement-title = Find your rank
placement-lead = Ten problems, about five minutes. They get harder as long as you solve them, so it is fine to miss some.
placement-start = Begin
placement-known = Or say your rank, if you know it
placement-use = Start from this rank
placement-unsure = I don’t know
placement-result = We will start at about { $rank }, with the lessons, problems and opponents to match. A few games will tell more exactly.
placement-onward = To today’s practice

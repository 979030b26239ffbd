computer-hint = Hint
computer-estimate = Who is ahead?
computer-looking = The computer is looking…
computer-hint-move = A good move here is { $at }.
computer-hint-pass = The best move here is to pass.
computer-even = The game looks even.
computer-lead =
    { $color ->
        [black] Black
       *[white] White
    } seems to be about { $count ->
        [one] { $count } point
       *[other] { $count } points
    } ahead, komi included.

## Passing.

computer-time-to-pass = Nothing useful is left to play. It is time to pass.
computer-far-from-over = The game is far from over: much of the board is still open.
computer-open = A border is still open at the ringed points, so the space behind it is not yet territory.
computer-unsettled = The stones in dashed rings may yet live or die.
computer-play-on = Play on
computer-pass-anyway = Pass anyway

## Life and death after the game.

computer-why-dead = Why is this dead?
computer-why-alive = Why is this alive?
computer-why-title = Dead or alive?
computer-why-text = Tap a dead group to try saving it, or a living one to see its eyes.
computer-why-test = Test it on a side board
computer-eyes = These stones surround { $count } separate spaces: their eyes. A group with two real eyes cannot be captured.
computer-eyes-one =
    These stones surround one space of { $count ->
        [one] { $count } point
       *[other] { $count } points
    }. They live if there is room in it to make two eyes.
computer-eyes-shared = These stones share the ringed liberties with the opponent. If whoever fills one is captured, both sides live: that is seki.
computer-eyes-none = These stones surround no eye of their own. They live only if they can make eyes, or connect to a group that has them.

computer-rescue-title = Side board
computer-rescue-start =
    { $color ->
        [black] Play Black
       *[white] Play White
    } and try to save the ringed stones, or pass to watch. The game itself does not change.
computer-rescue-next = Your move.
computer-rescue-captured = The stones are captured: they had no way to two eyes in this line. Try another, if you like.
computer-rescue-saved = The computer finds no way to capture them now. If the count depends on these stones, play on to settle it.
computer-rescue-again = Start again

## The next game.

computer-next = Next game
computer-suggested = Suggested: { $game }.

title = What Go is

ancient = Go is an ancient game. In East Asia it has the place that chess has here, but its rules are simpler and its strategy is deeper.

aim = Two players divide the board, and whoever occupies and fences off more of it wins. Whose is the left side here?
aim-1 = Black’s
aim-2 = White’s
aim-wrong = Look at the color of the stones around the left side.
aim-done = Yes! Black has fenced off the left, and White the right. That is the whole aim of the game.

sizes = The standard board has 19×19 lines. Beginners play on 13×13 and 9×9, and we will start smaller still.

first-stone = A game starts on an empty board, and Black moves first. Put a stone on any point where lines cross.
first-stone-done = That was your first move! Stones go on the intersections, not in the squares, and they never move afterwards.

turns = Then the players take turns, one stone at a time. Make three moves: for White, for Black, and for White again.
turns-done = Well done. The edges and the very corners are points too.

title = Dead stones

stray = Both have passed. Tap the stone that has to be lifted before the count.
stray-done = It can neither escape nor make eyes. If it stayed, the whole left side would be neutral.

both = Both players may have dead stones. Find them all.
both-done = The white group in the corner has only one eye, and the black one at the top has none.

alive = The marked group is completely surrounded. Is it lifted from the board?
alive-1 = Yes, it is dead
alive-2 = No, it is alive
alive-wrong = Count its eyes.
alive-done = No, it has two eyes. Its stones and both eyes score for White.

dispute = Your opponent does not agree that the group in the corner is dead. What now?
dispute-1 = Give in
dispute-2 = Resume play
dispute-3 = Call it a draw
dispute-wrong = There is a way to find out for certain.
dispute-done = Yes: the board settles it. Moves in your own territory cost you nothing, since stones count too.

prove = Play has resumed. Take the white group off the board in two moves.
prove-hint = The outside liberty first, then the eye.
prove-then = All that White can do is pass.
prove-wrong = The group is still dead, but that will not do it in two moves. Fill its liberties.
prove-done = Now there is nothing to argue about.

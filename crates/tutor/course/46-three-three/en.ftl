title = Star point — the 3-3 invasion

block = A star stone does not own its corner: White can come in under it. Block on one side.
block-hint = Touch both your stone and White’s.
block-done = You will not kill this stone. The aim is a wall in return for the corner.

ahead = White pushes along. Two stones face two.
ahead-hint = Do not let White play at the head of your stones.
ahead-done = Extending keeps you one step ahead, and leaves no cutting point.

out = Now play White. Get out along the side before you are shut in.
out-hint = Play a knight’s move on the second line.
out-done = White has the corner, and Black a wall and the next move.

title = Cutting points

cut = Two white stones at the top right touch only by their corners. Make use of it.
cut-hint = Find the point that touches both.
cut-done = Now White has two weak stones to look after, and the one on L11 has two liberties.

greedy = White has played one hane too many. Find the weak point.
greedy-hint = Separate the last stone from C9.
greedy-done = Each hane leaves a cutting point behind it. Count them before you play a second one.

atari = A cut is strongest when it also threatens something. Find one on the lower side.
atari-hint = One white stone has two liberties.
atari-done = It cuts with atari, so White has no time to attack your cutting stone first.

title = Sente and gote

first = Two borders are open: at the top and at the bottom. Start with the move that White must answer.
first-hint = At the top, White has a stone guarding the cut.
first-done = White had to mend the cut at the end, so it is still your move. That is sente.
first-slip = White need not answer that twice, and gets to the bottom first.

answer = See why, as White. Black has just connected.
answer-hint = Your stone on F1 is not yet connected.
answer-done = Otherwise Black would cut at F2, with atari on F1.

then = Now take the other one too.
then-hint = Play a hane on the top edge.
then-done = Here you played last, and White is free to move: that is gote. Play your sente moves first, and you get both.

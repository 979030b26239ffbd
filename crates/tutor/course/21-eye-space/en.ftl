title = Room for eyes

four = Four points in a row live even if the opponent strikes first. Prove it.
four-done = There are two vital points here: your opponent takes one, and you take the other. The white stone in the eye changes nothing.

no-hurry = And if White has not attacked yet, do you need to defend here?
no-hurry-1 = Yes, just in case
no-hurry-2 = No
no-hurry-wrong = You have just lived even though White moved first.
no-hurry-done = No: the group is alive already. The move is better spent elsewhere.

widen = Before you look for a vital point, try widening your space. Make the group live.
widen-done = Here both widening and the vital point work. But the more room you have, the easier two eyes are.

narrow = And the attacker narrows the space. Kill the white group.
narrow-done = First narrow from outside, then strike at the vital point: that is how most groups die.

live = Now with no clue in the text: make two eyes.
live-done = You found the only move that lives.

kill = And the other way round: do not let White live.
kill-done = A few problems like this every day are the shortest way to a stronger game.

title = Enclose and approach

enclose = A stone on the 3-4 point leaves its corner open on one side. Close one of your corners with a second stone.
enclose-hint = Play a knight’s move from R16 or Q3.
enclose-done = That is an enclosure. Two stones hold a corner far better than one, and make a base to extend from.

approach = Black has enclosed one corner. Do not allow a second enclosure.
approach-hint = Look at the bottom right.
approach-done = That is an approach: you play where your opponent wanted to. It is about as large as an enclosure.

answer = Black approaches your star point. Answer on the other side of it.
answer-hint = Play a knight’s move or a jump up the left side.
answer-done = Now Black cannot approach from both sides, and you have begun to fence off the left.

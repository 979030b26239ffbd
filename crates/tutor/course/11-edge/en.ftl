title = Drive to the edge

direction = You can give atari from two sides. Choose the one that leaves no escape, and capture the stone.
direction-hint = Leave White’s last liberty on the first line.
direction-done = There are fewer liberties at the edge, so that is where to drive a runner.

own = Now you are the one pressed against the edge. Will running to the first line help?
own-1 = Yes
own-2 = No
own-wrong = After running you have two liberties, White gives atari again, and then the board runs out.
own-done = It will not. A stone in atari on the second line is usually lost, unless it has friends nearby.

in-time = So you have to defend one move earlier. White threatens to press your stone against the edge.
in-time-done = Two liberties near the edge are already a danger sign.

again = Try it in a position from a game. From which side should you give atari?
again-done = You blocked the way to open space, and the edge did the rest.

more = One more. Capture the marked stone.
more-done = Before you give atari, ask yourself where your opponent will run.

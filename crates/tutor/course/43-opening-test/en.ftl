title = Test — the opening

one = Give your lone stone a base.
one-done = A two-space extension.

two = Extend from your wall.
two-done = Three points from a wall of two.

three = Answer the approach.
three-done = Your corner stone is no longer alone.

play = Now a game on the full board: corners, then sides, and urgent moves before big ones.

title = Playing with a handicap

kick = You have six stones, and White has come in between two of them. Attack: first keep White out of the corner.
kick-hint = Play diagonally, touching the white stone.
kick-done = This kick takes away White’s room for eyes. It suits here because your Q10 already blocks the way up the side.

jump = White stands up. Look after your own stones before you go on.
jump-hint = Jump along the lower side.
jump-done = You gain on the lower side while the white stones still have no base.
jump-slip = An empty triangle, and far too timid.

chase = White runs. Keep pace, and do not try to kill.
chase-hint = Jump, on one side of White or the other.
chase-done = Handicap stones stand high, so they are for attacking. Keep them connected, keep White’s apart, and territory will come.

play = Try it: four stones against a much stronger opponent.

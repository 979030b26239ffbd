title = Invasion

corner = White’s star stone has friends on both sides, and the corner is about to become territory. Go in.
corner-hint = Remember the joseki.
corner-done = Under a star stone, the 3-3 point is the surest place to live.

side = The gap on the left side is wide. Invade it where you can extend either way.
side-hint = Play near the middle, on the third line.
side-done = White can stop only one of your two extensions.

settle = White has taken one side. Take the other.
settle-hint = Extend up the side.
settle-done = You have a base in what was White’s area. Invade only where you can make one, or run to friends.

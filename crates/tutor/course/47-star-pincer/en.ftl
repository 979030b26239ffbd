title = Star point — the pincer

swap = Play White. Black has pincered your stone, so it cannot extend. Trade it for something.
swap-hint = The corner is open at the 3-3 point.
swap-done = White takes the corner, and lets the first stone go if need be.

ahead = Now play Black. You have kept White’s two stones apart, and White pushes along.
ahead-hint = Extend.
ahead-done = One step ahead again. Otherwise White would play there, at the head of two stones.

mend = White has played a hane and connected. You have a cutting point.
mend-hint = Join S5 to the rest.
mend-done = Your wall is whole, and the white stone on R6 is cut off from the corner.

out = Finish it for White.
out-hint = Get ahead of Black’s wall.
out-done = White has the corner and a way out. Black has the right side, which is what a pincer asks for.

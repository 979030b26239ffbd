title = 3-4 point — the high approach

under = White approaches your 3-4 stone on the fourth line, which leaves room beneath. Take the corner.
under-hint = Touch the white stone from below.
under-done = Attaching underneath claims the corner’s territory.

back = White blocks with a hane. Your stone has two liberties.
back-hint = Extend toward your own corner.
back-done = Drawing back joins it to the corner, and leaves White a cutting point.

side = White has connected. Do not get shut in.
side-hint = Move out up the right side.
side-done = You have the corner, and a way onto the right side.

base = Finish it for White, who has a wall of two stones.
base-hint = Remember how far a wall extends.
base-done = Three points from a wall of two. Black has the corner, and White the side.

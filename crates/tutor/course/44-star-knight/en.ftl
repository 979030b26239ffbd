title = Star point — the calm answer

answer = A joseki is a corner sequence that is fair to both. Learn the reasons, not only the moves. White approaches: answer calmly.
answer-hint = Play a knight’s move away from White.
answer-done = The knight’s move stops a second approach, and starts territory on the lower side.

corner = White slides toward the corner. Keep it.
corner-hint = Take the point diagonally under your star stone.
corner-done = The 3-3 point keeps the corner, and with it your room for eyes.

base = Now finish it for White, whose two stones still need room.
base-hint = Extend two spaces.
base-done = Both groups have a base, and neither can be attacked easily. That is why it is fair.

title = Borders, and when to pass

open = How much territory will Black have if the game ends right now?
open-1 = None
open-2 = Sixteen points
open-wrong = Territory has to be surrounded completely. Walk along the black wall.
open-done = None at all! Through one gap, the whole left side touches White.

close = Close the border without giving up a point.
close-wrong = The gap is still there, and White walks in.
close-done = One stone, and sixteen points are yours.
close-pass = Too soon! The border is open, and White walks in.
close-loose = That closes the border, but makes White a present of one point.

edge = A wall has to reach the very edge. Where is it not finished yet?
edge-hint = Look at the bottom edge.
edge-wrong = White slips in along the edge.
edge-done = Gaps on the first line are the easiest to miss.
edge-loose = That closes the border, but you could have had one point more.

neutral = The borders are closed, but there is still a point to be had. Where?
neutral-hint = Look for an empty point between the black wall and the white one.
neutral-wrong = White takes that point instead.
neutral-done = Each of your stones on the board is a point, so neutral points are worth filling.
neutral-pass = Not yet: White takes the last neutral point.

pass = Check: the borders are closed, no neutral point is left, and nothing is in atari. Your move?
pass-hint = If no move gains a point, pass.
pass-wrong = That move gains nothing. When there is nothing left to divide, you pass.
pass-done = It is time. A move in your own territory adds nothing, and a stone will not live in so narrow a territory of your opponent’s.

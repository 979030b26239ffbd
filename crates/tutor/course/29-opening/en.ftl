title = Opening on 9×9

corner = Each fence surrounds four points. Where did that take the fewest stones?
corner-1 = In the corner
corner-2 = On the side
corner-3 = In the centre
corner-wrong = Count the stones in each fence.
corner-done = Four in the corner, six on the side, and eight in the centre. That is why play starts near the corners.

first = A 9×9 board is small, so its centre is good too. Make a first move no nearer the edge than the third line.
first-hint = Lines are counted from the edge: the outermost is the first.
first-done = A good start. From there a stone both fences off space and is hard to press down.
first-first-line = The first line fences off nothing, and a stone there is easy to capture.
first-second-line = The second line is too low for the opening: there is only one row of points beneath it.

spread = Early on, do not stick your stones together. Take one of the two free corners, on the third or fourth line.
spread-hint = The free corners are the top left and the bottom right.
spread-wrong = That can be played, but for now we are learning to take free corners.
spread-done = With two stones you have already sketched out a whole side.
spread-first-line = The first line fences off nothing, and a stone there is easy to capture.
spread-second-line = The second line is too low for the opening: there is only one row of points beneath it.
spread-slow = Too slow: that stone adds almost nothing to the first one.

block = Your wall need not be solid until someone comes up to it. White just has, so do not let them through.
block-hint = Where will White go next?
block-wrong = White pushes into your wall.
block-done = Sketch your borders first, and make them solid when your opponent comes close.
block-soft = That holds the border too, but White advances another step. It is safer to stop them at once.

play = Try it in a game on 9×9: corners, then sides, then borders.

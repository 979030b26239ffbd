title = When stones touch

hane = White has touched your stone. A touch is urgent, since it takes a liberty. Bend round the white stone.
hane-hint = Play diagonally from your stone, on the corner’s side.
hane-done = That is a hane. The white stone is down to two liberties.

extend = Now White has played the hane, and your stone has two liberties. Make it stronger.
extend-hint = Add a stone in a straight line, toward the open side.
extend-done = Against a hane, extend. Two liberties have become four.

head = Two stones face two, and it is your move. Where is the best point?
head-hint = Stand in the white stones’ way.
head-done = Hane at the head of two stones. They lose a liberty, and can no longer go forward.

head-again = The same idea in the centre.
head-again-hint = Your stone on E4 backs you up on the left.
head-again-done = Whoever plays first at the head of such a pair gets the better shape.

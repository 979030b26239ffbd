title = Liberties

middle = The empty points that a stone’s lines lead to are its liberties. Tap each liberty of this stone.
middle-done = In the middle of the board a stone has four liberties. Think of them as its breathing space.

edge = Now the stone is on the edge. Find all its liberties.
edge-done = On the edge there are only three.

corner = And how many in the corner?
corner-done = Just two. The diagonal point does not count: no line leads to it.

neighbours = White has moved in next door. Which liberties does the black stone have left?
neighbours-done = Three. The neighbour along the line took one liberty, and the diagonal neighbour took none.

title = From Dots to Go

surround = The same shape, on paper and on a Go board. Play on either, and the move is made on both. Surround the enemy.
surround-hint = One point beside the enemy is still empty.
surround-done = Surrounding works in both games. But in Go the captured stone leaves the board, and its point is free again.

connect = Your lone dot is almost surrounded, and so is your lone stone. Join it to its friends.
connect-hint = One empty point lies between them.
connect-done = Connecting works in both: along the lines, and never across a square.

cut = The two enemy pieces touch only at a corner. Cut them apart.
cut-hint = Find the point that touches both.
cut-then = The enemy has saved one of them. Take the other.
cut-done = Cutting works in both: two threats at once, and only one can be answered.

liberties = Now the differences. Close the ring, and leave one point empty inside.
liberties-hint = The ring is open on the right.
liberties-tight = That captures in both games. This time, leave an empty point inside the ring.
liberties-done = The dot is captured, but the stone is not. An empty point beside a stone is a liberty, and in Go you must fill every one.

shore = The enemy is on the edge. Shut it in from the third side.
shore-hint = One point beside the enemy is still empty.
shore-done = The edge saves a dot, and traps a stone: there it has fewer liberties.

territory = Close the gap in your wall.
territory-hint = The gap is in the middle of the wall.
territory-done = In Dots that scores nothing. In Go every empty point that you fence off is a point, and that is how games are won.

eyes = This group has two separate empty points inside. Close the ring around it.
eyes-hint = The ring is open on the right.
eyes-done = Thirteen dots fall, but the stones live for ever: they have two eyes, and you cannot fill both at once.

play = Now try Go for yourself. In Capture Go, the first to capture a stone wins.

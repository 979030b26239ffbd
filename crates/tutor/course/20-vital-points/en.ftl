title = The vital point

straight = Three empty points can become two eyes, or just one. Play where White wants to.
straight-done = That is the vital point: whoever takes it first decides the fate of the group.

why = But White can capture your stone inside. Will that bring the group to life?
why-1 = Yes
why-2 = No
why-wrong = Picture White filling both points next to your stone. How many eyes are left?
why-done = No. To capture it White has to fill the space, and one eye is left.

bent = The three points may be bent, too. Bring your group to life.
bent-done = The vital point is the one that touches the others.

pyramid = Four points in the shape of a T. Kill the white group.
pyramid-done = The centre of the shape again. A blow inside like this is called nakade.

bulky = Even five points can be too few. Where is the vital one?
bulky-hint = Look for the point that touches three other empty ones.
bulky-done = Yes: it has the most empty neighbours.

square = You have four points in a square, and it is your move. Can you live?
square-1 = Yes
square-2 = No
square-wrong = Put a stone inside in your head. What shape is left, and whose move is it?
square-done = You cannot. Any move leaves a bent three, and White takes its vital point.

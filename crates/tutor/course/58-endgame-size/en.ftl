title = The size of a move

measure = To size a move, compare two futures. If Black plays the hane at the top, the territories are 24 and 30. If White does, they are 23 and 31. What is the move worth?
measure-1 = 1 point
measure-2 = 2 points
measure-3 = 4 points
measure-wrong = Add what Black gains to what White loses.
measure-done = One more for you and one fewer for White: two points.

larger = Two borders are open again. Take the larger one first.
larger-hint = One gap is deeper than the other.
larger-done = A hane on the second line moves the border on two lines, so it is worth several times more than one on the first.
larger-slip = That is the small one, and White takes the large one.

slide = White’s lower side is open underneath. Go in as far as you can while staying connected.
slide-hint = Start from your stone on C2.
slide-done = Open edges like this are among the largest endgame moves. Close your own in good time.

title = Test — shape

one = Find the move that makes the best shape.
one-done = Extending takes your stone from two liberties to four.

two = Find the move that makes the best shape.
two-done = A solid connection answers the peep.

three = Find the move that makes the best shape.
three-done = Hane at the head of two stones.

four = Find the move that makes the best shape.
four-done = That guards the cutting point between D7 and E6.

play = Now a game on 13×13. Before each move, ask whether it makes an empty triangle.

title = Groups and capturing

one = The white stone has one liberty left, which is called atari. Fill it!
one-done = A stone that loses its last liberty leaves the board. You have captured it!

group = Stones of one color that are joined along the lines form a group. Tap each stone of the marked stone’s group, that one included.
group-done = This group has three stones. The diagonal one is not part of it.

shared = A group shares its liberties. Find all the liberties of these two stones.
shared-done = Three between them. While a group has even one liberty, all its stones stay on the board.

whole = A group is captured all at once. Fill its last liberty.
whole-done = Two stones with one move!

run = Now your own stone is in atari. Save it!
run-hint = Put a stone on its last liberty to make a group.
run-done = You added a stone to it, and now the group has three liberties.

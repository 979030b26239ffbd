title = False eyes

find = White seems to have two eyes, but one of them is false. Which?
find-hint = Check whether all the stones around the eye are joined to one another.
find-wrong = No. Look for the eye where the white stones are not joined up.
find-done = Its wall is made of two different groups, and the smaller one is already in atari.

fill = White can save the two stones by connecting. Will the group live then?
fill-1 = Yes
fill-2 = No
fill-wrong = How many eyes are left after the connection?
fill-done = No: the false eye had to be filled, and one real eye is not enough.

spoil = An eye is spoiled from outside, by taking the points diagonal to it. Make one of White’s eyes false.
spoil-hint = Which point would join all the white stones?
spoil-done = On the edge one diagonal point is enough. In the middle of the board it takes two.

mend = The same shape, but the group is yours. Make both eyes real.
mend-done = Now all the stones are one group, and none can be put in atari by itself.

game = Find the move that leaves White only one real eye.
game-done = When you count eyes, always look at the diagonal points.

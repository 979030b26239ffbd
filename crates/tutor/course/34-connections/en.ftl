title = Three ways to connect

solid = White peeps: the last stone threatens to push between yours. Answer it.
solid-hint = Fill the gap.
solid-done = A solid connection leaves nothing to worry about. It is the usual answer to a peep.

tiger = White can cut at A. Guard that point without filling it.
tiger-hint = Put a third stone next to A.
tiger-done = A tiger’s mouth: a white stone in it would have one liberty. It also helps to make an eye.

bamboo = White wants to come between your two pairs of stones on the right. Join them.
bamboo-hint = Make two stones face two, with a gap of one line.
bamboo-done = A bamboo joint: if White takes one of the two points between, you take the other.

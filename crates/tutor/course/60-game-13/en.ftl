title = A whole game on 13×13

move-5 = Follow a game that the computer played against itself, and guess Black’s moves. The numbers show the order of play. The corners are taken: what next?
move-5-hint = Approach a white stone.
move-5-done = Black approaches a corner.

move-15 = Black has a base below, and has attached at the top. Now 11 has only two liberties.
move-15-hint = Connect.
move-15-done = A solid connection leaves no cut.

move-17 = White invades the right side. Protect the corner.
move-17-hint = Block from below.
move-17-done = Black keeps the corner, and takes away White’s room for eyes.

move-23 = A fight has begun. One white stone on the right has two liberties.
move-23-hint = Look at 20.
move-23-done = Atari, driving it toward the edge.

move-37 = White has got out, and Black has kept the top right. Now White blocks in the bottom left corner.
move-37-hint = Bend under the last stone.
move-37-done = A hane on the second line: the large endgame has begun.

move-43 = White pushes along the top toward your corner.
move-43-hint = Stand in the way.
move-43-done = Black blocks, and the two white stones are short of liberties.

move-67 = Both have been pushing at the borders. Now White plays a hane on the right.
move-67-hint = Keep White out of the corner.
move-67-done = Block at once, or the corner shrinks.

end = The last small moves have been played. With a komi of 6.5, how did it end?
end-1 = Within five points
end-2 = By more than fifteen
end-wrong = Count in rectangles, and add the komi.
end-done = No large group died, and a few points decided it. Most games between equals go like that.

title = A whole game on 19×19

move-5 = Now a game of the computer’s on the full board. Guess Black’s moves. One of Black’s corners is still open on one side.
move-5-hint = Add a stone to the 3-4 point.
move-5-done = An enclosure.

move-19 = Approaches and extensions have shared out the sides. Now White touches your stone at the top left.
move-19-hint = Extend toward the centre.
move-19-done = Black stands up, and the three stones make a base.

move-31 = Black attacked the white group on the right, and White is making room in the corner. Keep your stones together.
move-31-hint = Block the white stone on Q5.
move-31-done = Black keeps the outside, and lets White live small.

move-43 = White attaches in your top right corner.
move-43-hint = When stones touch, answer.
move-43-done = A hane keeps the corner’s side for Black.

move-59 = Black has leaned on the top side, and the stone 55 is in atari.
move-59-hint = Run.
move-59-done = This one is worth saving, since it keeps White’s stones apart.

move-71 = The fight has cut off some white stones at the top. Shut them in.
move-71-hint = Look at O16 and O17.
move-71-done = Black surrounds them, and lets the stones on the top side go.

move-97 = White has invaded the lower side, and now plays a hane at the top left.
move-97-hint = Protect your base.
move-97-done = Black blocks, to keep the group’s room for eyes.

move-141 = Much has happened in the centre. But White’s group on the lower side is cut off, and has no second eye yet.
move-141-hint = Help your stone on M2.
move-141-done = Black takes away its room for eyes from the edge.

move-163 = Black has caught the white stones on the lower side, and White has broken into the right. Mend your border there.
move-163-hint = Look at the first line.
move-163-done = Black’s stones on the right hold together along the edge.

move-209 = The endgame. White pushes into the centre from above.
move-209-hint = Stop the last stone.
move-209-done = Black blocks, and the lower side is safe.

end = The game is over. With a komi of 6.5, who won?
end-1 = Black
end-2 = White
end-wrong = Remember the dead white stones at the top right and on the lower side.
end-done = Black, by the computer’s count. Both sides made mistakes, and each gave up stones along the way.

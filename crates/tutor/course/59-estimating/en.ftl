title = Counting during a game

boxes = Count in rectangles, not point by point. How much territory do Black’s two corners hold?
boxes-1 = 18
boxes-2 = 24
boxes-3 = 30
boxes-wrong = Multiply the width by the height in each corner, and add.
boxes-done = Four by four, and four by two: 24.

komi = White has seven by three, and a komi of 6.5. Who has more, counting only what is fenced off?
komi-1 = Black
komi-2 = White
komi-wrong = Add the komi to White’s territory.
komi-done = 21 and 6.5 make 27.5. Beginners often forget the komi.

rough = In a real game, imagine each open border closed halfway, and take off the stones that look dead. With a komi of 6.5, how does this one stand?
rough-1 = Black leads by 15 or more
rough-2 = It is close
rough-3 = White leads by 15 or more
rough-wrong = Count Black’s top right and lower side, then White’s left and centre.
rough-done = The computer judges it within a few points. When it is close, every endgame move counts. When you are well ahead, play safe; when well behind, look for a fight.

title = When connecting does not help

count = The marked stones are in atari. How many liberties will White have after connecting at A?
count-1 = One
count-2 = Two
count-3 = Three
count-wrong = Picture a white stone at A, and go around the whole new group.
count-done = Only one. Connecting used up one of their own liberties, and Black takes the lot.

atari = Give the atari after which connecting will not help White.
atari-hint = Count White’s liberties after the connection.
atari-done = That is a shortage of liberties: the more stones White connects, the more are lost.

again = The marked stone seems to have friends to join. Check!
again-done = A weak neighbour makes a poor rescuer.

deeper = Here you will have to look a few moves ahead.
deeper-done = Before you connect, count the liberties that you will be left with too.

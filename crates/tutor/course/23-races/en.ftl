title = Capturing races

count = Two groups with no eyes have surrounded each other: this is a capturing race. First count White’s liberties.
count-done = Two, and your two stones have two as well.

first = With equal liberties, whoever moves first wins. It is your move.
first-done = You got there one move sooner.

behind = Here White has three liberties to your two, and it is your move. Who wins?
behind-1 = Black
behind-2 = White
behind-wrong = After your move it is two against two, with White to play.
behind-done = White does. When you are behind, do not fill liberties in vain: play elsewhere instead.

outside = One of the liberties here is shared. Which should you fill first?
outside-hint = Your own group needs the shared liberty too.
outside-done = Outside liberties first and shared ones last, because those are yours too.
outside-shared = You took a liberty from yourself too, so White captures first.

game = Count the liberties of both groups, and win the race.
game-done = In a race, every move has to take a liberty.

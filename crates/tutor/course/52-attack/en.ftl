title = Attack for profit

base = A white stone is alone on your side. Begin by taking its room for eyes.
base-hint = Extend toward it, but do not touch it.
base-done = You squeeze it and enlarge your own corner with one move.

cap = These two white stones have no base, and want to run to the centre. Get in their way.
cap-hint = Leave a gap between your stone and theirs.
cap-done = Attack from a distance. White must struggle, and your stones outside grow stronger with each move.

aim = White is getting out. Has the attack failed?
aim-1 = Yes: nothing was captured
aim-2 = No: Black gained on the way
aim-wrong = Compare what each side’s new stones have surrounded.
aim-done = Right. Black has built the lower side, while White’s three stones have surrounded nothing. An attack is for profit, and a kill is rare.

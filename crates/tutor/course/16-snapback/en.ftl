title = The snapback

bait = After an ordinary atari White connects. Offer some bait instead.
bait-hint = Play where White wants to connect, even though your stone will be in atari.
bait-then = White has taken the bait. And how many liberties does White have now?
bait-done = That is a snapback: you gave one stone and took three.

not-ko = White has just captured your stone. Does the ko rule forbid capturing straight back at A?
not-ko-1 = It does
not-ko-2 = It does not
not-ko-wrong = Ko only forbids repeating a position. How many stones would you take?
not-ko-done = It does not. You capture three stones, so the old position does not come back.

defend = Now the snapback is being set for you. Defend.
defend-done = You took the point for the bait yourself.

game = Find the snapback in a position from a game.
game-hint = Which sacrifice leaves White one liberty even after capturing it?
game-done = A stone that is given up on purpose like this is called a throw-in.

again = And another. Do not grudge the stone.
again-done = When a group’s two liberties are side by side, look for a snapback.

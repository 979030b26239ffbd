title = Weak and strong groups

which = A group is weak if it has no room for eyes and no friends nearby. Which of Black’s is weaker?
which-1 = A
which-2 = B
which-wrong = That one has a whole side to itself.
which-done = White stones stand on both sides of it, so it cannot extend.

run = Look after the weak group before you take anything big.
run-hint = Jump toward the centre.
run-done = With no room on the side, it heads for the centre. A group that is out in the open is hard to attack.

choose = White has closed in on one of your stones. Your right side is strong. Where do you play?
choose-hint = Your stone on C7 is between two white ones.
choose-done = Before each move, ask which group on the board is weakest. The best move is usually near it.
choose-slip = That corner did not need another stone.

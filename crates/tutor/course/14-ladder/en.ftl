title = The ladder

first = Give atari with every move, each time blocking the runner’s way. Start at A.
first-hint = You need the atari after which running gives White only two liberties.
first-then = White runs, and has two liberties again. Stand right in front.
first-done = That is a ladder: the runner is in atari all the way, until it hits the edge.

side = Now choose for yourself from which side to start the ladder.
side-done = The main thing is never to let the runner have a third liberty.

breaker = Follow the ladder in your head, starting at A. Will Black capture the marked stone?
breaker-1 = Yes
breaker-2 = No
breaker-wrong = The ladder runs diagonally up and to the right. What is in its way?
breaker-done = No: a white stone stands on the path, and the runner joins it. That is why you read a ladder to the end before you start it.

break-out = Now you are being chased, but a friend is waiting up ahead. Run!
break-out-done = You are out! And the failed ladder has left White with weaknesses everywhere.

hopeless = The same position, but with no help ahead. What should you do?
hopeless-1 = Run, and see what happens
hopeless-2 = Leave the stone and play elsewhere
hopeless-wrong = The ladder will reach the edge, and you will lose every stone that you put into it.
hopeless-done = Yes. Every move in a lost ladder just gives your opponent one more stone.

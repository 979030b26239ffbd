title = Test — the middle game

one = One of your groups is in trouble. Help it.
one-done = Out toward the centre.

two = Attack the lone white stone.
two-done = Take its base, and gain territory as you do.

three = One of your stones is in atari. What do you play?
three-done = The cutting stone matters more.

play = Now a game. At each move, find the weakest group on the board.

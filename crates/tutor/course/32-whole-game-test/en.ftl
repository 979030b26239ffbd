title = Test — a whole game

one = Close your border.
one-wrong = White steps in through the gap.
one-done = Now the left side is your territory.

two = The game is over. Tap the dead stones.

play = Now a whole game: corners, sides, borders, and the count.

title = Test — the endgame

one = Play the largest move.
one-done = The second line before the first.

two = Which border comes first?
two-done = Sente before gote.

places = You have come to the end of the course. From here on, people are the best teachers: play online, and look for a club or a tournament.

play = The last test is a game against 10 kyu. It may take many tries, and each one teaches.

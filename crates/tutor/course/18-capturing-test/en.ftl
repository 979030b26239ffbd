title = Test — catching stones

one = Capture what is marked.

two = Capture what is marked.

three = Capture what is marked.

four = Capture what is marked.

play = Now a game. Count liberties whenever stones touch.

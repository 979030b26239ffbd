title = Test — life and death

one = Make your group live.

two = Kill the white group.

three = Kill the white group.

four = Capture what is marked.

play = Now a game. See that each of your groups has room for two eyes.

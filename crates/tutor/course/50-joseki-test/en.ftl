title = Test — joseki

one = How does the joseki go on?
one-done = Draw back.

two = How does the joseki go on?
two-done = Stay one step ahead.

three = How does the joseki go on?
three-done = Block the way to the corner.

four = How does the joseki go on?
four-done = Extend, before White bends at the head of your stones.

play = Try one in a game. If your opponent strays from it, go by the reasons: base, connection, the way out.

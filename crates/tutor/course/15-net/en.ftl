title = The net

exits = A ladder fails here because of the white stone at the top. Find both of the marked stone’s ways out.
exits-done = Two ways out. Is there a point that guards them both?

cast = Catch the stone without touching it.
cast-hint = Play diagonally from it, next to both ways out.
cast-then = White tries to break out. Shut the door.
cast-done = That is a net. Whichever way White goes, you put a stone in front.

which = Here both the ladder (A) and the net (B) work. Which is safer?
which-1 = The ladder
which-2 = The net
which-wrong = What happens if White later puts a stone on the ladder’s path?
which-done = The net. A stone played later and far away can spoil a ladder, but it does nothing to a net.

game = Throw a net over the marked stone.
game-hint = Which point touches both of White’s liberties?
game-done = Not every attack begins with atari.

again = Once more, in a new position.
again-done = When the ladder fails, look for a net.

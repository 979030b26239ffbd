title = Stones to give up

one = Your stone on F3 is in atari. Is it worth saving? Look for something better.
one-hint = Which white stone keeps your groups apart?
one-done = You give White a stone to take, and attack one that matters more: D4 was cutting your groups apart.
one-slip = Running adds stones to a loss.

two = Your stone on E3 is in atari. Choose again.
two-hint = Look at the white stone on C4.
two-done = Save the stones that cut or connect something. Those that do neither are worth only their points.

three = Your stone on B6 is in atari.
three-hint = Block from below.
three-done = White may take it, but you have shut the way into your lower side.

title = Seki

shared = Neither the white group nor the three black stones inside have eyes. Find White’s liberties.
shared-done = There are two, and they are also the only liberties of the three black stones.

black-tries = Try attacking: put White in atari.
black-tries-hint = Fill one of the shared liberties.
black-tries-wrong = To give atari you have to fill one of the shared liberties.
black-tries-done = You put yourself in atari too. White has captured four in a row, and is now alive.

white-tries = Perhaps White has better luck? Play for White, and put the three black stones in atari.
white-tries-hint = Fill one of the shared liberties.
white-tries-wrong = To give atari you have to fill one of the shared liberties.
white-tries-done = Whoever attacks dies, so both leave each other alone. This is seki: life together, without two eyes.

count = In a seki all the stones stay on the board to the end. Which points here go to no one?
count-done = The shared liberties are neutral, and the stones in a seki count as alive.

make = Your group can no longer make two eyes. Save it with a seki.
make-done = A seki gives no territory, but the group lives.

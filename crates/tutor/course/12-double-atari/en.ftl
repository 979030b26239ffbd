title = Double atari

spot = Both white stones have two liberties. Tap the one that they share.
spot-hint = It lies between them.
spot-done = One move here takes a liberty from both.

play = Put both in atari at once, then capture the one that White leaves behind.
play-done = That is a double atari: one move cannot save them both.

diagonal = It is most often stones on a diagonal that fall to a double atari. Find it here.
diagonal-done = A diagonal is not yet a connection.

game = And now in the thick of a fight. Where is the double atari?
game-done = Look out for groups with two liberties, and these moves will find you.

prevent = Now a double atari threatens you. Connect your stones while there is time.
prevent-done = The point that your opponent wants is often the point that you want.

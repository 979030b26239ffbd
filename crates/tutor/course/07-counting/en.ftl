title = Who won

territory = The empty points that only one player surrounds are that player’s territory. Tap each point of Black’s territory.
territory-done = Seven points. The edge of the board serves as a fence too.

neutral = One empty point touches both Black and White. Find it.
neutral-done = That is a neutral point: no one scores it.

total = A player’s score is their stones on the board plus their territory. How many points does Black have?
total-1 = 7
total-2 = 13
total-3 = 14
total-wrong = Add all the black stones to the seven points of territory.
total-done = Yes: 6 stones and 7 points of territory. White has 6 and 5, which makes 11.

komi = Black moves first, so White gets 5.5 extra points, called komi. It is 13 to 11 on the board: who has the higher score, and wins?
komi-1 = Black
komi-2 = White
komi-3 = It is a draw
komi-wrong = Add 5.5 to White’s eleven points and compare again.
komi-done = White, by 16.5 to 13. Komi is agreed before the game (usually 2.5 to 7.5), and its half point rules out a draw.

pass = When no useful move is left, a player passes. White has just passed, so pass too.
pass-hint = Press the Pass button.
pass-wrong = You may play on, but all the borders are closed. Press Pass.
pass-done = Two passes in a row end play, and the counting begins.

dead = Stones that can neither escape nor make two eyes are dead, and are simply lifted before the count. Tap the dead stone.
dead-done = Yes, and the point under it goes to Black. There are other ways of counting too, but they nearly always give the same result.

title = One eye and two eyes

too-soon = An empty point inside a group is an eye. Try playing in White’s eye.
too-soon-done = For now that is suicide: White still has another liberty, on the outside.

one-eye = Fill the outside liberty first, and only then the eye.
one-eye-hint = Look for an empty point that touches the white group.
one-eye-then = White passes, with nothing to be done. The eye is the last liberty, so now you may play there.
one-eye-wrong = That move takes no liberty from White. Fill a point that touches the white group.
one-eye-done = One eye is not enough: a surrounded group with one eye can be captured.

two-eyes = This group is surrounded too, but it has two eyes. Try to capture it: play in each of them.
two-eyes-then = Not allowed: White still has the other eye. Try that one.
two-eyes-done = Both moves are suicide, and you cannot place two stones at once. A group with two eyes can never be captured: it is alive!

make-two = Now you are the one surrounded. Give your group two eyes.
make-two-hint = Split the three empty points into two separate parts.
make-two-wrong = That leaves only one eye, and the group dies. The eyes have to be separate.
make-two-done = Two eyes, and the group will live to the end of the game. This is the most important idea in Go.

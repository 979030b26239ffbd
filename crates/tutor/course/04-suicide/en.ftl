title = Where you may not play

single = Try putting a black stone between the white ones, at A.
single-done = It will not go! The stone would have no liberty there. Such a move is called suicide, and it is not allowed.

group = What if you join your own stone? Try A.
group-done = That is not allowed either: the whole group would be left with no liberty.

exception = Point A is surrounded by White too. But look closely at the marked stones, and play there.
exception-hint = The marked stones have just one liberty, and it is A.
exception-wrong = That gives White time to connect. Be bold: play at A.
exception-done = This is the one exception: the move is allowed if it captures. Those stones come off first, and that gives yours a liberty.

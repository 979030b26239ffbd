title = Atari and escape

give = Atari is a threat to capture on the next move. Put the white stone in atari.
give-done = Yes. Either of its two liberties would do here.

safely = Give atari again, but keep an eye on your own liberties.
safely-done = Yes. On the other side your stone would have been in atari itself.

notice = In a game no one warns you of atari. Which black stone is in danger?
notice-hint = Count the liberties of each black stone.
notice-wrong = No. Look for a black stone with only one liberty.
notice-done = It has one liberty. After each of your opponent’s moves, check the stones next to it.

extend = Save it.
extend-done = The first way to escape is to extend toward more liberties.

counter = Here running gets you nowhere. Look for a weakness in the stones around you.
counter-hint = One of your group’s neighbours is in atari too.
counter-done = The second way to escape is to capture stones that surround you.

let-go = Your stone is in atari. Is it worth saving?
let-go-1 = Yes, it should run
let-go-2 = No, it cannot be saved
let-go-wrong = Count: how many liberties will the group have after it runs?
let-go-done = Right, let it go. Running gains no liberty, and you would lose two stones instead of one.

title = Moving up to 13×13 and 19×19

corner = On a larger board the rules are the same, and corners matter even more. Take the last free corner for White, on the third or fourth line.
corner-hint = The free corner is the bottom left.
corner-wrong = Corners first: that is where territory is cheapest.
corner-done = The third line is surer of territory, and the fourth has more influence on the centre.
corner-first-line = The first line fences off nothing, and a stone there is easy to capture.
corner-second-line = The second line is too low for the opening: there is only one row of points beneath it.

side = After the corners come the sides. Put a stone near the middle of any side, on the third or fourth line.
side-hint = Look for a wide gap between two corners.
side-wrong = That can be played, but for now we want the middle of a side.
side-done = Between your own stones such a move builds a framework for territory, and between your opponent’s it breaks one up.
side-first-line = The first line fences off nothing, and a stone there is easy to capture.
side-second-line = The second line is too low for the opening: there is only one row of points beneath it.

stars = On 19×19, nine dots called star points help you find your way. Tap the star point in the free corner.
stars-hint = The free corner is the bottom left.
stars-done = It is on the fourth line from both edges, and is one of the commonest opening moves.

let-go = White has caught your stone in the corner. What next?
let-go-1 = Save it at any cost
let-go-2 = Take a large free area
let-go-3 = Resign
let-go-wrong = The stone cannot be saved, and nearly all the board is still free.
let-go-done = Yes. It is one stone out of 361 points: on a large board you can lose a fight and win the game.

play = Move up to 13×13 once you can tell when a 9×9 game is over, and to 19×19 a dozen games later. Shall we try?

title = 3-4 point — the low approach

diagonal = White approaches on the third line, and would like to press you down from above. Stop that in the simplest way.
diagonal-hint = Play diagonally toward the centre.
diagonal-done = The diagonal move is slow but cannot be cut. It heads for the centre, and aims to press White instead.

base = Now play White. Beside strong stones, a lone one needs a base.
base-hint = Extend along the lower side.
base-done = Both sides are settled, in only four moves.

pressed = Here Black played elsewhere, and White has pressed. Make the best of it.
pressed-hint = Crawl once on the third line.
pressed-done = You live along the side, but White gets the outside. That is what the diagonal move prevents.

title = Reduction

shoulder = White’s framework is growing, and deep inside it you would be attacked. Press on it from above, near K3.
shoulder-hint = Play diagonally above the white stone.
shoulder-done = A reduction stays near enough to the centre to get away. White keeps the edge, but not the rest.

along = White crawls under your stone.
along-hint = Extend the same way as White.
along-done = Stay one step ahead, and White stays on the third line.

up = This time White pushes up instead.
up-hint = Do not let White bend over your stone.
up-done = Extend again, toward the centre. A reducing stone wants a way out more than it wants eyes.

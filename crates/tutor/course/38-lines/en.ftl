title = High and low

crawl = Black has crawled along the second line, and White along the third. Who has done better?
crawl-1 = Black
crawl-2 = White
crawl-wrong = Count the points under Black’s stones, and then look at what lies in front of White’s.
crawl-done = Each black stone earned one point beneath it, while White’s wall faces the whole board. The computer judges White about ten points ahead, komi included.

third = The corners are taken. Play on White’s half, on the third line, where a stone can make territory and eyes.
third-hint = Play a knight’s move away from a white stone.
third-done = The third line is for territory, and the fourth for influence. Openings are played mostly on these two.

pressed = White presses on your stones from above. Get ahead, and do not let yourself be pushed to the second line.
pressed-hint = Jump along the third line.
pressed-done = Now you are ahead of the pressing stones, and still on the third line.

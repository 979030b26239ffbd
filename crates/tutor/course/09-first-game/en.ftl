title = Your first game

capture-go = You know all the rules now! To warm up, you can play Capture Go: the first to capture a stone wins.

whole-game = And now a real game. Fence off your part of the board, watch out for atari, and pass when the borders are closed. Then we will count together.

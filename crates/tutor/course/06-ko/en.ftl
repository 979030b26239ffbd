title = Ko

take = The marked white stone is in atari. Capture it.
take-hint = Fill its last liberty.
take-wrong = That gives White time to connect. Fill the marked stone’s last liberty.
take-done = Captured. But look: now your stone is in atari.

retake = Now play for White: try to capture straight back.
retake-done = Not allowed, or it would go on for ever. This is the ko rule: a move may not bring back the position from before the opponent’s last move.

elsewhere = The ban lasts for one move only. Play somewhere else for White.
elsewhere-done = Now Black may fill the ko with a stone, or play somewhere else too.

later = Say that both have played elsewhere. The position is different now, so go ahead and capture!
later-hint = Play where you were not allowed to before.
later-wrong = Black fills the ko. You were allowed to capture this time.
later-done = Now it is Black who has to wait.

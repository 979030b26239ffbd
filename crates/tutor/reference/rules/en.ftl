title = The rules of Go

board-title = The board and the moves
board = Two play. The board starts empty; Black moves first, and then the players take turns to put one stone on an intersection. The standard board is 19×19, and beginners use 13×13 and 9×9.

liberties-title = Liberties
liberties = A stone’s liberties are the empty points next to it along the lines: four in the open, three on the edge and two in a corner. Diagonals never count.

capture-title = Groups and capturing
capture = Stones of one color that touch along the lines form a group and share their liberties. A stone or group that loses its last liberty is removed: after Black plays A, the white stones are gone.

suicide-title = Suicide
suicide = You may not play so that your own stone or group is left with no liberty. Black may not play on the cross.

one-eye-title = One eye
one-eye = The exception: such a move is allowed if it captures. So a surrounded group with one eye can be taken: Black plays A.

two-eyes-title = Two eyes
two-eyes = A group with two eyes cannot be taken: a move in either would be suicide. Such a group is alive.

ko-title = Ko
ko = A move may not bring back the position from before the opponent’s last move. Black captures at A, and White may not capture straight back, but has to play elsewhere first.

end-title = The end
end = A player may pass instead of moving, and two passes in a row end play. Then the dead stones are lifted: those that cannot avoid capture, like the marked one. If the players disagree, play goes on.

counting-title = Counting
counting = A player’s score is their stones plus the empty points that only they surround. Points that touch both colors count for no one. Here Black has 6 + 7 = 13, and White 6 + 5 = 11. Other ways of counting give almost the same result.

komi-title = Komi and the winner
komi = For moving second White adds komi: 5.5 points here, or as agreed before the game, usually 2.5 to 7.5. The half point rules out a draw. The higher score wins: here White, by 16.5 to 13.

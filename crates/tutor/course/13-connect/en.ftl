title = Connecting and cutting

connect = One large group is harder to capture than two small ones. Connect your stones.
connect-done = Now White cannot get between them.

cut = Here it is White who has not connected. Cut!
cut-done = Now White has two weak groups to look after.

diagonal = Diagonal stones have two points at which to connect. White has taken one, so answer.
diagonal-done = While both points are free, such stones cannot be cut. The shape is called the diagonal move.

bamboo = This is a bamboo joint. White is trying to push through it. Do not let that happen.
bamboo-done = Again there are two points: your opponent takes one, and you take the other.

tiger = Three stones around an empty point make a tiger’s mouth. White has cut anyway: punish it.
tiger-hint = The white stone has only one liberty.
tiger-wrong = The white stone is in atari already: you can take it at once.
tiger-done = A stone in the tiger’s mouth is in atari at once. That is why the shape connects as well as a stone does.

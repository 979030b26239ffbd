title = The rules of Dots

ring = Blue and Red take turns to put one dot where lines meet. You are Blue: close a ring around the red cross.
ring-hint = Which point beside the red cross is still empty?
ring-done = Captured! A ring runs along the lines or across the squares, and each enemy dot inside is a point.

base = A ring can be large, with empty points inside. Close this one.
base-hint = Follow the blue dots around, and find where the ring breaks off.
base-done = Three points for three dots. The hatched part is a base, and nobody plays there again.

escape = Red needs one more dot to capture yours. Get out.
escape-hint = Take the point that Red needs.
escape-wrong = Red closes the ring, and captures your dot.
escape-done = Neighbours along a line cannot be parted, so now Red must surround both.

edge = This red dot is on the edge. Shut it in from the third side.
edge-hint = One point beside it is still empty.
edge-done = Nothing happens: the edge is not a wall. A dot there can never be captured.

house = Close a ring around these two empty points.
house-hint = The ring is open on the right.
house-done = An empty ring is a house, and scores nothing. But Red stepped inside, and was captured at once.

retake = Red has captured one of your dots. Surround the whole base.
retake-hint = Your ring lacks one dot, on the right.
retake-done = Red’s four dots are now yours, and your own no longer counts for Red.

ground = A player who is ahead can end the game by grounding, but gives up every dot that is not joined to the edge along the lines. Join yours to it.
ground-hint = Look for a blue dot that is one step from the edge.
ground-done = Now grounding would cost you nothing. A game also ends on a full field, or at an agreed score.

play = Now for a game. The first to capture five dots wins.

dots-card = Played Dots at school?
dots-card-text = Start from the game that you know.
dots-lead = The game from the back of an exercise book: surround the other side’s dots. Go is one step away from it.
dots-play = Play Dots
dots-go = Go
dots-rules = The rules of Dots
dots-rules-text = Rings, houses and grounding, in three minutes.
dots-bridge = From Dots to Go
dots-bridge-text = The same shapes in both games, side by side.

## Playing.

dots-first-move = Put a dot on any point where lines meet.
dots-ground = Ground
dots-ground-wins = You can ground now, and win.
dots-ground-title = Ground, and end the game?
dots-ground-text = Your dots that are not joined to the edge along the lines go to your opponent, and any prisoners among them go free.
dots-ground-score =
    { $lead ->
        [1] You would win, { $own } to { $other }.
        [0] It would be a draw, { $own } to { $other }.
       *[other] You would lose, { $own } to { $other }.
    }
dots-grounded =
    { $color ->
        [black] Blue grounded, and gave up any dots not joined to the edge.
       *[white] Red grounded, and gave up any dots not joined to the edge.
    }

## The rules.

dots-wrong = That move does not do it. Try again: the right point will be ringed.
dots-step-ring = Blue and Red take turns to put one dot where lines meet. You are Blue: close a ring around the red cross.
dots-step-ring-done = Captured! A ring runs along the lines or across the squares, and each enemy dot inside is a point.
dots-step-base = A ring can be large, with empty points inside. Close this one.
dots-step-base-done = Three points for three dots. The hatched part is a base, and nobody plays there again.
dots-step-escape = Red needs one more dot to capture yours. Get out.
dots-step-escape-done = Neighbours along a line cannot be parted, so now Red must surround both.
dots-step-edge = This red dot is on the edge. Shut it in from the third side.
dots-step-edge-done = Nothing happens: the edge is not a wall. A dot there can never be captured.
dots-step-house = Close a ring around these two empty points.
dots-step-house-done = An empty ring is a house, and scores nothing. But Red stepped inside, and was captured at once.
dots-step-retake = Red has captured one of your dots. Surround the whole base.
dots-step-retake-done = Red’s four dots are now yours, and your own no longer counts for Red.
dots-step-ground = A player who is ahead can end the game by grounding, but gives up every dot that is not joined to the edge along the lines. Join yours to it.
dots-step-ground-done = Now grounding would cost you nothing. A game also ends on a full field, or at an agreed score.

## The bridge.

dots-step-surround = The same shape, on paper and on a Go board. Play on either, and the move is made on both. Surround the enemy.
dots-step-surround-done = Surrounding works in both games. But in Go the captured stone leaves the board, and its point is free again.
dots-step-connect = Your lone dot is almost surrounded, and so is your lone stone. Join it to its friends.
dots-step-connect-done = Connecting works in both: along the lines, and never across a square.
dots-step-cut = The two enemy pieces touch only at a corner. Cut them apart.
dots-step-cut-done = Cutting works in both: two threats at once, and only one can be answered.
dots-step-liberties = Now the differences. Close the ring, and leave one point empty inside.
dots-step-liberties-done = The dot is captured, but the stone is not. An empty point beside a stone is a liberty, and in Go you must fill every one.
dots-step-shore = The enemy is on the edge. Shut it in from the third side.
dots-step-shore-done = The edge saves a dot, and traps a stone: there it has fewer liberties.
dots-step-territory = Close the gap in your wall.
dots-step-territory-done = In Dots that scores nothing. In Go every empty point that you fence off is a point, and that is how games are won.
dots-step-eyes = This group has two separate empty points inside. Close the ring around it.
dots-step-eyes-done = Thirteen dots fall, but the stones live for ever: they have two eyes, and you cannot fill both at once. Now try Go for yourself.

# The coach. In a reason, $group is one of the $count marked stones or points, and $at is the key
# point. Each sentence says only what was proved, or else whose judgment it is.

coach-title =
    Move { $number }, { $color ->
        [black] Black
       *[white] White
    }: { $kind }

coach-kind-left-in-atari = Left in atari
coach-kind-self-atari = Self-atari
coach-kind-missed-capture = A missed capture
coach-kind-own-eye = Filling your own eye
coach-kind-early-pass = Passing too early
coach-kind-own-territory = Playing inside your own territory
coach-kind-open-border = An open border
coach-kind-double-atari = Double atari
coach-kind-ladder = A ladder
coach-kind-net = A net
coach-kind-snapback = A snapback
coach-kind-trapped = No way out
coach-kind-cut = A cut
coach-kind-missed-life = Missing the point for two eyes
coach-kind-missed-kill = Missing the point that kills
coach-kind-dead-group = Saving what is dead
coach-kind-overkill = Attacking what is dead
coach-kind-safe-group = Defending what is alive
coach-kind-swing = A better move
coach-kind-first-line = The first line
coach-kind-second-line = The second line
coach-kind-empty-triangle = An empty triangle
coach-kind-connection = A missed connection
coach-kind-missed-cut = A missed cut
coach-kind-contact = When stones touch
coach-kind-weak-group = A weak group
coach-kind-attack = A chance to attack
coach-kind-empty-corner = An empty corner
coach-kind-invasion = A chance to invade
coach-kind-reduction = A framework to reduce
coach-kind-extension = A missed extension
coach-kind-slow = A slow move
coach-kind-larger-border = A larger point
coach-well-played = Well played

coach-why-left-in-atari =
    { $count ->
        [1] Your stone on { $group } had one liberty left, and your opponent can now take it. { $at } would have got it out.
       *[other] Your { $count } stones at { $group } had one liberty left, and your opponent can now take them. { $at } would have got them out.
    }
coach-why-self-atari =
    { $count ->
        [1] This stone has only one liberty, so your opponent can take it at { $at }.
       *[other] This move leaves { $count } of your stones with only one liberty, so your opponent can take them at { $at }.
    }
coach-why-missed-capture =
    { $count ->
        [1] With { $at } you could have captured the stone on { $group }. Now it can run.
       *[other] With { $at } you could have captured the { $count } stones at { $group }. Now they can run.
    }
coach-why-own-eye = { $at } was an eye of your own group. A group needs two eyes to live, so leave them empty.
coach-why-early-pass = The area around { $at } was still nobody’s.
coach-why-own-territory = Only your stones surrounded { $at }, so a stone there surrounds nothing new.
coach-why-open-border = A stone on { $at } would have closed your border around { $count } points. Now your opponent can step in.
coach-why-double-atari = Your opponent can play { $at } and put two groups in atari at once. You can save only one.
coach-why-ladder =
    { $count ->
        [1] Your stone on { $group } is in a ladder: starting at { $at }, each move is atari, and at the end it is captured.
       *[other] Your { $count } stones at { $group } are in a ladder: starting at { $at }, each move is atari, and at the end they are captured.
    }
coach-why-net =
    { $count ->
        [1] Your opponent can throw a net at { $at }, and your stone on { $group } cannot get out of it.
       *[other] Your opponent can throw a net at { $at }, and your { $count } stones at { $group } cannot get out of it.
    }
coach-why-snapback = This is a snapback: your opponent gives up one stone, plays { $at }, and takes your group at { $group }.
coach-why-trapped =
    { $count ->
        [1] If your opponent plays { $at }, your stone on { $group } is captured, however you answer.
       *[other] If your opponent plays { $at }, your { $count } stones at { $group } are captured, however you answer.
    }
coach-why-cut = The marked stones are not joined. Your opponent can cut between them at { $at }.
coach-why-missed-life = { $at } would have given your group at { $group } two eyes. Now your opponent can kill it.
coach-why-missed-kill = { $at } would have killed the group at { $group }. Now it can make two eyes.
coach-why-dead-group = Your group at { $group } could no longer be saved, and { $at } does not change that.
coach-why-overkill = The group at { $group } could not escape anyway, so { $at } was not needed to capture it.
coach-why-safe-group = Your group at { $group } could already make two eyes against any attack, so it did not need { $at }.
coach-why-swing =
    After this move, the marked { $count ->
        [1] point is
       *[other] points are
    } more likely to go to your opponent.
coach-why-first-line = { $at } is on the first line, where a stone fences off nothing and is easy to capture.
coach-why-second-line = { $at } is on the second line, with only one row of points beneath it. This early, play on the third line or higher.
coach-why-empty-triangle = { $at } makes an empty triangle, a shape in which stones get in each other’s way.
coach-why-connection = The marked stones are still apart. One move joins them.
coach-why-missed-cut = Your opponent’s marked stones were not joined, and you could cut between them.
coach-why-contact = The stone on { $group } had just touched yours, and you played elsewhere. A touch is usually urgent.
coach-why-weak-group = In the computer’s judgment your group at { $group } was not yet safe, and another move would have helped it more.
coach-why-attack = In the computer’s judgment your opponent’s group at { $group } was not yet safe, and another move would have hurt it more.
coach-why-empty-corner = The corner around { $at } was still empty, and territory is cheapest in a corner.
coach-why-invasion = The area around { $at } is likely to become your opponent’s, and there was still room to go in.
coach-why-reduction = The area around { $at } is likely to become your opponent’s, and you could reduce it from above.
coach-why-extension = There was room on the side to extend from your stone on { $group }.
coach-why-slow = { $at } only adds to a group that, in the computer’s judgment, was safe without it.
coach-why-larger-border = The marked points were still to be decided, and the computer judges them worth more than what your move gained.
coach-too-early = It was too early to pass.
coach-cost =
    { $count ->
        [0] The computer prefers { $best }, though not by much.
        [one] The computer prefers { $best }, by about { $count } point.
       *[other] The computer prefers { $best }, by about { $count } points.
    }
coach-cost-pass =
    { $count ->
        [0] The computer prefers a pass, though not by much.
        [one] The computer prefers a pass, by about { $count } point.
       *[other] The computer prefers a pass, by about { $count } points.
    }

coach-praise-capture =
    { $count ->
        [1] With { $at } you captured a stone, and at the right moment.
       *[other] With { $at } you captured { $count } stones, and at the right moment.
    }
coach-praise-escape =
    { $count ->
        [1] You saw the atari, and { $at } got your stone out.
       *[other] You saw the atari, and { $at } got your { $count } stones out.
    }
coach-praise-best = { $at } is just what the computer would have played.
coach-praise-sound = { $at } is about as good as the computer’s own choice.

coach-no-mistakes = No clear mistakes were found in this game. Well played!
coach-too-short = No clear mistakes were found, but the game is too short to tell much.
coach-no-stones =
    { $color ->
        [black] Black played no stone
        [white] White played no stone
       *[both] No stone was played
    }, so there is nothing to review.
coach-no-moves = This record has no moves, so there is nothing to review.
coach-too-long = This game is too long to review: the limit is { $limit } moves.
coach-illegal = Move { $number } is against the rules. It was played as recorded, and not judged.
coach-graph = The lead after each move: Black’s above the line, White’s below.
coach-in-the-game = In the game
coach-line-after = What can follow
coach-line-instead = What was possible instead
coach-heading = Review: { $black } (Black) and { $white } (White)
coach-heading-one =
    Review: { $name } ({ $color ->
        [black] Black
       *[white] White
    })
coach-decisive = By its count, this is where you gave up the lead.
coach-out-of-depth = These players are probably stronger than the network that reviewed them. Where it disagrees, they may well be right. A larger network would judge better.
coach-slips = Every mistake, with about the points that it lost
coach-slips-in =
    { $phase ->
        [opening] Opening
        [middle] Middle game
       *[endgame] Endgame
    }: { $moves }
coach-heading-unnamed = Review of the game
coach-not-finished = A game between friends can be reviewed once it is over.
coach-capture-go = Capture Go has no score, so it has no review.
coach-no-network = The network “{ $name }” is not installed or cannot be read. Choose another in the settings.

help-review = Find the moments of a game that teach most, and say why
help-review-files = Records, folders of them, or - for standard input
help-review-model = The network: an installed one’s name, or a file; by default the built-in one
help-review-color = Review only black or only white; by default both
help-review-json = The same as --format json
help-review-format = text, json, sgf or html; by default what the output’s name ends in, or else text
help-review-output = The file to write or, for several games, the folder; by default standard output
coach-needs-folder = Several games cannot share one HTML page. Name a folder with -o.
help-review-encoding = { -records-encoding }

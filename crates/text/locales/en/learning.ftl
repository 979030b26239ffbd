# Lessons and problems: what the tutor says when a lesson has no words of its own.

chapter-first-game = Your first game
chapter-capturing = Catching stones
chapter-life = Life and death
chapter-whole-game = From the opening to the count
chapter-shape = Shape
chapter-opening = The opening
chapter-joseki = Six joseki
chapter-middle-game = The middle game
chapter-endgame = The endgame, and whole games
chapter-extra = More lessons

theme-capture = Capture
theme-escape = Escape from atari
theme-counter-capture = Capture to escape
theme-edge = Atari toward the edge
theme-double-atari = Double atari
theme-ladder = Ladder
theme-net = Net
theme-snapback = Snapback
theme-shortage = Shortage of liberties
theme-two-eyes = Two eyes
theme-vital-point = Vital point
theme-false-eye = False eye
theme-race = Capturing race
theme-live = Live
theme-kill = Kill
theme-seki = Seki
theme-own-game = From your games
theme-shapes = Named shapes
theme-ko = Ko for life
theme-link = Link up
theme-cut-off = Cut off
theme-endgame = Endgame

shape-l-group = Variations on the L group
shape-l-plus-one = Variations on the L+1 group
shape-l-plus-two = Variations on the L+2 group
shape-door = Variations on the door
shape-tripod = Variations on the tripod
shape-bent-four = Variations on bent four in the corner
shape-second-line = A row on the second line
shape-corner-row = A row in the corner
shape-rectangular-six = Variations on the rectangular six

## What to do.

goal-capture =
    { $count ->
        [1] Capture the marked stone.
       *[other] Capture the marked stones.
    }
goal-save =
    { $count ->
        [1] Save the marked stone.
       *[other] Save the marked stones.
    }
goal-capture-each = In each problem, capture the marked stone or stones.
goal-save-each = In each problem, save the marked stone or stones.
goal-kill = Stop the marked group from making two eyes.
goal-live = Give the marked group two eyes.
goal-seki = There is no room for two eyes. Save the marked group with a seki.
goal-double-atari = Play a double atari.
goal-atari =
    { $count ->
        [1] Put the marked stone in atari.
       *[other] Put the marked stones in atari.
    }
goal-connect = Connect the marked stones.
goal-cut = Cut the marked stones apart.
goal-best = Find the best move.
goal-ko-kill = The marked group cannot be killed outright. Make it fight a ko.
goal-ko-live = The marked group cannot live outright. Get a ko for it.
goal-link = Bring the marked stones to safety.
goal-under-each = The task is under each diagram.
goal-in-short =
    { $goal ->
        [capture] Capture
        [save] Save
        [kill] Kill
        [live] Live
        [seki] Make a seki
        [ko-kill] Attack with a ko
        [ko-live] Get a ko for life
        [link] Get to safety
       *[other] Find the best move
    }
goal-endgame = Find the move that gains most points. Stones and territory both count.

## The first hint.

hint-capture =
    { $count ->
        [1] Count the liberties of the marked stone. Where would your opponent like to play?
       *[other] Count the liberties of the marked stones. Where would your opponent like to play?
    }
hint-save = Count liberties: yours, and those of the stones next to you. Which move gains the most?
hint-kill = Imagine it is your opponent’s turn. Where would they play to get two eyes?
hint-live = Look for the move that splits the space inside the group into two separate eyes.
hint-seki = Leave shared liberties that neither of you can afford to fill.
hint-double-atari = Find two groups with two liberties each. Do they share one?
hint-atari = Fill one of the two liberties, without putting your own stone in atari.
hint-connect = Find the point that touches both groups.
hint-cut = Find the point where your opponent would connect.
hint-best = Read the task again, and see what the last move changed.
hint-ko-kill = Look for a stone that your opponent can capture only in a ko.
hint-ko-live = Solid moves leave too little room. Look for one that makes an eye depend on a ko.
hint-link = There is little room for eyes. Look for a way to your stones outside.
hint-endgame = Compare the open borders. Where would your opponent’s move hurt most?
hint-try = Tap the point that the task names.
hint-place = Any empty intersection will do.
hint-choose = The answer is on the board. A wrong guess does no harm: you can try again.
hint-liberties = Follow the lines from each stone: up, down, left and right.
hint-group = Step from stone to stone of the same color, along the lines only.
hint-territory = Look for empty points from which the lines lead to stones of one color only.
hint-neutral = Look for empty points that touch both Black and White.
hint-dead = Look for surrounded stones that cannot make two eyes.

## Right moves.

tutor-solved = Right!
tutor-solved-capture = Captured!
tutor-solved-save =
    Out of danger for now! Your { $stones ->
        [1] stone
       *[other] group
    } has { $liberties ->
        [one] { $liberties } liberty
       *[other] { $liberties } liberties
    }, and there is no quick way to catch it.
tutor-solved-kill = Yes! It cannot make two eyes now: the group is dead.
tutor-solved-live = Yes! Nothing can stop your two eyes now.
tutor-solved-seki = Yes, this is seki: whoever attacks first loses.
tutor-solved-ko = Yes, it is a ko: whoever wins it decides the group’s fate.
tutor-solved-link = Yes! These stones can no longer be cut off and killed.
tutor-solved-double-atari = Captured! One move cannot save both groups.
tutor-continue = Good. Your opponent has answered. What next?
tutor-passes = Good. Your opponent passes. What next?
tutor-finish = Good. Your opponent has no defence and passes. Finish the job.
tutor-take-one = Yes, a double atari! Now take what is still under attack.
tutor-next-stone =
    { $color ->
        [black] Now it is Black’s turn.
       *[white] Now it is White’s turn.
    }
tutor-find-more = Yes. Keep looking.
tutor-found-already = You have found that one already.
tutor-unclear = That may work too, but it takes too long to read out. Look for a simpler way.

## Mistakes.

tutor-wrong = That move is allowed, but it does not solve the task.
tutor-wrong-choice = No. Take another look at the board.
tutor-wrong-try = That move is allowed. Now try the point that the task names.
tutor-wrong-captured =
    { $count ->
        [1] That is not enough: your opponent captures the marked stone.
       *[other] That is not enough: your opponent captures the marked stones.
    }
tutor-wrong-dies = Now there is no way to make two eyes, and the group dies.
tutor-wrong-no-seki = That makes no seki, and the group dies.
tutor-wrong-captures-first =
    { $lost ->
        [1] Your opponent gets there first, and captures your stone.
       *[other] Your opponent gets there first, and captures your stones.
    }
tutor-wrong-escapes =
    Your opponent slips away for now: the { $stones ->
        [1] stone
       *[other] group
    } has { $liberties ->
        [one] { $liberties } liberty
       *[other] { $liberties } liberties
    }, and there is no quick way to catch it.
tutor-wrong-lives = That gives your opponent time to make two eyes.
tutor-wrong-cut-off = Now the stones are cut off, and they die.
tutor-wrong-links = That gives your opponent time to bring the stones to safety.
tutor-wrong-only-seki = That is only a seki, and two eyes are possible here.
tutor-wrong-seki = That is a seki, so your opponent’s group stays on the board.
tutor-wrong-ko = That leads to a ko, as the board shows, and there is a way without one.
tutor-wrong-unsettled = That lets your opponent fight on, and the outcome is in doubt. There is a surer move.
tutor-wrong-both-saved = That is atari on two groups, but one move saves them both.
tutor-wrong-double-atari = That does not put two groups in atari at once.
tutor-wrong-missed-capture = You could have captured with that move. Now it is your opponent’s turn.
tutor-wrong-atari =
    { $count ->
        [1] That is not atari: it leaves the marked stone more than one liberty.
       *[other] That is not atari: it leaves the marked stones more than one liberty.
    }
tutor-wrong-self-atari = That is atari, but your own stone has only one liberty too. Your opponent captures first.
tutor-wrong-connect = Your opponent cuts your stones apart.
tutor-wrong-cut = That does not cut: your opponent has time to connect.

## Taps on the wrong point.

tutor-miss = No, not there. Keep looking.
tutor-miss-liberty-stone = There is a stone here, and a liberty is always an empty point.
tutor-miss-liberty-diagonal = That point is diagonal. No line leads to it, so it is not a liberty.
tutor-miss-liberty-far = That point is too far away: a liberty is right next to the stone.
tutor-miss-no-stone = That point is empty, and we are looking for stones.
tutor-miss-group-color = That stone is the other color.
tutor-miss-group-diagonal = That stone is diagonal, and only lines connect.
tutor-miss-group-apart = That stone is not joined to the marked one: it is another group.
tutor-miss-alive = No, that stone stays on the board.
tutor-miss-black-territory = Black surrounds that point, so it is Black’s territory.
tutor-miss-white-territory = White surrounds that point, so it is White’s territory.
tutor-miss-neutral = Neither player surrounds that point alone, so it belongs to no one.
tutor-miss-stone = There is a stone here, and we are looking for empty points.

## Faults in a lesson's files.

fault-in-step = Step “{ $step }”: { $what }
fault-syntax = Cannot read { $file }: { $detail }
fault-format = The lesson is in format { $format }, and this version of the program knows only format 1.
fault-id = The name “{ $id }” is used twice, or has something other than small Latin letters, digits and hyphens.
fault-message = { $file } has no message “{ $id }”.
fault-field = The field “{ $field }” is missing, or its value does not fit here.
fault-no-liberty = The group at { $at } has no liberty.
fault-disproved = The field “{ $field }” does not hold. The check gives: { $found }
fault-untrue = After { $moves } the board does not bear out these words: “{ $said }” Give that move its own entry in “wrong”.
fault-unreadable = This position could not be read to the end. Make it smaller, or enclose the group more tightly.

## The server's refusals.

learn-no-lesson = There is no such lesson or step.
learn-no-problem = There is no such problem.
learn-bad-history = These moves do not fit the task. Start it again.
learn-bad-problem = This position does not make a problem: it has no right move that can be proved.
learn-long-name = The name is too long: the limit is { $limit } characters.
learn-import-foreign = This is not a Dvaoka progress file.
learn-import-newer = A newer version of the program saved this file. Update to open it.
learn-import-damaged = The progress file is damaged, so nothing was changed.

## The command line.

help-problems = List the built-in problems
help-problems-theme = Only one theme, such as ladder
help-problems-json = Print each problem as a line of JSON
help-lessons = Check lessons that you have written
help-lessons-folders = The lessons’ folders; without them, all those under lessons in the data folder
problems-count =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }, difficulty { $easiest } to { $hardest }
problems-footer = Solve them in the browser (run dvaoka), or add --json to get the positions.
lessons-sound =
    { $folder }: all is well, { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
lessons-none = There are no lessons in { $folder }.

## Steps that a network has judged.

judged-good = A good move, in the computer’s judgment.
judged-also = The computer judges { $at } good too. Now see the lesson’s move, { $usual }.
judged-fair = { $at } can be played, but the computer judges another move about a point better. Look once more.
judged-loss =
    In the computer’s judgment this loses about { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
judged-loss-large = In the computer’s judgment this loses nine points or more.
judged-unseen = Play a stone on the part of the board that is shown.
judged-self-atari = Your stone has only one liberty.
judged-first-line = The first line is too low here.
judged-second-line = The second line is too low here.
judged-empty-triangle = That makes an empty triangle.
judged-near = The right place, but not the right point.
judged-elsewhere = Another part of the board matters more.

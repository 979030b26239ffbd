problems-title = Problems
problems-card = From a capture in one to life and death. The difficulty follows you.
problems-lead = The difficulty follows you: now it is about { $kyu } kyu. Problems that you miss come back later.
problems-due =
    { $count ->
        [one] { $count } problem is waiting for another try.
       *[other] { $count } problems are waiting for another try.
    }
problems-start = Start solving
problems-print = Sheets to print
problems-solved = { $solved } of { $count } solved
problems-one = Problem
problems-rank = About { $kyu } kyu
problems-place = Problem { $number } of { $count }
problems-again = Another try
problems-next = Next problem
problems-lesson = The lesson on this
problems-all = All themes

run-title = Timed run
run-lead = Solve as many problems as you can in { $minutes } minutes. They get harder, and the third miss ends the run.
run-start = Start the run
run-again = Run again
run-score = Solved: { $solved } · Missed: { $missed } of { $most }
run-skip = Skip, as a miss
run-go-on = Go on
run-result = The run is over. Problems solved: { $count }.
run-best = Your best: { $count }.

sets-title = Your own books
sets-lead = Bring problems as SGF files, and solve them here with the answers hidden.
sets-new = A new set
sets-name = The set’s name
sets-name-taken = You have a set of this name, so the problems are added to it.
sets-untitled = My problems
sets-make = Make the set
sets-add = Add to the set
sets-reading = Reading the files…
sets-some-files = Some of the files
sets-count =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
sets-added =
    { $count ->
        [0] No problem was added.
        [one] { $count } problem was added.
       *[other] { $count } problems were added.
    }
sets-skipped = Left out: { $count }
sets-tile =
    { $state ->
        [solved] Problem { $number }, solved
        [missed] Problem { $number }, to try again
       *[new] Problem { $number }
    }
sets-all-problems = All problems of the set
sets-edit = Open on the study board
sets-delete = Delete the set
sets-delete-warning = Its problems are deleted from Dvaoka. Your own files stay where they are.
sets-save = Save as a problem
sets-save-lead = The position shown becomes a problem for the player to move. Dvaoka judges the answers by its own reading.
sets-which = Set
sets-saved = Saved in “{ $name }”.

worksheet-title = Sheets to print
worksheet-lead = Twelve problems on a sheet of A4, with the answers on a separate page.
worksheet-no-answer = The file gives no answer.
worksheet-theme = Theme
worksheet-sheet = Sheet
worksheet-print = Print
worksheet-name = Name:
worksheet-task = Black to play. { $task }
worksheet-problem = Problem { $number }
worksheet-answers = Answers: { $title }
worksheet-answer = The answer to problem { $number }: { $moves }
worksheet-or = or { $points }
worksheet-at = move { $move } at { $at }
worksheet-pass = move { $move } passes

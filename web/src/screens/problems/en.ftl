problems-title = Problems
problems-card = From a capture in one to life and death. The difficulty follows you.
problems-lead = The difficulty follows you: now it is { $level } out of 10. Problems that you miss come back later.
problems-due =
    { $count ->
        [one] { $count } problem is waiting for another try.
       *[other] { $count } problems are waiting for another try.
    }
problems-start = Start solving
problems-print = Sheets to print
problems-solved = { $solved } of { $count } solved
problems-difficulty = Difficulty { $difficulty } of 10
problems-again = Another try · difficulty { $difficulty } of 10
problems-next = Next problem
problems-lesson = The lesson on this
problems-all = All themes

worksheet-title = Sheets to print
worksheet-lead = Twelve problems on a sheet of A4, with the answers on a separate page. Later sheets are harder.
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

learn-nav = Learn
learn-title = The Go course
learn-lead = The first chapter takes fifteen minutes and ends in a real game. You can skip any lesson, or come back to it.
learn-card = From your first stone to your first game in fifteen minutes.
learn-start = Learn to play
learn-continue = Continue: { $title }
learn-to-problems = Solve problems
learn-back = To the course
learn-why = Why? A short lesson
learn-lessons-done = Lessons done: { $done } of { $count }
learn-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
learn-steps-done = Steps done: { $done } of { $count }
learn-left-out =
    { $count ->
        [1] For the teacher: a lesson has a fault and is left out ({ $folders }).
       *[other] For the teacher: some lessons have faults and are left out ({ $folders }).
    }
learn-left-out-advice = Correct the files and reload this page.
learn-lesson-done = Done

learn-all = All lessons
learn-step-list = The lesson’s steps
learn-step = Step { $number }
learn-step-done = Step { $number }, done
learn-next = Next
learn-next-lesson = Next lesson
learn-finish = Finish
learn-practise = Problems on this
learn-pass = Pass
learn-play = Play the computer
learn-play-capture = Play Capture Go
learn-from = from { $rank }
learn-judged = Nothing can be proved here. Moves are judged by a strong network, which can be wrong.

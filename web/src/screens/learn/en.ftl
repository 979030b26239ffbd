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

learners-title = Learners
learners-lead = Everyone who learns here has their own progress. It can be saved to a file and taken to another computer.
learners-open = Choose or add a learner
learners-none = No one has learned here yet. Just start the course, or add a learner by name.
learners-unnamed = No name
learners-progress = Lessons done: { $lessons }. Problems solved: { $problems }.
learners-current = Learning now
learners-choose = Choose
learners-add = Add a learner
learners-name = Name
learners-name-needed = Type a name.
learners-save = Save
learners-rename = Rename: { $name }
learners-export = Save progress to a file: { $name }
learners-import = Open a progress file
learners-imported = The progress has been added.
learners-delete = Delete: { $name }
learners-delete-text = This learner’s lessons and problems will be forgotten. The games will stay.
learners-delete-action = Delete

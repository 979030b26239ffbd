
# Classes and homework.

class-teacher = Teacher
class-missing = There is no such class here.
class-no-pupil = There is no such pupil in this class.
class-no-name = Type a name.
class-same-name = The class already has “{ $name }”. Add a surname or a letter to tell them apart.
class-many-pupils = A class can have { $limit } pupils at most.
class-not-csv = This is not a CSV file. In Excel choose Save As → CSV, or copy the names and paste them.
class-no-names = No names were found in this file.
class-wrong-code = No class has this code. Check it with your teacher.
class-many-guesses = Too many wrong codes. Wait a minute and try again.
class-name-taken = This name is in use on another device. Ask your teacher to allow number { $ticket }.
class-wrong-link = This link has been used or replaced, or this player is a pupil of the class. Ask for a new one.
class-keeps-player = This player belongs to a class. A teacher can delete a pupil, or the whole class, on its page.
class-moved-on = The teacher’s board has moved on.
class-nobody-here = Nobody has joined yet, or everybody is marked absent.
class-no-round = No round has been started.
class-paused = The teacher has paused the game.
class-live-game = The computer does not help while this game with a person is going on.
class-no-task = This task is no longer set.
class-many-tasks = A class can have { $limit } tasks at most. Delete an old one.
class-no-title = Give the task a title.
class-bad-date = Give the due date, such as 2027-01-31.
class-empty-task = Choose a lesson, problems or games for the task.
class-large-task = A task can have { $limit } parts at most, and { $size } KiB of your own problems.
class-bad-task = This is not a whole link to homework. Ask your teacher to send it again.
class-bad-result = This is not a whole result of homework. Ask the pupil to send it again.
class-column-name = Name
class-column-lessons = Lessons
class-column-problems = Problems
class-column-games = Games
class-column-rank = Rank
class-column-task = { $title } (of { $parts })
class-tournament-few = A tournament needs at least two pupils who have joined and are present.

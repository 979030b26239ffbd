# The solver's answers, and a learner's own books of problems.

## A move in a book's problem.

book-comment = { $verdict } The author writes: “{ $comment }”
book-wrong = The book counts this as a mistake.
book-unlisted = This move is not in the book.
book-no-answer = This problem has no answer in its file.
book-works = Dvaoka has read your move out, and it works.
book-works-so-far = Dvaoka has read your move out: it works so far. Your opponent has answered. What next?
book-fails = Dvaoka has read your move out: it gets less than another move does.
book-unread = Dvaoka cannot tell whether it works. Look for the author’s move.
book-likely = Dvaoka would play there too, though it has no proof.
book-unknown = Dvaoka cannot tell whether your move works. Try another, or take a hint.
book-hint = Where would your opponent most like to play? Read a move or two past each try.
book-hint-read = The book gives no move here, so the next hints come from Dvaoka’s own reading.
book-hint-guess = The book gives no move here, and Dvaoka has no proof. Any further hint is its guess.

## Making a set.

set-untitled = My problems
set-repeated = The set already has this position.
set-no-position = It sets up no position with stones of both colors. It looks like a game, not a problem.
set-not-go = It is not a board of Go that Dvaoka can show.
set-too-many-moves = It has too many variations for a problem.
set-bad-archive = This zip archive is damaged, and cannot be opened.
set-bad-entry = It could not be unpacked: it is damaged, locked with a password, or packed in an unusual way.
set-too-many = A set holds up to { $limit } problems. Split the book into several.
set-too-large = A set holds up to { $limit } MiB of problems. Split the book into several.
set-archive-too-large = An archive of problems may unpack to { $limit } MiB at most.

## Can this group live?

life-first =
    { $first ->
        [black] If Black plays first,
       *[white] If White plays first,
    }
life-lives = { life-first } the group lives.
life-gets-out = { life-first } the group makes two eyes or gets out.
life-seki = { life-first } the group lives in seki.
life-ko = { life-first } the group’s life depends on a ko.
life-dies = { life-first } the group dies.
life-open = { life-first } there is no quick way to catch the group. It is not shut in, so its life cannot be read out.
life-unknown = { life-first } there are too many possibilities: Dvaoka could not read this out.
life-assumed = Only moves on the circled points, and in place of captured stones, were tried. The stones beyond them are taken to be safe.
life-no-group = There is no stone on { $at }.

## The command line.

help-solve = Solve life-and-death problems, without looking at their answers
help-solve-files = { -records-files }
help-solve-encoding = { -records-encoding }
help-solve-seconds = The most time for one problem
help-solve-model = The network: an installed one’s name, or a file; by default the built-in one
help-solve-json = Print one line of JSON for each problem
solve-task =
    { $turn ->
        [black] Black
       *[white] White
    } to { $goal ->
        [kill] kill the group at { $target }
        [live] live with the group at { $target }
        [capture] capture the stones at { $target }
        [save] save the stones at { $target }
       *[best] play
    }.
solve-proved =
    Proved: { $answers } ({ $outcome ->
        [ko] a ko
        [seki] a seki
       *[unconditional] with no ko
    }).
solve-settled =
    { $outcome ->
        [none] Proved: it cannot be done.
        [ko] Proved: it is a ko, whoever plays first.
        [seki] Proved: it is a seki, whoever plays first.
       *[unconditional] Proved: it is so already, and needs no move.
    }
solve-guess = Not proved. The best guess: { $answers }.
solve-nothing = Not proved, and no move was found.
solve-line = For example: { $moves }
solve-assumed = Moves were tried round the group, between { $from } and { $to }. The stones outside are taken to be safe.
solve-exits = The group counts as out if it reaches one of these: { $points }.

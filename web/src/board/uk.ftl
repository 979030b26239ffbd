board-name =
    { $game ->
        [dots] Поле для гри в крапки, { $width } на { $height }
       *[go] Дошка для ґо, { $width } на { $height }
    }
board-help =
    { $game ->
        [dots] Виберіть точку стрілками або введіть її координати, як-от D4. Enter ставить крапку, а ? розповідає про точку.
       *[go] Виберіть точку стрілками або введіть її координати, як-от D4. Enter робить хід, а ? розповідає про групу.
    }
board-mistyped = Точки { $text } тут немає.
board-confirm = Зіграти { $at }

board-played =
    { $color ->
        [black] Чорні ходять на { $at }.
        [blue] Сині ходять на { $at }.
        [red] Червоні ходять на { $at }.
       *[white] Білі ходять на { $at }.
    }
board-passed =
    { $color ->
        [black] Чорні пасують.
       *[white] Білі пасують.
    }
board-captured =
    { $count ->
        [one] Узято { $count } камінь: { $points }.
        [few] Узято { $count } камені: { $points }.
       *[many] Узято { $count } каменів: { $points }.
    }
board-group =
    { $count ->
        [1]
            { $color ->
                [black] Чорний камінь на { $points }.
               *[white] Білий камінь на { $points }.
            }
       *[other]
            { $color ->
                [black] Чорна група
               *[white] Біла група
            } з { $count ->
                [one] { $count } каменя
               *[other] { $count } каменів
            }: { $points }.
    }
board-liberties =
    { $count ->
        [0] Не має жодної свободи.
        [one] Має { $count } свободу: { $points }.
        [few] Має { $count } свободи: { $points }.
       *[many] Має { $count } свобод: { $points }.
    }
board-atari =
    { $count ->
        [1]
            { $color ->
                [black] Чорний камінь
               *[white] Білий камінь
            }
       *[other]
            { $color ->
                [black] Чорна група
               *[white] Біла група
            }
    } на { $at } в атарі: лишилася одна свобода.

## What a screen reader says of a point, after its name.

board-point =
    { $color ->
        [black] чорний камінь
        [blue] синя крапка
        [red] червона крапка
        [white] білий камінь
       *[none] порожньо
    }
board-note-last = останній хід
board-note-dead = мертвий
board-note-unsure = може бути мертвим або живим
board-note-territory =
    { $color ->
        [black] територія чорних
       *[white] територія білих
    }
board-note-neutral = нейтральна точка
board-note-liberty = свобода
board-note-highlighted = виділено
board-note-candidate = запропонований хід
board-note-atari = в атарі
board-note-mark =
    { $shape ->
        [circle] позначено колом
        [triangle] позначено трикутником
        [square] позначено квадратом
        [cross] позначено хрестиком
        [eye] око
       *[dot] позначено крапкою
    }

## A field of Dots.

board-zoom-in = Збільшити
board-zoom-out = Зменшити
board-held = Оточено крапок: синіми — { $black }, червоними — { $white }.
board-note-captured = оточена
board-note-ring = частина кільця
board-note-base =
    { $color ->
        [black] в оточенні синіх
       *[white] в оточенні червоних
    }

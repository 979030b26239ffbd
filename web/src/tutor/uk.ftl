tutor-hint = Підказка
tutor-hint-more = Ще підказка
tutor-hint-near = Придивіться до обведених точок: { $points }. Одна з них правильна.
tutor-hint-answer = Правильна точка — { $at }.
tutor-hint-pass = Тут треба спасувати.
tutor-replay = Показати ще раз
tutor-skip = Пропустити
tutor-turn =
    { $color ->
        [black] Хід чорних
        [blue] Хід синіх
        [red] Хід червоних
       *[white] Хід білих
    }
tutor-go = Ґо

games-nav = Партії
games-title = Ваші партії
games-none = Партій ще немає. Кожна ваша партія зберігатиметься тут, хід за ходом.
games-unfinished = Тривають
games-finished = Закінчені
games-older = Давніші партії
games-latest = Найновіші
games-continue = Продовжити партію
games-standing =
    { $color ->
        [black] Хід { $number }, черга чорних
        [blue] Хід { $number }, черга синіх
        [red] Хід { $number }, черга червоних
       *[white] Хід { $number }, черга білих
    }
games-delete = Видалити
games-delete-title = Видалити цю партію?
games-delete-text = Відновити її не вдасться.
games-delete-text-friend = Повернутися до цієї партії ви не зможете, а якщо її не дограно, вам зарахують поразку. У друга партія лишиться, і він побачить, що ви її видалили.
games-kind =
    { $game ->
        [dots] Крапки
       *[go] Атарі-ґо
    }
games-color =
    { $phase ->
        [finished] Ви грали
       *[other] Ви граєте
    } { $color ->
        [black] чорними
        [blue] синіми
        [red] червоними
       *[white] білими
    }

records-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
       *[many] { $count } партій
    }
records-moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
records-search = Пошук за гравцем, назвою чи датою
records-nothing-found = Нічого не знайдено.
records-more = Показати ще
records-too-large = Файл завеликий: дозволено щонайбільше { $limit } МіБ.
records-first-file = Відкрито лише { $name }. Решту файлів відкривайте по одному.
records-dots-winner =
    { $winner ->
        [blue] Перемогли сині.
       *[red] Перемогли червоні.
    }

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
records-dots-winner =
    { $winner ->
        [blue] Перемогли сині.
       *[red] Перемогли червоні.
    }
records-choose-files = Вибрати файли
records-choose-folder = Вибрати теку
records-drop-many = Або перетягніть сюди файли SGF, теку чи zip-архів.
records-ogs-unreachable = OGS не відповідає. Перевірте з’єднання або завантажте там SGF партії й відкрийте файл.
records-ogs-missing = На OGS немає такої партії.
records-ogs-private = OGS не віддає цієї партії: вона приватна або ще триває.
records-ogs-failed = OGS дав відповідь, якої не вдалося використати (статус { $status }). Спробуйте пізніше.
records-ogs-busy = OGS просить надсилати менше запитів. Спробуйте за кілька хвилин.
records-ogs-link = Це посилання не веде до партії. Потрібне має вигляд online-go.com/game/12345.
records-ogs-no-player = На OGS немає гравця { $name }. Великі й малі літери мають значення.

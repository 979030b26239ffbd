new-nav = Грати
new-title = Нова партія
new-form-title =
    { $game ->
        [dots] Нова партія в крапки
       *[go]
            { $capture ->
                [0] Нова партія
               *[other] Атарі-ґо
            }
    }
new-board =
    { $game ->
        [dots] Поле
       *[go] Дошка
    }
new-start = Почати партію
new-invite = Отримати посилання
new-more = Більше

new-card-friend = Зіграти з другом
new-card-friend-text = Надішліть посилання в будь-якому месенджері.

new-message = Грати за листуванням
new-message-hint = Кожен хід — це посилання, яке можна надіслати в будь-якому месенджері. Бути в мережі одночасно не потрібно.
new-opponent = Суперник
new-opponent-computer = Комп’ютер
new-opponent-local = Удвох за екраном
new-opponent-friend = Друг за посиланням

new-color =
    { $game ->
        [dots] Ваш колір
       *[go] Ваші камені
    }
new-color-random = Жереб

new-level = Рівень
new-level-hint =
    { $game ->
        [dots] Рівень 1 — для дітей, а рівень 3 прораховує гру на кілька ходів уперед.
       *[go] 1 — для найперших партій, 10 — на повну силу.
    }

new-komi = Комі
new-komi-hint = Очки, які отримують білі за те, що ходять другими. Про них домовляються: зазвичай від 2,5 до 7,5.
new-komi-hint-handicap = Додаткові очки для білих. У грі з форою зазвичай домовляються про 0,5, щоб не було нічиєї.
new-komi-invalid = Комі — це ціле число або число з половиною, як-от 6 чи 5,5.
new-komi-less = На очко менше
new-komi-more = На очко більше

new-capture =
    { $count ->
        [0] Ні
        [one] { $count } камінь
        [few] { $count } камені
       *[many] { $count } каменів
    }
new-capture-hint = Коротка гра для початківців: перемагає той, хто першим візьме камінь.
new-handicap-hint = Слабший гравець грає чорними й заздалегідь ставить кілька каменів.
new-free-handicap = Чорні самі розставляють камені фори
new-width = Ліній завширшки
new-height = Ліній заввишки

new-rules-basic = Враховують камені й територію. Найпростіші для навчання.
new-rules-chinese = Враховують камені й територію; жодна позиція не може повторитися.
new-rules-japanese = Враховують територію й полонених; за очі в секі очок не дають.
new-rules-aga = Враховують камені й територію; останніми пасують білі.
new-rules-new-zealand = Враховують камені й територію; дозволено самовбивчий хід, якщо гине більше ніж один камінь.
new-rules-tromp-taylor = Усі камені, що лишилися на дошці, живі, тож мертві треба взяти.

new-clock-type-none = Без годинника
new-clock-type-absolute = Абсолютний час
new-clock-type-fischer = Контроль Фішера
new-clock-type-byoyomi = Бьойомі
new-clock-type-canadian = Канадське бьойомі
new-clock-hint-absolute = Кожен гравець має певний час на всю партію.
new-clock-hint-fischer = Кожен хід додає трохи часу.
new-clock-hint-byoyomi = Після основного часу ви втрачаєте період, лише якщо не встигли за нього зробити хід.
new-clock-hint-canadian = Після основного часу за кожен період треба зробити певну кількість ходів.
new-clock-main = Основний час, хв
new-clock-increment = Додатково за хід, с
new-clock-period-seconds = Період, с
new-clock-period-minutes = Період, хв
new-clock-periods = Періодів
new-clock-stones = Ходів

new-dots-goal =
    { $count ->
        [0] До кінця
       *[other] До { $count }
    }
new-character = З ким граєте
new-strength = Точний ранг або рівень

new-nav = Грати
new-title = Нова партія
new-start = Почати партію
new-invite = Отримати посилання
new-more = Більше

new-card-friend = Зіграти з другом
new-card-friend-text = Надішліть посилання або покажіть QR-код.

new-opponent = Суперник
new-opponent-computer = Комп’ютер
new-opponent-local = Удвох за екраном
new-opponent-friend = Друг за посиланням

new-color = Ваші камені
new-color-random = Жереб

new-level = Рівень
new-level-hint = 1 — для найперших партій, 10 — на повну силу.

new-komi = Комі
new-komi-hint = Очки білим за те, що ходять другими. Гравці домовляються про них: зазвичай від 2,5 до 7,5.
new-komi-hint-handicap = Додаткові очки білим. У грі з форою зазвичай домовляються про 0,5, щоб не було нічиєї.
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
new-capture-hint = Коротка гра для початківців: хто перший узяв, той і переміг.
new-handicap-hint = Слабший гравець бере чорні й починає з каменями на дошці.
new-free-handicap = Чорні самі обирають, де їх поставити
new-width = Ліній завширшки
new-height = Ліній заввишки

new-rules-basic = Рахують камені й територію. Найпростіші для навчання.
new-rules-chinese = Рахують камені й територію; жодна позиція не може повторитися.
new-rules-japanese = Рахують територію й полонених; у секі очок немає.
new-rules-aga = Рахують камені й територію; останніми пасують білі.
new-rules-new-zealand = Рахують камені й територію; самовбивчий хід кількох каменів дозволено.
new-rules-tromp-taylor = Усі камені, що лишилися на дошці, живі, тож мертві треба взяти.

new-clock-type-none = Без годинника
new-clock-type-absolute = Абсолютний час
new-clock-type-fischer = Контроль Фішера
new-clock-type-byoyomi = Бьойомі
new-clock-type-canadian = Канадське бьойомі
new-clock-hint-absolute = Кожен гравець має один запас часу на всю партію.
new-clock-hint-fischer = Кожен хід додає трохи часу.
new-clock-hint-byoyomi = Після основного часу період згорає, лише якщо ви продумали його весь.
new-clock-hint-canadian = Після основного часу за кожен період треба зробити певну кількість ходів.
new-clock-main = Основний час, хв
new-clock-increment = Додається за хід, с
new-clock-period-seconds = Період, с
new-clock-period-minutes = Період, хв
new-clock-periods = Періодів
new-clock-stones = Ходів

new-dots-title = Нова партія в крапки
new-dots-field = Поле
new-dots-color = Ваш колір
new-dots-level-hint = 1 підійде дитині, а 3 рахує на кілька ходів уперед.
new-dots-goal =
    { $count ->
        [0] До кінця
       *[other] До { $count }
    }

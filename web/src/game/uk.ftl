game-against-computer = Комп’ютер, рівень { $level }
game-at-one-screen = Удвох за одним екраном
game-by-message = Партія за листуванням
game-with-friend = Партія з другом

game-board = Дошка
game-rules = Правила
game-handicap = Фора
game-handicap-stones =
    { $count ->
        [0] Немає
        [1] Лише перший хід чорних
        [one] { $count } камінь
        [few] { $count } камені
       *[many] { $count } каменів
    }
game-capture-go = Атарі-ґо
game-capture-goal =
    { $count ->
        [1] Перемагає той, хто першим візьме камінь.
        [few] Перемагає той, хто першим візьме { $count } камені.
       *[many] Перемагає той, хто першим візьме { $count } каменів.
    }
game-capture-passes = Якщо спасують обидва, переможе той, хто взяв більше каменів.

game-dots = Крапки
game-dots-start = Початок
game-dots-cross = Хрест
game-dots-empty = Порожнє поле
game-dots-end = Кінець гри
game-dots-goal =
    { $count ->
        [0] Перемагає той, хто до кінця гри оточить більше крапок суперника.
        [1] Перемагає той, хто першим оточить крапку.
        [one] Перемагає той, хто першим оточить { $count } крапку.
        [few] Перемагає той, хто першим оточить { $count } крапки.
       *[many] Перемагає той, хто першим оточить { $count } крапок.
    }

game-clock = Годинник
game-minutes = { $count } хв
game-seconds = { $count } с
game-timing-none = Немає
game-timing-absolute = { $main } на всю партію
game-timing-fischer = { $main } і ще { $increment } за кожен хід
game-timing-byoyomi = { $main }, далі бьойомі: { $count } × { $period }
game-timing-canadian =
    { $main }, далі по { $period } на { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }

game-to-play =
    { $color ->
        [black] Хід чорних
        [blue] Хід синіх
        [red] Хід червоних
       *[white] Хід білих
    }
game-waiting = Чекаємо на друга
game-counting = Підрахунок
game-download = Завантажити SGF
game-days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[other] { $count } днів
}
game-timing-each = { $period } на кожен хід

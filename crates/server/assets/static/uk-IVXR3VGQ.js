var o=`
black = Чорні
white = Білі
pass = пас
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }

rules-basic = Базові
rules-chinese = Китайські
rules-japanese = Японські
rules-korean = Корейські
rules-aga = Американські (AGA)
rules-new-zealand = Новозеландські
rules-tromp-taylor = Тромпа — Тейлора


illegal-occupied = На { $at } уже стоїть камінь.
illegal-suicide =
    { $count ->
        [1] Камінь на { $at } не мав би жодної свободи й нічого не бере, тому сюди ходити не можна.
        [one] Після ходу { $at } ваш { $count } камінь ({ $stones }) не мав би жодної свободи, а сам хід нічого не бере.
        [few] Після ходу { $at } ваші { $count } камені ({ $stones }) не мали б жодної свободи, а сам хід нічого не бере.
       *[many] Після ходу { $at } ваші { $count } каменів ({ $stones }) не мали б жодної свободи, а сам хід нічого не бере.
    }
illegal-ko = Це ко: якщо одразу взяти на { $at }, позиція повториться, тож спершу зіграйте деінде.
illegal-superko =
    { $repeats ->
        [0] Хід { $at } повернув би початкову позицію, а ці правила забороняють повторення.
       *[other] Хід { $at } повернув би позицію, що була після ходу { $repeats }, а ці правила забороняють повторення.
    }
illegal-off-board = На цій дошці немає точки { $at }.
illegal-not-your-turn = Зараз не ваш хід.
illegal-not-playing = Гру зупинено, тож ходити зараз не можна.
illegal-handicap-pass = Спершу поставте решту каменів фори.


result-points =
    { $winner ->
        [black] Чорні
       *[white] Білі
    } перемогли з перевагою { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }.
result-resignation =
    { $winner ->
        [black] Чорні перемогли: білі здалися.
       *[white] Білі перемогли: чорні здалися.
    }
result-time =
    { $winner ->
        [black] Чорні перемогли: у білих скінчився час.
       *[white] Білі перемогли: у чорних скінчився час.
    }
result-captures =
    { $winner ->
        [black] Чорні перемогли: вони першими взяли потрібну кількість каменів.
       *[white] Білі перемогли: вони першими взяли потрібну кількість каменів.
    }
result-draw = Нічия.
result-void = Партія без результату: та сама позиція виникла втретє.


count-stones = Камені
count-territory = Територія
count-prisoners = Полонені
count-komi = Комі
count-compensation = За фору
count-total = Разом
count-neutral =
    { $count ->
        [one] { $count } нейтральна точка не дістається нікому.
        [few] { $count } нейтральні точки не дістаються нікому.
       *[many] { $count } нейтральних точок не дістаються нікому.
    }
count-no-stone = На { $at } немає каменя. Виберіть камінь, щоб позначити його групу.
count-all-alive = За цими правилами всі камені на дошці живі. Щоб узяти групу, продовжте гру.
count-not-now = Це можна зробити лише під час підрахунку, після двох пасів.

undo-nothing = Немає ходу, який можна скасувати.
computer-name = Два ока, рівень { $level }

board-name = Дошка для ґо, { $width } на { $height }
board-help = Оберіть точку стрілками або назвою, як-от D4. Enter робить хід, а ? розповідає про групу.
board-confirm = Зіграти { $at }

board-played =
    { $color ->
        [black] Чорні ходять на { $at }.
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


board-point =
    { $color ->
        [black] чорний камінь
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

home-title = Навчіться грати в ґо
home-lead = Чорні й білі камені, кілька простих правил — і глибина, якої вистачить на все життя.
home-play = Зіграти партію
home-picture = Мала дошка для ґо. Біла група в її куті має два ока.

settings-title = Налаштування
settings-look = Мова й вигляд
settings-language = Мова
settings-theme = Тема
settings-theme-auto = Як у системі
settings-theme-light = Світла
settings-theme-dark = Темна
settings-board = Дошка
settings-atari = Попереджати про атарі
settings-atari-hint = Позначає камені, у яких лишилася одна свобода.
settings-liberties = Показувати свободи
settings-liberties-hint = Наведіть на групу або торкніться її, щоб їх побачити.
settings-coordinates = Координати
settings-sound = Звук каменів
settings-confirm = Підтверджувати хід
settings-confirm-hint = Перший дотик показує камінь, а другий його ставить.
settings-confirm-auto = На щільній дошці
settings-confirm-always = Завжди
settings-confirm-never = Ніколи
settings-licences = Ліцензії бібліотек цього застосунку

app-name = Два ока
menu = Меню
skip-to-content = Перейти до вмісту
to-first-screen = На головну
not-found-title = Такої сторінки немає
not-found-text = Можливо, у посиланні помилка або воно неповне.

close = Закрити
cancel = Скасувати
try-again = Спробувати ще раз
loading = Завантаження…

error-title = Щось пішло не так
error-unexpected = На цій сторінці сталася неочікувана помилка. Ваші партії збережено.
error-unreachable = Програма не відповідає. Перевірте, чи вона ще працює і чи є з’єднання.
error-status = Сервер відповів помилкою { $status }. Спробуйте ще раз за хвилину.
`;export{o as default};

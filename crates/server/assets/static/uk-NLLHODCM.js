var n=`
black = Чорні
white = Білі
blue = Сині
red = Червоні
pass = пас
record-untitled = Запис без назви
record-collection = Збірка партій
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
        [1] Камінь на { $at } не мав би жодної свободи й нічого не взяв би, тому сюди ходити не можна.
        [one] Після ходу { $at } ваш { $count } камінь ({ $stones }) не мав би жодної свободи, а сам хід нічого не бере.
        [few] Після ходу { $at } ваші { $count } камені ({ $stones }) не мали б жодної свободи, а сам хід нічого не бере.
       *[many] Після ходу { $at } ваші { $count } каменів ({ $stones }) не мали б жодної свободи, а сам хід нічого не бере.
    }
illegal-ko = Це ко: якщо одразу взяти камінь ходом { $at }, позиція повториться, тож спершу зіграйте деінде.
illegal-superko =
    { $repeats ->
        [0] Після ходу { $at } повторилася б початкова позиція, а ці правила забороняють повторення.
       *[other] Камінь на { $at } відтворив би позицію, що була після { $repeats }-го ходу, а ці правила забороняють повторення.
    }
illegal-taken = На { $at } уже стоїть крапка.
illegal-in-base = Точка { $at } лежить усередині оточення, тому туди не ходять.
illegal-off-board = На цій дошці немає точки { $at }.
illegal-not-your-turn = Зараз не ваш хід.
illegal-not-playing = Гру зупинено, тож ходити зараз не можна.
illegal-handicap-pass = Спершу поставте решту каменів фори.


result-points =
    { $winner ->
        [black] Чорні
        [blue] Сині
        [red] Червоні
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
        [blue] Сині перемогли: червоні здалися.
        [red] Червоні перемогли: сині здалися.
       *[white] Білі перемогли: чорні здалися.
    }
result-time =
    { $winner ->
        [black] Чорні перемогли: у білих скінчився час.
        [blue] Сині перемогли: у червоних скінчився час.
        [red] Червоні перемогли: у синіх скінчився час.
       *[white] Білі перемогли: у чорних скінчився час.
    }
result-captures =
    { $winner ->
        [black] Чорні перемогли: вони першими взяли потрібну кількість каменів.
        [blue] Сині перемогли: вони першими оточили потрібну кількість крапок.
        [red] Червоні перемогли: вони першими оточили потрібну кількість крапок.
       *[white] Білі перемогли: вони першими взяли потрібну кількість каменів.
    }
result-more-captures =
    Обидва гравці спасували. { $winner ->
        [black] Чорні
       *[white] Білі
    } перемогли, бо взяли більше каменів.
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
        [one] { $count } нейтральна точка не належить нікому.
        [few] { $count } нейтральні точки не належать нікому.
       *[many] { $count } нейтральних точок не належать нікому.
    }
count-no-stone = На { $at } немає каменя. Виберіть камінь, щоб позначити його групу.
count-all-alive = За цими правилами всі камені на дошці живі. Щоб узяти групу, продовжте гру.
count-objection = Комп’ютер не згоден із тим, як позначено ці камені: { $stones }. Поверніть позначки або грайте далі й доведіть своє.
count-not-now = Це можна зробити лише під час підрахунку, після двох пасів.

undo-nothing = Немає ходу, який можна скасувати.
computer-name = Два ока, рівень { $level }


character-hedgehog = Їжачок
character-hare = Зайчик
character-squirrel = Білка
character-frog = Жабка
character-beaver = Бобер
character-stork = Лелека
character-badger = Борсук
character-fox = Лисиця
character-lynx = Рись
character-wolf = Вовк
character-bear = Ведмідь
character-bison = Зубр
character-owl = Пугач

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

device-title = Ваші дані
device-alone = Ваші партії й поступ є лише на цьому пристрої. Щоб мати копію або перенести їх, збережіть гравця у файл.
device-with-server = Цей пристрій тримає копію ваших даних. Зроблене без зв’язку потрапить на сервер, щойно зв’язок відновиться.
device-unsent = Ще не на сервері: { $reason }
device-persisted = Браузер не зітре їх самотужки.
device-not-persisted = Браузер може стерти їх, якщо на пристрої забракне місця або ви довго не заходитимете.
device-persist = Попросити браузер берегти їх
device-persist-refused = Браузер відмовив. Він охочіше погодиться, коли застосунок буде на головному екрані.

dots-card = Грали в крапки в школі?
dots-card-text = Почніть із гри, яку вже знаєте.
dots-lead = Гра з останньої сторінки зошита: оточуйте крапки суперника. Від неї до ґо — один крок.
dots-play = Грати в крапки
dots-rules = Правила крапок
dots-rules-text = Оточення, будиночки й заземлення за три хвилини.
dots-bridge = Від крапок до ґо
dots-bridge-text = Ті самі форми в обох іграх, поруч.


dots-first-move = Поставте крапку на будь-який перетин ліній.
dots-ground = Заземлення
dots-ground-wins = Уже можна заземлитися й перемогти.
dots-ground-confirm = Заземлитися
dots-ground-text =
    { $count ->
        [0] Усі ваші вільні крапки з’єднані з краєм, тож ви не віддасте жодної.
        [1] Ви віддасте обведену крапку: вона не з’єднана з краєм.
       *[other] Ви віддасте обведені крапки ({ $count }): вони не з’єднані з краєм.
    }
dots-ground-score =
    { $lead ->
        [1] Ви переможете з рахунком { $own }:{ $other }.
        [0] Буде нічия, { $own }:{ $other }.
       *[other] Ви програєте з рахунком { $own }:{ $other }.
    }
dots-grounded =
    { $color ->
        [black] Сині
       *[white] Червоні
    } заземлилися й { $count ->
        [0] не віддали жодної крапки.
        [1] віддали обведену крапку, не з’єднану з краєм.
       *[other] віддали обведені крапки ({ $count }), не з’єднані з краєм.
    }

game-missing-title = Такої партії немає
game-missing-text = Можливо, її видалили або посилання неповне.
game-reconnecting = Зв’язок зник. Намагаємося його відновити; партію збережено.
game-watching = Ви спостерігаєте за цією партією.
game-about = Умови й налаштування


game-players = Гравці
game-you = Ви
game-level = Рівень { $level }
game-captures = Узято: { $count }
game-captures-of = Узято: { $count } із { $goal }
game-here = тут
game-away = не тут
game-clock-periods =
    { $count ->
        [1] останній період
        [one] { $count } період
        [few] { $count } періоди
       *[many] { $count } періодів
    }
game-clock-moves =
    { $count ->
        [one] на { $count } хід
        [few] на { $count } ходи
       *[many] на { $count } ходів
    }
game-clock-short =
    { $color ->
        [black] У чорних закінчується час.
        [blue] У синіх закінчується час.
        [red] У червоних закінчується час.
       *[white] У білих закінчується час.
    }


game-your-move = Ваш хід
game-their-move = Хід суперника
game-thinking = Комп’ютер думає…
game-place-handicap =
    { $count ->
        [one] Чорні ставлять ще { $count } камінь фори
        [few] Чорні ставлять ще { $count } камені фори
       *[many] Чорні ставлять ще { $count } каменів фори
    }
game-first-move = Поставте камінь на будь-який перетин ліній.
game-pass-ends = Ще один пас завершить гру.
game-pass-white-last = Гру завершують два паси поспіль, і останніми мають пасувати білі.
game-liberties =
    { $count ->
        [one] Його група має { $count } свободу.
        [few] Його група має { $count } свободи.
       *[many] Його група має { $count } свобод.
    }
game-pass = Пас
game-undo = Скасувати хід
game-resign = Здатися
game-resign-title =
    { $color ->
        [black] Чорні здаються?
        [blue] Сині здаються?
        [red] Червоні здаються?
        [white] Білі здаються?
       *[own] Здаєтеся?
    }
game-resign-text =
    { $color ->
        [black] Партія одразу закінчиться перемогою білих.
        [blue] Партія одразу закінчиться перемогою червоних.
        [red] Партія одразу закінчиться перемогою синіх.
       *[white] Партія одразу закінчиться перемогою чорних.
    }

game-moves = Ходи: { $count }
game-past = Після ходу { $number }
game-past-back = Попередній хід
game-past-forward = Наступний хід
game-past-leave = Назад до партії


game-count-lead =
    { $color ->
        [black] Чорні попереду
       *[white] Білі попереду
    } на { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }
game-count-level = Рахунок рівний
game-count-mark = Торкніться групи, щоб позначити її мертвою або знову живою.
game-count-all-alive = За цими правилами всі камені на дошці живі. Щоб зняти камінь, грайте далі й візьміть його.
game-count-unsure = Комп’ютер не певен, чи живі камені зі знаком «?». Якщо й ви сумніваєтеся, дограйте партію.
game-count-close =
    { $count ->
        [0] Можна грати далі.
       *[other] Можна грати далі й закрити межу.
    }
game-count-objected = Комп’ютер заперечує
game-count-objection =
    Він не згоден із тим, як позначено { $count ->
        [1] обведений камінь
       *[other] обведені камені
    }. Торкніться, щоб повернути позначку, або грайте далі й доведіть своє.
game-count-accept = Погодитися
game-count-resume = Грати далі
game-count-you-accepted = Ви погодилися. Чекаємо на суперника.
game-count-they-accepted = Суперник погодився з цим підрахунком.
game-count-walk = Порахувати крок за кроком
game-count-by-area = Підрахунок за площею
game-count-by-territory = Підрахунок за територією

game-step = Крок { $number } з { $total }
game-step-back = Назад
game-step-next = Далі
game-step-done = Готово
game-step-dead =
    { $count ->
        [0] Спершу з дошки знімають мертві камені. Тут їх немає.
        [1] Спершу знімаємо мертвий камінь: його однаково взяли б.
        [one] Спершу знімаємо { $count } мертвий камінь: їх однаково взяли б.
        [few] Спершу знімаємо { $count } мертві камені: їх однаково взяли б.
       *[many] Спершу знімаємо { $count } мертвих каменів: їх однаково взяли б.
    }
game-step-stones = Кожен камінь, що лишився на дошці, дає одне очко.
game-step-territory =
    Кожна порожня точка, оточена каменями лише одного гравця, дає йому одне очко{ $method ->
        [territory] . Не враховують точок у секі й тих, які ще довелося б заповнити.
       *[area] .
    }
game-step-prisoners = Кожен узятий чи мертвий камінь суперника дає одне очко. Живих каменів не враховують.
game-step-neutral =
    { $count ->
        [0] Точка, що межує і з чорними, і з білими каменями, не належить нікому. Тут таких немає.
        [1] Пропускаємо нейтральну точку: вона не належить нікому.
        [one] Пропускаємо { $count } нейтральну точку: вони не належать нікому.
        [few] Пропускаємо { $count } нейтральні точки: вони не належать нікому.
       *[many] Пропускаємо { $count } нейтральних точок: вони не належать нікому.
    }
game-step-compensation = За цими правилами білі отримують очки за камені фори чорних.
game-step-komi =
    За те, що білі ходять другими, їм додають комі: { $count ->
        [one] { $count } очко.
        [few] { $count } очки.
        [many] { $count } очок.
       *[other] { $count } очка.
    }
game-methods-agree = Кожен поставлений камінь або лишається на дошці (очко власникові за площею), або потрапляє в полон (очко суперникові за територією). Гравці ходять по черзі й ставлять майже порівну каменів, тож обидва підрахунки майже збігаються.
game-methods-differ =
    { $count ->
        [0] Тут перевага однакова.
        [1] Тут перевага відрізняється на 1 очко.
       *[other]
            Тут перевага відрізняється на { $count ->
                [one] { $count } очко
                [few] { $count } очки
               *[many] { $count } очок
            }: різницю збільшують зайві паси, фора та секі.
    }


game-over = Партію закінчено
game-you-won = Ви перемогли!
game-again = Зіграти ще


game-news-undone = Хід скасовано.
game-news-move-stays = Хід не скасовано.
game-news-counting = Гру завершено, починається підрахунок.
game-news-score = Мертвих каменів: { $dead }. У чорних { $black }, у білих { $white }.
game-news-resumed = Гра триває.
game-news-here = Суперник тут.
game-news-away = Суперник залишив сторінку.

game-send-label =
    { $phase ->
        [counting] Надішліть другові це посилання, щоб узгодити підрахунок
        [finished] Надішліть другові це посилання з результатом
       *[playing] Тепер хід друга. Надішліть це посилання
    }
game-send = Надіслати
game-send-answer = Вставити відповідь
game-paused = Учитель призупинив партію.
game-clock-each = на хід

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

home-title = Навчіться грати в ґо
home-lead = Чорні й білі камені, кілька простих правил — і глибина, якої вистачить на все життя.
home-play = Зіграти партію
home-picture = Мала дошка для ґо. Група білих у куті має два ока.
home-placement = Я вже вмію грати

learn-nav = Навчання
learn-title = Курс ґо
learn-lead = Перший розділ триває п’ятнадцять хвилин і закінчується справжньою партією. Уроки можна пропускати й повторювати.
learn-card = Від першого каменя до першої партії за п’ятнадцять хвилин.
learn-start = Навчитися грати
learn-continue = Продовжити: { $title }
learn-to-problems = Розв’язувати задачі
learn-back = До курсу
learn-why = Чому так? Короткий урок
learn-lessons-done = Пройдено уроків: { $done } із { $count }
learn-steps =
    { $count ->
        [one] { $count } крок
        [few] { $count } кроки
       *[many] { $count } кроків
    }
learn-steps-done = Пройдено кроків: { $done } із { $count }
learn-left-out =
    { $count ->
        [1] Учителеві: в уроці є помилка, тому його не додано до курсу ({ $folders }).
       *[other] Учителеві: у кількох уроках є помилки, тому їх не додано до курсу ({ $folders }).
    }
learn-left-out-advice = Виправте файли й оновіть цю сторінку.
learn-lesson-done = Пройдено

learn-all = Усі уроки
learn-step-list = Кроки уроку
learn-step = Крок { $number }
learn-step-done = Крок { $number }, пройдено
learn-next = Далі
learn-next-lesson = Наступний урок
learn-finish = Завершити
learn-practise = Задачі на цю тему
learn-pass = Пас
learn-play = Зіграти з комп’ютером
learn-play-capture = Зіграти в атарі-ґо
learn-from = від { $rank }
learn-judged = Тут нічого не доведеш. Ходи оцінила сильна нейромережа, і вона може помилятися.

library-title = Бібліотека
library-lead = Відкрийте запис партії, щоб переглянути її, спробувати інші ходи й додати нотатки.
library-open = Відкрити файл
library-paste = Вставити текст
library-new = Порожня дошка
library-played = Мої партії
library-drop = Або перетягніть сюди файл: SGF, GIB, NGF чи UGF.
library-text = Текст запису або посилання на партію на OGS
library-go = Відкрити
library-size = Дошка
library-size-other = Інша
library-lines = Розмір
library-lines-hint = Від 2 до 25 ліній уздовж і впоперек, наприклад 7 або 9x13.
library-drafts = Незбережені зміни
library-discard = Відкинути
library-discard-warning = Зміни, яких ви не зберегли, буде втрачено.
library-saved = Збережені записи
library-empty = Тут будуть записи, які ви збережете.
library-delete = Видалити
library-delete-warning = Запис буде видалено з бібліотеки назавжди.
library-found = Знайдено партій: { $count }

message-paste = Вставте посилання, яке надіслав друг
message-open = Відкрити партію
message-old = Це старе посилання. Ось якою партія є зараз.
message-own = Це ваше власне посилання. Надішліть його другові.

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

offline-title = Без інтернету
offline-state-saving = Зберігаємо на пристрій…
offline-state-ready = Працює без інтернету
offline-state-failed = Програму ще не збережено для роботи без інтернету. Перевірте з’єднання та вільне місце на пристрої.
offline-state-impossible = Тут програму не можна зберегти для роботи без інтернету. Для цього потрібні адреса з https:// і звичайне вікно браузера.
offline-update-ready = Нову версію збережено. Вона запрацює, коли ви відкриєте програму наступного разу.
offline-update-held = Програму відкрито ще в одній вкладці чи вікні. Закрийте її там, а тоді оновіть.
offline-apply = Оновити зараз
offline-install = Додати на головний екран
offline-install-short = Встановити
offline-how-android = На Android відкрийте меню браузера й оберіть «Додати на головний екран» або «Встановити».
offline-how-iphone = На iPhone чи iPad торкніться «Поширити», а тоді «На Початковий екран». Зробіть це, перш ніж грати: там програма зберігає партії окремо від Safari.
offline-how-messenger = Якщо сторінка відкрилася в месенджері, спершу відкрийте її у браузері.

open-title = Надіслано до програми
open-file = Відкрити { $name }
open-text = Відкрити текст
open-nothing = Нічого не надійшло. Збережіть файл на пристрої, а тоді відкрийте його в бібліотеці.
open-lost = Не вдалося прийняти файл. Перевірте вільне місце на пристрої або відкрийте файл у бібліотеці.

player-link-title = Грайте й на цьому пристрої
player-link-text = Це посилання додасть сюди гравця разом з уроками, задачами й партіями. Відкривайте його лише на пристрої, якому довіряєте.
player-link-follow = Додати гравця

players-title = Гравці
players-lead = Кожен гравець має власні уроки, задачі, партії та розбори. Потрібне лише ім’я.
players-open = Гравці та пристрої
players-none = Тут іще ніхто не грав. Просто почніть курс або додайте гравця з іменем.
players-unnamed = Без імені
players-progress = Пройдено уроків: { $lessons }. Розв’язано задач: { $problems }.
players-current = Грає зараз
players-choose = Обрати
players-add = Додати гравця
players-name-me = Назвати своє ім’я
players-name = Ім’я
players-name-needed = Напишіть ім’я.
players-save = Зберегти
players-rename = Змінити ім’я

players-export = Зберегти у файл
players-import = Відкрити файл гравця
players-imported = Дані з файлу додано.
players-whose-file = Чий це файл?
players-whose-text = Усе з цього тексту отримає гравець, якого ви оберете. Скасувати це буде неможливо.
players-whose-file-text = Усе з файлу { $file } отримає гравець, якого ви оберете. Скасувати це буде неможливо.
players-into-new = Новий гравець

players-delete = Видалити
players-delete-title = Видалити гравця «{ $name }»?
players-delete-text = Уроки, задачі, партії та розбори цього гравця зникнуть з усіх його пристроїв. У друзів спільні партії залишаться.

players-devices = Пристрої
players-devices-title = Пристрої: { $name }
players-device-this = Цей пристрій
players-device-host = Комп’ютер, на якому працює «Два ока»
players-device-added = Додано { $when }
players-device-remove = Від’єднати
players-device-add = Додати пристрій
players-link = Таємне посилання
players-link-text = Зіскануйте код або відкрийте посилання на іншому своєму пристрої. Нікому його не показуйте: воно дає одному пристрою змогу грати від вашого імені та діє добу.

problems-title = Задачі
problems-card = Від узяття одним ходом до життя та смерті. Складність підлаштовується під вас.
problems-lead = Складність підлаштовується під вас: зараз це приблизно { $kyu } кю. Задачі, яких ви не розв’язали, повернуться пізніше.
problems-due =
    { $count ->
        [one] На вас чекає { $count } задача для повторення.
        [few] На вас чекають { $count } задачі для повторення.
       *[many] На вас чекає { $count } задач для повторення.
    }
problems-start = Розв’язувати
problems-print = Аркуші для друку
problems-solved = Розв’язано { $solved } із { $count }
problems-one = Задача
problems-rank = Приблизно { $kyu } кю
problems-place = Задача { $number } із { $count }
problems-again = Повторення
problems-next = Наступна задача
problems-lesson = Урок на цю тему
problems-all = Усі теми

run-title = На час
run-lead = Розв’яжіть якнайбільше задач за { $minutes } хвилин. Вони дедалі складніші, а третя помилка завершує спробу.
run-start = Почати
run-again = Ще раз
run-score = Розв’язано: { $solved } · Помилки: { $missed } з { $most }
run-skip = Пропустити як помилку
run-go-on = Далі
run-result = Спробу завершено. Розв’язано задач: { $count }.
run-best = Ваш рекорд: { $count }.

sets-title = Ваші збірники
sets-lead = Додайте задачі у файлах SGF і розв’язуйте їх тут, не бачачи відповідей.
sets-new = Новий збірник
sets-name = Назва збірника
sets-name-taken = Збірник із такою назвою вже є, тож задачі буде додано до нього.
sets-untitled = Мої задачі
sets-make = Створити збірник
sets-add = Додати до збірника
sets-reading = Читаємо файли…
sets-some-files = Частина файлів
sets-count =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачі
       *[many] { $count } задач
    }
sets-added =
    { $count ->
        [0] Не додано жодної задачі.
        [one] Додано { $count } задачу.
        [few] Додано { $count } задачі.
       *[many] Додано { $count } задач.
    }
sets-skipped = Пропущено: { $count }
sets-tile =
    { $state ->
        [solved] Задача { $number }, розв’язана
        [missed] Задача { $number }, треба повторити
       *[new] Задача { $number }
    }
sets-all-problems = Усі задачі збірника
sets-edit = Відкрити на дошці
sets-delete = Видалити збірник
sets-delete-warning = Його задачі буде видалено з програми. Ваші файли лишаться там, де були.
sets-save = Зберегти як задачу
sets-save-lead = Ця позиція стане задачею для того, чий зараз хід. Відповіді програма прораховуватиме сама.
sets-which = Збірник
sets-saved = Збережено в збірнику «{ $name }».

worksheet-title = Аркуші для друку
worksheet-lead = Дванадцять задач на аркуші A4, відповіді — на окремій сторінці.
worksheet-no-answer = У файлі немає відповіді.
worksheet-theme = Тема
worksheet-sheet = Аркуш
worksheet-print = Друкувати
worksheet-name = Ім’я:
worksheet-task = Хід чорних. { $task }
worksheet-problem = Задача { $number }
worksheet-answers = Відповіді: { $title }
worksheet-answer = Відповідь до задачі { $number }: { $moves }
worksheet-or = або { $points }
worksheet-at = хід { $move } — на { $at }
worksheet-pass = хід { $move } — пас

reference-nav = Правила
reference-rules = Правила ґо
reference-rules-lead = Усе на одній сторінці: читати п’ять хвилин. А ще є словник із малюнками.
reference-aim = Мета гри — зайняти й оточити більшу частину дошки, ніж суперник.
reference-glossary = Словник
reference-print = Друкувати
reference-try = Спробувати в уроці
reference-search = Знайти термін
reference-nothing = Такого терміна у словнику немає.
reference-picture = Діаграма. Чорні: { $black }. Білі: { $white }.
reference-no-stones = каменів немає
reference-also = Інші назви: { $names }.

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
settings-liberties-hint = Щоб побачити свободи групи, торкніться її або наведіть на неї вказівник.
settings-coordinates = Координати
settings-sound = Звук каменів
settings-confirm = Підтверджувати хід
settings-confirm-hint = Перший дотик показує камінь, а другий його ставить.
settings-confirm-auto = Коли точки дрібні
settings-confirm-always = Завжди
settings-confirm-never = Ніколи
settings-network = Друзі поруч
settings-licences = Ліцензії використаних бібліотек

share-qr = QR-код посилання
share-copy = Копіювати
share-copied = Скопійовано
share-copy-by-hand = Браузер не дав скопіювати посилання. Його вже виділено: скопіюйте вручну.

share-network = Відкрити для локальної мережі
share-network-hint = Друзі в тій самій мережі Wi-Fi бачитимуть лише партії, до яких ви їх запросили. Доступ лишається відкритим, доки ви його не закриєте.
share-network-none = Цей комп’ютер не під’єднано до мережі. Під’єднайте його до тієї самої мережі Wi-Fi, що й пристрій друга.
share-only-here = Доки ви не відкриєте доступ із мережі, посилання відкриватиметься лише на цьому комп’ютері.
share-address = Адреса цього комп’ютера
share-address-hint = Якщо посилання не відкривається, спробуйте іншу адресу й перевірте, чи не заважає брандмауер.

app-name = Два ока
menu = Меню
skip-to-content = Перейти до вмісту
player-who = Хто грає?
player-is = Грає { $name }. Змінити гравця
to-first-screen = На головну
not-found-title = Такої сторінки немає
not-found-text = Можливо, у посиланні помилка або воно неповне.
guest-title = Ви тут у гостях
guest-text = Це комп’ютер вашого друга. Щоб потрапити до партії, відкрийте посилання, яке вам надіслали.

close = Закрити
cancel = Скасувати
try-again = Спробувати ще раз
loading = Завантаження…
still-trying = Відповіді ще немає. Пробуємо далі…

error-title = Сталася помилка
error-unexpected = Стався неочікуваний збій. Ваші партії збережено.
error-unreachable = Програма не відповідає. Перевірте, чи її запущено і чи є зв’язок.
error-timeout = Відповідь не надійшла вчасно. Перевірте зв’язок і подивіться, чи дію виконано.
error-status = Сервер повідомив про помилку { $status }. Спробуйте ще раз трохи згодом.

engine-loading = Завантажуємо уроки й суперника. Це потрібно лише раз…
engine-busy = Хвилинку…
engine-missing = Застосунок завантажено не повністю. Під’єднайтеся до інтернету й спробуйте ще раз.
engine-unsupported = У цьому браузері застосунок не працює. Оновіть браузер або ввімкніть WebAssembly.
engine-stopped = Застосунок зупинився посеред цієї дії. Перевірте, чи її виконано.
engine-restarted = Застосунок зупинився й запустився знову. Нічого не втрачено.
copy-offline = Немає зв’язку із сервером: поки що все зберігається тут.
copy-sent = Зв’язок відновлено. Усе зроблене без нього вже на сервері.
copy-parted = Зв’язок відновлено. На сервері це теж змінилося, тож збережено обидві версії.
copy-refused = Дещо зі зробленого без зв’язку лишилося тільки на цьому пристрої. Причина — у налаштуваннях.
sections = Розділи
home-nav = Сьогодні
rank-nav = Ранг
rank =
    { $number } { $kind ->
        [d] дан
        [p] дан про
       *[k] кю
    }
classes-nav = Класи
class-have-code = У мене є код класу
class-bar = Ваш клас: { $name }
homework-back = Домашнє завдання: { $title }
homework-dismiss = Сховати домашнє завдання
club-nav = Клуб
menu-main = Головне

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
`;export{n as default};

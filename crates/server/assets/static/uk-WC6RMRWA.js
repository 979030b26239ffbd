var t=`black = Чорні
white = Білі
blue = Сині
red = Червоні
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
count-komi = Комі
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
board-captured =
    { $count ->
        [one] Узято { $count } камінь: { $points }.
        [few] Узято { $count } камені: { $points }.
       *[many] Узято { $count } каменів: { $points }.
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
rank-fitting =
    { $count ->
        [0] { $opponent }
       *[other]
            { $color ->
                [black] { $opponent }, ваша фора — { $count }
               *[white] { $opponent }, фора суперника — { $count }
            }
    }
character-won = Дякую за партію! Розберемо її разом чи зіграємо ще?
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
game-waiting = Чекаємо на друга
game-counting = Підрахунок
game-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[other] { $count } днів
    }
game-timing-each = { $period } на кожен хід
records-too-large = Файл завеликий: дозволено щонайбільше { $limit } МіБ.
records-ogs-unreachable = OGS не відповідає. Перевірте з’єднання або завантажте там SGF партії й відкрийте файл.
records-ogs-missing = На OGS немає такої партії.
records-ogs-private = OGS не віддає цієї партії: вона приватна або ще триває.
records-ogs-failed = OGS дав відповідь, якої не вдалося використати (статус { $status }). Спробуйте пізніше.
records-ogs-busy = OGS просить надсилати менше запитів. Спробуйте за кілька хвилин.
records-ogs-link = Це посилання не веде до партії. Потрібне має вигляд online-go.com/game/12345.
records-ogs-no-player = На OGS немає гравця { $name }. Великі й малі літери мають значення.
club-bar = Шукаємо суперника…
dots-card = Грали в крапки в школі?
dots-card-text = Почніть із гри, яку вже знаєте.
dots-rules = Правила крапок
dots-bridge = Від крапок до ґо
games-nav = Партії
games-continue = Продовжити партію
games-standing =
    { $color ->
        [black] Хід { $number }, черга чорних
        [blue] Хід { $number }, черга синіх
        [red] Хід { $number }, черга червоних
       *[white] Хід { $number }, черга білих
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
learn-card = Від першого каменя до першої партії за п’ятнадцять хвилин.
learn-start = Навчитися грати
learn-continue = Продовжити: { $title }
learn-to-problems = Розв’язувати задачі
learn-lessons-done = Пройдено уроків: { $done } із { $count }
library-title = Бібліотека
new-nav = Грати
new-card-friend = Зіграти з другом
new-card-friend-text = Надішліть посилання в будь-якому месенджері.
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
problems-title = Задачі
problems-card = Від узяття одним ходом до життя та смерті. Складність підлаштовується під вас.
problems-due =
    { $count ->
        [one] На вас чекає { $count } задача для повторення.
        [few] На вас чекають { $count } задачі для повторення.
       *[many] На вас чекає { $count } задач для повторення.
    }
reference-nav = Правила
reference-rules = Правила ґо
reference-rules-lead = Усе на одній сторінці: читати п’ять хвилин. А ще є словник із малюнками.
settings-title = Налаштування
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
`;export{t as default};

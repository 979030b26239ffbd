var n=`record-untitled = Запис без назви
record-collection = Збірка партій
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
count-stones = Камені
count-territory = Територія
count-prisoners = Полонені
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
rank-graph = Ранг після кожного результату: від { $from } до { $to }
hello-hedgehog = «Я теж щойно навчився. Граймо не поспішаючи».
beaten-hedgehog = Ой, довелося згорнутися клубочком! Чудова гра.
hello-hare = «Я стрибаю всюди й часом забуваю роздивитися».
beaten-hare = Ви мене спіймали! Я й оком не змигнув.
hello-squirrel = «Збираю камінці, як горішки. Пильнуйте свої!»
beaten-squirrel = Ваші запаси більші за мої. Гарна гра!
hello-frog = «Для життя досить двох очей. Погляньте на мої».
beaten-frog = Оце так стрибок ви зробили!
hello-beaver = «Я будую загати. А у ваших немає дірок?»
beaten-beaver = Ваші стіни виявилися міцнішими за мої.
hello-stork = «Згори мені видно всю дошку».
beaten-stork = Ви далеко бачите. Було приємно зіграти.
hello-badger = «Як зариюся в кут, то вже не виженете».
beaten-badger = Ви копнули глибше за мене.
hello-fox = «Може, я й приберегла для вас одну хитрість».
beaten-fox = Ви мене перехитрили! Є чим пишатися.
hello-lynx = «Я тихо чекаю на слабку групу».
beaten-lynx = Ви не лишили мені здобичі. Чудово!
hello-wolf = «Мої камені полюють зграєю».
beaten-wolf = Гарний був бій. Зграя вам вклоняється.
hello-bear = «Я не кваплюся. Спершу — міцність».
beaten-bear = Сьогодні ви дужчі за ведмедя.
hello-bison = «Я стою твердо і все лічу».
beaten-bison = Мало хто зрушить мене з місця. Вам вдалося.
hello-owl = «Я прораховую так далеко, як можу. Не кваптеся».
beaten-owl = Мені більше нічого вас навчити. Дякую за партію.
game-to-play =
    { $color ->
        [black] Хід чорних
        [blue] Хід синіх
        [red] Хід червоних
       *[white] Хід білих
    }
game-download = Завантажити SGF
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
records-dots-winner =
    { $winner ->
        [blue] Перемогли сині.
       *[red] Перемогли червоні.
    }
records-choose-files = Вибрати файли
records-choose-folder = Вибрати теку
records-drop-many = Або перетягніть сюди файли SGF, теку чи zip-архів.
class-new = Новий клас
class-name = Назва класу
class-names = Учні
class-names-hint = По одному імені в рядку. Уже введено: { $count }.
class-open-csv = Відкрити файл CSV
class-open-file = Відкрити файл
class-create = Створити клас
class-you-teach = Ви навчаєте цей клас
class-you-attend = Ваш клас
class-archived = В архіві
class-reconnecting = Немає зв’язку з класом. Пробуємо знову…
class-tab-door = Вхід
class-tab-board = Дошка
class-tab-games = Партії
class-tab-homework = Завдання
class-tab-progress = Успіхи
class-tab-pupils = Учні
class-link = Посилання
class-print = Надрукувати
class-open = Впустити учнів
class-open-hint = Під’єднайте цей комп’ютер і телефони до однієї мережі Wi-Fi. Інтернет не потрібен. Якщо брандмауер запитає, дозвольте програмі доступ.
class-shut = Закрити мережу
class-door-text = Наведіть камеру на код або відкрийте цю адресу і введіть число.
class-joined-count = Приєдналися: { $count } із { $total }
class-renew = Змінити код
class-enter-title = Приєднатися до класу
class-code = Код класу
class-code-hint = Вісім цифр з екрана вчителя.
class-enter = Увійти
class-tap-name = Торкніться свого імені.
class-is-it-you = { $name } — це ви?
class-its-me = Так, це я
class-requests = Ці імена просять на іншому телефоні. Звірте номер на екрані дитини.
class-allow = Дозволити { $ticket }
class-allow-all = Дозволити всім
class-refuse = Відхилити
class-teach-title = Навчати цей клас
class-teach-text = Ви бачитимете учнів і їхні роботи та зможете вести уроки.
class-teach = Стати вчителем
class-waiting = Ви в класі! Екран зміниться сам, коли вчитель покаже дошку або почне партії.
class-learn-meanwhile = Тим часом пройти урок
class-your-game = До вашої партії
class-pupil = Учень
class-pupil-name = Ім’я
class-joined = у класі
class-not-joined = ще без телефона
class-shares = спільний телефон
class-edit = Змінити: { $name }
class-add-pupils = Додати учнів
class-add = Додати
class-release = Звільнити ім’я
class-release-hint = Якщо це ім’я взяла не та дитина, звільніть його. Воно зникне з усіх телефонів, а роботи залишаться.
class-archive-pupil-hint = Учень не бере участі в уроках, а його роботи зберігаються.
class-archive-hint = До класу в архіві ніхто не може увійти. Усі роботи зберігаються.
class-itself = Клас
class-delete = Видалити
class-delete-title = Видалити «{ $name }»?
class-delete-pupil = Зникнуть також успіхи, завдання й партії, зокрема зі списків суперників. Цього не можна скасувати.
class-delete-class = Зникнуть також усі учні з їхніми успіхами, завданнями й партіями. Цього не можна скасувати.
class-teachers = Учителів: { $count }
class-add-teacher = Додати вчителя
class-add-teacher-hint = Це посилання спрацює один раз. Не показуйте його на проєкторі.
class-drop-teachers = Прибрати інших
class-pick-lead = Оберіть позицію, і вона з’явиться на всіх телефонах.
class-pick-other = Інша позиція
class-source = Що показати
class-source-empty = Порожня
class-source-lesson = Урок
class-source-problem = Задача
class-source-record = Запис
class-theme = Тема чи збірник
class-step-first = На початок
class-step-back = Назад
class-step-forward = Уперед
class-step-last = У кінець
class-turn = Хід
class-hide = Прибрати з телефонів
class-ask = Куди б ви зіграли?
class-ask-class = Запитати «Куди б ви зіграли?»
class-answered = Ваша відповідь: { $at }
class-answer-count = Уже відповіли: { $count }
class-answers = Клас обрав: { $list }.
class-reveal = Показати відповіді
class-hand = Хто грає на дошці
class-hand-nobody = Лише я
class-you-hold = Дошка ваша. Ходіть!
class-holder = Біля дошки: { $name }
class-watch = Дошка вчителя
class-game = Гра
class-game-capture = Атарі-ґо
class-game-go = Ґо
class-game-dots = Крапки
class-size = Дошка
class-handicaps = Давати слабшому фору
class-clock = Час кожному, плюс 10 с за хід
class-minutes =
    { $count ->
        [0] Немає
       *[other] { $count } хв
    }
class-odd = Хто без пари, грає з суперником
class-computer = Комп’ютер
class-teacher = Учитель
class-present = Присутні
class-pair = Розбити на пари й почати ({ $count })
class-round = Тур { $number }
class-new-round = Новий тур
class-pause = Призупинити всіх
class-go-on = Продовжити
class-change-pair = Змінити пару
class-change-pair-hint = Вони почнуть нову партію, як і їхні колишні суперники.
class-opponent = Суперник
class-seat = Посадити разом
class-moves = Ходів: { $count }
class-flag-away = Не на зв’язку: { $name }
class-flag-stuck = Довго не ходить: { $name }
class-flag-counting = Підрахунок
class-take-back = Повернути хід
class-settle = Затвердити підрахунок
class-settle-hint = Торкніться групи, щоб позначити її мертвою чи живою. Зараз: { $result }
class-resume = Грати далі
class-project = Показати на весь екран
class-review = Розібрати з класом
class-set-task = Задати завдання
class-set = Задати
class-task-title = Назва
class-due = Термін
class-due-by = до { $date }
class-none = Немає
class-another-lesson = Ще один урок
class-difficulty = Складність
class-how-many = Скільки
class-own-set = Ваш збірник
class-from = Від номера
class-problem = Задача { $number }
class-play-game = Партія { $number }
class-done = Виконано
class-done-of = { $done } із { $parts }
class-all-done = Усе виконано. Учитель це бачить.
class-all-done-home = Усе виконано. Тепер здайте роботу.
class-missing-parts = Частин, яких немає в цій копії програми: { $count }. Запитайте про них учителя.
class-mistakes = Помилки, від найчастіших
class-send-home = Надіслати додому
class-app-address = Адреса програми для телефонів
class-app-address-hint = Сайт, з якого учні встановили «Два ока». Він працює вдома, і цей комп’ютер для нього не потрібен.
class-too-long-for-qr = Для QR-коду це задовго, тож надішліть посилання.
class-hand-in = Здати роботу
class-hand-in-hint = Надішліть це посилання або файл учителеві. Або відкрийте посилання самі, коли будете в класі.
class-save-file = Зберегти як файл
class-take-result = Прийняти роботу
class-result-link = Посилання, яке надіслав учень
class-take = Прийняти
class-taken = Роботу прийнято: { $name }.
class-whose = У класі немає імені «{ $name }». Чия це робота?
class-whose-unnamed = Цю роботу не підписано. Чия вона?
class-lessons = Уроки
class-rank = Ранг
class-csv = Завантажити CSV
class-print-pages = Надрукувати кожному
class-guide-title = Перший урок
class-guide-lead = Сорок п’ять хвилин, один ноутбук і телефони дітей. Сильним гравцем бути не обов’язково.
class-guide-before-title = Напередодні
class-guide-before =
    Пройдіть перший розділ курсу самі. Це п’ятнадцять хвилин.
    Відкрийте «Класи», назвіть клас і введіть імена учнів або відкрийте файл CSV з ними.
    Спробуйте в кабінеті з одним телефоном. Деякі шкільні мережі не дають пристроям бачити одне одного; тоді підійде будь-який вільний роутер, навіть без інтернету.
class-guide-door-title = 1. Впустіть учнів (5 хвилин)
class-guide-door = На вкладці «Вхід» натисніть «Впустити учнів» і виведіть екран на проєктор. Кожна дитина сканує код і торкається свого імені.
class-guide-board-title = 2. Покажіть захоплення (10 хвилин)
class-guide-board =
    На вкладці «Дошка» оберіть урок про захоплення і позицію. Вона з’явиться на всіх телефонах.
    Запитайте «Куди б ви зіграли?», а тоді покажіть відповіді. Передайте дошку комусь із дітей, щоб зробити хід.
class-guide-games-title = 3. Грайте (25 хвилин)
class-guide-games =
    На вкладці «Партії» оберіть атарі-ґо, де перемагає перше захоплення, і натисніть кнопку. Телефони самі відкриють партії. Кожен новий тур добирає нових суперників.
    Позначена дошка потребує вашої уваги. Відкрийте її, щоб повернути хід, затвердити підрахунок або розібрати партію з класом.
class-guide-homework-title = 4. Задайте завдання (5 хвилин)
class-guide-homework =
    На вкладці «Завдання» оберіть урок і кілька задач. На шкільному сервері роботи надходять до вас самі.
    Якщо є лише ноутбук, натисніть «Надіслати додому». Посилання відкриється в програмі для телефонів, а дитина надішле у відповідь посилання або файл.
class-guide-trouble-title = Якщо щось пішло не так
class-guide-trouble =
    Ноутбук вимкнувся: запустіть «Два ока» знову. Партії повернуться, а годинники тим часом стояли.
    У дитини інший телефон або в ноутбука інша адреса: дитина сканує код ще раз, а ви дозволяєте номер з її екрана.
    Хтось узяв чуже ім’я: звільніть його на вкладці «Учні».
class-guide-fair-title = Чесна гра
class-guide-fair = Чату немає, є лише кілька готових фраз. Під час партії між людьми «Два ока» не дає підказок, аналізу чи розбору. Завадити іншій програмі або іншій своїй копії вона не може, тож це справа довіри.
class-hold-tournament = Провести турнір з ґо на { $size }
class-open-tournament = Турнір
class-in-club = Учні можуть бути в списках клубу
class-in-club-hint = Тоді кожен на цьому сервері зможе бачити їхні імена й партії та викликати їх на гру.
club-needs-server = Щоб знаходити суперників, потрібен спільний сервер: відкрийте адресу, яку дасть ваш клуб.
club-tab-play = Грати
club-tab-watch = Дивитися
club-tab-table = Таблиця
club-back = До клубу
club-join-title = Грайте з людьми
club-join-text = Ваш ранг у клубі почнеться з того, який ви маєте за тренуваннями. Кожну партію зрівноважує фора.
club-join = Вступити до клубу
club-save = Зберегти
club-edit = Ім’я та видимість
club-name = Ваше ім’я в клубі
club-name-hint = Його бачитимуть суперники. Можна взяти прізвисько.
club-listed = Показувати мене в списках
club-listed-hint = Тоді кожен тут зможе бачити ваш ранг і партії та викликати вас на гру. Швидкий пошук працює і без цього.
club-pupil-hint = Учнів не видно в списках без дозволу вчителя. Швидкий пошук усе одно працює.
club-you-are-banned = Господар заборонив вам грати в клубі.
club-find = Знайти партію
club-pace-fast = 5 хв + 10 с за хід
club-pace-steady = 20 хв + 30 с за хід
club-pace-day = день на хід
club-pace-three_days = 3 дні на хід
club-rate = Рейтингова партія
club-rated = рейтингова
club-unrated = без рейтингу
club-handicap-hint = Фора залежить від ваших рангів.
club-quick = Швидкий пошук
club-post = Відкритий виклик
club-challenge = Викликати на гру
club-challenged = Вас викликають
club-accept = Прийняти
club-decline = Відхилити
club-open = Відкриті виклики
club-open-none = Зараз немає жодного.
club-waiting = Чекаємо на суперника
club-for-near = Хтось близького рангу
club-for-anybody = Будь-хто
club-nobody = Зараз більше ніхто не шукає партії наживо. Не закривайте сторінку: щойно хтось прийде, партія відкриється сама.
club-meanwhile = Не закривайте сторінку: партія відкриється сама. Тим часом можна потренуватися.
club-slow-hint = Сторінку можна закрити. Виклик чинний два тижні, а годинник піде, щойно його приймуть, тож зазирайте щодня.
club-practise = Розв’язувати задачі
club-computer = Зіграти з комп’ютером
club-your-games = Ваші партії
club-games = Партії
club-your-turn = Ваш хід
club-counting = Підрахунок
club-moves = Ходів: { $count }
club-annulled = Анульовано господарем
club-hidden = Прихований гравець
club-watch-none = Зараз ніхто з гравців у списках не грає.
club-search = Знайти гравця за ім’ям
club-table-none = Тут нікого немає.
club-games-count = Рейтингових партій: { $count }
club-rank-range = Найімовірніше { $range }. Рейтингових партій: { $count }.
club-rank-now = Тепер ваш ранг у клубі — { $rank } ({ $range }).
club-not-counted = Ця партія не змінила вашого рангу.
club-rematch-hint = Реванш не впливає на рейтинг.
club-block = Заблокувати: { $name }
club-unblock = Розблокувати: { $name }
club-first-page = На початок
club-next-page = Далі
club-host = Сторінка господаря
club-host-no-key = Ця сторінка відкривається лише за таємним посиланням господаря.
club-all-members = Усі гравці
club-ban = Заборонити грати
club-is-banned = Грати заборонено
club-ban-hint = Гравець зникне зі списків і не зможе починати партії в клубі.
club-new-name = Нове ім’я
club-rename = Перейменувати
club-rename-hint = Гравець не зможе його змінити.
club-annul = Анулювати
club-annul-title = Анулювати цю партію?
club-annul-text = Ранги обох гравців буде перераховано без неї. Скасувати це не можна.
device-title = Ваші дані
device-alone = Ваші партії й поступ є лише на цьому пристрої. Щоб мати копію або перенести їх, збережіть гравця у файл.
device-with-server = Цей пристрій тримає копію ваших даних. Зроблене без зв’язку потрапить на сервер, щойно зв’язок відновиться.
device-unsent = Ще не на сервері: { $reason }
device-persisted = Браузер не зітре їх самотужки.
device-not-persisted = Браузер може стерти їх, якщо на пристрої забракне місця або ви довго не заходитимете.
device-persist = Попросити браузер берегти їх
device-persist-refused = Браузер відмовив. Він охочіше погодиться, коли застосунок буде на головному екрані.
dots-lead = Гра з останньої сторінки зошита: оточуйте крапки суперника. Від неї до ґо — один крок.
dots-play = Грати в крапки
dots-rules-text = Оточення, будиночки й заземлення за три хвилини.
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
computer-hint = Підказка
computer-estimate = Хто попереду?
computer-looking = Комп’ютер оцінює позицію…
computer-hint-move = Добрий хід тут — { $at }.
computer-hint-pass = Тут найкраще спасувати.
computer-even = Схоже, шанси рівні.
computer-lead =
    Схоже, { $color ->
        [black] чорні
       *[white] білі
    } попереду приблизно на { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    } з урахуванням комі.
computer-time-to-pass = Корисних ходів не лишилося. Час пасувати.
computer-far-from-over = До кінця партії ще далеко: чимала частина дошки не належить нікому.
computer-open = В обведених точках межу ще не закрито, тож простір за нею — поки не територія.
computer-unsettled = Камені, обведені пунктиром, ще можуть і вижити, і загинути.
computer-play-on = Грати далі
computer-pass-anyway = Усе одно спасувати
computer-why-dead = Чому ця група мертва?
computer-why-alive = Чому ця група жива?
computer-why-title = Жива чи мертва?
computer-why-text = Торкніться мертвої групи, щоб спробувати її врятувати, або живої, щоб побачити її очі.
computer-why-test = Перевірити на окремій дошці
computer-eyes =
    Ці камені оточують { $count ->
        [one] { $count } окрему ділянку
        [few] { $count } окремі ділянки
       *[many] { $count } окремих ділянок
    } — це їхні очі. Групу з двома справжніми очима взяти неможливо.
computer-eyes-one =
    Ці камені оточують одну ділянку з { $count ->
        [one] { $count } точки
       *[other] { $count } точок
    }. Вони живі, якщо в ній досить простору для двох очей.
computer-eyes-shared = Обведені точки — спільні свободи цих каменів і каменів суперника. Якщо той, хто туди зіграє, сам утратить камені, то живуть обидві групи: це секі.
computer-eyes-none = Ці камені не оточують жодного ока. Вони живі, лише якщо можуть побудувати очі або з’єднатися з групою, яка їх має.
computer-rescue-title = Окрема дошка
computer-rescue-start =
    { $color ->
        [black] Грайте чорними
       *[white] Грайте білими
    } й спробуйте врятувати обведені камені — або пасуйте й дивіться. Сама партія не зміниться.
computer-rescue-next = Ваш хід.
computer-rescue-captured = Камені взято: у цьому варіанті їм не вдалося побудувати два ока. Можете спробувати інакше.
computer-rescue-saved = Тепер комп’ютер не бачить, як їх узяти. Якщо від цих каменів залежить рахунок, дограйте партію.
computer-rescue-again = Спочатку
computer-next = Наступна партія
computer-suggested = Радимо: { $game }.
friend-name = Ваше ім’я (необов’язково)
friend-invite-title = Запросіть друга
friend-invite-text = Хто першим прийме запрошення, той і гратиме. Інші за цим посиланням зможуть стежити за партією.
friend-invite-link = Посилання-запрошення
friend-not-begun = Партія ще не почалася
friend-not-begun-text = Вона почнеться, щойно приєднається другий гравець.
friend-you-play =
    { $color ->
        [black] Ви граєте чорними
        [blue] Ви граєте синіми
        [red] Ви граєте червоними
       *[white] Ви граєте білими
    }
friend-invited =
    { $game ->
        [dots] Вас запрошують зіграти в крапки
       *[go] Вас запрошують зіграти в ґо
    }
friend-invited-by =
    { $game ->
        [dots] { $name } запрошує вас зіграти в крапки
       *[go] { $name } запрошує вас зіграти в ґо
    }
friend-own-invitation = Це запрошення створено на цьому пристрої. Надішліть посилання другові: якщо ви приймете запрошення тут, друг зможе лише дивитися.
friend-own-back = Повернутися до своєї партії
friend-join = Прийняти запрошення
friend-just-watch = Лише дивитися
friend-links = Поділитися
friend-link = Посилання
friend-links-for-watch = Для глядачів
friend-links-for-seat = Для мого пристрою
friend-links-watch-hint = За цим посиланням можна стежити за партією, але не грати.
friend-links-seat-hint = Нікому не давайте цього посилання: хто його відкриє, той гратиме замість вас.
friend-seat-title = Продовжити на цьому пристрої
friend-seat-text = Далі ви гратимете тут, а з попереднього пристрою можна буде лише стежити за партією.
friend-seat-take = Продовжити тут
friend-seat-gone = Ви продовжуєте партію на іншому пристрої. Тут за нею можна лише стежити.
friend-agree = Погодитися
friend-decline = Відмовити
friend-withdraw = Відкликати
friend-undo-asked = Ви попросили скасувати свій хід.
friend-undo-request = Суперник просить скасувати свій хід.
friend-rematch = Запропонувати реванш
friend-rematch-offered =
    { $colors ->
        [same] Ви запропонували реванш із тими самими кольорами й форою.
       *[swapped] Ви запропонували реванш зі зміною кольорів.
    }
friend-rematch-offer =
    { $colors ->
        [same] Суперник пропонує реванш із тими самими кольорами й форою.
       *[swapped] Суперник пропонує реванш зі зміною кольорів.
    }
friend-rematch-declined = Суперник відмовився від реваншу.
friend-left = Суперник видалив цю партію зі свого списку й не повернеться.
friend-rematch-open = Перейти до реваншу
friend-say = Написати суперникові
friend-phrase-hello = Привіт!
friend-phrase-good-luck = Гарної гри!
friend-phrase-nice-move = Чудовий хід!
friend-phrase-oops = Ой!
friend-phrase-one-moment = Хвилинку…
friend-phrase-good-game = Гарна була партія!
friend-phrase-thanks = Дякую!
friend-judge-within = Якщо ви не домовитеся за { $time }, мертві камені визначить комп’ютер.
friend-judge-ask = Нехай вирішить комп’ютер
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
games-title = Ваші партії
games-none = Партій ще немає. Кожна ваша партія зберігатиметься тут, хід за ходом.
games-unfinished = Тривають
games-finished = Закінчені
games-older = Давніші партії
games-latest = Найновіші
games-delete = Видалити
games-delete-title = Видалити цю партію?
games-delete-text = Відновити її не вдасться.
games-delete-text-friend = Повернутися до цієї партії ви не зможете, а якщо її не дограно, вам зарахують поразку. У друга партія лишиться, і він побачить, що ви її видалили.
games-kind =
    { $game ->
        [dots] Крапки
       *[go] Атарі-ґо
    }
guess-title = Вгадай хід
guess-lead = За зіграний хід ви отримаєте 3 бали, за не гірший на думку рушія — 2, за трохи гірший — 1. Чиї ходи вгадуватимете?
guess-no-record = Відкрийте партію в бібліотеці й натисніть там «Вгадай хід».
guess-black = Чорних
guess-white = Білих
guess-both = Обох
guess-ask =
    Куди пішли { $color ->
        [black] чорні
       *[white] білі
    }? Хід { $number } з { $total }.
guess-same = Так, { $played }!
guess-equal = У партії було { $played }. Рушій вважає ваш хід приблизно рівноцінним.
guess-better =
    У партії було { $played }. Рушій вважає ваш хід кращим приблизно на { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[other] { $count } очок
    }.
guess-worse =
    У партії було { $played }. Рушій вважає той хід кращим приблизно на { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[other] { $count } очок
    }.
guess-next = Далі
guess-over = Більше немає ходів, які можна вгадати.
guess-score = Балів: { $score } з { $most }. Вгадано точно: { $same } з { $count }.
guess-skip = Пропустити { $count } ходів
guess-again = Почати спочатку
guess-to-record = До запису
learn-lead = Перший розділ триває п’ятнадцять хвилин і закінчується справжньою партією. Уроки можна пропускати й повторювати.
learn-back = До курсу
learn-why = Чому так? Короткий урок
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
many-title = Додати багато партій
many-card = З теки, zip-архіву або з OGS.
many-lead = Партії, які вже є в бібліотеці, буде пропущено.
many-progress = Файлів: { $done } з { $total }.
many-added = Додано партій: { $count }.
many-duplicates = Уже були: { $count }.
many-skipped = Не вдалося прочитати: { $count }
many-repaired = Додано з виправленнями
many-archive-too-large = Розпакований архів може займати щонайбільше { $limit } МіБ.
many-stop = Зупинити
many-see = Переглянути партії
many-ogs = З OGS
many-ogs-field = Ім’я гравця або посилання на партію
many-ogs-hint = Ваш браузер звернеться по них до online-go.com.
many-latest = Останні партії
many-fetch = Отримати
many-games = Усі партії
many-games-card = За гравцем, датою, турніром і результатом.
many-none = У бібліотеці ще немає партій.
many-found = Партій: { $count } з { $total }
many-filters = Більше фільтрів
many-by-player = Гравець
many-by-event = Турнір
many-by-from = Від
many-by-to = До
many-by-size = Дошка
many-by-result = Результат
many-by-collection = Збірка
many-date-hint = 2026 або 2026-03-07
many-any = Не важливо
many-result-black = Виграли чорні
many-result-white = Виграли білі
many-result-won = Перемога гравця
many-result-lost = Поразка гравця
many-later = Новіші
many-earlier = Давніші
many-delete = Видалити збірку
many-delete-warning = Усі партії цієї збірки буде назавжди видалено з бібліотеки.
many-mine = Це мої партії
many-mine-hint = Введіть своє ім’я, щоб отримати розбір власних партій.
many-mine-started = Тренер розбирає ваші останні партії ({ $count }). Помилки з них з’являться у щоденних вправах.
explorer-title = Що тут грають?
explorer-card = Розіграші кутів і дебюти з довідника та ваших партій.
explorer-lead = Ставте камені й дивіться, що грали далі. Поворот дошки та кольори не мають значення.
explorer-turn = Наступний камінь
explorer-clear = Очистити дошку
explorer-next = Що грали далі
explorer-won =
    { $color ->
        [black] чорні
       *[white] білі
    } виграли { $share }
explorer-book = довідник
explorer-book-hint = Довідник склав наш рушій із сильною нейромережею. У ньому добрі ходи, але не всі.
explorer-unknown =
    Ні в довіднику, ні у ваших партіях тут немає ходу { $color ->
        [black] чорних
       *[white] білих
    }.
explorer-area = Де шукати
explorer-corner = Кут
explorer-side = Сторона
explorer-whole = Уся дошка
explorer-add = Додати партії для пошуку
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
networks-title = Сильніший тренер
networks-lead = Для аналізу, розборів і підрахунку можна взяти більшу нейромережу.
networks-open = Вибрати мережу
networks-about = Більша мережа бачить більше, але думає довше. Вона працює в аналізі, розборах і підрахунку. Ваші суперники не зміняться.
networks-built-in = Вбудована мережа
networks-recommended = Радимо для цього пристрою
networks-seconds = Розбір партії 19×19 тут триватиме близько { $count } с.
networks-minutes = Розбір партії 19×19 тут триватиме близько { $count } хв.
networks-unreadable = Її файл не вдається прочитати. Видаліть її та встановіть знову.
networks-in-use = Використовується
networks-use = Використовувати
networks-remove = Видалити { $name }
networks-download = Завантажити { $megabytes } МБ
networks-downloading = Завантаження
networks-stop = Зупинити
networks-installed = Мережу { $name } встановлено й вибрано.
networks-refused = GitHub відповів помилкою { $status }. Нічого не встановлено; спробуйте пізніше.
networks-broken-off = Завантаження не завершилося. Нічого не встановлено. Перевірте інтернет і спробуйте ще раз.
networks-source = Це мережі KataGo, вони завантажуються з GitHub. Інші є на katagotraining.org.
networks-pick = Відкрити файл мережі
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
problems-lead = Складність підлаштовується під вас: зараз це приблизно { $kyu } кю. Задачі, яких ви не розв’язали, повернуться пізніше.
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
rank-title = Ваш ранг
rank-likely = Найімовірніше — { $rank }. Що більше ви граєте, то вужчий цей діапазон.
rank-method = Його визначають партії з комп’ютером і трохи задачі. Малі дошки, скасовані ходи й підказки важать менше. У клубі чи на сервері ваш ранг може бути іншим.
rank-unknown = Усі починають із 30 кю, і що сильніший гравець, то менше це число. Зіграйте партію, і тут з’явиться ваш ранг.
rank-place-again = Визначити ранг наново
rank-opponents = Суперники
rank-beaten = Пройдено
rank-fits = Саме для вас
today-hello = { $name }, вітаю!
today-begin = На сьогодні вистачить десяти хвилин. Почнімо?
today-all-done = На сьогодні все. Якщо є настрій — грайте далі!
today-done = На сьогодні зроблено
today-lesson = Кілька кроків курсу
today-game = Одна партія
today-problems =
    { $count ->
        [one] { $count } задача вашого рівня
        [few] { $count } задачі вашого рівня
       *[many] { $count } задач вашого рівня
    }
today-rank = Ваш ранг: { $range }
today-days =
    { $count ->
        [one] Уже { $count } день занять
        [few] Уже { $count } дні занять
       *[many] Уже { $count } днів занять
    }
placement-title = Визначення рангу
placement-lead = Десять задач, приблизно п’ять хвилин. Поки ви їх розв’язуєте, вони складнішають, тож помилятися — нормально.
placement-start = Почати
placement-known = Або вкажіть свій ранг, якщо знаєте його
placement-use = Почати з цього рангу
placement-unsure = Не знаю
placement-result = Почнемо приблизно з { $rank }: під цей ранг дібрано уроки, задачі й суперників. Кілька партій покажуть точніше.
placement-onward = До сьогоднішніх занять
review-title = Розбір партії
review-offer = Розібрати партію
review-reading = Переглядаємо ходи…
review-proving = Шукаємо причини…
review-cancel = Скасувати
review-queued = Зараз комп’ютер розбирає інші партії. Ваше місце в черзі: { $place }.
review-cut-off = Розбір перервався. Партію збережено, тож його можна почати знову.
review-graph = Перевага впродовж партії
review-move =
    { $number ->
        [0] Початок партії.
       *[other] Хід { $number }.
    }
review-lead =
    { $color ->
        [none] Позиція рівна.
       *[other]
            { $color ->
                [black] Чорні
               *[white] Білі
            } попереду приблизно на { $count ->
                [one] { $count } очко
                [few] { $count } очки
               *[many] { $count } очок
            }.
    }
review-whose = Чиї ходи
review-side =
    { $color ->
        [black] Чорних
        [white] Білих
       *[both] Обох
    }
review-save = Зберегти як сторінку
review-retry = Спробувати ще раз
review-show-after = Що буде далі
review-show-instead = Як можна було зіграти
review-step = Наступний хід ({ $steps } із { $total })
review-back = Назад до партії
review-lesson = До уроку
review-pass = Пас
review-your-move =
    Знайдіть кращий хід за { $color ->
        [black] чорних
       *[white] білих
    }.
review-right = Так! Це добрий хід.
review-coach = Попереджати про грубі помилки
review-coach-hint = У грі з комп’ютером тренер пояснить, чому хід поганий, і запропонує його скасувати.
review-take-back = Скасувати хід
review-play-on = Грати далі
review-analysis = Аналіз
review-thinking = Комп’ютер думає…
review-candidates = Найкращі ходи та їхні продовження
review-settings = Тренер і аналіз
review-habit = За чим пильнувати
review-trend =
    { $trend ->
        [rarer] Вона трапляється дедалі рідше. Чудово!
        [commoner] Останнім часом вона трапляється частіше.
        [steady] Вона трапляється приблизно так само часто, як раніше.
       *[unknown] Розберіть іще кілька партій, щоб побачити, чи трапляється вона рідше.
    }
review-slips = Усі помилки ({ $count })
review-lost = Втрачено очок
review-size =
    { $size ->
        [large] 10 і більше
        [medium] Від 5 до 10
       *[small] Менше ніж 5
    }
review-phase =
    { $phase ->
        [opening] Початок
        [middle] Середина
       *[endgame] Кінцівка
    }
review-background = Розбираємо ваші партії. Лишилося: { $count }
review-book-hint = Довідник невеликий, і склав його рушій, тож відійти від нього — ще не помилка.
reference-aim = Мета гри — зайняти й оточити більшу частину дошки, ніж суперник.
reference-glossary = Словник
reference-print = Друкувати
reference-try = Спробувати в уроці
reference-search = Знайти термін
reference-nothing = Такого терміна у словнику немає.
reference-picture = Діаграма. Чорні: { $black }. Білі: { $white }.
reference-no-stones = каменів немає
reference-also = Інші назви: { $names }.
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
study-link = Вивчити
study-game-of = Партія { $number } з { $count }
study-komi = комі { $komi }
study-cannot-open = Не вдалося відкрити запис
study-to-library = До бібліотеки
study-remarks =
    { $count ->
        [one] { $count } зауваження до файлу
        [few] { $count } зауваження до файлу
       *[many] { $count } зауважень до файлу
    }
study-save = Зберегти
study-saved = Збережено
study-saved-to-library = Збережено в бібліотеці.
study-not-saved = Не збережено
study-deleted = Цього запису вже немає в бібліотеці.
study-save-copy = Зберегти як копію
study-undo = Скасувати зміну
study-redo = Повернути зміну
study-first = На початок
study-back = Назад
study-forward = Уперед
study-last = На кінець
study-slider = Перехід до ходу
study-at-move =
    { $number ->
        [0] Початок
       *[other] Хід { $number }
    }
study-at-pass = { $number }: пас
study-at-ground = { $number }: заземлення
study-ground = заземлення
study-final-score = Остаточний рахунок: сині — { $black }, червоні — { $white }.
study-tree = Дерево варіантів. Стрілки ліворуч і праворуч гортають ходи, а стрілки вгору й униз змінюють варіант.
study-choices = Продовження
study-choice = Варіант { $number }
study-raise = Пересунути варіант вище
study-lower = Пересунути варіант нижче
study-make-main = Зробити головним
study-prune = Видалити цей хід і все після нього
study-pruned = Хід і все після нього видалено. Це можна скасувати.
study-comment = Коментар
study-comment-unsent = Коментар іще не записано.
study-tool = Що робити на дошці
study-tool-play = Ходи
study-tool-set-up = Позиція
study-tool-mark = Позначки
study-tool-count = Рахунок
study-life = Чи виживе група?
study-life-tap = Виберіть групу на дошці, і програма прорахує, чи вона може вижити.
study-life-show = Показати
study-life-show-for =
    { $first ->
        [black] Показати варіант, де першими ходять чорні
       *[white] Показати варіант, де першими ходять білі
    }
study-captures =
    { $game ->
        [dots] Оточено: синіми — { $black }, червоними — { $white }
       *[go] Узято: чорними — { $black }, білими — { $white }
    }
study-pass = Пас
study-brush = Що ставити
study-next-player = Хто ходить далі
study-pen = Яку позначку ставити
study-pen-triangle = Трикутник
study-pen-square = Квадрат
study-pen-circle = Коло
study-pen-cross = Хрестик
study-pen-letter = Літера
study-pen-number = Число
study-pen-eraser = Стерти
study-even = Рахунок рівний.
study-lead =
    { $color ->
        [black] Чорні
       *[white] Білі
    } попереду на { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }.
study-count-open = Це лише оцінка, бо деякі межі ще не закрито. У таблиці враховано лише повністю оточені точки.
study-count-no-rules =
    { $method ->
        [territory] У записі немає відомих правил, тож підраховано за територією.
       *[area] У записі немає відомих правил, тож підраховано за площею.
    }
study-count-other =
    { $method ->
        [territory] Рахувати за площею
       *[area] Рахувати за територією
    }
study-count-no-komi = У записі немає комі, тому взято { $komi }.
study-count-hint = Виберіть групу, щоб позначити її мертвою чи живою.
study-count-all-alive = За цими правилами кожен камінь на дошці живий.
study-details = Відомості про партію
study-detail-PB =
    { $game ->
        [dots] Сині
       *[go] Чорні
    }
study-detail-BR =
    { $game ->
        [dots] Ранг синіх
       *[go] Ранг чорних
    }
study-detail-PW =
    { $game ->
        [dots] Червоні
       *[go] Білі
    }
study-detail-WR =
    { $game ->
        [dots] Ранг червоних
       *[go] Ранг білих
    }
study-detail-GN = Назва
study-detail-EV = Турнір
study-detail-DT = Дата
study-detail-PC = Місце гри
study-detail-RE = Результат
study-detail-KM = Комі
study-detail-RU = Правила
study-rules-none = Не вказано
study-detail-GC = Про партію
study-apply = Застосувати
study-export = Експорт
study-export-sgf = Завантажити запис як SGF
study-export-game = Завантажити цю партію як SGF
study-export-collection = Завантажити всю збірку
study-picture = Малюнок цієї позиції
study-preview = Попередній перегляд малюнка
study-look-numbers = Номери ходів
study-look-print = Чорно-білий
study-look-crop = Обрізати
study-look-coordinates = Координати
study-from = Нумерувати з ходу
study-caption = Підпис
study-live-game = Цю партію можна буде вивчити, коли вона закінчиться.
tournaments-lead = Складайте пари, вносьте результати й друкуйте таблицю.
tournaments-needs-server = Для турнірів потрібен сервер, а ця копія працює лише на вашому пристрої. Відкрийте сайт свого клубу або запустіть «dvaoka serve» на комп’ютері.
tournaments-none = Ви ще не проводили турнірів. Щоб зіграти в чужому, попросіть в організатора посилання.
tournaments-older = Давніші турніри
tournaments-new = Новий турнір
tournaments-create = Створити
tournaments-save = Зберегти
tournaments-print = Друкувати
tournaments-show = Показати
tournaments-open = До турніру
tournaments-name = Назва
tournaments-pairing = Система
tournaments-system-swiss = Швейцарська
tournaments-system-mcmahon = Мак-Магона
tournaments-system-round-robin = Колова
tournaments-kind =
    { $system ->
       *[swiss] Швейцарська система
        [mcmahon] Система Мак-Магона
        [round-robin] Колова система
    }
tournaments-about-swiss = Зустрічаються гравці з однаковою кількістю перемог.
tournaments-about-mcmahon = Гравці починають з очками за ранг, тож із першого туру грають із рівними собі.
tournaments-about-round-robin = Кожен грає з кожним.
tournaments-round-count = Кількість турів
tournaments-bar = Верхня межа
tournaments-bar-hint = Від цього рангу й вище всі починають нарівні.
tournaments-floor = Нижня межа
tournaments-floor-hint = Від цього рангу й нижче всі починають нарівні.
tournaments-automatic = Автоматично
tournaments-where = Де грають
tournaments-wooden = За дошками
tournaments-online = У застосунку
tournaments-online-hint = Хто зареєструється за посиланням, гратиме тут, а результати потраплять у таблицю самі.
tournaments-size = Дошка
tournaments-handicap = Фора
tournaments-even = Без фори
tournaments-reduction =
    { $ranks ->
        [0] Повна
       *[other] Зменшена на { $ranks }
    }
tournaments-settings = Налаштування турніру
tournaments-town = Країна й місто
tournaments-town-hint = Наприклад: UA, Львів
tournaments-dates = Перший і останній день
tournaments-dates-hint = Наприклад: 2027-03-06,2027-03-07
tournaments-delete = Видалити турнір
tournaments-delete-text = Учасників, тури й результати буде видалено назавжди.
tournaments-player-count =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }
tournaments-gathering = ще не почався
tournaments-round-of = тур { $round } з { $rounds }
tournaments-over = завершено
tournaments-tab-players = Учасники
tournaments-tab-rounds = Тури
tournaments-tab-standings = Таблиця
tournaments-add = Додати гравця
tournaments-link = Реєстрація
tournaments-link-label = Посилання для гравців
tournaments-entries-open = Реєстрацію відкрито
tournaments-entries-closed = Реєстрацію закрито.
tournaments-csv = З файлу CSV
tournaments-how-to-add = Додайте гравців по одному, надішліть їм посилання для реєстрації або завантажте таблицю із заголовками «Прізвище», «Ім’я», «Ранг», «Клуб» і «Країна».
tournaments-nobody = Ще ніхто не зареєструвався.
tournaments-enter = Зареєструватися
tournaments-entered = Вас зареєстровано.
tournaments-public = Ці дані побачить кожен, хто має посилання на турнір.
tournaments-player = Гравець
tournaments-full-name = Прізвище та ім’я
tournaments-rank = Ранг
tournaments-club = Клуб
tournaments-for-egd = Для Європейської бази ґо
tournaments-latin = Латиницею
tournaments-latin-hint = Якщо не вказати — за паспортними правилами.
tournaments-country = Країна
tournaments-country-hint = Дві латинські літери, як-от UA.
tournaments-pin = PIN
tournaments-gor = Рейтинг (GoR)
tournaments-head-start = Додаткові стартові очки
tournaments-withdrawn = Знято з турніру
tournaments-misses = Пропускає тур { $rounds }
tournaments-remove = Вилучити зі списку
tournaments-no-rounds = Пар на перший тур ще не складено.
tournaments-round = Тур { $round }
tournaments-pair = Скласти пари на тур { $round }
tournaments-by-hand = Пари вручну
tournaments-fix = Звести в цьому турі
tournaments-part = Не зводити
tournaments-fixed = { $black } — чорні, { $white } — білі
tournaments-parted = Не зводити: { $first } та { $second }
tournaments-drop = Прибрати: { $pair }
tournaments-undo = Скасувати тур { $round }
tournaments-undo-text = Його пари й результати зникнуть, і пари можна буде скласти заново.
tournaments-how-to-score = Натисніть ім’я переможця або виберіть результат зі списку.
tournaments-odds =
    { $handicap ->
        [0] комі { $komi }
        [1] комі { $komi }
       *[other] фора { $handicap }
    }
tournaments-board-result = Результат на дошці { $board }
tournaments-result-none = Без результату
tournaments-result-black = Виграли чорні
tournaments-result-white = Виграли білі
tournaments-result-jigo = Нічия
tournaments-result-black-forfeit = Неявка білих
tournaments-result-white-forfeit = Неявка чорних
tournaments-result-void = Поразка обом
tournaments-play = Грати
tournaments-watch = Дивитися
tournaments-bye = Без пари, із зарахованою перемогою: { $name }
tournaments-place = Місце
tournaments-score = Очки
tournaments-wins = Перемоги
tournaments-sos = SOS
tournaments-sosos = SOSOS
tournaments-gor-change = GoR ±
tournaments-legend = SOS — сума очок суперників, а SOSOS — сума їхніх SOS. У графі туру вказано місце суперника і знак: + перемога, − поразка, = нічия. GoR ± — очікувана зміна європейського рейтингу на дошці 19×19; якщо рейтингу не вказано, його оцінено за рангом.
tournaments-egd = Таблиця для EGD
tournaments-wall = На проєктор
tournaments-hold = Не гортати
tournaments-diplomas = Дипломи
tournaments-for-all = Для всіх учасників
tournaments-diploma = Диплом
tournaments-for-place =
    { $place ->
        [1] Перше місце в турнірі з ґо
        [2] Друге місце в турнірі з ґо
       *[3] Третє місце в турнірі з ґо
    }
tournaments-for-playing = За участь у турнірі з ґо
tournaments-organiser = Організатор
tournaments-title = Турніри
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

var s=`rank-fitting =
    { $count ->
        [0] { $opponent }
       *[other]
            { $color ->
                [black] { $opponent }, ваша фора — { $count }
               *[white] { $opponent }, фора суперника — { $count }
            }
    }
rank-graph = Ранг після кожного результату: від { $from } до { $to }
character-won = Дякую за партію! Розберемо її разом чи зіграємо ще?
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
club-bar = Шукаємо суперника…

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

guess-title = Вгадай хід
guess-lead = За зіграний хід ви отримаєте 3 бали, за не гірший на думку рушія — 2, за трохи гірший — 1. Чиї ходи вгадуватимете?
guess-no-record = Відкрийте партію в бібліотеці й натисніть там «Вгадай хід».
guess-black = Чорних
guess-white = Білих
guess-both = Обох
guess-ask = Куди пішли { $color ->
    [black] чорні
   *[white] білі
}? Хід { $number } з { $total }.
guess-same = Так, { $played }!
guess-equal = У партії було { $played }. Рушій вважає ваш хід приблизно рівноцінним.
guess-better = У партії було { $played }. Рушій вважає ваш хід кращим приблизно на { $count ->
    [one] { $count } очко
    [few] { $count } очки
   *[other] { $count } очок
}.
guess-worse = У партії було { $played }. Рушій вважає той хід кращим приблизно на { $count ->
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
explorer-won = { $color ->
    [black] чорні
   *[white] білі
} виграли { $share }
explorer-book = довідник
explorer-book-hint = Довідник склав наш рушій із сильною нейромережею. У ньому добрі ходи, але не всі.
explorer-unknown = Ні в довіднику, ні у ваших партіях тут немає ходу { $color ->
    [black] чорних
   *[white] білих
}.
explorer-area = Де шукати
explorer-corner = Кут
explorer-side = Сторона
explorer-whole = Уся дошка
explorer-add = Додати партії для пошуку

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
`;export{s as default};


## Starting a class.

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

## Getting in.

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

## The roster.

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

## The teacher's board.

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

## Rounds.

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

## Homework and progress.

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

## The guide. Each line is a paragraph.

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

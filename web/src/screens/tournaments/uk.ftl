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

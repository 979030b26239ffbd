# `dvaoka gtp`, `dvaoka analysis` and `dvaoka match`.

help-gtp = Працювати рушієм для Sabaki, Lizzie, KGS та інших програм, що підтримують GTP
help-gtp-model = Мережа: назва зі списку «dvaoka models list» або файл
help-gtp-level = Грати на одному з десяти рівнів, від 1 до 10; типово на повну силу
help-gtp-visits = Скільки позицій щонайбільше переглядати для одного ходу
help-gtp-seconds = Скільки секунд щонайбільше думати над ходом; 2, якщо інших обмежень немає
help-gtp-threads = Кількість потоків; типово по одному на ядро, але щонайбільше 8, а з --seed — один
help-gtp-rules = Правила: basic (типово), chinese, japanese, korean, aga, new-zealand або tromp-taylor
help-gtp-seed = Число, завдяки якому рушій щоразу ходить однаково, якщо задано --visits і потік один
help-gtp-resign = Здаватися в безнадійних партіях, а не догравати їх
help-gtp-like-katago = Відповідати як рушій KataGo: повідомляти його назву й версію та приймати всі ходи, які приймає він; це потрібно для Lizzie і для записів із самовбивчим ходом
help-gtp-ponder = Думати й тоді, коли ходить суперник, щонайбільше хвилину на хід
help-gtp-precision = exact (точно, 32-бітові дробові числа) або fast (швидко, 16-бітові цілі); типово пошук швидкий, а kata-raw-nn точна

help-analysis = Працювати рушієм для KaTrain та інших програм, що підтримують протокол аналізу KataGo
help-analysis-model = { help-gtp-model }
help-analysis-threads = Кількість потоків; типово по одному на ядро, але щонайбільше 8

help-match = Провести матч між двома рушіями GTP й порівняти їхню силу
help-match-first = Команда, що запускає перший рушій, у лапках, наприклад "dvaoka gtp --seconds 1"
help-match-second = Команда, що запускає другий рушій, наприклад "gnugo --mode gtp --chinese-rules"
help-match-games = Скільки всього партій у матчі; типово 100
help-match-size = Дошка; типово 9
help-match-komi = Комі; типово таке, як заведено за цими правилами
help-match-rules = Правила: basic (типово), chinese, japanese, korean, aga, new-zealand або tromp-taylor
help-match-opening = Скільки перших ходів вибирати навмання для кожної пари партій; типово 4
help-match-seed = Число, від якого залежать перші ходи; типово 0
help-match-model = Мережа, яка вибирає перші ходи
help-match-timeout = Скільки секунд чекати на відповідь рушія; типово 600
help-match-output = Тека для записів партій; якщо матч перервано, та сама команда його продовжить
help-match-json = Вивести результат у форматі JSON

match-game = Партія { $number } з { $games }: { $black } — { $white }, { $result }. Рахунок першого рушія: { $score }.
match-illegal = Рушієві { $engine } зараховано поразку: він відповів «{ $answer }», а так ходити не можна.
match-disputed = Рушії не дійшли згоди щодо мертвих каменів, тому грали далі.
match-endless = Рушії так і не закінчили партії, тому результату вона не має.
match-tally = Партій: { $games }. Перший рушій виграв { $wins }, програв { $losses }, звів унічию { $draws }.
match-score = Він набрав { $share }% можливих очок; 95-відсотковий довірчий інтервал — від { $low }% до { $high }%.
match-elo = Різниця в рейтингу Ело: { $elo }; 95-відсотковий довірчий інтервал — від { $low } до { $high }.
match-time = Перший рушій витрачав на хід у середньому { $first } мс, другий — { $second } мс.

match-bad-command = Команда «{ $command }» не запустить рушія: вона порожня або в ній не закрито лапок.
match-cannot-start = Не вдалося запустити { $program }: { $cause }.
match-refused = Рушій «{ $engine }» відхилив команду «{ $command }»: { $answer }
match-silent = Рушій «{ $engine }» не відповів вчасно на «{ $command }». Перевірте, чи його запущено в режимі GTP, або збільште --timeout.
match-stopped = Рушій «{ $engine }» несподівано завершив роботу.
match-unreadable = Файл { $path } пошкоджено, або ж його створила новіша версія програми. Виберіть іншу теку.
match-other-terms = У файлі { $path } записано матч з іншими рушіями чи налаштуваннями. Повторіть команду того матчу, щоб його продовжити, або виберіть іншу теку.
match-busy = У теці { $path } саме триває інший матч.

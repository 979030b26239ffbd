# `dvaoka gtp` and `dvaoka match`.

help-gtp = Працювати рушієм для Sabaki, Lizzie, KGS та інших програм, що підтримують GTP
help-gtp-model = Мережа: назва зі списку «dvaoka models list» або файл
help-gtp-level = Грати на одному з десяти рівнів, від 1 до 10; типово на повну силу
help-gtp-visits = Скільки позицій щонайбільше переглядати для одного ходу
help-gtp-seconds = Скільки секунд щонайбільше думати над ходом; 2, якщо інших обмежень немає
help-gtp-threads = Кількість потоків; типово по одному на ядро, але не більше 8, а з --seed один
help-gtp-rules = Правила: basic (типово), chinese, japanese, korean, aga, new-zealand або tromp-taylor
help-gtp-seed = Число, з яким гра точно повторюється, якщо задано --visits і потік один
help-gtp-resign = Здаватися в безнадійних партіях, а не догравати їх

help-match = Провести матч між двома рушіями GTP й порівняти їхню силу
help-match-first = Команда запуску одного рушія в лапках, наприклад "dvaoka gtp --seconds 1"
help-match-second = Команда запуску другого, наприклад "gnugo --mode gtp --chinese-rules"
help-match-games = Скільки всього партій у матчі; типово 100
help-match-size = Дошка; типово 9
help-match-komi = Комі; типово звичне для цих правил
help-match-rules = Правила: basic (типово), chinese, japanese, korean, aga, new-zealand або tromp-taylor
help-match-opening = Скільки перших ходів обирати випадково для кожної пари партій; типово 4
help-match-seed = Число, від якого залежать перші ходи; типово 0
help-match-model = Мережа, яка обирає перші ходи
help-match-timeout = Скільки секунд чекати на відповідь рушія; типово 600
help-match-output = Тека для записів партій; із нею та сама команда продовжує перерваний матч
help-match-json = Вивести результат у форматі JSON

match-game = Партія { $number } з { $games }: { $black } — { $white }, { $result }. Рахунок першого рушія: { $score }.
match-illegal = Рушієві { $engine } зараховано поразку: відповідь «{ $answer }» не є дозволеним ходом.
match-disputed = Рушії не дійшли згоди щодо мертвих каменів, тому грали далі.
match-endless = Рушії так і не закінчили партію, тому вона без результату.
match-tally = Партій: { $games }. У першого рушія перемог: { $wins }, поразок: { $losses }, нічиїх: { $draws }.
match-score = Він набрав { $share }% очок; 95-відсотковий інтервал — від { $low }% до { $high }%.
match-elo = Різниця в рейтингу Ело: { $elo }; 95-відсотковий інтервал — від { $low } до { $high }.
match-time = Перший рушій витрачав на хід у середньому { $first } мс, другий — { $second } мс.

match-bad-command = Командою «{ $command }» не можна запустити рушій: вона порожня або в ній не закрито лапки.
match-cannot-start = Не вдалося запустити { $program }: { $cause }.
match-refused = Рушій «{ $engine }» відхилив команду «{ $command }»: { $answer }
match-silent = Рушій «{ $engine }» не відповів вчасно на «{ $command }». Перевірте, чи його запущено в режимі GTP, або збільште --timeout.
match-stopped = Рушій «{ $engine }» несподівано завершив роботу.
match-unreadable = Файл { $path } пошкоджено або створено новішою версією Dvaoka. Оберіть іншу теку.
match-other-terms = Файл { $path } належить матчу з іншими рушіями чи налаштуваннями. Щоб продовжити той матч, повторіть його команду, або оберіть іншу теку.
match-busy = У теці { $path } саме триває інший матч.

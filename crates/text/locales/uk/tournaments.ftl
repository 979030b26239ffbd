tournament-name-needed = Впишіть ім’я або назву.
tournament-too-many-rounds = Забагато турів. Учасників — { $players }, тож турів без повторних зустрічей може бути щонайбільше { $most }.
tournament-round-limit = Кількість турів — від 1 до { $limit }.
tournament-player-limit = Найбільша кількість учасників турніру — { $limit }.
tournament-too-few-players = Для туру потрібно принаймні двоє гравців.
tournament-missing-results =
    { $count ->
        [one] Ще { $count } партія не має результату.
        [few] Ще { $count } партії не мають результату.
       *[many] Ще { $count } партій не мають результату.
    }
tournament-no-more-rounds = Пари на всі тури вже складено.
tournament-rounds-paired = Пари вже складено на більшу кількість турів.
tournament-rematch = Комусь довелося б удруге грати з тим самим суперником. Змініть пропуски чи пари, складені вручну, або зменште кількість турів.
tournament-not-free = { $name } пропускає цей тур або є одразу у двох парах.
tournament-fixed-schedule = Коловий турнір має сталий розклад: пар не складають вручну, а після початку учасників не додають і не вилучають.
tournament-has-played = Цей гравець уже був у жеребкуванні, тому його можна лише зняти з турніру.
tournament-begun = Після жеребкування першого туру верхню й нижню межі змінити не можна.
tournament-bar-below-floor = Верхня межа не може бути нижчою за нижню.
tournament-stale = Тим часом тури змінилися. Перегляньте їх ще раз.
tournament-result = Результат записують так: B+, W+, B+F чи W+F за неявки, 0 за нічиєї або Void.
tournament-no-player = У цьому турнірі немає такого гравця.
tournament-no-game = У цьому турнірі немає такої партії. Можливо, її тур скасовано.
tournament-pin = PIN у Європейській базі ґо має вісім цифр.
tournament-gor = Європейський рейтинг — це число від { $low } до { $high }.
tournament-wrong-code = Посилання для реєстрації неправильне. Попросіть його в організатора ще раз.
tournament-entries-closed = Реєстрацію закрито.
tournament-name-taken = Учасник із таким ім’ям уже є. Якщо це не ви, додайте ініціал.
tournament-entered = Ви вже зареєструвалися.
tournament-not-organiser = Змінювати турнір може лише організатор.
tournament-csv-headings = Гравців не знайдено. Збережіть таблицю як CSV із заголовками на зразок «Прізвище», «Ім’я», «Ранг», «Клуб» і «Країна».
tournament-csv-row = Рядок { $line } ({ $row }): { $reason }

# The commands `models` and `bench`, and why a network did not load.

help-models = Переглянути, завантажити або додати сильніші мережі
help-models-list = Показати встановлені мережі й ті, які можна завантажити
help-models-get = Завантажити мережу від її видавця та встановити
help-models-get-name = Назва зі списку «dvaoka models list», наприклад b10c128
help-models-get-from = Адреса теки, з якої завантажити мережу; типово — сайт видавця
help-models-add = Перевірити файл мережі KataGo та встановити його копію
help-models-add-file = Файл .bin.gz чи .txt.gz або «-», щоб читати зі стандартного введення
help-models-add-name = Як назвати мережу; типово — за назвою файлу
help-models-use = Вибрати мережу для аналізу, розборів і підрахунку в застосунку
help-models-use-name = Назва встановленої мережі або built-in
help-models-remove = Видалити встановлену мережу
help-models-remove-name = Назва мережі
help-bench = Виміряти, як швидко думає цей комп’ютер
help-bench-model = Назва або файл мережі; типово — вбудована мережа
help-bench-threads = Кількість потоків для пошуку; типово — по одному на ядро
help-bench-seconds = Скільки секунд триває кожне з чотирьох вимірювань; типово — 1
help-bench-kernel = avx512, avx2, neon, portable або reference; типово — найшвидший варіант для цього процесора
help-bench-precision = exact (точно, 32-бітові дробові числа) або fast (швидко, 16-бітові цілі; типово)
help-bench-json = Вивести результати у форматі JSON

networks-default = Якщо не вказати іншої мережі параметром --model, програма використовує вбудовану невелику мережу «{ $name }».
networks-installed-in = Встановлено в теці { $folder }:
networks-downloadable = Можна завантажити командою «dvaoka models get НАЗВА»:
networks-megabytes = { $count } МБ
networks-about-b6c96 = Мала й швидка, для будь-якого комп’ютера.
networks-about-b10c128 = Сильніша; найкращий вибір для більшості ноутбуків.
networks-about-b28c512nbt = Найсильніша, але повільна. Потребує 2 ГБ оперативної пам’яті.

networks-downloading = Завантажуємо { $size } з адреси { $url }
networks-installed = Мережу { $name } встановлено. Щоб скористатися нею, додайте до команди --model { $name }.
networks-already-installed = Мережу { $name } уже встановлено.
networks-chosen = Для аналізу, розборів і підрахунку застосунок використовує мережу { $name }.
networks-removed = Мережу { $name } видалено.

networks-bad-url = Укажіть адресу, що починається з https:// або http://.
networks-bad-name = Назва складається з літер, цифр, дефісів, підкреслень і крапок, починається з літери чи цифри й не може бути зарезервованою, як-от b6c96.
networks-needs-name = Цій мережі потрібна назва. Укажіть її параметром --name.
networks-name-taken = Назву { $name } уже має інша мережа. Назвіть цю інакше параметром --name або спершу виконайте «dvaoka models remove { $name }».
networks-not-published = Мережі «{ $name }» немає серед тих, які можна завантажити: { $names }. Якщо маєте її файл, скористайтеся командою «dvaoka models add ФАЙЛ».
networks-built-in-stays = Вбудована мережа — частина програми, тож видалити її не можна.
networks-not-downloaded = Мережу { $name } не встановлено. Її можна завантажити командою «dvaoka models get { $name }».
networks-unknown = Серед встановлених мереж немає «{ $name }». Їхні назви покаже команда «dvaoka models list».

networks-unreachable = Не вдалося з’єднатися з { $url } ({ $cause }). Перевірте, чи є інтернет.
networks-refused = На запит { $url } сервер відповів помилкою { $status }. Нічого не встановлено.
networks-broken-off = Завантаження з { $url } обірвалося. Нічого не встановлено; спробуйте ще раз.
networks-wrong-hash = Файл за адресою { $url } — не та мережа: контрольна сума не збігається. Нічого не встановлено.
networks-wrong-download = Завантажилася не та мережа: контрольна сума не збігається. Нічого не встановлено; спробуйте ще раз.
networks-not-stored = Не вдалося зберегти мережу ({ $cause }). Нічого не змінилося.

networks-not-a-network = { $file } — не мережа KataGo. Назви таких файлів зазвичай закінчуються на .bin.gz або .txt.gz.
networks-truncated = Файл { $file } неповний: можливо, завантаження не завершилося. Завантажте його ще раз.
networks-damaged = Файл { $file } пошкоджено, і його не вдається розпакувати. Завантажте його ще раз.
networks-malformed = Файл { $file } пошкоджено: у шарі «{ $layer }» є помилка.
networks-newer = Файл { $file } надто новий: він має формат версії { $version }, а програма читає версії від { $oldest } до { $newest }.
networks-older = Файл { $file } надто старий: він має формат версії { $version }, а програма читає версії від { $oldest } до { $newest }.
networks-too-large = Мережа у файлі { $file } завелика: розмір «{ $layer }» — { $size }, а можна щонайбільше { $limit }.
networks-unsupported = Мережа у файлі { $file } вмикає налаштування, якого програма не знає. Виберіть іншу мережу або пошукайте новішу версію програми.
networks-unknown-block = Мережа у файлі { $file } має блок невідомого програмі виду: «{ $feature }». Виберіть іншу мережу або пошукайте новішу версію програми.
networks-unknown-activation = Мережа у файлі { $file } має невідому програмі функцію активації: «{ $feature }». Виберіть іншу мережу або пошукайте новішу версію програми.
networks-unknown-normalisation = Мережа у файлі { $file } має нормалізацію невідомого програмі виду. Виберіть іншу мережу або пошукайте новішу версію програми.
networks-dilation = Мережа у файлі { $file } має розширені згортки, тобто згортки з пропусками; таких програма не підтримує. Виберіть іншу мережу.
networks-large-convolution = Мережа у файлі { $file } має після першого шару згортку, більшу за 3×3; таких програма не підтримує. Виберіть іншу мережу.
networks-ungated = Мережа у файлі { $file } — трансформер, у повнозв’язних блоках якого немає вентиля (SwiGLU); таких програма не підтримує. Виберіть іншу мережу.
networks-human-style = { $file } — мережа, що наслідує гру людей; таких програма не підтримує. Виберіть одну зі звичайних мереж KataGo.

networks-bad-kernel = Цей процесор підтримує такі варіанти: { $choices }.
networks-bench-network = Мережа { $name }, набір інструкцій { $kernel }
networks-bench-speed = { $size }×{ $size }, позицій за секунду: оцінювання в одному потоці — { $evaluations }, пошук у { $threads ->
        [one] { $threads } потоці
       *[other] { $threads } потоках
    } — { $visits }
networks-bench-signature = Сигнатура пошуку: { $signature }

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

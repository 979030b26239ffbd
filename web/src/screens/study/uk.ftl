study-link = Вивчити
study-untitled = Запис без назви
study-collection = Збірка партій
study-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
       *[many] { $count } партій
    }
study-moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
study-game-number = Партія { $number }
study-game-of = Партія { $number } з { $count }
study-komi = комі { $komi }
study-search = Пошук за гравцем, назвою чи датою
study-nothing-found = Нічого не знайдено.
study-more = Показати ще

## Відкриття і збереження.

study-cannot-open = Не вдалося відкрити запис
study-to-library = До бібліотеки
study-draft-gone = У цьому браузері такого запису вже немає. Відкрийте його файл іще раз.
study-no-such-game = У збірці немає такої партії.
study-too-large = Файл більший за дозволені { $limit } МіБ.
study-first-file = Відкрито лише { $name }. Решту файлів відкривайте по одному.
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
study-fragile = Цей браузер не може запам’ятати ваші зміни. Збережіть їх, перш ніж закрити сторінку.
study-undo = Скасувати зміну
study-redo = Повернути зміну

## Перегляд і варіанти.

study-first = На початок
study-back = Назад
study-forward = Уперед
study-last = У кінець
study-slider = Місце в партії
study-at-move =
    { $number ->
        [0] Початок
       *[other] Хід { $number }
    }
study-at-pass = { $number }: пас
study-tree = Дерево варіантів. Стрілки ліворуч і праворуч гортають ходи, угору й униз — змінюють варіант.
study-choices = Продовження
study-choice = Варіант { $number }
study-raise = Пересунути варіант вище
study-lower = Пересунути варіант нижче
study-make-main = Зробити головним
study-prune = Видалити цей хід і все після нього
study-pruned = Хід і все після нього видалено. Це можна скасувати.
study-comment = Коментар

## Інструменти.

study-tool = Що робить натискання на дошку
study-tool-play = Ходи
study-tool-set-up = Позиція
study-tool-mark = Позначки
study-tool-count = Рахунок
study-captures = Узяли каменів: чорні { $black }, білі { $white }
study-pass = Пас
study-brush = Який камінь ставити
study-next-player = Хто ходить далі
study-pen = Вид позначки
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
study-count-open = Це лише оцінка, бо деякі межі ще не закрито. У таблиці враховано тільки закрите.
study-count-hint = Виберіть групу, щоб позначити її мертвою чи живою.
study-count-all-alive = За цими правилами кожен камінь на дошці живий.

## Відомості про партію.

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
study-detail-PC = Місце
study-detail-RE = Результат
study-detail-KM = Комі
study-detail-RU = Правила
study-detail-GC = Про партію
study-bad-komi = Комі має бути кратним 0,5, від −{ $limit } до { $limit }.
study-apply = Застосувати

## Експорт.

study-export = Експорт
study-export-sgf = Завантажити запис у SGF
study-picture = Малюнок цієї позиції
study-preview = Попередній вигляд малюнка
study-look-numbers = Номери ходів
study-look-print = Чорно-білий
study-look-crop = Обрізати
study-look-coordinates = Координати
study-from = Нумерувати з ходу
study-caption = Підпис

study-link = Вивчити
study-game-of = Партія { $number } з { $count }
study-komi = комі { $komi }

## Відкриття і збереження.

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

## Перегляд і варіанти.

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

## Інструменти.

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
study-detail-PC = Місце гри
study-detail-RE = Результат
study-detail-KM = Комі
study-detail-RU = Правила
study-rules-none = Не вказано
study-detail-GC = Про партію
study-apply = Застосувати

## Експорт.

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

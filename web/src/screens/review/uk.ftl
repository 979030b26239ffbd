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

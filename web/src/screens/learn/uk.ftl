learn-nav = Навчання
learn-title = Курс ґо
learn-lead = Перший розділ триває п’ятнадцять хвилин і закінчується справжньою партією. Уроки можна пропускати й повторювати.
learn-card = Від першого каменя до першої партії за п’ятнадцять хвилин.
learn-start = Навчитися грати
learn-continue = Продовжити: { $title }
learn-to-problems = Розв’язувати задачі
learn-back = До курсу
learn-why = Чому так? Короткий урок
learn-lessons-done = Пройдено уроків: { $done } із { $count }
learn-steps =
    { $count ->
        [one] { $count } крок
        [few] { $count } кроки
       *[many] { $count } кроків
    }
learn-steps-done = Пройдено кроків: { $done } із { $count }
learn-left-out =
    { $count ->
        [1] Учителеві: в уроці є помилка, тому його не додано до курсу ({ $folders }).
       *[other] Учителеві: у кількох уроках є помилки, тому їх не додано до курсу ({ $folders }).
    }
learn-left-out-advice = Виправте файли й оновіть цю сторінку.
learn-lesson-done = Пройдено

learn-all = Усі уроки
learn-step-list = Кроки уроку
learn-step = Крок { $number }
learn-step-done = Крок { $number }, пройдено
learn-next = Далі
learn-next-lesson = Наступний урок
learn-finish = Завершити
learn-practise = Задачі на цю тему
learn-pass = Пас
learn-play = Зіграти з комп’ютером
learn-play-capture = Зіграти в атарі-ґо
learn-from = від { $rank }
learn-judged = Тут нічого не доведеш. Ходи оцінила сильна нейромережа, і вона може помилятися.

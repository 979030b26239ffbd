rank-title = Ваш ранг
rank-likely = Найімовірніше — { $rank }. Що більше ви граєте, то вужчий цей діапазон.
rank-method = Його визначають партії з комп’ютером і трохи задачі. Малі дошки, скасовані ходи й підказки важать менше. У клубі чи на сервері ваш ранг може бути іншим.
rank-unknown = Усі починають із 30 кю, і що сильніший гравець, то менше це число. Зіграйте партію, і тут з’явиться ваш ранг.
rank-place-again = Визначити ранг наново
rank-opponents = Суперники
rank-beaten = Пройдено
rank-fits = Саме для вас

## The first screen of a returning player.

today-hello = { $name }, вітаю!
today-begin = На сьогодні вистачить десяти хвилин. Почнімо?
today-all-done = На сьогодні все. Якщо є настрій — грайте далі!
today-done = На сьогодні зроблено
today-lesson = Кілька кроків курсу
today-game = Одна партія
today-problems =
    { $count ->
        [one] { $count } задача вашого рівня
        [few] { $count } задачі вашого рівня
       *[many] { $count } задач вашого рівня
    }
today-rank = Ваш ранг: { $range }
today-days =
    { $count ->
        [one] Уже { $count } день занять
        [few] Уже { $count } дні занять
       *[many] Уже { $count } днів занять
    }

## The placement.

placement-title = Визначення рангу
placement-lead = Десять задач, приблизно п’ять хвилин. Поки ви їх розв’язуєте, вони складнішають, тож помилятися — нормально.
placement-start = Почати
placement-known = Або вкажіть свій ранг, якщо знаєте його
placement-use = Почати з цього рангу
placement-unsure = Не знаю
placement-result = Почнемо приблизно з { $rank }: під цей ранг дібрано уроки, задачі й суперників. Кілька партій покажуть точніше.
placement-onward = До сьогоднішніх занять

## Inviting.

friend-name = Ваше ім’я (необов’язково)
friend-invite-title = Запросіть друга
friend-invite-text = Хто першим прийме запрошення, той і гратиме. Решта за цим посиланням зможе дивитися.
friend-invite-link = Посилання-запрошення
friend-not-begun = Партія ще не почалася
friend-not-begun-text = Дошка з’явиться, щойно приєднається другий гравець.
friend-you-play =
    { $color ->
        [black] Ви граєте чорними
        [blue] Ви граєте синіми
        [red] Ви граєте червоними
       *[white] Ви граєте білими
    }

## Being invited.

friend-invited = Вас запрошують зіграти в ґо
friend-invited-by = { $name } запрошує вас зіграти в ґо
friend-join = Сісти за дошку
friend-just-watch = Лише дивитися

## Other devices.

friend-links = Поділитися
friend-link = Посилання
friend-links-for-watch = Для глядачів
friend-links-for-seat = Мій інший пристрій
friend-links-watch-hint = За цим посиланням можна дивитися партію, але не грати.
friend-links-seat-hint = Нікому не давайте це посилання: хто його відкриє, той займе ваше місце.
friend-seat-title = Продовжити на цьому пристрої
friend-seat-text = Ваше місце перейде сюди, а з попереднього пристрою можна буде лише дивитися.
friend-seat-take = Продовжити тут

## At the board.

friend-agree = Погодитися
friend-decline = Відмовити
friend-withdraw = Відкликати
friend-undo-asked = Ви попросили скасувати свій хід.
friend-undo-request = Суперник просить скасувати свій хід.
friend-rematch = Запропонувати реванш
friend-rematch-offered = Ви запропонували реванш зі зміною кольорів.
friend-rematch-offer = Суперник пропонує реванш зі зміною кольорів.
friend-rematch-open = Відкрити реванш

friend-say = Сказати щось
friend-phrase-hello = Привіт!
friend-phrase-good-luck = Гарної гри!
friend-phrase-nice-move = Чудовий хід!
friend-phrase-oops = Ой!
friend-phrase-one-moment = Хвилинку…
friend-phrase-good-game = Гарна була партія!
friend-phrase-thanks = Дякую!

## Inviting.

friend-name = Ваше ім’я (необов’язково)
friend-invite-title = Запросіть друга
friend-invite-text = Хто першим прийме запрошення, той і гратиме. Інші за цим посиланням зможуть стежити за партією.
friend-invite-link = Посилання-запрошення
friend-not-begun = Партія ще не почалася
friend-not-begun-text = Вона почнеться, щойно приєднається другий гравець.
friend-you-play =
    { $color ->
        [black] Ви граєте чорними
        [blue] Ви граєте синіми
        [red] Ви граєте червоними
       *[white] Ви граєте білими
    }

## Being invited.

friend-invited =
    { $game ->
        [dots] Вас запрошують зіграти в крапки
       *[go] Вас запрошують зіграти в ґо
    }
friend-invited-by =
    { $game ->
        [dots] { $name } запрошує вас зіграти в крапки
       *[go] { $name } запрошує вас зіграти в ґо
    }
friend-own-invitation = Це запрошення створено на цьому пристрої. Надішліть посилання другові: якщо ви приймете запрошення тут, друг зможе лише дивитися.
friend-own-back = Повернутися до своєї партії
friend-join = Прийняти запрошення
friend-just-watch = Лише дивитися

## Other devices.

friend-links = Поділитися
friend-link = Посилання
friend-links-for-watch = Для глядачів
friend-links-for-seat = Для мого пристрою
friend-links-watch-hint = За цим посиланням можна стежити за партією, але не грати.
friend-links-seat-hint = Нікому не давайте цього посилання: хто його відкриє, той гратиме замість вас.
friend-seat-title = Продовжити на цьому пристрої
friend-seat-text = Далі ви гратимете тут, а з попереднього пристрою можна буде лише стежити за партією.
friend-seat-take = Продовжити тут
friend-seat-gone = Ви продовжуєте партію на іншому пристрої. Тут за нею можна лише стежити.

## At the board.

friend-agree = Погодитися
friend-decline = Відмовити
friend-withdraw = Відкликати
friend-undo-asked = Ви попросили скасувати свій хід.
friend-undo-request = Суперник просить скасувати свій хід.
friend-rematch = Запропонувати реванш
friend-rematch-offered =
    { $colors ->
        [same] Ви запропонували реванш із тими самими кольорами й форою.
       *[swapped] Ви запропонували реванш зі зміною кольорів.
    }
friend-rematch-offer =
    { $colors ->
        [same] Суперник пропонує реванш із тими самими кольорами й форою.
       *[swapped] Суперник пропонує реванш зі зміною кольорів.
    }
friend-rematch-declined = Суперник відмовився від реваншу.
friend-left = Суперник видалив цю партію зі свого списку й не повернеться.
friend-rematch-open = Перейти до реваншу

friend-say = Написати суперникові
friend-phrase-hello = Привіт!
friend-phrase-good-luck = Гарної гри!
friend-phrase-nice-move = Чудовий хід!
friend-phrase-oops = Ой!
friend-phrase-one-moment = Хвилинку…
friend-phrase-good-game = Гарна була партія!
friend-phrase-thanks = Дякую!
friend-judge-within = Якщо ви не домовитеся за { $time }, мертві камені визначить комп’ютер.
friend-judge-ask = Нехай вирішить комп’ютер

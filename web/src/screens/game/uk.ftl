game-missing-title = Такої партії немає
game-missing-text = Можливо, її видалили або посилання неповне.
game-reconnecting = Зв’язок зник. Намагаємося його відновити; партію збережено.
game-watching = Ви спостерігаєте за цією партією.
game-about = Умови й налаштування

## The players.

game-players = Гравці
game-you = Ви
game-level = Рівень { $level }
game-captures = Узято: { $count }
game-captures-of = Узято: { $count } із { $goal }
game-here = тут
game-away = не тут
game-clock-periods =
    { $count ->
        [1] останній період
        [one] { $count } період
        [few] { $count } періоди
       *[many] { $count } періодів
    }
game-clock-moves =
    { $count ->
        [one] на { $count } хід
        [few] на { $count } ходи
       *[many] на { $count } ходів
    }
game-clock-short =
    { $color ->
        [black] У чорних закінчується час.
        [blue] У синіх закінчується час.
        [red] У червоних закінчується час.
       *[white] У білих закінчується час.
    }

## Playing.

game-your-move = Ваш хід
game-their-move = Хід суперника
game-thinking = Комп’ютер думає…
game-place-handicap =
    { $count ->
        [one] Чорні ставлять ще { $count } камінь фори
        [few] Чорні ставлять ще { $count } камені фори
       *[many] Чорні ставлять ще { $count } каменів фори
    }
game-first-move = Поставте камінь на будь-який перетин ліній.
game-pass-ends = Ще один пас завершить гру.
game-pass-white-last = Гру завершують два паси поспіль, і останніми мають пасувати білі.
game-liberties =
    { $count ->
        [one] Його група має { $count } свободу.
        [few] Його група має { $count } свободи.
       *[many] Його група має { $count } свобод.
    }
game-pass = Пас
game-undo = Скасувати хід
game-resign = Здатися
game-resign-title =
    { $color ->
        [black] Чорні здаються?
        [blue] Сині здаються?
        [red] Червоні здаються?
        [white] Білі здаються?
       *[own] Здаєтеся?
    }
game-resign-text =
    { $color ->
        [black] Партія одразу закінчиться перемогою білих.
        [blue] Партія одразу закінчиться перемогою червоних.
        [red] Партія одразу закінчиться перемогою синіх.
       *[white] Партія одразу закінчиться перемогою чорних.
    }

game-moves = Ходи: { $count }
game-past = Після ходу { $number }
game-past-back = Попередній хід
game-past-forward = Наступний хід
game-past-leave = Назад до партії

## Counting.

game-count-lead =
    { $color ->
        [black] Чорні попереду
       *[white] Білі попереду
    } на { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }
game-count-level = Рахунок рівний
game-count-mark = Торкніться групи, щоб позначити її мертвою або знову живою.
game-count-all-alive = За цими правилами всі камені на дошці живі. Щоб зняти камінь, грайте далі й візьміть його.
game-count-unsure = Комп’ютер не певен, чи живі камені зі знаком «?». Якщо й ви сумніваєтеся, дограйте партію.
game-count-close =
    { $count ->
        [0] Можна грати далі.
       *[other] Можна грати далі й закрити межу.
    }
game-count-objected = Комп’ютер заперечує
game-count-objection =
    Він не згоден із тим, як позначено { $count ->
        [1] обведений камінь
       *[other] обведені камені
    }. Торкніться, щоб повернути позначку, або грайте далі й доведіть своє.
game-count-accept = Погодитися
game-count-resume = Грати далі
game-count-you-accepted = Ви погодилися. Чекаємо на суперника.
game-count-they-accepted = Суперник погодився з цим підрахунком.
game-count-walk = Порахувати крок за кроком
game-count-by-area = Підрахунок за площею
game-count-by-territory = Підрахунок за територією

game-step = Крок { $number } з { $total }
game-step-back = Назад
game-step-next = Далі
game-step-done = Готово
game-step-dead =
    { $count ->
        [0] Спершу з дошки знімають мертві камені. Тут їх немає.
        [1] Спершу знімаємо мертвий камінь: його однаково взяли б.
        [one] Спершу знімаємо { $count } мертвий камінь: їх однаково взяли б.
        [few] Спершу знімаємо { $count } мертві камені: їх однаково взяли б.
       *[many] Спершу знімаємо { $count } мертвих каменів: їх однаково взяли б.
    }
game-step-stones = Кожен камінь, що лишився на дошці, дає одне очко.
game-step-territory =
    Кожна порожня точка, оточена каменями лише одного гравця, дає йому одне очко{ $method ->
        [territory] . Не враховують точок у секі й тих, які ще довелося б заповнити.
       *[area] .
    }
game-step-prisoners = Кожен узятий чи мертвий камінь суперника дає одне очко. Живих каменів не враховують.
game-step-neutral =
    { $count ->
        [0] Точка, що межує і з чорними, і з білими каменями, не належить нікому. Тут таких немає.
        [1] Пропускаємо нейтральну точку: вона не належить нікому.
        [one] Пропускаємо { $count } нейтральну точку: вони не належать нікому.
        [few] Пропускаємо { $count } нейтральні точки: вони не належать нікому.
       *[many] Пропускаємо { $count } нейтральних точок: вони не належать нікому.
    }
game-step-compensation = За цими правилами білі отримують очки за камені фори чорних.
game-step-komi =
    За те, що білі ходять другими, їм додають комі: { $count ->
        [one] { $count } очко.
        [few] { $count } очки.
        [many] { $count } очок.
       *[other] { $count } очка.
    }
game-methods-agree = Кожен поставлений камінь або лишається на дошці (очко власникові за площею), або потрапляє в полон (очко суперникові за територією). Гравці ходять по черзі й ставлять майже порівну каменів, тож обидва підрахунки майже збігаються.
game-methods-differ =
    { $count ->
        [0] Тут перевага однакова.
        [1] Тут перевага відрізняється на 1 очко.
       *[other]
            Тут перевага відрізняється на { $count ->
                [one] { $count } очко
                [few] { $count } очки
               *[many] { $count } очок
            }: різницю збільшують зайві паси, фора та секі.
    }

## The end.

game-over = Партію закінчено
game-you-won = Ви перемогли!
game-again = Зіграти ще

## Changes, mostly for a screen reader.

game-news-undone = Хід скасовано.
game-news-move-stays = Хід не скасовано.
game-news-counting = Гру завершено, починається підрахунок.
game-news-score = Мертвих каменів: { $dead }. У чорних { $black }, у білих { $white }.
game-news-resumed = Гра триває.
game-news-here = Суперник тут.
game-news-away = Суперник залишив сторінку.

game-send-label =
    { $phase ->
        [counting] Надішліть другові це посилання, щоб узгодити підрахунок
        [finished] Надішліть другові це посилання з результатом
       *[playing] Тепер хід друга. Надішліть це посилання
    }
game-send = Надіслати
game-send-answer = Вставити відповідь
game-paused = Учитель призупинив партію.
game-clock-each = на хід

# The coach. In a reason, $group is one of the $count marked stones or points, and $at is the key
# point. Each sentence says only what was proved.

coach-title =
    Хід { $number }, { $color ->
        [black] чорні
       *[white] білі
    }. { $kind }

coach-kind-left-in-atari = Камені лишилися в атарі
coach-kind-self-atari = Атарі самому собі
coach-kind-missed-capture = Пропущене взяття
coach-kind-own-eye = Хід у власне око
coach-kind-early-pass = Передчасний пас
coach-kind-own-territory = Хід у власну територію
coach-kind-open-border = Відкрита межа
coach-kind-double-atari = Подвійне атарі
coach-kind-ladder = Сходи
coach-kind-net = Тенета
coach-kind-snapback = Мишоловка
coach-kind-trapped = Нікуди тікати
coach-kind-cut = Розрізання
coach-kind-missed-life = Пропущена точка для двох очей
coach-kind-missed-kill = Пропущена нагода вбити групу
coach-kind-dead-group = Порятунок мертвої групи
coach-kind-overkill = Атака на мертву групу
coach-kind-safe-group = Захист живої групи
coach-kind-swing = Був кращий хід
coach-well-played = Гарний хід

coach-why-left-in-atari =
    { $count ->
        [1] Ваш камінь на { $group } мав одну свободу, і тепер суперник може його взяти. Хід { $at } вивів би його з атарі.
       *[other] Ваша група на { $group } мала одну свободу, і тепер суперник може її взяти. Хід { $at } вивів би її з атарі.
    }
coach-why-self-atari =
    { $count ->
        [1] Цей камінь має лише одну свободу, тож суперник може взяти його ходом { $at }.
        [one] Після цього ходу ваша група має лише одну свободу, тож ходом { $at } суперник може взяти { $count } камінь.
        [few] Після цього ходу ваша група має лише одну свободу, тож ходом { $at } суперник може взяти { $count } камені.
       *[many] Після цього ходу ваша група має лише одну свободу, тож ходом { $at } суперник може взяти { $count } каменів.
    }
coach-why-missed-capture =
    { $count ->
        [1] Зігравши { $at }, ви могли взяти камінь на { $group }. Тепер він може тікати.
        [one] Зігравши { $at }, ви могли взяти { $count } камінь на { $group }. Тепер ця група може тікати.
        [few] Зігравши { $at }, ви могли взяти { $count } камені на { $group }. Тепер вони можуть тікати.
       *[many] Зігравши { $at }, ви могли взяти { $count } каменів на { $group }. Тепер вони можуть тікати.
    }
coach-why-own-eye = Точка { $at } була оком вашої власної групи. Щоб жити, групі потрібні два ока, тому їх не заповнюють.
coach-why-early-pass =
    { $count ->
        [one] Ще { $count } позначена точка була нічиєю.
        [few] Ще { $count } позначені точки були нічиїми.
       *[many] Ще { $count } позначених точок були нічиїми.
    }
coach-why-own-territory = Точку { $at } вже оточували лише ваші камені, тож камінь тут не оточує нічого нового.
coach-why-open-border =
    Камінь на { $at } замкнув би вашу межу навколо { $count ->
        [one] { $count } точки
       *[other] { $count } точок
    }. Тепер суперник може туди зайти.
coach-why-double-atari = Суперник може зіграти { $at } й поставити в атарі дві групи одразу. Урятувати вдасться лише одну.
coach-why-ladder =
    { $count ->
        [1] Ваш камінь на { $group } потрапив у сходи: починаючи з { $at }, кожен хід суперника — атарі, і зрештою камінь буде взято.
       *[other] Ваша група на { $group } потрапила у сходи: починаючи з { $at }, кожен хід суперника — атарі, і зрештою її буде взято.
    }
coach-why-net =
    { $count ->
        [1] Ходом { $at } суперник може накинути тенета, і ваш камінь на { $group } з них не вибереться.
       *[other] Ходом { $at } суперник може накинути тенета, і ваша група на { $group } з них не вибереться.
    }
coach-why-snapback = Це мишоловка: суперник віддає один камінь, ходить на { $at } і бере вашу групу на { $group }.
coach-why-trapped =
    { $count ->
        [1] Якщо суперник зіграє { $at }, ваш камінь на { $group } буде взято, хоч як відповідайте.
       *[other] Якщо суперник зіграє { $at }, вашу групу на { $group } буде взято, хоч як відповідайте.
    }
coach-why-cut = Позначені камені не з’єднані. Суперник може розрізати їх ходом { $at }.
coach-why-missed-life = Хід { $at } дав би вашій групі на { $group } два ока. Тепер суперник може її вбити.
coach-why-missed-kill = Хід { $at } убив би групу на { $group }. Тепер вона може збудувати два ока.
coach-why-dead-group = Вашу групу на { $group } вже не можна було врятувати, і хід { $at } цього не змінює.
coach-why-overkill = Група на { $group } й так не могла втекти, тож для її взяття хід { $at } був не потрібен.
coach-why-safe-group = Ваша група на { $group } вже могла збудувати два ока за будь-якої атаки, тож хід { $at } був їй не потрібен.
coach-why-swing = Після цього ходу суперник має більше шансів на позначені точки.
coach-too-early = Пасувати було зарано.
coach-cost =
    На думку комп’ютера, хід { $best } кращий приблизно на { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }.
coach-cost-pass =
    На думку комп’ютера, пас кращий приблизно на { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }.

coach-praise-capture =
    { $count ->
        [1] Ходом { $at } ви вчасно взяли камінь.
        [one] Ходом { $at } ви вчасно взяли { $count } камінь.
        [few] Ходом { $at } ви вчасно взяли { $count } камені.
       *[many] Ходом { $at } ви вчасно взяли { $count } каменів.
    }
coach-praise-escape =
    { $count ->
        [1] Ви помітили атарі й ходом { $at } вивели свій камінь.
       *[other] Ви помітили атарі й ходом { $at } вивели свою групу.
    }
coach-praise-best = Комп’ютер теж зіграв би саме { $at }.
coach-praise-sound = Хід { $at } майже не поступається вибору комп’ютера.

coach-no-mistakes = Явних помилок у цій партії не знайдено.
coach-no-moves = У цьому записі немає ходів, тож розбирати нічого.
coach-too-long = Ця партія задовга для розбору: межа — { $limit } ходів.
coach-illegal = Хід { $number } порушує правила. Його зіграно так, як записано, але не оцінено.
coach-graph = Перевага після кожного ходу: чорних — над лінією, білих — під нею.
coach-in-the-game = У партії
coach-line-after = Що може статися далі
coach-line-instead = Як можна було зіграти
coach-heading = Розбір партії: { $black } (чорні) — { $white } (білі)
coach-heading-unnamed = Розбір партії
coach-not-finished = Партію між друзями можна розібрати, коли вона закінчиться.
coach-capture-go = В атарі-ґо немає рахунку, тому немає й розбору.
coach-no-network = Мережу «{ $name }» не встановлено, або її не вдалося прочитати. Виберіть іншу в налаштуваннях.

help-review = Знайти найповчальніші моменти партії й пояснити їх
help-review-files = Записи партій, теки з ними або «-» для стандартного вводу
help-review-model = Мережа: назва встановленої або файл; типово — вбудована
help-review-color = Розбирати ходи лише black або лише white; типово — обох
help-review-json = Те саме, що --format json
help-review-format = text, json, sgf або html; типово — за закінченням назви файлу, інакше text
help-review-output = Файл для запису або, для кількох партій, тека; типово — стандартний вивід
coach-needs-folder = Кілька партій не вмістяться на одну сторінку HTML. Укажіть теку через -o.
help-review-encoding = { -records-encoding }

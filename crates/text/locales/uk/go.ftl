# The words of the game, shared by the terminal, the server and the web app.

black = Чорні
white = Білі
blue = Сині
red = Червоні
pass = пас
record-untitled = Запис без назви
record-collection = Збірка партій
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }

rules-basic = Базові
rules-chinese = Китайські
rules-japanese = Японські
rules-korean = Корейські
rules-aga = Американські (AGA)
rules-new-zealand = Новозеландські
rules-tromp-taylor = Тромпа — Тейлора

## Why a move is refused.

illegal-occupied = На { $at } уже стоїть камінь.
illegal-suicide =
    { $count ->
        [1] Камінь на { $at } не мав би жодної свободи й нічого не взяв би, тому сюди ходити не можна.
        [one] Після ходу { $at } ваш { $count } камінь ({ $stones }) не мав би жодної свободи, а сам хід нічого не бере.
        [few] Після ходу { $at } ваші { $count } камені ({ $stones }) не мали б жодної свободи, а сам хід нічого не бере.
       *[many] Після ходу { $at } ваші { $count } каменів ({ $stones }) не мали б жодної свободи, а сам хід нічого не бере.
    }
illegal-ko = Це ко: якщо одразу взяти камінь ходом { $at }, позиція повториться, тож спершу зіграйте деінде.
illegal-superko =
    { $repeats ->
        [0] Після ходу { $at } повторилася б початкова позиція, а ці правила забороняють повторення.
       *[other] Камінь на { $at } відтворив би позицію, що була після { $repeats }-го ходу, а ці правила забороняють повторення.
    }
illegal-taken = На { $at } уже стоїть крапка.
illegal-in-base = Точка { $at } лежить усередині оточення, тому туди не ходять.
illegal-off-board = На цій дошці немає точки { $at }.
illegal-not-your-turn = Зараз не ваш хід.
illegal-not-playing = Гру зупинено, тож ходити зараз не можна.
illegal-handicap-pass = Спершу поставте решту каменів фори.

## How a game ended. $winner is "black" or "white", or in Dots "blue" or "red".

result-points =
    { $winner ->
        [black] Чорні
        [blue] Сині
        [red] Червоні
       *[white] Білі
    } перемогли з перевагою { $count ->
        [one] { $count } очко
        [few] { $count } очки
        [many] { $count } очок
       *[other] { $count } очка
    }.
result-resignation =
    { $winner ->
        [black] Чорні перемогли: білі здалися.
        [blue] Сині перемогли: червоні здалися.
        [red] Червоні перемогли: сині здалися.
       *[white] Білі перемогли: чорні здалися.
    }
result-time =
    { $winner ->
        [black] Чорні перемогли: у білих скінчився час.
        [blue] Сині перемогли: у червоних скінчився час.
        [red] Червоні перемогли: у синіх скінчився час.
       *[white] Білі перемогли: у чорних скінчився час.
    }
result-captures =
    { $winner ->
        [black] Чорні перемогли: вони першими взяли потрібну кількість каменів.
        [blue] Сині перемогли: вони першими оточили потрібну кількість крапок.
        [red] Червоні перемогли: вони першими оточили потрібну кількість крапок.
       *[white] Білі перемогли: вони першими взяли потрібну кількість каменів.
    }
result-more-captures =
    Обидва гравці спасували. { $winner ->
        [black] Чорні
       *[white] Білі
    } перемогли, бо взяли більше каменів.
result-draw = Нічия.
result-void = Партія без результату: та сама позиція виникла втретє.

## The lines of a count.

count-stones = Камені
count-territory = Територія
count-prisoners = Полонені
count-komi = Комі
count-compensation = За фору
count-total = Разом
count-neutral =
    { $count ->
        [one] { $count } нейтральна точка не належить нікому.
        [few] { $count } нейтральні точки не належать нікому.
       *[many] { $count } нейтральних точок не належать нікому.
    }
count-no-stone = На { $at } немає каменя. Виберіть камінь, щоб позначити його групу.
count-all-alive = За цими правилами всі камені на дошці живі. Щоб узяти групу, продовжте гру.
count-objection = Комп’ютер не згоден із тим, як позначено ці камені: { $stones }. Поверніть позначки або грайте далі й доведіть своє.
count-not-now = Це можна зробити лише під час підрахунку, після двох пасів.

undo-nothing = Немає ходу, який можна скасувати.
computer-name = Два ока, рівень { $level }

## The animals as whom the computer plays.

character-hedgehog = Їжачок
character-hare = Зайчик
character-squirrel = Білка
character-frog = Жабка
character-beaver = Бобер
character-stork = Лелека
character-badger = Борсук
character-fox = Лисиця
character-lynx = Рись
character-wolf = Вовк
character-bear = Ведмідь
character-bison = Зубр
character-owl = Пугач

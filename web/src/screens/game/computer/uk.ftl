computer-hint = Підказка
computer-estimate = Хто попереду?
computer-looking = Комп’ютер оцінює позицію…
computer-hint-move = Добрий хід тут — { $at }.
computer-hint-pass = Тут найкраще спасувати.
computer-even = Схоже, шанси рівні.
computer-lead =
    Схоже, { $color ->
        [black] чорні
       *[white] білі
    } попереду приблизно на { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    } з урахуванням комі.

## Passing.

computer-time-to-pass = Корисних ходів не лишилося. Час пасувати.
computer-far-from-over = До кінця партії ще далеко: чимала частина дошки не належить нікому.
computer-open = В обведених точках межу ще не закрито, тож простір за нею — поки не територія.
computer-unsettled = Камені, обведені пунктиром, ще можуть і вижити, і загинути.
computer-play-on = Грати далі
computer-pass-anyway = Усе одно спасувати

## Life and death after the game.

computer-why-dead = Чому ця група мертва?
computer-why-alive = Чому ця група жива?
computer-why-title = Жива чи мертва?
computer-why-text = Торкніться мертвої групи, щоб спробувати її врятувати, або живої, щоб побачити її очі.
computer-why-test = Перевірити на окремій дошці
computer-eyes =
    Ці камені оточують { $count ->
        [one] { $count } окрему ділянку
        [few] { $count } окремі ділянки
       *[many] { $count } окремих ділянок
    } — це їхні очі. Групу з двома справжніми очима взяти неможливо.
computer-eyes-one =
    Ці камені оточують одну ділянку з { $count ->
        [one] { $count } точки
       *[other] { $count } точок
    }. Вони живі, якщо в ній досить простору для двох очей.
computer-eyes-shared = Обведені точки — спільні свободи цих каменів і каменів суперника. Якщо той, хто туди зіграє, сам утратить камені, то живуть обидві групи: це секі.
computer-eyes-none = Ці камені не оточують жодного ока. Вони живі, лише якщо можуть побудувати очі або з’єднатися з групою, яка їх має.

computer-rescue-title = Окрема дошка
computer-rescue-start =
    { $color ->
        [black] Грайте чорними
       *[white] Грайте білими
    } й спробуйте врятувати обведені камені — або пасуйте й дивіться. Сама партія не зміниться.
computer-rescue-next = Ваш хід.
computer-rescue-captured = Камені взято: у цьому варіанті їм не вдалося побудувати два ока. Можете спробувати інакше.
computer-rescue-saved = Тепер комп’ютер не бачить, як їх узяти. Якщо від цих каменів залежить рахунок, дограйте партію.
computer-rescue-again = Спочатку

## The next game.

computer-next = Наступна партія
computer-suggested = Радимо: { $game }.

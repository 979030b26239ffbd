problems-title = Задачі
problems-card = Від узяття одним ходом до життя та смерті. Складність підлаштовується під вас.
problems-lead = Складність підлаштовується під вас: зараз це { $level } з 10. Задачі, яких ви не розв’язали, повернуться пізніше.
problems-due =
    { $count ->
        [one] На вас чекає { $count } задача для повторення.
        [few] На вас чекають { $count } задачі для повторення.
       *[many] На вас чекає { $count } задач для повторення.
    }
problems-start = Розв’язувати
problems-print = Аркуші для друку
problems-solved = Розв’язано { $solved } із { $count }
problems-difficulty = Складність { $difficulty } з 10
problems-again = Повторення · складність { $difficulty } з 10
problems-next = Наступна задача
problems-lesson = Урок на цю тему
problems-all = Усі теми

worksheet-title = Аркуші для друку
worksheet-lead = Дванадцять задач на аркуші A4, відповіді — на окремій сторінці. Що більший номер аркуша, то складніші задачі.
worksheet-theme = Тема
worksheet-sheet = Аркуш
worksheet-print = Друкувати
worksheet-name = Ім’я:
worksheet-task = Хід чорних. { $task }
worksheet-problem = Задача { $number }
worksheet-answers = Відповіді: { $title }
worksheet-answer = Відповідь до задачі { $number }: { $moves }
worksheet-or = або { $points }
worksheet-at = хід { $move } — на { $at }
worksheet-pass = хід { $move } — пас

problems-title = Задачі
problems-card = Від узяття одним ходом до життя та смерті. Складність підлаштовується під вас.
problems-lead = Складність підлаштовується під вас: зараз це приблизно { $kyu } кю. Задачі, яких ви не розв’язали, повернуться пізніше.
problems-due =
    { $count ->
        [one] На вас чекає { $count } задача для повторення.
        [few] На вас чекають { $count } задачі для повторення.
       *[many] На вас чекає { $count } задач для повторення.
    }
problems-start = Розв’язувати
problems-print = Аркуші для друку
problems-solved = Розв’язано { $solved } із { $count }
problems-one = Задача
problems-rank = Приблизно { $kyu } кю
problems-place = Задача { $number } із { $count }
problems-again = Повторення
problems-next = Наступна задача
problems-lesson = Урок на цю тему
problems-all = Усі теми

run-title = На час
run-lead = Розв’яжіть якнайбільше задач за { $minutes } хвилин. Вони дедалі складніші, а третя помилка завершує спробу.
run-start = Почати
run-again = Ще раз
run-score = Розв’язано: { $solved } · Помилки: { $missed } з { $most }
run-skip = Пропустити як помилку
run-go-on = Далі
run-result = Спробу завершено. Розв’язано задач: { $count }.
run-best = Ваш рекорд: { $count }.

sets-title = Ваші збірники
sets-lead = Додайте задачі у файлах SGF і розв’язуйте їх тут, не бачачи відповідей.
sets-new = Новий збірник
sets-name = Назва збірника
sets-name-taken = Збірник із такою назвою вже є, тож задачі буде додано до нього.
sets-untitled = Мої задачі
sets-make = Створити збірник
sets-add = Додати до збірника
sets-reading = Читаємо файли…
sets-some-files = Частина файлів
sets-count =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачі
       *[many] { $count } задач
    }
sets-added =
    { $count ->
        [0] Не додано жодної задачі.
        [one] Додано { $count } задачу.
        [few] Додано { $count } задачі.
       *[many] Додано { $count } задач.
    }
sets-skipped = Пропущено: { $count }
sets-tile =
    { $state ->
        [solved] Задача { $number }, розв’язана
        [missed] Задача { $number }, треба повторити
       *[new] Задача { $number }
    }
sets-all-problems = Усі задачі збірника
sets-edit = Відкрити на дошці
sets-delete = Видалити збірник
sets-delete-warning = Його задачі буде видалено з програми. Ваші файли лишаться там, де були.
sets-save = Зберегти як задачу
sets-save-lead = Ця позиція стане задачею для того, чий зараз хід. Відповіді програма прораховуватиме сама.
sets-which = Збірник
sets-saved = Збережено в збірнику «{ $name }».

worksheet-title = Аркуші для друку
worksheet-lead = Дванадцять задач на аркуші A4, відповіді — на окремій сторінці.
worksheet-no-answer = У файлі немає відповіді.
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

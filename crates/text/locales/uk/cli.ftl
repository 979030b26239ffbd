# What every command shares: help, usage errors and file errors.

help = Два ока: вчіться грати в ґо. Якщо не вказати команди, програма відкриється у браузері.
help-lang = Мова повідомлень; типово — мова системи
help-data = Тека для ваших партій, поступу й мереж
help-help = Показати цю довідку
help-version = Показати версію
help-completions = Вивести скрипт автодоповнення для командної оболонки
help-completions-shell = bash, elvish, fish, powershell або zsh

usage-heading = Використання:
usage-commands = Команди
usage-arguments = Аргументи
usage-options = Параметри
usage-see-help = Додайте --help, щоб побачити довідку.
usage-unknown-command = Команди «{ $name }» немає.
usage-unknown-argument = Невідомий або зайвий аргумент «{ $name }».
usage-missing = Для цієї команди треба вказати { $name }.
usage-no-value = Для { $name } треба вказати значення.
usage-invalid = Значення «{ $value }» не годиться для { $name }. { $cause }
usage-twice = { $name } можна вказати лише раз.
usage-conflict = { $name } не можна поєднувати з { $other }.
usage-unclear = Не вдалося розібрати команду. { $name }
usage-near = Можливо, ви мали на увазі «{ $name }»?

value-choice = Виберіть одне з: { $choices }.
value-size = На дошці може бути від 2 до 25 ліній завширшки й заввишки: напишіть, наприклад, 9 або 9x13.
value-komi = Комі — це число від −1000 до 1000, кратне 0,5, наприклад 5,5.
value-point = Точки «{ $text }» не буває. Напишіть літеру стовпця й номер рядка, наприклад D4; стовпця I немає.
value-handicap = На цій дошці фора не може бути більшою за { $max }.
value-level = Рівень — це ціле число від 1 до 10.
value-rank = Ранг — це від 30k до 1k (кю), а далі від 1d до 9d (дан).
value-number = Укажіть число від { $min } до { $max }.

cli-press-enter = Натисніть Enter, щоб закрити це вікно.
cli-no-home = Не вдалося знайти вашу домашню теку. Укажіть теку для даних параметром --data.
cli-cannot-read = Не вдалося прочитати { $path }: { $cause }.
cli-cannot-write = Не вдалося записати { $path }: { $cause }.
cli-stream-failed = Помилка введення або виведення: { $cause }.
cli-cause-not-found = такого файлу чи теки немає
cli-cause-denied = немає дозволу
cli-cause-folder = це тека
cli-cause-not-folder = замість однієї з тек на цьому шляху є файл
cli-cause-full = на диску немає місця

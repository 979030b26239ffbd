players-title = Гравці
players-lead = Кожен гравець має власні уроки, задачі, партії та розбори. Потрібне лише ім’я.
players-open = Гравці та пристрої
players-none = Тут іще ніхто не грав. Просто почніть курс або додайте гравця з іменем.
players-unnamed = Без імені
players-progress = Пройдено уроків: { $lessons }. Розв’язано задач: { $problems }.
players-current = Грає зараз
players-choose = Обрати
players-add = Додати гравця
players-name-me = Назвати своє ім’я
players-name = Ім’я
players-name-needed = Напишіть ім’я.
players-save = Зберегти
players-rename = Змінити ім’я

players-export = Зберегти у файл
players-import = Відкрити файл гравця
players-imported = Дані з файлу додано.
players-whose-file = Чий це файл?
players-whose-text = Усе з цього тексту отримає гравець, якого ви оберете. Скасувати це буде неможливо.
players-whose-file-text = Усе з файлу { $file } отримає гравець, якого ви оберете. Скасувати це буде неможливо.
players-into-new = Новий гравець

players-delete = Видалити
players-delete-title = Видалити гравця «{ $name }»?
players-delete-text = Уроки, задачі, партії та розбори цього гравця зникнуть з усіх його пристроїв. У друзів спільні партії залишаться.

players-devices = Пристрої
players-devices-title = Пристрої: { $name }
players-device-this = Цей пристрій
players-device-host = Комп’ютер, на якому працює «Два ока»
players-device-added = Додано { $when }
players-device-remove = Від’єднати
players-device-add = Додати пристрій
players-link = Таємне посилання
players-link-text = Зіскануйте код або відкрийте посилання на іншому своєму пристрої. Нікому його не показуйте: воно дає одному пристрою змогу грати від вашого імені та діє добу.

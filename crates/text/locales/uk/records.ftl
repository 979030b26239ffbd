# Записи партій: що виправлено чи відхилено під час читання, і команди, які їх читають.

## Виправлення. $found — те, що було у файлі, $used — те, як це прочитано.

record-at-line =
    { $more ->
        [0] Рядок { $line }: { $sentence }
       *[other] Рядок { $line }: { $sentence } Ще таких випадків: { $more }.
    }
record-repair-byte_order_mark = Файл починається з позначки порядку байтів, тож його прочитано як { $used }.
record-repair-encoding = Текст перетворено з кодування { $used }.
record-repair-encoding_guessed = У файлі не вказано кодування. Текст прочитано як { $used }, але це лише здогад.
record-repair-encoding_wrong = У файлі вказано кодування { $found }, але воно не підходить. Текст прочитано як { $used }, і це лише здогад.
record-repair-damaged_text = Деякі байти нічого не означають у кодуванні { $used }, тому замість них стоїть �.
record-repair-line_endings = Закінчення рядків замінено на LF.
record-repair-text_around = Пропущено текст поза записом: «{ $found }».
record-repair-text_inside = Пропущено текст, що не належить жодній властивості: «{ $found }».
record-repair-property_name = Назву властивості { $found } прочитано як { $used }.
record-repair-unescaped_bracket = Дужку «]» без зворотної скісної риски залишено в тексті властивості { $found }.
record-repair-swallowed_property = Наприкінці тексту стоїть «{ $found }». Якщо це мав бути хід чи властивість, то перед ним бракує «]» або стоїть зайва зворотна скісна риска.
record-repair-missing = Додано «{ $used }», якого бракувало.
record-repair-cut_short = Файл обривається посеред «{ $found }», тому цю частину пропущено.
record-repair-repeated_property = Властивість { $found } повторюється в одному вузлі. Її значення об’єднано.
record-repair-value = { $found } прочитано як { $used }.
record-repair-komi_units = Комі { $found } записано у власних одиницях сервера. В очках це { $used }.
record-repair-komi_assumed = Fox записав комі 0 для партії без фори. Узято звичайне комі { $used }; перевірте його.
record-repair-komi_unknown = Комі «{ $found }» не кратне 0,5, тому його не враховано.
record-repair-optional_capture = У цій партії оточувати було не обов’язково ({ $found }). Тут кожне оточення зараховано одразу, тому рахунок може відрізнятися.
record-repair-rules_unknown = Правила «{ $found }» невідомі, тому діють базові.
record-repair-rules_nearest = Частини правил «{ $found }» Dvaoka не знає, тому діють найближчі: { $used }. Рахунок може відрізнятися.
record-repair-bad_point = { $found } указує на точку поза дошкою, тому її не показано.
record-repair-handicap_placed = Каменів фори — { $found }, але у файлі їх немає. Їх поставлено на звичні місця.
record-repair-handicap_missing = Каменів фори — { $found }, але у файлі не сказано, де вони стоять.
record-repair-move_count = Кількість ходів у заголовку — { $found }, а у файлі їх лише { $used }.
record-repair-kept_as_text = Діаграму «{ $found }» збережено як коментар.

## Відмови.

record-at-column = Рядок { $line }, символ { $column }: { $sentence }
record-error-too_large = Файл завеликий: дозволено щонайбільше 64 МіБ.
record-error-empty = Файл порожній.
record-error-archive = Це архів. Розпакуйте його й відкрийте записи, що всередині.
record-error-not_a_record = Це не запис партії у форматі SGF, GIB, NGF чи UGF.
record-error-unknown_encoding = Кодування «{ $found }» не існує. Спробуйте utf-8, windows-1251, koi8-u, shift_jis, gbk, big5 або euc-kr.
record-error-stray_bracket = Дужка в «{ $found }» не належить жодній властивості, тож міг загубитися хід або частина тексту. Виправте це в текстовому редакторі; усередині тексту «]» пишуть як «\]».
record-error-moves_after_end = Після дужки «)», що закриває партію, ідуть іще ходи: «{ $found }». Приберіть цю «)» або додайте пропущену «(».
record-error-bad_move = Не вдалося прочитати хід «{ $found }».
record-error-contradiction = «{ $found }» суперечить іншому значенню тієї самої властивості. Залиште тільки правильне.
record-error-bad_size = Не вдалося прочитати розмір дошки «{ $found }».
record-error-size_limit = Розмір дошки — { $found }, а дозволено від 2 до 25 ліній уздовж і впоперек.
record-error-bad_handicap = Для фори «{ $found }» на цій дошці немає усталених точок.
record-error-bad_header = Не вдалося прочитати заголовок цього файлу NGF.
record-error-encrypted = Ходи в цьому файлі UGF зашифровано. Збережіть його як SGF у програмі Pandanet.
record-error-dots = Це партія в крапки, а підрахунок і розбір є лише для ґо. Скільки крапок оточено, покаже «dvaoka check» або дошка для вивчення.
record-error-field_limit = Розмір поля — { $found }, а для крапок дозволено від 2 до 52 ліній уздовж і впоперек.
record-error-other_game = Це запис іншої гри ({ $found }), а не ґо.

## Заборонені ходи.

record-illegal-occupied = Хід { $number } заборонений: на { $at } уже стоїть камінь.
record-illegal-suicide = Хід { $number } заборонений: { $at } — самовбивчий хід.
record-illegal-ko = Хід { $number } заборонений: ходом { $at } не можна одразу брати ко у відповідь.
record-illegal-superko = Хід { $number } заборонений: { $at } повторює позицію, що вже була.
record-illegal-dots-occupied = Хід { $number } пропущено: у точці { $at } уже стоїть крапка.
record-illegal-dots-in_base = Хід { $number } заборонений: точка { $at } лежить усередині оточення.
record-illegal-dots-off_board = Хід { $number } зроблено поза полем, тому його пропущено.
record-illegal-off_board = Хід { $number } зроблено поза дошкою, тому його зараховано як пас.

## Команди.

records-none-found = Там не знайдено жодного запису партії.
records-skipped = Пропущено файлів, що не є записами партій: { $count }.
records-no-such-game = Партії { $number } немає: остання у файлі має номер { $count }.
records-is-input = { $path } — один із вхідних файлів, тому його не замінено. Укажіть в -o іншу назву.

help-check = Прочитати записи партій і показати виправлення та заборонені ходи
help-check-files = { -records-files }
help-check-encoding = { -records-encoding }
help-check-json = Вивести по рядку JSON на партію
check-handicap = фора { $count }
check-komi = комі { $komi }
check-moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
check-dots = крапки, оточено { $black }:{ $white }
check-more-illegal = Інших заборонених ходів: { $count }. Додайте --json, щоб побачити всі.

help-convert = Зберегти будь-який запис партії як чистий SGF
help-convert-files = { -records-files }
help-convert-encoding = { -records-encoding }
help-convert-output = Файл .sgf для всіх партій або тека для окремих файлів; типово — стандартне виведення

help-score = Підрахувати очки в останній позиції запису
help-score-files = { -records-files }
help-score-encoding = { -records-encoding }
help-score-rules = basic, chinese, japanese, korean, aga, new-zealand або tromp-taylor; типово — як у записі
help-score-komi = Комі білих; типово — як у записі
help-score-dead = Мертві камені: auto (визначає мережа; типово), none (немає), marked (як позначено в записі) або по каменю з кожної групи, як-от D4,E5
help-score-game = Підрахувати лише цю партію збірки
help-score-json = Вивести по рядку JSON на партію
score-key = X чорні   O білі   x o мертві   + очко чорних   - очко білих
score-rules = Правила: { $rules }
score-recorded = Результат у записі — { $result }.
score-no-rules = У записі не вказано правил, тому очки підраховано за площею. Щоб підрахувати за територією, додайте --rules japanese.
score-no-komi = У записі немає комі, тому взято { $komi }. Щоб змінити його, додайте --komi.
score-no-stone = В останній позиції на { $at } немає каменя, тож він не може бути мертвим.
score-not-marked = В останній позиції цього запису територію не позначено.
score-all-alive = За цими правилами кожен камінь на дошці живий. Щоб зняти мертві камені, укажіть інші правила в --rules.

help-diagram = Намалювати позицію або пронумеровані ходи як SVG чи PNG
help-diagram-files = { -records-files }
help-diagram-encoding = { -records-encoding }
help-diagram-output = Файл .svg чи .png або тека для окремих малюнків; типово — стандартне виведення
help-diagram-format = Формат малюнка, якщо його не видно з назви; типово svg
help-diagram-width = Ширина PNG; типово 80 пікселів між лініями
help-diagram-game = Номер партії у збірці; типово перша
help-diagram-last = Показати позицію після цього ходу; типово після останнього
help-diagram-from = Нумерувати ходи від цього, як у книжці; 1 нумерує всі
help-diagram-crop = Частина дошки: auto, none або два кути, як-от A1:K10
help-diagram-style = wood (дерево; типово) або print (чорно-білий друк)
help-diagram-no-coordinates = Не показувати літер і чисел біля дошки
help-diagram-caption = Підпис під дошкою
diagram-at = на
diagram-elsewhere = деінде
diagram-needs-folder = З кількох записів вийде кілька малюнків: укажіть в -o теку.
diagram-which-format = Дайте файлу розширення .svg чи .png або додайте --format.
diagram-first-game = Партій у файлі: { $count }; намальовано першу. Щоб вибрати іншу, додайте --game.
diagram-no-such-move = Ходу { $number } немає: останній у партії має номер { $count }.
diagram-from-after-last = Нумерація не може починатися з ходу { $from }, бо останній хід на малюнку має номер { $last }.
diagram-too-large = Малюнок вийшов би завеликим. Пронумеруйте менше ходів або зменште ширину.

-records-files = Файли SGF, GIB, NGF чи UGF або теки з ними; «-» — стандартне введення
-records-encoding = Кодування тексту у файлах, як-от koi8-u; типово програма визначає його сама

## Дошка для вивчення.

study-too-many-games = У файлі забагато партій: дозволено щонайбільше { $limit }.
study-too-complex = У записі забагато позицій чи змін на дошці: дозволено щонайбільше { $limit } млн.
study-changed-elsewhere = Відколи ви відкрили цей запис, його зберегли з іншого вікна. Збережіть свій як копію, щоб залишилися обидва.
study-library-full = У бібліотеці вже стільки записів, скільки дозволено: { $limit }. Видаліть якийсь, щоб звільнити місце.
study-draft-gone = Цього запису вже немає на дошці для вивчення. Відкрийте його ще раз із бібліотеки або з файлу.
study-no-such-game = У збірці немає такої партії.
study-cannot-undo = Цього не можна скасувати: відтоді тут щось змінили в іншій вкладці.
study-bad-komi = Комі має бути кратним 0,5, від −{ $limit } до { $limit }.
study-too-many-edits = Зміни в цьому записі сягнули межі { $limit } МіБ. Щоб продовжити, експортуйте його й відкрийте отриманий файл.
study-too-many-drafts = Незбережених записів уже стільки, скільки дозволено: { $limit }. Збережіть або відкиньте якийсь у бібліотеці.

# A game in the terminal.

help-play = Грати в терміналі: удвох або, з --level, проти комп’ютера
help-play-size = Дошка, наприклад 9, 19 або 9x13; типово 9
help-play-komi = Додаткові очки білих; типово — за правилами, а з форою 0,5
help-play-rules = basic (типово), chinese, japanese, korean, aga, new-zealand або tromp-taylor
help-play-handicap = Скільки каменів фори отримують чорні
help-play-free-handicap = Чорні самі розставляють камені фори
help-play-capture = Атарі-ґо: перемагає той, хто першим візьме стільки каменів
help-play-level = Грати з комп’ютером; рівень — від 1 до 10
help-play-color = Ваш колір у грі з комп’ютером: black (типово) або white
help-play-save = Зберігати партію в цей файл SGF після кожного ходу. Попередній вміст файлу лишається в НАЗВА.1.sgf

## The words that a player may type, separated by spaces.

play-word-pass = пас
play-word-undo = скасувати назад
play-word-resign = здатися здаюся
play-word-accept = прийняти згода готово
play-word-resume = продовжити
play-word-help = довідка допомога
play-word-quit = вийти вихід

## What the program says. $color is "black" or "white".

play-facts = Дошка: { $width }×{ $height }. Правила: { $rules }. Комі: { $komi }.
play-capture-facts =
    Дошка: { $width }×{ $height }. Атарі-ґо: перемагає той, хто першим візьме { $count ->
        [one] { $count } камінь
        [few] { $count } камені
       *[many] { $count } каменів
    }. Якщо обоє спасують — той, хто взяв більше.
play-help = Щоб поставити камінь, введіть координати точки, наприклад D4. Команди: пас, скасувати, здатися, довідка, вийти.
play-counting = Введіть координати каменя, щоб позначити його групу мертвою чи живою; «прийняти», щоб погодитися з підрахунком; «продовжити», щоб грати далі.
play-unknown = «{ $text }» — це не точка (як-от D4) і не команда. Щоб побачити команди, введіть «довідка».
play-captures = Узято каменів: чорними — { $black }, білими — { $white }.
play-turn =
    Хід { $color ->
        [black] чорних
       *[white] білих
    }.
play-place = Чорні розставляють фору. Лишилося каменів: { $count }.
play-moved =
    { $color ->
        [black] Чорні
       *[white] Білі
    } ходять на { $at }{ $count ->
        [0] .
        [one] {" "}і беруть { $count } камінь.
        [few] {" "}і беруть { $count } камені.
       *[many] {" "}і беруть { $count } каменів.
    }
play-passed =
    { $color ->
        [black] Чорні
       *[white] Білі
    } пасують.
play-atari = Атарі! У групи на { $stones } лишилася одна свобода.
play-unsettled = Можливо, партію ще не дограно: погляньте на { $points }.
play-far-from-over = До кінця партії ще далеко: чимала частина дошки не належить нікому. Щоб грати далі, введіть «продовжити».
play-kept = Попередній вміст файлу { $file } збережено в { $copy }.

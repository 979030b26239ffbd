library-archive-too-large = Розпакований архів може займати щонайбільше { $limit } МіБ.
library-too-many-games = Бібліотека вміщує до { $limit } партій, і вона вже повна.
library-game-of = { $file }, партія { $number }
library-bad-date = Запишіть дату як 2026, 2026-03 або 2026-03-07.
library-no-own-games = Немає партії ґо для розбору, у якій це ім’я має лише один із гравців.
library-left-book = { $who ->
    [you] Ви
    [black] Чорні
   *[white] Білі
} тут відійшли від довідника, на ході { $number }. У ньому є { $book }.

help-search = Знайти позицію в записах партій і показати, що грали далі
help-search-pattern = Запис, першу позицію якого (у межах прямокутника VW) треба знайти
help-search-files = { -records-files }
help-search-encoding = { -records-encoding }
help-search-json = Вивести один рядок JSON зі збігами та наступними ходами
search-match = { $file }: після ходу { $number }
search-found = Партій із цією позицією: { $count } з { $total }.
search-next = { $color } { $at }: партій { $count }, перемог { $won }, поразок { $lost }

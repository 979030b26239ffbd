guess-title = Вгадай хід
guess-lead = За зіграний хід ви отримаєте 3 бали, за не гірший на думку рушія — 2, за трохи гірший — 1. Чиї ходи вгадуватимете?
guess-no-record = Відкрийте партію в бібліотеці й натисніть там «Вгадай хід».
guess-black = Чорних
guess-white = Білих
guess-both = Обох
guess-ask = Куди пішли { $color ->
    [black] чорні
   *[white] білі
}? Хід { $number } з { $total }.
guess-same = Так, { $played }!
guess-equal = У партії було { $played }. Рушій вважає ваш хід приблизно рівноцінним.
guess-better = У партії було { $played }. Рушій вважає ваш хід кращим приблизно на { $count ->
    [one] { $count } очко
    [few] { $count } очки
   *[other] { $count } очок
}.
guess-worse = У партії було { $played }. Рушій вважає той хід кращим приблизно на { $count ->
    [one] { $count } очко
    [few] { $count } очки
   *[other] { $count } очок
}.
guess-next = Далі
guess-over = Більше немає ходів, які можна вгадати.
guess-score = Балів: { $score } з { $most }. Вгадано точно: { $same } з { $count }.
guess-skip = Пропустити { $count } ходів
guess-again = Почати спочатку
guess-to-record = До запису

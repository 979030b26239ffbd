title = Finding people to play

friend = The nearest opponent is the one you teach yourself. On the Play page two of you can share a screen, or you can invite a friend with a link.

handicap = Against a stronger player you take a handicap: the weaker one plays Black and places some stones in advance. Who moves after that?
handicap-1 = Black
handicap-2 = White
handicap-wrong = The handicap stones are Black’s first move.
handicap-done = White: the handicap stones stand for Black’s first move. A handicap makes the game interesting for both.

ranks = Beginners start at about 30 kyu and work toward 1 kyu, and after that come the dan ranks. Who is stronger?
ranks-1 = 20 kyu
ranks-2 = 5 kyu
ranks-wrong = The lower the kyu, the stronger the player.
ranks-done = Yes. On 19×19, one rank of difference is about one handicap stone.

manners = You are hopelessly behind, and do not want to play this game on. What do you do?
manners-1 = Leave without a word
manners-2 = Resign, and say thanks for the game
manners-wrong = Your opponent will be left waiting for your move. There is a more polite way.
manners-done = Yes. In Go it is polite to resign, and a stronger opponent will often gladly go over the game with you.

where = Online, you will find opponents of any level on online-go.com, KGS or Pandanet. For clubs and tournaments, ask your country’s Go association or the European Go Federation: beginners are welcome.

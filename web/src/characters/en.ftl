rank-fitting =
    { $count ->
        [0] { $opponent }
       *[other]
            { $color ->
                [black] { $opponent }, with { $count } handicap stones for you
               *[white] { $opponent }, with { $count } handicap stones from you
            }
    }
rank-graph = The rank after each result, from { $from } to { $to }
character-won = Thank you for the game! Shall we look at it together, or play again?
hello-hedgehog = “I have only just learned too. Let us take it slowly.”
beaten-hedgehog = Oh, you rolled me up! Well done.
hello-hare = “I hop about, and sometimes forget to look.”
beaten-hare = You caught me! I never saw it coming.
hello-squirrel = “I collect stones like nuts. Mind yours!”
beaten-squirrel = You have gathered more than I have. Well played!
hello-frog = “Two eyes are enough to live. Look at mine.”
beaten-frog = What a leap you have made!
hello-beaver = “I build walls. Do yours have holes?”
beaten-beaver = Your walls held better than mine.
hello-stork = “From up here I can see the whole board.”
beaten-stork = You see far. It was a pleasure.
hello-badger = “I dig into a corner, and there I stay.”
beaten-badger = You dug deeper than I did.
hello-fox = “I might have a little trick for you.”
beaten-fox = Outfoxed! You should be proud.
hello-lynx = “I wait quietly for a weak group.”
beaten-lynx = You left me nothing to catch. Splendid!
hello-wolf = “My stones hunt together.”
beaten-wolf = A fine fight. The pack bows to you.
hello-bear = “I am in no hurry. Strength comes first.”
beaten-bear = You are stronger than a bear today.
hello-bison = “I stand firm, and I count.”
beaten-bison = Few can move me. You did.
hello-owl = “I read ahead as far as I can. Take your time.”
beaten-owl = I have nothing left to teach you. Thank you for the game.

title = Ko threats

banned = White has just taken the ko. Remind yourself what happens if you capture straight back.
banned-done = You have to play elsewhere, but in a way that leaves White no time to fill the ko.

threat = Find a move that White will want to answer, and then come back to the ko.
threat-hint = The three white stones at the bottom can be put in atari.
threat-then = White has saved the stones. The ban is over, so take the ko!
threat-done = Such a move is called a ko threat. Now it is White who has to find one.
threat-self-atari = That is atari, but White simply captures your stone.
threat-quiet = That is a threat too, but one that is hard to see. Look for a plainer one: an atari.
threat-slow = That only prepares an attack, so White ends the ko. Look for a direct threat.
threat-wrong = White can ignore that move and calmly end the ko.
threat-late = The ban was over, and you could have taken the ko. Now White fills it.

ignored = White may also ignore the threat and end the ko. Then carry your threat out.
ignored-done = It is a trade: White gets the ko, and you get three stones.

finish = Here you have taken the ko, and White’s move at the top threatens nothing. End the ko.
finish-hint = Fill the point that the white stone has just left.
finish-wrong = That lets White take the ko again.
finish-done = The ko is filled, and cannot be taken back.

weigh = How do you decide whether to answer a ko threat?
weigh-1 = Always answer
weigh-2 = Never answer
weigh-3 = Compare which is worth more, the ko or the threat
weigh-wrong = If you answer, your opponent takes the ko again. If you do not, the threat is carried out.
weigh-done = Yes. If the ko is worth more than the threat, end the ko.

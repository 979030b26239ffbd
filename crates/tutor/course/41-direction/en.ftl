title = The direction of play

block = White has entered your corner. You can block on either side. Choose the wall that will face your other stones.
block-hint = Your other stones are below.
block-done = This wall will work together with Q10 and O10. Block on the side where you have more to gain.

away = Your wall at the top right is strong. Where is a stone worth most now?
away-hint = Look at the corner furthest from the wall.
away-done = Play away from strength, your own as well as your opponent’s. Stones near a wall add little.
away-slip = Your stones are already strong there, so one more adds little.

urgent = The top side is wide open, but stones are touching at the bottom right. Which comes first?
urgent-hint = Two stones face two.
urgent-done = Urgent moves come before big ones. Otherwise White would bend at the head of your two stones.
urgent-slip = That is big, but White plays at the head of your two stones.

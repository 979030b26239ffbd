title = Star point — attach and extend

extend = You have attached on top of White’s stone, to make yourself strong, and White has played a hane. Go on.
extend-hint = Your stone on Q6 has two liberties.
extend-done = Against a hane, extend. Your stones now face the centre and the lower side.

block = White pushes toward the corner.
block-hint = Stand in the way.
block-done = Block, or White would walk into the corner and take your base.

guard = Now play White. There is a cutting point at A.
guard-hint = Guard it from the side, and gain room as you do.
guard-done = White is safe too. Attaching makes both sides strong, so do not attach to a stone that you mean to attack.

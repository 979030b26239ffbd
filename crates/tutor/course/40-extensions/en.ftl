title = Extensions

two = Black closes in on your lone stone. Give it room for eyes along the side.
two-hint = Leave two empty points between your stones.
two-done = The two-space extension on the third line is hard to cut, and makes a base.
two-slip = Two stones side by side fence off almost nothing.

three = You have a wall of two stones, so you can go further. Extend along the lower side.
three-hint = Leave three empty points.
three-done = From one stone leave two points, and from a wall of two leave three. The wall helps if White comes in between.
three-slip = Too close: the wall is wasted.

rule = This wall is three stones high. By the same rule, where does it extend to?
rule-1 = A
rule-2 = B
rule-wrong = Leave one point more than the wall is high.
rule-done = Four points: one more than the wall’s height. It is a rule of thumb, so look at the stones around too.

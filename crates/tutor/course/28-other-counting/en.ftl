title = Other ways of counting

white = We count by area: stones plus territory. In Japan and Korea stones are not counted. Find White’s territory here.
white-done = Five points, and Black has seven. This is territory scoring.

same = By area it was 13 to 11, and by territory it is 7 to 5. Has Black’s lead changed?
same-1 = Yes
same-2 = No
same-wrong = Subtract the smaller number from the larger in each pair.
same-done = No, it is the same two points. The players place almost the same number of stones, so the results usually differ by a point at most.

prisoners = In territory scoring each captured or dead opposing stone, a prisoner, is worth a point too. How many points does Black have here?
prisoners-1 = 6
prisoners-2 = 7
prisoners-3 = 8
prisoners-wrong = Lift the dead stone, count the empty points, and add the prisoner.
prisoners-done = Seven points of territory, the one under the dead stone included, and one prisoner.

filling = We are counting by territory. What does a needless move at A do for Black?
filling-1 = It gains a point
filling-2 = It changes nothing
filling-3 = It loses a point
filling-wrong = Stones score nothing here, and there will be fewer empty points.
filling-done = It loses a point, since the point is no longer empty. By area the move would change nothing.

title = The empty triangle

count = Shape is how well stones work together. The three stones in a row have eight liberties. Tap the liberties of the three bent ones.
count-done = Only seven: two of the stones share one. This shape is called the empty triangle.

spot = Which of the black shapes is an empty triangle?
spot-1 = A
spot-2 = B
spot-3 = C
spot-wrong = Look for three stones of a square whose fourth point is empty.
spot-done = Yes. In A the fourth point of the square holds a white stone, and bending round it is good shape.

avoid = White has stood up. Strengthen your corner, and make no empty triangle.
avoid-hint = Jump along the lower side.
avoid-done = A jump does more than a stone beside your own: it guards the corner and reaches along the side.
avoid-slip = That is an empty triangle: three stones doing the work of two.

title = Test — the rules

one = Capture what is marked.

two = Can Black ever capture this white group, if White leaves it as it is?
two-1 = Yes
two-2 = No
two-wrong = Count its eyes.
two-done = It has two eyes, so it lives.

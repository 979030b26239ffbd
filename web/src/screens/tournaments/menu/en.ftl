# The menu is on the first screen, which does without the other words of this folder.
tournaments-title = Tournaments

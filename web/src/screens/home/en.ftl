home-title = Learn and play Go
home-lead = Black and white stones, a handful of rules, and enough depth for a lifetime.
home-play = Play a game
home-picture = A small Go board. The white group in its corner has two eyes.
home-placement = I already play

player-link-title = Play on this device too
player-link-text = This link adds a player here, with their lessons, problems and games. Use it only on a device that you trust.
player-link-follow = Add the player

player-wrong-link = This link no longer works. Each is for one device and one day, so make a new one.
player-last-device = This device cannot be removed, because it is the player’s main one. You can delete the player instead.
player-missing = There is no such player.
player-gone = That player is no longer on this device.
player-too-many = There are too many players: the limit is { $limit }.

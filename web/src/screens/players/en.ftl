players-title = Players
players-lead = Each player has their own lessons, problems, games and reviews. A name is all it takes.
players-open = Players and devices
players-none = No one has played here yet. Just start the course, or add a player by name.
players-unnamed = No name
players-progress = Lessons done: { $lessons }. Problems solved: { $problems }.
players-current = Playing now
players-choose = Choose
players-add = Add a player
players-name-me = Give your name
players-name = Name
players-name-needed = Type a name.
players-save = Save
players-rename = Rename

players-export = Save to a file
players-import = Open a player’s file
players-imported = The file has been added.
players-whose-file = Whose file is this?
players-whose-text = What is in this text will be added to the player you choose. That cannot be undone.
players-whose-file-text = What is in { $file } will be added to the player you choose. That cannot be undone.
players-into-new = A new player

players-delete = Delete
players-delete-title = Delete the player “{ $name }”?
players-delete-text = Their lessons, problems, games and reviews will be deleted from all their devices. Friends keep the games played with them.

players-devices = Devices
players-devices-title = Devices: { $name }
players-device-this = This device
players-device-host = The computer that runs Dvaoka
players-device-added = Added on { $when }
players-device-remove = Remove
players-device-add = Add a device
players-link = Secret link
players-link-text = Scan the code or open the link on your other device. Keep it to yourself: it lets one device play as you, and works for a day.

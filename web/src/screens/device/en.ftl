device-title = Your data
device-alone = Your games and progress are only on this device. To keep a copy or move them, save your player to a file.
device-with-server = This device keeps a copy of your data. What you do offline goes to the server when you are connected again.
device-unsent = Not on the server yet: { $reason }
device-persisted = The browser will not clear it by itself.
device-not-persisted = The browser may clear it if the device runs short of room, or if you stay away for long.
device-persist = Ask the browser to keep it
device-persist-refused = The browser said no. It is likelier to agree once Dvaoka is on your home screen.

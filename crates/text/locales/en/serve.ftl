# Serving, backing up and restoring.

help-serve = Serve the web app, with control over the address and the database
help-serve-listen = The address to listen on, such as 0.0.0.0:8080; by default this computer only, port 4646
help-serve-database = postgres://… or sqlite:PATH, also read from DVAOKA_DATABASE; by default a file in the data folder
help-serve-no-open = Do not open the browser
help-serve-no-rate-limit = Do not limit each address; for load tests
help-serve-public-url = Where a reverse proxy offers this server, such as https://go.example
help-serve-trusted-proxy = An address or network whose X-Forwarded-For is believed; may be repeated
help-serve-max-connections = The most connections to hold at once; 20000 by default
help-serve-max-storage = The size of the database, in MiB, from which nothing new may be started or saved
help-serve-site = The folder of the installable web app. By default, the one that came with the program
help-serve-log-requests = Log every request, and not only failures
help-backup = Copy all games, records and progress into one file, even while serving
help-backup-file = The file to write, or - for standard output
help-backup-output = The same as FILE
help-backup-database = { help-serve-database }
help-restore = Merge a backup into a database, which loses nothing that it has
help-restore-file = The backup, or - for standard input
help-restore-skip-damaged = Restore what can be read of a damaged backup, and name what is left out
help-restore-database = { help-serve-database }

value-address = Write an address and a port, such as 127.0.0.1:8080.
value-public-url = Write a scheme and a host with no path, such as https://go.example.
value-network = Write an address or a network, such as 127.0.0.1 or 10.0.0.0/8.

serve-running = Dvaoka is running at { $url }. Keep this window open while you play; Ctrl+C stops it.
serve-no-browser = No browser could be opened. Open one yourself and go to { $url }
serve-other-port = Port { $port } is in use, so Dvaoka takes another. To choose one, run: dvaoka serve --listen 127.0.0.1:PORT
serve-port-busy = Another program is using { $address }. Close it, or choose another port with --listen.
serve-cannot-listen = Cannot listen on { $address }: { $cause }. Choose another address with --listen.
serve-bad-site = Cannot serve the site in { $path }: { $cause }. It must be a folder that scripts/build-site wrote, with server.html in it.
serve-bad-database = The database must be given as postgres://… or sqlite:PATH.
serve-unwritable = Cannot write { $path }: { $cause }. Choose another folder with --data.
serve-damaged = The database { $place } is damaged, and has been left untouched. Move it elsewhere to start afresh, or choose another folder with --data; “dvaoka restore” then brings a backup back.
serve-newer = The database { $place } was made by a newer Dvaoka, and has been left untouched. Update Dvaoka, or choose another folder with --data.
serve-full = The database { $place } cannot be written: its disk is full. Free some room, and run the command again.
serve-unavailable = The database { $place } cannot be used ({ $cause }). Check that it is available and writable, or choose another with --data or --database.

backup-no-database = There is no database at { $path }, so there is nothing to back up.
backup-over-database = { $path } is the database itself. Choose another file for the backup.
backup-done = The backup of { $place } is ready. Rows: { $rows }.
backup-restored = The backup is restored into { $place }. Rows added: { $rows }.
backup-damaged = { $path } is not a whole Dvaoka backup: line { $line } is damaged or missing.
backup-changed = { $path } has changed since it was made: its checksum does not match.
backup-invalid = { $path } holds a damaged row: { $key } in the table { $table }.
backup-refused = { $fault } Nothing was changed.
backup-try-skipping = { $fault } Nothing was changed. If you have no other copy, --skip-damaged restores what can still be read.
backup-newer = { $path } was made by a newer Dvaoka. Update Dvaoka to restore it. Nothing was changed.
backup-unpacking = The backup could not be unpacked in the temporary folder ({ $cause }). Nothing was changed.
help-serve-host-key = The secret of the club host's page, which is then at /club/host#KEY
serve-bad-host-key = expected at least 16 Latin letters, digits, hyphens or underscores

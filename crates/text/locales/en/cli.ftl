# What every command shares: help, usage errors and file errors.

help = Dvaoka: learn and play Go. With no command, it opens in your browser.
help-lang = The language of messages; by default, the system's
help-data = The folder for your games, progress and networks
help-help = Show this help
help-version = Show the version
help-completions = Print a completion script for a shell
help-completions-shell = bash, elvish, fish, powershell or zsh

usage-heading = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-see-help = Add --help to see what is accepted.
usage-unknown-command = There is no command “{ $name }”.
usage-unknown-argument = “{ $name }” is not expected here.
usage-missing = This command needs { $name }.
usage-no-value = { $name } needs a value.
usage-invalid = “{ $value }” does not suit { $name }. { $cause }
usage-twice = { $name } can be given only once.
usage-conflict = { $name } cannot be used with { $other }.
usage-unclear = The command line is not clear. { $name }
usage-near = Did you mean “{ $name }”?

value-choice = Choose one of: { $choices }.
value-size = A board has 2 to 25 lines each way: write 9, or 9x13.
value-komi = Komi is a multiple of 0.5 between −1000 and 1000, such as 5.5.
value-point = “{ $text }” is not a point. Write a column letter and a row number, such as D4; there is no column I.
value-handicap = On this board the handicap can be at most { $max }.
value-level = Levels run from 1 to 10.
value-rank = A rank runs from 30k up to 1k, and then from 1d to 9d.
value-number = Give a number from { $min } to { $max }.

cli-press-enter = Press Enter to close this window.
cli-no-home = Your home folder was not found. Name a folder for your data with --data.
cli-cannot-read = Cannot read { $path }: { $cause }.
cli-cannot-write = Cannot write { $path }: { $cause }.
cli-stream-failed = Input or output failed: { $cause }.
cli-cause-not-found = there is no such file or folder
cli-cause-denied = permission is denied
cli-cause-folder = it is a folder
cli-cause-not-folder = a file is in the way
cli-cause-full = the disk is full

## File dialogs

file-kind-all = All files
file-kind-games = Games
file-kind-pgn = Games (PGN)
file-kind-everything = Parlour data
file-kind-spreadsheet = Spreadsheet (CSV)
file-kind-older-users = { $program } users
# The names that are suggested for exports. Use no character that a file name cannot have.
file-name-everything = Parlour { $day }
file-name-game = Parlour game { $day }
file-name-games = Parlour games { $day }
file-name-leaderboards = Parlour leaderboards { $day }
file-name-household = Parlour household { $day }

## Restoring and importing

restore-file-foreign = That is not an export or a backup from Parlour. Nothing has been changed.
restore-file-newer = That file is from a newer release of Parlour. Install that release to restore it.
restore-file-damaged = That file is damaged, so it cannot be restored. Nothing has been changed.
restore-file-cut-short = That file is cut short, as happens when a copy or a download stops early. Copy it again from where it was made. Nothing has been changed.
restore-needs-login = Log in to restore “{ $file }”.
nothing-to-restore = Choose a file to restore first.
nothing-to-import = Choose a file to import first.
restored-by-user = { $name } restored “{ $file }”. What was here before is in the backup “{ $backup }”.
restored-by-you = You restored “{ $file }”. What was here before is in the backup “{ $backup }”.

## Why a file cannot be used

not-a-file = That is not a file, or it is no longer there.
folder-gone = The folder { $folder } is no longer there. If it is on a drive that was unplugged, plug that in again, or choose another folder.
file-in-data-folder = That is Parlour’s own data folder. Save the file somewhere else.
file-too-large = That is too large: the limit is { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = The file "{ $name }" cannot be read.
folder-not-opened = Parlour could not open the folder { $folder }.
clipboard-empty = The clipboard holds no text. Copy a game first, or paste a picture with the keyboard.

## What went wrong, by its cause

fault-damage = Parlour has found damage in its database.
fault-full = The disk is full, so Parlour could not save. Free some space and try again.
fault-read-only = Parlour could not use a file, because its disk or folder is read-only or not yours.
fault-busy = Another program is holding a file that Parlour needs. Close it and try again.
fault-disk = Parlour could not read or write the disk, which may be full or failing. Check it and try again.
processor-too-old = This computer’s processor lacks SSE4.1, so some computer opponents and their coaching cannot run. People can still play each other.
fault-unknown = Something went wrong inside Parlour. The error log in the Help menu has the details.
no-such-call = There is no such call.
foreign-caller = Only Parlour’s own page may call.

## The system's dialogs about faults

cannot-start = Parlour cannot start
data-folder-is = Parlour keeps its data in { $folder }.
no-sandbox-question = Run Parlour without its sandbox?
no-sandbox-detail = The sandbox keeps a harmful file that you open away from the rest of your computer. Some systems, such as Ubuntu 24.04, allow an AppImage none. Parlour’s deb package has one there.
no-sandbox-remember = Do not ask again
no-sandbox-quit = Quit
no-sandbox-run = Run Without It
damage-found = Parlour has found damage in its database
damage-restart-detail = It will start again and bring back its newest good backup. The damaged file will be kept.
damage-restart = Start Again

## The database at start-up

database-from-newer-release = Your games were saved by a newer release of Parlour, and this one cannot read them. They have been left as they are. Install the newer release to go on.
# $loss and $outcome are whole sentences, from the entries below.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } The old files are kept in { $folder }.
database-was-missing = Parlour’s database was missing.
database-was-empty = Parlour’s database was empty.
database-was-damaged = Parlour’s database was damaged.
repair-from-backup = The backup of { DATETIME($at, dateStyle: "medium", timeStyle: "short") } has taken its place, so what was played since then may be missing.
repair-afresh = There was no good backup, so Parlour has only what it could still read. If you have an export, you can import it now.

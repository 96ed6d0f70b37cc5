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

## Importing

nothing-to-import = Choose a file to import first.

## Why a file cannot be used

not-a-file = That is not a file, or it is no longer there.
folder-gone = The folder { $folder } is no longer there. If it is on a drive that was unplugged, plug that in again, or choose another folder.
file-in-data-folder = That is Parlour’s own data folder. Save the file somewhere else.
file-too-large = That is too large: the limit is { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = The file "{ $name }" cannot be read.
folder-not-opened = Parlour could not open the folder { $folder }.
clipboard-empty = The clipboard holds no text. Copy a game first, or paste a picture with the keyboard.

## Importing an export or a backup

import-file-foreign = That is not an export or a backup from Parlour.
import-file-newer = That file is from a newer release of Parlour. Install that release to import it.
import-file-damaged = That file is damaged, so it cannot be imported.
import-file-cut-short = That file is cut short, as happens when a copy or a download stops early. Copy it again from where it was made.
import-needs-login = Log in to import “{ $file }”.
import-about-user = { $name }: { $problem }
no-import-to-undo = There is no import to undo.
import-checking = Checking the file…
import-taking = Importing…
import-file-question = Import “{ $file }”?
import-brings = It brings { $things }.
import-count-users =
    { $count ->
        [one] changes to { $count } player
       *[other] changes to { $count } players
    }
import-count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
import-count-evenings =
    { $count ->
        [one] { $count } games evening
       *[other] { $count } games evenings
    }
import-count-studies =
    { $count ->
        [one] { $count } study
       *[other] { $count } studies
    }
import-count-cards =
    { $count ->
        [one] progress in { $count } puzzle
       *[other] progress in { $count } puzzles
    }
import-count-times =
    { $count ->
        [one] { $count } earlier record
       *[other] { $count } earlier records
    }
import-new-users = New players: { $names }.
import-no-passwords =
    { $count ->
        [one] That player has no password on this computer until they set one.
       *[other] They have no password on this computer until they set one.
    }
import-without-password = With no password on this computer until they set one: { $names }.
import-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
import-left-out =
    { $count ->
        [one] { $count } thing in it is damaged or does not add up, and is left out.
       *[other] { $count } things in it are damaged or do not add up, and are left out.
    }
import-namesake = There is a { $name } here and a { $name } in the file. Are they one person?
import-same-person = One person
import-two-people = Two people
import-password-of = { $name }’s password on this computer
import-only-adds = Nothing here is taken away, and the import can be undone.
import-file-confirm = Import
import-nothing-new = Everything in “{ $file }” is here already, or was deleted here.
import-file-done = Imported “{ $file }”.
import-undo-question = Undo the import of “{ $file }”?
import-undo-cost = The players, games and studies that it brought are taken out again, whoever they belong to. Whatever has been played or changed since stays.
import-undo-confirm = Undo the import
import-undone = The import has been undone.

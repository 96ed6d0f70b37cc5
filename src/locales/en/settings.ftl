## Look, sound and play

settings-heading = Settings
settings-look-and-sound = Look and sound
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-speed = Animation speed
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-off = Off
settings-volume = Volume
settings-mute = Mute
settings-playing = Playing
settings-previews = Preview moves
settings-previews-detail = Show what a move would do before you make it
settings-legal-moves = Mark legal moves
settings-legal-moves-detail = Put a dot on each cell where a disc can go
settings-shapes = Shapes on Filler’s colours
settings-shapes-detail = They tell the colours apart without colour vision
# Place a disc without selecting its cell first.
settings-one-click = Place Reversi discs in one click
settings-one-click-square = On square boards
settings-one-click-always = Always
settings-one-click-never = Never
settings-master-time = Master’s thinking time
settings-seconds = { $seconds } s
settings-master-time-detail = From the next game on. With less than { $seconds } s, a game against Master is unranked.
settings-account = Account
settings-data = Your data

## The account

account-rename = Rename…
account-has-password = Asked for when you log in
account-has-no-password = None: anybody here can play as you
account-change-password = Change…
account-set-password = Set…
account-recovery-detail = For the day you forget your password
account-new-code = New code…
account-deletion = Delete account
account-deletion-detail = Can be undone for { $days } days
account-delete = Delete…

## The account's dialogs

rename-heading = Change your name
rename-confirm = Rename
password-set-heading = Set a password
password-purpose = It keeps others from playing as you. It does not encrypt your games.
password-change-heading = Change your password
password-present = Present password
password-save = Save
password-remove = Remove password
password-remove-question = Remove your password?
password-remove-cost = Anybody at this computer will be able to play as you.
password-remove-confirm = Remove it
recovery-renew-heading = Get a new recovery code
recovery-renew-cost = The code that you have now will stop working.
recovery-renew-confirm = Get a code
deletion-question = Delete { $name }?
deletion-cost = You leave the leaderboards at once. For { $days } days you can come back from the welcome screen. After that your games and records are erased. Other players keep the games that they played with you.
deletion-confirm = Delete

## Your data

data-backups = Backups
data-backups-detail = Made as you play
data-backups-last = Made as you play. The last: { $when }
data-show-backups = Show
data-everything = Everything
data-everything-detail = All players and games, as one file
data-export = Export…
data-restore = Restore…
data-spreadsheets = Spreadsheets
data-spreadsheets-detail = As CSV files
data-export-games = My games…
data-export-leaderboards = Leaderboards…
data-older-program = The older { $program }
data-older-program-detail = Players and best times from its users.txt
data-import = Import…
data-saved-as = Saved as “{ $file }”.

## Importing an older program's players

import-question = Import these players?
import-done =
    { $count ->
        [one] Imported { $count } player.
       *[other] Imported { $count } players.
    }
import-outcome-new-user = New player
import-outcome-new-record = Gets this record
import-outcome-unchanged = No change
import-outcome-needs-password = Left out: has a password
import-outcome-deleted-user = Left out: deleted
import-not-ranked = Their times are shown under the leaderboard as earlier records, and are not ranked.
import-unread-lines =
    { $count ->
        [one] { $count } line cannot be read: see the end.
       *[other] { $count } lines cannot be read: see the end.
    }
import-merged-lines =
    { $count ->
        [one] { $count } line names a player again: see the end.
       *[other] { $count } lines name a player again: see the end.
    }
import-table = Players in the file
import-column-player = Player
import-column-time = Best time
import-column-outcome = What happens
import-no-win = No win yet
import-nothing = Nothing to import
import-confirm =
    { $count ->
        [one] Import { $count } player
       *[other] Import { $count } players
    }
import-unlock = Unlock…
import-unlock-named = Unlock { $name }
import-unlock-question = { $name }, is this your record?
import-unlock-confirm = Unlock

## Restoring an export or a backup

restore-question = Restore this file?
restore-confirm = Restore
restore-replace-question = Replace everything with this file?
restore-replace-confirm = Replace everything
restore-ahead-question = Bring back what is missing?
restore-ahead-reason = Some of Parlour’s latest changes have been lost from its database, but a backup still has them.
restore-ahead-decline = Do not ask again
restore-file-holds = { $file } holds { $contents }.
# $everybodys is the next entry, in bold type.
restore-replaces = It takes the place of { $everybodys } games and records here: { $contents }.
restore-everybodys = everybody’s
# The $contents of the entries above.
restore-contents = { $players } and { $games }
restore-contents-dated = { $players } and { $games }, the last on { $date }
restore-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
restore-games =
    { $count ->
        [one] { $count } game
       *[other] { NUMBER($count, useGrouping: 0) } games
    }
restore-left-out = Not in the file: { $names }.
restore-deleted = Deleted in the file: { $names }.
restore-lost-games =
    { $count ->
        [one] { $count } finished game is not in the file. It will be gone, with its result.
       *[other] { $count } finished games are not in the file. They will be gone, with their results.
    }
# Ends a list of names that is too long to show.
restore-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
restore-damaged = The file has damage in { $things }. The damaged part is left out.
restore-users-namesakes = The file has a different account of the same name. It takes the place of the one here, whose password goes with it: { $names }.
# $names is a list of the next entry.
restore-users-renamed = Names change to those in the file: { $names }.
restore-renaming = { $nameHere } becomes { $name }
restore-users-passwords-as-here = Password as last set on this computer: { $names }.
restore-users-passwords-as-in-file = Password as in the file: { $names }.
restore-users-passwords-none = No password: { $names }.
restore-can-be-undone = What is here now is backed up first, so this can be undone. Everybody is logged out.

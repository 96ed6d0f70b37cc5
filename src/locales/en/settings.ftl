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
deletion-cost = You leave the leaderboards at once, and can come back from the welcome screen. After { $days } days, anybody there may erase your games and records. Other players keep the games that they played with you.
deletion-confirm = Delete

## Your data

data-backups = Backups
data-backups-detail = Made as you play
data-backups-last = Made as you play. The last: { $when }
data-show-backups = Show
data-everything = Everything
data-everything-detail = All players and games as one file, without passwords
data-export = Export…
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

## Other computers

data-last-import = Last import
data-undo-import = Undo…
data-more = Spreadsheets and older programs
shared-folder = Shared folder
shared-folder-detail = Keeps your computers in step, and a copy on another disk
shared-choose = Choose…
shared-stop = Stop
shared-last = Last brought up to date: { $when }
shared-folder-missing = The folder is not there just now.
shared-folder-failed = The folder could not be read or written. It may be read-only or full.
shared-file-newer = “{ $file }” is from a newer release, and is left alone.
shared-file-unfit = “{ $file }” cannot be read yet. It may still be being copied.
shared-waiting = Another computer has a player of the same name
shared-answer = Sort it out…

## The welcome screen

welcome-heading = Welcome to Parlour
welcome-pick-a-name = Pick a name for your games and records. They stay on this computer.
welcome-who = Who's playing?
welcome-new-player = New player
# Read out after a player's name.
welcome-has-password = has a password
name-field = Name
sign-up-confirm = Sign up
# $optional is the next entry, in small type.
sign-up-password = Password { $optional }
sign-up-optional = (optional)
sign-up-passwords-differ = Type the same password in both boxes.

## Players whose deletion can still be undone

deleted-heading = Recently deleted
deleted-days-left =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
deleted-bring-back = Bring back
deleted-bring-back-named = Bring back { $name }

## Logging in

password-field = Password
log-in-heading = Welcome back, { $name }
log-in-confirm = Log in
# "It" is the password.
log-in-forgot = Forgot it?
recovery-use = Use your recovery code
recovery-reminder = Parlour showed you a code of 20 letters and digits when you set your password.
recovery-code = Recovery code
new-password-field = New password
new-password-again = Type it again
new-password-missing = Enter a new password.
new-passwords-differ = The two new passwords differ.

## A new recovery code

recovery-heading = Your recovery code
recovery-purpose = If you forget your password, this lets you in.
recovery-keep-safe = Write it down and keep it safe. Parlour cannot show it again, and no earlier code works now.
recovery-written-down = I have written it down

## Importing, erasing, and resetting a password

welcome-import = Import from another computer…
erase = Erase…
erase-named = Erase { $name }
erase-question = Erase { $name } for good?
erase-cost = { $name }’s games, records, studies and puzzles go from this computer, and no import brings them back. Other players keep the games that they shared, as games against a guest.
erase-confirm = Erase
reset-no-code = No code?
reset-question = Ask to reset { $name }’s password?
reset-explained = The welcome screen will say so for { $days } days, and then the password is removed. Logging in with it before then calls the reset off, and the recovery code still works afterwards.
reset-confirm = Ask for a reset
reset-pending = Somebody has asked to reset { $name }’s password. It will be removed on { $when }, unless { $name } logs in first.

## Why an account cannot be used

not-logged-in = Log in first.
no-such-user = There is no such user.
not-admitted = { $name } has to enter their password first.
wrong-password = That password is wrong.
wrong-recovery-code = That recovery code is wrong.
too-many-tries =
    { $seconds ->
        [one] Too many wrong tries. Try again in { $seconds } second.
       *[other] Too many wrong tries. Try again in { $seconds } seconds.
    }
name-far-too-long = That name is far too long.
password-too-long = A password has at most { $most } characters.
recovery-code-too-long = That is far too long for a recovery code.
too-many-users = Parlour has room for { $most } players.
arrived-without-password = { $name }, you came from another computer, and have no password on this one. You can set one in Settings.

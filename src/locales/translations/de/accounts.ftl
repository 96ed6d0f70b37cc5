### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Melde dich zuerst an.
no-such-user = Dieses Konto gibt es nicht.
not-admitted = { $name } muss zuerst das Passwort eingeben.
wrong-password = Das Passwort ist falsch.
wrong-recovery-code = Der Notfallcode ist falsch.
too-many-tries =
    { $seconds ->
        [one] Zu viele Fehlversuche. Versuch es in { $seconds } Sekunde wieder.
       *[other] Zu viele Fehlversuche. Versuch es in { $seconds } Sekunden wieder.
    }
name-far-too-long = Der Name ist viel zu lang.
password-too-long = Ein Passwort hat höchstens { $most } Zeichen.
recovery-code-too-long = Das ist viel zu lang für einen Notfallcode.
too-many-users = Parlour hat Platz für { $most } Personen.
arrived-without-password = { $name }, du kommst von einem anderen Computer und hast hier kein Passwort. In den Optionen kannst du eines festlegen.

### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The welcome screen

welcome-heading = Willkommen bei Parlour
welcome-pick-a-name = Wähle einen Namen für deine Partien und Rekorde. Sie bleiben auf diesem Computer.
welcome-who = Wer spielt?
welcome-new-player = Neu hier
welcome-has-password = hat ein Passwort
name-field = Name
sign-up-confirm = Konto anlegen
sign-up-password = Passwort { $optional }
sign-up-optional = (optional)
sign-up-passwords-differ = Gib in beide Felder dasselbe Passwort ein.

## Players whose deletion can still be undone

deleted-heading = Kürzlich gelöscht
deleted-days-left =
    { $count ->
        [one] Noch { $count } Tag
       *[other] Noch { $count } Tage
    }
deleted-bring-back = Zurückholen
deleted-bring-back-named = { $name } zurückholen

## Logging in

password-field = Passwort
log-in-heading = Willkommen zurück, { $name }
log-in-confirm = Anmelden
log-in-forgot = Vergessen?
recovery-use = Notfallcode verwenden
recovery-reminder = Als du dein Passwort festgelegt hast, hat Parlour dir einen Code aus 20 Buchstaben und Ziffern gezeigt.
recovery-code = Notfallcode
new-password-field = Neues Passwort
new-password-again = Noch einmal eingeben
new-password-missing = Gib ein neues Passwort ein.
new-passwords-differ = Die beiden neuen Passwörter stimmen nicht überein.

## A new recovery code

recovery-heading = Dein Notfallcode
recovery-purpose = Wenn du dein Passwort vergisst, kommst du damit hinein.
recovery-keep-safe = Schreib ihn auf und verwahre ihn gut. Parlour kann ihn nicht noch einmal zeigen, und frühere Codes gelten nicht mehr.
recovery-written-down = Ich habe ihn aufgeschrieben

## Importing, erasing, and resetting a password

welcome-import = Von einem anderen Computer importieren…
erase = Löschen…
erase-named = { $name } endgültig löschen
erase-question = { $name } endgültig löschen?
erase-cost = Partien, Rekorde, Studien und Aufgaben von { $name } verschwinden von diesem Computer, und kein Import holt sie zurück. Andere behalten die gemeinsamen Partien, als Partien gegen einen Gast.
erase-confirm = Endgültig löschen
reset-no-code = Kein Code?
reset-question = Passwort von { $name } zurücksetzen lassen?
reset-explained = Der Startbildschirm zeigt das { $days } Tage lang an, dann wird das Passwort entfernt. Wer sich vorher damit anmeldet, bricht das ab. Der Notfallcode gilt auch danach noch.
reset-confirm = Zurücksetzen lassen
reset-pending = Jemand möchte das Passwort von { $name } zurücksetzen. Es wird am { $when } entfernt, wenn sich { $name } nicht vorher anmeldet.

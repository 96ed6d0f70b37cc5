### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The welcome screen

welcome-heading = Willkommen bei Parlour
welcome-pick-a-name = Wähle einen Namen für deine Partien und Rekorde. Sie bleiben auf diesem Computer.
welcome-restore = Von einem anderen Computer übernehmen…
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
deleted-last-chance = Letzte Chance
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

### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Look, sound and play

settings-heading = Optionen
settings-look-and-sound = Aussehen und Ton
settings-theme = Design
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-speed = Animationen
settings-speed-slow = Langsam
settings-speed-normal = Normal
settings-speed-fast = Schnell
settings-speed-off = Aus
settings-volume = Lautstärke
settings-mute = Stumm
settings-playing = Spielen
settings-previews = Zugvorschau
settings-previews-detail = Zeigt vorab, was ein Zug bewirken würde
settings-legal-moves = Mögliche Züge markieren
settings-legal-moves-detail = Ein Punkt auf jedem Feld, auf das ein Stein darf
settings-shapes = Formen auf den Filler-Farben
settings-shapes-detail = So lassen sie sich auch ohne Farbsehen unterscheiden
settings-one-click = Reversi-Steine mit einem Klick setzen
settings-one-click-square = Nur Quadrat-Brett
settings-one-click-always = Immer
settings-one-click-never = Nie
settings-master-time = Bedenkzeit des Meisters
settings-seconds = { $seconds } s
settings-master-time-detail = Gilt ab der nächsten Partie. Unter { $seconds } s ist eine Partie gegen den Meister ungewertet.
settings-account = Konto
settings-data = Deine Daten

## The account

account-rename = Umbenennen…
account-has-password = Wird beim Anmelden abgefragt
account-has-no-password = Keines: Alle hier können unter deinem Namen spielen
account-change-password = Ändern…
account-set-password = Festlegen…
account-recovery-detail = Falls du einmal dein Passwort vergisst
account-new-code = Neuer Code…
account-deletion = Konto löschen
account-deletion-detail = Lässt sich { $days } Tage lang rückgängig machen
account-delete = Löschen…

## The account's dialogs

rename-heading = Namen ändern
rename-confirm = Umbenennen
password-set-heading = Passwort festlegen
password-purpose = So spielt niemand unter deinem Namen. Deine Partien verschlüsselt es nicht.
password-change-heading = Passwort ändern
password-present = Aktuelles Passwort
password-save = Speichern
password-remove = Passwort entfernen
password-remove-question = Dein Passwort entfernen?
password-remove-cost = Alle an diesem Computer können dann unter deinem Namen spielen.
password-remove-confirm = Entfernen
recovery-renew-heading = Neuen Notfallcode erstellen
recovery-renew-cost = Dein bisheriger Code gilt dann nicht mehr.
recovery-renew-confirm = Code erstellen
deletion-question = { $name } löschen?
deletion-cost = Du verschwindest sofort aus den Ranglisten. { $days } Tage lang kannst du über den Begrüßungsbildschirm zurückkommen. Danach werden deine Partien und Rekorde gelöscht. Die anderen behalten ihre Partien mit dir.
deletion-confirm = Löschen

## Your data

data-backups = Sicherungen
data-backups-detail = Entstehen beim Spielen
data-backups-last = Entstehen beim Spielen. Die letzte: { $when }
data-show-backups = Zeigen
data-everything = Alles
data-everything-detail = Alle Konten und Partien in einer Datei
data-export = Exportieren…
data-restore = Wiederherstellen…
data-spreadsheets = Tabellen
data-spreadsheets-detail = Als CSV-Dateien
data-export-games = Meine Partien…
data-export-leaderboards = Ranglisten…
data-older-program = Das ältere { $program }
data-older-program-detail = Namen und Bestzeiten aus seiner users.txt
data-import = Importieren…
data-saved-as = Als „{ $file }“ gespeichert.

## Importing an older program's players

import-question = Diese Spieler importieren?
import-done = { $count } Spieler importiert.
import-outcome-new-user = Neues Konto
import-outcome-new-record = Bekommt diesen Rekord
import-outcome-unchanged = Keine Änderung
import-outcome-needs-password = Ausgelassen: hat ein Passwort
import-outcome-deleted-user = Ausgelassen: gelöscht
import-not-ranked = Die Zeiten stehen als frühere Rekorde unter der Rangliste und werden nicht gewertet.
import-unread-lines =
    { $count ->
        [one] { $count } Zeile ist nicht lesbar: siehe unten.
       *[other] { $count } Zeilen sind nicht lesbar: siehe unten.
    }
import-merged-lines =
    { $count ->
        [one] { $count } Zeile wiederholt einen Namen: siehe unten.
       *[other] { $count } Zeilen wiederholen einen Namen: siehe unten.
    }
import-table = Spieler in der Datei
import-column-player = Name
import-column-time = Bestzeit
import-column-outcome = Was passiert
import-no-win = Noch kein Sieg
import-nothing = Nichts zu importieren
import-confirm = { $count } Spieler importieren
import-unlock = Entsperren…
import-unlock-named = { $name } entsperren
import-unlock-question = { $name }, ist das dein Rekord?
import-unlock-confirm = Entsperren

## Restoring an export or a backup

restore-question = Diese Datei wiederherstellen?
restore-confirm = Wiederherstellen
restore-replace-question = Alles durch diese Datei ersetzen?
restore-replace-confirm = Alles ersetzen
restore-ahead-question = Das Fehlende zurückholen?
restore-ahead-reason = Einige der letzten Änderungen sind aus der Datenbank von Parlour verschwunden, aber eine Sicherung enthält sie noch.
restore-ahead-decline = Nicht mehr fragen
restore-file-holds = { $file } enthält { $contents }.
restore-replaces = Sie ersetzt hier die Partien und Rekorde { $everybodys }: { $contents }.
restore-everybodys = von allen
restore-contents = { $players } und { $games }
restore-contents-dated = { $players } und { $games }, die letzte vom { $date }
restore-players =
    { $count ->
        [one] { $count } Konto
       *[other] { $count } Konten
    }
restore-games =
    { $count ->
        [one] { $count } Partie
       *[other] { NUMBER($count, useGrouping: 0) } Partien
    }
restore-left-out = Nicht in der Datei: { $names }.
restore-deleted = In der Datei gelöscht: { $names }.
restore-lost-games =
    { $count ->
        [one] { $count } beendete Partie ist nicht in der Datei. Sie geht samt Ergebnis verloren.
       *[other] { $count } beendete Partien sind nicht in der Datei. Sie gehen samt Ergebnissen verloren.
    }
restore-others =
    { $count ->
        [one] { $count } weiteres Konto
       *[other] { $count } weitere
    }
restore-damaged = Die Datei enthält beschädigte Daten: { $things }. Der beschädigte Teil wird ausgelassen.
restore-users-namesakes = Die Datei enthält ein anderes Konto mit demselben Namen. Es ersetzt das hiesige samt Passwort: { $names }.
restore-users-renamed = Es gelten die Namen aus der Datei: { $names }.
restore-renaming = { $nameHere } wird zu { $name }
restore-users-passwords-as-here = Passwort wie zuletzt auf diesem Computer festgelegt: { $names }.
restore-users-passwords-as-in-file = Passwort wie in der Datei: { $names }.
restore-users-passwords-none = Kein Passwort: { $names }.
restore-can-be-undone = Der jetzige Stand wird vorher gesichert, du kannst es also rückgängig machen. Alle werden abgemeldet.

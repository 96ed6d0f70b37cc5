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
deletion-cost = Du verschwindest sofort aus den Bestenlisten und kannst über den Startbildschirm zurückkommen. Nach { $days } Tagen darf dort jeder deine Partien und Rekorde endgültig löschen. Andere behalten die Partien, die sie mit dir gespielt haben.
deletion-confirm = Löschen

## Your data

data-backups = Sicherungen
data-backups-detail = Entstehen beim Spielen
data-backups-last = Entstehen beim Spielen. Die letzte: { $when }
data-show-backups = Zeigen
data-everything = Alles
data-everything-detail = Alle Personen und Partien in einer Datei, ohne Passwörter
data-export = Exportieren…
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

## Other computers

data-last-import = Letzter Import
data-undo-import = Rückgängig…
data-more = Tabellen und ältere Programme
shared-folder = Gemeinsamer Ordner
shared-folder-detail = Hält deine Computer auf einem Stand und eine Kopie auf einem anderen Laufwerk
shared-choose = Auswählen…
shared-stop = Beenden
shared-last = Zuletzt abgeglichen: { $when }
shared-folder-missing = Der Ordner ist gerade nicht erreichbar.
shared-folder-failed = Der Ordner ließ sich nicht lesen oder beschreiben. Vielleicht ist er schreibgeschützt oder voll.
shared-file-newer = „{ $file }“ stammt aus einer neueren Version und bleibt unberührt.
shared-file-unfit = „{ $file }“ ist noch nicht lesbar. Vielleicht wird die Datei noch kopiert.
shared-waiting = Auf einem anderen Computer gibt es denselben Namen
shared-answer = Klären…

### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## File dialogs

file-kind-all = Alle Dateien
file-kind-games = Partien
file-kind-pgn = Partien (PGN)
file-kind-everything = Parlour-Daten
file-kind-spreadsheet = Tabelle (CSV)
file-kind-older-users = Spieler aus { $program }
file-name-everything = Parlour { $day }
file-name-game = Parlour-Partie { $day }
file-name-games = Parlour-Partien { $day }
file-name-leaderboards = Parlour-Ranglisten { $day }
file-name-household = Parlour-Haushalt { $day }

## Importing

nothing-to-import = Wähle zuerst eine Datei zum Importieren.

## Why a file cannot be used

not-a-file = Das ist keine Datei, oder sie ist nicht mehr da.
folder-gone = Der Ordner { $folder } ist nicht mehr da. Liegt er auf einem abgezogenen Laufwerk, schließ es wieder an, oder wähle einen anderen Ordner.
file-in-data-folder = Das ist Parlours eigener Datenordner. Speichere die Datei woanders.
file-too-large = Das ist zu groß: Die Grenze liegt bei { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = Die Datei „{ $name }“ lässt sich nicht lesen.
folder-not-opened = Parlour konnte den Ordner { $folder } nicht öffnen.
clipboard-empty = Die Zwischenablage enthält keinen Text. Kopiere zuerst eine Partie, oder füge mit der Tastatur ein Bild ein.

## Importing an export or a backup

import-file-foreign = Das ist weder ein Export noch eine Sicherung von Parlour.
import-file-newer = Diese Datei stammt aus einer neueren Version von Parlour. Installiere diese Version, um sie zu importieren.
import-file-damaged = Diese Datei ist beschädigt und kann nicht importiert werden.
import-file-cut-short = Diese Datei ist unvollständig, etwa weil das Kopieren oder Herunterladen abgebrochen wurde. Kopiere sie noch einmal vom Ursprungsort.
import-needs-login = Melde dich an, um „{ $file }“ zu importieren.
import-about-user = { $name }: { $problem }
no-import-to-undo = Es gibt keinen Import, der rückgängig gemacht werden kann.
import-checking = Datei wird geprüft…
import-taking = Wird importiert…
import-file-question = „{ $file }“ importieren?
import-brings = Die Datei bringt { $things }.
import-count-users =
    { $count ->
        [one] Änderungen an { $count } Person
       *[other] Änderungen an { $count } Personen
    }
import-count-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
import-count-evenings =
    { $count ->
        [one] { $count } Spieleabend
       *[other] { $count } Spieleabende
    }
import-count-studies =
    { $count ->
        [one] { $count } Studie
       *[other] { $count } Studien
    }
import-count-cards =
    { $count ->
        [one] den Fortschritt in { $count } Aufgabe
       *[other] den Fortschritt in { $count } Aufgaben
    }
import-count-times =
    { $count ->
        [one] { $count } früheren Rekord
       *[other] { $count } frühere Rekorde
    }
import-new-users = Neu dabei: { $names }.
import-no-passwords =
    { $count ->
        [one] Diese Person hat auf diesem Computer kein Passwort, bis sie eines festlegt.
       *[other] Sie haben auf diesem Computer kein Passwort, bis sie eines festlegen.
    }
import-without-password = Auf diesem Computer ohne Passwort, bis eines festgelegt wird: { $names }.
import-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
import-left-out =
    { $count ->
        [one] { $count } Eintrag ist beschädigt oder unstimmig und wird ausgelassen.
       *[other] { $count } Einträge sind beschädigt oder unstimmig und werden ausgelassen.
    }
import-namesake = { $name } gibt es hier und in der Datei. Ist das dieselbe Person?
import-same-person = Dieselbe Person
import-two-people = Zwei Personen
import-password-of = Passwort von { $name } auf diesem Computer
import-only-adds = Hier geht nichts verloren, und der Import lässt sich rückgängig machen.
import-file-confirm = Importieren
import-nothing-new = Alles aus „{ $file }“ ist schon hier oder wurde hier gelöscht.
import-file-done = „{ $file }“ wurde importiert.
import-undo-question = Import von „{ $file }“ rückgängig machen?
import-undo-cost = Die importierten Personen, Partien und Studien werden wieder entfernt, wem sie auch gehören. Was seitdem gespielt oder geändert wurde, bleibt.
import-undo-confirm = Rückgängig machen
import-undone = Der Import wurde rückgängig gemacht.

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

## Restoring and importing

restore-file-foreign = Das ist weder ein Export noch eine Sicherung von Parlour. Nichts wurde geändert.
restore-file-newer = Die Datei stammt aus einer neueren Version von Parlour. Installiere diese Version, um sie wiederherzustellen.
restore-file-damaged = Die Datei ist beschädigt und lässt sich nicht wiederherstellen. Nichts wurde geändert.
restore-file-cut-short = Die Datei ist unvollständig, etwa weil das Kopieren oder Herunterladen abgebrochen wurde. Kopiere sie noch einmal von dort, wo sie erstellt wurde. Nichts wurde geändert.
restore-needs-login = Melde dich an, um „{ $file }“ wiederherzustellen.
nothing-to-restore = Wähle zuerst eine Datei zum Wiederherstellen.
nothing-to-import = Wähle zuerst eine Datei zum Importieren.
restored-by-user = { $name } hat „{ $file }“ wiederhergestellt. Der vorige Stand liegt in der Sicherung „{ $backup }“.
restored-by-you = Du hast „{ $file }“ wiederhergestellt. Der vorige Stand liegt in der Sicherung „{ $backup }“.

## Why a file cannot be used

not-a-file = Das ist keine Datei, oder sie ist nicht mehr da.
folder-gone = Der Ordner { $folder } ist nicht mehr da. Liegt er auf einem abgezogenen Laufwerk, schließ es wieder an, oder wähle einen anderen Ordner.
file-in-data-folder = Das ist Parlours eigener Datenordner. Speichere die Datei woanders.
file-too-large = Das ist zu groß: Die Grenze liegt bei { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = Die Datei „{ $name }“ lässt sich nicht lesen.
folder-not-opened = Parlour konnte den Ordner { $folder } nicht öffnen.
clipboard-empty = Die Zwischenablage enthält keinen Text. Kopiere zuerst eine Partie, oder füge mit der Tastatur ein Bild ein.

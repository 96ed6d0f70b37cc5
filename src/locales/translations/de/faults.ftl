### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What went wrong, by its cause

fault-damage = Parlour hat einen Schaden in seiner Datenbank gefunden.
fault-full = Der Datenträger ist voll, Parlour konnte nicht speichern. Schaff etwas Platz und versuch es noch einmal.
fault-read-only = Parlour konnte eine Datei nicht verwenden, weil ihr Datenträger oder Ordner schreibgeschützt ist oder dir nicht gehört.
fault-busy = Ein anderes Programm belegt eine Datei, die Parlour braucht. Schließ es und versuch es noch einmal.
fault-disk = Parlour konnte den Datenträger nicht lesen oder beschreiben. Vielleicht ist er voll oder defekt. Prüfe ihn und versuch es noch einmal.
processor-too-old = Dem Prozessor dieses Computers fehlt SSE4.1, daher laufen manche Computergegner und ihre Analysen nicht. Menschen können weiterhin gegeneinander spielen.
fault-unknown = In Parlour ist etwas schiefgegangen. Näheres steht im Fehlerprotokoll im Menü „Hilfe“.
no-such-call = Diesen Aufruf gibt es nicht.
foreign-caller = Aufrufe dürfen nur von Parlours eigener Seite kommen.

## The system's dialogs about faults

cannot-start = Parlour kann nicht starten
data-folder-is = Parlour speichert seine Daten in { $folder }.
no-sandbox-question = Parlour ohne Sandbox starten?
no-sandbox-detail = Die Sandbox hält eine schädliche Datei, die du öffnest, vom Rest deines Computers fern. Manche Systeme wie Ubuntu 24.04 erlauben einem AppImage keine. Das deb-Paket von Parlour hat dort eine.
no-sandbox-remember = Nicht mehr fragen
no-sandbox-quit = Beenden
no-sandbox-run = Ohne Sandbox starten
damage-found = Parlour hat einen Schaden in seiner Datenbank gefunden
damage-restart-detail = Es startet neu und holt die neueste intakte Sicherung zurück. Die beschädigte Datei bleibt erhalten.
damage-restart = Neu starten

## The database at start-up

database-from-newer-release = Deine Partien wurden mit einer neueren Version von Parlour gespeichert, und diese hier kann sie nicht lesen. Sie bleiben unverändert. Installiere die neuere Version, um weiterzuspielen.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } Die alten Dateien liegen in { $folder }.
database-was-missing = Die Datenbank von Parlour fehlte.
database-was-empty = Die Datenbank von Parlour war leer.
database-was-damaged = Die Datenbank von Parlour war beschädigt.
repair-from-backup = Die Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") } ist an ihre Stelle getreten. Was seitdem gespielt wurde, fehlt vielleicht.
repair-afresh = Es gab keine brauchbare Sicherung, daher hat Parlour nur, was noch lesbar war. Wenn du einen Export hast, kannst du ihn jetzt importieren.

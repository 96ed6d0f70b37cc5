### What the menus can ask for. "…" marks a command that asks something more

command-newGame = Neue Partie
command-undo = Rückgängig
command-redo = Wiederholen
command-pause = Pausieren oder fortsetzen
command-hint = Tipp
command-resign = Aufgeben…
command-openGame = Partie öffnen…
command-copyGame = Partie kopieren
command-pasteGame = Partie einfügen
command-analysis = Analysebrett
command-switchUser = Konto wechseln
command-settings = Optionen…
command-learn = Spielanleitung
command-showKeys = Tastenkürzel

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Spiel
menu-edit = &Bearbeiten
menu-view = &Ansicht
menu-error-log = Fehlerprotokoll öffnen

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] Info
       *[other] Über Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Parlour beenden
        [win32] Beenden
       *[other] Beenden
    }
menu-role-services = Dienste
menu-role-hide = Parlour ausblenden
menu-role-hideOthers = Andere ausblenden
menu-role-unhide = Alle einblenden
menu-role-close = Fenster schließen
menu-role-cut = Ausschneiden
menu-role-copy = Kopieren
menu-role-paste = Einfügen
menu-role-selectAll = Alles auswählen
menu-role-resetZoom = Originalgröße
menu-role-zoomIn = Vergrößern
menu-role-zoomOut = Verkleinern
menu-role-togglefullscreen = Vollbild ein/aus
menu-role-windowMenu = Fenster
menu-role-minimize = Minimieren
menu-role-zoom = Zoomen
menu-role-front = Alle nach vorne bringen
menu-role-help = Hilfe
about-copyright = © { $author }. Freie Software unter der { $licence }-Lizenz.

## The list of keyboard shortcuts

shortcuts-heading = Tastenkürzel
shortcuts-everywhere = Überall
shortcuts-review = Auswertung und Analyse
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Partie öffnen
shortcut-settings = Optionen
shortcut-learn = { command-learn }
shortcut-copy = Partie als Code kopieren
shortcut-paste = Partie einfügen
shortcut-hint = Tipp
shortcut-play-again = Nach der Partie noch mal spielen
shortcut-list = Diese Liste
shortcut-previous-move = Voriger Zug
shortcut-next-move = Nächster Zug
shortcut-start-or-end = Anfang oder Ende der Partie
shortcut-better-move = Besseren Zug zeigen
shortcut-next-mistake = Nächster Fehler
shortcut-turning-point = Wendepunkt
shortcut-next-variation = Nächste Variante
shortcut-comment = Zug kommentieren

## Keys, as they are named on a keyboard

keycap-left = Links
keycap-right = Rechts
keycap-home = Pos1
keycap-end = Ende
keycap-ctrl = Strg
keycap-shift = Umschalt

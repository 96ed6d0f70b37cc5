### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Every board

board-suggested = empfohlen
board-empty = leer
board-last-move = letzter Zug
board-key-arrows = Pfeile
board-key-enter = Eingabe
board-key-escape = Esc
board-kind = Brett

## Filler’s board

filler-title = Advanced Filler
filler-tagline = Flute das Brett mit Farbe und schnapp dir die Extras.
filler-key-colour = Farbe wählen
filler-cell-place = Reihe { $row }, Spalte { $column }
filler-cell-home = Basis von { $name }
filler-cell-blob = Gebiet von { $name }
filler-board = Filler-Brett
filler-palette-points = +{ $points }
filler-palette = Farben
filler-palette-yours = Deine
filler-palette-theirs = Gegner
filler-palette-in-use = Belegt
filler-palette-lost = Gesperrt
filler-does-plus = Bringt einen Punkt mehr.
filler-does-double = Verdoppelt alle Punkte des Zugs.
filler-does-bomb = Sprengt die fünf neuesten Felder des Gegners.
filler-does-shuffle = Färbt alle freien Felder neu.
filler-does-remove = Sperrt dem Gegner einen Zug lang zwei Farben.
filler-does-skip = Schenkt sofort einen weiteren Zug.
filler-moment-plus = Bonus!
filler-moment-double = Doppelt!
filler-moment-bomb = Bombe!
filler-moment-shuffle = Mixer!
filler-moment-remove = Sperre!
filler-moment-skip = Noch mal!

## Setting up Filler

filler-setup-kind-advanced = Advanced
filler-setup-about-advanced = 10 × 10, mit allen sechs Extras.
filler-setup-kind-classic = Klassik
filler-setup-about-classic = 8 × 7, ohne Extras.
filler-setup-kind-custom = Nach Maß
filler-setup-about-custom = Jede Größe, mit Extras oder ohne.
filler-setup-kind-given = Übernommen
filler-setup-about-given = Das Brett, das zu dieser Partie gehört.
filler-setup-seed-detail = Dieselbe Zahl ergibt immer dasselbe Brett.
filler-setup-columns = Spalten
filler-setup-rows = Reihen
filler-setup-power-ups = Extras
filler-setup-seed = Startwert
filler-setup-seed-random = Zufällig
filler-setup-fair = Faire Verteilung
filler-setup-fair-detail = Ein Brett, auf dem keine Seite im Vorteil ist.

## Entering a board by hand

filler-editor-player = Spieler { $number }
filler-editor-home = S{ $number }
editor-title = Brett eingeben
filler-editor-help = Tippe 1 bis 6, Reihe für Reihe von oben links, oder wähle eine Farbe und klicke auf Felder.
filler-editor-brushes = Was ein Klick auf ein Feld setzt
filler-editor-finish = Beste Farbe finden
editor-clear = Leeren
editor-undo = Rückgängig
filler-editor-under-way = Schon begonnen
filler-editor-under-way-detail = Zum Gebiet gehört alles, was gleichfarbig mit der Basis verbunden ist.
editor-turn = Am Zug
editor-board = Das Brett, das du eingibst
filler-editor-cell-blank = ohne Farbe
filler-editor-cell-wrong = als falsch markiert
reversi-editor-help = Ein Klick setzt einen schwarzen Stein, der zweite einen weißen, der dritte leert das Feld.
reversi-editor-finish = Besten Zug finden

## Reversi’s board

reversi-tagline = Dreh Steine um, auf Waben oder Quadraten.
reversi-board-one-click = Mit einem Klick setzen
reversi-key-select = Feld auswählen
reversi-key-place = Stein setzen
reversi-key-pass = Passen
reversi-key-deselect = Auswahl aufheben
reversi-board-to-move = { $side } am Zug
reversi-board-click-to-move = { $side } am Zug: Feld anklicken
reversi-board-select-to-move = { $side }: Feld wählen, dann das Häkchen
reversi-cell-flips =
    { $count ->
        [one] dreht { $count } Stein um
       *[other] dreht { $count } Steine um
    }
reversi-cell-flips-nothing = dreht nichts um
reversi-cell-never-playable = ist nie spielbar
reversi-board = Reversi-Brett
reversi-board-place = Setzen
reversi-board-pass = Passen
reversi-board-over = Keine Züge mehr

## Setting up Reversi

reversi-setup-hex = Hex
reversi-setup-square = Quadrat
reversi-setup-size = Größe
reversi-setup-passing = Passen
reversi-setup-passing-free = Jederzeit
reversi-setup-passing-forced = Nur ohne Zug

## Connect 4’s board

connect4-tagline = Wirf Steine ein und bring als Erstes vier in eine Linie.
connect4-key-column = Stein in die jeweilige Spalte werfen
connect4-key-move = Auf dem Brett bewegen
connect4-key-drop = Stein in diese Spalte werfen
connect4-cell-place = Spalte { $column }, Reihe { $row }
connect4-cell-winning = Gewinnlinie
connect4-board = Vier-gewinnt-Brett

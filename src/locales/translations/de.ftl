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

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Erfolge
achievements-count = { $earned } von { $total }
achievements-about = Wenn nichts anderes dabeisteht, zählen nur gewertete Partien. Für die Erfolge eines bestimmten Spiels musst du sie außerdem zu Ende spielen.
achievements-counting = Frühere Partien werden durchgesehen…
achievement-earned-on = Erreicht am { $date }
achievement-not-earned = Noch nicht erreicht
achievements-new =
    { $count ->
        [one] Neuer Erfolg: { $names }
       *[other] Neue Erfolge: { $names }
    }
achievements-new-for =
    { $count ->
        [one] Neuer Erfolg für { $name }: { $names }
       *[other] Neue Erfolge für { $name }: { $names }
    }

## In any game

achievement-beat-beginner = Erste Schritte
achievement-beat-easy = Aufgewärmt
achievement-beat-medium = Gut dabei
achievement-beat-hard = Harte Nuss
achievement-beat-master = Meisterstück
achievement-beat-level-how = Gewinne in einem beliebigen Spiel gegen { $level }.
achievement-beat-rival = Grund zum Angeben
achievement-beat-rival-how = Besiege jemanden mit einem Konto auf diesem Computer.
achievement-winning-run = Es läuft
achievement-winning-run-how = Gewinne in einem Spiel fünf Partien in Folge, die für die Wertung zählen.
achievement-regular = Stammgast
achievement-regular-how = Spiele hundert Partien desselben Spiels, die für die Wertung zählen.
achievement-daily-win = Auf Anhieb
achievement-daily-win-how = Gewinne ein Tagesbrett im ersten Versuch.
achievement-daily-par = Drei Sterne
achievement-daily-par-how = Gewinne ein Tagesbrett mit Par oder mehr. Üben zählt auch.
achievement-daily-week = Eine ganze Woche
achievement-daily-week-how = Halte deine Tagesserie sieben Tage lang, mit oder ohne Hilfe.

## Filler

achievement-filler-bombed = Bombensicher
achievement-filler-bombed-how = Gewinne bei Filler, obwohl dich eine Bombe Felder gekostet hat.
achievement-filler-comeback = Aufholjagd
achievement-filler-comeback-how = Gewinne bei Filler nach mindestens { $points } Punkten Rückstand.
achievement-filler-haul = Fette Beute
achievement-filler-haul-how = Gewinne bei Filler und hol dabei mindestens { $points } Punkte in einem Zug.
achievement-filler-power-ups = Trickkiste
achievement-filler-power-ups-how = Gewinne bei Filler und löse dabei fünf verschiedene Extras aus.
achievement-filler-whisker = Um Haaresbreite
achievement-filler-whisker-how = Gewinne bei Filler mit nur einem Punkt Vorsprung.

## Reversi

achievement-reversi-wipe-out = Leer gefegt
achievement-reversi-wipe-out-how = Gewinne bei Reversi, ohne dass deinem Gegner ein Stein bleibt.
achievement-reversi-corners = Vier Ecken
achievement-reversi-corners-how = Gewinne bei Quadrat-Reversi mit allen vier Ecken.
achievement-reversi-brink = Totgesagte leben länger
achievement-reversi-brink-how = Gewinne bei Reversi, obwohl dir von mindestens { $discs } Steinen auf dem Brett nur noch zwei gehörten.

## Connect 4

achievement-connect4-fork = Zwickmühle
achievement-connect4-fork-how = Gewinne bei Vier gewinnt, nachdem du in zwei Spalten zugleich mit dem Sieg gedroht hast.
achievement-connect4-long-line = Mehr als genug
achievement-connect4-long-line-how = Gewinne bei Vier gewinnt mit mindestens fünf Steinen in deinen Gewinnlinien.
achievement-connect4-top-row = Hoch hinaus
achievement-connect4-top-row-how = Gewinne bei Vier gewinnt mit einem Stein in der obersten Reihe.

## The analysis board

analysis-heading = Analysebrett
analysis-invitation = Probiere Züge für beide Seiten aus.
analysis-game-with-scores = { $game } · { $first } zu { $second }
analysis-to-move = { $name } am Zug
analysis-new-board = Neues Brett
analysis-set-up = Aufbauen
analysis-edit = Von Hand
analysis-edit-tip = Ein Brett von Hand eingeben

## The value of each move

analysis-values = Werte
analysis-stop = Stopp
analysis-think = Rechnen
analysis-anyway = Trotzdem analysieren
analysis-best = Am besten: { $move }. { $reason }.
analysis-best-proven = Bewiesen.
analysis-best-estimated = Geschätzt.
analysis-moves = Mögliche Züge, die besten zuerst
analysis-proven-tip = Bewiesen
analysis-estimated-tip = Geschätzte Gewinnchance
analysis-value-proven = bewiesen
analysis-value-estimated = geschätzt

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
reversi-board-select-to-move = { $side } am Zug: Feld wählen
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
reversi-setup-radius = Radius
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

## What the menus can ask for. "…" marks a command that asks something more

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
shortcut-next-puzzle = Nach einer Aufgabe zur nächsten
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

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Vier gewinnt
daily-game = { $game }-Tagesbrett
level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-master = Meister
guest = Gast
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
cancel = Abbrechen
close = Schließen
back = Zurück

## Connect 4: boards and moves

connect4-variant-standard = Standard
connect4-place = Spalte { $column }, Reihe { $row }
connect4-move-label = Sp. { $column }
connect4-played = { $name }: Spalte { $column }, Reihe { $row }.
connect4-four-in-a-line = Vier in einer Linie.
connect4-move-help = Gib eine Spalte ein, von 1 bis { $columns }.

## Connect 4: refused moves

not-a-column = „{ $text }“ ist keine Spalte; nimm 1 bis { $columns }.
column-full = Diese Spalte ist voll.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = „{ $text }“ könnte ein Datum oder eine Uhrzeit sein, oder es sind Spalten. Entferne es, oder setze Leerzeichen zwischen die Spalten.
score-or-column = Die letzte Zahl von „{ $text }“ könnte ein Ergebnis oder eine Spalte sein. Entferne sie oder das Leerzeichen.
move-number-out-of-order = „{ $number }.“ passt als Zugnummer nicht in die Reihenfolge und könnte eine Spalte sein.
move-numbers-or-columns = Die Zeilen beginnen mit 1, 2, 3: Das können Zugnummern oder Spalten sein. Schreib Zugnummern als „1.“ oder alles in eine Zeile.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Par { SIGNED($par) }
daily-day-and-par = { $day } · Par { SIGNED($par) }
daily-stars = { $stars } von 3 Sternen
daily-stars-rule = Ein Stern fürs Durchspielen, zwei für einen Sieg, drei, wenn du Par erreichst.
not-a-daily-result = Diese Partie ist kein zu Ende gespieltes Tagesbrett.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Ergebnis kopieren
daily-copy-today = Heutiges Ergebnis kopieren
daily-copied = Ergebnis kopiert. Es verrät nichts über das Brett.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } im ersten Versuch
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } beim Üben

## The calendar

calendar-open = Kalender früherer Bretter
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-about = Frühere Tage sind ungewertet und zählen nicht für die Serie. Die Sterne gibt es für deine beste Partie auf dem jeweiligen Brett.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Schließen
daily-day-not-past = Dieser Tag ist noch nicht vorbei.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour hat beschädigte Daten gefunden: { $things }. Der beschädigte Teil wurde aus der Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") } geholt. Spätere Änderungen daran fehlen deshalb.
rows-reset = Parlour hat beschädigte Daten gefunden: { $things }. Keine Sicherung konnte helfen, deshalb wurde der beschädigte Teil geleert. Der alte Inhalt liegt in { $folder }.
rows-set-aside = Parlour hat beschädigte Daten gefunden: { $things }. Keine Sicherung konnte helfen, deshalb wurden sie samt ihren Ergebnissen beiseitegelegt. Sie liegen in { $folder }.
password-lost = { $name } hat jetzt kein Passwort, jeder hier kann also unter diesem Namen spielen. Ein neues lässt sich in den Optionen festlegen.
database-behind = Die Datenbank von Parlour enthält weniger als ihre Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, es können also neuere Partien fehlen. Die Sicherung bleibt als „{ $backup }“ erhalten, und wer sich anmeldet, kann sie wiederherstellen.

## What is stored, as it stands in the middle of a sentence

stored-account = das Konto von { $name }
stored-password = das Passwort von { $name }
stored-recovery-code = der Notfallcode von { $name }
stored-settings = die Einstellungen von { $name }
stored-game = eine beendete Partie { $game } von { $name }
stored-unfinished-game = eine offene Partie { $game } von { $name }
stored-some-game = eine Partie von { $name }
stored-review = die Auswertung für { $game }
stored-record =
    { $table ->
        [kept_games] eine gemerkte Partie von { $name }
        [daily_tries] ein Versuch von { $name } an einem Tagesbrett
        [results] ein Ergebnis von { $name }
        [ratings] ein Schritt der Wertung von { $name }
        [leaderboard_rows] ein Platz von { $name } in einer Rangliste
        [puzzle_cards] eine Aufgabe von { $name }
        [achievements] ein Erfolg von { $name }
       *[other] ein Eintrag von { $name }
    }
stored-somebody = jemandem
stored-several = { $what } ({ $count }-mal)
stored-others =
    { $count ->
        [one] { $count } weiterer Eintrag
       *[other] { $count } weitere Einträge
    }

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Brettspiele
desktop-comment = Advanced Filler, Reversi und Vier gewinnt, mit starken Gegnern und einem Trainer
desktop-keywords = filler;reversi;othello;vier;gewinnt;brettspiel;strategie;
desktop-summary = Brettspiele mit starken Gegnern und einem Trainer
desktop-description = Spiele Advanced Filler, Reversi auf Waben oder Quadraten und Vier gewinnt, zu zweit oder gegen den Computer. Ein Trainer gibt Tipps mit Begründung, wertet jeden Zug aus und bringt deine eigenen Fehler als Aufgaben zurück.
desktop-privacy = Parlour geht nie ins Netz. Konten, Partien und Wertungen bleiben auf deinem Computer.
desktop-type-data = Parlour-Daten
desktop-type-games = Othello-Partien ({ $format })

## What a move is worth to its player, in a few characters

value-win = Gewinnt
value-draw = Remis
value-loss = Verliert
value-win-by = Gewinnt mit +{ $margin }
value-loss-by = Verliert mit −{ $margin }
value-win-in = Gewinnt in { $moves }
value-loss-in = Verliert in { $moves }
value-chances = { $percent }%
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Gewinnt bei bestem Spiel
reason-proven-draw = Hält bei bestem Spiel das Unentschieden
reason-proven-loss = Verliert bei bestem Spiel

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Bringt vier in eine Linie
reason-blocks-four = Blockt einen Vierer in Spalte { $column }
reason-allows-four = Lässt einen Vierer in Spalte { $column } zu
reason-threatens-four = Droht mit einem Vierer in Spalte { $column }
reason-makes-two-threats = Stellt zwei Drohungen zugleich auf
reason-only-safe-move = Lässt als einziger Zug keinen Vierer zu
reason-prevents-two-threats = Beugt einer Doppeldrohung vor
reason-prepares-four = Bereitet einen Vierer in Spalte { $column }, Reihe { $row } vor
reason-cuts-lines =
    { $count ->
        [one] Durchkreuzt { $count } begonnene Linie des Gegners
       *[other] Durchkreuzt { $count } begonnene Linien des Gegners
    }
reason-open-lines =
    { $count ->
        [one] Besetzt ein Feld auf { $count } offenen Linie
       *[other] Besetzt ein Feld auf { $count } offenen Linien
    }
reason-waiting-move = Ein Wartezug

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Holt die Bombe
        [double] Holt ein ×2
        [skip] Holt einen Aussetzer
        [remove] Holt eine Sperre
        [shuffle] Holt den Mixer
       *[plus] Holt ein +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Holt die Bombe und bringt +{ $points }
        [double] Holt ein ×2 und bringt +{ $points }
        [skip] Holt einen Aussetzer und bringt +{ $points }
        [remove] Holt eine Sperre und bringt +{ $points }
        [shuffle] Holt den Mixer und bringt +{ $points }
       *[plus] Holt ein +1 und bringt insgesamt +{ $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Verwehrt dem Gegner einen Zug lang die Bombe
        [double] Verwehrt dem Gegner einen Zug lang ein ×2
        [skip] Verwehrt dem Gegner einen Zug lang einen Aussetzer
        [remove] Verwehrt dem Gegner einen Zug lang eine Sperre
        [shuffle] Verwehrt dem Gegner einen Zug lang den Mixer
       *[plus] Verwehrt dem Gegner einen Zug lang ein +1
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Rückt an die Bombe heran
        [double] Rückt an ein ×2 heran
        [skip] Rückt an einen Aussetzer heran
        [remove] Rückt an eine Sperre heran
        [shuffle] Rückt an den Mixer heran
       *[plus] Rückt an ein +1 heran
    }
reason-seals-off =
    { $count ->
        [one] Riegelt { $count } Feld ab
       *[other] Riegelt { $count } Felder ab
    }
reason-denies-cells =
    Verwehrt dem Gegner { $count } { $count ->
        [one] Feld
       *[other] Felder
    } in { $colour ->
        [1] Rot
        [2] Gelb
        [3] Grün
        [4] Blau
        [5] Flieder
       *[6] Pflaume
    }
reason-snatches =
    { $count ->
        [one] Holt { $count } Feld, das ans Gebiet des Gegners grenzte
       *[other] Holt { $count } Felder, die ans Gebiet des Gegners grenzten
    }
reason-gains-ground =
    { $count ->
        [one] Liegt im Rennen um { $count } weiteres Feld vorn
       *[other] Liegt im Rennen um { $count } weitere Felder vorn
    }
reason-sets-up =
    { $count ->
        [one] Bereitet die Eroberung von { $count } Feld vor
       *[other] Bereitet die Eroberung von { $count } Feldern vor
    }
reason-keeps-level = Dürfte die Partie ausgeglichen halten
reason-heads-for-lead =
    { $points ->
        [one] Dürfte am Ende { $points } Punkt Vorsprung bringen
       *[other] Dürfte am Ende { $points } Punkte Vorsprung bringen
    }
reason-limits-loss =
    { $points ->
        [one] Dürfte den Rückstand auf { $points } Punkt begrenzen
       *[other] Dürfte den Rückstand auf { $points } Punkte begrenzen
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Beendet die Partie in Führung
reason-takes-corner = Holt die Ecke
reason-leaves-no-moves = Lässt { $side } kein Feld zum Setzen
reason-guards-corner = Hält { $side } von der Ecke fern
reason-alone-guards-corner = Hält als einziges Feld { $side } von den Ecken fern
reason-stable-disc = Setzt einen Stein, der nie mehr umgedreht werden kann
reason-stable-discs =
    { $count ->
        [one] Macht { $count } weiteren Stein für immer sicher
       *[other] Macht { $count } weitere Steine für immer sicher
    }
reason-threatens-corner = Droht, eine Ecke zu holen
reason-heads-for-corner = Steuert auf eine Ecke zu
reason-last-in-area = Besetzt das letzte leere Feld in seinem Bereich
reason-leaves-few-moves =
    { $count ->
        [one] Lässt { $side } nur { $count } Zug
       *[other] Lässt { $side } nur { $count } Züge
    }
reason-cuts-moves = Senkt die Zugauswahl für { $side } von { $before } auf { $after }
reason-leaves-fewest-moves = Lässt { $side } so wenige Züge wie möglich
reason-flips-inner = Dreht nur Steine um, die an kein leeres Feld grenzen
reason-gains-moves = Erhöht die Zugauswahl für { $side } von { $before } auf { $after }
reason-takes-their-cell = Besetzt ein Feld, bevor { $side } es kann
reason-keeps-moves =
    { $count ->
        [one] Behält { $count } Zug in Reserve
       *[other] Behält { $count } Züge in Reserve
    }
reason-flips =
    { $flips ->
        [one] Dreht { $flips } Stein um
       *[other] Dreht { $flips } Steine um
    }
reason-forced-pass = Kann nirgends setzen
reason-passes = Wartet ab und öffnet { $side } so nichts Neues

## Why a position was not solved

solve-out-of-time = Die Zeit war um, bevor die Stellung gelöst war.
solve-chance-in-play = Der Zufall spielt noch mit: Eine Bombe oder ein Mixer ist übrig.

## What the coach and the puzzles refuse

hint-out-of-turn = Tipps gibt es, wenn du am Zug bist.
hint-out-of-date = Die Stellung hat sich seit der Frage nach dem Tipp geändert.
puzzle-not-open = Diese Aufgabe ist nicht geöffnet.

## Why something cannot be done in a games evening

evening-no-help = Am Spieleabend wird ohne Hilfe gespielt.
evening-no-rematch = Der Spieleabend bestimmt, wer als Nächstes spielt.
evening-none = Es läuft kein Spieleabend.
evening-already-running = Es läuft schon ein Spieleabend. Spielt ihn erst zu Ende oder beendet ihn.
evening-player-count = An einem Abend spielen { $least } bis { $most } mit.
evening-needs-a-person = Mindestens ein Mensch muss mitspielen.
evening-name-twice = { $name } spielt schon mit. Gib jedem Gast einen eigenen Namen.
evening-moved-on = Der Abend ist inzwischen weitergegangen.
evening-too-late = Das Stechen hat begonnen, zum Einsteigen ist es zu spät.
evening-game-under-way = Spiel erst die laufende Partie zu Ende oder gib sie auf.
evening-stored = ein Teil eines Spieleabends

## Planning an evening

evening-heading = Spieleabend
evening-resume = Abend fortsetzen
evening-who = Wer spielt mit?
evening-people = Menschen
evening-computers = Computer
evening-guest-name = Name des Gasts
evening-add-guest = Gast dazu
evening-game = Spiel
evening-mix = Mix
evening-best-of = Best of
evening-format = Modus
evening-format-league = Alle gegen alle
evening-format-knockout = K.-o.-System
evening-rules-league = Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Bei Gleichstand an der Spitze gibt es ein Stechen. Sonst zählt der direkte Vergleich und danach, wer die stärkeren Gegner besiegt hat.
evening-rules-match = Das Duell endet, sobald jemand nicht mehr einzuholen ist. Bei Gleichstand gibt es ein Stechen.
evening-rules-knockout = Wer verliert, ist raus. Ein Unentschieden wird mit getauschten Seiten wiederholt. Endet auch die dritte Partie unentschieden, kommt weiter, wer darin nicht angefangen hat.
evening-length =
    { $games ->
        [one] { $games } Partie, etwa { $minutes } Minuten
       *[other] { $games } Partien, etwa { $minutes } Minuten
    }
evening-length-in-hours = { $games } Partien, etwa { $hours } Stunden
evening-start = Abend starten

## Between games

evening-next-up = Als Nächstes
evening-under-way = Läuft
evening-stage-league = Partie { $number } · { $game }
evening-stage-match = Partie { $number }, Best of { $bestOf } · { $game }
evening-stage-knockout = K.-o.-Runde · { $game }
evening-stage-final = Finale · { $game }
evening-stage-play-off = Stechen · { $game }
evening-versus = vs.
evening-seat-0 = Fängt an
evening-seat-1 = Zieht danach
evening-decider = Endet auch diese Partie unentschieden, kommt { $name } weiter.
evening-play = Partie starten
evening-play-key = oder drücke { $key }
evening-sit-out = Diesmal aussetzen
evening-sit-out-named = { $name } spielt diese Partie später
evening-computers-playing = Die Computer spielen noch zu Ende…
evening-left = Noch { $length }
evening-onward = Weiter
evening-onward-tip = Zurück zum Abend ({ $key })

## The evening’s table

evening-table = Die Tabelle des Abends
evening-points = Punkte
evening-has-left = gegangen
evening-is-out = raus
evening-games = Gespielte Partien
evening-beat = { $first } besiegt { $second }
evening-drew = { $first } und { $second }: unentschieden

## Coming and going

evening-join = Jemanden dazuholen
evening-return = { $name } ist zurück
evening-leave = { $name } geht ins Bett
evening-leave-question = Hört { $name } auf?
evening-leave-cost-league = Die Ergebnisse bleiben stehen, und offene Partien gehen an die Gegner. Ist nur noch eine Person oder ein Computer übrig, endet der Abend.
evening-leave-cost-match = Damit endet das Duell, und wer führt, gewinnt. Bei Gleichstand gewinnt, wer bleibt.
evening-leave-cost-knockout = Die anderen spielen die K.-o.-Runde weiter. Wer allein übrig bleibt, ist Champion.
evening-leave-confirm = Gute Nacht
evening-end = Abend beenden
evening-end-question = Den Abend jetzt beenden?
evening-end-cost = Die Tabelle bleibt, wie sie ist. Damit ist { $name } Champion.
evening-end-unplayed = Noch ist keine Partie beendet, deshalb wird der Abend nicht gespeichert.

## Champions

evening-champion = Champion
evening-champion-of = { $date } · { $count } Spieler
evening-another = Neuer Abend
evening-past = Frühere Abende
evening-won-by = Sieg für { $name }
evening-trophies =
    { $count ->
        [one] { $count } Abend gewonnen
       *[other] { $count } Abende gewonnen
    }

## What went wrong, by its cause

fault-damage = Parlour hat einen Schaden in seiner Datenbank gefunden.
fault-full = Der Datenträger ist voll, Parlour konnte nicht speichern. Schaff etwas Platz und versuch es noch einmal.
fault-read-only = Parlour konnte eine Datei nicht verwenden, weil ihr Datenträger oder Ordner schreibgeschützt ist oder dir nicht gehört.
fault-busy = Ein anderes Programm belegt eine Datei, die Parlour braucht. Schließ es und versuch es noch einmal.
fault-disk = Parlour konnte den Datenträger nicht lesen oder beschreiben. Vielleicht ist er voll oder defekt. Prüfe ihn und versuch es noch einmal.
fault-unknown = In Parlour ist etwas schiefgegangen. Näheres steht im Fehlerprotokoll im Menü „Hilfe“.
no-such-call = Diesen Aufruf gibt es nicht.
foreign-caller = Aufrufe dürfen nur von Parlours eigener Seite kommen.

## The system's dialogs about faults

cannot-start = Parlour kann nicht starten
data-folder-is = Parlour speichert seine Daten in { $folder }.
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
repair-from-backup = Die Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") } hat sie ersetzt. Was seitdem gespielt wurde, fehlt.
repair-afresh = Es gab keine intakte Sicherung, deshalb fängt Parlour von vorn an. Wenn du einen Export hast, kannst du ihn jetzt wiederherstellen.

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

## Filler: pieces and boards

filler-colour-red = Rot
filler-colour-yellow = Gelb
filler-colour-green = Grün
filler-colour-blue = Blau
filler-colour-lilac = Flieder
filler-colour-plum = Pflaume
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bombe
filler-power-up-shuffle = Mixer
filler-power-up-remove = Sperre
filler-power-up-skip = Aussetzer
filler-name-advanced = Advanced Filler
filler-name-classic = Klassik-Filler
filler-name-custom = Filler nach Maß
filler-variant-advanced = Advanced
filler-variant-classic = Klassik

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name }: { $colour } gewählt, nichts erobert.
        [one] { $name }: { $colour } gewählt, { $count } Feld erobert.
       *[other] { $name }: { $colour } gewählt, { $count } Felder erobert.
    }
filler-fired-plus =
    { $count ->
        [one] +1: { $count } Zusatzpunkt.
       *[other] +1: { $count } Zusatzpunkte.
    }
filler-fired-double = ×2: Der Zug bringt +{ $points }.
filler-fired-bomb =
    { $count ->
        [one] Bombe: { $name } verliert { $count } Feld.
       *[other] Bombe: { $name } verliert { $count } Felder.
    }
filler-fired-shuffle = Mixer: Alle freien Felder werden neu gefärbt.
filler-fired-remove = Sperre: { $name } hat im nächsten Zug zwei Farben weniger.
filler-fired-skip = Aussetzer: { $name } zieht noch einmal.
filler-fired-too-late = { $powerUp }: zu spät, um noch zu wirken.
filler-swept =
    { $count ->
        [one] { $name } sammelt { $count } umschlossenes Feld ein.
       *[other] { $name } sammelt { $count } umschlossene Felder ein.
    }
filler-ended-idle = { $count } Züge in Folge haben nichts erobert, damit endet die Partie.
filler-ending-idle =
    { $count ->
        [one] Noch { $count } Zug ohne Eroberung, dann endet die Partie.
       *[other] Noch { $count } Züge ohne Eroberung, dann endet die Partie.
    }

## Filler: refused moves

not-a-colour = „{ $text }“ ist keine Farbe; nimm 1 bis 6.
own-colour = { $colour } ist schon deine Farbe.
opponents-colour = { $colour } ist die Farbe deines Gegners.
removed-colour = { $colour } ist in diesem Zug gesperrt.

## Filler: a board while it is entered by hand

draft-clash = Benachbarte Felder dürfen nicht dieselbe Farbe haben.
draft-clash-at-start = Benachbarte Felder dürfen nicht dieselbe Farbe haben. Gehören sie zu einem Gebiet, schalte „Schon begonnen“ ein.
draft-power-up-on-blob = Ein Extra darf nicht auf einer Basis oder in ihrem Gebiet liegen.
draft-blanks =
    { $count ->
        [one] { $count } markiertes Feld braucht noch eine Farbe.
       *[other] { $count } markierte Felder brauchen noch eine Farbe.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = preset muss "advanced" oder "classic" sein.
not-a-filler-board = Ein Brett hat 1 bis { $most } Reihen mit je 1 bis { $most } Farben von 1 bis 6.
the-number-of-columns = Die Zahl der Spalten
the-number-of-rows = Die Zahl der Reihen
uneven-rows = Die Reihen des Bretts sind verschieden lang.
homes-clash = Die beiden Gebiete berühren sich und brauchen deshalb verschiedene Farben.
cells-clash = Das Feld in Reihe { $row }, Spalte { $column } (ab 0) hat die Farbe eines Nachbarfelds.
power-up-off-board = Das Extra in Reihe { $row }, Spalte { $column } (ab 0) liegt außerhalb des Bretts.
power-up-on-blob = Das Extra in Reihe { $row }, Spalte { $column } (ab 0) liegt auf einer Basis oder in ihrem Gebiet.
two-power-ups = In Reihe { $row }, Spalte { $column } (ab 0) liegen zwei Extras.
several-boards-given = Gib nur eines davon an: preset; columns, rows und withPowerUps; board.
unknown-fair-list = "fair" muss 2 für eine faire Verteilung sein, true für eine aus der ersten Liste, oder false.
fair-needs-preset = Eine faire Verteilung gibt es nur auf den Brettern Advanced und Klassik.
fields-need-board = powerUps, dealtAs und underway gehen nur zusammen mit einem Brett.
custom-needs-both-sides = Ein Brett nach Maß braucht Spalten und Reihen.

## Filler: in the terminal

filler-move-help = Gib eine Farbe ein, als Nummer oder mit ihrem englischen Namen.
filler-legend-mark = { $mark } ist { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (Standard) oder classic
filler-option-seed = die Verteilung, von 0 bis 4294967295

## The window's title

title-turn = { $game } – { $name } ist am Zug
title-paused = { $game } – Pause
title-winner = Partie beendet! Sieg für { $name }
title-draw = Partie beendet! Unentschieden
title-side =
    { $side ->
        [reversi-0] SCHWARZ
        [reversi-1] WEISS
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Spielen
rail-puzzles = Aufgaben
rail-games = Partien
rail-leaders = Rangliste
rail-learn = Lernen
rail-settings = Optionen
rail-profile = Profil

## Parts that many screens have

notice-dismiss = Schließen
more-actions = Mehr
game-tabs-label = Spiel
move-list-label = Züge
move-list-round = Runde
move-list-skipped = Ausgesetzt
move-list-empty = Hier stehen gleich die Züge.
sample-seat-own = Du
sample-seat-other = Gegner
showcase-picture = Eine Partie { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Katze
avatar-dog = Hund
avatar-rabbit = Hase
avatar-bird = Vogel
avatar-fish = Fisch
avatar-turtle = Schildkröte
avatar-squirrel = Eichhörnchen
avatar-snail = Schnecke
avatar-rocket = Rakete
avatar-crown = Krone
avatar-flower = Blume
avatar-ghost = Gespenst
tint-label = Farbe
tint-teal = Petrol
tint-yellow = Gelb
tint-pink = Rosa
tint-orange = Orange
tint-sky = Himmelblau
tint-peach = Pfirsich
tint-lime = Limette
tint-mint = Minze
tint-navy = Marineblau
tint-red = Rot
tint-green = Grün
tint-violet = Violett

## The daily board, wherever it is offered

daily-rule = Dieselbe Verteilung für alle, gegen { $level }. Dein erster Versuch zählt.
daily-try-running = Dein Versuch wartet auf dich.
daily-try-unranked = Dein Versuch war ungewertet und steht deshalb nicht in der Rangliste.
daily-try-given-up = Du hast deinen Versuch aufgegeben, er steht deshalb nicht in der Rangliste.
daily-action-play = Tagesbrett spielen
daily-action-resume = Versuch fortsetzen
daily-action-practise = Üben

## Questions about a running game

unranking-by-undo = Mit einer Rücknahme wird die Partie ungewertet
unranking-by-hint = Mit einem Tipp wird die Partie ungewertet
unranking-by-analysis = Mit einer Analyse wird die Partie ungewertet
unranking-by-copy = Durch Kopieren wird die Partie ungewertet
unranking-cost = Du kannst weiterspielen, aber das Ergebnis zählt weder für eine Rangliste noch für deine Wertung.
unranking-accept = Ungewertet weiter
forfeit-by-undo = Mit einer Rücknahme ist die Partie verloren
forfeit-by-hint = Mit einem Tipp ist die Partie verloren
forfeit-by-analysis = Mit einer Analyse ist die Partie verloren
forfeit-by-copy = Durch Kopieren ist die Partie verloren
forfeit-cost = Die gewertete Partie endet jetzt als Niederlage für { $name }. Du kannst von hier aus zur Übung weiterspielen.
forfeit-accept = Verlieren und üben
take-back-question = Wollt ihr beide den Zug zurücknehmen?
take-back-cost = Ihr könnt weiterspielen, aber die Partie zählt dann für niemanden.
take-back-accept = Wir sind uns einig
resign-early-cost = Sie hat kaum begonnen und ändert deshalb keine Wertung.
resign-question = Diese Partie aufgeben?
resign-cost = Sie zählt als Niederlage für { $name }.
resign-daily-cost = Sie zählt als Niederlage für { $name }. Nur eine zu Ende gespielte Partie, auch eine verlorene, kommt in die Tagesrangliste und hält deine Serie.
resign-confirm = Aufgeben

## Starting a game

admit-heading = { $name }, nimm Platz
admit-confirm = Platz nehmen
give-up-question = Deine offene Partie aufgeben?
give-up-as-loss =
    { $count ->
        [one] Deine Partie { $game } läuft seit { $count } Zug. Sie ist gewertet, Aufgeben zählt also als Niederlage.
       *[other] Deine Partie { $game } läuft seit { $count } Zügen. Sie ist gewertet, Aufgeben zählt also als Niederlage.
    }
give-up-unkept =
    { $count ->
        [one] Deine Partie { $game } läuft seit { $count } Zug. Sie wird nicht gespeichert.
       *[other] Deine Partie { $game } läuft seit { $count } Zügen. Sie wird nicht gespeichert.
    }
give-up-daily-try = Dein Versuch am Tagesbrett ({ $day }) ist noch offen. Gibst du ihn auf, zählt der Tag nicht für deine Serie.
give-up-daily-try-as-loss = Dein Versuch am Tagesbrett ({ $day }) ist noch offen. Gibst du ihn auf, ist das eine Niederlage, und der Tag zählt nicht für deine Serie.
give-up-confirm = Aufgeben

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Partie kopieren
sharing-copy-deal = Verteilung kopieren
sharing-copied-game = Partie als Code kopiert
sharing-copied-deal = Verteilung als Code kopiert
sharing-not-opened = Keine Partie geöffnet. { $why }
sharing-one-file-only = Leg immer nur eine Datei ab.

## A game with its variations and comments

tree-too-large = Eine Partie fasst samt Varianten höchstens { $most } Züge.
comment-too-long = Ein Kommentar hat höchstens { $most } Zeichen.
comments-too-long = Die Kommentare einer Partie haben zusammen höchstens { $most } Zeichen.

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = Partie { NUMBER($number, useGrouping: 0) }: { $problem }
too-many-games = Das sind zu viele Partien: Die Grenze liegt bei { $most }.
link-without-moves = Der Link enthält keine Züge. Parlour geht nie online, kopiere die Züge also von der Seite.
number-not-moves = „{ $text }“ sieht aus wie eine Zahl und enthält keine Züge. Wenn es Spalten sind, gib nur sie an.
board-picture = Darin ist ein Brett gezeichnet, das sich nicht lesen lässt. Gib nur die Züge an, oder das Brett in einer Zeile.
board-after-moves = Da stehen Züge über einem Brett. Gib das Brett zuerst an, oder nur eines von beiden.
board-string-length = Das Brett hat die falsche Zahl an Feldern. Es braucht 36, 64 oder 100 und danach die Seite am Zug.
board-string-needs-side = Beim Brett fehlt, wer am Zug ist. Hänge X für Schwarz oder O für Weiß an.
board-string-among-words = Vor dem Brett steht noch etwas. Setze das Brett an den Anfang der Zeile.
other-rules = Die Partie folgt anderen Regeln („{ $text }“), die Parlour nicht kennt.
pgn-other-game = Diese PGN gehört zu „{ $text }“, und das gibt es in Parlour nicht.
pgn-unbalanced = Eine Variante wird nicht oder doppelt geschlossen.
sgf-other-game = Diese SGF-Datei gehört zu einem anderen Spiel als Othello.
sgf-damaged = Die SGF-Aufzeichnung bricht hier ab oder ist beschädigt.
sgf-setup-among-moves = Diese SGF-Datei setzt oder entfernt mitten in der Partie Steine. Das lässt sich nicht spielen.
wthor-not-games = Diese WTHOR-Datei enthält keine 8×8-Partien. Öffne eine .wtb-Datei: Die Namen werden aus ihrem Ordner gelesen.
wthor-damaged =
    { $count ->
        [one] Diese WTHOR-Datei ist unvollständig oder beschädigt: Sie sollte { $count } Partie enthalten.
       *[other] Diese WTHOR-Datei ist unvollständig oder beschädigt: Sie sollte { $count } Partien enthalten.
    }
disc-lands-elsewhere = Ein Stein in dieser Spalte landet auf { $cell }.

## A file of many games

file-reading =
    { $total ->
        [one] { $total } Partie wird gelesen…
       *[other] { $total } Partien werden gelesen…
    }
file-pasted = Eingefügte Partien
file-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
file-unreadable-count = { $count } nicht lesbar
file-search = Partien durchsuchen
file-search-hint = Name, Turnier, Jahr oder erste Züge
file-no-match = Keine Partie in dieser Datei passt zur Suche.
file-list = Partien in der Datei
file-previous = Zurück
file-next = Weiter
file-player = Spieler { $number }
file-pairing = { $first } gegen { $second }
no-file-open = Die Datei ist nicht mehr geöffnet. Öffne sie noch einmal.

## Copying and saving

export-moves = Züge kopieren
export-board = Stellung kopieren
export-picture = Bild kopieren
export-save = Als PGN speichern…
export-save-all = Alle deine Partien als PGN speichern
export-copied-moves = Züge kopiert
export-copied-board = Stellung als Textzeile kopiert
export-copied-picture = Bild des Bretts kopiert
export-saved = „{ $file }“ gespeichert
no-board-string = Dieses Brett gibt es nicht als Textzeile. Kopiere stattdessen die Partie.
no-games-to-save = Du hast noch keine beendeten Partien zum Speichern.

## A screenshot of Filler on a phone

picture-unreadable = Das Bild lässt sich nicht lesen. Nimm eine PNG-, JPEG- oder WebP-Datei.
picture-has-no-board = Das Bild zeigt kein Filler-Brett. Alle 8 × 7 Felder des Handyspiels müssen zu sehen sein.
filler-editor-confirm-title = Ist das dein Brett?
filler-editor-confirm-help = Vergleiche es mit dem Bild. Du bist Spieler 1, unten links.
filler-editor-doubts =
    { $count ->
        [one] Ein Feld war schwer zu erkennen. Vergleiche es mit dem Bild.
       *[other] { $count } Felder waren schwer zu erkennen. Vergleiche sie mit dem Bild.
    }
filler-editor-picture = Das Brett in deinem Bild
filler-editor-cell-doubtful = unsicher

## A game in progress

match-moves-first = { $name } fängt an.
match-hint-coming = Der beste Zug wird gesucht…
match-hint-move = Tipp: { $move }.
match-hint = { $hint } { $reason }.
match-paused = Pause
match-paused-detail = Die Uhr steht, deshalb ist das Brett verdeckt.
match-resume-game = Partie fortsetzen
match-thinking-time = Bedenkzeit
match-score = Punkte
match-open-cells =
    { $count ->
        [one] { $count } Feld frei
       *[other] { $count } Felder frei
    }
match-seat-winner = Gewonnen
match-seat-thinking = Überlegt…
match-seat-your-turn = Du bist dran
match-seat-computer = Computer

## Its buttons and its menu

match-undo = Zurück
match-redo = Vor
match-ask-hint = Tipp
match-resume = Weiter
match-pause = Pause
match-undo-and-play-on = Zug zurück und weiterspielen
match-resign = Aufgeben
match-analyse = Analysieren
match-new-game = Neue Partie
match-how-to-play = Spielanleitung
match-shortcuts = Tastenkürzel

## What it counts for

match-ranked-best = Gewertet · dein Rekord: { $best }
match-new-best = Neuer Rekord: { $best }, Platz { $rank }
match-ranked-best-of = Gewertet · Rekord von { $name }: { $best }
match-new-best-of = Neuer Rekord für { $name }: { $best }, Platz { $rank }
match-ranked-to-beat = Gewertet · Rekord: { $best } ({ $name })
match-ranked = Gewertet
match-ranked-daily = Gewertet · dein einziger Versuch

## Its result

result-winner = { $name } gewinnt
result-level = Gleichstand mit je { $score }
result-resigned = { $name } hat aufgegeben
result-scores = Mit { $winner } zu { $loser }
result-draw = Unentschieden
result-you-win = Du gewinnst!
result-deadlock = Keine Seite kam durch
result-on-the-board = Auf dem Brett gewonnen
result-figures = Zeit { $time } · Züge { $moves }
result-rating-of = Wertung von { $name }
result-daily-rank = Platz { $rank } der Tagesrangliste
result-placing = Einstufung: Partie { $number } von { $total }
result-not-rated = Nur eure ersten drei Partien gegeneinander am Tag ändern eure Wertung.
result-rating = Wertung
result-play-again-tip = Noch mal spielen ({ $key })
result-play-again = Noch mal
result-review = Auswerten
result-leaderboard = Rangliste

## The list of finished games

games-heading = Partien
games-paste = Partie einfügen
games-open-file = Datei öffnen
games-list = Beendete Partien
games-pages = Seiten
games-newer = Neuere
games-older = Ältere
games-page-range = { $from }–{ $to } von { $total }

## Its filters

games-filters = Partien filtern
games-filter-game = Spiel
games-filter-any-game = Alle
games-filter-result = Ergebnis
games-filter-any-result = Alle Ergebnisse
games-filter-opponent = Gegner
games-filter-any-opponent = Alle Gegner
games-filter-person = Ein Mensch

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Gewonnen
games-outcome-lost = Verloren
games-outcome-drawn = Remis
games-outcome-watched = Zugesehen

## One game in the list

games-row-against = { $game } gegen { $opponent }
games-row-between = { $game }, { $first } gegen { $second }
games-row-ranked = Gewertet
games-row-unranked = Ungewertet
games-row-accuracy = Präzision

## An empty list

games-no-match-heading = Keine Treffer
games-no-match-text = Keine deiner beendeten Partien passt zu all diesen Filtern.
games-show-all = Alle Partien zeigen
games-none-heading = Noch keine Partien
games-none-text = Jede beendete Partie landet hier, zum Nachspielen und Auswerten. Du kannst auch eine einfügen oder eine Datei ins Fenster ziehen.
games-play = Partie spielen

## Kept games: those that the user brought in or studied, and chose to keep

games-shelf = Welche Partien
games-shelf-played = Gespielt
games-shelf-kept = Gemerkt
kept-list = Gemerkte Partien
kept-list-not-yet = Noch nicht gemerkt
kept-not-yet = Diese hast du dir noch nicht gemerkt. Sie verschwinden, wenn Parlour schließt.
kept-none-heading = Noch nichts gemerkt
kept-none-text = Öffne eine Partie oder probiere Züge auf dem Analysebrett aus, und wähle „Merken“. Dann steht sie hier, mit Varianten und Kommentaren.
kept-delete = Löschen
kept-delete-question = Diese gemerkte Partie löschen?
kept-delete-cost = Varianten, Kommentare und Auswertung werden mitgelöscht.
not-your-kept-game = Das ist keine deiner gemerkten Partien.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.
## Filler: rules

filler-rule-grow = Vergrößere dein Gebiet
filler-rule-grow-text = Beide beginnen auf einem Eckfeld. Bist du am Zug, wähle eine Farbe, nur nicht deine oder die deines Gegners. Dein Gebiet nimmt sie an und erobert alle angrenzenden Felder dieser Farbe, für je einen Punkt.
filler-rule-grow-picture = Das rote Gebiet grenzt an zwei blaue Felder, die zum Erobern markiert sind.
filler-rule-end = Das Ende
filler-rule-end-text = Die Partie endet, wenn kein Extra mehr übrig und kein Feld mehr für beide erreichbar ist, oder nach sechs Zügen in Folge ohne Eroberung. Felder, die nur du erreichst, fallen dann an dich. Wer mehr Punkte hat, gewinnt.
filler-rule-end-picture = Flieder würde drei Felder erobern und die letzten fünf einmauern.
filler-rule-power-ups = Extras
filler-rule-power-ups-text = Ein Extra wirkt einmal, wenn sein Feld erobert wird. Holt ein Zug mehrere, wirken sie in der Reihenfolge unten. In Klassik-Filler gibt es keine.
filler-rule-power-ups-picture = Ein neues Brett, auf dem jedes der sechs Extras einmal liegt.
filler-rule-plus = +1
filler-rule-plus-text = Ein Punkt mehr. Hier erobert Blau zwei Felder und bringt 3 Punkte.
filler-rule-plus-picture = Zwei blaue Felder sind zum Erobern markiert, auf einem liegt ein +1.
filler-rule-double = ×2
filler-rule-double-text = Verdoppelt alle Punkte des Zugs, auch ein +1. Hier erobert Blau zwei Felder und bringt 4 Punkte.
filler-rule-double-picture = Zwei blaue Felder sind zum Erobern markiert, auf einem liegt ein ×2.
filler-rule-bomb = Bombe
filler-rule-bomb-text = Dein Gegner verliert seine fünf neuesten Felder und für jedes einen Punkt. Sie werden neu gefärbt. Eine Basis geht nie verloren.
filler-rule-bomb-picture = Gleich wird eine Bombe erobert. Fünf Felder des anderen Gebiets sind als verloren markiert.
filler-rule-shuffle = Mixer
filler-rule-shuffle-text = Alle freien Felder werden neu gefärbt. Extras bleiben, wo sie sind. Niemand sieht die neuen Farben vorher, auch der Computer nicht.
filler-rule-shuffle-picture = Zwei blaue Felder sind zum Erobern markiert, auf einem liegt ein Mixer.
filler-rule-remove = Sperre
filler-rule-remove-text = Im nächsten Zug fehlen deinem Gegner zwei seiner vier Farben: die, die am meisten erobern. Eine, die etwas erobert, bleibt ihm immer, sofern er eine hat.
filler-rule-remove-picture = Nach einer Sperre sind die Knöpfe für Grün und Pflaume durchgestrichen.
filler-rule-skip = Aussetzer
filler-rule-skip-text = Du ziehst sofort noch einmal. Hier erobert Blau den Aussetzer, und Grün folgt, bevor dein Gegner antworten kann.
filler-rule-skip-picture = Zwei blaue Felder tragen die Zahl 1, das grüne Feld dahinter die Zahl 2.

## Filler: tips

filler-tip-middle = Auf zur Mitte
filler-tip-middle-text = Die Felder hinter dir laufen nicht weg; die in der Mitte bekommt, wer zuerst da ist. Pflaume erobert hier zwei Felder, beide am Rand. Blau erobert eines und führt ins Zentrum.
filler-tip-middle-picture = Ein blaues Feld nahe der Mitte ist zum Erobern markiert.
filler-tip-deny = Nimm dem Gegner die Farbe
filler-tip-deny-text = Dein Gegner darf deine Farbe nicht wählen. Grün bringt dir hier nur ein Feld, verwehrt ihm aber einen Zug lang drei.
filler-tip-deny-picture = Ein grünes Feld ist zum Erobern markiert. Drei weitere grenzen an das andere Gebiet.
filler-tip-walls = Bau Mauern, lass das Innere liegen
filler-tip-walls-text = Eingemauerte Felder gehören am Ende dir, ohne dass sie einen Zug kosten. Die sechs oben links sind sicher, also kämpfe um die offene Seite.
filler-tip-walls-picture = Das rote Gebiet reicht bis zum oberen Rand und umschließt sechs Felder.
filler-tip-ripen = Lass das ×2 reifen
filler-tip-ripen-text = Grün würde das ×2 jetzt auslösen, für 2 Punkte. Nimm erst Blau, dann bringt Grün 10, solange dein Gegner es nicht selbst wählt.
filler-tip-ripen-picture = Drei blaue Felder sind zum Erobern markiert. Um sie herum liegen fünf grüne, eines mit einem ×2.

## Filler: lesson

filler-lesson-choose = Wähle eine Farbe
filler-lesson-choose-task = Du beginnst in der Ecke unten links. Wähle Gelb mit dem Knopf unter dem Brett, oder drücke 2.
filler-lesson-choose-hint = Wähle diesmal Gelb: den Knopf mit dem Dreieck.
filler-lesson-choose-outcome = Dein Gebiet ist gelb geworden und hat das gelbe Feld daneben erobert. Jedes Feld ist ein Punkt.
filler-lesson-capture = Erobere mehr
filler-lesson-capture-task = Deine Farbe und die deines Gegners darfst du nicht wählen. Finde unter den anderen vier die, die am meisten erobert.
filler-lesson-capture-hint = Jeder Knopf zeigt, was er bringt. Such nach +2.
filler-lesson-capture-outcome = Zwei Felder auf einmal. Je länger deine Grenze wird, desto mehr kann ein Zug holen.
filler-lesson-plus = Hol das +1
filler-lesson-plus-task = Ein Extra wirkt, wenn du sein Feld eroberst. Erobere das +1.
filler-lesson-plus-hint = Das +1 liegt auf einem gelben Feld.
filler-lesson-plus-outcome = Zwei Felder und ein Zusatzpunkt ergeben 3.
filler-lesson-double = Hol das ×2
filler-lesson-double-task = Das ×2 verdoppelt alle Punkte eines Zugs. Erobere es.
filler-lesson-double-hint = Das ×2 liegt auf einem roten Feld.
filler-lesson-double-outcome = Vier Felder, verdoppelt: 8 Punkte in einem Zug.
filler-lesson-skip = Hol den Aussetzer
filler-lesson-skip-task = Der Pfeil ist ein Aussetzer: Dein Gegner setzt einmal aus. Erobere den Pfeil.
filler-lesson-skip-hint = Der Aussetzer liegt auf einem fliederfarbenen Feld.
filler-lesson-skip-outcome = Du bist noch einmal dran.
filler-lesson-remove = Hol die Sperre
filler-lesson-remove-task = Nutze deinen Zusatzzug für die Sperre, den durchgestrichenen Kreis.
filler-lesson-remove-hint = Die Sperre liegt auf einem blauen Feld.
filler-lesson-remove-outcome = Sieh dir die Knöpfe an: Deinem Gegner fehlen einen Zug lang zwei seiner vier Farben.
filler-lesson-bomb = Zünde die Bombe
filler-lesson-bomb-task = Zeig auf die Farbe der Bombe, um zu sehen, was sie sprengen würde. Dann erobere sie.
filler-lesson-bomb-hint = Die Bombe liegt auf einem roten Feld.
filler-lesson-bomb-outcome = Dein Gegner hat seine fünf neuesten Felder und fünf Punkte verloren. Jetzt sind sie wieder für beide zu haben.
filler-lesson-shuffle = Hol den Mixer
filler-lesson-shuffle-task = Ein Extra ist übrig: die gekreuzten Pfeile. Erobere es.
filler-lesson-shuffle-hint = Der Mixer liegt auf einem pflaumenfarbenen Feld.
filler-lesson-shuffle-outcome = Alle freien Felder wurden neu gefärbt, alte Pläne sind also nichts mehr wert.
filler-lesson-close = Mach das Brett dicht
filler-lesson-close-task = Diese Partie ist fast vorbei. Erobere die Felder, die dein Gegner noch holen könnte.
filler-lesson-close-hint = Nur fliederfarbene Felder grenzen noch an das Gebiet deines Gegners.
filler-lesson-close-outcome = Die fünf eingemauerten Felder sind an dich gefallen, und du hast 14 zu 10 gewonnen.

## Reversi: rules

reversi-rule-flip = Einschließen und umdrehen
reversi-rule-flip-text = Schwarz fängt an. Setze einen Stein so, dass zwischen ihm und einem anderen deiner Steine eine gerade Kette gegnerischer Steine liegt. Sie wird auf deine Farbe gedreht. Jeder Zug muss etwas umdrehen.
reversi-rule-flip-picture = Der Anfang einer Hex-Partie. Ein schwarzer Stein schließt gleich einen weißen ein.
reversi-rule-lines = Jede Linie zählt
reversi-rule-lines-text = Ein Stein dreht jede Kette um, die er einschließt: auf dem Hex-Brett in sechs Richtungen, auf dem quadratischen in acht.
reversi-rule-lines-picture = Ein schwarzer Stein dreht gleich drei weiße um, in drei Richtungen.
reversi-rule-passing = Passen
reversi-rule-passing-text = Kannst du nirgends setzen, wie hier Weiß, passt du: Das macht die App für dich. Auf dem Hex-Brett darfst du auch freiwillig passen. Vor der Partie lässt sich das für beide Bretter ändern.
reversi-rule-passing-picture = Weiße Steine umringen drei schwarze, Weiß kann also nichts einschließen.
reversi-rule-end = Das Ende
reversi-rule-end-text = Die Partie endet, wenn keine Seite setzen kann oder viermal in Folge gepasst wurde. Wer mehr Steine hat, gewinnt.
reversi-rule-end-picture = Ein volles Brett mit 22 schwarzen und 14 weißen Steinen.
reversi-rule-recesses = Felder, die nie spielbar sind
reversi-rule-recesses-text = Zum Umdrehen brauchst du einen Stein, der in gerader Linie zwei Schritte entfernt liegt. Doch jedes Feld zwei Schritte neben einer Mulde ist selbst eine Mulde, und in keiner liegt anfangs ein Stein. Also bleiben alle leer, und ein Hex-Brett wird nie voll.
reversi-rule-recesses-picture = Die Mitte des Hex-Bretts ist eine Mulde, ebenso alle sechs Felder zwei Schritte daneben.
reversi-rule-names = Die Namen der Felder
reversi-rule-names-text = Auf dem quadratischen Brett beginnen die Felder oben links mit a1. Ein Hex-Feld heißt (q, r, s): Die Mitte ist (0, 0, 0), q wächst nach rechts, r nach unten, und alle drei ergeben zusammen 0.
reversi-rule-names-picture = Der Anfang einer Partie auf dem quadratischen Brett. Die Felder a1, e2 und f6 sind beschriftet.

## Reversi: lesson

reversi-lesson-trap = Schließ einen Stein ein
reversi-lesson-trap-task = Du bist Schwarz. Wähle ein Feld, das zusammen mit einem deiner Steine einen weißen einschließt, und drücke „Setzen“.
reversi-lesson-trap-hint = Passen ist hier erlaubt, aber setze diesmal einen Stein.
reversi-lesson-trap-outcome = Der eingeschlossene Stein ist jetzt schwarz. Jeder Zug muss mindestens einen umdrehen.
reversi-lesson-lines = Dreh drei Linien um
reversi-lesson-lines-task = Ein Stein dreht jede Linie um, die er schließt. Finde das Feld, das drei Steine umdreht.
reversi-lesson-lines-hint = Such die Lücke zwischen zwei weißen Steinen in derselben Reihe.
reversi-lesson-lines-outcome = Drei Linien auf einmal. In den Mulden liegt nie ein Stein, deshalb läuft keine Linie durch sie.
reversi-lesson-corner = Hol dir eine Ecke
reversi-lesson-corner-task = Auf dem quadratischen Brett gelten dieselben Regeln. Ein Feld ist hier viel mehr wert als die anderen: Hol es dir.
reversi-lesson-corner-hint = Folge der langen Diagonale nach oben links.
reversi-lesson-corner-outcome = Eine Ecke lässt sich nicht einschließen, der Stein gehört also für immer dir.
reversi-lesson-last = Behalte das letzte Wort
reversi-lesson-last-task = Du liegst 15 zu 20 zurück, und ein Feld ist noch frei. Setze dort.
reversi-lesson-last-hint = Das leere Feld ist unten rechts.
reversi-lesson-last-outcome = Du hast 22 zu 14 gewonnen. Nur der Stand ganz am Ende zählt.

## Reversi: tips

reversi-tip-corners = Ecken sind für immer
reversi-tip-corners-text = Eine Ecke wird nie umgedreht, und sie schützt die Steine, die du daneben aufreihst. Hol dir eine, wenn du kannst.
reversi-tip-corners-picture = Schwarz holt gleich die Ecke a1.
reversi-tip-empty-corners = Halte Abstand zu leeren Ecken
reversi-tip-empty-corners-text = Ein Stein neben einer leeren Ecke ist eine Brücke dorthin. Schwarz hat gerade b2 gespielt, und Weiß holt darüber die Ecke.
reversi-tip-empty-corners-picture = Schwarz hat einen Stein auf b2, und Weiß holt gleich a1.
reversi-tip-mobility = Zähle Züge, nicht Steine
reversi-tip-mobility-text = Am Anfang sind wenige Steine innen besser als viele außen. Weiß führt hier 11 zu 3, hat aber nur einen Zug. Wer keine guten Züge mehr hat, muss schlechte spielen.
reversi-tip-mobility-picture = Elf weiße Steine umringen drei schwarze fast ganz. Der einzige Zug für Weiß ist b5.
reversi-tip-recesses = Nutze die Mulden
reversi-tip-recesses-text = Durch eine Mulde läuft keine Linie. Ein Stein im Inneren des Hex-Bretts liegt zwischen zwei Mulden und ist so nur auf zwei seiner drei Linien angreifbar. Behalte diese zwei im Blick.
reversi-tip-recesses-picture = Zwei Linien kreuzen sich an einem schwarzen Stein. Die dritte ist durch Mulden versperrt.

## Connect 4: rules

connect4-rule-drop = Stein einwerfen
connect4-rule-drop-text = Wählt abwechselnd eine Spalte. Dein Stein fällt auf ihr unterstes freies Feld. Rot, mit dem Ring, fängt an; Gelb hat den Stern.
connect4-rule-drop-picture = Ein roter Stein landet gleich auf zwei anderen in Spalte 4.
connect4-rule-four = Vier in einer Linie gewinnen
connect4-rule-four-text = Bring vier deiner Steine waagerecht, senkrecht oder diagonal in eine Linie, und du gewinnst sofort.
connect4-rule-four-picture = Vier rote Steine auf einer Diagonale leuchten auf.
connect4-rule-draw = Volles Brett: unentschieden
connect4-rule-draw-text = In eine volle Spalte passt kein Stein mehr. Sind alle 42 Felder voll und niemand hat vier in einer Linie, endet die Partie unentschieden.
connect4-rule-draw-picture = Ein volles Brett ohne Vierer.

## Connect 4: lesson

connect4-lesson-drop = Wirf einen Stein ein
connect4-lesson-drop-task = Du bist Rot. Klicke auf eine Spalte, oder drücke ihre Nummer.
connect4-lesson-drop-hint = Jede Spalte ist recht.
connect4-lesson-drop-outcome = Er ist ganz nach unten gefallen. Die nächsten Steine stapeln sich darauf.
connect4-lesson-four = Mach vier voll
connect4-lesson-four-task = Du hast drei in einer Reihe. Setze den vierten dazu.
connect4-lesson-four-hint = Sieh dir die unterste Reihe an.
connect4-lesson-four-outcome = Vier in einer Linie gewinnen, ob waagerecht, senkrecht oder diagonal.
connect4-lesson-block = Blocke
connect4-lesson-block-task = Gelb gewinnt gleich. Verhindere das.
connect4-lesson-block-hint = Gelb hat drei Steine in einer Spalte.
connect4-lesson-block-outcome = Gerettet. Achte vor jedem Zug auf die Dreier deines Gegners.
connect4-lesson-diagonal = Sieh die Diagonale
connect4-lesson-diagonal-task = Diagonalen übersieht man am leichtesten. Gewinne in einem Zug.
connect4-lesson-diagonal-hint = Fang in der Ecke unten links an und steig nach rechts hinauf.
connect4-lesson-diagonal-outcome = Gelb hat dir die Treppe selbst gebaut.
connect4-lesson-fork = Drohe doppelt
connect4-lesson-fork-task = Bau einen Dreier, der an beiden Enden offen ist. Dann vollende ihn.
connect4-lesson-fork-hint = Bleib in der untersten Reihe, neben deinen Steinen.
connect4-lesson-fork-outcome = Gelb konnte nur ein Ende blocken. Mit zwei Drohungen zugleich werden die meisten Partien gewonnen.

## Connect 4: tips

connect4-tip-centre = Fang in der Mitte an
connect4-tip-centre-text = Die Zahlen zeigen, wie viele Viererlinien durch jedes untere Feld laufen. Die mittlere Spalte hat in jeder Reihe die meisten.
connect4-tip-centre-picture = Die Felder der untersten Reihe tragen die Zahlen 3, 4, 5, 7, 5, 4 und 3.
connect4-tip-open-three = Vorsicht, offener Dreier
connect4-tip-open-three-text = Drei in einer Reihe mit zwei freien Enden sind nicht aufzuhalten. Bau so einen Dreier, wenn du kannst, und blocke den deines Gegners, solange er noch ein Paar ist.
connect4-tip-open-three-picture = Rot spielt Spalte 5, Gelb blockt Spalte 2, und Rot gewinnt in Spalte 6.
connect4-tip-step = Bau dem Gegner keine Stufe
connect4-tip-step-text = Achte auf das Feld über dem, das du füllst. Gelb braucht die zweite Reihe in Spalte 1 oder 5, also muss Rot beide meiden.
connect4-tip-step-mark = Nein
connect4-tip-step-picture = Gelb hat drei Steine in der zweiten Reihe. Die leeren Felder unter beiden Enden sind markiert.
connect4-tip-stack = Staple deine Drohungen
connect4-tip-stack-text = Zwei Gewinnfelder übereinander sind so gut wie ein Sieg. Dein Gegner muss das untere blocken und hebt dich damit aufs obere.
connect4-tip-stack-picture = Rot spielt Spalte 5, Gelb muss Spalte 6 blocken, und Rot gewinnt direkt darüber.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
reversi-head-start =
    { $count ->
        [one] { $count } Ecke
       *[other] { $count } Ecken
    }
game-with-head-start = { $game } (Startvorsprung: { $amount })
the-head-start = Der Startvorsprung
head-start-needs-usual-start = Ecken lassen sich nur bei der üblichen Startstellung vorgeben.
too-many-corners =
    { $most ->
        [0] Dieses Brett ist zu klein, um Ecken vorzugeben.
       *[other] Auf diesem Brett lassen sich nur { $most } Ecken vorgeben.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
handicap-take-backs =
    { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
handicap-gets = { $name } bekommt { $gifts }
handicap-suggested = Vorschlag: { $gifts } für { $name }
handicap-in-game = Mit Vorgabe: { $name } bekommt { $gifts }
handicap-in-result = Mit Vorgabe: { $name } bekam { $gifts }
unranked-handicap = Ungewertet: Es wird mit Vorgabe gespielt
handicap-hints-left = Tipp ({ $count })
handicap-take-backs-left = Zurück ({ $count })
handicap-needs-people = Eine Vorgabe gibt es nur in Partien zwischen zwei Menschen.
handicap-no-help = In einer Partie mit Vorgabe gibt es als Hilfe nur die Tipps und Rücknahmen, die die schwächere Seite noch hat.

## Choosing one

handicap-even-up = Mit Vorgabe
handicap-about = Gib der schwächeren Seite etwas Hilfe.
handicap-change = Ändern
handicap-who = Wer bekommt Hilfe?
handicap-head-start-field = Startvorsprung
handicap-hints-field = Freie Tipps
handicap-take-backs-field = Rücknahmen
handicap-none = Ohne
handicap-from-ratings = Vorschlag nach Wertung: { $first } hat { $firstRating }, { $second } hat { $secondRating }.
handicap-well-matched = Die Wertungen liegen nah beieinander: { $first } hat { $firstRating }, { $second } hat { $secondRating }.
handicap-unrated = Für { $names } gibt es in diesem Spiel keine Wertung. Wählt, was euch fair erscheint.
handicap-terms = Andere Hilfe gibt es in der Partie nicht, und sie zählt weder für Wertungen noch für Rekorde.
handicap-play-level = Ohne Vorgabe

## The home screen

home-greeting = Hallo, { $name }
home-analysis = Analyse
home-resume = { $game } fortsetzen
home-resume-against = Gegen { $opponent } · { $moves }
home-resume-between = { $first } gegen { $second } · { $moves }

## A game's card

home-play-computer = Gegen Computer
home-play-computer-tip = Gegen den Computer spielen: Stufe und Brett wählen
home-play-friend = Freund
home-watch = Zusehen

## The daily board's card

home-daily-standing = Deine Differenz heute: { SIGNED($margin) }, Platz { $rank } von { $total }.
home-daily-streak =
    { $days ->
        [0] Keine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
home-daily-streak-with-best = { $streak } · Rekord { $best }
home-daily-yesterday = Dein Versuch von gestern ist noch offen. Spiel ihn zuerst zu Ende, dann zählt er noch für deine Serie.
home-daily-finish-yesterday = Versuch von gestern
home-daily-results = Ergebnisse

## Refused moves, in any game

game-over = Die Partie ist vorbei.
at-move = Zug { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Zug { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = Die andere Seite ist am Zug.

## Pasted and opened games

board-needs-title = { $cause } Die Züge passen zu mehreren anderen Brettern: Ergänze eine Titelzeile wie „{ $title }“.
game-needs-code = { $game } lässt sich nur aus einem Partiecode lesen, und hier steht keiner.
game-needs-title = Diese Züge können { $first } oder { $second } sein. Ergänze eine Titelzeile, die das klärt.
wrong-game = Das ist eine Partie { $found }, nicht { $wanted }.
unreadable-move = „{ $text }“ lässt sich nicht als Zug lesen.
no-moves = Darin stehen weder Züge noch ein Partiecode.
several-move-lists = Sowohl „{ $first }“ als auch „{ $second }“ könnte die Partie sein. Gib nur die Züge an.
game-too-long = Das ist zu lang für eine Partie: Die Grenze liegt bei { NUMBER($most, useGrouping: 0) } Zeilen.
several-games = Das ist mehr als eine Partie. Gib nur eine an.
fen-not-supported = Die Partie beginnt mit einer eigenen Stellung (FEN), die keine Othello-Stellung ist.
text-too-large = Das ist zu groß: Die Grenze liegt bei { $megabytes } MB.
paste-too-large = Das ist zu viel zum Einfügen: Die Grenze liegt bei { $megabytes } MB. Speichere es als Datei, und öffne diese.
drop-too-large = Das ist zum Ablegen zu groß: Die Grenze liegt bei { $megabytes } MB. Wähle stattdessen „Datei öffnen“ unter Partien.
not-text = Das ist keine Textdatei, oder ihr Text ist beschädigt.

## Game codes

code-damaged = Der Partiecode ist beschädigt: Ein Teil wurde verändert oder fehlt. Kopiere ihn noch einmal.
code-cut-short = Der Partiecode ist unvollständig oder beschädigt. Kopiere ihn ganz.
code-too-new = Der Partiecode stammt aus einem neueren Parlour oder ist beschädigt.
several-codes = Das ist mehr als ein Partiecode. Gib nur einen an.
code-unknown-game = Der Code gehört zu einem Spiel, das diese Version von Parlour nicht hat.
code-impossible-board = Der Partiecode enthält ein unmögliches Brett. { $cause }

## Users' names

name-empty = Gib einen Namen ein.
name-unprintable = Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
name-too-long = Ein Name hat höchstens { $most } Zeichen, dieser hat { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = „{ $text }“ ist weder eine Sekundenzahl noch „inf“.
older-ambiguous-time = „{ $text }“ lässt sich auf zwei Arten lesen. Schreib es mit Dezimalpunkt oder ohne das Komma.
older-impossible-time = Kein Sieg dauert „{ $text }“ Sekunden.
older-incomplete-line = „{ $text }“ braucht einen Namen und eine Zeit.
older-long-line = Das ist zu lang für einen Namen und eine Zeit: Die Grenze liegt bei { $most } Zeichen.
older-merged = Zeile { NUMBER($number, useGrouping: 0) }: { $name } gilt als dieselbe Person wie { $earlier }. Die bessere der beiden Zeiten zählt.
older-too-long = Das ist zu lang: Die Grenze liegt bei { NUMBER($most, useGrouping: 0) } Zeilen.
at-line = Zeile { NUMBER($number, useGrouping: 0) }: { $problem }
older-not-a-list = Das ist keine Liste mit Zeilen wie „Ada 83.5“ oder „Ada inf“. { $cause }
older-empty = Das ist keine Liste mit Zeilen wie „Ada 83.5“ oder „Ada inf“. Die Datei ist leer.
older-mixed-encodings = Ein Teil der Datei ist in UTF-8 und ein Teil nicht, Namen würden also falsch gelesen. Prüfe sie in einem Texteditor und speichere die Datei neu.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } braucht einen Wert.
option-misspelt = Die Option { $option } gibt es nicht, sie wurde ignoriert. Meintest du --{ $meant }?
player-misspelt = Den Spieler „{ $text }“ gibt es nicht, deshalb spielt dort { $fallback }. Meintest du { $meant }?
player-unknown = Den Spieler „{ $text }“ gibt es nicht, deshalb spielt dort { $fallback }. Zur Wahl stehen { $players }.
option-of-other-game = --{ $option } ist eine Option von { $owner }, nicht von { $game }.
too-many-players = Eine Partie hat zwei Spieler, „{ $text }“ ist also einer zu viel.
file-argument-not-alone = Eine Datei wird allein geöffnet. „{ $text }“ geht also nicht zusammen mit einem Spiel, einem Spieler oder einer weiteren Datei.
command-line-too-long = Diese Befehlszeile ist zu lang. Gib eine Datei an, oder ein Spiel mit seinen Spielern und Optionen.
game-argument-unknown = Das Spiel „{ $text }“ gibt es nicht; nimm { $games }.
game-argument-misplaced = Nenne ein einziges Spiel, vor den Spielern: „{ $text }“ steht an der falschen Stelle.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Sprosse { $rung }
ladder-title = { $game }: die Leiter
ladder-standing =
    { $rung ->
        [0] Leiter: { $total } Gegner
       *[other] Sprosse { $rung } von { $total }
    }
ladder-standing-tip = Die ganze Leiter ansehen
ladder-about = Jeder Gegner ist etwas stärker als der vorige. Fang an, wo du willst: Ein gewerteter Sieg bringt dich auf diese Sprosse.
ladder-nearest = Sprosse { $rung } passt am besten zu deiner Wertung.
ladder-play = Sprosse { $rung }
ladder-opponent = { $name }, Wertung { $rating }
ladder-opponent-beaten = { $name }, Wertung { $rating }, besiegt
ladder-other-rungs = Andere Sprossen

## After a game on the ladder

ladder-on-to = Weiter zu Sprosse { $rung }
ladder-skip = Zu Sprosse { $rung } springen
ladder-step-down = Sprosse { $rung } passt am besten: Probier sie
ladder-topped = Du bist ganz oben auf der Leiter.

## Choosing a language

language-label = Sprache
language-model-made = Diese Übersetzung stammt von einem Sprachmodell. Niemand mit Deutsch als Muttersprache hat sie geprüft.
language-unknown = Parlour spricht kein „{ $text }“. Seine Sprachen sind { $languages }.

## The leaderboards

leaders-heading = Ranglisten
leaders-choose-game = Spiel
leaders-choose-board = Rangliste
leaders-ranked-by-time = Schnellster Sieg, nach eigener Bedenkzeit
leaders-ranked-by-margin = Größter Vorsprung, dann kürzeste Zeit
leaders-ranked-by-moves = Wenigste Züge beider Seiten, dann kürzeste Zeit
leaders-empty-heading = Platz 1 ist noch frei
leaders-empty-text = Gewinne eine gewertete Partie gegen { $level }, und hier steht dein Name. Jede andere Stufe bekommt eine Rangliste, sobald jemand sie besiegt.
leaders-play-level = Gegen { $level } spielen
leaders-board-empty = So wurde noch kein Sieg gemessen.
leaders-unscreened = ungeprüfte Verteilung
leaders-unscreened-detail = Diese Verteilung wurde nicht auf Fairness geprüft, anders als die heutigen gewerteten.

## The table of everybody

household-tab = Alle
household-heading = Alle im Haus
household-about-overall = Gewertete Partien aller Art, untereinander und gegen den Computer
household-about-game = Gewertete Partien, untereinander und gegen den Computer
household-empty-text = Spielt eine gewertete Partie zu Ende, untereinander oder gegen den Computer, und die Tabelle füllt sich.
household-empty-action = Spiel wählen
household-export = Als CSV exportieren
household-exported = Als { $file } gespeichert
household-column-rating = Wertung
household-column-recent = Zuletzt
household-this-month = Dieser Monat
household-all-time = Gesamt
household-placing = Einstufung
household-letter-wins = S
household-letter-draws = U
household-letter-losses = N
household-records-of = Rekorde von { $name }
household-grid-heading = Wer führt gegen wen?
household-grid-about = Siege und Niederlagen: Name in der Zeile gegen Name in der Spalte
household-grid-score = { $wins }:{ $losses }
household-grid-cell = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren

## A leaderboard's table

leaders-standings = Platzierungen
leaders-column-rank = Platz
leaders-column-player = Name
leaders-column-time = Zeit
leaders-column-margin = Differenz
leaders-column-moves = Züge
leaders-column-game = Partie
leaders-column-date = Datum
leaders-you = (du)
leaders-replay = Ansehen
leaders-replay-of = Partie von { $name } ansehen

## The daily board

leaders-daily-today = Heutiges Brett
leaders-daily-ranked-by = Erste Versuche nach Differenz, auch Niederlagen, dann nach Zeit
leaders-daily-earlier = Voriger Tag
leaders-daily-later = Nächster Tag
leaders-daily-hidden =
    { $count ->
        [one] { $count } Ergebnis, verborgen, bis du gespielt hast
       *[other] { $count } Ergebnisse, verborgen, bis du gespielt hast
    }
leaders-daily-empty = Noch keine Ergebnisse

## Records imported from an older program

leaders-earlier-heading = Frühere Rekorde
leaders-earlier-text = Bestzeiten aus dem älteren { $program }. Sie werden nicht gewertet.

## The Learn screen

learn-page-rules = Regeln
learn-page-tips = Tipps
learn-title = Lernen
learn-page = Seite
learn-take-lesson = Lektion starten

## A lesson

lesson-title = { $game } lernen
lesson-step = Schritt { $step } von { $steps }
lesson-learner = Deine Seite
lesson-next = Weiter
lesson-play-game = Partie spielen
lesson-rules-and-tips = Regeln und Tipps
lesson-skip = Lektion überspringen

## Offering the lesson before a first game

lesson-offer = Zum ersten Mal { $game }?
lesson-offer-detail = Lerne es in zwei Minuten, auf einem echten Brett. Die Lektion findest du jederzeit unter „Lernen“.
lesson-offer-skip = Überspringen

## Why something cannot be done in a game

wait-for-computer = Warte auf den Computer.
game-paused = Die Partie ist pausiert.
stale-move = Die Stellung hat sich geändert, seit der Zug gewählt wurde.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts zu wiederholen.
computers-do-not-resign = Computer geben nicht auf.
not-your-unfinished-game = Das ist keine deiner offenen Partien.
not-your-finished-game = Das ist keine deiner beendeten Partien.
game-not-over = Diese Partie ist noch nicht vorbei.
must-take-a-seat = Du musst eine der beiden Seiten übernehmen.
both-seats-one-user = Ein Konto kann nicht beide Seiten spielen. Spiel stattdessen gegen einen Gast.
no-match = Es läuft keine Partie.
daily-deal-withheld = Das ist das Tagesbrett. Spiel zuerst deinen eigenen Versuch, von der Startseite aus.
daily-day-changed = Dieser Tag ist vorbei. Es gibt ein neues Tagesbrett.
position-in-ranked-game = Deine gewertete Partie { $game } hat gerade diese Stellung. Spiel sie erst zu Ende.
daily-games-hidden = Die Partien dieses Tages sind verborgen, bis du gespielt hast.
not-on-daily-leaderboard = Diese Person steht nicht in der Rangliste dieses Tages.
no-daily-board = Für { $game } gibt es kein Tagesbrett.

## What has just happened

no-choice = { $name } muss passen.

## Why a game is unranked

unranked-undo = Ungewertet: Ein Zug wurde zurückgenommen
unranked-hint = Ungewertet: Ein Tipp wurde genutzt
unranked-analysis = Ungewertet: Die laufende Partie wurde analysiert
unranked-copied = Ungewertet: Die laufende Partie wurde kopiert
unranked-guest = Ungewertet: Ein Gast spielt mit
unranked-watched = Ungewertet: Zwei Computer spielen
unranked-custom-board = Ungewertet: Es ist ein Brett nach Maß
unranked-chosen-position = Ungewertet: Die Startstellung ist selbst gewählt
unranked-daily-repeat = Ungewertet: Nur der erste Versuch am Tag des Bretts zählt
unranked-hurried-master = Ungewertet: Der Meister hat weniger Zeit als sonst
unranked-practice = Übung: Jede Hilfe ist erlaubt
unranked-unscreened-deal = Ungewertet: Die Verteilung gehört nicht zu den fairen
unranked-early-resignation = Ungewertet: Aufgegeben, bevor beide dreimal gezogen hatten

## The names of leaderboards

board-level = Gegen { $level }
board-users = Zu zweit
board-variant-level = { $variant }, gegen { $level }
board-variant-users = { $variant }, zu zweit
board-by-time = { $board }: schnellster Sieg
board-by-margin = { $board }: höchster Sieg
board-by-moves = { $board }: kürzester Sieg

## Names that cannot be had

no-such-deleted-user = Dieses gelöschte Konto gibt es nicht.
name-taken = Der Name ist schon vergeben.
name-kept-for-deleted = Der Name ist für ein gelöschtes Konto reserviert, das noch zurückkommen kann.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonal
opening-perpendicular = Senkrecht
opening-parallel = Parallel
opening-tiger = Tiger
opening-stephenson = Stephenson
opening-cat = Katze
opening-italian = Italienisch
opening-horse = Pferd
opening-shaman = Schamane
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Kuh
opening-chimney = Schornstein
opening-buffalo = Büffel
opening-heath = Heath
opening-snake = Schlange
opening-raccoon-dog = Marderhund

## The profile

profile-log-out = Abmelden

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Wertung
profile-rating-new = Hier fangen alle an
profile-rating-provisional = Vorläufig, ändert sich noch schnell
profile-rating-peak = Dein Höchstwert ist { $rating }
profile-rating-peak-of-other = Bisheriger Höchstwert: { $rating }
profile-closest-level = { $level }, mit Wertung { $rating }, passt am besten zu dir.
profile-play-level = Gegen { $level }
profile-chart-empty = Spiel eine gewertete Partie zu Ende, dann siehst du hier deine Wertung neben den fünf Stufen des Computers.
profile-chart-none = { $name } hat hier noch keine gewertete Partie beendet.
profile-chart-description =
    { $count ->
        [one] Die Wertung ging in { $count } gewerteten Partie von { $from } auf { $to }.
       *[other] Die Wertung ging in { $count } gewerteten Partien von { $from } auf { $to }.
    }
profile-chart-games =
    { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Partien
profile-games-ranked = ({ $count } gewertet)
profile-streak = Siege in Folge
profile-streak-best = (Rekord { $count })
profile-puzzles-solved = Aufgaben gelöst
profile-mistakes-mended = Fehler verbessert
profile-out-of = von { $total }

## Tables of wins, draws and losses

profile-results = Ergebnisse
profile-counting = Gezählte Partien
profile-counting-ranked = Gewertet
profile-counting-all = Alle
profile-column-level = Stufe
profile-column-wins = Siege
profile-column-draws = Unent.
profile-column-losses = Nied.
profile-show-all = Alle { $count } zeigen
profile-show-fewer = Weniger zeigen
profile-rivals = Direkter Vergleich
profile-guests = Gäste
profile-rivals-empty = Spiel gegen jemanden mit einem Konto auf diesem Computer, dann steht hier eure Bilanz.
profile-play-friend = Zu zweit spielen

## The user's rows on the leaderboards

profile-bests = Beste Ergebnisse
profile-bests-empty = Hier steht bald dein bester gewerteter Sieg gegen jede Stufe.
profile-bests-none = Noch kein gewerteter Sieg steht in einer Rangliste.
profile-rank = Platz { $rank }

## The decks

puzzles-heading = Aufgaben
puzzles-introduction = Finde den einen Gewinnzug oder verbessere Fehler aus ausgewerteten Partien.
puzzles-all = Alle Aufgaben
puzzles-grade-easy = Leicht
puzzles-grade-medium = Mittel
puzzles-grade-hard = Schwer
puzzles-deck-easy = Leichte Aufgaben
puzzles-deck-medium = Mittlere Aufgaben
puzzles-deck-hard = Schwere Aufgaben
puzzles-deck-mistakes = Deine Fehler
puzzles-progress = { $solved } von { $total }
puzzles-solved-count = { $solved } von { $total } gelöst
puzzles-due-count = { $count } fällig

## When no mistake is due

puzzles-no-mistakes-heading = Noch keine Fehler
puzzles-no-mistakes-text = Werte eine beendete Partie aus, und deine schwächsten Züge kommen als Aufgaben zurück.
puzzles-caught-up-heading = Alles erledigt
puzzles-caught-up-text = Die nächste Aufgabe kommt { $when } wieder. Werte noch eine Partie aus, dann gibt es mehr.
puzzles-review-game = Partie auswerten

## The question

puzzles-side-to-play = { $side } am Zug
puzzles-your-move = Du bist am Zug
puzzles-scores = Du hast { $own }, dein Gegner { $other }.
puzzles-origin = Gegen { $opponent } hast du hier { $move } gespielt.
puzzles-goal-win = Finde einen Zug, der gewinnt.
puzzles-goal-draw = Finde einen Zug, der das Unentschieden rettet.
puzzles-goal-improve = Finde den besseren Zug.
puzzles-show-answer = Lösung zeigen

## A wrong answer

puzzles-miss-mark = Nein
puzzles-miss-estimated = Nicht { $move }: etwa { $chances } Gewinnchance. Versuch einen anderen Zug.
puzzles-miss-draw = Nicht { $move }: Das endet unentschieden. Versuch einen anderen Zug.
puzzles-miss-loss = Nicht { $move }: Das verliert. Versuch einen anderen Zug.
puzzles-miss-loss-by = Nicht { $move }: Das verliert mit { $margin } Rückstand. Versuch einen anderen Zug.
puzzles-miss-loss-in =
    { $moves ->
        [one] Nicht { $move }: Das verliert in { $moves } Zug. Versuch einen anderen.
       *[other] Nicht { $move }: Das verliert in { $moves } Zügen. Versuch einen anderen Zug.
    }

## The solution

puzzles-result-solved = Gelöst!
puzzles-result-solved-late = Das ist es
puzzles-result-shown = Die Lösung
puzzles-value-proven = { $value }, bewiesen
puzzles-value-estimated = { $value }, geschätzt
puzzles-comes-back = Kommt { $when } wieder.
puzzles-next = Nächste Aufgabe
puzzles-next-tip = Nächste Aufgabe (N)
puzzles-every-move = Alle Züge
puzzles-step-forward = Blättere vor, um die beste Fortsetzung zu sehen.
puzzles-see-review = In der Auswertung ansehen

## Reversi: sides and boards

reversi-side-black = Schwarz
reversi-side-white = Weiß
reversi-name-hex = Hex-Reversi
reversi-name-square = Quadrat-Reversi
reversi-variant-hex = Hex
reversi-variant-square = Quadrat

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = Passen
reversi-placed =
    { $count ->
        [one] { $name }: auf { $cell } gesetzt, { $count } Stein umgedreht.
       *[other] { $name }: auf { $cell } gesetzt, { $count } Steine umgedreht.
    }
reversi-passed = { $name }: gepasst.
reversi-had-to-pass = { $name }: kein Zug möglich, gepasst.
reversi-ended-by-passes = { $count }-mal in Folge gepasst, damit endet die Partie.
reversi-ended-blocked = Keine Seite kann setzen, damit endet die Partie.
reversi-ending-by-passes = Wird noch { $count }-mal gepasst, endet die Partie.

## Reversi: refused moves

pass-not-allowed = Du darfst nur passen, wenn du nirgends setzen kannst.
cell-taken = Das Feld ist besetzt.
not-a-cell = „{ $text }“ ist kein Feld dieses Bretts; schreib ein Feld wie „{ $example }“ oder „pass“.
cell-never-playable = Dieses Feld ist nie spielbar.
nothing-to-flip = Von dort lässt sich nichts umdrehen.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = Die Form muss "hex" oder "square" sein.
unknown-size = Die Größe muss 6, 8 oder 10 sein.
unknown-passing = Passen muss "free" oder "forced" sein.
not-a-reversi-row = Eine Reihe des Bretts enthält nur X, O und _.
the-radius = Der Radius
wrong-row-count = Das Brett braucht { $needed } Reihen, hat aber { NUMBER($count, useGrouping: 0) }.
wrong-row-length = Reihe { $row } des Bretts braucht { $needed } Felder, hat aber { NUMBER($count, useGrouping: 0) }.
hex-takes-radius = Ein Hex-Brett hat einen Radius, keine Größe.
square-takes-size = Ein quadratisches Brett hat eine Größe, keinen Radius.
turn-needs-board = Wer am Zug ist, lässt sich nur zusammen mit einem Brett angeben.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = Das GGF-Brett (BO) ist nicht 6×6, 8×8 oder 10×10 groß.
ggf-damaged = Die GGF-Aufzeichnung bricht hier ab oder ist beschädigt.
ggf-other-game = Diese GGF-Aufzeichnung gehört zu „{ $text }“, nicht zu Othello.
ggf-anti-othello = Das ist eine Partie Anti-Othello, bei dem weniger Steine gewinnen.
not-cube-coordinates = „{ $text }“ ist kein Feld: q, r und s müssen zusammen 0 ergeben.

## Reversi: in the terminal

reversi-move-help-hex = Gib ein Feld als q,r ein (etwa 1,-2), oder pass.
reversi-move-help-square = Gib ein Feld ein (etwa f5), oder pass.
reversi-option-radius = ein Hex-Brett mit Radius 1 bis 9 (Standard 5)
reversi-option-size = ein quadratisches Brett der Größe 6, 8 oder 10

## A game being stepped through

review-all-games = Alle Partien
review-no-moves = Noch keine Züge
review-unfinished =
    { $count ->
        [one] Offen, nach { $count } Zug
       *[other] Offen, nach { $count } Zügen
    }
review-result-with-scores = { $result }, { $higher } zu { $lower }
review-starting-position = Die Startstellung.
review-alternative = Was { $name } stattdessen hätte spielen können.
review-played = Gespielt
review-take-on = Selbst spielen
review-play-on = Weiterspielen
review-analyse = Analyse
review-practise = Aus Fehlern lernen

## The review's summary

review-summary = Auswertung
review-offer = Sieh, wer besser stand, wo es kippte und was gewonnen hätte.
review-start = Partie auswerten
review-anyway = Trotzdem auswerten
review-running = Auswertung läuft…
review-column-player = Name
review-column-accuracy = Präzision
review-turning-point = Wendepunkt: Zug { $number }
review-no-turning-point = Kein einzelner Zug hat diese Partie entschieden.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Gewinnchancen im Verlauf der Partie
review-graph-margin = Erwarteter Vorsprung im Verlauf der Partie
review-graph-caption-chances = { $name }: Chancen
review-graph-caption-margin = { $name }: Prognose
review-graph-key-estimated = Geschätzt
review-graph-key-proven = Bewiesen
review-graph-place = Nach Zug { $ply } von { $total }
review-graph-place-estimated = Nach Zug { $ply } von { $total }: { $name } { $figure }, geschätzt
review-graph-place-proven = Nach Zug { $ply } von { $total }: { $name } { $figure }, bewiesen
review-graph-lower-half = Unterhalb der Mitte liegt { $name } vorn.

## The names of the verdicts' badges

review-badge-best = am besten
review-badge-good = gut
review-badge-forced = erzwungen
review-badge-inaccuracy = Ungenauigkeit
review-badge-mistake = Fehler
review-badge-blunder = Patzer

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Urteil
review-verdict-none = Geh die Partie mit den Pfeiltasten durch, oder wähle einen Punkt im Diagramm.
review-verdict-given = Dieser Zug gehört zur Startstellung und wird nicht beurteilt.
review-verdict-side = Das ist eine Variante, dazu hat die Auswertung kein Urteil. „Analyse“ zeigt, was sie wert ist.
review-verdict-best = { $move } ist am besten
review-verdict-good = { $move } ist gut
review-verdict-forced = { $move } ist erzwungen
review-verdict-inaccuracy = { $move } ist ungenau
review-verdict-mistake = { $move } ist ein Fehler
review-verdict-blunder = { $move } ist ein Patzer
review-certainty-proven = bewiesen
review-certainty-estimated = geschätzt
review-certainty-mixed = bewiesen, aber andere Züge sind geschätzt
review-reason = { $reason }.
review-better = Besser: { $move }. { $reason }.
review-better-with-value = Besser: { $move }. { $reason }. { $value }.
review-continuation = Dann { $moves }.
review-show-better = Besseren Zug zeigen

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

## Who plays

setup-mode-computer = Computer
setup-mode-friend = Zu zweit
setup-mode-watch = Zusehen
setup-about-beginner = Macht viele Fehler: genau richtig für die erste Partie.
setup-about-easy = Nimmt, was zu haben ist, und plant nichts.
setup-about-medium = Denkt ein wenig voraus.
setup-about-hard = Plant mehrere Züge voraus. Für die Hauptrangliste spielst du gegen Schwer.
setup-about-master = Spielt mit voller Stärke.
setup-opponent = Gegner
setup-level = Stufe
setup-first-computer = Erster Computer
setup-second-computer = Zweiter Computer
setup-second-player = Zweite Person
setup-guest = Ein Gast
setup-who-first = Wer fängt an?
setup-you-first = Du
setup-opponent-first = Dein Gegner

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Diese Partie wird gewertet.
setup-practice = Übung
setup-practice-detail = Ungewertet, mit Tipps und Rücknahmen.
setup-more-options = Mehr Optionen
setup-start = Partie starten
setup-picture = Ein Brett der gewählten Art

## What the analysis board, the review and the puzzles share

study-player = Spieler { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, etwa { $margin }
study-margin-and-chances = Etwa { $margin }, bei { $chances } Gewinnchance
study-about-chances = Etwa { $chances } Gewinnchance
study-withheld = Deine gewertete Partie { $game } hat diese Stellung oder hatte sie gerade eben. Mit der Hilfe des Computers wäre sie ungewertet, oder verloren, sobald du drei Züge gemacht hast.
study-opening = Eröffnung: { $opening }.

## How a game ended

study-result-draw = Unentschieden
study-result-played-out = { $winner } hat gewonnen
study-result-resigned = { $loser } hat aufgegeben
study-result-forfeited = { $loser } hat Hilfe genutzt und damit verloren
study-result-abandoned = { $loser } ist gegangen

## The buttons that step through a game

study-stepper = Partie durchgehen
study-step-start = Anfang
study-step-previous = Voriger Zug
study-step-next = Nächster Zug
study-step-end = Ende

## Variations and comments

study-enter-variation = Zur Variante { $move }
study-enter-main-line = Zurück zur Hauptvariante, { $move }
study-add-comment = Kommentar…
study-comment = Kommentar
study-comment-save = Speichern
study-promote = Zur Hauptvariante machen
study-delete = Ab diesem Zug löschen…
study-delete-question = Diesen Zug löschen?
study-delete-cost = Die Züge, Varianten und Kommentare danach werden mitgelöscht. Eine Partie, die du hier gespielt hast, bleibt unter „Partien“ unverändert.
study-delete-confirm = Löschen
study-turn-round = Brett drehen

## Keeping a study in Games

study-keep = Merken
study-is-kept = Unter „Partien“ gemerkt
study-kept-toast = Unter „Partien“ gemerkt. Änderungen werden laufend gespeichert.

## Starting a game from the position that shows

study-take-on-board = Dieses Brett selbst spielen
study-play-on = Von hier weiterspielen
study-your-side = Deine Seite
study-side-to-move = { $name }, am Zug
study-opponent = Gegner
study-opponent-guest = Ein Gast
study-will-be-ranked = Diese Partie wird gewertet.
study-start-game = Partie starten

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Aufruf:
      parlour [SPIEL] [SPIELER1] [SPIELER2] [Optionen]       Fenster öffnen
      parlour DATEI                                          Partien im Fenster öffnen
      parlour play [SPIEL] [SPIELER1] [SPIELER2] [Optionen]  hier als Text spielen
      parlour engine                                         JSON-Anfragen zeilenweise beantworten

    SPIEL ist eines von { $games }. Spieler ohne Spiel bedeuten { $impliedGame }.
    Ein SPIELER ist human oder eine Stufe: { $levels }.
    strategy1 ist ein anderer Name für easy. Standard sind human und strategy1.

    Optionen:
    { $options }
      --language CODE   die Sprache: { $languages }
      -h, --help        diese Hilfe zeigen
      --version         die Version zeigen

    Beispiel:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Nenne ein Spiel: { $games }.
terminal-stray-argument = engine liest Anfragen von der Standardeingabe, „{ $text }“ gehört also nicht hierher.
terminal-needs-command = Beginne im Terminal mit dem Befehl play oder engine.
terminal-bad-usage = { $problem } Siehe parlour --help.
line-too-long = Die Zeile ist zu lang: Die Grenze liegt bei { $megabytes } MB.

## parlour play

terminal-side = Spieler { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } gegen { $second }.
terminal-commands = Oder gib moves (listet die Züge auf), board, undo, redo, code, resign, help oder quit ein.
terminal-to-move = { $name } ist am Zug.
terminal-legal-moves = Mögliche Züge: { $moves }
terminal-score = Stand: X { $first }, O { $second }
terminal-code = Partiecode: { $code }
terminal-unfinished = Die Partie wurde nicht zu Ende gespielt.
terminal-draw = Partie beendet: unentschieden.
terminal-win = Partie beendet: { $name } gewinnt.
terminal-win-by-resignation = Partie beendet: { $name } gewinnt durch Aufgabe.

## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = Das Feld „{ $field }“ gibt es nicht.
wrong-type = Das muss vom Typ { $expected } sein.
not-an-option = Das muss einer dieser Werte sein: { $options }.
too-big =
    { $kind ->
        [string] Das ist zu lang: Die Grenze liegt bei { $most } Zeichen.
        [array] Das sind zu viele Einträge: Die Grenze liegt bei { $most }.
       *[number] Das darf höchstens { $most } sein.
    }
too-small =
    { $kind ->
        [string] Das ist zu kurz: Die Mindestlänge ist { $least }.
        [array] Das sind zu wenige Einträge: Das Minimum ist { $least }.
       *[number] Das muss mindestens { $least } sein.
    }
invalid-input = Das ist hier nicht gültig.
not-a-whole-number = { $name } muss eine ganze Zahl von { $least } bis { NUMBER($most, useGrouping: 0) } sein.
not-a-seat = Eine Seite ist 0 oder 1.
the-seed = Der Startwert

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

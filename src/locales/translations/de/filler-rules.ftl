### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Filler: pieces and boards

filler-colour-red = Rot
filler-colour-yellow = Gelb
filler-colour-green = Grün
filler-colour-blue = Blau
filler-colour-lilac = Flieder
filler-colour-plum = Pflaume
filler-colour-purple = Lila
filler-colour-black = Schwarz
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
unknown-fair-list = "fair" muss true, 2 oder false sein.
fair-needs-preset = Eine faire Verteilung gibt es nur auf den Brettern Advanced und Klassik.
fields-need-board = powerUps, dealtAs und underway gehen nur zusammen mit einem Brett.
custom-needs-both-sides = Ein Brett nach Maß braucht Spalten und Reihen.

## Filler: in the terminal

filler-move-help = Gib eine Farbe ein, als Nummer oder mit ihrem englischen Namen.
filler-legend-mark = { $mark } ist { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (Standard) oder classic
filler-option-seed = die Verteilung, von 0 bis 4294967295

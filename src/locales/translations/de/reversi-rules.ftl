### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
reversi-flipped =
    { $count ->
        [one] { $name }: { $count } Stein umgedreht.
       *[other] { $name }: { $count } Steine umgedreht.
    }

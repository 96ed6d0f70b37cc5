### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Reversi: sides and boards

reversi-side-black = Negras
reversi-side-white = Blancas
reversi-name-hex = Reversi hexagonal
reversi-name-square = Reversi cuadrado
reversi-variant-hex = Hexagonal
reversi-variant-square = Cuadrado

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = Pase
reversi-placed =
    { $count ->
        [one] { $name }: jugada en { $cell }, que voltea { $count } ficha.
       *[other] { $name }: jugada en { $cell }, que voltea { $count } fichas.
    }
reversi-passed = { $name }: pase.
reversi-had-to-pass = { $name }: pase, por no tener dónde colocar.
reversi-ended-by-passes = { $count } pases seguidos terminan la partida.
reversi-ended-blocked = Nadie puede colocar una ficha: la partida termina.
reversi-ending-by-passes =
    { $count ->
        [one] La partida termina tras { $count } pase más.
       *[other] La partida termina tras { $count } pases más.
    }

## Reversi: refused moves

pass-not-allowed = Solo puedes pasar si no tienes dónde colocar.
cell-taken = Esa casilla está ocupada.
not-a-cell = «{ $text }» no es una casilla de este tablero; escribe una como «{ $example }», o «pass».
cell-never-playable = Esa casilla nunca se puede jugar.
nothing-to-flip = Desde ahí no se voltea nada.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = La forma debe ser "hex" o "square".
unknown-size = El tamaño debe ser 6, 8 o 10.
unknown-passing = La regla de pase debe ser "free" o "forced".
not-a-reversi-row = Una fila del tablero solo puede contener X, O y _.
the-radius = El radio
wrong-row-count = El tablero tiene { NUMBER($count, useGrouping: 0) } filas y necesita { $needed }.
wrong-row-length = La fila { $row } del tablero tiene { NUMBER($count, useGrouping: 0) } casillas y necesita { $needed }.
hex-takes-radius = Un tablero hexagonal lleva radio, no tamaño.
square-takes-size = Un tablero cuadrado lleva tamaño, no radio.
turn-needs-board = El turno solo se puede indicar con un tablero.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = El tablero GGF (BO) no es de 6×6, 8×8 ni 10×10.
ggf-damaged = el registro GGF está cortado o dañado aquí.
ggf-other-game = Ese registro GGF es de «{ $text }», no de Othello.
ggf-anti-othello = Esa partida es de anti-Othello, donde gana quien tiene menos fichas.
not-cube-coordinates = «{ $text }» no es una casilla: q, r y s deben sumar 0.

## Reversi: in the terminal

reversi-move-help-hex = Escribe una casilla como q,r (por ejemplo, 1,-2), o pass.
reversi-move-help-square = Escribe una casilla (por ejemplo, f5), o pass.
reversi-option-radius = tablero hexagonal de radio 1 a 9 (por defecto, 5)
reversi-option-size = tablero cuadrado de tamaño 6, 8 o 10
reversi-flipped =
    { $count ->
        [one] { $name }: voltea { $count } ficha.
       *[other] { $name }: voltea { $count } fichas.
    }

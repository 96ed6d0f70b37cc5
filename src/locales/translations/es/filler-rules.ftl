### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Filler: pieces and boards

filler-colour-red = Rojo
filler-colour-yellow = Amarillo
filler-colour-green = Verde
filler-colour-blue = Azul
filler-colour-lilac = Lila
filler-colour-plum = Ciruela
filler-colour-purple = Morado
filler-colour-black = Negro
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bomba
filler-power-up-shuffle = Mezcla
filler-power-up-remove = Veto
filler-power-up-skip = Salto
filler-name-advanced = Filler avanzado
filler-name-classic = Filler clásico
filler-name-custom = Filler a medida
filler-variant-advanced = Avanzado
filler-variant-classic = Clásico

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name } eligió { $colour } y no capturó nada.
        [one] { $name } eligió { $colour } y capturó { $count } casilla.
       *[other] { $name } eligió { $colour } y capturó { $count } casillas.
    }
filler-fired-plus =
    { $count ->
        [one] +1: { $count } punto extra.
       *[other] +1: { $count } puntos extra.
    }
filler-fired-double = ×2: la jugada suma { $points }.
filler-fired-bomb =
    { $count ->
        [one] Bomba: { $name } pierde { $count } casilla.
       *[other] Bomba: { $name } pierde { $count } casillas.
    }
filler-fired-shuffle = Mezcla: las casillas libres se reparten de nuevo.
filler-fired-remove = Veto: { $name } pierde dos colores en el próximo turno.
filler-fired-skip = Salto: { $name } vuelve a jugar.
filler-fired-too-late = { $powerUp }: llega demasiado tarde.
filler-swept =
    { $count ->
        [one] { $name } se queda con { $count } casilla encerrada.
       *[other] { $name } se queda con { $count } casillas encerradas.
    }
filler-ended-idle = { $count } jugadas seguidas sin capturas: la partida termina.
filler-ending-idle =
    { $count ->
        [one] La partida termina tras { $count } jugada más sin capturas.
       *[other] La partida termina tras { $count } jugadas más sin capturas.
    }

## Filler: refused moves

not-a-colour = «{ $text }» no es un color; usa del 1 al 6.
own-colour = { $colour } ya es tu color.
opponents-colour = { $colour } es el color de tu rival.
removed-colour = { $colour } está vetado en este turno.

## Filler: a board while it is entered by hand

draft-clash = Dos casillas que se tocan no pueden ser del mismo color.
draft-clash-at-start = Dos casillas que se tocan no pueden ser del mismo color. Si son parte de un territorio, activa «En curso».
draft-power-up-on-blob = Un poder no puede estar en una base ni en su territorio.
draft-blanks =
    { $count ->
        [one] Falta dar color a { $count } casilla marcada.
       *[other] Falta dar color a { $count } casillas marcadas.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = El valor de preset debe ser "advanced" o "classic".
not-a-filler-board = Un tablero tiene de 1 a { $most } filas, cada una con entre 1 y { $most } colores del 1 al 6.
the-number-of-columns = El número de columnas
the-number-of-rows = El número de filas
uneven-rows = Las filas del tablero no tienen la misma longitud.
homes-clash = Los dos territorios se tocan, así que deben ser de distinto color.
cells-clash = La casilla de la fila { $row }, columna { $column } (desde 0) tiene el color de una vecina.
power-up-off-board = El poder de la fila { $row }, columna { $column } (desde 0) está fuera del tablero.
power-up-on-blob = El poder de la fila { $row }, columna { $column } (desde 0) está en una base o en su territorio.
two-power-ups = Hay dos poderes en la fila { $row }, columna { $column } (desde 0).
several-boards-given = Indica solo una de estas opciones: preset; columns, rows y withPowerUps; o board.
unknown-fair-list = "fair" debe ser true, 2 o false.
fair-needs-preset = Un reparto justo requiere el tablero Avanzado o el Clásico.
fields-need-board = powerUps, dealtAs y underway solo se pueden indicar con un tablero.
custom-needs-both-sides = Un tablero a medida necesita columnas y filas.

## Filler: in the terminal

filler-move-help = Escribe un color, por su número o su nombre en inglés.
filler-legend-mark = { $mark } es { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (por defecto) o classic
filler-option-seed = el reparto, de 0 a 4294967295

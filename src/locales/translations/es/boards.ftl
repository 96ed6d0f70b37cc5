### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Every board

board-suggested = sugerencia
board-empty = vacía
board-last-move = última jugada
board-key-arrows = Flechas
board-key-enter = Intro
board-key-escape = Esc
board-kind = Tablero

## Filler’s board

filler-title = Filler avanzado
filler-tagline = Inunda el tablero de color y llega antes a los poderes.
filler-key-colour = Elegir un color
filler-cell-place = Fila { $row }, columna { $column }
filler-cell-home = base: { $name }
filler-cell-blob = territorio: { $name }
filler-board = Tablero de Filler
filler-palette-points = +{ $points }
filler-palette = Colores
filler-palette-yours = Tuyo
filler-palette-theirs = Rival
filler-palette-in-use = En uso
filler-palette-lost = Vetado
filler-does-plus = Suma un punto más.
filler-does-double = Duplica los puntos de la jugada.
filler-does-bomb = Destruye las cinco últimas casillas del rival.
filler-does-shuffle = Reparte nuevos colores a las casillas libres.
filler-does-remove = Quita dos colores al rival durante un turno.
filler-does-skip = Da otra jugada al instante.
filler-moment-plus = ¡Extra!
filler-moment-double = ¡Doble!
filler-moment-bomb = ¡Bomba!
filler-moment-shuffle = ¡Mezcla!
filler-moment-remove = ¡Veto!
filler-moment-skip = ¡Otra vez!

## Setting up Filler

filler-setup-kind-advanced = Avanzado
filler-setup-about-advanced = 10 × 10, con los seis poderes.
filler-setup-kind-classic = Clásico
filler-setup-about-classic = 8 × 7, sin poderes.
filler-setup-kind-custom = A medida
filler-setup-about-custom = De cualquier tamaño, con o sin poderes.
filler-setup-kind-given = Original
filler-setup-about-given = El tablero que venía con esta partida.
filler-setup-seed-detail = El mismo número siempre da el mismo tablero.
filler-setup-columns = Columnas
filler-setup-rows = Filas
filler-setup-power-ups = Poderes
filler-setup-seed = Semilla
filler-setup-seed-random = Al azar
filler-setup-fair = Reparto justo
filler-setup-fair-detail = Un tablero en el que nadie empieza con ventaja.

## Entering a board by hand

filler-editor-player = Jugador { $number }
filler-editor-home = J{ $number }
editor-title = Crear un tablero
filler-editor-help = Escribe del 1 al 6, fila por fila desde arriba a la izquierda, o elige un color y haz clic en las casillas.
filler-editor-brushes = Qué pone un clic en la casilla
filler-editor-finish = Buscar el mejor color
editor-clear = Vaciar
editor-undo = Deshacer
filler-editor-under-way = En curso
filler-editor-under-way-detail = El territorio es todo lo unido a una base por su color.
editor-turn = Turno
editor-board = El tablero que estás creando
filler-editor-cell-blank = sin color
filler-editor-cell-wrong = marcada como incorrecta
reversi-editor-help = Haz clic en una casilla para poner una ficha negra, otra vez para una blanca y otra más para vaciarla.
reversi-editor-finish = Buscar la mejor jugada

## Reversi’s board

reversi-tagline = Atrapa fichas para voltearlas, en hexágonos o cuadrados.
reversi-board-one-click = Colocar con un clic
reversi-key-select = Elegir una casilla
reversi-key-place = Colocar una ficha
reversi-key-pass = Pasar
reversi-key-deselect = Quitar la selección
reversi-board-to-move = Juegan { $side }
reversi-board-click-to-move = Juegan { $side }: haz clic en una casilla
reversi-board-select-to-move = Juegan { $side }: elige casilla y confirma
reversi-cell-flips =
    { $count ->
        [one] voltea { $count } ficha
       *[other] voltea { $count } fichas
    }
reversi-cell-flips-nothing = no voltea nada
reversi-cell-never-playable = nunca se puede jugar
reversi-board = Tablero de Reversi
reversi-board-place = Colocar
reversi-board-pass = Pasar
reversi-board-over = No quedan jugadas

## Setting up Reversi

reversi-setup-hex = Hexagonal
reversi-setup-square = Cuadrado
reversi-setup-size = Tamaño
reversi-setup-passing = Pasar
reversi-setup-passing-free = Siempre
reversi-setup-passing-forced = Solo sin jugadas

## Connect 4’s board

connect4-tagline = Deja caer fichas y alinea cuatro antes que tu rival.
connect4-key-column = Soltar una ficha en esa columna
connect4-key-move = Moverse por el tablero
connect4-key-drop = Soltar una ficha en esta columna
connect4-cell-place = Columna { $column }, fila { $row }
connect4-cell-winning = línea ganadora
connect4-board = Tablero de Cuatro en raya

### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game with its variations and comments

tree-too-large = Una partida admite hasta { $most } jugadas, incluidas sus variantes.
comment-too-long = Un comentario puede tener hasta { $most } caracteres.
comments-too-long = Los comentarios de una partida pueden tener hasta { $most } caracteres en total.

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = Partida { NUMBER($number, useGrouping: 0) }: { $problem }
too-many-games = Hay demasiadas partidas: el límite es { $most }.
link-without-moves = Ese enlace no contiene jugadas. Parlour nunca se conecta a internet, así que copia las jugadas de la página.
number-not-moves = «{ $text }» parece un número y no contiene jugadas. Si son columnas, ponlas solas.
board-picture = Contiene el dibujo de un tablero, que no se puede leer. Pon solo las jugadas, o el tablero en una línea.
board-after-moves = Hay jugadas antes del tablero. Pon primero el tablero, o solo una de las dos cosas.
board-string-length = Ese tablero no tiene el número correcto de casillas. Necesita 36, 64 o 100, y después el bando que juega.
board-string-needs-side = Ese tablero no indica a quién le toca. Añade al final X para las negras u O para las blancas.
board-string-among-words = Hay algo delante de ese tablero. Ponlo al principio de su línea.
other-rules = Esa partida usa otras reglas («{ $text }») que Parlour no tiene.
other-board = Esa partida se juega en otro tablero ({ $text }). El de Parlour es de 7 × 6.
position-without-moves = Eso es una posición, sin las jugadas que llevaron a ella.
player-or-move = «{ $text }» puede ser un nombre o una jugada. Quítalo, o escribe todas las jugadas de la misma forma.
json-damaged = Ese JSON está incompleto o dañado.
json-unknown = Ese JSON no es una partida de Othello como las que guardan Othello Quest o Egaroucid.
table-damaged = Esa tabla tiene unas comillas que no se cierran.
table-needs-heading = Esa tabla no tiene una columna de jugadas. Si la tiene, ponle el encabezado «Jugadas».
pgn-open-comment = Hay un comentario sin cerrar.
two-readings = Eso se puede leer de dos formas: como { $first } o como { $second }.
reading =
    { $count ->
        [one] una partida de { $game } ({ $moves })
       *[other] { $count } partidas de { $game } (la primera es { $moves })
    }
reading-question = ¿A cuál te refieres?
reading-help = Ese texto se puede leer de más de una forma.
pgn-other-game = Ese PGN es de «{ $text }», un juego que Parlour no tiene.
pgn-unbalanced = Hay una variante sin cerrar, o cerrada dos veces.
sgf-other-game = Ese archivo SGF es de otro juego, no de Othello.
sgf-damaged = el registro SGF está cortado o dañado aquí.
sgf-setup-among-moves = Ese archivo SGF pone o quita fichas en plena partida, y eso no se puede jugar.
wthor-not-games = Ese archivo WTHOR no contiene partidas de 8×8. Abre un archivo .wtb: los nombres se leen de su misma carpeta.
wthor-damaged =
    { $count ->
        [one] Ese archivo WTHOR está incompleto o dañado: debería contener { $count } partida.
       *[other] Ese archivo WTHOR está incompleto o dañado: debería contener { $count } partidas.
    }
disc-lands-elsewhere = En esa columna, la ficha cae en { $cell }.

## A file of many games

file-reading =
    { $total ->
        [one] Leyendo { $total } partida…
       *[other] Leyendo { $total } partidas…
    }
file-pasted = Partidas pegadas
file-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
file-search = Buscar partidas
file-search-hint = Jugador, torneo, año o primeras jugadas
file-no-match = Ninguna partida del archivo coincide con la búsqueda.
file-list = Partidas del archivo
file-previous = Anterior
file-next = Siguiente
file-player = Jugador { $number }
file-pairing = { $first } contra { $second }
file-add =
    { $count ->
        [one] Añadir { $count } a Partidas
       *[other] Añadir { $count } a Partidas
    }
file-added =
    { $count ->
        [one] Se añadió { $count } partida a tus estudios.
       *[other] Se añadieron { $count } partidas a tus estudios.
    }
file-added-already =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
file-added-unreadable =
    { $count ->
        [one] { $count } no se puede leer.
       *[other] { $count } no se pueden leer.
    }
file-too-many-to-add = Se pueden añadir como máximo { $most } partidas a la vez. Busca las que quieras.
no-file-open = Ese archivo ya no está abierto. Ábrelo de nuevo.

## Copying and saving

export-moves = Copiar las jugadas
export-board = Copiar la posición
export-picture = Copiar una imagen
export-save = Guardar como PGN…
export-save-all = Guardar todas tus partidas como PGN
export-copied-moves = Jugadas copiadas
export-copied-board = Posición copiada como línea de texto
export-copied-picture = Imagen del tablero copiada
export-saved = Se guardó «{ $file }»
no-board-string = Ese tablero no se puede copiar como línea de texto. Copia la partida.
no-games-to-save = Aún no tienes partidas terminadas que guardar.

## A screenshot of Filler on a phone

picture-unreadable = No se puede leer esa imagen. Usa un archivo PNG, JPEG o WebP.
picture-has-no-board = En esa imagen no hay un tablero de Filler. Deben verse las 8 × 7 casillas del juego del teléfono.
filler-editor-confirm-title = ¿Es este tu tablero?
filler-editor-confirm-help = Compáralo con la imagen. Eres el Jugador 1, abajo a la izquierda.
filler-editor-doubts =
    { $count ->
        [one] Una casilla no se leía bien. Compárala con la imagen.
       *[other] { $count } casillas no se leían bien. Compáralas con la imagen.
    }
filler-editor-picture = El tablero de tu imagen
filler-editor-cell-doubtful = dudosa

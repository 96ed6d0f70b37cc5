### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Refused moves, in any game

game-over = La partida ya terminó.
at-move = Jugada { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Jugada { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = Le toca al otro jugador.

## Pasted and opened games

board-needs-title = { $cause } Las jugadas encajan en varios otros tableros: añade una línea de título como «{ $title }».
game-needs-code = { $game } solo se puede leer de un código de partida, y ahí no hay ninguno.
wrong-game = Esa partida es de { $found }, no de { $wanted }.
unreadable-move = «{ $text }» no se puede leer como jugada.
no-moves = Ahí no hay jugadas ni código de partida.
game-too-long = Es demasiado largo para una partida: el límite es de { NUMBER($most, useGrouping: 0) } líneas.
several-games = Hay más de una partida. Pon solo una.
fen-not-supported = Esa partida empieza en una posición propia (FEN) que no es de Othello.
text-too-large = Es demasiado grande: el límite es de { $megabytes } MB.
paste-too-large = Es demasiado para pegar: el límite es de { $megabytes } MB. Guárdalo como archivo y ábrelo.
drop-too-large = Es demasiado grande para soltarlo aquí: el límite es de { $megabytes } MB. Elige «Abrir archivo» en Partidas.
not-text = No es un archivo de texto, o su texto no se puede leer. Guárdalo como UTF-8 y vuelve a abrirlo.

## Game codes

code-damaged = Ese código de partida está dañado: una parte cambió o se perdió. Cópialo de nuevo.
code-cut-short = Ese código de partida está incompleto o dañado. Cópialo entero.
code-too-new = Ese código de partida es de un Parlour más reciente, o está dañado.
several-codes = Hay más de un código de partida. Pon solo uno.
code-unknown-game = Ese código es de un juego que esta versión de Parlour no tiene.
code-impossible-board = Ese código de partida tiene un tablero imposible. { $cause }

## Users' names

name-empty = Escribe un nombre.
name-unprintable = Un nombre no puede tener saltos de línea ni caracteres de control.
name-too-long = Un nombre puede tener hasta { $most } caracteres, y este tiene { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = «{ $text }» no es un número de segundos ni «inf».
older-ambiguous-time = «{ $text }» se puede leer de dos maneras. Escríbelo con punto o sin la coma.
older-impossible-time = Ninguna victoria dura «{ $text }» segundos.
older-incomplete-line = «{ $text }» necesita un nombre y un tiempo.
older-long-line = Es demasiado largo para un nombre y un tiempo: el límite es de { $most } caracteres.
older-merged = Línea { NUMBER($number, useGrouping: 0) }: { $name } cuenta como la misma persona que { $earlier }, que se queda con el mejor de los dos tiempos.
older-too-long = Es demasiado largo: el límite es de { NUMBER($most, useGrouping: 0) } líneas.
at-line = Línea { NUMBER($number, useGrouping: 0) }: { $problem }
older-not-a-list = No es una lista de líneas como «Ada 83.5» o «Ada inf». { $cause }
older-empty = No es una lista de líneas como «Ada 83.5» o «Ada inf». El archivo está vacío.
older-mixed-encodings = Una parte del archivo está en UTF-8 y otra no, así que los nombres se leerían mal. Revísalos en un editor de texto y vuelve a guardar el archivo.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } necesita un valor.
option-misspelt = La opción { $option } no existe y se ignoró. ¿Querías decir --{ $meant }?
player-misspelt = No existe el jugador «{ $text }», así que en su lugar juega { $fallback }. ¿Querías decir { $meant }?
player-unknown = No existe el jugador «{ $text }», así que en su lugar juega { $fallback }. Los jugadores son { $players }.
option-of-other-game = --{ $option } es una opción de { $owner }, no de { $game }.
too-many-players = Una partida tiene dos jugadores, así que sobra «{ $text }».
file-argument-not-alone = Los archivos se abren por separado, así que «{ $text }» no puede ir con un juego, un jugador u otro archivo.
command-line-too-long = Esa línea de comandos es demasiado larga. Indica un archivo, o un juego con sus jugadores y opciones.
game-argument-unknown = No existe el juego «{ $text }»; usa { $games }.
game-argument-misplaced = Indica un solo juego, antes de los jugadores: «{ $text }» está fuera de lugar.

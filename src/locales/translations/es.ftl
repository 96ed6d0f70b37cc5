### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Primero inicia sesión.
no-such-user = Ese usuario no existe.
not-admitted = { $name } tiene que escribir primero su contraseña.
wrong-password = La contraseña no es correcta.
wrong-recovery-code = El código de recuperación no es correcto.
too-many-tries =
    { $seconds ->
        [one] Demasiados intentos fallidos. Prueba de nuevo en { $seconds } segundo.
       *[other] Demasiados intentos fallidos. Prueba de nuevo en { $seconds } segundos.
    }
name-far-too-long = Ese nombre es demasiado largo.
password-too-long = Una contraseña puede tener hasta { $most } caracteres.
recovery-code-too-long = Es demasiado largo para ser un código de recuperación.

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Logros
achievements-count = { $earned } de { $total }
achievements-about = Solo cuentan las partidas puntuables, salvo que se indique otra cosa. Los logros de un juego concreto exigen además jugar hasta el final.
achievements-counting = Repasando partidas anteriores…
achievement-earned-on = Conseguido el { $date }
achievement-not-earned = Aún sin conseguir
achievements-new =
    { $count ->
        [one] Nuevo logro: { $names }
       *[other] Nuevos logros: { $names }
    }
achievements-new-for =
    { $count ->
        [one] Nuevo logro de { $name }: { $names }
       *[other] Nuevos logros de { $name }: { $names }
    }

## In any game

achievement-beat-beginner = Primeros pasos
achievement-beat-easy = Entrando en calor
achievement-beat-medium = De igual a igual
achievement-beat-hard = Hueso duro
achievement-beat-master = Matagigantes
achievement-beat-level-how = Vence al nivel { $level } en cualquier juego.
achievement-beat-rival = Para presumir
achievement-beat-rival-how = Vence a otra persona registrada en este equipo.
achievement-winning-run = En racha
achievement-winning-run-how = Gana cinco partidas puntuables seguidas del mismo juego.
achievement-regular = De la casa
achievement-regular-how = Juega cien partidas puntuables del mismo juego.
achievement-daily-win = A la primera
achievement-daily-win-how = Gana un tablero del día al primer intento.
achievement-daily-par = Tres estrellas
achievement-daily-par-how = Gana un tablero del día alcanzando la meta. Las prácticas cuentan.
achievement-daily-week = Semana completa
achievement-daily-week-how = Mantén la racha diaria siete días, con o sin ayuda.

## Filler

achievement-filler-bombed = A prueba de bombas
achievement-filler-bombed-how = Gana en Filler tras perder casillas por una bomba.
achievement-filler-comeback = Remontada
achievement-filler-comeback-how = Gana en Filler tras ir perdiendo por { $points } puntos o más.
achievement-filler-haul = Gran botín
achievement-filler-haul-how = Gana en Filler con una jugada que sume { $points } puntos o más.
achievement-filler-power-ups = Caja de sorpresas
achievement-filler-power-ups-how = Gana en Filler tras activar cinco tipos de poder.
achievement-filler-whisker = Por un pelo
achievement-filler-whisker-how = Gana en Filler por un solo punto.

## Reversi

achievement-reversi-wipe-out = Ni rastro
achievement-reversi-wipe-out-how = Gana en Reversi sin dejarle ninguna ficha a tu rival.
achievement-reversi-corners = Cuatro esquinas
achievement-reversi-corners-how = Gana en Reversi cuadrado con las cuatro esquinas.
achievement-reversi-brink = Al borde del abismo
achievement-reversi-brink-how = Gana en Reversi tras quedarte con solo dos fichas, con { $discs } o más en el tablero.

## Connect 4

achievement-connect4-fork = Doble peligro
achievement-connect4-fork-how = Gana en Cuatro en raya tras amenazar con ganar en dos columnas a la vez.
achievement-connect4-long-line = De sobra
achievement-connect4-long-line-how = Gana en Cuatro en raya con cinco fichas o más en tus líneas ganadoras.
achievement-connect4-top-row = Hasta la cima
achievement-connect4-top-row-how = Gana en Cuatro en raya con una ficha que caiga en la fila superior.

## The analysis board

analysis-heading = Tablero de análisis
analysis-invitation = Prueba jugadas de ambos bandos.
analysis-game-with-scores = { $game } · { $first } a { $second }
analysis-to-move = Turno de { $name }
analysis-new-board = Otro tablero
analysis-set-up = Crear
analysis-edit = A mano
analysis-edit-tip = Crear un tablero a mano

## The value of each move

analysis-values = Valores
analysis-stop = Parar
analysis-think = Pensar
analysis-anyway = Analizar igualmente
analysis-best = La mejor: { $move }. { $reason }.
analysis-best-proven = Demostrado.
analysis-best-estimated = Estimado.
analysis-moves = Jugadas posibles, de mejor a peor
analysis-proven-tip = Demostrado
analysis-estimated-tip = Probabilidad estimada de ganar
analysis-value-proven = demostrado
analysis-value-estimated = estimado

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
reversi-board-select-to-move = Juegan { $side }: elige una casilla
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
reversi-setup-radius = Radio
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

## What the menus can ask for. "…" marks a command that asks something more

command-newGame = Nueva partida
command-undo = Deshacer
command-redo = Rehacer
command-pause = Pausar o reanudar
command-hint = Pista
command-resign = Rendirse…
command-openGame = Abrir partida…
command-copyGame = Copiar partida
command-pasteGame = Pegar partida
command-analysis = Tablero de análisis
command-switchUser = Cambiar de usuario
command-settings = Ajustes…
command-learn = Cómo jugar
command-showKeys = Atajos de teclado

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Partida
menu-edit = &Edición
menu-view = &Ver
menu-error-log = Abrir el registro de errores

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] Acerca de
       *[other] Acerca de Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Salir de Parlour
        [win32] Salir
       *[other] Salir
    }
menu-role-services = Servicios
menu-role-hide = Ocultar Parlour
menu-role-hideOthers = Ocultar otros
menu-role-unhide = Mostrar todo
menu-role-close = Cerrar ventana
menu-role-cut = Cortar
menu-role-copy = Copiar
menu-role-paste = Pegar
menu-role-selectAll = Seleccionar todo
menu-role-resetZoom = Tamaño real
menu-role-zoomIn = Ampliar
menu-role-zoomOut = Reducir
menu-role-togglefullscreen = Pantalla completa
menu-role-windowMenu = Ventana
menu-role-minimize = Minimizar
menu-role-zoom = Zoom
menu-role-front = Traer todo al frente
menu-role-help = Ayuda
about-copyright = © { $author }. Software libre con licencia { $licence }.

## The list of keyboard shortcuts

shortcuts-heading = Atajos de teclado
shortcuts-everywhere = En todas partes
shortcuts-review = Revisión y análisis
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Abrir partida
shortcut-settings = Ajustes
shortcut-learn = { command-learn }
shortcut-copy = Copiar la partida como código
shortcut-paste = Pegar una partida
shortcut-hint = Pista
shortcut-play-again = Jugar otra vez, al terminar
shortcut-next-puzzle = Siguiente problema, al terminar
shortcut-list = Esta lista
shortcut-previous-move = Jugada anterior
shortcut-next-move = Jugada siguiente
shortcut-start-or-end = Inicio o final de la partida
shortcut-better-move = Ver la mejor jugada
shortcut-next-mistake = Siguiente error
shortcut-turning-point = Momento clave
shortcut-next-variation = Siguiente variante
shortcut-comment = Comentar la jugada

## Keys, as they are named on a keyboard

keycap-left = Izquierda
keycap-right = Derecha
keycap-home = Inicio
keycap-end = Fin
keycap-ctrl = Ctrl
keycap-shift = Mayús

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Cuatro en raya
daily-game = { $game } del día
level-beginner = Inicial
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-master = Maestro
guest = Invitado
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
cancel = Cancelar
close = Cerrar
back = Volver

## Connect 4: boards and moves

connect4-variant-standard = Estándar
connect4-place = columna { $column }, fila { $row }
connect4-move-label = Col. { $column }
connect4-played = { $name } jugó en la columna { $column }, fila { $row }.
connect4-four-in-a-line = Cuatro en raya.
connect4-move-help = Escribe una columna, del 1 al { $columns }.

## Connect 4: refused moves

not-a-column = «{ $text }» no es una columna; usa del 1 al { $columns }.
column-full = Esa columna está llena.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = «{ $text }» podría ser una fecha, una hora o columnas. Quítalo o separa las columnas con espacios.
score-or-column = El último número de «{ $text }» podría ser un resultado o una columna. Quítalo o quita el espacio.
move-number-out-of-order = «{ $number }.» no sigue el orden de las jugadas y podría ser una columna.
move-numbers-or-columns = Las líneas empiezan por 1, 2, 3, que podrían ser números de jugada o columnas. Numera las jugadas como «1.» o usa una sola línea.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Meta { SIGNED($par) }
daily-day-and-par = { $day } · Meta { SIGNED($par) }
daily-stars =
    { $stars ->
        [one] { $stars } estrella de 3
       *[other] { $stars } estrellas de 3
    }
daily-stars-rule = Una estrella por jugar hasta el final, dos por ganar y tres por alcanzar la meta.
not-a-daily-result = Esa partida no es un tablero del día jugado hasta el final.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Copiar resultado
daily-copy-today = Copiar el resultado de hoy
daily-copied = Resultado copiado. No revela nada del tablero.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } al primer intento
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } practicando

## The calendar

calendar-open = Calendario de tableros anteriores
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-about = Los días pasados no puntúan ni cuentan para la racha. Las estrellas son las de tu mejor partida de cada día.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Cerrar
daily-day-not-past = Ese día aún no termina.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour encontró daños en { $things }. Recuperó la parte dañada de la copia de seguridad del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, así que faltan los cambios posteriores en esa parte.
rows-reset = Parlour encontró daños en { $things }. Ninguna copia de seguridad sirvió para repararlos, así que se borró la parte dañada. Lo que había se conserva en { $folder }.
rows-set-aside = Parlour encontró daños en { $things }. Ninguna copia de seguridad sirvió para repararlos, así que lo dañado se apartó junto con sus resultados. Se conserva en { $folder }.
password-lost = { $name } ya no tiene contraseña, así que cualquiera puede jugar aquí con su nombre. Puede poner una nueva en Ajustes.
database-behind = La base de datos de Parlour contiene menos que su copia de seguridad del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, así que pueden faltar partidas recientes. Esa copia se conserva como «{ $backup }» y quien inicie sesión puede restaurarla.

## What is stored, as it stands in the middle of a sentence

stored-account = la cuenta de { $name }
stored-password = la contraseña de { $name }
stored-recovery-code = el código de recuperación de { $name }
stored-settings = los ajustes de { $name }
stored-game = una partida de { $game } que { $name } terminó
stored-unfinished-game = la partida de { $game } que { $name } tiene a medias
stored-some-game = una de las partidas de { $name }
stored-review = la revisión de { $game }
stored-record =
    { $table ->
        [kept_games] una de las partidas guardadas de { $name }
        [daily_tries] un intento de { $name } en un tablero del día
        [results] uno de los resultados de { $name }
        [ratings] un paso de la puntuación de { $name }
        [leaderboard_rows] un puesto de { $name } en una clasificación
        [puzzle_cards] uno de los problemas de { $name }
        [achievements] uno de los logros de { $name }
       *[other] uno de los registros de { $name }
    }
stored-somebody = alguien
stored-several = { $what } ({ $count } en total)
stored-others =
    { $count ->
        [one] { $count } elemento más
       *[other] { $count } elementos más
    }

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Juegos de mesa
desktop-comment = Filler avanzado, Reversi y Cuatro en raya, con rivales fuertes y un entrenador
desktop-keywords = filler;reversi;othello;otelo;cuatro;raya;línea;conecta;tablero;mesa;estrategia;
desktop-summary = Juegos de mesa con rivales fuertes y un entrenador
desktop-description = Juega a Filler avanzado, a Reversi en tablero hexagonal o cuadrado y a Cuatro en raya, contra un amigo o contra la máquina. Un entrenador da pistas razonadas, revisa cada jugada y te devuelve tus propios errores como problemas.
desktop-privacy = Parlour nunca usa la red. Tus jugadores, partidas y puntuaciones se quedan en tu equipo.
desktop-type-data = Datos de Parlour
desktop-type-games = Partidas de Othello ({ $format })

## What a move is worth to its player, in a few characters

value-win = Gana
value-draw = Empata
value-loss = Pierde
value-win-by = Gana por { $margin }
value-loss-by = Pierde por { $margin }
value-win-in = Gana en { $moves }
value-loss-in = Pierde en { $moves }
value-chances = { $percent } %
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Gana con juego perfecto
reason-proven-draw = Empata con juego perfecto
reason-proven-loss = Pierde con juego perfecto

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Hace cuatro en raya
reason-blocks-four = Bloquea un cuatro en raya en la columna { $column }
reason-allows-four = Permite un cuatro en raya en la columna { $column }
reason-threatens-four = Amenaza un cuatro en raya en la columna { $column }
reason-makes-two-threats = Crea dos amenazas a la vez
reason-only-safe-move = Es la única jugada que no permite un cuatro en raya
reason-prevents-two-threats = Evita una doble amenaza
reason-prepares-four = Prepara un cuatro en raya en la columna { $column }, fila { $row }
reason-cuts-lines =
    { $count ->
        [one] Corta { $count } línea que el rival había empezado
       *[other] Corta { $count } líneas que el rival había empezado
    }
reason-open-lines =
    { $count ->
        [one] Ocupa una casilla de { $count } línea abierta
       *[other] Ocupa una casilla de { $count } líneas abiertas
    }
reason-waiting-move = Una jugada de espera

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Captura la bomba
        [double] Captura un ×2
        [skip] Captura un salto
        [remove] Captura un veto
        [shuffle] Captura la mezcla
       *[plus] Captura un +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Captura la bomba y suma { $points }
        [double] Captura un ×2 y suma { $points }
        [skip] Captura un salto y suma { $points }
        [remove] Captura un veto y suma { $points }
        [shuffle] Captura la mezcla y suma { $points }
       *[plus] Captura un +1 y suma { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Deja al rival sin la bomba por un turno
        [double] Deja al rival sin un ×2 por un turno
        [skip] Deja al rival sin un salto por un turno
        [remove] Deja al rival sin un veto por un turno
        [shuffle] Deja al rival sin la mezcla por un turno
       *[plus] Deja al rival sin un +1 por un turno
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Llega junto a la bomba
        [double] Llega junto a un ×2
        [skip] Llega junto a un salto
        [remove] Llega junto a un veto
        [shuffle] Llega junto a la mezcla
       *[plus] Llega junto a un +1
    }
reason-seals-off =
    { $count ->
        [one] Encierra { $count } casilla
       *[other] Encierra { $count } casillas
    }
reason-denies-cells =
    Deja al rival sin { $count } { $count ->
        [one] casilla
       *[other] casillas
    } de color { $colour ->
        [1] rojo
        [2] amarillo
        [3] verde
        [4] azul
        [5] lila
       *[6] ciruela
    }
reason-snatches =
    { $count ->
        [one] Captura { $count } casilla que tocaba el territorio rival
       *[other] Captura { $count } casillas que tocaban el territorio rival
    }
reason-gains-ground =
    { $count ->
        [one] Se adelanta en la carrera por { $count } casilla más
       *[other] Se adelanta en la carrera por { $count } casillas más
    }
reason-sets-up =
    { $count ->
        [one] Prepara la captura de { $count } casilla
       *[other] Prepara la captura de { $count } casillas
    }
reason-keeps-level = Debería mantener la partida igualada
reason-heads-for-lead =
    { $points ->
        [one] Debería terminar { $points } punto por delante
       *[other] Debería terminar { $points } puntos por delante
    }
reason-limits-loss =
    { $points ->
        [one] Debería limitar la ventaja del rival a { $points } punto
       *[other] Debería limitar la ventaja del rival a { $points } puntos
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Termina la partida con ventaja
reason-takes-corner = Ocupa la esquina
reason-leaves-no-moves = Deja a las { $side } sin jugadas
reason-guards-corner = Impide que las { $side } ocupen la esquina
reason-alone-guards-corner = Es la única casilla que no cede una esquina a las { $side }
reason-stable-disc = Coloca una ficha que nunca se podrá voltear
reason-stable-discs =
    { $count ->
        [one] Asegura { $count } ficha estable más
       *[other] Asegura { $count } fichas estables más
    }
reason-threatens-corner = Amenaza una esquina
reason-heads-for-corner = Va en busca de una esquina
reason-last-in-area = Ocupa la última casilla vacía de su zona
reason-leaves-few-moves =
    { $count ->
        [one] Deja a las { $side } solo { $count } jugada
       *[other] Deja a las { $side } solo { $count } jugadas
    }
reason-cuts-moves = Reduce las jugadas de las { $side } de { $before } a { $after }
reason-leaves-fewest-moves = Deja a las { $side } el mínimo de jugadas
reason-flips-inner = Solo voltea fichas que no tocan casillas vacías
reason-gains-moves = Aumenta las jugadas de las { $side } de { $before } a { $after }
reason-takes-their-cell = Ocupa una casilla antes que las { $side }
reason-keeps-moves =
    { $count ->
        [one] Conserva { $count } jugada en reserva
       *[other] Conserva { $count } jugadas en reserva
    }
reason-flips =
    { $flips ->
        [one] Voltea { $flips } ficha
       *[other] Voltea { $flips } fichas
    }
reason-forced-pass = No hay dónde colocar
reason-passes = Espera, y así no abre nada nuevo a las { $side }

## Why a position was not solved

solve-out-of-time = Se acabó el tiempo antes de resolver la posición.
solve-chance-in-play = Aún influye el azar: queda una bomba o una mezcla.

## What the coach and the puzzles refuse

hint-out-of-turn = Solo puedes pedir pistas en tu turno.
hint-out-of-date = La posición cambió desde que pediste esa pista.
puzzle-not-open = Ese problema no está abierto.

## Why something cannot be done in a games evening

evening-no-help = En una noche de juegos se juega sin ayuda.
evening-no-rematch = La noche de juegos decide a quién le toca jugar.
evening-none = No hay ninguna noche de juegos en curso.
evening-already-running = Ya hay una noche de juegos en curso. Termínala primero.
evening-player-count = Una noche de juegos admite de { $least } a { $most } jugadores.
evening-needs-a-person = Tiene que jugar al menos una persona.
evening-name-twice = { $name } ya está jugando. Ponle a cada invitado un nombre distinto.
evening-moved-on = La noche de juegos ya avanzó desde entonces.
evening-too-late = El desempate ya empezó, así que es tarde para unirse.
evening-game-under-way = Primero termina la partida en curso o ríndete.
evening-stored = parte de una noche de juegos

## Planning an evening

evening-heading = Noche de juegos
evening-resume = Reanudar la noche
evening-who = ¿Quiénes juegan?
evening-people = Personas
evening-computers = Máquinas
evening-guest-name = Nombre del invitado
evening-add-guest = Invitar
evening-game = Juego
evening-mix = Variado
evening-best-of = Al mejor de
evening-format = Formato
evening-format-league = Liga
evening-format-knockout = Eliminatoria
evening-rules-league = Todos contra todos: ganar da 2 puntos y empatar, 1. Un empate en el primer puesto se resuelve jugando. En los demás cuentan las partidas entre esos jugadores y, después, quién venció a rivales más fuertes.
evening-rules-match = El duelo termina cuando ya no se puede alcanzar a quien va delante. Si acaba igualado, hay desempate.
evening-rules-knockout = Quien pierde queda fuera. Los empates se repiten cambiando quién empieza. Si la tercera partida también es empate, pasa quien jugó en segundo lugar.
evening-length =
    { $games ->
        [one] { $games } partida, unos { $minutes } minutos
       *[other] { $games } partidas, unos { $minutes } minutos
    }
evening-length-in-hours = { $games } partidas, unas { $hours } horas
evening-start = Empezar la noche

## Between games

evening-next-up = A continuación
evening-under-way = En curso
evening-stage-league = Partida { $number } · { $game }
evening-stage-match = Partida { $number }, al mejor de { $bestOf } · { $game }
evening-stage-knockout = Eliminatoria · { $game }
evening-stage-final = La final · { $game }
evening-stage-play-off = Desempate · { $game }
evening-versus = vs.
evening-seat-0 = Empieza
evening-seat-1 = Juega después
evening-decider = Si esta partida también es empate, pasa { $name }.
evening-play = Empezar la partida
evening-play-key = o presiona { $key }
evening-sit-out = Jugar más tarde
evening-sit-out-named = { $name } juega esta partida más tarde
evening-computers-playing = Las máquinas están terminando sus partidas…
evening-left = Por jugar: { $length }
evening-onward = Continuar
evening-onward-tip = Volver a la noche de juegos ({ $key })

## The evening’s table

evening-table = La tabla de la noche
evening-points = Puntos
evening-has-left = se fue
evening-is-out = fuera
evening-games = Partidas jugadas
evening-beat = { $first } venció a { $second }
evening-drew = { $first } empató con { $second }

## Coming and going

evening-join = Añadir a alguien
evening-return = { $name } vuelve
evening-leave = { $name } se va a dormir
evening-leave-question = ¿Se va { $name }?
evening-leave-cost-league = Sus resultados se mantienen, y sus rivales ganan las partidas que le queden. Si solo queda un jugador, la noche termina.
evening-leave-cost-match = Eso termina el duelo, y gana quien vaya delante. Si está igualado, gana quien se queda.
evening-leave-cost-knockout = La eliminatoria sigue en su ausencia. Si solo queda un jugador, se lleva el título.
evening-leave-confirm = Buenas noches
evening-end = Terminar
evening-end-question = ¿Terminar la noche ahora?
evening-end-cost = La tabla queda como está, así que { $name } se lleva el título.
evening-end-unplayed = No se terminó ninguna partida, así que la noche no se guardará.

## Champions

evening-champion = Gana la noche
evening-champion-of = { $date } · { $count } jugadores
evening-another = Otra noche
evening-past = Noches anteriores
evening-won-by = Ganó { $name }
evening-trophies =
    { $count ->
        [one] { $count } noche ganada
       *[other] { $count } noches ganadas
    }

## What went wrong, by its cause

fault-damage = Parlour encontró daños en su base de datos.
fault-full = El disco está lleno y Parlour no pudo guardar. Libera espacio e inténtalo de nuevo.
fault-read-only = Parlour no pudo usar un archivo porque su disco o carpeta es de solo lectura o no te pertenece.
fault-busy = Otro programa está usando un archivo que Parlour necesita. Ciérralo e inténtalo de nuevo.
fault-disk = Parlour no pudo leer o escribir en el disco, que quizá esté lleno o fallando. Revísalo e inténtalo de nuevo.
fault-unknown = Algo salió mal en Parlour. Los detalles están en el registro de errores del menú Ayuda.
no-such-call = Esa llamada no existe.
foreign-caller = Solo la propia página de Parlour puede hacer llamadas.

## The system's dialogs about faults

cannot-start = Parlour no puede iniciarse
data-folder-is = Parlour guarda sus datos en { $folder }.
damage-found = Parlour encontró daños en su base de datos
damage-restart-detail = Se reiniciará y recuperará la última copia de seguridad en buen estado. El archivo dañado se conservará.
damage-restart = Reiniciar

## The database at start-up

database-from-newer-release = Tus partidas se guardaron con una versión más reciente de Parlour y esta no puede leerlas. Siguen intactas. Instala la versión más reciente para continuar.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } Los archivos antiguos se conservan en { $folder }.
database-was-missing = Faltaba la base de datos de Parlour.
database-was-empty = La base de datos de Parlour estaba vacía.
database-was-damaged = La base de datos de Parlour estaba dañada.
repair-from-backup = En su lugar está la copia de seguridad del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, así que falta lo jugado desde entonces.
repair-afresh = No había ninguna copia de seguridad en buen estado, así que Parlour empezó de cero. Si tienes una exportación, puedes restaurarla ahora.

## File dialogs

file-kind-all = Todos los archivos
file-kind-games = Partidas
file-kind-pgn = Partidas (PGN)
file-kind-everything = Datos de Parlour
file-kind-spreadsheet = Hoja de cálculo (CSV)
file-kind-older-users = Usuarios de { $program }
file-name-everything = Parlour { $day }
file-name-game = Partida de Parlour { $day }
file-name-games = Partidas de Parlour { $day }
file-name-leaderboards = Clasificaciones de Parlour { $day }
file-name-household = Tabla familiar de Parlour { $day }

## Restoring and importing

restore-file-foreign = Eso no es una exportación ni una copia de seguridad de Parlour. No se cambió nada.
restore-file-newer = Ese archivo es de una versión más reciente de Parlour. Instálala para restaurarlo.
restore-file-damaged = Ese archivo está dañado y no se puede restaurar. No se cambió nada.
restore-file-cut-short = Ese archivo está incompleto, como cuando se interrumpe una copia o una descarga. Vuelve a copiarlo desde su origen. No se cambió nada.
restore-needs-login = Inicia sesión para restaurar «{ $file }».
nothing-to-restore = Primero elige un archivo para restaurar.
nothing-to-import = Primero elige un archivo para importar.
restored-by-user = { $name } restauró «{ $file }». Lo que había antes está en la copia de seguridad «{ $backup }».
restored-by-you = Restauraste «{ $file }». Lo que había antes está en la copia de seguridad «{ $backup }».

## Why a file cannot be used

not-a-file = Eso no es un archivo, o ya no está ahí.
folder-gone = La carpeta { $folder } ya no está. Si está en una unidad desconectada, vuelve a conectarla o elige otra carpeta.
file-in-data-folder = Esa es la carpeta de datos de Parlour. Guarda el archivo en otro lugar.
file-too-large = Es demasiado grande: el límite es de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = No se puede leer el archivo «{ $name }».
folder-not-opened = Parlour no pudo abrir la carpeta { $folder }.
clipboard-empty = No hay texto en el portapapeles. Copia primero una partida o pega una imagen con el teclado.

## Filler: pieces and boards

filler-colour-red = Rojo
filler-colour-yellow = Amarillo
filler-colour-green = Verde
filler-colour-blue = Azul
filler-colour-lilac = Lila
filler-colour-plum = Ciruela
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
filler-fired-remove = Veto: { $name } pierde dos opciones en el próximo turno.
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
unknown-fair-list = "fair" debe ser 2 para un reparto justo, true para uno de la primera lista, o false.
fair-needs-preset = Un reparto justo requiere el tablero Avanzado o el Clásico.
fields-need-board = powerUps, dealtAs y underway solo se pueden indicar con un tablero.
custom-needs-both-sides = Un tablero a medida necesita columnas y filas.

## Filler: in the terminal

filler-move-help = Escribe un color, por su número o su nombre en inglés.
filler-legend-mark = { $mark } es { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (por defecto) o classic
filler-option-seed = el reparto, de 0 a 4294967295

## The window's title

title-turn = { $game } - Turno de { $name }
title-paused = { $game } - En pausa
title-winner = ¡Fin de la partida! Victoria de { $name }
title-draw = ¡Fin de la partida! Empate
title-side =
    { $side ->
        [reversi-0] NEGRAS
        [reversi-1] BLANCAS
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Jugar
rail-puzzles = Problemas
rail-games = Partidas
rail-leaders = Récords
rail-learn = Aprender
rail-settings = Ajustes
rail-profile = Perfil

## Parts that many screens have

notice-dismiss = Cerrar
more-actions = Más
game-tabs-label = Juego
move-list-label = Jugadas
move-list-round = Ronda
move-list-skipped = Sin turno
move-list-empty = Aquí aparecerán las jugadas.
sample-seat-own = Tú
sample-seat-other = Rival
showcase-picture = Una partida de { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Gato
avatar-dog = Perro
avatar-rabbit = Conejo
avatar-bird = Pájaro
avatar-fish = Pez
avatar-turtle = Tortuga
avatar-squirrel = Ardilla
avatar-snail = Caracol
avatar-rocket = Cohete
avatar-crown = Corona
avatar-flower = Flor
avatar-ghost = Fantasma
tint-label = Color
tint-teal = Turquesa
tint-yellow = Amarillo
tint-pink = Rosa
tint-orange = Naranja
tint-sky = Celeste
tint-peach = Salmón
tint-lime = Lima
tint-mint = Menta
tint-navy = Azul marino
tint-red = Rojo
tint-green = Verde
tint-violet = Violeta

## The daily board, wherever it is offered

daily-rule = El mismo reparto para todos, contra { $level }. Cuenta tu primer intento.
daily-try-running = Tu intento te espera.
daily-try-unranked = Tu intento no fue puntuable, así que no está en la clasificación.
daily-try-given-up = Abandonaste tu intento, así que no está en la clasificación.
daily-action-play = Jugar el de hoy
daily-action-resume = Seguir tu intento
daily-action-practise = Practicar

## Questions about a running game

unranking-by-undo = Si deshaces, la partida no puntúa
unranking-by-hint = Si pides una pista, la partida no puntúa
unranking-by-analysis = Si la analizas, la partida no puntúa
unranking-by-copy = Si la copias, la partida no puntúa
unranking-cost = Puedes seguir jugando, pero el resultado no contará para las clasificaciones ni para tu puntuación.
unranking-accept = Seguir sin puntuar
forfeit-by-undo = Si deshaces, pierdes la partida
forfeit-by-hint = Si pides una pista, pierdes la partida
forfeit-by-analysis = Si la analizas, pierdes la partida
forfeit-by-copy = Si la copias, pierdes la partida
forfeit-cost = La partida puntuable termina ahora como derrota de { $name }. Puedes seguir desde aquí para practicar.
forfeit-accept = Perder y practicar
take-back-question = ¿Hay acuerdo para deshacer la jugada?
take-back-cost = La partida puede seguir, pero no contará para nadie.
take-back-accept = Estamos de acuerdo
resign-early-cost = Acaba de empezar, así que no cambia la puntuación de nadie.
resign-question = ¿Quieres rendirte?
resign-cost = Cuenta como derrota de { $name }.
resign-daily-cost = Cuenta como derrota de { $name }. Solo una partida jugada hasta el final, aunque se pierda, entra en la clasificación del día y mantiene tu racha.
resign-confirm = Rendirse

## Starting a game

admit-heading = { $name }, toma asiento
admit-confirm = Sentarse
give-up-question = ¿Abandonar tu partida sin terminar?
give-up-as-loss =
    { $count ->
        [one] Tu partida de { $game } lleva { $count } jugada. Es puntuable, así que abandonarla cuenta como derrota.
       *[other] Tu partida de { $game } lleva { $count } jugadas. Es puntuable, así que abandonarla cuenta como derrota.
    }
give-up-unkept =
    { $count ->
        [one] Tu partida de { $game } lleva { $count } jugada. No se guardará.
       *[other] Tu partida de { $game } lleva { $count } jugadas. No se guardará.
    }
give-up-daily-try = Tu intento en el tablero del día ({ $day }) está sin terminar. Si lo abandonas, ese día no contará para tu racha.
give-up-daily-try-as-loss = Tu intento en el tablero del día ({ $day }) está sin terminar. Si lo abandonas, será una derrota y ese día no contará para tu racha.
give-up-confirm = Abandonar

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Copiar la partida
sharing-copy-deal = Copiar el reparto
sharing-copied-game = Partida copiada como código
sharing-copied-deal = Reparto copiado como código
sharing-not-opened = No se abrió ninguna partida. { $why }
sharing-one-file-only = Suelta los archivos de uno en uno.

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
file-unreadable-count =
    { $count ->
        [one] { $count } no se puede leer
       *[other] { $count } no se pueden leer
    }
file-search = Buscar partidas
file-search-hint = Jugador, torneo, año o primeras jugadas
file-no-match = Ninguna partida del archivo coincide con la búsqueda.
file-list = Partidas del archivo
file-previous = Anterior
file-next = Siguiente
file-player = Jugador { $number }
file-pairing = { $first } contra { $second }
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

## A game in progress

match-moves-first = Primer turno: { $name }.
match-hint-coming = Buscando la mejor jugada…
match-hint-move = Pista: { $move }.
match-hint = { $hint } { $reason }.
match-paused = En pausa
match-paused-detail = El reloj está detenido, así que el tablero se oculta.
match-resume-game = Reanudar partida
match-thinking-time = Tiempo de reflexión
match-score = Puntos
match-open-cells =
    { $count ->
        [one] { $count } casilla libre
       *[other] { $count } casillas libres
    }
match-seat-winner = Victoria
match-seat-thinking = Pensando…
match-seat-your-turn = Tu turno
match-seat-computer = Máquina

## Its buttons and its menu

match-undo = Deshacer
match-redo = Rehacer
match-ask-hint = Pista
match-resume = Seguir
match-pause = Pausa
match-undo-and-play-on = Deshacer y seguir
match-resign = Rendirse
match-analyse = Analizar
match-new-game = Nueva partida
match-how-to-play = Cómo jugar
match-shortcuts = Atajos de teclado

## What it counts for

match-ranked-best = Puntuable · tu récord: { $best }
match-new-best = Nuevo récord: { $best } · puesto { $rank }
match-ranked-best-of = Puntuable · récord de { $name }: { $best }
match-new-best-of = Nuevo récord de { $name }: { $best } · puesto { $rank }
match-ranked-to-beat = Puntuable · récord: { $best } ({ $name })
match-ranked = Puntuable
match-ranked-daily = Puntuable · tu único intento

## Its result

result-winner = Victoria de { $name }
result-level = Empate a { $score }
result-resigned = { $name } se rindió
result-scores = Por { $winner } a { $loser }
result-draw = Empate
result-you-win = ¡Ganaste!
result-deadlock = Nadie logró imponerse
result-on-the-board = Ganada en el tablero
result-figures = Tiempo { $time } · Jugadas { $moves }
result-rating-of = Puntuación de { $name }
result-daily-rank = Puesto { $rank } en la clasificación del día
result-placing = Calibrando: partida { $number } de { $total }
result-not-rated = Entre las mismas dos personas, solo las tres primeras partidas del día cambian la puntuación.
result-rating = Puntuación
result-play-again-tip = Jugar otra vez ({ $key })
result-play-again = Otra partida
result-review = Revisar
result-leaderboard = Clasificación

## The list of finished games

games-heading = Partidas
games-paste = Pegar partida
games-open-file = Abrir archivo
games-list = Partidas terminadas
games-pages = Páginas
games-newer = Recientes
games-older = Antiguas
games-page-range = { $from }–{ $to } de { $total }

## Its filters

games-filters = Filtrar las partidas
games-filter-game = Juego
games-filter-any-game = Todos
games-filter-result = Resultado
games-filter-any-result = Cualquier resultado
games-filter-opponent = Rival
games-filter-any-opponent = Cualquier rival
games-filter-person = Una persona

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Victoria
games-outcome-lost = Derrota
games-outcome-drawn = Empate
games-outcome-watched = Vista

## One game in the list

games-row-against = { $game } contra { $opponent }
games-row-between = { $game }, { $first } contra { $second }
games-row-ranked = Puntuable
games-row-unranked = No puntuable
games-row-accuracy = precisión

## An empty list

games-no-match-heading = No hay partidas así
games-no-match-text = Ninguna de tus partidas terminadas cumple todos los filtros.
games-show-all = Ver todas
games-none-heading = Aún no hay partidas
games-none-text = Cada partida que termines queda aquí, para recorrerla y revisarla. También puedes pegar una o soltar un archivo en la ventana.
games-play = Jugar una partida

## Kept games: those that the user brought in or studied, and chose to keep

games-shelf = Qué partidas
games-shelf-played = Disputadas
games-shelf-kept = Guardadas
kept-list = Partidas guardadas
kept-list-not-yet = Sin guardar
kept-not-yet = Estas aún no están guardadas. Se perderán al cerrar Parlour.
kept-none-heading = Aún no hay nada guardado
kept-none-text = Abre una partida o prueba jugadas en el tablero de análisis, y elige Guardar. Aparecerá aquí, con sus variantes y comentarios.
kept-delete = Eliminar
kept-delete-question = ¿Eliminar esta partida guardada?
kept-delete-cost = También se eliminan sus variantes, sus comentarios y su revisión.
not-your-kept-game = Esa no es una de tus partidas guardadas.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.
## Filler: rules

filler-rule-grow = Amplía tu territorio
filler-rule-grow-text = Cada jugador empieza en una esquina. En tu turno, elige cualquier color menos el tuyo y el de tu rival. Tu territorio toma ese color y captura todas las casillas de ese color que toca, a un punto cada una.
filler-rule-grow-picture = El territorio rojo toca dos casillas azules, marcadas para su captura.
filler-rule-end = El final
filler-rule-end-text = La partida termina cuando no quedan poderes ni casillas al alcance de ambos, o tras seis jugadas seguidas sin capturas. Las casillas que solo tú puedes alcanzar se unen entonces a tu territorio. Gana quien tenga más puntos.
filler-rule-end-picture = El lila capturaría tres casillas y encerraría las cinco últimas.
filler-rule-power-ups = Poderes
filler-rule-power-ups-text = Un poder se activa una vez, al capturar su casilla. Si una jugada captura varios, se activan en el orden de abajo. El Filler clásico no tiene poderes.
filler-rule-power-ups-picture = Un tablero nuevo con cada uno de los seis poderes.
filler-rule-plus = +1
filler-rule-plus-text = Un punto más. Aquí el azul captura dos casillas y suma 3.
filler-rule-plus-picture = Dos casillas azules marcadas para su captura; una tiene un +1.
filler-rule-double = ×2
filler-rule-double-text = Duplica los puntos de la jugada, incluidos los +1. Aquí el azul captura dos casillas y suma 4.
filler-rule-double-picture = Dos casillas azules marcadas para su captura; una tiene un ×2.
filler-rule-bomb = Bomba
filler-rule-bomb-text = Tu rival pierde sus cinco últimas casillas y un punto por cada una. Esas casillas reciben nuevos colores. La base nunca se pierde.
filler-rule-bomb-picture = Una bomba está a punto de ser capturada. Cinco casillas del otro territorio están marcadas como perdidas.
filler-rule-shuffle = Mezcla
filler-rule-shuffle-text = Se reparte de nuevo un color a cada casilla libre. Los poderes no se mueven. Nadie ve los nuevos colores antes de tiempo, ni siquiera la máquina.
filler-rule-shuffle-picture = Dos casillas azules marcadas para su captura; una tiene una mezcla.
filler-rule-remove = Veto
filler-rule-remove-text = En su próximo turno, tu rival pierde dos de sus cuatro colores: los que más capturan. Siempre conserva uno que capture algo, si lo tiene.
filler-rule-remove-picture = Tras un veto, los botones Verde y Ciruela están tachados.
filler-rule-skip = Salto
filler-rule-skip-text = Vuelves a jugar al instante. Aquí el azul captura el Salto y sigue el verde antes de que tu rival pueda responder.
filler-rule-skip-picture = Dos casillas azules llevan el número 1, y la verde que hay detrás, el 2.

## Filler: tips

filler-tip-middle = Ve hacia el centro
filler-tip-middle-text = Las casillas de atrás pueden esperar; las del centro son de quien llega primero. Aquí el ciruela captura dos, ambas en el borde. El azul captura una, pero lleva al centro.
filler-tip-middle-picture = Una casilla azul cerca del centro, marcada para su captura.
filler-tip-deny = Ponte el color que busca tu rival
filler-tip-deny-text = Tu rival no puede elegir tu color. Aquí el verde solo te da una casilla, pero le impide capturar tres durante un turno.
filler-tip-deny-picture = Una casilla verde marcada para su captura. Otras tres tocan el otro territorio.
filler-tip-walls = Levanta muros y deja lo de dentro
filler-tip-walls-text = Las casillas que encierres serán tuyas al final, sin gastar jugadas en ellas. Las seis de arriba a la izquierda están a salvo, así que pelea por el lado abierto.
filler-tip-walls-picture = El territorio rojo llega al borde superior y encierra seis casillas.
filler-tip-ripen = Deja madurar el ×2
filler-tip-ripen-text = El verde activaría ya el ×2, por 2 puntos. Si eliges antes el azul, el verde sumará 10, siempre que tu rival no se lo ponga.
filler-tip-ripen-picture = Tres casillas azules marcadas para su captura. Las rodean cinco verdes, una con un ×2.

## Filler: lesson

filler-lesson-choose = Elige un color
filler-lesson-choose-task = Empiezas en la esquina inferior izquierda. Elige el amarillo con su botón bajo el tablero o presiona 2.
filler-lesson-choose-hint = Esta vez elige el amarillo: el botón del triángulo.
filler-lesson-choose-outcome = Tu territorio se volvió amarillo y capturó la casilla amarilla de al lado. Cada casilla es un punto.
filler-lesson-capture = Captura más
filler-lesson-capture-task = No puedes elegir tu color ni el de tu rival. De los otros cuatro, busca el que más captura.
filler-lesson-capture-hint = Cada botón muestra cuánto suma. Busca el +2.
filler-lesson-capture-outcome = Dos casillas a la vez. Cuanto más larga sea tu frontera, más podrás capturar en cada jugada.
filler-lesson-plus = Activa el +1
filler-lesson-plus-task = Un poder se activa al capturar su casilla. Captura el +1.
filler-lesson-plus-hint = El +1 está en una casilla amarilla.
filler-lesson-plus-outcome = Dos casillas y un punto extra suman 3.
filler-lesson-double = Activa el ×2
filler-lesson-double-task = El ×2 duplica los puntos de la jugada. Captúralo.
filler-lesson-double-hint = El ×2 está en una casilla roja.
filler-lesson-double-outcome = Cuatro casillas, por dos: 8 puntos en una jugada.
filler-lesson-skip = Activa el Salto
filler-lesson-skip-task = La flecha es un Salto: tu rival pierde un turno. Captúralo.
filler-lesson-skip-hint = El Salto está en una casilla lila.
filler-lesson-skip-outcome = Te toca otra vez.
filler-lesson-remove = Activa el Veto
filler-lesson-remove-task = Usa tu jugada extra en el Veto, el círculo tachado.
filler-lesson-remove-hint = El Veto está en una casilla azul.
filler-lesson-remove-outcome = Mira los botones: tu rival perdió dos de sus cuatro colores por un turno.
filler-lesson-bomb = Activa la Bomba
filler-lesson-bomb-task = Señala el color de la Bomba para ver qué destruiría. Luego captúrala.
filler-lesson-bomb-hint = La Bomba está en una casilla roja.
filler-lesson-bomb-outcome = Tu rival perdió sus cinco últimas casillas y cinco puntos. Ahora cualquiera puede capturarlas.
filler-lesson-shuffle = Activa la Mezcla
filler-lesson-shuffle-task = Queda un poder: las flechas cruzadas. Captúralo.
filler-lesson-shuffle-hint = La Mezcla está en una casilla color ciruela.
filler-lesson-shuffle-outcome = Se repartieron de nuevo los colores de las casillas libres, así que los planes de antes ya no sirven.
filler-lesson-close = Cierra el tablero
filler-lesson-close-task = Esta partida casi termina. Captura las casillas que tu rival aún podría llevarse.
filler-lesson-close-hint = Solo las casillas lilas tocan aún el territorio de tu rival.
filler-lesson-close-outcome = Las cinco casillas que encerraste se unieron a tu territorio y ganaste 14 a 10.

## Reversi: rules

reversi-rule-flip = Atrapa y voltea
reversi-rule-flip-text = Empiezan las negras. Coloca una ficha de modo que entre ella y otra tuya quede una línea recta de fichas rivales. Esas fichas se voltean y pasan a tu color. Cada jugada debe voltear algo.
reversi-rule-flip-picture = El inicio de una partida hexagonal. Una ficha negra va a atrapar una blanca.
reversi-rule-lines = Todas las líneas cuentan
reversi-rule-lines-text = Una ficha voltea todas las líneas que atrapa: en seis direcciones en el tablero hexagonal y en ocho en el cuadrado.
reversi-rule-lines-picture = Una ficha negra va a voltear tres blancas, en tres direcciones.
reversi-rule-passing = Pasar
reversi-rule-passing-text = Si no tienes dónde colocar, como las blancas aquí, pasas: la aplicación lo hace por ti. En el tablero hexagonal también puedes pasar cuando quieras. Esto se puede cambiar en ambos tableros al preparar la partida.
reversi-rule-passing-picture = Tres fichas negras están rodeadas, así que las blancas no tienen nada que atrapar.
reversi-rule-end = El final
reversi-rule-end-text = La partida termina cuando nadie puede colocar, o tras cuatro pases seguidos. Gana quien tenga más fichas.
reversi-rule-end-picture = Un tablero lleno, con 22 fichas negras y 14 blancas.
reversi-rule-recesses = Casillas que nunca se juegan
reversi-rule-recesses-text = Para voltear algo, hace falta una ficha a dos pasos en línea recta. Pero toda casilla a dos pasos de una casilla hundida también está hundida, y ninguna empieza con ficha. Por eso todas quedan vacías y el tablero hexagonal nunca se llena.
reversi-rule-recesses-picture = El centro del tablero hexagonal está hundido, igual que las seis casillas que están a dos pasos.
reversi-rule-names = Los nombres de las casillas
reversi-rule-names-text = En el tablero cuadrado, las casillas empiezan por a1, arriba a la izquierda. En el hexagonal son (q, r, s): el centro es (0, 0, 0), q crece hacia la derecha, r crece hacia abajo y las tres suman 0.
reversi-rule-names-picture = El inicio de una partida en tablero cuadrado, con las casillas a1, e2 y f6 señaladas.

## Reversi: lesson

reversi-lesson-trap = Atrapa una ficha
reversi-lesson-trap-task = Juegas con negras. Elige una casilla que atrape una ficha blanca entre ella y una tuya, y presiona Colocar.
reversi-lesson-trap-hint = Aquí se puede pasar, pero esta vez coloca una ficha.
reversi-lesson-trap-outcome = La ficha atrapada se volvió negra. Cada jugada debe voltear al menos una.
reversi-lesson-lines = Voltea tres líneas
reversi-lesson-lines-task = Una ficha voltea todas las líneas que cierra. Busca la casilla que voltea tres fichas.
reversi-lesson-lines-hint = Busca el hueco entre dos fichas blancas de la misma fila.
reversi-lesson-lines-outcome = Tres líneas a la vez. Las casillas hundidas nunca llevan ficha, así que ninguna línea las cruza.
reversi-lesson-corner = Ocupa una esquina
reversi-lesson-corner-task = El tablero cuadrado tiene las mismas reglas. Aquí hay una casilla que vale mucho más que las otras: ocúpala.
reversi-lesson-corner-hint = Sigue la diagonal larga hacia arriba y a la izquierda.
reversi-lesson-corner-outcome = Nada puede atrapar una esquina, así que esa ficha es tuya para siempre.
reversi-lesson-last = Ten la última palabra
reversi-lesson-last-task = Pierdes 15 a 20 y queda una casilla. Juégala.
reversi-lesson-last-hint = La casilla vacía está abajo a la derecha.
reversi-lesson-last-outcome = Ganaste 22 a 14. Solo importa el recuento final.

## Reversi: tips

reversi-tip-corners = Las esquinas son para siempre
reversi-tip-corners-text = Una esquina nunca se puede voltear y protege las fichas que alinees a su lado. Ocupa una en cuanto puedas.
reversi-tip-corners-picture = Las negras van a ocupar la esquina a1.
reversi-tip-empty-corners = Aléjate de las esquinas vacías
reversi-tip-empty-corners-text = Una ficha junto a una esquina vacía es un puente hacia ella. Las negras acaban de jugar b2 y las blancas lo aprovechan para ocupar la esquina.
reversi-tip-empty-corners-picture = Las negras tienen una ficha en b2 y las blancas van a ocupar a1.
reversi-tip-mobility = Cuenta jugadas, no fichas
reversi-tip-mobility-text = Al principio, valen más pocas fichas en el centro que muchas por fuera. Aquí las blancas ganan 11 a 3, pero solo tienen una jugada. Quien se queda sin jugadas buenas tiene que hacer las malas.
reversi-tip-mobility-picture = Once fichas blancas casi rodean a tres negras. La única jugada de las blancas es b5.
reversi-tip-recesses = Aprovecha las casillas hundidas
reversi-tip-recesses-text = Ninguna línea cruza una casilla hundida. Una ficha del interior del tablero hexagonal está entre dos de ellas, así que solo se la puede atacar por dos de sus tres líneas. Vigila esas dos.
reversi-tip-recesses-picture = Dos líneas se cruzan en una ficha negra. La tercera está cerrada por casillas hundidas.

## Connect 4: rules

connect4-rule-drop = Suelta una ficha
connect4-rule-drop-text = Por turnos, cada jugador elige una columna. La ficha cae a la casilla vacía más baja. Empiezan las rojas, con el anillo; las amarillas llevan la estrella.
connect4-rule-drop-picture = Una ficha roja va a caer sobre otras dos en la columna 4.
connect4-rule-four = Gana quien alinea cuatro
connect4-rule-four-text = Alinea cuatro fichas tuyas en horizontal, vertical o diagonal y ganarás al instante.
connect4-rule-four-picture = Cuatro fichas rojas iluminadas en diagonal.
connect4-rule-draw = Tablero lleno, empate
connect4-rule-draw-text = En una columna llena no caben más fichas. Si se llenan las 42 casillas y nadie tiene cuatro en raya, hay empate.
connect4-rule-draw-picture = Un tablero lleno sin cuatro en raya.

## Connect 4: lesson

connect4-lesson-drop = Suelta una ficha
connect4-lesson-drop-task = Juegas con rojas. Haz clic en cualquier columna o presiona su número.
connect4-lesson-drop-hint = Sirve cualquier columna.
connect4-lesson-drop-outcome = Cayó hasta el fondo. Las siguientes se apilan encima.
connect4-lesson-four = Alinea cuatro
connect4-lesson-four-task = Tienes tres seguidas. Añade la cuarta.
connect4-lesson-four-hint = Fíjate en la fila de abajo.
connect4-lesson-four-outcome = Con cuatro en raya se gana, sea en horizontal, vertical o diagonal.
connect4-lesson-block = Bloquea
connect4-lesson-block-task = Las amarillas están a punto de ganar. Impídelo.
connect4-lesson-block-hint = Hay tres fichas amarillas en una columna.
connect4-lesson-block-outcome = A salvo. Antes de cada jugada, mira si tu rival tiene tres en línea.
connect4-lesson-diagonal = Mira la diagonal
connect4-lesson-diagonal-task = Las diagonales son las líneas que más se escapan. Gana en una jugada.
connect4-lesson-diagonal-hint = Empieza en la esquina inferior izquierda y sube hacia la derecha.
connect4-lesson-diagonal-outcome = Las propias fichas amarillas te hicieron la escalera.
connect4-lesson-fork = Doble amenaza
connect4-lesson-fork-task = Forma una fila de tres con los dos extremos libres. Luego complétala.
connect4-lesson-fork-hint = Quédate en la fila de abajo, junto a tus fichas.
connect4-lesson-fork-outcome = Las amarillas solo podían bloquear un extremo. La mayoría de las partidas se ganan con una doble amenaza.

## Connect 4: tips

connect4-tip-centre = Empieza por el centro
connect4-tip-centre-text = Los números indican cuántas líneas de cuatro pasan por cada casilla de abajo. La columna central es la que más tiene, en todas las filas.
connect4-tip-centre-picture = Las casillas de la fila inferior llevan los números 3, 4, 5, 7, 5, 4 y 3.
connect4-tip-open-three = Ojo con el trío abierto
connect4-tip-open-three-text = Tres seguidas con los dos extremos libres no se pueden frenar. Fórmalas cuando puedas y bloquea las de tu rival mientras sean solo dos.
connect4-tip-open-three-picture = Las rojas juegan en la columna 5, las amarillas bloquean la 2 y las rojas ganan en la 6.
connect4-tip-step = No le pongas el escalón
connect4-tip-step-text = Mira la casilla que queda encima de la que ocupas. Las amarillas necesitan la segunda fila de la columna 1 o de la 5, así que las rojas deben evitar ambas.
connect4-tip-step-mark = No
connect4-tip-step-picture = Hay tres fichas amarillas en la segunda fila. Las casillas vacías bajo sus dos extremos están marcadas.
connect4-tip-stack = Apila tus amenazas
connect4-tip-stack-text = Dos casillas ganadoras, una sobre otra, son victoria segura. Tu rival debe bloquear la de abajo, y eso te sube a la de arriba.
connect4-tip-stack-picture = Las rojas juegan en la columna 5, las amarillas deben bloquear la 6 y las rojas ganan justo encima.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
reversi-head-start =
    { $count ->
        [one] { $count } esquina
       *[other] { $count } esquinas
    }
game-with-head-start = { $game } (ventaja: { $amount })
the-head-start = La ventaja inicial
head-start-needs-usual-start = Solo se pueden dar esquinas en un tablero que empiece de la forma habitual.
too-many-corners =
    { $most ->
        [0] Este tablero es demasiado pequeño para dar esquinas.
       *[other] Este tablero solo tiene { $most } esquinas que dar.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
handicap-take-backs =
    { $count ->
        [one] { $count } marcha atrás
       *[other] { $count } marchas atrás
    }
handicap-gets = { $name } recibe { $gifts }
handicap-suggested = Sugerencia: { $gifts } para { $name }
handicap-in-game = Con ventaja: { $name } recibe { $gifts }
handicap-in-result = Con ventaja: { $name } recibió { $gifts }
unranked-handicap = No puntúa: es una partida con ventaja
handicap-hints-left = Pista ({ $count })
handicap-take-backs-left = Atrás ({ $count })
handicap-needs-people = Solo se puede dar ventaja en una partida entre dos personas.
handicap-no-help = En una partida con ventaja, la única ayuda son las pistas y marchas atrás que le queden a quien la recibe.

## Choosing one

handicap-even-up = Dar ventaja
handicap-about = Ayuda un poco a quien tiene menos nivel.
handicap-change = Cambiar
handicap-who = Quién recibe ayuda
handicap-head-start-field = Ventaja inicial
handicap-hints-field = Pistas gratis
handicap-take-backs-field = Marchas atrás
handicap-none = Ninguna
handicap-from-ratings = Sugerido según la puntuación: { $first } tiene { $firstRating } y { $second } tiene { $secondRating }.
handicap-well-matched = Sus puntuaciones son parecidas: { $first } tiene { $firstRating } y { $second } tiene { $secondRating }.
handicap-unrated = No hay puntuación de { $names } en este juego, así que elige lo que te parezca justo.
handicap-terms = No hay más ayuda durante la partida, y no cuenta para la puntuación ni para los récords.
handicap-play-level = Sin ventaja

## The home screen

home-greeting = Hola, { $name }
home-analysis = Análisis
home-resume = Reanudar { $game }
home-resume-against = Contra { $opponent } · { $moves }
home-resume-between = { $first } contra { $second } · { $moves }

## A game's card

home-play-computer = Contra la máquina
home-play-computer-tip = Juega contra la máquina: elige nivel y tablero
home-play-friend = Amigo
home-watch = Mirar

## The daily board's card

home-daily-standing = Tu diferencia de hoy es { SIGNED($margin) }: puesto { $rank } de { $total }.
home-daily-streak =
    { $days ->
        [0] Sin racha
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
home-daily-streak-with-best = { $streak } · récord: { $best }
home-daily-yesterday = El intento de ayer está sin terminar. Termínalo primero y aún contará para tu racha.
home-daily-finish-yesterday = Terminar el de ayer
home-daily-results = Resultados

## Refused moves, in any game

game-over = La partida ya terminó.
at-move = Jugada { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Jugada { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = Le toca al otro jugador.

## Pasted and opened games

board-needs-title = { $cause } Las jugadas encajan en varios otros tableros: añade una línea de título como «{ $title }».
game-needs-code = { $game } solo se puede leer de un código de partida, y ahí no hay ninguno.
game-needs-title = Esas jugadas podrían ser de { $first } o de { $second }. Añade una línea de título que lo aclare.
wrong-game = Esa partida es de { $found }, no de { $wanted }.
unreadable-move = «{ $text }» no se puede leer como jugada.
no-moves = Ahí no hay jugadas ni código de partida.
several-move-lists = Tanto «{ $first }» como «{ $second }» podrían ser la partida. Pon solo las jugadas.
game-too-long = Es demasiado largo para una partida: el límite es de { NUMBER($most, useGrouping: 0) } líneas.
several-games = Hay más de una partida. Pon solo una.
fen-not-supported = Esa partida empieza en una posición propia (FEN) que no es de Othello.
text-too-large = Es demasiado grande: el límite es de { $megabytes } MB.
paste-too-large = Es demasiado para pegar: el límite es de { $megabytes } MB. Guárdalo como archivo y ábrelo.
drop-too-large = Es demasiado grande para soltarlo aquí: el límite es de { $megabytes } MB. Elige «Abrir archivo» en Partidas.
not-text = No es un archivo de texto, o su texto está dañado.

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

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Peldaño { $rung }
ladder-title = { $game }: la escalera
ladder-standing =
    { $rung ->
        [0] Escalera: { $total } rivales
       *[other] Peldaño { $rung } de { $total }
    }
ladder-standing-tip = Ver toda la escalera
ladder-about = Cada rival es un poco más fuerte que el anterior. Empieza por el peldaño que quieras: una victoria puntuable te sube hasta él.
ladder-nearest = El peldaño { $rung } es el más cercano a tu puntuación.
ladder-play = Peldaño { $rung }
ladder-opponent = { $name }, con puntuación { $rating }
ladder-opponent-beaten = { $name }, con puntuación { $rating }, superado
ladder-other-rungs = Otros peldaños

## After a game on the ladder

ladder-on-to = Al peldaño { $rung }
ladder-skip = Saltar al peldaño { $rung }
ladder-step-down = Prueba el peldaño { $rung }, el de tu nivel
ladder-topped = Has llegado a lo más alto de la escalera.

## Choosing a language

language-label = Idioma
language-model-made = Esta traducción la hizo un modelo de lenguaje. Ningún hablante nativo la ha revisado.
language-unknown = Parlour no habla «{ $text }». Sus idiomas son { $languages }.

## The leaderboards

leaders-heading = Clasificaciones
leaders-choose-game = Juego
leaders-choose-board = Clasificación
leaders-ranked-by-time = Victoria más rápida, según tu tiempo de reflexión
leaders-ranked-by-margin = Victoria por mayor diferencia; luego, la más rápida
leaders-ranked-by-moves = Menos jugadas entre ambos; luego, la más rápida
leaders-empty-heading = El primer puesto está libre
leaders-empty-text = Vence al nivel { $level } en una partida puntuable y tu nombre aparecerá aquí. Los demás niveles tendrán su clasificación cuando alguien los venza.
leaders-play-level = Jugar contra { $level }
leaders-board-empty = Aún no hay victorias medidas de esta forma.
leaders-unscreened = reparto sin verificar
leaders-unscreened-detail = No se comprobó que este reparto fuera justo, como se hace ahora con los puntuables.

## The table of everybody

household-tab = Todos
household-heading = La familia
household-about-overall = Partidas puntuables de todos los juegos, entre personas y contra la máquina
household-about-game = Partidas puntuables, entre personas y contra la máquina
household-empty-text = Termina una partida puntuable, contra la máquina o contra alguien, y esta tabla empezará a llenarse.
household-empty-action = Elegir un juego
household-export = Exportar a CSV
household-exported = Se guardó como { $file }
household-column-rating = Puntuación
household-column-recent = Últimas
household-this-month = Este mes
household-all-time = Histórico
household-placing = Calibrando
household-letter-wins = G
household-letter-draws = E
household-letter-losses = P
household-records-of = Récords de { $name }
household-grid-heading = Quién le gana a quién
household-grid-about = Victorias y derrotas del jugador de cada fila contra el de cada columna
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Ganadas: { $wins }, empatadas: { $draws }, perdidas: { $losses }

## A leaderboard's table

leaders-standings = Posiciones
leaders-column-rank = Pos.
leaders-column-player = Jugador
leaders-column-time = Tiempo
leaders-column-margin = Diferencia
leaders-column-moves = Jugadas
leaders-column-game = Partida
leaders-column-date = Fecha
leaders-you = (tú)
leaders-replay = Ver
leaders-replay-of = Ver la partida de { $name }

## The daily board

leaders-daily-today = Tablero de hoy
leaders-daily-ranked-by = Primeros intentos por diferencia, derrotas incluidas; luego, por tiempo
leaders-daily-earlier = Día anterior
leaders-daily-later = Día siguiente
leaders-daily-hidden =
    { $count ->
        [one] { $count } resultado, oculto hasta que juegues
       *[other] { $count } resultados, ocultos hasta que juegues
    }
leaders-daily-empty = Aún no hay resultados

## Records imported from an older program

leaders-earlier-heading = Récords anteriores
leaders-earlier-text = Los mejores tiempos del antiguo { $program }. No puntúan.

## The Learn screen

learn-page-rules = Reglas
learn-page-tips = Consejos
learn-title = Aprender
learn-page = Página
learn-take-lesson = Hacer la lección

## A lesson

lesson-title = Aprende { $game }
lesson-step = Paso { $step } de { $steps }
lesson-learner = Aprendiz
lesson-next = Siguiente
lesson-play-game = Jugar una partida
lesson-rules-and-tips = Reglas y consejos
lesson-skip = Omitir la lección

## Offering the lesson before a first game

lesson-offer = ¿Primera vez con { $game }?
lesson-offer-detail = Aprende en dos minutos, en un tablero de verdad. La lección siempre está en Aprender.
lesson-offer-skip = Omitir

## Why something cannot be done in a game

wait-for-computer = Espera a que juegue la máquina.
game-paused = La partida está en pausa.
stale-move = La posición cambió desde que se eligió esa jugada.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
computers-do-not-resign = Las máquinas no se rinden.
not-your-unfinished-game = Esa no es una de tus partidas sin terminar.
not-your-finished-game = Esa no es una de tus partidas terminadas.
game-not-over = Esta partida aún no termina.
must-take-a-seat = Tienes que jugar en uno de los dos bandos.
both-seats-one-user = Un usuario no puede jugar en ambos bandos. Juega contra un invitado.
no-match = No hay ninguna partida en curso.
daily-deal-withheld = Ese es el tablero del día. Juega primero tu intento, desde la pantalla de inicio.
daily-day-changed = Ese día ya pasó. Hay un nuevo tablero del día.
position-in-ranked-game = Tu partida puntuable de { $game } está en esa posición. Termínala primero.
daily-games-hidden = Las partidas de ese día están ocultas hasta que juegues.
not-on-daily-leaderboard = Ese jugador no está en la clasificación de ese día.
no-daily-board = { $game } no tiene tablero del día.

## What has just happened

no-choice = { $name }: no hay más opción que pasar.

## Why a game is unranked

unranked-undo = No puntúa: se deshizo una jugada
unranked-hint = No puntúa: se usó una pista
unranked-analysis = No puntúa: se analizó antes de terminar
unranked-copied = No puntúa: se copió antes de terminar
unranked-guest = No puntúa: juega un invitado
unranked-watched = No puntúa: juegan dos máquinas
unranked-custom-board = No puntúa: el tablero es a medida
unranked-chosen-position = No puntúa: se eligió la posición inicial
unranked-daily-repeat = No puntúa: solo cuenta el primer intento, en el día de ese tablero
unranked-hurried-master = No puntúa: Maestro tiene menos tiempo del habitual
unranked-practice = Práctica: toda ayuda está permitida
unranked-unscreened-deal = No puntúa: no es uno de los repartos justos
unranked-early-resignation = No puntúa: alguien se rindió antes de que ambos hicieran tres jugadas

## The names of leaderboards

board-level = Contra { $level }
board-users = Entre dos jugadores
board-variant-level = { $variant }, contra { $level }
board-variant-users = { $variant }, entre dos jugadores
board-by-time = { $board }: victoria más rápida
board-by-margin = { $board }: victoria más amplia
board-by-moves = { $board }: victoria más corta

## Names that cannot be had

no-such-deleted-user = No existe ese usuario eliminado.
name-taken = Alguien ya tiene ese nombre.
name-kept-for-deleted = Ese nombre está reservado para un jugador eliminado que aún puede volver.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonal
opening-perpendicular = Perpendicular
opening-parallel = Paralela
opening-tiger = Tigre
opening-stephenson = Stephenson
opening-cat = Gato
opening-italian = Italiana
opening-horse = Caballo
opening-shaman = Chamán
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Vaca
opening-chimney = Chimenea
opening-buffalo = Búfalo
opening-heath = Heath
opening-snake = Serpiente
opening-raccoon-dog = Tanuki

## The profile

profile-log-out = Cerrar sesión

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Puntuación
profile-rating-new = Donde todos empiezan
profile-rating-provisional = Es provisional y cambia rápido
profile-rating-peak = Tu máximo es { $rating }
profile-rating-peak-of-other = Máximo hasta ahora: { $rating }
profile-closest-level = { $level }, con { $rating }, es el nivel más cercano al tuyo.
profile-play-level = Retar a { $level }
profile-chart-empty = Termina una partida puntuable y verás aquí tu puntuación, junto a los cinco niveles de la máquina.
profile-chart-none = { $name } aún no tiene partidas puntuables terminadas de este juego.
profile-chart-description =
    { $count ->
        [one] La puntuación pasó de { $from } a { $to } en { $count } partida puntuable.
       *[other] La puntuación pasó de { $from } a { $to } en { $count } partidas puntuables.
    }
profile-chart-games =
    { $count ->
        [one] { $count } partida puntuable
       *[other] { $count } partidas puntuables
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Partidas jugadas
profile-games-ranked =
    { $count ->
        [one] ({ $count } puntúa)
       *[other] ({ $count } puntúan)
    }
profile-streak = Victorias seguidas
profile-streak-best = (récord: { $count })
profile-puzzles-solved = Problemas hechos
profile-mistakes-mended = Errores corregidos
profile-out-of = de { $total }

## Tables of wins, draws and losses

profile-results = Resultados
profile-counting = Partidas que cuentan
profile-counting-ranked = Puntuables
profile-counting-all = Todas
profile-column-level = Nivel
profile-column-wins = Ganadas
profile-column-draws = Empates
profile-column-losses = Perdidas
profile-show-all = Ver todo ({ $count })
profile-show-fewer = Ver menos
profile-rivals = Cara a cara
profile-guests = Invitados
profile-rivals-empty = Juega contra otra persona registrada en este equipo y aquí verás cómo va el marcador.
profile-play-friend = Jugar con alguien

## The user's rows on the leaderboards

profile-bests = Mejores resultados
profile-bests-empty = Aquí aparecerá tu mejor victoria puntuable contra cada nivel.
profile-bests-none = Aún no hay victorias puntuables en ninguna clasificación.
profile-rank = Puesto { $rank }

## The decks

puzzles-heading = Problemas
puzzles-introduction = Encuentra la única jugada que gana, o corrige un error de una partida que hayas revisado.
puzzles-all = Todos los problemas
puzzles-grade-easy = Fácil
puzzles-grade-medium = Medio
puzzles-grade-hard = Difícil
puzzles-deck-easy = Problemas fáciles
puzzles-deck-medium = Problemas medios
puzzles-deck-hard = Problemas difíciles
puzzles-deck-mistakes = Errores
puzzles-progress = { $solved } de { $total }
puzzles-solved-count = { $solved } de { $total } resueltos
puzzles-due-count = { $count } por ver

## When no mistake is due

puzzles-no-mistakes-heading = Aún no hay errores
puzzles-no-mistakes-text = Revisa una partida terminada y tus peores jugadas volverán como problemas.
puzzles-caught-up-heading = Estás al día
puzzles-caught-up-text = El siguiente vuelve { $when }. Revisa otra partida para tener más.
puzzles-review-game = Revisar una partida

## The question

puzzles-side-to-play = Turno de { $side }
puzzles-your-move = Te toca
puzzles-scores = Tienes { $own } y tu rival, { $other }.
puzzles-origin = Contra { $opponent }, aquí jugaste { $move }.
puzzles-goal-win = Encuentra una jugada que gane.
puzzles-goal-draw = Encuentra una jugada que salve el empate.
puzzles-goal-improve = Encuentra la mejor jugada.
puzzles-show-answer = Ver la solución

## A wrong answer

puzzles-miss-mark = No
puzzles-miss-estimated = { $move } no: cerca de un { $chances } de opciones de ganar. Prueba otra jugada.
puzzles-miss-draw = { $move } no: empata. Prueba otra jugada.
puzzles-miss-loss = { $move } no: pierde. Prueba otra jugada.
puzzles-miss-loss-by = { $move } no: pierde por { $margin }. Prueba otra jugada.
puzzles-miss-loss-in = { $move } no: pierde en { $moves }. Prueba otra jugada.

## The solution

puzzles-result-solved = ¡Resuelto!
puzzles-result-solved-late = Eso es
puzzles-result-shown = La solución
puzzles-value-proven = { $value } (demostrado)
puzzles-value-estimated = { $value } (estimado)
puzzles-comes-back = Vuelve { $when }.
puzzles-next = Siguiente
puzzles-next-tip = Siguiente problema (N)
puzzles-every-move = Todas las jugadas
puzzles-step-forward = Avanza para ver la mejor continuación.
puzzles-see-review = Ver en la revisión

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

## A game being stepped through

review-all-games = Todas las partidas
review-no-moves = Aún no hay jugadas
review-unfinished =
    { $count ->
        [one] Sin terminar, tras { $count } jugada
       *[other] Sin terminar, tras { $count } jugadas
    }
review-result-with-scores = { $result }, { $higher } a { $lower }
review-starting-position = La posición inicial.
review-alternative = La alternativa para { $name }.
review-played = Elegida
review-take-on = Intentarlo
review-play-on = Seguir
review-analyse = Analizar
review-practise = Repasar tus errores

## The review's summary

review-summary = Revisión
review-offer = Descubre quién iba mejor, dónde cambió todo y con qué se ganaba.
review-start = Revisar la partida
review-anyway = Revisar igualmente
review-running = Revisando…
review-column-player = Jugador
review-column-accuracy = Precisión
review-turning-point = Momento clave: jugada { $number }
review-no-turning-point = Ninguna jugada decidió por sí sola esta partida.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Probabilidad de ganar a lo largo de la partida
review-graph-margin = Diferencia esperada a lo largo de la partida
review-graph-caption-chances = Opciones de { $name }
review-graph-caption-margin = Diferencia de { $name }
review-graph-key-estimated = Estimado
review-graph-key-proven = Demostrado
review-graph-place = Tras { $ply } de { $total } jugadas
review-graph-place-estimated = Tras { $ply } de { $total } jugadas: { $name } { $figure }, estimado
review-graph-place-proven = Tras { $ply } de { $total } jugadas: { $name } { $figure }, demostrado
review-graph-lower-half = En la mitad inferior, la ventaja es de { $name }.

## The names of the verdicts' badges

review-badge-best = la mejor
review-badge-good = buena
review-badge-forced = forzada
review-badge-inaccuracy = imprecisión
review-badge-mistake = error
review-badge-blunder = error grave

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Veredicto
review-verdict-none = Recorre la partida con las flechas o elige un punto del gráfico.
review-verdict-given = Esta jugada venía con la posición inicial, así que no se evalúa.
review-verdict-side = Esto es una variante, así que la revisión no la evalúa. Con Analizar verás cuánto vale.
review-verdict-best = { $move } es la mejor jugada
review-verdict-good = { $move } es buena jugada
review-verdict-forced = { $move } es jugada forzada
review-verdict-inaccuracy = { $move } es una imprecisión
review-verdict-mistake = { $move } es un error
review-verdict-blunder = { $move } es un error grave
review-certainty-proven = demostrado
review-certainty-estimated = estimado
review-certainty-mixed = demostrado, pero otras jugadas son estimaciones
review-reason = { $reason }.
review-better = Mejor: { $move }. { $reason }.
review-better-with-value = Mejor: { $move }. { $reason }. { $value }.
review-continuation = Después, { $moves }.
review-show-better = Ver la mejor jugada

## Look, sound and play

settings-heading = Ajustes
settings-look-and-sound = Aspecto y sonido
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-speed = Animación
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-off = No
settings-volume = Volumen
settings-mute = Silenciar
settings-playing = Juego
settings-previews = Vista previa de jugadas
settings-previews-detail = Muestra el efecto de una jugada antes de hacerla
settings-legal-moves = Marcar jugadas posibles
settings-legal-moves-detail = Pone un punto en cada casilla donde puede ir una ficha
settings-shapes = Formas en los colores de Filler
settings-shapes-detail = Ayudan a distinguirlos si no ves bien los colores
settings-one-click = Colocar con un clic en Reversi
settings-one-click-square = En el cuadrado
settings-one-click-always = Siempre
settings-one-click-never = Nunca
settings-master-time = Tiempo de reflexión de Maestro
settings-seconds = { $seconds } s
settings-master-time-detail = Desde la próxima partida. Con menos de { $seconds } s, las partidas contra Maestro no puntúan.
settings-account = Cuenta
settings-data = Tus datos

## The account

account-rename = Cambiar…
account-has-password = Se pide al iniciar sesión
account-has-no-password = Ninguna: cualquiera puede jugar con tu nombre
account-change-password = Cambiar…
account-set-password = Crear…
account-recovery-detail = Por si un día olvidas tu contraseña
account-new-code = Nuevo código…
account-deletion = Eliminar cuenta
account-deletion-detail = Se puede deshacer durante { $days } días
account-delete = Eliminar…

## The account's dialogs

rename-heading = Cambia tu nombre
rename-confirm = Cambiar
password-set-heading = Crea una contraseña
password-purpose = Evita que otros jueguen con tu nombre. No cifra tus partidas.
password-change-heading = Cambia tu contraseña
password-present = Contraseña actual
password-save = Guardar
password-remove = Quitar contraseña
password-remove-question = ¿Quitar tu contraseña?
password-remove-cost = Cualquiera que use este equipo podrá jugar con tu nombre.
password-remove-confirm = Quitarla
recovery-renew-heading = Obtén un nuevo código de recuperación
recovery-renew-cost = El código que tienes ahora dejará de funcionar.
recovery-renew-confirm = Obtener código
deletion-question = ¿Eliminar a { $name }?
deletion-cost = Saldrás de las clasificaciones al instante. Durante { $days } días podrás volver desde la pantalla de bienvenida. Después se borrarán tus partidas y récords. Los demás conservarán las partidas que jugaron contigo.
deletion-confirm = Eliminar

## Your data

data-backups = Copias de seguridad
data-backups-detail = Se hacen mientras juegas
data-backups-last = Se hacen mientras juegas. La última: { $when }
data-show-backups = Mostrar
data-everything = Todo
data-everything-detail = Todos los jugadores y partidas, en un archivo
data-export = Exportar…
data-restore = Restaurar…
data-spreadsheets = Hojas de cálculo
data-spreadsheets-detail = En archivos CSV
data-export-games = Mis partidas…
data-export-leaderboards = Clasificaciones…
data-older-program = El antiguo { $program }
data-older-program-detail = Jugadores y mejores tiempos de su users.txt
data-import = Importar…
data-saved-as = Se guardó como «{ $file }».

## Importing an older program's players

import-question = ¿Importar estos jugadores?
import-done =
    { $count ->
        [one] Se importó { $count } jugador.
       *[other] Se importaron { $count } jugadores.
    }
import-outcome-new-user = Nuevo jugador
import-outcome-new-record = Recibe este récord
import-outcome-unchanged = Sin cambios
import-outcome-needs-password = Se omite: tiene contraseña
import-outcome-deleted-user = Se omite: cuenta eliminada
import-not-ranked = Sus tiempos aparecen bajo la clasificación como récords anteriores y no puntúan.
import-unread-lines =
    { $count ->
        [one] { $count } línea no se puede leer: mira al final.
       *[other] { $count } líneas no se pueden leer: mira al final.
    }
import-merged-lines =
    { $count ->
        [one] { $count } línea repite un jugador: mira al final.
       *[other] { $count } líneas repiten un jugador: mira al final.
    }
import-table = Jugadores del archivo
import-column-player = Jugador
import-column-time = Mejor tiempo
import-column-outcome = Qué ocurre
import-no-win = Sin victorias
import-nothing = Nada que importar
import-confirm =
    { $count ->
        [one] Importar { $count } jugador
       *[other] Importar { $count } jugadores
    }
import-unlock = Desbloquear…
import-unlock-named = Desbloquear a { $name }
import-unlock-question = { $name }, ¿es tuyo este récord?
import-unlock-confirm = Desbloquear

## Restoring an export or a backup

restore-question = ¿Restaurar este archivo?
restore-confirm = Restaurar
restore-replace-question = ¿Reemplazar todo con este archivo?
restore-replace-confirm = Reemplazar todo
restore-ahead-question = ¿Recuperar lo que falta?
restore-ahead-reason = Algunos de los últimos cambios se han perdido de la base de datos de Parlour, pero una copia de seguridad aún los tiene.
restore-ahead-decline = No volver a preguntar
restore-file-holds = { $file } contiene { $contents }.
restore-replaces = Reemplazará las partidas y los récords de { $everybodys } en este equipo: { $contents }.
restore-everybodys = todos
restore-contents = { $players } y { $games }
restore-contents-dated = { $players } y { $games }, la última del { $date }
restore-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
restore-games =
    { $count ->
        [one] { $count } partida
       *[other] { NUMBER($count, useGrouping: 0) } partidas
    }
restore-left-out = El archivo no incluye a { $names }.
restore-deleted = Con la cuenta eliminada en el archivo: { $names }.
restore-lost-games =
    { $count ->
        [one] { $count } partida terminada no está en el archivo. Se perderá, con su resultado.
       *[other] { $count } partidas terminadas no están en el archivo. Se perderán, con sus resultados.
    }
restore-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
restore-damaged = El archivo tiene daños en { $things }. La parte dañada se omite.
restore-users-namesakes = El archivo tiene otra cuenta con el mismo nombre. Reemplaza a la de aquí, cuya contraseña desaparece con ella: { $names }.
restore-users-renamed = Los nombres cambian a los del archivo: { $names }.
restore-renaming = { $nameHere } pasa a ser { $name }
restore-users-passwords-as-here = Con su última contraseña de este equipo: { $names }.
restore-users-passwords-as-in-file = Con la contraseña del archivo: { $names }.
restore-users-passwords-none = Sin contraseña: { $names }.
restore-can-be-undone = Antes se hace una copia de seguridad de lo que hay ahora, así que se puede deshacer. Se cerrarán todas las sesiones.

## Who plays

setup-mode-computer = La máquina
setup-mode-friend = Un amigo
setup-mode-watch = Solo mirar
setup-about-beginner = Se equivoca mucho: ideal para una primera partida.
setup-about-easy = Toma lo que ve y no planea nada.
setup-about-medium = Piensa un poco por adelantado.
setup-about-hard = Planea varias jugadas. La clasificación principal es contra Difícil.
setup-about-master = Juega con toda su fuerza.
setup-opponent = Rival
setup-level = Nivel
setup-first-computer = Primera máquina
setup-second-computer = Segunda máquina
setup-second-player = Segundo jugador
setup-guest = Un invitado
setup-who-first = Quién empieza
setup-you-first = Tú
setup-opponent-first = Tu rival

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Esta partida será puntuable.
setup-practice = Práctica
setup-practice-detail = Pide pistas y deshaz cuanto quieras: nada puntúa.
setup-more-options = Más opciones
setup-start = Empezar
setup-picture = Un tablero del tipo elegido

## What the analysis board, the review and the puzzles share

study-player = Jugador { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, aprox. { $margin }
study-margin-and-chances = Aprox. { $margin }, con un { $chances } de probabilidad
study-about-chances = Cerca de un { $chances } de opciones de ganar
study-withheld = Tu partida puntuable de { $game } está en esta posición o acaba de pasar por ella. Con la ayuda del motor dejaría de puntuar, o la perderías si ya hiciste tres jugadas.
study-opening = Apertura: { $opening }.

## How a game ended

study-result-draw = Empate
study-result-played-out = Victoria de { $winner }
study-result-resigned = Rendición de { $loser }
study-result-forfeited = Derrota de { $loser } por usar ayuda
study-result-abandoned = Abandono de { $loser }

## The buttons that step through a game

study-stepper = Recorrer la partida
study-step-start = Inicio
study-step-previous = Jugada anterior
study-step-next = Jugada siguiente
study-step-end = Final

## Variations and comments

study-enter-variation = Ir a la variante { $move }
study-enter-main-line = Volver a la línea principal, { $move }
study-add-comment = Comentar…
study-comment = Comentario
study-comment-save = Guardar
study-promote = Convertir en línea principal
study-delete = Eliminar desde esta jugada…
study-delete-question = ¿Eliminar esta jugada?
study-delete-cost = También se eliminan las jugadas, variantes y comentarios posteriores. Si jugaste la partida aquí, seguirá intacta en Partidas.
study-delete-confirm = Eliminar
study-turn-round = Girar el tablero

## Keeping a study in Games

study-keep = Guardar
study-is-kept = Guardada en Partidas
study-kept-toast = Guardada en Partidas. Los cambios se guardan solos.

## Starting a game from the position that shows

study-take-on-board = Jugar este tablero
study-play-on = Seguir desde aquí
study-your-side = Tu bando
study-side-to-move = { $name }, con el turno
study-opponent = Rival
study-opponent-guest = Un invitado
study-will-be-ranked = Esta partida será puntuable.
study-start-game = Empezar

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Uso:
      parlour [JUEGO] [JUGADOR1] [JUGADOR2] [opciones]       abre la ventana
      parlour ARCHIVO                                        abre un archivo de partidas en la ventana
      parlour play [JUEGO] [JUGADOR1] [JUGADOR2] [opciones]  juega aquí, en modo texto
      parlour engine                                         responde a peticiones JSON, una por línea

    JUEGO es uno de estos: { $games }. Si solo indicas jugadores, se juega a { $impliedGame }.
    Un JUGADOR es human o un nivel: { $levels }.
    strategy1 es otro nombre de easy. Por defecto juegan human y strategy1.

    Opciones:
    { $options }
      --language CÓDIGO el idioma: { $languages }
      -h, --help        muestra esta ayuda
      --version         muestra la versión

    Ejemplo:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Indica un juego: { $games }.
terminal-stray-argument = engine lee sus peticiones de la entrada estándar, así que «{ $text }» está fuera de lugar.
terminal-needs-command = En una terminal, empieza con el comando play o engine.
terminal-bad-usage = { $problem } Consulta parlour --help.
line-too-long = Esa línea es demasiado larga: el límite es de { $megabytes } MB.

## parlour play

terminal-side = Jugador { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } contra { $second }.
terminal-commands = O escribe moves (para ver las jugadas), board, undo, redo, code, resign, help o quit.
terminal-to-move = Turno de { $name }.
terminal-legal-moves = Jugadas posibles: { $moves }
terminal-score = Marcador: X { $first }, O { $second }
terminal-code = Código de partida: { $code }
terminal-unfinished = La partida quedó sin terminar.
terminal-draw = Fin de la partida: empate.
terminal-win = Fin de la partida: victoria de { $name }.
terminal-win-by-resignation = Fin de la partida: victoria de { $name } por rendición.

## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = No existe el campo «{ $field }».
wrong-type = Debe ser de tipo { $expected }.
not-an-option = Debe ser uno de estos valores: { $options }.
too-big =
    { $kind ->
        [string] Es demasiado largo: el límite es de { $most } caracteres.
        [array] Tiene demasiados elementos: el límite es { $most }.
       *[number] Debe ser como máximo { $most }.
    }
too-small =
    { $kind ->
        [string] Es demasiado corto: la longitud mínima es { $least }.
        [array] Tiene muy pocos elementos: el mínimo es { $least }.
       *[number] Debe ser como mínimo { $least }.
    }
invalid-input = Eso no es válido aquí.
not-a-whole-number = { $name } debe ser un entero de { $least } a { NUMBER($most, useGrouping: 0) }.
not-a-seat = El bando debe ser 0 o 1.
the-seed = La semilla

## The welcome screen

welcome-heading = Te damos la bienvenida a Parlour
welcome-pick-a-name = Elige un nombre para tus partidas y récords. Todo se queda en este equipo.
welcome-restore = Restaurar desde otro equipo…
welcome-who = ¿Quién juega?
welcome-new-player = Nuevo jugador
welcome-has-password = tiene contraseña
name-field = Nombre
sign-up-confirm = Registrarse
sign-up-password = Contraseña { $optional }
sign-up-optional = (opcional)
sign-up-passwords-differ = Escribe la misma contraseña en los dos campos.

## Players whose deletion can still be undone

deleted-heading = Eliminados hace poco
deleted-days-left =
    { $count ->
        [one] Queda { $count } día
       *[other] Quedan { $count } días
    }
deleted-last-chance = Última oportunidad
deleted-bring-back = Recuperar
deleted-bring-back-named = Recuperar a { $name }

## Logging in

password-field = Contraseña
log-in-heading = Hola de nuevo, { $name }
log-in-confirm = Entrar
log-in-forgot = ¿La olvidaste?
recovery-use = Usa tu código de recuperación
recovery-reminder = Parlour te mostró un código de 20 letras y números cuando creaste tu contraseña.
recovery-code = Código de recuperación
new-password-field = Nueva contraseña
new-password-again = Repítela
new-password-missing = Escribe una contraseña nueva.
new-passwords-differ = Las dos contraseñas nuevas no coinciden.

## A new recovery code

recovery-heading = Tu código de recuperación
recovery-purpose = Si olvidas tu contraseña, con él podrás entrar.
recovery-keep-safe = Anótalo y guárdalo bien. Parlour no puede volver a mostrarlo, y los códigos anteriores ya no sirven.
recovery-written-down = Ya lo anoté

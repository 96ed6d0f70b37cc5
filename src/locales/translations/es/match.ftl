### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
ranked-no-help = En una partida puntuable no hay ayuda. Puedes rendirte y seguir desde aquí con ayuda.
daily-deal-withheld = Ese es el tablero del día. Juega primero tu intento, desde la pantalla de inicio.
daily-day-changed = Ese día ya pasó. Hay un nuevo tablero del día.
position-in-ranked-game = Tu partida puntuable de { $game } está en esa posición. Termínala primero.
daily-games-hidden = Las partidas de ese día están ocultas hasta que juegues.
not-on-daily-leaderboard = Ese jugador no está en la clasificación de ese día.
no-daily-board = { $game } no tiene tablero del día.

## What has just happened

no-choice = { $name }: no hay más opción que pasar.
even-start-drawn = Estas primeras jugadas se han sorteado. Nadie va por delante.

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
unranked-no-contest = No puntúa: nadie capturó nada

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

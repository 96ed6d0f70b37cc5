### The decks

puzzles-heading = Problemas
puzzles-all = Todos los problemas
puzzles-deck-mistakes = Errores
puzzles-solved-count = { $solved } de { $total } resueltos
puzzles-due-count = { $count } por ver
puzzles-no-mistakes-heading = Aún no hay errores
puzzles-caught-up-heading = Estás al día
puzzles-your-move = Te toca
puzzles-scores = Marcador: tú { $own }, tu rival { $other }
puzzles-next = Siguiente
puzzles-board = Tablero
puzzles-origin = Verlo en tu partida contra { $opponent }
puzzles-no-mistakes-text = Termina una partida, y los errores de los que puedes aprender volverán aquí como problemas.
puzzles-caught-up-text = El siguiente vuelve { $when }.

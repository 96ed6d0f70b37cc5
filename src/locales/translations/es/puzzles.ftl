### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
puzzles-miss = Hay algo mejor que { $move } ({ $value }). Prueba otra jugada.

### The decks

puzzles-heading = Problemas
puzzles-all = Todos los problemas
puzzles-deck-mistakes = Errores
puzzles-solved-count = { $solved } de { $total } resueltos
puzzles-due-count = { $count } por ver

## When no mistake is due

puzzles-no-mistakes-heading = Aún no hay errores
puzzles-caught-up-heading = Estás al día

## The question

puzzles-your-move = Te toca
puzzles-scores = Tienes { $own } y tu rival, { $other }.

## The solution

puzzles-next = Siguiente

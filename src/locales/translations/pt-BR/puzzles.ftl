### The decks

puzzles-heading = Problemas
puzzles-all = Todos os problemas
puzzles-deck-mistakes = Erros
puzzles-solved-count = { $solved } de { $total } resolvidos
puzzles-due-count = { $count } a rever

## When no mistake is due

puzzles-no-mistakes-heading = Nenhum erro ainda
puzzles-caught-up-heading = Tudo em dia

## The question

puzzles-your-move = Sua vez
puzzles-scores = Você tem { $own }, e o adversário, { $other }.

## The solution

puzzles-next = Próximo problema

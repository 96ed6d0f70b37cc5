### The decks

puzzles-heading = Problemas
puzzles-all = Todos os problemas
puzzles-deck-mistakes = Erros
puzzles-solved-count = { $solved } de { $total } resolvidos
puzzles-due-count = { $count } a rever
puzzles-no-mistakes-heading = Nenhum erro ainda
puzzles-caught-up-heading = Tudo em dia
puzzles-your-move = Sua vez
puzzles-scores = Placar: você { $own }, adversário { $other }
puzzles-next = Próximo problema
puzzles-board = Tabuleiro
puzzles-origin = Ver na sua partida contra { $opponent }
puzzles-no-mistakes-text = Termine uma partida, e os erros com que você pode aprender voltam aqui como problemas.
puzzles-caught-up-text = O próximo volta { $when }.

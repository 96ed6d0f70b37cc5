puzzles-heading = Puzzles
puzzles-all = All puzzles
puzzles-deck-mistakes = Your mistakes
puzzles-solved-count = { $solved } of { $total } solved
# How many of the user's mistakes are ready to be tried again.
puzzles-due-count = { $count } due
puzzles-no-mistakes-heading = No mistakes yet
puzzles-caught-up-heading = All caught up
puzzles-your-move = Your move
puzzles-scores = Score: you { $own }, they { $other }
puzzles-next = Next puzzle
puzzles-board = Board
puzzles-origin = See it in your game against { $opponent }
puzzles-no-mistakes-text = Finish a game, and the mistakes that you can learn from come back here as puzzles.
puzzles-caught-up-text = The next comes back { $when }.

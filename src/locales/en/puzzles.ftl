## The decks

puzzles-heading = Puzzles
puzzles-all = All puzzles
puzzles-deck-mistakes = Your mistakes
puzzles-solved-count = { $solved } of { $total } solved
# How many of the user's mistakes are ready to be tried again.
puzzles-due-count = { $count } due

## When no mistake is due

puzzles-no-mistakes-heading = No mistakes yet
puzzles-caught-up-heading = All caught up

## The question

puzzles-your-move = Your move
puzzles-scores = You have { $own } to their { $other }.

## The solution

puzzles-next = Next puzzle

## The decks

puzzles-heading = Puzzles
puzzles-introduction = Find the one move that wins, or mend a mistake from a game that you have reviewed.
puzzles-all = All puzzles
puzzles-grade-easy = Easy
puzzles-grade-medium = Medium
puzzles-grade-hard = Hard
puzzles-deck-easy = Easy puzzles
puzzles-deck-medium = Medium puzzles
puzzles-deck-hard = Hard puzzles
puzzles-deck-mistakes = Your mistakes
puzzles-progress = { $solved } of { $total }
puzzles-solved-count = { $solved } of { $total } solved
# How many of the user's mistakes are ready to be tried again.
puzzles-due-count = { $count } due

## When no mistake is due

puzzles-no-mistakes-heading = No mistakes yet
puzzles-no-mistakes-text = Review a finished game, and your worst moves in it come back as puzzles.
puzzles-caught-up-heading = All caught up
# $when is such as "in 3 days".
puzzles-caught-up-text = The next comes back { $when }. Review another game for more.
puzzles-review-game = Review a game

## The question

puzzles-side-to-play = { $side } to play
puzzles-your-move = Your move
puzzles-scores = You have { $own } to their { $other }.
puzzles-origin = Against { $opponent } you played { $move } here.
puzzles-goal-win = Find a move that wins.
puzzles-goal-draw = Find a move that saves the draw.
puzzles-goal-improve = Find the better move.
puzzles-show-answer = Show the answer

## A wrong answer

# Marks the move on the board.
puzzles-miss-mark = No

## The solution

puzzles-result-solved = Solved!
# Found, but not at the first try.
puzzles-result-solved-late = That is it
puzzles-result-shown = The answer
# $value is such as "Wins by 4".
puzzles-value-proven = { $value }, proven
puzzles-value-estimated = { $value }, by estimate
# $when is such as "in 10 minutes".
puzzles-comes-back = It comes back { $when }.
puzzles-next = Next puzzle
# N is the key that does it, in every language.
puzzles-next-tip = Next puzzle (N)
puzzles-every-move = Every move
puzzles-step-forward = Step forward to see the best play.
puzzles-see-review = See it in the review
# $value is such as "Wins by 4".
puzzles-miss = There is better than { $move } ({ $value }). Try another move.

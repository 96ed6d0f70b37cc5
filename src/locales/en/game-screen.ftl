## A game in progress

match-moves-first = { $name } moves first.
match-hint-coming = Looking for the best move…
match-hint-move = Hint: { $move }.
# $hint is the entry above, in bold. $reason comes without its full stop.
match-hint = { $hint } { $reason }.
match-paused = Paused
match-paused-detail = The clock has stopped, so the board is hidden.
match-resume-game = Resume game
match-thinking-time = Thinking time
# A label that a screen reader says before the number.
match-score = Score
# Under the bar that shows the two scores: the cells that nobody has yet.
match-open-cells =
    { $count ->
        [one] { $count } cell open
       *[other] { $count } cells open
    }
match-seat-winner = Winner
match-seat-thinking = Thinking…
match-seat-your-turn = Your turn
match-seat-computer = Computer

## Its buttons and its menu

match-undo = Undo
match-redo = Redo
match-ask-hint = Hint
match-resume = Resume
match-pause = Pause
match-undo-and-play-on = Undo and play on
match-resign = Resign
match-analyse = Analyse
match-new-game = New game
match-how-to-play = How to play
match-shortcuts = Keyboard shortcuts

## What it counts for

# $best is a time, a margin or a number of moves.
match-ranked-best = Ranked · your best { $best }
match-new-best = New best: { $best }, rank { $rank }
# $name is the winner of a game between two users.
match-ranked-best-of = Ranked · { $name }’s best { $best }
match-new-best-of = New best for { $name }: { $best }, rank { $rank }
# $name holds first place on the leaderboard.
match-ranked-to-beat = Ranked · to beat: { $best }, by { $name }
match-ranked = Ranked
match-ranked-daily = Ranked · your one try

## Its result

result-winner = { $name } wins
result-level = Level at { $score } each
result-resigned = { $name } resigned
result-out-of-time = { $name } ran out of time
# Two scores, under "Ada wins".
result-scores = By { $winner } to { $loser }
result-draw = A draw
result-you-win = You win!
result-deadlock = Neither side got through
result-figures = Time { $time } · Moves { $moves }
result-rating-of = { $name }’s rating
result-daily-rank = Rank { $rank } on the day's leaderboard
result-not-rated = Only your first three games a day against each other move your ratings.
result-rating = Rating
result-play-again-tip = Play again ({ $key })
result-play-again = Play again
# A button that opens the coach’s review of the game.
result-review = Review
result-leaderboard = Leaderboard
